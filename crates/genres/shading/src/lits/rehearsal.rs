//! What a room of a LITS draft plainly tells, and the changes that may make it tell more.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::draft::Layout;
use super::tetrominoes::{Tetromino, tetrominoes_from};
use crate::room_by_room::{Change, Plan, flood};

/// A draft as far as a solver has found it.
struct Sight<'a> {
    layout: &'a Layout,
    known: &'a Grid<bool>,
}

impl Sight<'_> {
    fn is_shaded(&self, cell: Cell) -> bool {
        self.known.get(cell) == Some(&true) && self.layout.laid[cell].is_some()
    }

    fn may_be_shaded(&self, cell: Cell) -> bool {
        !self.known[cell] || self.layout.laid[cell].is_some()
    }

    /// Whether shading some cells would fill a 2x2 block.
    fn fills_block(&self, cells: &[Cell]) -> bool {
        let mut blocks = cells.iter().flat_map(|cell| cell.corners()).map(Corner::cells);
        blocks.any(|block| block.iter().all(|&cell| self.is_shaded(cell) || cells.contains(&cell)))
    }

    /// An easy puzzle asks only about the cells of a tetromino that are already shaded.
    fn has_fault(&self, piece: &Tetromino) -> bool {
        let Layout { size, laid, owners, looks_ahead } = self.layout;
        let is_twin = |next: Cell| {
            let is_whole = |other: Tetromino| other.cells.iter().all(|&cell| self.known[cell]);
            owners[next] != owners[piece.cells[0]]
                && laid[next].is_some_and(|other| other.letter == piece.letter && is_whole(other))
        };
        let asked = piece.cells.into_iter().filter(|&cell| *looks_ahead || self.known[cell]);
        asked.flat_map(|cell| size.neighbours(cell)).any(is_twin) || *looks_ahead && self.fills_block(&piece.cells)
    }

    /// The tetrominoes that a room may still hold.
    fn ways(&self, room: &[Cell]) -> Vec<Tetromino> {
        let (owners, shaded) = (&self.layout.owners, room.iter().filter(|&&cell| self.is_shaded(cell)).count());
        let is_free = |cell: Cell| owners.get(cell) == Some(&owners[room[0]]) && self.may_be_shaded(cell);
        let pieces = room.iter().filter(|&&cell| is_free(cell)).flat_map(|&cell| tetrominoes_from(cell));
        pieces
            .filter(|piece| piece.cells[1..].iter().all(|&cell| is_free(cell)))
            .filter(|piece| piece.cells.iter().filter(|&&cell| self.known[cell]).count() == shaded)
            .filter(|piece| !self.has_fault(piece))
            .collect()
    }

    fn is_only_link(&self, cell: Cell, cuts: &mut Cuts) -> bool {
        let piece = cuts.piece(cell, |other| self.may_be_shaded(other));
        piece.is_some_and(|piece| piece.iter().any(|&other| self.is_shaded(other)))
    }
}

impl Plan for Layout {
    fn room(&self, cell: Cell) -> Vec<Cell> {
        flood(self.size, cell, |other| self.owners[other] == self.owners[cell])
    }

    fn findings(&self, room: &[Cell], known: &Grid<bool>, cuts: &mut Cuts) -> Vec<Cell> {
        let (sight, open) = (Sight { layout: self, known }, room.iter().copied().filter(|&cell| !known[cell]));
        let ways = sight.ways(room);
        let is_agreed = |cell: Cell| ways.iter().all(|way| way.cells.contains(&cell) == self.laid[cell].is_some());
        let found: Vec<Cell> = open.clone().filter(|&cell| is_agreed(cell) || sight.fills_block(&[cell])).collect();
        // The walks for connection cost most, so they come last.
        if found.is_empty() {
            return open.filter(|&cell| self.laid[cell].is_some() && sight.is_only_link(cell, cuts)).collect();
        }
        found
    }

    /// Hands an unshaded cell to the next room, or draws a few rooms afresh.
    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Change<Self>> {
        if self.laid[near].is_some() || drafting.chance(0.3) {
            let cells = self.rooms_near(near.into(), drafting);
            return Some(Change { plan: self.without(&cells).filled(drafting)?, cells });
        }
        let hosts = self.size.neighbours(near).filter(|&next| self.owners[next] != self.owners[near]);
        let (host, mut plan, cells) = (drafting.pick(&Vec::from_iter(hosts))?, self.clone(), self.room(near));
        plan.owners[near] = self.owners[host];
        (plan.room(cells[1]).len() == cells.len() - 1).then_some(Change { plan, cells })
    }
}
