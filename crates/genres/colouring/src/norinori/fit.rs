//! What follows from a small room's two cells each needing a domino.

use std::collections::BTreeSet;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{DOMINOES, Marked, marked};

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("elbow", phrase!("norinori-elbow"), &state_elbows).used(Use::Always).needing(&[DOMINOES.id]),
    Aid::technique("room-fit", phrase!("norinori-room-fit"), &state_rooms).needing(&[DOMINOES.id]),
];

/// A player weighs the pairs of a room only while it has at most this many cells that are not unshaded.
const MOST_CELLS: usize = 5;

fn state_elbows(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for cells in model.rooms(puzzle).iter().filter(|cells| cells.len() == 3 && Rect::around(cells).area() == 4) {
        let room = Place::Room(cells[0]);
        let mut here = model.at(room, || msg!("norinori-in-elbow", room));
        Rect::around(cells).cells().filter(|cell| !cells.contains(cell)).for_each(|cell| here.require(!shaded[cell]));
    }
}

struct Room {
    size: Size,
    cells: Vec<Cell>,
    shaded: Rc<Marked>,
}

/// The dominoes through a room's two shaded cells, each from its cell in the room. They may be the same.
type Way = [[Cell; 2]; 2];

impl Room {
    /// The dominoes through a cell that fit among what is known.
    fn dominoes(&self, cell: Cell, sight: &mut Sight) -> Vec<[Cell; 2]> {
        let mut fits = |domino: &[Cell; 2]| {
            let mut around = domino.iter().flat_map(|&half| self.size.neighbours(half));
            !around.any(|next| sight.sees(self.shaded[next].is(!domino.contains(&next))))
        };
        self.size.neighbours(cell).map(|partner| [cell, partner]).filter(&mut fits).collect()
    }

    fn allows(&self, [one @ [a, of_a], other @ [b, of_b]]: Way) -> bool {
        let are_apart = || one.iter().all(|half| other.iter().all(|&far| half.distance(far) > 1));
        [of_a, of_b] == [b, a] || (!self.cells.contains(&of_a) && !self.cells.contains(&of_b) && are_apart())
    }

    /// Whether a way shades a cell, if it settles that.
    fn shades(&self, way: &Way, cell: Cell) -> Option<bool> {
        let nearest = way.as_flattened().iter().map(|half| half.distance(cell)).min();
        (nearest <= Some(1) || self.cells.contains(&cell)).then_some(nearest == Some(0))
    }

    fn look(&self, sight: &mut Sight) {
        let shaded = &*self.shaded;
        let left: Vec<Cell> = self.cells.iter().copied().filter(|cell| !sight.sees(!shaded[cell])).collect();
        let held: Vec<Cell> = left.iter().copied().filter(|cell| sight.sees(shaded[cell])).collect();
        if !(3..=MOST_CELLS).contains(&left.len()) || held.len() > 1 || sight.is_supposing() {
            return;
        }
        let dominoes: Vec<[Cell; 2]> = left.iter().flat_map(|&cell| self.dominoes(cell, sight)).collect();
        let all = dominoes.iter().flat_map(|&one| dominoes.iter().map(move |&other| [one, other]));
        let has_held = |&[[a, _], [b, _]]: &Way| a < b && held.iter().all(|&cell| cell == a || cell == b);
        let ways: Vec<Way> = all.filter(|way| has_held(way) && self.allows(*way)).collect();
        let Some(first) = ways.first() else { return sight.conclude([Lit::FALSE], || self.words(0)) };
        let around = first.as_flattened().iter().flat_map(|&half| self.size.neighbours(half));
        let agreed = |cell: Cell| {
            let is_shaded = self.shades(first, cell)?;
            ways.iter().all(|way| self.shades(way, cell) == Some(is_shaded)).then(|| shaded[cell].is(is_shaded))
        };
        let pairs = || ways.iter().map(|&[[a, _], [b, _]]| [a, b]).collect::<BTreeSet<_>>().len();
        sight.conclude(around.chain(left).filter_map(agreed).collect::<BTreeSet<_>>(), || self.words(pairs()));
    }

    fn words(&self, count: usize) -> Message {
        msg!("norinori-must-fit", room = Place::Room(self.cells[0]), count)
    }
}

fn state_rooms(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    for cells in model.rooms(puzzle).iter().filter(|cells| cells.len() > 2) {
        let beside = cells.iter().flat_map(|&cell| size.neighbours(cell));
        let near: BTreeSet<Cell> = beside.flat_map(|cell| size.neighbours(cell)).collect();
        let watched = either_way(near.into_iter().map(|cell| shaded[cell]));
        let room = Room { size, cells: cells.to_vec(), shaded: shaded.clone() };
        let mut here = model.at(Place::Room(cells[0]), || room.words(0));
        findings(&mut here, Looked::OnPaper, watched, move |sight| room.look(sight));
    }
}
