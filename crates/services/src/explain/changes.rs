//! When each part of a board last changed, so that a supposition is tried again only if something near it has.

use enpitsu_core::board::{Grid, Place, Rect, Size};

/// How many cells away a new fact counts as near.
const NEAR: i32 = 2;

pub struct Changes {
    /// Counted from 1, so that 0 is before everything.
    round: u32,
    changed: Grid<u32>,
}

impl Changes {
    pub fn new(size: Size) -> Changes {
        Changes { round: 1, changed: Grid::filled(size, 1) }
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    /// Starts a round in which these places have changed.
    pub fn note(&mut self, places: impl IntoIterator<Item = Place>) {
        self.round += 1;
        let (size, mut last) = (self.changed.size(), None);
        for cell in places.into_iter().map(|place| place.nearest_cell(size)) {
            if last.replace(cell) == Some(cell) {
                continue;
            }
            let around = Rect {
                top: (cell.row - NEAR).max(0),
                left: (cell.col - NEAR).max(0),
                bottom: (cell.row + NEAR + 1).min(size.rows),
                right: (cell.col + NEAR + 1).min(size.cols),
            };
            around.cells().for_each(|cell| self.changed[cell] = self.round);
        }
    }

    /// The last round in which something changed near a place. Items and rooms are near everything.
    pub fn near(&self, place: Place) -> u32 {
        match place {
            Place::Item(_) | Place::Room(_) => self.round,
            _ => self.changed[place.nearest_cell(self.changed.size())],
        }
    }
}
