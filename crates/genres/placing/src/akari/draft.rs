//! Random boards: black cells in small figures, and bulbs wherever it is still dark.

use enpitsu_core::prelude::*;

use super::in_view;

/// On published boards about half of the black cells have a number.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(9, 17)) };

/// Black cells, as rows and columns from the first.
type Figure = &'static [(i32, i32)];

const DOT: Figure = &[(0, 0)];
const SLANT: Figure = &[(0, 0), (1, 1)];
const STAIRS: Figure = &[(0, 0), (1, 1), (2, 2)];
const PAIR: Figure = &[(0, 0), (0, 1)];
const BAR: Figure = &[(0, 0), (0, 1), (0, 2)];
const HOOK: Figure = &[(0, 0), (0, 1), (1, 0)];

/// A setter keeps to a few figures on one board. Published boards run from all cells apart to all in groups.
const THEMES: [&[Figure]; 8] = [
    &[DOT, SLANT],
    &[DOT, SLANT, STAIRS],
    &[DOT, DOT, DOT, PAIR],
    &[DOT, SLANT, PAIR],
    &[DOT, DOT, PAIR, HOOK],
    &[DOT, PAIR, BAR],
    &[PAIR, PAIR, HOOK],
    &[PAIR, BAR],
];

/// About a quarter of the cells are black, as in print, and they form no clumps.
fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = black_cells(drafting);
    let answer = light(&puzzle, Vec::new(), drafting);
    Some(Draft::revealed(puzzle, answer))
}

/// Figures of the puzzle's theme, none beside another.
fn black_cells(drafting: &mut Drafting) -> Puzzle {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let theme = drafting.favoured(Aspect::Layout, &THEMES);
    // Most published boards have 18 to 32 black cells in 100.
    let mut wanted = size.area() * drafting.leaning(Aspect::Clues, 17, 30) as usize / 100;
    for first in drafting.shuffled(size.cells().chain(size.cells())) {
        if wanted == 0 {
            break;
        }
        let (figure, is_turned) = (drafting.pick(theme).unwrap_or(DOT), drafting.chance(0.5));
        let [down, across] = [(); 2].map(|()| 2 * drafting.between(0, 1) - 1);
        let steps = figure.iter().map(|&(rows, cols)| if is_turned { (cols, rows) } else { (rows, cols) });
        let cells = steps.map(|(rows, cols)| Cell::new(first.row + down * rows, first.col + across * cols));
        let is_clear = |cell: Cell| size.neighbours(cell).chain([cell]).all(|near| puzzle.clue(near).is_none());
        if cells.clone().all(|cell| size.contains(cell) && is_clear(cell)) {
            for cell in cells.flat_map(|cell| drafting.orbit(cell)) {
                wanted = wanted.saturating_sub(usize::from(puzzle.clue(cell).is_none()));
                puzzle.set(cell, Clue::Block(None));
            }
        }
    }
    puzzle
}

/// Puts a bulb near the place, perhaps after moving a black cell, and keeps the other bulbs that still fit.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// Moving a black cell spoils its figure, so most changes leave them.
    const MOVING: f64 = 0.2;
    let mut puzzle = draft.puzzle.clone();
    if drafting.chance(MOVING) {
        drafting.shift_clue(&mut puzzle, near, Clue::Block(None))?;
    }
    let first =
        [drafting.cell_near(near, 1)].into_iter().chain(puzzle.size.cells().filter(|cell| draft.answer.on(cell)));
    let answer = light(&puzzle, first.collect(), drafting);
    Some(Draft::revealed(puzzle, answer))
}

/// Puts a bulb in each cell that is still dark: those of `first`, then the rest.
fn light(puzzle: &Puzzle, first: Vec<Cell>, drafting: &mut Drafting) -> Answer {
    let (mut answer, mut rest) = (puzzle.blank_answer(), drafting.shuffled(puzzle.free_cells()));
    // The more bulbs stand beside black cells, the higher the numbers. Their mean on published boards is 0.8 to 1.7.
    let early = f64::from(drafting.leaning(Aspect::Values, -70, 40)) / 100.0;
    rest.sort_by_cached_key(|&cell| {
        let is_beside = puzzle.size.neighbours(cell).any(|next| puzzle.clue(next).is_some());
        !(is_beside == (early > 0.0) && drafting.chance(early.abs()))
    });
    for cell in first.into_iter().chain(rest) {
        if puzzle.clue(cell).is_none() && answer.get(cell).is_none() {
            in_view(puzzle, cell).for_each(|other| answer.set(other, i32::from(other == cell)));
        }
    }
    answer
}
