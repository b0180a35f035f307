//! The board as a player reads it: the groups of equal numbers so far, and the room that is left to a region.

use std::collections::VecDeque;

use enpitsu_core::prelude::*;

pub(super) struct Chart {
    pub size: Size,
    /// The number in each cell. A large region with no clue has [`Chart::LARGE`].
    pub numbers: Grid<Option<usize>>,
    /// The connected groups of equal numbers.
    pub groups: Rooms,
}

/// What a walk over the board came upon.
#[derive(Default)]
pub(super) struct Walk {
    /// The cells that the region could have, nearest first.
    pub room: Vec<Cell>,
    /// The numbered cells that keep it from having more.
    pub fence: Vec<Cell>,
    /// The empty cells that would join it to too many of its own number.
    pub overfull: Vec<Cell>,
    /// The empty cells in which its number was ruled out in some other way.
    pub ruled_out: Vec<Cell>,
    /// The cells that are yet to be walked from, each with how many new cells it takes to get there.
    queue: VecDeque<(Cell, usize)>,
}

impl Walk {
    fn clear(&mut self) {
        [&mut self.room, &mut self.fence, &mut self.overfull, &mut self.ruled_out].into_iter().for_each(Vec::clear);
        self.queue.clear();
    }

    fn has_met(&self, cell: Cell) -> bool {
        self.room.contains(&cell) || self.overfull.contains(&cell) || self.ruled_out.contains(&cell)
    }
}

/// How an empty cell could come to have a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chance {
    /// A group of that number can reach it.
    Joins,
    /// A new region fits around it.
    Starts,
    None,
}

impl Chart {
    pub const LARGE: usize = 0;

    pub fn new(numbers: Grid<Option<usize>>) -> Chart {
        let groups = Rooms::of(numbers.size(), |cell| numbers[cell].is_some(), |a, b| numbers[a] == numbers[b]);
        Chart { size: numbers.size(), numbers, groups }
    }

    /// Each group, with its number.
    pub fn numbered_groups(&self) -> impl Iterator<Item = (&[Cell], usize)> {
        let number = |body: &[Cell]| self.numbers[body[0]].filter(|&number| number != Chart::LARGE);
        self.groups.iter().filter_map(move |body| Some((body, number(body)?)))
    }

    /// The connected groups of empty cells.
    pub fn gaps(&self) -> Rooms {
        Rooms::groups(self.size, |cell| self.numbers[cell].is_none())
    }

    /// The groups of a number beside a cell, each once.
    pub fn groups_beside(&self, cell: Cell, number: usize) -> impl Iterator<Item = &[Cell]> + Clone {
        let (mut ids, mut count) = ([0; 4], 0);
        for next in self.size.neighbours(cell).filter(|&next| self.numbers[next] == Some(number)) {
            if !ids[..count].contains(&self.groups.id(next)) {
                ids[count] = self.groups.id(next);
                count += 1;
            }
        }
        ids.into_iter().take(count).map(|id| &self.groups[id])
    }

    /// Walks out from an empty cell. A region there either keeps clear of every group of its number, or joins one at
    /// the first cell that is beside one. It keeps off the cells that are `barred`.
    pub fn chance(&self, start: Cell, number: usize, barred: impl Fn(Cell) -> bool, walk: &mut Walk) -> Chance {
        walk.clear();
        walk.queue.push_back((start, 1));
        while let Some((cell, cost)) = walk.queue.pop_front() {
            if walk.has_met(cell) {
                continue;
            }
            let beside = self.groups_beside(cell, number);
            let joined: usize = beside.clone().map(<[Cell]>::len).sum();
            if joined + cost > number {
                walk.overfull.push(cell);
                walk.fence.extend(beside.flatten());
                continue;
            } else if barred(cell) {
                walk.ruled_out.push(cell);
                continue;
            }
            walk.room.push(cell);
            if joined > 0 {
                return Chance::Joins;
            }
            if walk.room.len() >= number {
                return Chance::Starts;
            }
            for next in self.size.neighbours(cell) {
                match self.numbers[next] {
                    Some(_) => walk.fence.push(next),
                    None => walk.queue.push_back((next, cost + 1)),
                }
            }
        }
        Chance::None
    }

    /// Of some empty cells, those that have no [chance](Chart::chance) of a number when all others are barred. It takes
    /// one pass for all of them.
    pub fn hopeless(&self, mut cells: Vec<Cell>, number: usize) -> Vec<Cell> {
        // By cell: whether it is clear of the groups, and how many new cells a group could still spend from there on.
        let (mut is_clear, mut spare) = (Grid::filled(self.size, false), Grid::filled(self.size, 0));
        let mut open = Vec::with_capacity(cells.len());
        for &cell in &cells {
            match self.groups_beside(cell, number).map(<[Cell]>::len).sum() {
                0 => is_clear[cell] = true,
                joined => {
                    spare[cell] = number.saturating_sub(joined);
                    open.push(cell);
                }
            }
        }
        while let Some(cell) = open.pop() {
            for next in self.size.neighbours(cell) {
                if is_clear[next] && spare[next] + 1 < spare[cell] {
                    spare[next] = spare[cell] - 1;
                    open.push(next);
                }
            }
        }
        for &start in &cells {
            open.clear();
            open.extend(std::mem::take(&mut is_clear[start]).then_some(start));
            let mut walked = 0;
            while let Some(&cell) = open.get(walked) {
                open.extend(self.size.neighbours(cell).filter(|&next| std::mem::take(&mut is_clear[next])));
                walked += 1;
            }
            if open.len() >= number {
                open.iter().for_each(|&cell| spare[cell] = number);
            }
        }
        cells.retain(|&cell| spare[cell] == 0);
        cells
    }

    /// Whether a group has room for its number, if it keeps off the empty cells that are `barred`.
    pub fn has_room(&self, body: &[Cell], number: usize, barred: impl Fn(Cell) -> bool, walk: &mut Walk) -> bool {
        self.reach(body, number, number, barred, walk);
        walk.room.len() >= number
    }

    /// Walks out from a group to the cells that it can reach, until it has `enough`.
    pub fn reach(&self, body: &[Cell], number: usize, enough: usize, barred: impl Fn(Cell) -> bool, walk: &mut Walk) {
        walk.clear();
        walk.room.extend(body);
        walk.queue.extend(body.iter().map(|&cell| (cell, 0)));
        while let Some((cell, cost)) = walk.queue.pop_front() {
            for next in self.size.neighbours(cell) {
                if walk.room.len() >= enough {
                    return;
                }
                let others = || self.groups_beside(next, number).filter(|other| other[0] != body[0]);
                match self.numbers[next] {
                    Some(other) if other != number => walk.fence.push(next),
                    _ if walk.has_met(next) => {}
                    Some(_) => {
                        walk.room.push(next);
                        walk.queue.push_front((next, cost));
                    }
                    None if body.len() + cost + 1 + others().map(<[Cell]>::len).sum::<usize>() > number => {
                        walk.overfull.push(next);
                        walk.fence.extend(others().flatten());
                    }
                    None if barred(next) => walk.ruled_out.push(next),
                    None => {
                        walk.room.push(next);
                        walk.queue.push_back((next, cost + 1));
                    }
                }
            }
        }
    }
}
