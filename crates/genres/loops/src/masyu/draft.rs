//! Random loops that fill the board and allow many pearls.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::is_visited;

use super::{BLACK, FULL, pearl};

/// Most published boards have 18 to 27 pearls in 100 cells.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(17, 27)) };

/// What a white pearl adds to a loop, where a cell that it merely passes adds 1. Less leaves too few to solve it by.
const WHITE_WORTH: i32 = 4;

/// A board with fewer cells has so few best loops that they would repeat, so each cell gets a worth of its own by chance.
const SMALL_AREA: usize = 49;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.blank();
    if puzzle.has_variant(FULL) {
        if drafting.size.area() % 2 == 1 {
            return drafting.refuse(msg!("masyu-odd-board"));
        }
        let answer = drafting.solve(&puzzle, RECIPE.density)?;
        return Some(Draft::revealed(puzzle, answer));
    }
    let orbits = Grid::from_fn(drafting.size, |cell| drafting.orbit(cell));
    // A pearl counts only if its images are pearls too.
    let kept = |answer: &Answer, cell: Cell| {
        pearl(answer, cell)
            .filter(|_| orbits[cell].iter().all(|&image| image == cell || pearl(answer, image).is_some()))
    };
    // Black pearls are the rarer, and a quarter to a half of published ones.
    let black = drafting.leaning(Aspect::Values, 7, 12);
    // What a pearl loses for each one beside it. On some published boards none touch, and on others most do.
    let crowding = drafting.leaning(Aspect::Layout, 1, 3);
    let is_small = drafting.size.area() < SMALL_AREA;
    let mut by_chance = |_| if is_small { drafting.between(-2 * WHITE_WORTH, WHITE_WORTH) } else { 0 };
    let luck = Grid::from_fn(puzzle.size, &mut by_chance);
    let worth = |answer: &Answer, cell: Cell| {
        let Some(colour) = kept(answer, cell) else { return i32::from(is_visited(answer, cell)) };
        let beside = Dir::ALL.iter().filter(|&&dir| kept(answer, cell.step(dir)).is_some()).count() as i32;
        1 + (if colour == BLACK { black } else { WHITE_WORTH }) + luck[cell] - crowding * beside
    };
    let answer = drafting.shaped_loop(false, worth)?;
    drafting.uses_board(Lattice::Centres, &answer).then(|| Draft::revealed(puzzle, answer))
}

/// Nudges the loop about near a place and its images, and keeps each nudge that loses no pearl there.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// Nudges are cheap beside judging a board, and most of them lose a pearl.
    const NUDGES: usize = 40;
    /// A nudge changes the pearls at most this many rows and columns away.
    const REACH: i32 = 3;
    if draft.puzzle.has_variant(FULL) {
        return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
    }
    let spot @ Cell { row, col } = near.nearest_cell(drafting.size);
    let window = Rect { top: row - REACH, left: col - REACH, bottom: row + REACH + 1, right: col + REACH + 1 };
    let orbits: Vec<Vec<Cell>> =
        window.cells().filter(|&cell| drafting.size.contains(cell)).map(|cell| drafting.orbit(cell)).collect();
    let pearls =
        |answer: &Answer| orbits.iter().filter(|orbit| orbit.iter().all(|&cell| pearl(answer, cell).is_some())).count();
    let (mut answer, mut most) = (draft.answer.clone(), 0);
    for spot in drafting.in_time(drafting.orbit(spot).into_iter().cycle().take(NUDGES)) {
        let Some(nudged) = drafting.nudge_loop(Lattice::Centres, &answer, spot.into()) else { continue };
        let count = pearls(&nudged);
        if count >= most {
            (answer, most) = (nudged, count);
        }
    }
    drafting.uses_board(Lattice::Centres, &answer).then(|| Draft::revealed(drafting.blank(), answer))
}
