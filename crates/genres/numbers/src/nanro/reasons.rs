//! Words for the steps that rest on a room's count or on a border, which depend on what the board shows.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::Board;

fn known_number(board: &Board, cell: Cell, occasion: &Occasion) -> Option<i32> {
    let mut options = board.numbers[board.rooms.id(cell)].number.options();
    options.find(|&(_, lit)| (occasion.is_known)(lit)).map(|(value, _)| value)
}

fn count_known(board: &Board, room: &[Cell], is_written: bool, occasion: &Occasion) -> i32 {
    room.iter().filter(|&cell| (occasion.is_known)(board.written[cell].is(is_written))).count() as i32
}

/// For the room of `cell`, whose number is `count`.
pub(super) fn of_known_number(board: &Board, cell: Cell, count: i32, occasion: &Occasion) -> Message {
    let is_over = count_known(board, board.rooms.holding(cell), true, occasion) > count;
    msg!("nanro-room-needs", cell, count, is_over)
}

pub(super) fn of_unclued_room(board: &Board, id: usize, occasion: &Occasion) -> Message {
    let (room, number) = (&board.rooms[id], &board.numbers[id].number);
    let cell = room[0];
    if let Some(count) = known_number(board, cell, occasion) {
        return of_known_number(board, cell, count, occasion);
    }
    let low = count_known(board, room, true, occasion).max(1);
    let high = room.len() as i32 - count_known(board, room, false, occasion);
    let is_lost = |&value: &i32| (occasion.is_known)(!number.is(value));
    let settles = |is_written| room.iter().any(|cell| occasion.sets.contains(&board.written[cell].is(is_written)));
    let tells_number = number.lits().any(|lit| occasion.sets.contains(&lit));
    let lost: Vec<i32> = match (settles(true), settles(false)) {
        (true, false) if !tells_number => (low..=high).take_while(is_lost).collect(),
        (false, true) if !tells_number => (low + 1..=high).filter(is_lost).collect(),
        _ => (low..=high).filter(is_lost).collect(),
    };
    if lost.is_empty() {
        return msg!("nanro-room-holds", cell, count = high, is_settled = tells_number);
    }
    msg!("nanro-room-narrowed", cell, low, high, span = high - low, reasons = objections(board, room, &lost, occasion))
}

/// Clauses that say why a room cannot have some numbers.
fn objections(board: &Board, room: &[Cell], lost: &[i32], occasion: &Occasion) -> Arg {
    let is_written = |cell: &Cell| (occasion.is_known)(board.written[cell]);
    let beside = room.iter().copied().filter(is_written).flat_map(|cell| occasion.puzzle.size.neighbours(cell));
    let touched: Vec<Cell> = beside.filter(|other| !room.contains(other) && is_written(other)).collect();
    let (mut twins, mut earlier) = (Vec::new(), Vec::new());
    for &value in lost {
        match touched.iter().find(|&&other| known_number(board, other, occasion) == Some(value)) {
            Some(place) => twins.push(msg!("clue-at", clue = value, place)),
            None => earlier.push(value),
        }
    }
    let clauses = [
        (!twins.is_empty()).then(|| msg!("nanro-touches", twins = list(twins))),
        (!earlier.is_empty()).then(|| msg!("nanro-lost-earlier", count = earlier.len(), all = list(earlier))),
    ];
    joined(Join::Clauses, clauses.into_iter().flatten())
}

pub(super) fn of_neighbours(board: &Board, [a, b]: [Cell; 2], occasion: &Occasion) -> Message {
    let twin = if (occasion.is_known)(board.written[a]) { a } else { b };
    match [a, b].into_iter().find_map(|cell| known_number(board, cell, occasion)) {
        Some(number) => msg!("nanro-twins", a, b, twin, number),
        None => msg!("nanro-must-differ", a, b),
    }
}
