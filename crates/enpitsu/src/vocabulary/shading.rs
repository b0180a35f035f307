//! The rules that shading genres share. Each function opens its own instances.

pub(crate) mod pockets;

use super::connectivity::connected;
use super::forest::no_cycle;
use super::graph::Graph;
use crate::board::{Cell, Clue, Corner, Place, PlaceMap, Puzzle, Rooms};
use crate::genre::Rule;
use crate::genre::common::{NO_2X2, NO_TOUCH, NOT_BLANK, SHADED_CONNECTED, UNSHADED_CONNECTED};
use crate::model::{Lit, Model};
use crate::phrase::counted;

pub(crate) fn no_touch(model: &mut Model, shaded: &PlaceMap<Lit>) {
    for cell in model.size.cells().filter(|&cell| shaded[cell] != Lit::FALSE) {
        model.rule(&NO_TOUCH, cell, || "shaded cells never share a side".into());
        for other in model.size.neighbours(cell).filter(|&other| other > cell) {
            model.forbid([shaded[cell], shaded[other]]);
        }
    }
}

/// `what` says what the block must not be, as in "fully shaded".
pub(crate) fn no_2x2(model: &mut Model, filled: &PlaceMap<Lit>, what: &str) {
    for corner in model.size.inner_corners() {
        model.rule(&NO_2X2, corner, || format!("the 2x2 block at {} cannot be {what}", corner.cells()[0]));
        model.forbid(corner.cells().map(|cell| filled[cell]));
    }
}

/// Each room's number counts its shaded cells.
pub(crate) fn room_counts(
    model: &mut Model,
    rule: &'static Rule,
    puzzle: &Puzzle,
    rooms: &Rooms,
    shaded: &PlaceMap<Lit>,
) {
    for (room, (place, number)) in rooms.iter().filter_map(|room| Some((room, puzzle.room_number(room)?))) {
        model.rule(rule, place, || format!("the room of {} has {}", room[0], counted(number, "shaded cell")));
        model.exactly(room.iter().map(|cell| shaded[cell]), number as usize);
    }
}

/// The number of each room for an answer: at the room's clue if it has one, and else where a link puts it.
pub(crate) fn reveal_rooms(puzzle: &Puzzle, number: impl Fn(&[Cell]) -> usize) -> Vec<(Place, Clue)> {
    let place = |room: &[Cell]| {
        room.iter()
            .map(|&cell| Place::Room(cell))
            .find(|&place| puzzle.clue(place).is_some())
            .unwrap_or(Place::Room(Rooms::top(room)))
    };
    puzzle.rooms().iter().map(|room| (place(room), Clue::Number(number(room) as u32))).collect()
}

pub(crate) fn not_blank(model: &mut Model, shaded: &PlaceMap<Lit>) {
    model.global_rule(&NOT_BLANK, || "some cell must be shaded".into());
    model.any(model.size.cells().map(|cell| shaded[cell]));
}

pub(crate) fn shaded_connected(model: &mut Model, shaded: &PlaceMap<Lit>) {
    model.global_rule(&SHADED_CONNECTED, || "the shaded cells must be connected".into());
    connected(model, Graph::of_grid(model.size, |cell| shaded[cell]));
}

pub(crate) fn unshaded_connected(model: &mut Model, shaded: &PlaceMap<Lit>) {
    model.global_rule(&UNSHADED_CONNECTED, || "the unshaded cells must be connected".into());
    connected(model, Graph::of_grid(model.size, |cell| !shaded[cell]));
}

/// No two shaded cells touch, and the unshaded cells are connected.
///
/// Given the first, the second fails exactly when shaded cells that meet at corners form a ring, or a chain from the
/// frame to the frame. That is a cycle among grid points, with the whole frame as one point.
pub(crate) fn sparse_and_connected(model: &mut Model, shaded: &PlaceMap<Lit>) {
    no_touch(model, shaded);
    let size = model.size;
    if size.rows == 1 || size.cols == 1 {
        return unshaded_connected(model, shaded);
    }
    let point = |corner: Corner| match corner.cells().iter().all(|&cell| size.contains(cell)) {
        true => 1 + size.index(corner.cells()[0]),
        false => 0,
    };
    let links =
        size.cells().filter(|&cell| shaded[cell] != Lit::FALSE).map(|cell| (shaded[cell], cell.corners().map(point)));
    model.global_rule(&UNSHADED_CONNECTED, || {
        "a diagonal chain of shaded cells must not cut the unshaded cells in two".into()
    });
    no_cycle(model, size.area() + 1, links.collect());
}

/// The area of each group: at its clue if it has one, and else in its middle cell.
pub(crate) fn reveal_areas(puzzle: &Puzzle, groups: &Rooms) -> Vec<(Place, Clue)> {
    let place =
        |cells: &[Cell]| *cells.iter().find(|cell| puzzle.clue(cell).is_some()).unwrap_or(&cells[cells.len() / 2]);
    groups.iter().map(|cells| (place(cells).into(), Clue::Number(cells.len() as u32))).collect()
}
