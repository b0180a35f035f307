//! The marks of each room form exactly two groups, joined only within that room.

use std::ops::RangeInclusive;

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, Marked, kind, marked};
use crate::constraints::findings::{Looked, Sight, either_way, findings};

/// With up to this many open cells, the rule tries every way to fill a room. A player sees that at a glance.
const AT_A_GLANCE: usize = 3;

pub const TWO_GROUPS: Rule = Rule {
    objection: |puzzle| (!puzzle.has_rooms()).then(|| msg!("two-groups-needs-rooms", genre = puzzle.genre.name)),
    ..Rule::new("two-groups", phrase!("two-groups"), &check, &state).suiting(ANY_MARKS)
};

fn check(check: &mut Check) {
    let (is_marked, marks, rooms) = (check.marks(), kind(check.puzzle), check.rooms());
    let groups = Rooms::of(check.size, is_marked, |a, b| rooms.id(a) == rooms.id(b));
    let mut counts = vec![0usize; rooms.len()];
    groups.iter().for_each(|group| counts[rooms.id(group[0])] += 1);
    for (room, count) in rooms.iter().zip(counts).filter(|&(_, count)| count != 2) {
        check.fail(room, || msg!("wrong-number-of-groups", cell = room[0], marks, count));
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (marked, marks) = (marked(model), kind(puzzle));
    for room in model.rooms(puzzle).iter() {
        let (cell, shape) = (room[0], RoomGraph::new(room, &marked));
        let words = move || msg!("needs-two-groups", cell, marks);
        let mut here = model.at(Place::Room(cell), words);
        findings(&mut here, Looked::AtOnce, shape.watched(), move |sight| {
            let follows = shape.forced(sight, AT_A_GLANCE, 0..=usize::MAX);
            sight.conclude(follows, words);
        });
    }
}

/// The cells of a room, and which of them touch.
pub struct RoomGraph {
    lits: Vec<Lit>,
    neighbours: Vec<Vec<usize>>,
}

impl RoomGraph {
    /// The room is in reading order.
    pub fn new(room: &[Cell], marked: &Marked) -> RoomGraph {
        let around =
            |cell: &Cell| Dir::ALL.iter().filter_map(|&dir| room.binary_search(&cell.step(dir)).ok()).collect();
        RoomGraph {
            lits: room.iter().map(|cell| marked[cell]).collect(),
            neighbours: room.iter().map(around).collect(),
        }
    }

    pub fn watched(&self) -> Vec<Lit> {
        either_way(self.lits.iter().copied())
    }

    /// The groups of `members` that hold one of the `seeds`: how many there are, and which cells are in one.
    fn groups(&self, members: &[bool], seeds: &[bool]) -> (usize, Vec<bool>) {
        let (mut count, mut reached, mut stack) = (0, vec![false; members.len()], Vec::new());
        for seed in (0..members.len()).filter(|&seed| seeds[seed]) {
            count += usize::from(!reached[seed]);
            stack.push(seed);
            while let Some(cell) = stack.pop() {
                if members[cell] && !std::mem::replace(&mut reached[cell], true) {
                    stack.extend(&self.neighbours[cell]);
                }
            }
        }
        (count, reached)
    }

    /// What holds whenever the room has two groups and a `count` of marks, with all that is known of it as premises.
    /// With more than `most_open` cells open, it only looks at the parts that unmarked cells cut the room into.
    pub fn forced(&self, sight: &mut Sight, most_open: usize, count: RangeInclusive<usize>) -> Vec<Lit> {
        let sure: Vec<bool> = self.lits.iter().map(|&lit| sight.sees(lit)).collect();
        let possible: Vec<bool> = self.lits.iter().map(|&lit| !sight.sees(!lit)).collect();
        let open: Vec<usize> = (0..sure.len()).filter(|&cell| possible[cell] && !sure[cell]).collect();
        if open.len() > most_open {
            return match self.groups(&possible, &sure) {
                (0 | 1, _) => Vec::new(),
                (2, reached) => open.iter().filter(|&&cell| !reached[cell]).map(|&cell| !self.lits[cell]).collect(),
                _ => vec![Lit::FALSE],
            };
        }
        let (known, mut trial) = (sure.iter().filter(|&&is_sure| is_sure).count(), sure);
        // Bit sets over the open cells.
        let (mut in_all, mut in_some, mut has_a_way) = (u32::MAX, 0, false);
        for way in (0..1u32 << open.len()).filter(|way| count.contains(&(known + way.count_ones() as usize))) {
            open.iter().enumerate().for_each(|(bit, &cell)| trial[cell] = way >> bit & 1 == 1);
            sight.spend(trial.len());
            if self.groups(&trial, &trial).0 == 2 {
                (in_all, in_some, has_a_way) = (in_all & way, in_some | way, true);
            }
        }
        let settled = open.iter().enumerate().filter(|&(bit, _)| (in_all ^ in_some) >> bit & 1 == 0);
        let follows = settled.map(|(bit, &cell)| self.lits[cell].is(in_all >> bit & 1 == 1));
        if has_a_way { follows.collect() } else { vec![Lit::FALSE] }
    }
}
