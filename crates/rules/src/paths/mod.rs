//! Paths through cell centres: the way in which a line is travelled, and which path a point belongs to.

mod checks;
mod flow;
mod outcome;
mod owners;
mod passage;
mod taut;

use std::rc::Rc;

use enpitsu_core::prelude::*;

pub use self::checks::{check_no_ring, check_one_network, check_unbroken_between_clues, pieces, stop_at_clues};
pub use self::flow::{Flow, at_most_one, ways};
pub use self::outcome::tell_runs;
use self::outcome::with_outcome;
pub use self::owners::Owners;
pub use self::passage::passage;
pub use self::taut::{Paths, loose_cell};
use crate::constraints::forest::no_cycle;
use crate::loops::{Lines, lines};

const DRAWN: Phrase = phrase!("is-drawn");

/// A line may join the centres of any two adjacent cells.
pub fn inner_slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::flags(puzzle.size.inner_edges(), Ink::Line)
}

/// Gives each of the edges a flag for being drawn, and provides them.
pub fn declare_paths(model: &mut Builder, edges: impl Iterator<Item = Edge>) -> Rc<Lines> {
    let flags = model.flags(edges, &DRAWN);
    model.provide(Lines(flags))
}

/// No line closes on itself between the clues.
pub fn no_ring(model: &mut Constraints, puzzle: &Puzzle) {
    let (size, lines) = (puzzle.size, lines(model));
    let links = puzzle.free_edges().map(|edge| (lines[edge], edge.cells().map(|cell| size.index(cell))));
    no_cycle(model, size.area(), links.collect());
}

/// The board with dashed lines through the centres of the cells, for a genre whose clues stand on grid points.
pub fn draw_tracks(puzzle: &Puzzle, painter: &mut Painter) {
    painter.board(puzzle);
    for cells in puzzle.size.lines() {
        let (from, to) = (centre(cells[0]), centre(cells[cells.len() - 1]));
        painter.push(Layer::Grid, Tone::Grid, Shape::Line { from, to, width: Painter::THIN, dashed: true });
    }
}
