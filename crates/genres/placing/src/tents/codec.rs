//! Trees in links, and the one layer of a file.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr_parts as file;

use super::TREE;

/// A digit below this is a tree and so many empty cells. From here on, it is one empty cell and so many more.
const GAPS: u32 = 18;

pub(super) struct Trees;

impl LinkPart for Trees {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let mut index = 0;
        while index < puzzle.size.area() {
            let Some(code) = link.digit(2 * GAPS)? else { break };
            puzzle.set(puzzle.size.cell(index), (code < GAPS).then_some(TREE));
            index += 1 + (code % GAPS) as usize;
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let is_tree: Vec<bool> = puzzle.size.cells().map(|cell| puzzle.clue(cell).is_some()).collect();
        for code in is_tree.chunk_by(|_, &next| !next).flat_map(|stretch| stretch.chunks(GAPS as usize)) {
            link.digit(code.len() as u32 - 1 + if code[0] { 0 } else { GAPS });
        }
    }
}

pub(super) const CELLS: file::Layer = file::Layer {
    layout: file::Layout::TopLeft,
    what: phrase!("tents-layer"),
    answer_only: false,
    read: |token, place, puzzle, answer| {
        if !Site::Cells.contains(place, puzzle.size) {
            return file::read_margin_number(token, place, Site::TopLeft, puzzle);
        }
        match token {
            "." => {}
            "1" => puzzle.set(place, TREE),
            _ => answer.set(place, file::value_of(token, &[("A", 1), ("-", 0)])?),
        }
        Some(())
    },
    write: |place, puzzle, answer| match (puzzle.clue(place), answer.get(place)) {
        (Some(TREE), _) => "1".into(),
        (None, Some(value)) => if value == 0 { "-" } else { "A" }.into(),
        (clue, _) => file::write_margin_number(clue),
    },
};
