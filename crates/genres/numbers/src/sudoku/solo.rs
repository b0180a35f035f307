//! The game ids of Solo, with its X, Jigsaw and Killer modes.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::parts::{Blocks, Needs, Only, Runs, Spelling, leading_number};
use enpitsu_formats::tatham::{Fields, Game, Parameters, Part};
use enpitsu_rules::digits::DIAGONALS;

use super::{DIAGONAL, JIGSAW, KILLER, box_size};

pub(super) const GAME: Game = Game {
    name: "solo",
    parameters: &Modes,
    parts: &[
        &Needs(|puzzle| !is_killer(puzzle) || is_all_summed(puzzle)),
        &Runs::NUMBERS,
        &Boxes,
        &Only { part: &CAGES, when: is_killer, is_last: false },
        &Only { part: &Runs(Site::Rooms, Spelling::Decimal), when: is_killer, is_last: false },
    ],
};

const CAGES: Blocks = Blocks {
    is_border: |puzzle, edge| puzzle.clue(edge).is_none(),
    set: |puzzle, edge, is_border| puzzle.set(edge, (!is_border).then_some(Clue::CAGE)),
};

fn is_killer(puzzle: &Puzzle) -> bool {
    puzzle.has_variant(KILLER)
}

fn is_all_summed(puzzle: &Puzzle) -> bool {
    let cages = puzzle.cages();
    cages.iter().filter(|cage| puzzle.room_number(cage).is_some()).map(<[_]>::len).sum::<usize>() == puzzle.size.area()
}

/// The height and the width of a box, or the side of a Jigsaw and `j`. Then `x` for diagonals and `k` for cages.
struct Modes;

impl Parameters for Modes {
    fn read(&self, mut text: &str, genre: Genre) -> Option<Puzzle> {
        let high = leading_number(&mut text)? as usize;
        let rest = text.strip_prefix('x').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        text = rest.unwrap_or(text);
        let wide = if rest.is_some() {
            leading_number(&mut text)? as usize
        } else if text.contains('j') {
            1
        } else {
            high
        };
        let side = high.checked_mul(wide)?;
        let mut puzzle = Puzzle::blank(genre, Size::new(side, side).ok()?);
        for (letter, flag) in [('x', DIAGONAL), ('j', JIGSAW), ('k', KILLER)] {
            if text.contains(letter) {
                puzzle.add_variant(flag);
            }
        }
        // Boxes of another shape than ours make a Jigsaw.
        if !puzzle.has_rooms() && box_size(puzzle.size) != Some(Size::of(wide as i32, high as i32)) {
            puzzle.set_rooms(|cell| (cell.row as usize / high, cell.col as usize / wide));
            puzzle.add_variant(JIGSAW);
        }
        Some(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let boxes = match box_size(puzzle.size).filter(|_| !puzzle.has_rooms()) {
            Some(Size { rows, cols }) => format!("{rows}x{cols}"),
            None => format!("{}j", puzzle.size.rows),
        };
        boxes + if puzzle.has_rule(DIAGONALS.id) { "x" } else { "" } + if is_killer(puzzle) { "k" } else { "" }
    }
}

/// The walls of a Jigsaw, unless its parameters gave them.
struct Boxes;

impl Part for Boxes {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let is_there = puzzle.has_rooms() && puzzle.walls.entries().next().is_none();
        if is_there { Blocks::WALLS.read(fields, puzzle) } else { Some(()) }
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        if puzzle.has_rooms() { Blocks::WALLS.write(puzzle, fields) } else { Some(()) }
    }
}
