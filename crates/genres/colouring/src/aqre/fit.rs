//! The ways to fill a room's last few cells that make no line of four.

use std::collections::BTreeSet;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{Marked, NO_FOUR, NO_FOUR_UNSHADED, marked};

pub(super) const ID: &str = "room-fit";
pub(super) const ROOM_FIT: Aid =
    Aid::technique(ID, phrase!("aqre-room-fit"), &state).needing(&[NO_FOUR.id, NO_FOUR_UNSHADED.id]);

/// A player weighs the ways only where a room has at most this many open cells.
const MOST_OPEN: usize = 8;

struct Room {
    cells: Vec<Cell>,
    count: u32,
    /// The lines of four that have a cell in it.
    lines: Vec<[Cell; 4]>,
    shaded: Rc<Marked>,
}

impl Room {
    /// A way is a bit set of the open cells that it shades.
    fn look(&self, sight: &mut Sight) {
        let shaded = &*self.shaded;
        let have = self.cells.iter().filter(|cell| sight.sees(shaded[*cell])).count() as u32;
        let is_open = |cell: &Cell| !sight.is_true(shaded[cell]) && !sight.sees(!shaded[cell]);
        let open: Vec<Cell> = self.cells.iter().copied().filter(is_open).collect();
        let lacking = self.count.saturating_sub(have);
        if open.len() > MOST_OPEN || !(1..open.len() as u32).contains(&lacking) {
            return;
        }
        let mut ways: Vec<u32> = (0..1 << open.len()).filter(|way: &u32| way.count_ones() == lacking).collect();
        sight.spend(ways.len() + self.lines.len());
        for line in &self.lines {
            let inside: u32 = (0..open.len()).filter(|&at| line.contains(&open[at])).map(|at| 1 << at).sum();
            for is_shaded in [true, false] {
                let rest = line.iter().filter(|cell| !open.contains(cell)).map(|cell| shaded[cell].is(is_shaded));
                // A line with one open cell is the plain rule's.
                if inside.count_ones() > 1 && rest.clone().all(|lit| sight.is_true(lit)) {
                    let before = ways.len();
                    ways.retain(|way| way & inside != if is_shaded { inside } else { 0 });
                    rest.filter(|_| ways.len() < before).for_each(|lit| _ = sight.sees(lit));
                }
            }
        }
        let agreed = (0..open.len()).flat_map(|at| [(at, true), (at, false)]);
        let agreed = agreed.filter(|&(at, is_shaded)| ways.iter().all(|way| (way >> at & 1 == 1) == is_shaded));
        let conclusions =
            agreed.map(|(at, is_shaded)| if ways.is_empty() { Lit::FALSE } else { shaded[open[at]].is(is_shaded) });
        sight.conclude(conclusions, || self.words());
    }

    fn words(&self) -> Message {
        msg!("aqre-must-fit", room = Place::Room(self.cells[0]), count = self.count)
    }
}

fn lines_through(size: Size, cells: &[Cell]) -> Vec<[Cell; 4]> {
    let from = |first: Cell, (down, right): (i32, i32)| {
        [0, 1, 2, 3].map(|step| Cell::new(first.row + step * down, first.col + step * right))
    };
    let through = |cell: Cell| {
        [(0, 1), (1, 0)]
            .into_iter()
            .flat_map(move |(down, right)| from(cell, (-down, -right)).map(|first| from(first, (down, right))))
    };
    let lines = cells.iter().copied().flat_map(through).filter(|line| size.contains(line[0]) && size.contains(line[3]));
    let is_shared = |line: &[Cell; 4]| line.iter().filter(|cell| cells.binary_search(cell).is_ok()).count() > 1;
    lines.filter(is_shared).collect::<BTreeSet<_>>().into_iter().collect()
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for cells in model.rooms(puzzle).iter() {
        let number = puzzle.room_number(cells).filter(|&(_, count)| (1..cells.len()).contains(&(count as usize)));
        let Some((place, count)) = number else { continue };
        let room =
            Room { cells: cells.to_vec(), count, lines: lines_through(puzzle.size, cells), shaded: shaded.clone() };
        let near: BTreeSet<&Cell> = room.lines.iter().flatten().chain(cells).collect();
        let watched = either_way(near.into_iter().map(|cell| shaded[cell]));
        let mut here = model.at(place, || room.words());
        findings(&mut here, Looked::WhenStuck, watched, move |sight| room.look(sight));
    }
}
