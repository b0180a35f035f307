//! The clues of Tatebo-Yokobo in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr_parts as file;

/// The tokens of black cells in files, by their number, with the plain one last.
const BLOCKS: [&str; 6] = ["e", "a", "b", "c", "d", "f"];

pub(super) const CLUES: file::Layer = file::Layer {
    read: |token, place, puzzle, _| {
        let clue = match BLOCKS.iter().position(|&block| block == token) {
            Some(number) => Some(Clue::Block(Some(number as u32).filter(|&number| number < 5))),
            None => file::read_number(if token == "?" { "-" } else { token })?,
        };
        puzzle.set(place, clue);
        Some(())
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(Clue::Block(number)) => BLOCKS[number.unwrap_or(5) as usize].into(),
        Some(Clue::Unknown) => "?".into(),
        clue => file::write_number(clue),
    },
    ..file::NUMBERS
};

/// The clues of a link. Black cells are `o` to `s` and `x`, and a gap is `n`, or `i` and its length.
pub(super) struct Clues;

impl LinkPart for Clues {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'n'..='n', |link, index, first| {
            let clue = match first {
                'i' => return Ok(link.digits(1, 16)? as usize),
                'x' => Clue::Block(None),
                'o'..='s' => Clue::Block(Some(first as u32 - 'o' as u32)),
                _ => link.standard(first)?.ok_or_else(|| link.unexpected(msg!("tatebo-yokobo-clue-or-gap")))?,
            };
            puzzle.set(puzzle.size.cell(index), clue);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let clues = Grid::from_fn(puzzle.size, |cell| puzzle.clue(cell));
        for run in clues.values().chunk_by(|a, b| a.or(*b).is_none()).flat_map(|run| run.chunks(15)) {
            link.data += &match run {
                [Some(Clue::Block(number))] => ["o", "p", "q", "r", "s", "x"][number.unwrap_or(5) as usize].into(),
                [Some(clue)] => LinkWriter::standard(*clue).unwrap_or_default(),
                [None] => "n".into(),
                _ => format!("i{:x}", run.len()),
            };
        }
    }
}
