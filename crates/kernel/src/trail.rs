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
    /// `rest` is the index of the other literals of a short clause.
    Short {
        premise: Lit,
        rest: u32,
    },
    /// `bit` says which of the gate's deductions it is.
    Gate {
        index: u32,
        bit: u32,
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

/// The lengths of a trail's `lits` and `stored` when a level began.
#[derive(Clone, Copy)]
pub(crate) struct LevelStart {
    pub lits: usize,
    pub stored: usize,
}

/// A reason that a propagator gave with its deduction.
pub(crate) struct StoredReason<'a> {
    pub tag: u32,
    pub premises: &'a [Lit],
}

#[derive(Default)]
pub(crate) struct Trail {
    /// By literal: 1 true, -1 false, 0 open.
    pub values: Vec<i8>,
    /// By variable. Stale while the variable is open.
    pub assigned: Vec<Assigned>,
    /// The true literals, oldest first.
    pub lits: Vec<Lit>,
    /// One for each level above 0.
    pub levels: Vec<LevelStart>,
    /// Eager reasons, each as its length, its tag and its premises.
    pub stored: Vec<Lit>,
    /// By variable, and only as long as the last held one needs.
    pub held: Vec<bool>,
    pub offers: Vec<Inference>,
}

impl Trail {
    pub fn reserve(&mut self, vars: usize) {
        self.values.reserve(2 * vars);
        self.assigned.reserve(vars);
        self.lits.reserve(vars);
    }

    #[inline]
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

    #[inline]
    pub fn is_full(&self) -> bool {
        self.lits.len() == self.assigned.len()
    }

    #[inline]
    pub fn open_level(&mut self) {
        self.levels.push(LevelStart { lits: self.lits.len(), stored: self.stored.len() });
    }

    #[inline(always)]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.assigned[lit.var()] = Assigned { level: self.level(), position: self.lits.len() as u32, reason };
        self.lits.push(lit);
    }

    /// Makes `lit` true, or offers it if it is held. It is a conflict if `lit` is false.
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

    #[inline]
    fn now(&self, lit: Lit, reason: Reason) -> Inference {
        Inference { lit, reason, position: self.lits.len() as u32 }
    }

    /// How a true literal came to be true.
    #[inline]
    pub fn inference(&self, lit: Lit) -> Inference {
        let Assigned { reason, position, .. } = self.assigned[lit.var()];
        Inference { lit, reason, position }
    }

    /// Keeps a reason, and returns where it starts.
    #[inline]
    pub fn store(&mut self, tag: u32, premises: &[Lit]) -> u32 {
        let start = self.stored.len();
        self.stored.extend([premises.len() as u32, tag].map(Lit::word));
        self.stored.extend_from_slice(premises);
        start as u32
    }

    #[inline]
    pub fn stored(&self, start: u32) -> StoredReason<'_> {
        let start = start as usize;
        let (length, tag) = (self.stored[start].index(), self.stored[start + 1].code);
        StoredReason { tag, premises: &self.stored[start + 2..][..length] }
    }
}
