//! Numberlink in links and files. The variant `full` goes by the name `arukone`, which also has a form without it.

use enpitsu_core::prelude::*;
use enpitsu_core::scene::letter;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr::{FilePart, Lines};
use enpitsu_formats::{link_parts as link, pzpr_parts as file};

use super::FULL;

const ARUKONE: &str = "arukone";

/// Arukone files write the numbers up to 52 as letters.
const LETTERS: file::Layer = file::Layer {
    what: phrase!("numberlink-letters"),
    read: |token, place, puzzle, answer| match token.as_bytes() {
        [letter @ b'A'..=b'Z'] => {
            puzzle.set(place, Clue::Number(u32::from(letter - b'A') + 1));
            Some(())
        }
        [letter @ b'a'..=b'z'] => {
            puzzle.set(place, Clue::Number(u32::from(letter - b'a') + 27));
            Some(())
        }
        _ => (file::NUMBERS.read)(token, place, puzzle, answer),
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(Clue::Number(number @ 1..=52)) => letter(number).into(),
        clue => file::write_number(clue),
    },
    ..file::NUMBERS
};

pub(super) struct Labels;

impl LinkPart for Labels {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        puzzle.variants.clear();
        if link.name.eq_ignore_ascii_case(ARUKONE) && !link.flags.contains('e') {
            puzzle.add_variant(FULL);
        }
        link::Numbers(Site::Cells).read(link, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        if puzzle.has_variant(FULL) {
            link.name = ARUKONE;
            link.flags.clear();
        }
        link::Numbers(Site::Cells).write(puzzle, link);
    }
}

impl FilePart for Labels {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()> {
        if !file.name.eq_ignore_ascii_case(ARUKONE) {
            return FilePart::read(&file::NUMBERS, file, puzzle, answer);
        }
        let expected = phrase!("numberlink-file-option");
        match file.next(expected)? {
            "passallcell" => puzzle.add_variant(FULL),
            "dontpassallcell" => {}
            other => return Err(file.unexpected(other, expected)),
        }
        FilePart::read(&LETTERS, file, puzzle, answer)
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        let full = puzzle.has_variant(FULL);
        out.push_str(if full { "passallcell\n" } else { "" });
        FilePart::write(if full { &LETTERS } else { &file::NUMBERS }, puzzle, answer, out);
    }
}
