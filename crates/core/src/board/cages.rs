//! Cages: groups of cells in a dashed outline, which need not cover the board.
//!
//! They are made of clues, so that whatever copies, mirrors or edits clues serves them too. A [`Clue::CAGE`] on an edge
//! joins its two cells, and a cage's number stands in the corner of one of them.

use super::{Cell, Clue, Place, Puzzle, Rooms};
use crate::genre::Spec;

impl Spec {
    /// Whether its puzzles may have cages. A number in a cell's corner is then that of its cage.
    pub fn has_cages(&self) -> bool {
        self.clues.iter().any(|form| form.kind.admits(Clue::CAGE) && form.site == super::Site::InnerEdges)
    }
}

impl Puzzle {
    /// A cell that is joined to no other is a cage only if it has a number.
    pub fn cages(&self) -> Rooms {
        let joins = |edge| self.clue(edge) == Some(Clue::CAGE);
        let is_caged = |cell: Cell| cell.sides().into_iter().any(joins) || self.clue(Place::Room(cell)).is_some();
        Rooms::of(self.size, is_caged, |a, b| joins(a.edge_to(b)))
    }

    /// The areas that the numbers in cells' corners belong to: cages in a genre that has them, and else rooms.
    pub fn numbered_areas(&self) -> Rooms {
        if self.genre.has_cages() { self.cages() } else { self.rooms() }
    }

    /// Replaces the cages by the groups of cells with equal labels. Their numbers stay where they are.
    pub fn set_cages<T: PartialEq>(&mut self, label: impl Fn(Cell) -> Option<T>) {
        for edge in self.size.inner_edges() {
            let [a, b] = edge.cells().map(&label);
            self.set(edge, (a.is_some() && a == b).then_some(Clue::CAGE));
        }
    }
}
