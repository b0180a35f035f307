//! The numbers of a Hitori link.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};

/// One base-36 digit for each cell, or `-` and two.
pub(super) struct Base36;

impl LinkPart for Base36 {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        for cell in puzzle.size.cells() {
            let clue = match link.pull() {
                None | Some('.') => continue,
                Some('@' | '%') => Clue::Unknown,
                Some('-') => Clue::Number(link.digits(2, 36)?),
                Some(digit) => {
                    Clue::Number(digit.to_digit(36).ok_or_else(|| link.unexpected(msg!("hitori-a-number")))?)
                }
            };
            puzzle.set(cell, clue);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        for cell in puzzle.size.cells() {
            match puzzle.clue(cell) {
                Some(Clue::Number(number @ ..36)) => link.digit(number),
                Some(Clue::Number(number)) => {
                    link.data.push('-');
                    link.digit(number / 36);
                    link.digit(number % 36);
                }
                clue => link.data.push(if clue.is_some() { '@' } else { '.' }),
            }
        }
    }
}
