//! A solved Shimaguni being drafted, and what its numbers plainly tell.

use std::ops::RangeInclusive;

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::islands::{FEW, sets_among};
use crate::room_by_room::{Change, Plan, flood};

/// Published rooms have these areas.
const AREAS: RangeInclusive<usize> = 2..=19;
/// Islands tried for each room before the rooms are given up.
const LAYINGS: usize = 20;

#[derive(Clone)]
pub(super) struct Archipelago {
    rooms: Grid<usize>,
    shaded: Grid<bool>,
    /// A room with a larger island counts as unsolved, so it is drawn afresh.
    largest: usize,
}

impl Archipelago {
    /// Lays an island in each room, the small rooms first. Where none fits, a room beside it starts again.
    pub fn new(puzzle: &Puzzle, largest: usize, drafting: &mut Drafting) -> Option<Archipelago> {
        let (size, rooms) = (puzzle.size, puzzle.rooms());
        let labels = Grid::from_fn(size, |cell| rooms.id(cell));
        let mut plan = Archipelago { rooms: labels, shaded: Grid::filled(size, false), largest };
        let mut empty = Vec::from_iter(0..rooms.len());
        empty.sort_by_key(|&id| std::cmp::Reverse(rooms[id].len()));
        for _ in drafting.in_time(0..LAYINGS * rooms.len()) {
            let Some(id) = empty.pop() else { return Some(plan) };
            if plan.lay_island(&rooms[id], drafting).is_none() {
                let beside = rooms.id(drafting.pick(&rooms.surroundings(id))?);
                rooms[beside].iter().for_each(|&cell| plan.shaded[cell] = false);
                empty.retain(|&other| other != beside);
                empty.extend([beside, id]);
            }
        }
        None
    }

    pub fn draft(&self, mut puzzle: Puzzle) -> Draft {
        puzzle.set_rooms(|cell| self.rooms[cell]);
        let mut answer = Answer::new(puzzle.size);
        puzzle.size.cells().for_each(|cell| answer.set(cell, i32::from(self.shaded[cell])));
        Draft::revealed(puzzle, answer)
    }

    fn across_walls(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.rooms.size().neighbours(cell).filter(move |&next| self.rooms[next] != self.rooms[cell])
    }

    fn island(&self, room: &[Cell]) -> Vec<Cell> {
        room.iter().copied().filter(|&cell| self.shaded[cell]).collect()
    }

    /// The sizes of the islands in the rooms beside one.
    fn taken_sizes(&self, room: &[Cell]) -> Vec<usize> {
        let mut beside: Vec<Cell> = room.iter().flat_map(|&cell| self.across_walls(cell)).collect();
        beside.sort_unstable_by_key(|&cell| self.rooms[cell]);
        beside.dedup_by_key(|cell| self.rooms[*cell]);
        beside.into_iter().map(|cell| self.island(&self.room(cell)).len()).collect()
    }

    fn is_sound(&self, room: &[Cell]) -> bool {
        let island = self.island(room);
        let is_whole = |&start: &Cell| flood(self.rooms.size(), start, |cell| self.shaded[cell]).len() == island.len();
        island.first().is_some_and(is_whole) && !self.taken_sizes(room).contains(&island.len())
    }

    /// Hands a cell and its images to the next rooms. Returns the rooms that changed.
    fn hand_over(&mut self, cell: Cell, drafting: &mut Drafting) -> Option<Vec<Vec<Cell>>> {
        let hosts = images(drafting.pick(&Vec::from_iter(self.across_walls(cell)))?, drafting);
        let moves = images(cell, drafting).into_iter().zip(hosts.iter().map(|&host| self.rooms[host]));
        self.relabel(&Vec::from_iter(moves), &hosts, drafting)
    }

    /// Puts cells in other rooms, unshaded. Returns the rooms that they leave and join, if all those stay whole.
    fn relabel(&mut self, moves: &[(Cell, usize)], hosts: &[Cell], drafting: &Drafting) -> Option<Vec<Vec<Cell>>> {
        let touched = moves.iter().map(|(cell, _)| cell).chain(hosts);
        let mut loose: Vec<Cell> = touched.flat_map(|&cell| self.room(cell)).collect();
        moves.iter().for_each(|&(cell, label)| (self.rooms[cell], self.shaded[cell]) = (label, false));
        // A cell that is its own image cannot go two ways.
        moves.iter().all(|&(cell, label)| self.rooms[cell] == label).then_some(())?;

        loose.sort_unstable_by_key(|&own| (self.rooms[own], own));
        loose.dedup();
        let rooms: Vec<Vec<Cell>> = loose.chunk_by(|&a, &b| self.rooms[a] == self.rooms[b]).map(Vec::from).collect();
        let areas = drafting.theme.room_sizes.clone().unwrap_or(AREAS);
        let is_fit = |room: &Vec<Cell>| areas.contains(&room.len()) && self.room(room[0]).len() == room.len();
        rooms.iter().all(is_fit).then_some(rooms)
    }

