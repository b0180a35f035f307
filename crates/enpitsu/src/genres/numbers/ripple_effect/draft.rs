//! Rooms and numbers are grown together, since random rooms hardly ever have a solution.
//!
//! A cell joins a room as its next number, or starts a room as its 1. Where neither keeps the gaps, a room nearby is
//! cleared again.

use super::ripples;
use crate::genres::prelude::*;

const LARGEST: usize = 7;
/// How often a cell tries to start a room before it tries to join one.
const NEW_ROOM: f64 = 0.12;

struct Growth {
    /// The room of each cell, and its number.
    cells: Grid<Option<(usize, i32)>>,
    rooms: Vec<Vec<Cell>>,
    symmetry: Symmetry,
}

pub(super) fn grown(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let mut growth = Growth { cells: Grid::filled(size, None), rooms: Vec::new(), symmetry: drafting.symmetry };
    let mut empty: Vec<Cell> = size.cells().collect();
    empty.reverse();
    for _ in 0..400 * size.area() {
        let Some(cell) = empty.pop() else { break };
        if growth.cells[cell].is_some() {
            continue;
        }
        let mut hosts: Vec<Option<Cell>> = drafting.shuffled(size.neighbours(cell).map(Some));
        hosts.insert(if drafting.chance(NEW_ROOM) { 0 } else { hosts.len() }, None);
        if !hosts.iter().any(|&host| growth.join(cell, host)) {
            let victim = drafting.cell_near(cell.into(), 1);
            let mut cleared: Vec<Cell> =
                drafting.orbit(victim).into_iter().flat_map(|cell| growth.clear(cell)).collect();
            cleared.push(cell);
            drafting.shuffle(&mut cleared);
            empty.extend(cleared);
        }
    }
    let (mut puzzle, mut answer) = (drafting.blank(), drafting.blank().blank_answer());
    for cell in size.cells() {
        answer.set(cell, growth.cells[cell]?.1);
    }
    puzzle.set_rooms(|cell| growth.room(cell));
    Some(Draft { puzzle, answer })
}

impl Growth {
    fn room(&self, cell: Cell) -> Option<usize> {
        self.cells[cell].map(|entry| entry.0)
    }

    fn clear(&mut self, cell: Cell) -> Vec<Cell> {
        let cells = self.room(cell).map(|room| std::mem::take(&mut self.rooms[room])).unwrap_or_default();
        cells.iter().for_each(|&cell| self.cells[cell] = None);
        cells
    }

    /// Adds a cell to the room of `host`, or to a new room, and does the same for their images.
    fn join(&mut self, cell: Cell, host: Option<Cell>) -> bool {
        let size = self.cells.size();
        let [cells, hosts] = [cell, host.unwrap_or(cell)].map(|cell| self.symmetry.images(cell.into(), size));
        let mut added: Vec<(Cell, usize)> = Vec::new();
        let pairs = cells.iter().zip(&hosts).filter_map(|(cell, host)| cell.cell().zip(host.cell()));
        let joined = pairs.into_iter().all(|(cell, own_host)| {
            if self.cells[cell].is_some() {
                return self.room(cell) == self.room(own_host);
            }
            let Some(room) = host.map_or(Some(self.rooms.len()), |_| self.room(own_host)) else { return false };
            self.rooms.resize(self.rooms.len().max(room + 1), Vec::new());
            let value = self.rooms[room].len() as i32 + 1;
            let clashes = |other: Cell| self.cells[other].is_some_and(|entry| entry.1 == value);
            let fits = value as usize <= LARGEST && !ripples(size, cell, value).any(clashes);
            if fits {
                self.cells[cell] = Some((room, value));
                self.rooms[room].push(cell);
                added.push((cell, room));
            }
            fits
        });
        for (cell, room) in added.into_iter().filter(|_| !joined) {
            self.cells[cell] = None;
            self.rooms[room].pop();
        }
        joined
    }
}
