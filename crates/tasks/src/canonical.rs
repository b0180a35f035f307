//! One spelling for a puzzle and all its turned and flipped twins.

use enpitsu_core::prelude::*;
use enpitsu_formats::to_text;
use enpitsu_services::edit::turned;
use sha2::{Digest, Sha256};

/// Of the hash. Two of 2^40 puzzles then share an id with a chance of one in 2^49.
const ID_BYTES: usize = 16;

/// The twin whose text sorts first, with no title or author. A puzzle with lists or shapes beside its grid has no twins.
pub fn canonical(puzzle: &Puzzle) -> Puzzle {
    let motions = if puzzle.has_sheet() { &[][..] } else { &Motion::ALL };
    let twins = motions.iter().filter_map(|&motion| turned(puzzle, motion).ok());
    twins.chain([puzzle.clone()]).map(plain).min_by_key(to_text).expect("there is the puzzle itself")
}

/// Without headers, with its added rules in order, and with the number of each room or cage in its first cell.
fn plain(mut puzzle: Puzzle) -> Puzzle {
    puzzle.meta.retain(|(key, _)| key == enpitsu_formats::EXTRA_RULES);
    puzzle.sort_added_rules();
    for room in puzzle.numbered_areas().iter() {
        let numbered: Vec<Place> =
            room.iter().map(|&cell| Place::Room(cell)).filter(|at| puzzle.clue(at).is_some()).collect();
        if let [only] = numbered[..] {
            let clue = puzzle.clues[only].take();
            puzzle.set(Place::Room(Rooms::top(room)), clue);
        }
    }
    puzzle
}

/// A name that twins share, and that stays the same in every release.
pub fn id(puzzle: &Puzzle) -> String {
    Sha256::digest(to_text(&canonical(puzzle))).iter().take(ID_BYTES).map(|byte| format!("{byte:02x}")).collect()
}
