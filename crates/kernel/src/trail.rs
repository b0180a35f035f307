//! The current assignment, in order, with the reason for each literal.
//!
//! Every premise of a reason stands earlier on the trail than the literal it explains. A *held* variable is never
//! assigned by propagation at level 0: the deduction is queued as an offer, and the caller decides when to take it.

use crate::lit::{Label, Lit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Decision,
    Unit(Label),
    Binary {
        premise: Lit,
        label: Label,
    },
    Clause(u32),
    Linear(u32),
    /// The propagator works the premises out when asked.
    Lazy {
        propagator: u32,
        tag: u32,
    },
    /// The premises are in [`Trail::stored`].
    Stored {
        propagator: u32,
        start: u32,
    },
}

/// A literal together with the constraint that forced it, at one moment of the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    /// The literal that was forced.
    pub lit: Lit,
    pub(crate) reason: Reason,
    pub(crate) position: u32,
}

/// An inference whose literal is already false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(pub Inference);

#[derive(Clone, Copy)]
pub(crate) struct Assigned {
    pub level: u32,
    pub position: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub(crate) struct Trail {
    /// By literal: 1 true, -1 false, 0 open.
    pub values: Vec<i8>,
    pub assigned: Vec<Assigned>,
    pub lits: Vec<Lit>,
    /// For each level above 0, the lengths of `lits` and `stored` when it began.
    pub levels: Vec<(usize, usize)>,
    /// Eager reasons, each as its length, its tag and its premises.
    pub stored: Vec<Lit>,
    pub held: Vec<bool>,
    pub offers: Vec<Inference>,
}

impl Trail {
    pub fn add_var(&mut self) -> Lit {
        self.values.extend([0, 0]);
        self.assigned.push(Assigned { level: 0, position: 0, reason: Reason::Decision });
        Lit::of_var(self.assigned.len() - 1)
    }

    #[inline]
    pub fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.levels.len() as u32
    }

    pub fn is_full(&self) -> bool {
        self.lits.len() == self.assigned.len()
    }

    pub fn open_level(&mut self) {
        self.levels.push((self.lits.len(), self.stored.len()));
    }

    #[inline]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.assigned[lit.var()] = Assigned { level: self.level(), position: self.lits.len() as u32, reason };
        self.lits.push(lit);
    }

    #[inline(always)]
    pub fn force(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.value(lit) {
            1 => {}
            0 if self.levels.is_empty() && self.held.get(lit.var()) == Some(&true) => {
                self.offers.push(self.now(lit, reason));
            }
            0 => self.assign(lit, reason),
            _ => return Err(Conflict(self.now(lit, reason))),
        }
        Ok(())
    }

    fn now(&self, lit: Lit, reason: Reason) -> Inference {
        Inference { lit, reason, position: self.lits.len() as u32 }
    }

    /// How a true literal came to be true.
    #[inline]
    pub fn inference(&self, lit: Lit) -> Inference {
        let Assigned { reason, position, .. } = self.assigned[lit.var()];
        Inference { lit, reason, position }
    }

    pub fn store(&mut self, tag: u32, premises: &[Lit]) -> u32 {
        let start = self.stored.len();
        self.stored.extend([Lit(premises.len() as u32), Lit(tag)]);
        self.stored.extend_from_slice(premises);
        start as u32
    }

    pub fn stored(&self, start: u32) -> (u32, &[Lit]) {
        let start = start as usize;
        (self.stored[start + 1].0, &self.stored[start + 2..][..self.stored[start].index()])
    }
}