    /// Makes a room of a cell and one beside it, and likewise of their images. Returns the rooms that changed.
    fn split_off(&mut self, cell: Cell, drafting: &mut Drafting) -> Option<Vec<Vec<Cell>>> {
        let partner = drafting.pick(&Vec::from_iter(drafting.size.neighbours(cell)))?;
        let unused = self.rooms.values().iter().max()? + 1;
        let pairs = images(cell, drafting).into_iter().zip(images(partner, drafting));
        let moves = pairs.zip(unused..).flat_map(|((cell, partner), label)| [(cell, label), (partner, label)]);
        self.relabel(&Vec::from_iter(moves), &[], drafting)
    }

    /// Grows an island in an empty room, and cuts it back until no room beside it has that size.
    fn lay_island(&mut self, room: &[Cell], drafting: &mut Drafting) -> Option<()> {
        let mut free = room.to_vec();
        free.retain(|&cell| self.across_walls(cell).all(|next| !self.shaded[next]));
        // An island that takes all the room that it has is easy to find. A smaller one leaves room for others.
        let wanted = if drafting.chance(0.6) { self.largest } else { 1 + drafting.below(self.largest) };
        let (mut island, mut offers) = (Vec::new(), free.clone());
        while island.len() < wanted
            && let Some(cell) = drafting.pick(&offers)
        {
            island.push(cell);
            free.retain(|&other| other != cell);
            offers = free.iter().copied().filter(|&other| island.iter().any(|own| own.distance(other) == 1)).collect();
        }
        let taken = self.taken_sizes(room);
        let count = (1..=island.len()).rfind(|count| !taken.contains(count))?;
        island[..count].iter().for_each(|&cell| self.shaded[cell] = true);
        Some(())
    }
}

/// A cell and its images, in an order that is the same for every cell.
fn images(cell: Cell, drafting: &Drafting) -> Vec<Cell> {
    drafting.symmetry.images(cell.into(), drafting.size).into_iter().filter_map(Place::cell).collect()
}

impl Plan for Archipelago {
    fn room(&self, cell: Cell) -> Vec<Cell> {
        flood(self.rooms.size(), cell, |other| self.rooms[other] == self.rooms[cell])
    }

    /// A cell across a wall from an island is unshaded, and then all ways to lay the room's own may agree on some.
    fn findings(&self, room: &[Cell], known: &Grid<bool>, _: &mut Cuts) -> Vec<Cell> {
        let is_shore = |cell: Cell| self.across_walls(cell).any(|next| known[next] && self.shaded[next]);
        let (mut free, mut found): (Vec<Cell>, Vec<Cell>) =
            room.iter().filter(|&&cell| self.shaded[cell] || !known[cell]).partition(|&&cell| !is_shore(cell));
        let count = self.island(room).len();
        if count > self.largest || free.len() > u64::BITS as usize {
            return found;
        }
        let bits =
            |test: &dyn Fn(Cell) -> bool| free.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(test(cell)));
        let around: Vec<u64> = free.iter().map(|cell| bits(&|other| cell.distance(other) == 1)).collect();
        let (settled, truth) = (bits(&|cell| known[cell]), bits(&|cell| self.shaded[cell]));
        let Some(sets) = sets_among(&around, count, FEW) else { return found };
        let ways = sets.into_iter().filter(|set| set.count_ones() as usize == count && set & settled == settled);
        let disputed = ways.fold(0, |disputed, set| disputed | (set ^ truth));
        let mut is_agreed = (0..).map(|index| (disputed | settled) >> index & 1 == 0);
        free.retain(|_| is_agreed.next() == Some(true));
        found.append(&mut free);
        found
    }

    /// Lays the islands at a cell afresh, half of the time after a cell there has changed rooms.
    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Change<Self>> {
        let (mut plan, other) = (self.clone(), drafting.cell_near(near.into(), 1));
        let spot = drafting.pick(&[near, other])?;
        // Small rooms settle most, so new ones must be rare, or they would take over the board.
        let mut rooms = match drafting.below(100) {
            0..2 => plan.split_off(spot, drafting)?,
            2..50 => plan.hand_over(spot, drafting)?,
            _ => vec![plan.room(near), plan.room(other)],
        };
        rooms.dedup_by_key(|room| plan.rooms[room[0]]);
        let (cells, keeps_walls) = (rooms.concat(), plan.rooms.values() == self.rooms.values());
        rooms.retain(|room| keeps_walls || !plan.is_sound(room));
        rooms.iter().flatten().for_each(|&cell| plan.shaded[cell] = false);
        drafting.shuffle(&mut rooms);
        rooms.iter().try_for_each(|room| plan.lay_island(room, drafting))?;
        Some(Change { plan, cells })
    }
}
