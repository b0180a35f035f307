//! Drawing instances, and running them through the kernel's twin check.

use std::ops::RangeInclusive;

use enpitsu_core::board::Size;
use enpitsu_core::model::{Builder, Constraints, Lit};
use enpitsu_kernel::twin::{self, Tally};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// For constraints that do not look at the board.
pub const NO_BOARD: Size = Size::of(1, 1);

/// Seeded random numbers.
pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        let Dice(random) = self;
        random.random_range(0..bound)
    }

    pub fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// Mostly the variable `own`, of either sign. Now and then a constant or an earlier variable, as in real models.
    pub fn switch(&mut self, own: usize) -> Switch {
        match self.below(16) {
            0 => Switch::Fixed(true),
            1 => Switch::Fixed(false),
            2 => Switch::Variable { index: self.below(own + 1), sign: self.one_in(2) },
            _ => Switch::Variable { index: own, sign: self.one_in(2) },
        }
    }

    pub fn switches(&mut self, count: usize) -> Vec<Switch> {
        (0..count).map(|own| self.switch(own)).collect()
    }
}

/// A literal to the constraint, and a truth value to its twin.
#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Fixed(bool),
    Variable { index: usize, sign: bool },
}

impl Switch {
    pub fn lit(self, lits: &[Lit]) -> Lit {
        match self {
            Switch::Fixed(value) => Lit::TRUE.is(value),
            Switch::Variable { index, sign } => lits[index].is(sign),
        }
    }

    pub fn is_on(self, values: &[bool]) -> bool {
        match self {
            Switch::Fixed(value) => value,
            Switch::Variable { index, sign } => values[index] == sign,
        }
    }
}

/// Checks an instance for each seed. Together they must check at least `floor` models and as many reasons.
pub fn for_seeds(seeds: u64, floor: usize, instance: impl Fn(&mut Dice) -> Tally) {
    let mut tally = Tally::default();
    for seed in 0..seeds {
        println!("seed {seed}");
        tally += instance(&mut Dice(Pcg64Mcg::seed_from_u64(seed)));
    }
    println!("{tally:?}");
    assert!(tally.models >= floor && tally.reasons >= floor, "too little was checked: {tally:?}");
}

/// Checks that what `state` adds means exactly `holds`.
pub fn check(
    size: Size,
    variables: usize,
    state: impl Fn(&mut Constraints, &[Lit]),
    holds: impl Fn(&[bool]) -> bool,
) -> Tally {
    twin::check(variables, |solver, lits| Builder::borrowing(solver, size, |model| state(model, lits)), holds)
}

/// Checks that all that `state` deduces follows from `holds`. A clause forbids each assignment that the twin rejects,
/// so the reasons that are counted are all those of the redundant propagator.
pub fn check_redundant(
    size: Size,
    variables: usize,
    state: impl Fn(&mut Constraints, &[Lit]),
    holds: impl Fn(&[bool]) -> bool,
) -> Tally {
    let assignments = (0..1 << variables).map(|bits| (0..variables).map(|index| bits >> index & 1 == 1).collect());
    let rejected: Vec<Vec<bool>> = assignments.filter(|values: &Vec<bool>| !holds(values)).collect();
    let backed = |model: &mut Constraints, lits: &[Lit]| {
        for values in &rejected {
            model.any(lits.iter().zip(values).map(|(lit, &value)| lit.is(!value)));
        }
        state(model, lits);
    };
    check(size, variables, backed, holds)
}
