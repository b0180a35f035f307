//! The ways to fill a room's last few cells that make no line of four, and that shut no shaded cell in.

use std::collections::BTreeSet;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{Marked, NO_FOUR, NO_FOUR_UNSHADED, SHADED_CONNECTED, marked};

pub(super) const FIT: &str = "room-fit";
pub(super) const ROOM_FIT: Aid =
    Aid::technique(FIT, phrase!("aqre-room-fit"), &|puzzle, model| state(puzzle, model, false))
        .needing(&[NO_FOUR.id, NO_FOUR_UNSHADED.id]);

pub(super) const EXIT: &str = "room-exit";
pub(super) const ROOM_EXIT: Aid =
    Aid::technique(EXIT, phrase!("aqre-room-exit"), &|puzzle, model| state(puzzle, model, true)).needing(&[
        NO_FOUR.id,
        NO_FOUR_UNSHADED.id,
        SHADED_CONNECTED.id,
    ]);

/// A player weighs the ways only where a room has at most this many open cells, as one of 3x3 has.
const MOST_OPEN: usize = 9;

struct Room {
    cells: Vec<Cell>,
    count: u32,
    /// The lines of four that have a cell in it.
    lines: Vec<[Cell; 4]>,
    shaded: Rc<Marked>,
    /// Only if its shaded cells are to be kept connected to those outside.
    doors: Option<Doors>,
}

/// For each cell of a room of at most 32: its neighbours there as a bit set, and the literals of those outside.
struct Doors(Vec<(u32, Vec<Lit>)>);

impl Doors {
    /// `None` unless the board has a line of four clear of the room, and so a shaded cell outside it.
    fn of(cells: &[Cell], size: Size, shaded: &Marked) -> Option<Doors> {
        let block = Rect::around(cells);
        let has_clear_line =
            (block.height() < size.rows && size.cols >= 4) || (block.width() < size.cols && size.rows >= 4);
        let of_cell = |&cell: &Cell| {
            let inside = size.neighbours(cell).filter_map(|next| cells.binary_search(&next).ok());
            let outside = size.neighbours(cell).filter(|next| !cells.contains(next));
            (inside.map(|at| 1 << at).sum(), outside.map(|next| shaded[next]).collect())
        };
        (has_clear_line && cells.len() <= u32::BITS as usize).then(|| Doors(cells.iter().map(of_cell).collect()))
    }

    /// The cells that may have a shaded neighbour outside.
    fn open(&self, sight: &mut Sight) -> u32 {
        let Doors(cells) = self;
        (0..cells.len()).filter(|&at| !cells[at].1.iter().all(|&lit| sight.sees(!lit))).map(|at| 1 << at).sum()
    }

    /// Whether each of the `shaded` cells is connected to one of those that are `open`.
    fn let_out(&self, shaded: u32, open: u32) -> bool {
        let (Doors(cells), mut reached, mut before) = (self, shaded & open, 0);
        while reached != std::mem::replace(&mut before, reached) {
            reached =
                (0..cells.len()).filter(|at| before >> at & 1 == 1).fold(before, |all, at| all | cells[at].0) & shaded;
        }
        reached == shaded
    }
}

impl Room {
    /// Strikes out the ways that shut a shaded cell in. Returns whether there were any.
    fn strike_shut_in(&self, doors: &Doors, open: &[Cell], ways: &mut Vec<u32>, sight: &mut Sight) -> bool {
        let bit = |cell: &Cell| self.cells.binary_search(cell).map_or(0, |at| 1 << at);
        let held: u32 = self.cells.iter().filter(|cell| sight.is_true(self.shaded[*cell])).map(bit).sum();
        let (bits, exits, before) = (Vec::from_iter(open.iter().map(bit)), doors.open(sight), ways.len());
        let added = |way: u32| (0..bits.len()).filter(|at| way >> at & 1 == 1).map(|at| bits[at]).sum::<u32>();
        if exits.count_ones() as usize != self.cells.len() {
            ways.retain(|&way| doors.let_out(held | added(way), exits));
        }
        ways.len() < before
    }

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
        if self.doors.as_ref().is_some_and(|doors| !self.strike_shut_in(doors, &open, &mut ways, sight)) {
            return;
        }
        let agreed = (0..open.len()).flat_map(|at| [(at, true), (at, false)]);
        let agreed = agreed.filter(|&(at, is_shaded)| ways.iter().all(|way| (way >> at & 1 == 1) == is_shaded));
        let conclusions =
            agreed.map(|(at, is_shaded)| if ways.is_empty() { Lit::FALSE } else { shaded[open[at]].is(is_shaded) });
        sight.conclude(conclusions, || self.words());
    }

    fn words(&self) -> Message {
        let (room, count) = (Place::Room(self.cells[0]), self.count);
        if self.doors.is_some() { msg!("aqre-must-get-out", room, count) } else { msg!("aqre-must-fit", room, count) }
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

fn state(puzzle: &Puzzle, model: &mut Stating, minds_exits: bool) {
    let shaded = marked(model);
    for cells in model.rooms(puzzle).iter() {
        let number = puzzle.room_number(cells).filter(|&(_, count)| (1..cells.len()).contains(&(count as usize)));
        let Some((place, count)) = number else { continue };
        let doors = minds_exits.then(|| Doors::of(cells, puzzle.size, &shaded)).flatten();
        if minds_exits && doors.is_none() {
            continue;
        }
        let room = Room {
            cells: cells.to_vec(),
            count,
            lines: lines_through(puzzle.size, cells),
            shaded: shaded.clone(),
            doors,
        };
        let beside = cells.iter().flat_map(|&cell| puzzle.size.neighbours(cell));
        let near: BTreeSet<Cell> = room.lines.iter().flatten().copied().chain(beside).collect();
        let watched = either_way(near.into_iter().map(|cell| shaded[cell]));
        let mut here = model.at(place, || room.words());
        findings(&mut here, Looked::WhenStuck, watched, move |sight| room.look(sight));
    }
}
