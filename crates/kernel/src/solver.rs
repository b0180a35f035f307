//! The solver's state, and how a problem is put into it.

use crate::analyze::Analysis;
use crate::clauses::Clauses;
use crate::linear::{Linears, Term};
use crate::lit::{Label, Lit};
use crate::order::Order;
use crate::propagate::{Hook, Hooks, Propagators};
use crate::propagator::{Pace, Propagator};
use crate::trail::{Conflict, Reason, Trail};

/// A problem and the state of its search. Constraints are added at level 0.
#[derive(Default)]
pub struct Solver {
    pub(crate) trail: Trail,
    pub(crate) clauses: Clauses,
    pub(crate) linears: Linears,
    pub(crate) propagators: Propagators,
    pub(crate) hooks: Hooks,
    pub(crate) order: Order,
    pub(crate) analysis: Analysis,
    /// How much of the trail has been propagated.
    pub(crate) head: usize,
    /// The conflict that needs no decision, once one is known.
    pub(crate) refuted: Option<Conflict>,
    /// The trail's values when search last succeeded.
    pub(crate) model: Vec<i8>,
    pub(crate) work: u64,
    /// How much of `work` has been charged to a budget.
    pub(crate) charged: u64,
    pub(crate) conflicts: u64,
    traced: bool,
    clause_scratch: Vec<Lit>,
    term_scratch: Vec<Term>,
}

/// A quick test with false alarms. Few clauses name a variable twice, and this spares the others the sorting.
#[inline]
fn may_repeat_a_variable(lits: &[Lit]) -> bool {
    let vars = lits.iter().fold(0u128, |set, lit| set | 1 << (lit.var() % 128));
    vars.count_ones() as usize != lits.len()
}

impl Solver {
    /// A solver that simplifies each new constraint by what is already known.
    pub fn new() -> Solver {
        let mut solver = Solver::default();
        let truth = solver.new_lit();
        solver.trail.assign(truth, Reason::Decision);
        solver
    }

    /// A solver that keeps every premise, for tracing deductions. Add all constraints before the first propagation.
    pub fn traced() -> Solver {
        Solver { traced: true, ..Solver::new() }
    }

    /// The positive literal of a new variable.
    #[inline]
    pub fn new_lit(&mut self) -> Lit {
        self.clauses.add_var();
        self.trail.add_var()
    }

    /// The number of variables, the constant included.
    #[inline]
    pub fn var_count(&self) -> usize {
        self.trail.assigned.len()
    }

    /// The work done so far, in the units of [`Budget::with_work`](crate::Budget::with_work).
    #[inline]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The value of `lit` in the current assignment.
    #[inline]
    pub fn value(&self, lit: Lit) -> Option<bool> {
        match self.trail.value(lit) {
            0 => None,
            value => Some(value > 0),
        }
    }

    /// The value that new constraints may be simplified by.
    #[inline]
    pub fn settled(&self, lit: Lit) -> Option<bool> {
        if self.traced && !lit.is_constant() { None } else { self.value(lit) }
    }

    /// Requires one of `lits` to be true.
    #[inline]
    pub fn add_clause(&mut self, lits: &[Lit], label: Label) {
        self.add_any(lits.iter().copied(), label);
    }

    #[inline]
    fn add_any(&mut self, lits: impl Iterator<Item = Lit>, label: Label) {
        self.clause_scratch.clear();
        for lit in lits {
            match self.settled(lit) {
                Some(true) => return,
                Some(false) => {}
                None => self.clause_scratch.push(lit),
            }
        }
        let kept = &mut self.clause_scratch;
        if may_repeat_a_variable(kept) {
            kept.sort_unstable();
            kept.dedup();
            let always_holds = kept.windows(2).any(|pair| pair[0] == !pair[1]);
            if always_holds {
                return;
            }
        }
        match kept[..] {
            [] => self.add_unit(Lit::FALSE, label),
            [lit] => self.add_unit(lit, label),
            _ => drop(self.clauses.add(kept, label)),
        }
    }

    fn add_unit(&mut self, lit: Lit, label: Label) {
        if let Err(conflict) = self.trail.force(lit, Reason::Unit(label)) {
            self.refuted.get_or_insert(conflict);
        }
    }

    /// Requires the weights of the true literals to add up to at most `bound`.
    pub fn add_at_most(&mut self, terms: impl IntoIterator<Item = (Lit, u32)>, mut bound: i64, label: Label) {
        let mut kept = std::mem::take(&mut self.term_scratch);
        kept.clear();
        let mut total = 0;
        for (lit, weight) in terms {
            match self.settled(lit) {
                Some(true) => bound -= i64::from(weight),
                None if weight > 0 => {
                    kept.push(Term::new(lit, weight));
                    total += i64::from(weight);
                }
                _ => {}
            }
        }
        if bound < 0 {
            self.add_unit(Lit::FALSE, label);
        } else if total > bound {
            for too_heavy in kept.iter().filter(|term| term.weight() > bound) {
                self.add_unit(!too_heavy.lit, label);
            }
            kept.retain(|term| term.weight() <= bound);
            self.add_linear(&mut kept, bound, label);
        }
        self.term_scratch = kept;
    }

    fn add_linear(&mut self, terms: &mut [Term], bound: i64, label: Label) {
        let excess = terms.iter().map(|term| term.weight()).sum::<i64>() - bound;
        if excess <= 0 {
            return;
        }
        // If leaving out any one term is enough, the bound is a clause.
        if terms.iter().all(|term| term.weight() >= excess) {
            return self.add_any(terms.iter().map(|term| !term.lit), label);
        }
        let index = self.linears.add(terms, bound, label);
        for &Term { lit, weight } in terms.iter() {
            self.hooks.add(lit, Hook::linear(index, weight));
        }
    }

    /// Adds a propagator that is woken, and handed the key, when a literal of `watches` becomes true.
    /// Returns its index, counted from 0 in order of adding.
    pub fn add_propagator(
        &mut self,
        propagator: Box<dyn Propagator>,
        pace: Pace,
        watches: impl IntoIterator<Item = (Lit, u32)>,
        label: Label,
    ) -> u32 {
        let index = self.propagators.add(propagator, pace, label);
        for (lit, key) in watches.into_iter().filter(|&(lit, _)| lit != Lit::FALSE) {
            let is_propagated = self.trail.value(lit) > 0 && self.position(lit) < self.head;
            if is_propagated {
                self.propagators.wake(index, key);
            } else {
                self.hooks.add(lit, Hook::propagator(index, key));
            }
        }
        index
    }

    /// Makes `lit` the value that search tries first.
    #[inline]
    pub fn prefer(&mut self, lit: Lit) {
        self.order.prefer(lit);
    }

    /// Makes search decide on `lit`'s variable before the others, until conflicts teach it better.
    #[inline]
    pub fn favour(&mut self, lit: Lit, weight: f64) {
        self.order.favour(lit.var(), weight);
    }
}
