//! The stars in a game id of Galaxies. Each letter passes some half-cell places and then puts a star, which is black for
//! a capital.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::{Fields, Part};

use super::{BLACK, WHITE};

/// The last letter passes this many places, and puts no star.
const Z: usize = 25;

pub(super) struct Dots;

fn places(size: Size) -> impl Iterator<Item = Place> {
    (1..2 * size.rows).flat_map(move |y| (1..2 * size.cols).map(move |x| Place::at(y, x)))
}

impl Part for Dots {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let mut places = places(puzzle.size);
        for letter in fields.next()?.bytes() {
            match letter {
                b'z' => _ = places.nth(Z - 1)?,
                b'a'..=b'y' => puzzle.set(places.nth(usize::from(letter - b'a'))?, WHITE),
                b'A'..=b'Y' => puzzle.set(places.nth(usize::from(letter - b'A'))?, BLACK),
                _ => return None,
            }
        }
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let (mut text, mut passed) = (String::new(), 0);
        for place in places(puzzle.size) {
            let Some(clue) = puzzle.clue(place) else {
                passed += 1;
                continue;
            };
            text += &"z".repeat(passed / Z);
            text.push(char::from(if clue == BLACK { b'A' } else { b'a' } + (std::mem::take(&mut passed) % Z) as u8));
        }
        fields.push(text);
        Some(())
    }
}
