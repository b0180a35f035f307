//! The search loop: decide, propagate, learn, restart.

use crate::budget::Budget;
use crate::lit::Lit;
use crate::propagator::Pace;
use crate::restart::Restarts;
use crate::solver::Solver;

/// Work between two looks at the budget: well under a millisecond, yet enough to hide the cost of reading a clock.
pub(crate) const POLL_INTERVAL: u64 = 2000;
/// Learnt clauses that are always allowed, so that a short search never pays for a reduction.
const LEARNT_ALLOWANCE: u64 = 2000;
/// The allowance grows by this times the root of the conflicts: a long proof needs more clauses, but each one slows
/// propagation.
const LEARNT_GROWTH: u64 = 24;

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
    /// Searches for a model in which all `assumptions` hold, and returns to level 0. The work is charged to `budget`.
    pub fn solve(&mut self, assumptions: &[Lit], budget: &Budget) -> Outcome {
        self.propagators.searching = true;
        let outcome = self.search(assumptions, budget);
        self.propagators.searching = false;
        if outcome == Outcome::Satisfied {
            self.model.clone_from(&self.trail.values);
            self.shuns_model = false;
        }
        self.backtrack(0);
        self.charge(budget);
        outcome
    }

    /// For callers that probe instead of searching: charges `budget` with the work not charged yet, and returns
    /// whether it is spent. All of this solver's work counts as one search.
    #[inline]
    pub fn settle_up(&mut self, budget: &Budget) -> bool {
        self.charge(budget);
        budget.is_spent(self.work)
    }

    #[inline]
    pub(crate) fn charge(&mut self, budget: &Budget) {
        budget.charge(self.work - self.charged);
        self.charged = self.work;
    }

    /// Whether `lit` is true in the last model found.
    #[inline]
    pub fn in_model(&self, lit: Lit) -> bool {
        self.model.get(lit.index()) == Some(&1)
    }

    /// Until it finds another, search makes its first decision against the last model. If that model is ruled out and is
    /// the only one, each conflict then helps to fix a variable, and none is spent on finding the model again.
    ///
    /// A model that was found with no conflict is likely to have near neighbours, which the usual search finds best.
    pub fn shun_model(&mut self) {
        self.shuns_model = self.conflicts > 0;
    }

    fn search(&mut self, assumptions: &[Lit], budget: &Budget) -> Outcome {
        let start = self.work;
        if self.propagate(Pace::Last).is_err() {
            return Outcome::Refuted;
        }
        self.order.start(&self.trail);
        let (mut restarts, mut poll_at) = (Restarts::new(), self.work);
        loop {
            if self.work >= poll_at {
                self.charge(budget);
                if budget.is_spent(self.work - start) {
                    return Outcome::Unknown;
                }
                poll_at = self.work + POLL_INTERVAL;
            }
            if let Err(conflict) = self.propagate(Pace::Last) {
                self.conflicts += 1;
                let learnt = if self.refuted.is_none() { self.learn(conflict) } else { None };
                let Some(glue) = learnt else {
                    self.refuted = Some(conflict);
                    return Outcome::Refuted;
                };
                restarts.note_conflict(glue);
                self.order.decay();
            } else if restarts.is_due() {
                self.restart(assumptions.len());
            } else if let Some(&assumption) = assumptions.get(self.trail.level() as usize) {
                match self.value(assumption) {
                    Some(false) => return Outcome::Refuted,
                    Some(true) => self.trail.open_level(),
                    None => self.decide(assumption),
                }
            } else if let Some(lit) = self.order.pick(&self.trail) {
                let is_first = self.trail.level() as usize == assumptions.len();
                self.decide(if is_first && self.shuns_model { lit.is(!self.in_model(lit)) } else { lit });
            } else if !self.propagators.recall_postponed() {
                return Outcome::Satisfied;
            }
        }
    }

    /// Keeps the decisions that would be made again at once, unless it is time to delete clauses.
    fn restart(&mut self, assumed: usize) {
        if self.clauses.learnt_count() as u64 > LEARNT_ALLOWANCE + LEARNT_GROWTH * self.conflicts.isqrt() {
            self.backtrack(0);
            return self.clauses.reduce();
        }
        let Some(next) = self.order.peek(&self.trail) else { return };
        let decisions = self.trail.levels.iter().skip(assumed).map(|level| self.trail.lits[level.lits].var());
        let kept = decisions.take_while(|&var| self.order.before(var as u32, next)).count();
        self.backtrack((assumed + kept) as u32);
    }
}
