//! The game ids of Tents.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::{Fields, Part};

use super::TREE;

/// The last letter passes this many cells, and plants no tree.
const Z: usize = 25;

/// Each character passes some cells and then plants a tree: `_` none, `a` one, and so on. The last tree lies just beyond
/// the board.
pub(super) struct Trees;

impl Part for Trees {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (size, mut next) = (puzzle.size, 0);
        for letter in fields.next()?.bytes() {
            next += match letter {
                b'_' => 0,
                b'a'..=b'y' => usize::from(letter - b'a') + 1,
                b'z' => Z,
                _ => return None,
            };
            if letter != b'z' {
                if next < size.area() {
                    puzzle.set(size.cell(next), TREE);
                }
                next += 1;
            }
        }
        (next == size.area() + 1).then_some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let has_tree = Vec::from_iter(puzzle.size.cells().map(|cell| puzzle.clue(cell) == Some(TREE)));
        let letters = |gap: &[bool]| match gap.len().checked_sub(1) {
            None => "_".into(),
            Some(rest) => format!("{}{}", "z".repeat(rest / Z), char::from(b'a' + (rest % Z) as u8)),
        };
        fields.push(has_tree.split(|&is_tree| is_tree).map(letters).collect::<String>());
        Some(())
    }
}

/// A field for each column and then each row. None may be missing.
pub(super) struct Counts;

impl Part for Counts {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        for place in Site::TopLeft.places(puzzle.size) {
            puzzle.set(place, Clue::Number(fields.next()?.parse().ok()?));
        }
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        for place in Site::TopLeft.places(puzzle.size) {
            fields.push(puzzle.number(place)?.to_string());
        }
        Some(())
    }
}
