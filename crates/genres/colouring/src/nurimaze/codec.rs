//! Nurimaze's links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};

use super::{CIRCLE, GOAL, START, TRIANGLE};

pub(super) const CODEC: Pzpr = Pzpr::new(
    &["nurimaze"],
    &[&link::Walls, &Marks],
    &[&file::RoomLabels, &MARKS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
);

/// Each mark with its token in a file. Its code in a link is its place here, from 1.
const TOKENS: [(&str, Clue); 4] = [("s", START), ("g", GOAL), ("o", CIRCLE), ("t", TRIANGLE)];
/// This digit in base 36 passes one empty cell, the next two, and so on.
const FIRST_GAP: usize = 5;
const LONGEST_GAP: usize = 36 - FIRST_GAP;

struct Marks;

impl LinkPart for Marks {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let mut index = 0;
        while index < puzzle.size.area() {
            let Some(code) = link.digit(36)?.map(|code| code as usize) else { break };
            if let Some(&(_, mark)) = code.checked_sub(1).and_then(|at| TOKENS.get(at)) {
                puzzle.set(puzzle.size.cell(index), mark);
            }
            index += 1 + code.saturating_sub(FIRST_GAP);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let code = |cell: Cell| TOKENS.iter().position(|&(_, mark)| puzzle.clue(cell) == Some(mark));
        let codes: Vec<Option<usize>> = puzzle.size.cells().map(code).collect();
        for run in codes.chunk_by(|a, b| a.is_none() && b.is_none()).flat_map(|run| run.chunks(LONGEST_GAP)) {
            link.digit(run[0].map_or(FIRST_GAP + run.len() - 1, |at| at + 1) as u32);
        }
    }
}

const MARKS: file::Layer = file::Layer {
    what: phrase!("nurimaze-the-marks"),
    read: |token, place, puzzle, _| {
        if token == "." { Some(()) } else { file::value_of(token, &TOKENS).map(|mark| puzzle.set(place, mark)) }
    },
    write: |place, puzzle, _| {
        TOKENS.into_iter().find(|&(_, mark)| puzzle.clue(place) == Some(mark)).map_or(".", |(token, _)| token).into()
    },
    ..file::NUMBERS
};
