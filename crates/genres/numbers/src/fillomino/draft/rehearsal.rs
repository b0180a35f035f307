//! How far the plainest reasoning gets on a draft: a region takes each cell without which it has too little room.
//!
//! It knows the solution, and after a change it looks again only nearby, which is far cheaper than a model. It proves
//! nothing: the generator judges every draft.

use enpitsu_core::prelude::*;

use super::{Numbers, group, region};

/// The cells whose number a solver has found.
#[derive(Clone)]
pub(super) struct Rehearsal {
    known: Grid<bool>,
}

impl Rehearsal {
    pub fn new(numbers: &Numbers, given: &Grid<bool>) -> Rehearsal {
        let mut rehearsal = Rehearsal { known: given.clone() };
        rehearsal.solve(numbers, numbers.size().cells().collect());
        rehearsal
    }

    /// The same after some cells have changed. What rested on them from afar is kept, so this may be too hopeful.
    pub fn revised(&self, numbers: &Numbers, given: &Grid<bool>, changed: &[Cell]) -> Rehearsal {
        let (mut rehearsal, mut doubted) = (self.clone(), Vec::new());
        for next in changed.iter().flat_map(|&cell| numbers.size().neighbours(cell).chain([cell])) {
            if !doubted.contains(&next) {
                doubted.extend(region(numbers, next));
            }
        }
        doubted.iter().for_each(|&cell| rehearsal.known[cell] = given[cell]);
        rehearsal.solve(numbers, doubted);
        rehearsal
    }

    pub fn open(&self) -> Vec<Cell> {
        self.known.size().cells().filter(|&cell| !self.known[cell]).collect()
    }

    /// Looks at the `watched` cells, and at those near each that it finds, until it finds no more.
    fn solve(&mut self, numbers: &Numbers, mut watched: Vec<Cell>) {
        let (size, mut is_stuck) = (numbers.size(), false);
        let mut is_watched = Grid::filled(size, false);
        watched.iter().for_each(|&cell| is_watched[cell] = true);
        while !std::mem::replace(&mut is_stuck, true) {
            watched.retain(|&cell| !self.known[cell]);
            for index in 0..watched.len() {
                let cell = watched[index];
                if self.is_needed(numbers, cell) || self.is_lone_gap(numbers, cell) {
                    (self.known[cell], is_stuck) = (true, false);
                    let near = size.neighbours(cell).flat_map(|next| size.neighbours(next).chain([next]));
                    watched.extend(near.filter(|&near| !std::mem::replace(&mut is_watched[near], true)));
                }
            }
        }
    }

    fn shows(&self, numbers: &Numbers, cell: Cell, number: usize) -> bool {
        self.known[cell] && numbers[cell] == number
    }

    /// Whether the known cells beside a cell, of its own number, have too little room without it.
    fn is_needed(&self, numbers: &Numbers, cell: Cell) -> bool {
        let (size, number) = (numbers.size(), numbers[cell]);
        let body_at = |start: Cell| group(size, start, |other| self.shows(numbers, other, number));
        size.neighbours(cell).filter(|&next| self.shows(numbers, next, number)).any(|start| {
            let mut room = body_at(start);
            let (body, mut done) = (room.len(), 0);
            while let Some(&from) = room.get(done).filter(|_| room.len() < number) {
                for next in size.neighbours(from) {
                    let is_free = next != cell && (!self.known[next] || numbers[next] == number);
                    let overfills = |other: Cell| {
                        self.shows(numbers, other, number)
                            && !room.contains(&other)
                            && body + body_at(other).len() >= number
                    };
                    if is_free && !room.contains(&next) && (self.known[next] || !size.neighbours(next).any(overfills)) {
                        room.push(next);
                    }
                }
                done += 1;
            }
            room.len() < number
        })
    }

    /// Whether a 1 lies among regions that are complete.
    fn is_lone_gap(&self, numbers: &Numbers, cell: Cell) -> bool {
        let is_complete = |next: Cell| self.known[next] && region(numbers, next).iter().all(|&own| self.known[own]);
        numbers[cell] == 1 && numbers.size().neighbours(cell).all(is_complete)
    }
}
