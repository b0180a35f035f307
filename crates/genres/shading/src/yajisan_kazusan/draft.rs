//! Random arrows over a full shading.

use enpitsu_core::prelude::*;

use super::path::{highest_lie, lay_arrows};
use super::shaded_beyond;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, answer) = (drafting.blank(), drafting.solve(&drafting.blank(), 1.0)?);
    let size = drafting.size;
    // A large board takes too long to mend, so it gets all the arrows that it needs.
    let most = if size.area() > 150 { usize::MAX } else { size.area() * (density(drafting) + 2) / 100 };
    lay_arrows(&mut puzzle, &answer, most, drafting);
    for cell in size.cells() {
        if puzzle.clue(cell) == Some(Clue::Arrow(None, None)) {
            aim(&mut puzzle, &answer, cell, drafting);
        }
    }
    Some(Draft { puzzle, answer })
}

/// Aims an arrow at the place or puts one on it, and takes another away if there are enough.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, size, target) = (draft.puzzle.clone(), drafting.size, drafting.cell_near(near, 0));
    let watchers = Dir::ALL.into_iter().flat_map(|dir| size.ray(target, dir).map(move |cell| (cell, dir.opposite())));
    let mut watchers = drafting.shuffled(watchers.filter(|(cell, _)| !draft.answer.on(cell)));
    watchers.truncate(drafting.below(4));
    let watcher = watchers.into_iter().min_by_key(|&(cell, dir)| vagueness(size, &draft.answer, cell, dir));
    let spot = watcher.map_or(target, |(cell, _)| cell);
    if puzzle.clue(spot).is_none() {
        let clues: Vec<Cell> = puzzle.cell_clues().map(|(cell, _)| cell).collect();
        let has_enough = 100 * clues.len() >= density(drafting) * size.area();
        if let Some(gone) = drafting.pick(&clues)
            && has_enough
        {
            drafting.orbit(gone).into_iter().for_each(|cell| puzzle.set(cell, None));
        }
    }
    for cell in drafting.orbit(spot) {
        if cell == spot || puzzle.clue(cell).is_none() {
            aim(&mut puzzle, &draft.answer, cell, drafting);
        }
    }
    if let Some((cell, dir)) = watcher {
        puzzle.set(cell, Clue::Arrow(Some(dir), Some(shaded_beyond(size, &draft.answer, cell, dir))));
    }
    Some(Draft { puzzle, answer: draft.answer.clone() })
}

/// The clues of a draft for each 100 cells. One rule at a time gets far only among many clues.
fn density(drafting: &Drafting) -> usize {
    if drafting.difficulty == Difficulty::Easy { 80 } else { drafting.leaning(Aspect::Clues, 18, 26) as usize }
}

/// Gives a cell a new arrow, which is true if the cell is unshaded and false if it is shaded.
fn aim(puzzle: &mut Puzzle, answer: &Answer, cell: Cell, drafting: &mut Drafting) {
    let size = puzzle.size;
    let ways = Dir::ALL.into_iter().filter(|&dir| size.contains(cell.step(dir)));
    let mut ways = drafting.shuffled(ways);
    if !answer.on(cell) && drafting.chance(0.7) {
        ways.sort_by_key(|&dir| vagueness(size, answer, cell, dir));
    }
    let Some(&dir) = ways.first() else { return };
    let (length, count) = (size.ray(cell, dir).count() as u32, shaded_beyond(size, answer, cell, dir));
    let lies: Vec<u32> = (0..=highest_lie(length)).filter(|&lie| lie != count && answer.on(cell)).collect();
    puzzle.set(cell, Clue::Arrow(Some(dir), Some(drafting.pick(&lies).unwrap_or(count))));
}

/// An arrow with no direction takes the most telling one. A shaded one is given a false number.
pub(super) fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let clue = |cell: Cell| {
        let ways = Dir::ALL.into_iter().filter(|&dir| puzzle.size.contains(cell.step(dir)));
        let telling = ways.min_by_key(|&dir| vagueness(puzzle.size, answer, cell, dir));
        let dir = if let Some(Clue::Arrow(Some(dir), _)) = puzzle.clue(cell) { dir } else { telling? };
        let count = shaded_beyond(puzzle.size, answer, cell, dir) + u32::from(answer.on(cell));
        Some((cell.into(), Clue::Arrow(Some(dir), Some(count))))
    };
    puzzle.size.cells().filter_map(clue).collect()
}

/// How little a true arrow says. It says most about a long line that is nearly empty or nearly full.
fn vagueness(size: Size, answer: &Answer, cell: Cell, dir: Dir) -> i32 {
    let (length, count) = (size.ray(cell, dir).count() as i32, shaded_beyond(size, answer, cell, dir) as i32);
    // A 0 says much, but only one published number in sixteen is one.
    3 * count.min(length + 1 - 2 * count) - length + if count == 0 { 5 } else { 0 }
}
