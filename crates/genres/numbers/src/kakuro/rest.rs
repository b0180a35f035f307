//! What is left of a run once some digits are written, and the words for it.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::{Run, digit_sets, members, runs};

/// A set of digits, as bits from 0 for the digit 1.
pub(super) type Set = u64;

const ALL_DIGITS: Set = 0x1ff;
/// A step spells out the ways to make a sum if they have no more digits than this between them.
const FEW_DIGITS: usize = 12;
/// And if there are no more ways than this.
const FEW_WAYS: usize = 3;
/// So many digits in a row are said as a range.
const RANGE: u32 = 4;

pub(super) fn only(digit: i32) -> Set {
    1 << (digit - 1)
}

/// The runs, and the two through each white cell.
pub(super) struct Runs {
    pub all: Vec<Run>,
    /// Across, then down.
    through: Grid<[usize; 2]>,
}

impl Runs {
    pub fn of(puzzle: &Puzzle) -> Runs {
        let (all, mut through) = (runs(puzzle), Grid::filled(puzzle.size, [0; 2]));
        for (index, run) in all.iter().enumerate() {
            run.cells.iter().for_each(|&cell| through[cell][usize::from(run.dir == Dir::Down)] = index);
        }
        Runs { all, through }
    }

    pub fn through(&self, cell: Cell) -> [&Run; 2] {
        self.through[cell].map(|index| &self.all[index])
    }

    pub fn crossing(&self, run: &Run, cell: Cell) -> &Run {
        self.through(cell)[usize::from(run.dir != Dir::Down)]
    }

    /// Clauses that say which digits some cells of a run can still take, and whether their sums alone show that.
    pub fn limits(&self, rest: &Rest, limits: &[Limit], digit_at: impl Fn(Cell) -> Option<i32>) -> Arg {
        let (mut clauses, mut by_sums, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
        for &Limit { cell, digits } in limits {
            let crossing = Rest::of(self.crossing(rest.run, cell), &digit_at);
            let (allowed, left) = (crossing.allowed & rest.allowed, crossing.allowed & rest.allowed & digits);
            let said = msg!("kakuro-limit", cell, digits = spelt(left));
            if left == 0 {
                clauses.push(msg!("kakuro-takes-none", cell));
            } else if left == crossing.allowed && limits.len() == 1 {
                clauses.push(msg!("kakuro-sum-limits", run = crossing.run.short_name(), said));
            } else if left == allowed {
                by_sums.push(said);
            } else {
                earlier.push(said);
            }
        }
        clauses.extend((!by_sums.is_empty()).then(|| msg!("kakuro-sums-limit", said = joined(Join::Clauses, by_sums))));
        clauses
            .extend((!earlier.is_empty()).then(|| msg!("kakuro-steps-limit", said = joined(Join::Clauses, earlier))));
        joined(Join::Clauses, clauses)
    }
}

/// A cell that can take fewer digits than its run allows.
pub(super) struct Limit {
    pub cell: Cell,
    pub digits: Set,
}

pub(super) struct Rest<'a> {
    pub run: &'a Run,
    pub empty: Vec<Cell>,
    pub used: Set,
    /// What the empty cells must add up to. It means nothing in a run with no sum.
    pub sum: i32,
    /// The digits of all the [ways](Rest::ways), or with no sum all that are not used.
    pub allowed: Set,
}

impl<'a> Rest<'a> {
    pub fn of(run: &'a Run, mut digit_at: impl FnMut(Cell) -> Option<i32>) -> Rest<'a> {
        let mut rest = Rest { run, empty: Vec::new(), used: 0, sum: run.sum.unwrap_or(0) as i32, allowed: 0 };
        for &cell in &run.cells {
            match digit_at(cell) {
                Some(digit) => (rest.used, rest.sum) = (rest.used | only(digit), rest.sum - digit),
                None => rest.empty.push(cell),
            }
        }
        rest.allowed =
            if run.sum.is_some() { rest.ways().fold(0, |all, way| all | way) } else { ALL_DIGITS & !rest.used };
        rest
    }

    /// The sets of unused digits that complete the sum.
    pub fn ways(&self) -> impl Iterator<Item = Set> + Clone {
        let sets = u32::try_from(self.sum).map_or(&[][..], |sum| digit_sets(self.empty.len(), sum));
        sets.iter().rev().copied().filter(|set| set & self.used == 0)
    }

    /// As in "the 16 across", or "the remaining 16 of the 23 across".
    pub fn name(&self) -> Message {
        if self.used == 0 || self.run.sum.is_none() {
            return self.run.short_name();
        }
        msg!("kakuro-remaining", left = self.sum, run = self.run.short_name())
    }

    /// A clause for a run with one cell left.
    pub fn so_far(&self) -> Message {
        msg!("kakuro-so-far", run = self.run.short_name(), total = self.run.sum.unwrap_or(0) as i32 - self.sum)
    }

    /// A clause that lists the ways, if they are few.
    pub fn few_ways(&self) -> Option<Message> {
        let count = self.ways().count();
        let as_sum = |set| Vec::from_iter(members(set).map(|digit| digit.to_string())).join("+");
        let is_short = (1..=FEW_WAYS).contains(&count) && count * self.empty.len() <= FEW_DIGITS;
        (is_short && self.run.sum.is_some())
            .then(|| msg!("kakuro-only-ways", rest = self.name(), ways = either(self.ways().map(as_sum))))
    }
}

/// "1, 2 or 4", or "1 to 5".
pub(super) fn spelt(digits: Set) -> Arg {
    let (low, count) = (digits.trailing_zeros(), digits.count_ones());
    if count >= RANGE && (digits >> low).trailing_ones() == count {
        return msg!("kakuro-range", low = low + 1, high = low + count).into();
    }
    either(members(digits))
}
