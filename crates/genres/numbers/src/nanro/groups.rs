//! Where a room's numbers must form two groups: the ways to do so with as many as the room can count.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, either_way, findings};
use enpitsu_rules::marks::{RoomGraph, TWO_GROUPS};

use super::Board;

/// The ways are tried once a room has no more open cells than this, which is up to 126 ways for one count.
const MOST_OPEN: usize = 9;

pub(super) const TWO_GROUP_FIT: Aid =
    Aid::technique("two-group-fit", phrase!("nanro-two-group-fit"), &state).used(Use::Always).needing(&[TWO_GROUPS.id]);

fn state(_: &Puzzle, model: &mut Stating) {
    let board = model.get::<Board>();
    for (id, room) in board.rooms.iter().enumerate() {
        let (cell, graph) = (room[0], RoomGraph::new(room, &board.written));
        let watched = [graph.watched(), either_way(board.numbers[id].number.lits())].concat();
        let mut here = model.at(Place::Room(cell), || msg!("nanro-numbers-tell", cell));
        board.numbers[id].clue.into_iter().for_each(|clue| here.cite(clue));
        let board = board.clone();
        findings(&mut here, Looked::WhenStuck, watched, move |sight| {
            let number = &board.numbers[id];
            let (Some(low), Some(high)) = (number.least(sight), number.most(sight)) else { return };
            let follows = graph.forced(sight, MOST_OPEN, low as usize..=high as usize);
            sight.conclude(follows, || msg!("nanro-two-groups-of", cell, low, high, span = high - low));
        });
    }
}
