//! Words for the sizes that are left to an island.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::islands::{self, Island};

/// An island among its neighbours.
pub(super) struct Sizes {
    islands: Rc<Vec<Island>>,
    own: usize,
    neighbours: Vec<usize>,
}

impl Sizes {
    pub fn of(puzzle: &Puzzle, model: &mut Builder, own: usize) -> Sizes {
        let rooms = model.rooms(puzzle);
        let neighbours = rooms.surroundings(own).into_iter().map(|cell| rooms.id(cell)).collect();
        Sizes { islands: islands::of(puzzle, model), own, neighbours }
    }

    /// The fewest and the most cells that the board allows the island.
    fn bounds(&self, board: &Answer) -> (i32, i32) {
        let room = self.islands[self.own].room.iter();
        let least = room.clone().filter(|cell| board.on(*cell)).count().max(1);
        (least as i32, room.filter(|cell| board.get(*cell) != Some(0)).count() as i32)
    }

    fn known(&self, id: usize, occasion: &Occasion) -> Option<i32> {
        self.islands[id].size.options().find(|&(_, lit)| (occasion.is_known)(lit)).map(|(size, _)| size)
    }

    /// The island, with what is known of its size and cannot be seen in its room.
    pub fn island(&self, occasion: &Occasion) -> Message {
        let own = &self.islands[self.own];
        let (room, (least, most)) = (Place::Room(own.room[0]), self.bounds(occasion.board));
        if let Some(count) = self.known(self.own, occasion) {
            return msg!("shimaguni-island-of", room, count);
        }
        let gone: Vec<i32> = (least..=most).filter(|&size| (occasion.is_known)(!own.size.is(size))).collect();
        let is_taken = |&size: &i32| self.neighbours.iter().any(|&id| self.known(id, occasion) == Some(size));
        let (taken, others): (Vec<i32>, Vec<i32>) = gone.iter().copied().partition(is_taken);
        match (taken.is_empty(), others.is_empty()) {
            (true, true) => msg!("shimaguni-island-in", room),
            (false, true) => msg!("shimaguni-island-unlike", room, sizes = either(taken)),
            _ => msg!("shimaguni-island-not", room, sizes = either(gone)),
        }
    }

    /// A step that counts the cells of the room.
    pub fn counting(&self, occasion: &Occasion) -> Message {
        let (room, (least, most)) = (Place::Room(self.islands[self.own].room[0]), self.bounds(occasion.board));
        match self.known(self.own, occasion) {
            Some(count) => msg!("room-has-shaded", room, count),
            None if most == 0 => msg!("shimaguni-needs-island", room),
            None => msg!(
                "shimaguni-has-room-for",
                island = self.island(occasion),
                least,
                count = most,
                is_exact = least == most
            ),
        }
    }
}
