//! Clauses of two to four literals, which are most of a puzzle's.
//!
//! Such a clause is written out in the list of each of its literals. So nothing moves during search, and one sum of three
//! values tells whether the clause has anything to say. It has no label, so this is only for a solver that searches.

use crate::chains::Chains;
use crate::lit::Lit;
use crate::trail::{Conflict, Reason, Trail};

pub(crate) const LONGEST: usize = 4;

#[derive(Default)]
pub(crate) struct ShortClauses {
    /// For each literal, the rest of each clause that has its negation, filled up with [`Lit::FALSE`].
    pub rests: Chains<[Lit; LONGEST - 1]>,
}

impl ShortClauses {
    /// The literals are open, and of different variables.
    #[inline]
    pub fn add(&mut self, lits: &[Lit]) {
        let lit = |index: usize| lits.get(index).copied().unwrap_or(Lit::FALSE);
        let (a, b, c, d) = (lit(0), lit(1), lit(2), lit(3));
        self.rests.push(!a, [b, c, d]);
        self.rests.push(!b, [a, c, d]);
        if lits.len() > 2 {
            self.rests.push(!c, [a, b, d]);
        }
        if lits.len() > 3 {
            self.rests.push(!d, [a, b, c]);
        }
    }

    /// Visits the clauses in which `lit`, now true, falsifies a literal.
    #[inline]
    pub fn propagate(&self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        for (rest, &[a, b, c]) in self.rests.of(lit) {
            let (first, second, third) = (trail.value(a), trail.value(b), trail.value(c));
            let is_unit_or_broken = first + second + third <= -2;
            if is_unit_or_broken {
                let last = if second == 0 { b } else { a };
                trail.force(if third == 0 { c } else { last }, Reason::Short { premise: lit, rest })?;
            }
        }
        Ok(())
    }

    /// The premises of `lit` in the rest of a clause.
    #[inline]
    pub fn premises(&self, rest: u32, lit: Lit, premises: &mut Vec<Lit>) {
        for other in self.rests.item(rest) {
            if other != lit && other != Lit::FALSE {
                premises.push(!other);
            }
        }
    }
}
