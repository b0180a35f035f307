//! The search loop: decide, propagate, learn, restart.

use crate::budget::Budget;
use crate::lit::Lit;
use crate::propagator::Pace;
use crate::solver::Solver;

/// Conflicts between restarts, multiplied by the Luby sequence.
const RESTART_UNIT: u64 = 64;
/// Work between two looks at the budget.
const POLL_INTERVAL: u64 = 20_000;

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a model; read it with [`Solver::in_model`].
    Satisfied,
    /// No model agrees with the assumptions.
    Refuted,
    /// The budget ran out.
    Unknown,
}

impl Solver {
    /// Searches for a model in which all `assumptions` hold, and returns to level 0.
    pub fn solve(&mut self, assumptions: &[Lit], budget: &Budget) -> Outcome {
        let outcome = self.search(assumptions, budget);
        if outcome == Outcome::Satisfied {
            self.model.clone_from(&self.trail.values);
        }
        self.backtrack(0);
        outcome
    }

    /// Whether `lit` is true in the last model found.
    #[inline]
    pub fn in_model(&self, lit: Lit) -> bool {
        self.model.get(lit.index()) == Some(&1)
    }

    fn search(&mut self, assumptions: &[Lit], budget: &Budget) -> Outcome {
        let start = self.work;
        if self.propagate(Pace::Last).is_err() {
            return Outcome::Refuted;
        }
        self.order.start(&self.trail);
        let (mut restarts, mut restart_at, mut poll_at) = (1, self.conflicts + RESTART_UNIT, self.work);
        loop {
            if self.work >= poll_at {
                if budget.is_spent(self.work - start) {
                    return Outcome::Unknown;
                }
                poll_at = self.work + POLL_INTERVAL;
            }
            if let Err(conflict) = self.propagate(Pace::Last) {
                self.conflicts += 1;
                if self.refuted.is_some() || self.learn(conflict).is_none() {
                    self.refuted = Some(conflict);
                    return Outcome::Refuted;
                }
                self.order.decay();
            } else if self.conflicts >= restart_at {
                restarts += 1;
                restart_at = self.conflicts + RESTART_UNIT * luby(restarts);
                self.restart();
            } else if let Some(&assumption) = assumptions.get(self.trail.level() as usize) {
                match self.value(assumption) {
                    Some(false) => return Outcome::Refuted,
                    Some(true) => self.trail.open_level(),
                    None => self.decide(assumption),
                }
            } else if let Some(lit) = self.order.pick(&self.trail) {
                self.decide(lit);
            } else {
                return Outcome::Satisfied;
            }
        }
    }

    fn restart(&mut self) {
        self.backtrack(0);
        if self.clauses.learnt_count() as u64 > 2000 + 24 * self.conflicts.isqrt() {
            self.clauses.reduce();
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., counted from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

#[test]
fn luby_sequence() {
    assert_eq!((1..=15).map(luby).collect::<Vec<_>>(), [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
