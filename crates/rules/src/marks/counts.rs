//! Clues that count the shaded cells of a room or along an arrow.

use enpitsu_core::prelude::*;

use super::{CROWDING, marked};
use crate::rooms::reveal_rooms;

pub const ROOM_COUNT: Rule = Rule::new("room-count", phrase!("room-count"), &check_rooms, &state_rooms)
    .suiting(&[Medium::Shading])
    .aided(&[CROWDING])
    .revealing(&|puzzle, answer| reveal_rooms(puzzle, |room| room.iter().filter(|cell| answer.on(cell)).count()));

fn check_rooms(check: &mut Check) {
    for room in check.rooms().iter() {
        let Some((_, number)) = check.puzzle.room_number(room) else { continue };
        let subject = || Place::Room(room[0]);
        check.count(room.iter().copied(), check.marks(), number as usize, nouns::SHADED_CELLS, subject);
    }
}

fn state_rooms(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter() {
        let Some((place, count)) = puzzle.room_number(room) else { continue };
        let name = Place::Room(room[0]);
        let mut here = model.at(place, || msg!("room-has-shaded", room = name, count));
        here.detail(|| {
            let room = room.to_vec();
            Box::new(move |Occasion { board, sets, .. }| {
                let is_over = room.iter().filter(|cell| board.on(*cell)).count() > count as usize;
                match sets.is_empty() {
                    true => msg!("room-misses-count", room = name, count, is_over),
                    false => msg!("room-has-shaded", room = name, count),
                }
            })
        });
        here.exactly(room.iter().map(|cell| shaded[cell]), count as usize);
    }
}

pub const ARROW_COUNT: Rule =
    Rule::new("arrow-count", phrase!("arrow-count"), &check_arrows, &state_arrows).revealing(&reveal_arrows);

fn check_arrows(check: &mut Check) {
    for (cell, dir, count) in check.puzzle.arrows() {
        check_arrow(check, cell, dir, count);
    }
}

/// The arrow at a cell points at `count` shaded cells.
pub fn check_arrow(check: &mut Check, cell: Cell, dir: Dir, count: u32) {
    check.given(cell, |check| {
        check.count(check.size.ray(cell, dir), check.marks(), count as usize, nouns::SHADED_CELLS, || {
            msg!("arrow-at", cell)
        });
    });
}

fn state_arrows(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, dir, count) in puzzle.arrows() {
        let ray = puzzle.size.ray(cell, dir).map(|other| shaded[other]);
        model.at(cell, || msg!("arrow-points-at", cell, count)).exactly(ray, count as usize);
    }
}

/// The count of each arrow. One with no direction gets a count for each way that it could point.
fn reveal_arrows(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let mut clues = Vec::new();
    for (cell, clue) in puzzle.cell_clues() {
        let Clue::Arrow(aim, _) = clue else { continue };
        for dir in Dir::ALL {
            if aim.is_none_or(|aim| aim == dir) && puzzle.size.contains(cell.step(dir)) {
                let count = puzzle.size.ray(cell, dir).filter(|other| answer.on(other)).count();
                clues.push((cell.into(), Clue::Arrow(Some(dir), Some(count as u32))));
            }
        }
    }
    clues
}
