//! The solver's state, and how a problem is put into it.

use crate::analyze::Analysis;
use crate::chains::Chains;
use crate::clauses::Clauses;
use crate::gates::{self, Gates, TruthTable};
use crate::linear::{Linears, Term};
use crate::lit::{Label, Lit};
use crate::order::Order;
use crate::propagate::{Hook, Propagators};
use crate::propagator::{Pace, Propagator};
use crate::short::{self, ShortClauses};
use crate::trail::{Conflict, Reason, Trail};

/// How a solver takes a new constraint.
#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    /// With every premise.
    Tracing,
    /// Simplified by what is known.
    #[default]
    Simplifying,
    /// Also in its quickest form, which has no label, and what follows from it is drawn at once.
    Searching,
}

/// A problem and the state of its search. Constraints are added at level 0.
#[derive(Default)]
pub struct Solver {
    pub(crate) trail: Trail,
    pub(crate) clauses: Clauses,
    pub(crate) short_clauses: ShortClauses,
    pub(crate) gates: Gates,
    pub(crate) linears: Linears,
    pub(crate) propagators: Propagators,
    pub(crate) hooks: Chains<Hook>,
    pub(crate) order: Order,
    pub(crate) analysis: Analysis,
    /// How much of the trail has been propagated.
    pub(crate) head: usize,
    /// The conflict that needs no decision, once one is known.
    pub(crate) refuted: Option<Conflict>,
    /// The trail's values when search last succeeded.
    pub(crate) model: Vec<i8>,
    /// See [`Solver::shun_model`].
    pub(crate) shuns_model: bool,
    pub(crate) work: u64,
    /// How much of `work` has been charged to a budget.
    pub(crate) charged: u64,
    pub(crate) conflicts: u64,
    mode: Mode,
    clause_scratch: Vec<Lit>,
    term_scratch: Vec<Term>,
}

/// A quick test with false alarms. Few clauses name a variable twice, and this spares the others the sorting.
#[inline]
fn may_repeat_a_variable(lits: &[Lit]) -> bool {
    let mut vars = 0u64;
    let repeats = |lit: &Lit| {
        let before = vars;
        vars |= 1 << (lit.var() % 64);
        vars == before
    };
    lits.iter().any(repeats)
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
        Solver { mode: Mode::Tracing, ..Solver::new() }
    }

    /// A solver that is only for search, and expects about this many variables. It may forget labels, and it propagates
    /// clauses and bounds as they come, so that later ones are simplified by more.
    pub fn for_search(vars: usize) -> Solver {
        let mut solver = Solver { mode: Mode::Searching, ..Solver::new() };
        solver.trail.reserve(vars);
        solver.hooks.reserve(vars, 2 * vars);
        solver.short_clauses.rests.reserve(vars, 4 * vars);
        solver.gates.around.reserve(vars, 4 * vars);
        solver
    }

    /// The positive literal of a new variable.
    #[inline]
    pub fn new_lit(&mut self) -> Lit {
        self.hooks.add_var();
        self.gates.around.add_var();
        self.short_clauses.rests.add_var();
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
        if self.mode == Mode::Tracing && !lit.is_constant() { None } else { self.value(lit) }
    }

    /// Requires one of `lits` to be true.
    #[inline]
    pub fn add_clause(&mut self, lits: &[Lit], label: Label) {
        self.add_any(lits.iter().copied(), label);
    }

    /// Requires one of `lits` to be true. It may not read them all.
    #[inline]
    pub fn add_any(&mut self, lits: impl Iterator<Item = Lit>, label: Label) {
        self.clause_scratch.clear();
        for lit in lits {
            match self.settled(lit) {
                Some(true) => return,
                Some(false) => {}
                None => self.clause_scratch.push(lit),
            }
        }
        self.add_scratch(label);
    }

    fn add_scratch(&mut self, label: Label) {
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
            _ if self.mode == Mode::Searching && kept.len() <= short::LONGEST => return self.short_clauses.add(kept),
            _ => {
                self.clauses.cover(self.trail.assigned.len());
                self.clauses.add(kept, label);
                return;
            }
        }
        self.follow_units();
    }

    fn add_unit(&mut self, lit: Lit, label: Label) {
        if let Err(conflict) = self.trail.force(lit, Reason::Unit(label)) {
            self.refuted.get_or_insert(conflict);
        }
    }

    #[inline]
    fn follow_units(&mut self) {
        if self.mode == Mode::Searching && self.refuted.is_none() && self.head < self.trail.lits.len() {
            self.refuted = self.propagate_lits().err();
        }
    }

    /// Requires the condition of a table. It has no label, so it is not for a solver that is traced. A literal that is not
    /// given is false.
    #[inline]
    pub fn add_gate(&mut self, lits: &[Lit], table: &'static TruthTable) {
        assert!(lits.len() <= gates::WIDTH);
        let lits = std::array::from_fn(|slot| lits.get(slot).copied().unwrap_or(Lit::FALSE));
        if let Err(conflict) = self.gates.add(lits, table, &mut self.trail) {
            self.refuted.get_or_insert(conflict);
        }
        self.follow_units();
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
        if total > bound {
            self.add_bound(&mut kept, bound, label);
        }
        self.term_scratch = kept;
    }

    /// The terms are open, and weigh more than the bound in all.
    fn add_bound(&mut self, terms: &mut Vec<Term>, bound: i64, label: Label) {
        if bound < 0 {
            return self.add_unit(Lit::FALSE, label);
        }
        for too_heavy in terms.iter().filter(|term| term.weight() > bound) {
            self.add_unit(!too_heavy.lit, label);
        }
        terms.retain(|term| term.weight() <= bound);
        self.add_linear(terms, bound, label);
        self.follow_units();
    }

    /// A clause for each way to choose one literal too many out of three or four, which are quicker than a bound.
    fn add_small_count(&mut self, terms: &[Term], bound: i64, label: Label) {
        for chosen in (0..1u32 << terms.len()).filter(|chosen| i64::from(chosen.count_ones()) == bound + 1) {
            let members = terms.iter().enumerate().filter(|&(index, _)| chosen >> index & 1 == 1);
            self.add_any(members.map(|(_, term)| !term.lit), label);
        }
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
        let is_small_count = terms.len() <= short::LONGEST && terms.iter().all(|term| term.weight == 1);
        if self.mode == Mode::Searching && is_small_count {
            return self.add_small_count(terms, bound, label);
        }
        let index = self.linears.add(terms, bound, label);
        for &Term { lit, weight } in terms.iter() {
            self.hooks.push(lit, Hook::linear(index, weight));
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
            } else if self.settled(lit) != Some(false) {
                self.hooks.push(lit, Hook::propagator(index, key));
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

    /// Makes search start from the other end of the variables, where nothing is favoured.
    pub fn reverse_order(&mut self) {
        let count = self.var_count();
        (0..count).for_each(|var| self.order.favour(var, var as f64 / count as f64));
    }
}
