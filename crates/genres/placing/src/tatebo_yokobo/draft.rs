//! Random bars among black cells.

use enpitsu_core::prelude::*;

use super::{bars, is_white, white_clues};

/// Over this many cells, the last few ambiguities take seconds to mend with the usual number of clues.
const LARGE_BOARD: usize = 400;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(drafting.size));
    // Most published boards have 12 to 24 black cells in 100. It takes many to make a hard step.
    let fewest = if drafting.difficulty == Difficulty::Hard { 19 } else { 12 };
    let blocks = drafting.leaning(Aspect::Layout, fewest, 22) as usize;
    drafting.scatter(&mut puzzle, Clue::Block(None), blocks, |puzzle, cell| {
        puzzle.size.neighbours(cell).all(|next| puzzle.clue(next).is_none())
    });
    for cell in drafting.shuffled(puzzle.free_cells()) {
        if !answer.on(cell) {
            lay_bar(&puzzle, &mut answer, cell, drafting);
        }
    }
    let mut cells = drafting.shuffled(puzzle.free_cells()).to_vec();
    cells.truncate(cells.len() * 23 / 100);
    Some(numbered(&puzzle, answer, cells, drafting))
}

/// Moves a black cell or lays a new bar near the place, and puts a number there or takes one away.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut layout, mut answer, spot) = (draft.puzzle.clone(), draft.answer.clone(), drafting.cell_near(near, 1));
    let mut cells = drafting.shuffled(white_clues(&layout));
    if !is_white(&layout, spot) {
        cells.iter().for_each(|cell| layout.set(cell, None));
        drafting.shift_clue(&mut layout, spot.into(), Clue::Block(None))?;
        for cell in layout.size.cells() {
            let stroke = answer.get(cell).unwrap_or_else(|| drafting.between(1, 2));
            answer.set(cell, is_white(&layout, cell).then_some(stroke));
        }
    } else if drafting.chance(0.6) {
        lay_bar(&layout, &mut answer, spot, drafting);
    }
    cells.retain(|cell| !drafting.orbit(spot).contains(cell));
    if drafting.chance(0.7) {
        cells.insert(0, spot);
    }
    let varied = numbered(&layout, answer, cells.to_vec(), drafting);
    let count = |puzzle: &Puzzle| puzzle.cell_clues().count();
    // Most published boards have 36 to 44 clues in 100 cells. A large one has more places to get stuck, and needs more.
    let percent = if layout.size.area() > LARGE_BOARD { 50 } else { drafting.leaning(Aspect::Clues, 35, 42) as usize };
    let most = count(&draft.puzzle).max(2 + percent * layout.size.area() / 100);
    (count(&varied.puzzle) <= most && varied.puzzle.clues != draft.puzzle.clues).then_some(varied)
}

/// Draws a few strokes in line through a cell, over whatever was there, and crosses the cells at their ends.
fn lay_bar(puzzle: &Puzzle, answer: &mut Answer, cell: Cell, drafting: &mut Drafting) {
    // The longest numbered bar of most published boards has 3 to 6 cells.
    let reach = drafting.favoured(Aspect::Regions, &[1, 1, 2]);
    let stroke = drafting.between(1, 2);
    answer.set(cell, stroke);
    for dir in Dir::ALL.into_iter().filter(|dir| dir.is_horizontal() == (stroke == 2)) {
        let mut cells = puzzle.size.ray(cell, dir).take_while(|&other| is_white(puzzle, other));
        cells.by_ref().take(drafting.below(reach + 1)).for_each(|other| answer.set(other, stroke));
        cells.take(1).for_each(|end| answer.set(end, 3 - stroke));
    }
}

/// The black cells of `old`, and numbers in those of `cells` that can have one.
fn numbered(old: &Puzzle, answer: Answer, cells: Vec<Cell>, drafting: &mut Drafting) -> Draft {
    let mut puzzle = drafting.blank();
    old.cell_clues().filter(|&(cell, _)| !is_white(old, cell)).for_each(|(cell, clue)| puzzle.set(cell, clue));

    puzzle = drafting.anchor(puzzle, &bars(old.size, &answer), cells);
    for (place, clue) in puzzle.reveal(&answer) {
        // A black 0 or 4 settles four cells at once, which leaves little room for a hard step.
        let hidden = drafting.difficulty == Difficulty::Hard && matches!(clue, Clue::Block(Some(0 | 4)));
        puzzle.set(place, puzzle.clue(place).and(Some(if hidden { Clue::Block(None) } else { clue })));
    }
    Draft { puzzle, answer }
}
