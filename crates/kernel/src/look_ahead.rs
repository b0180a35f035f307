//! Before search: trying single values, and ruling out those that fail at once.
//!
//! Puzzles are made for people, who go on by just such trials. Search would find them too, but each would cost it a
//! conflict under many decisions that have nothing to do with it.

use crate::budget::Budget;
use crate::lit::{Label, Lit};
use crate::propagator::Pace;
use crate::search::POLL_INTERVAL;
use crate::solver::Solver;

/// Rounds take turns in direction, so that a chain of deductions is followed either way. More than these gain nothing.
const MOST_ROUNDS: u8 = 4;
/// Another round is worth its time if the last settled a variable for this many trials.
const TRIALS_A_GAIN: usize = 30;

impl Solver {
    /// Tries each of `lits` both ways, and adds what follows under `label`. No model is lost.
    pub fn look_ahead(&mut self, lits: impl Iterator<Item = Lit>, label: Label, budget: &Budget) {
        if self.propagate(Pace::Last).is_err() {
            return;
        }
        let mut open: Vec<Lit> = lits.filter(|&lit| self.value(lit).is_none()).flat_map(|lit| [lit, !lit]).collect();
        self.propagators.searching = true;
        let start = self.work;
        for _ in 0..MOST_ROUNDS {
            let settled = self.trail.lits.len();
            let is_whole = !open.is_empty() && self.try_each(&open, label, budget, start);
            if !is_whole || (self.trail.lits.len() - settled) * TRIALS_A_GAIN <= open.len() {
                break;
            }
            open.retain(|&lit| self.value(lit).is_none());
            open.reverse();
        }
        self.propagators.searching = false;
        self.charge(budget);
    }

    /// One round. Returns false if it ended early, for want of budget or because there is no model.
    fn try_each(&mut self, lits: &[Lit], label: Label, budget: &Budget, start: u64) -> bool {
        // What follows from a trial that passed would pass too.
        let (mut passes, mut poll_at) = (vec![false; 2 * self.var_count()], self.work);
        for &lit in lits {
            if self.value(lit).is_some() || passes[lit.index()] {
                continue;
            }
            if self.work >= poll_at {
                self.charge(budget);
                if budget.is_spent(self.work - start) {
                    return false;
                }
                poll_at = self.work + POLL_INTERVAL;
            }
            let settled = self.trail.lits.len();
            let fails = self.probe(lit).is_err();
            if !fails {
                self.trail.lits[settled..].iter().for_each(|implied| passes[implied.index()] = true);
            }
            self.backtrack(0);
            if fails {
                self.add_clause(&[!lit], label);
                if self.propagate(Pace::Last).is_err() {
                    return false;
                }
            }
        }
        true
    }
}
