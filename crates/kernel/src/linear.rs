//! Bounds of the form "the weights of the true literals add up to at most k".
//!
//! `slack` is the bound less the weights of the true literals that have left the propagation queue. Terms are
//! sorted heaviest first, so the literals that no longer fit are a prefix.

use crate::lit::{Label, Lit};
use crate::propagator::Past;
use crate::trail::{Conflict, Reason, Trail};

/// Looking at this many terms is a unit of work: a scan of adjacent terms is far cheaper than propagating a fact.
const TERMS_A_UNIT: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub lit: Lit,
    pub weight: u32,
}

impl Term {
    #[inline]
    pub fn new(lit: Lit, weight: u32) -> Term {
        Term { lit, weight }
    }

    #[inline]
    pub fn weight(self) -> i64 {
        i64::from(self.weight)
    }
}

pub(crate) struct Linear {
    /// Its range of [`Linears::terms`].
    start: u32,
    end: u32,
    bound: i64,
    heaviest: i64,
    /// A term that was true when a reason was last asked for, and often still is.
    witness: Lit,
    slack: i64,
    pub label: Label,
}

#[derive(Default)]
pub(crate) struct Linears {
    pub all: Vec<Linear>,
    terms: Vec<Term>,
}

impl Linears {
    pub fn add(&mut self, terms: &mut [Term], bound: i64, label: Label) -> u32 {
        if !terms.is_sorted_by(|a, b| a.weight >= b.weight) {
            terms.sort_by_key(|term| std::cmp::Reverse(term.weight));
        }
        let start = self.terms.len() as u32;
        self.terms.extend_from_slice(terms);
        let heaviest = terms.first().map_or(0, |term| term.weight());
        let end = self.terms.len() as u32;
        self.all.push(Linear { start, end, bound, heaviest, witness: Lit::FALSE, slack: bound, label });
        self.all.len() as u32 - 1
    }

    fn terms(&self, linear: &Linear) -> &[Term] {
        &self.terms[linear.start as usize..linear.end as usize]
    }

    /// Counts a term that has become true. Returns whether some other term may no longer fit.
    #[inline]
    pub fn take(&mut self, index: u32, weight: u32) -> bool {
        let linear = &mut self.all[index as usize];
        linear.slack -= i64::from(weight);
        linear.slack < linear.heaviest
    }

    /// Undoes [`Linears::take`].
    #[inline]
    pub fn give_back(&mut self, index: u32, weight: u32) {
        self.all[index as usize].slack += i64::from(weight);
    }

    /// Makes false the open terms that no longer fit.
    #[inline]
    pub fn propagate(&self, index: u32, trail: &mut Trail, work: &mut u64) -> Result<(), Conflict> {
        let linear = &self.all[index as usize];
        if linear.slack >= linear.heaviest {
            return Ok(());
        }
        if linear.slack < 0 {
            return trail.force(Lit::FALSE, Reason::Linear(index));
        }
        *work += u64::from((linear.end - linear.start) / TERMS_A_UNIT);
        for &Term { lit, .. } in self.terms(linear).iter().take_while(|term| term.weight() > linear.slack) {
            if trail.value(lit) == 0 {
                trail.force(!lit, Reason::Linear(index))?;
            }
        }
        Ok(())
    }

    /// The heaviest true terms, as many as it takes to leave no room for `!lit`.
    pub fn explain(&mut self, index: u32, lit: Lit, past: Past, premises: &mut Vec<Lit>) {
        let linear = &mut self.all[index as usize];
        // Where one term may be true, any true term excludes the others.
        if linear.bound == 1 && linear.heaviest == 1 && lit != Lit::FALSE && past.is_true(linear.witness) {
            return premises.push(linear.witness);
        }
        let terms = &self.terms[linear.start as usize..linear.end as usize];
        let own = terms.iter().find(|term| term.lit == !lit).map_or(0, |term| term.weight());
        let mut room = linear.bound - own;
        for term in terms {
            if room < 0 {
                break;
            }
            if past.is_true(term.lit) {
                premises.push(term.lit);
                linear.witness = term.lit;
                room -= term.weight();
            }
        }
    }
}
