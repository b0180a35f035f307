//! Reasoning without search: holding deductions back, probing, and reading reasons.

use crate::lit::{Label, Lit};
use crate::propagator::{Pace, Past};
use crate::solver::Solver;
use crate::trail::{Conflict, Inference, Reason};

/// The constraint behind an inference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// The label that the constraint was added with.
    pub label: Label,
    /// Which propagator it is, if it is one.
    pub propagator: Option<Firing>,
}

/// One kind of deduction by one propagator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Firing {
    /// What [`Solver::add_propagator`] returned.
    pub index: u32,
    /// The tag that the propagator gave the deduction.
    pub tag: u32,
}

impl Solver {
    /// From now on, propagation at level 0 offers values for this variable instead of assigning them. A solver that
    /// holds variables is for probing, and must not search.
    #[inline]
    pub fn hold(&mut self, lit: Lit) {
        if self.trail.held.len() <= lit.var() {
            self.trail.held.resize(lit.var() + 1, false);
        }
        self.trail.held[lit.var()] = true;
    }

    /// The deductions about held variables since the last call, in order. One literal may be offered many times.
    #[inline]
    pub fn take_offers(&mut self) -> Vec<Inference> {
        std::mem::take(&mut self.trail.offers)
    }

    /// Makes an open literal true at level 0, with no reason on record.
    #[inline]
    pub fn accept(&mut self, lit: Lit) {
        debug_assert!(self.trail.level() == 0 && self.value(lit).is_none());
        self.trail.assign(lit, Reason::Decision);
    }

    /// Makes an offered literal, which is still open, true at level 0 and keeps its reason.
    pub fn accept_offer(&mut self, offer: Inference) {
        debug_assert!(self.trail.level() == 0 && self.value(offer.lit).is_none());
        self.trail.assign(offer.lit, offer.reason);
        // A lazy reason must be worked out against the trail as it was when the offer was made.
        if let Reason::Lazy { propagator, tag } = offer.reason {
            let mut premises = Vec::new();
            self.premises(offer, &mut premises);
            let start = self.trail.store(tag, &premises);
            self.trail.assigned[offer.lit.var()].reason = Reason::Stored { propagator, start };
        }
    }

    #[inline]
    pub(crate) fn decide(&mut self, lit: Lit) {
        self.trail.open_level();
        self.trail.assign(lit, Reason::Decision);
    }

    /// Opens a level in which the open literal `lit` is true, and propagates. The solver must be at a fixed point.
    /// Undo it with [`Solver::backtrack`].
    #[inline]
    pub fn probe(&mut self, lit: Lit) -> Result<(), Conflict> {
        self.decide(lit);
        self.propagate(Pace::Last)
    }

    /// The true literals, oldest first.
    #[inline]
    pub fn trail(&self) -> &[Lit] {
        &self.trail.lits
    }

    /// The index on the trail of an assigned variable.
    #[inline]
    pub fn position(&self, lit: Lit) -> usize {
        self.trail.assigned[lit.var()].position as usize
    }

    /// How the true literal `lit` was deduced, or `None` if it was decided or accepted.
    #[inline]
    pub fn inference(&self, lit: Lit) -> Option<Inference> {
        let inference = self.trail.inference(lit);
        if inference.reason == Reason::Decision { None } else { Some(inference) }
    }

    /// The constraint that made an inference. Meaningless in a solver for search, or once search has learnt clauses.
    #[inline]
    pub fn source(&self, inference: Inference) -> Source {
        let plain = |label| Source { label, propagator: None };
        let native = |index: u32, tag| Source {
            label: self.propagators.all[index as usize].label,
            propagator: Some(Firing { index, tag }),
        };
        match inference.reason {
            Reason::Decision | Reason::Short { .. } | Reason::Gate { .. } => plain(Label::default()),
            Reason::Unit(label) | Reason::Binary { label, .. } => plain(label),
            Reason::Clause(clause) => plain(self.clauses.label(clause)),
            Reason::Linear(index) => plain(self.linears.all[index as usize].label),
            Reason::Lazy { propagator, tag } => native(propagator, tag),
            Reason::Stored { propagator, start } => native(propagator, self.trail.stored(start).tag),
        }
    }

    /// Appends the true literals from which an inference follows.
    #[inline]
    pub fn premises(&mut self, inference: Inference, premises: &mut Vec<Lit>) {
        let Inference { lit, reason, position } = inference;
        let past = Past { trail: &self.trail, position };
        match reason {
            Reason::Decision | Reason::Unit(_) => {}
            Reason::Binary { premise, .. } => premises.push(premise),
            Reason::Short { premise, rest } => {
                premises.push(premise);
                self.short_clauses.premises(rest, lit, premises);
            }
            Reason::Gate { index, bit } => self.gates.premises(index, bit, past, premises),
            Reason::Clause(clause) => {
                premises.extend(self.clauses.lits(clause).iter().filter(|&&other| other != lit).map(|&other| !other));
            }
            Reason::Linear(index) => self.linears.explain(index, lit, past, premises),
            Reason::Stored { start, .. } => premises.extend_from_slice(self.trail.stored(start).premises),
            Reason::Lazy { propagator, tag } => {
                let start = premises.len();
                self.propagators.all[propagator as usize].propagator.explain(lit, tag, past, premises);
                debug_assert!(
                    premises[start..].iter().all(|&premise| past.is_true(premise)),
                    "{lit:?} has a premise that was not true: {:?}",
                    &premises[start..]
                );
            }
        }
    }
}
