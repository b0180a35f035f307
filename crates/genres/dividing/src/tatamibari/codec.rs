//! The signs of Tatamibari in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr_parts as file;

use super::{HIGH, SQUARE, WIDE};

struct Spelling {
    clue: Clue,
    in_links: char,
    in_files: &'static str,
}

const SPELLINGS: [Spelling; 4] = [
    Spelling { clue: HIGH, in_links: '1', in_files: "a" },
    Spelling { clue: WIDE, in_links: '2', in_files: "b" },
    Spelling { clue: SQUARE, in_links: '3', in_files: "c" },
    Spelling { clue: Clue::Unknown, in_links: '.', in_files: "-" },
];

fn spelling(clue: Option<Clue>) -> Option<&'static Spelling> {
    SPELLINGS.iter().find(|spelling| Some(spelling.clue) == clue)
}

pub(super) struct Signs;

impl LinkPart for Signs {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'g'..='z', |link, index, first| {
            let found = SPELLINGS.iter().find(|spelling| spelling.in_links == first);
            puzzle.set(
                puzzle.size.cell(index),
                found.ok_or_else(|| link.unexpected(msg!("tatamibari-sign-or-gap")))?.clue,
            );
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'g'..='z', |index| {
            Some((spelling(puzzle.clue(puzzle.size.cell(index)))?.in_links.into(), 1))
        });
    }
}

pub(super) const SIGNS: file::Layer = file::Layer {
    what: phrase!("tatamibari-signs"),
    read: |token, place, puzzle, _| match token {
        "." => Some(()),
        _ => SPELLINGS.iter().find(|spelling| spelling.in_files == token).map(|found| puzzle.set(place, found.clue)),
    },
    write: |place, puzzle, _| spelling(puzzle.clue(place)).map_or(".", |found| found.in_files).into(),
    ..file::NUMBERS
};
