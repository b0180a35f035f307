//! Circles and arrows in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::link_parts::{direction, direction_code};
use enpitsu_formats::pzpr_parts as file;

use super::{CIRCLE, aim, arrow};

/// In the order of [`Dir::ALL`].
const ARROW_CODES: [char; 4] = ['g', 'h', 'i', 'j'];

pub(super) struct Clues;

impl LinkPart for Clues {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'k'..='z', |link, index, first| {
            let clue = match ARROW_CODES.iter().position(|&code| code == first) {
                Some(dir) => arrow(Dir::ALL[dir]),
                None if ['@', '%'].contains(&first) => Clue::Unknown,
                None => {
                    let number = link.standard(first)?.ok_or_else(|| link.unexpected(msg!("sashigane-a-code")))?;
                    Clue::Symbol(CIRCLE, number.number())
                }
            };
            puzzle.set(puzzle.size.cell(index), clue);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'k'..='z', |index| {
            let clue = puzzle.clue(puzzle.size.cell(index))?;
            let code = match aim(clue) {
                Some(dir) => ARROW_CODES[dir as usize].into(),
                None if clue == Clue::Unknown => "@".into(),
                None => LinkWriter::standard(clue.number().map_or(Clue::Unknown, Clue::Number))?,
            };
            Some((code, 1))
        });
    }
}

pub(super) const CLUES: file::Layer = file::Layer {
    what: phrase!("sashigane-layer"),
    read: |token, place, puzzle, _| {
        let clue = match file::read_number(token) {
            Some(Some(Clue::Number(code))) => Some(arrow(direction(code)?)),
            Some(other) => other,
            None => Some(Clue::parse(token).filter(|&clue| super::is_circle(clue))?),
        };
        puzzle.set(place, clue);
        Some(())
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(clue) if super::is_circle(clue) => clue.to_string().into(),
        clue => clue.and_then(aim).map_or(file::write_number(clue), |dir| file::token(direction_code(Some(dir)))),
    },
    ..file::NUMBERS
};
