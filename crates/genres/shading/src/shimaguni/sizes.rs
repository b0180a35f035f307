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

    fn room(&self) -> Place {
        Place::Room(self.islands[self.own].room[0])
    }

    /// The sizes that the board allows and that are ruled out all the same, if there are any.
    fn lost(&self, occasion: &Occasion) -> Option<Lost> {
        let (own, (least, most)) = (&self.islands[self.own], self.bounds(occasion.board));
        let gone: Vec<i32> = (least..=most).filter(|&size| (occasion.is_known)(!own.size.is(size))).collect();
        let is_taken = |&size: &i32| self.neighbours.iter().any(|&id| self.known(id, occasion) == Some(size));
        (!gone.is_empty()).then(|| Lost { by_neighbours: gone.iter().all(is_taken), sizes: either(gone) })
    }

    /// A step about cells across a border, which the island touches however it lies.
    pub fn touching(&self, occasion: &Occasion) -> Message {
        let room = self.room();
        let island = match (self.known(self.own, occasion), self.lost(occasion)) {
            (Some(count), _) => msg!("shimaguni-island-of", room, count),
            (None, Some(Lost { sizes, by_neighbours })) => msg!("shimaguni-island-unlike", room, sizes, by_neighbours),
            (None, None) => msg!("shimaguni-island-in", room),
        };
        msg!("shimaguni-must-touch", island)
    }

    /// A step about the ways to lay the island.
    pub fn fitting(&self, occasion: &Occasion) -> Message {
        let room = self.room();
        let fault = match (self.known(self.own, occasion), self.lost(occasion)) {
            (Some(count), _) => msg!("shimaguni-misses-size", room, count),
            (None, Some(Lost { sizes, by_neighbours })) => msg!("shimaguni-splits-or", room, sizes, by_neighbours),
            (None, None) => msg!("shimaguni-splits", room),
        };
        msg!("shimaguni-few-ways", room, fault)
    }

    /// A step that counts the cells of the room.
    pub fn counting(&self, occasion: &Occasion) -> Message {
        let (room, (least, most)) = (self.room(), self.bounds(occasion.board));
        if let Some(count) = self.known(self.own, occasion) {
            return msg!("room-has-shaded", room, count);
        } else if most == 0 {
            return msg!("shimaguni-needs-island", room);
        }
        let bounds = msg!("shimaguni-bounds", least, most, is_exact = least == most);
        let limits = match self.lost(occasion) {
            Some(Lost { sizes, by_neighbours }) => msg!("shimaguni-bounds-less", bounds, sizes, by_neighbours),
            None => bounds,
        };
        let is_named = occasion.sets.iter().any(|&lit| (occasion.fact)(lit).is_some_and(|fact| fact.place == room));
        msg!("shimaguni-has-room-for", room, limits, is_named)
    }
}

struct Lost {
    sizes: Arg,
    /// Whether a neighbour has each of them. If not, an earlier step ruled one out.
    by_neighbours: bool,
}
