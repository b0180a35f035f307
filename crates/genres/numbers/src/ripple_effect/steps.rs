//! What a player points at: the numbers whose ripples reach a cell, and those that must lie somewhere in a room.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, Scope, point_at, twin_among};
use enpitsu_rules::digits::{Digits, digits};

use super::{ripples, rooms};

pub(super) fn word_singles(puzzle: &Puzzle, model: &mut Stating) {
    let rooms = model.shared(|_| rooms(puzzle));
    point_at(model, Twins { rooms });
}

struct Twins {
    rooms: Rc<Rooms>,
}

impl Obstacles for Twins {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        let (room, near) = (self.rooms.holding(cell).iter().copied(), ripples(occasion.puzzle.size, cell, value));
        twin_among(occasion, room, value, phrase!("ripple-effect-room-has"))
            .or_else(|| twin_among(occasion, near, value, phrase!("ripple-effect-is-near")))
    }

    fn scope(&self, _: &Occasion, cell: Cell) -> Option<Scope> {
        let is_alone = self.rooms.holding(cell).len() == 1;
        is_alone.then(|| Scope { values: vec![1], words: msg!("ripple-effect-alone") })
    }
}

pub(super) fn pointing(puzzle: &Puzzle, model: &mut Stating) {
    let (size, numbers) = (puzzle.size, digits(model));
    for room in model.shared(|_| rooms(puzzle)).iter() {
        for value in 1..=room.len() as i32 {
            if !model.spend(room.len()) {
                return;
            }
            let watched = room.iter().map(|&cell| !numbers[cell].is(value));
            let mut here = model.at(room[0], || msg!("ripple-effect-needs", value, cell = room[0]));
            let (numbers, room) = (numbers.clone(), room.to_vec());
            findings(&mut here, Looked::WhenStuck, watched, move |sight| point(sight, size, &numbers, &room, value));
        }
    }
}

/// Rules a number out of the cells that are too close to every place that a room has left for it.
fn point(sight: &mut Sight, size: Size, numbers: &Digits, room: &[Cell], value: i32) {
    let places: Vec<Cell> = room.iter().copied().filter(|&cell| !sight.sees(!numbers[cell].is(value))).collect();
    let Some(&first) = places.first() else {
        return sight.conclude([Lit::FALSE], || msg!("ripple-effect-needs", value, cell = room[0]));
    };
    let is_close = |a: Cell, b: Cell| (a.row == b.row || a.col == b.col) && a.distance(b) <= value;
    let is_target = |cell: &Cell| !room.contains(cell) && places.iter().all(|&place| is_close(place, *cell));
    sight.conclude(ripples(size, first, value).filter(is_target).map(|cell| !numbers[cell].is(value)), || {
        msg!("ripple-effect-cornered", value, cell = room[0], places = either(places.iter().copied()))
    });
}
