//! Plain checks of paths and networks, and the walk along a drawn line that they share.

use super::Check;
use crate::board::{Answer, Cell, Dir, Edge, Grid, PlaceMap, Rooms, Size};
use crate::genre::Rule;

impl Check<'_> {
    pub fn pieces(&self, passage: impl Fn(Cell) -> Passage) -> Vec<Piece> {
        Piece::all(self.answer, self.size, passage)
    }

    /// No piece is closed.
    pub fn no_ring(&mut self, rule: &'static Rule, pieces: &[Piece]) {
        for piece in pieces.iter().filter(|piece| piece.closed) {
            self.fail(rule, piece.edges(), || format!("the line through {} closes on itself", piece.cells[0]));
        }
    }

    /// The lines join all cells with a clue. `noun` reads as in "island".
    pub fn one_network(&mut self, rule: &'static Rule, noun: &str) {
        let (puzzle, answer) = (self.puzzle, self.answer);
        let groups = Rooms::of(self.size, |_| true, |a, b| answer.on(a.edge_to(b)));
        let mut seen = Grid::filled(self.size, false);
        let clued = puzzle.cell_clues().map(|clue| clue.0);
        let firsts: Vec<Cell> =
            clued.filter(|&cell| !std::mem::replace(&mut seen[groups.holding(cell)[0]], true)).collect();
        for (index, &cell) in firsts.iter().enumerate().filter(|_| firsts.len() > 1) {
            let fence =
                groups.holding(cell).iter().flat_map(|cell| cell.sides()).filter(|&side| groups.separates(side));
            let other = firsts[usize::from(index == 0)];
            self.fail(rule, fence, || format!("the {noun} at {cell} is cut off from the one at {other}"));
        }
    }
}
