//! Plain checks of boards that are divided by drawn borders.

use std::rc::Rc;

use enpitsu_core::prelude::*;

/// The regions that an answer's borders enclose.
pub fn regions(answer: &Answer) -> Rooms {
    Rooms::of(answer.size(), |_| true, |a, b| !answer.on(a.edge_to(b)))
}

/// The same, worked out once for the checks of all rules.
pub fn checked_regions(check: &mut Check) -> Rc<Rooms> {
    check.shared(|check| regions(check.answer))
}

/// The evidence that a region is exactly as it stands: all the sides of its cells.
pub fn sides_of(cells: &[Cell]) -> Vec<Place> {
    let mut sides: Vec<Place> = cells.iter().flat_map(|cell| cell.sides()).map(Place::from).collect();
    sides.sort_unstable();
    sides.dedup();
    sides
}

/// Reports borders that have one region on both sides, once for each such region.
pub fn check_no_strays(check: &mut Check, regions: &Rooms, strays: impl IntoIterator<Item = Edge>) {
    let mut is_reported = vec![false; regions.len()];
    for edge in strays {
        let id = regions.id(edge.cells()[0]);
        if !std::mem::replace(&mut is_reported[id], true) {
            check.fail(sides_of(&regions[id]), || msg!("border-inside-region", edge));
        }
    }
}

/// The clue of a region that has exactly one.
pub fn only_clue(puzzle: &Puzzle, region: &[Cell]) -> Option<Cell> {
    let mut clues = region.iter().copied().filter(|&cell| puzzle.clue(cell).is_some());
    match (clues.next(), clues.next()) {
        (only, None) => only,
        _ => None,
    }
}
