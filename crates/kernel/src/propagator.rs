//! Constraints with their own reasoning.

use crate::lit::Lit;
use crate::trail::{Conflict, Reason, Trail};

/// A propagator that costs no more than this is never postponed: on a small board its deductions repay every run.
const AFFORDABLE: usize = 100;
/// A costlier one waits until search has done its cost divided by this. That bounds its share of the work, while its
/// conflicts still come early.
const COST_PER_WAIT: u64 = 4;

/// When a propagator runs. Each pace waits until clauses, bounds and all earlier paces have nothing to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Keeps state between calls, and is told of backtracking.
    Incremental,
    /// Looks at a small part of the problem.
    Local,
    /// Looks at the whole problem.
    Global,
    /// Redundant, and run last.
    Last,
}

/// A constraint that deduces literals and gives its reasons.
///
/// It runs once at the start and then whenever a literal that it watches has become true, its own deductions
/// included. It must fail on every full assignment that breaks the constraint; all other deductions are optional.
/// A literal that it implies may stay open (see [`Solver::hold`](crate::Solver::hold)), so it must not count on
/// seeing the effect within the same call.
pub trait Propagator {
    /// Makes deductions. `changes` holds the keys of the watched literals that became true since the last call.
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict>;

    /// Appends the premises of a call to [`Context::imply_lazily`]: literals that were true in `past` and force
    /// `lit`. The default blames everything that was true, which is sound and makes for slow search.
    fn explain(&mut self, lit: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let _ = (lit, tag);
        premises.extend_from_slice(&past.trail.lits[..past.position as usize]);
    }

    /// Forgets what happened above `level`. Called only at [`Pace::Incremental`].
    fn backtrack(&mut self, level: u32) {
        let _ = level;
    }
}

/// The assignment as it was when a deduction was made.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub(crate) trail: &'a Trail,
    pub(crate) position: u32,
}

impl Past<'_> {
    /// Whether `lit` was true then.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.trail.value(lit) > 0 && self.trail.assigned[lit.var()].position < self.position
    }

    /// Whether `lit` was false then.
    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }
}

/// Whether a running propagator may put its work off.
#[derive(Clone, Copy)]
pub(crate) enum Postponement {
    Forbidden,
    /// If little has been done since `last_run`, the work when it last ran.
    IfCostly {
        last_run: u64,
    },
    Forced,
}

/// What a running propagator may see and do.
pub struct Context<'a> {
    pub(crate) trail: &'a mut Trail,
    pub(crate) propagator: u32,
    pub(crate) work: &'a mut u64,
    pub(crate) postponement: Postponement,
    pub(crate) postponed: bool,
}

impl Context<'_> {
    /// Whether `lit` is true.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.trail.value(lit) > 0
    }

    /// Whether `lit` is false.
    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.trail.value(lit) < 0
    }

    /// Whether `lit` has no value yet.
    #[inline]
    pub fn is_open(&self, lit: Lit) -> bool {
        self.trail.value(lit) == 0
    }

    /// The number of decisions in force.
    #[inline]
    pub fn level(&self) -> u32 {
        self.trail.level()
    }

    /// Counts work against the budget, about one unit for each element visited.
    #[inline]
    pub fn spend(&mut self, work: usize) {
        *self.work += work as u64;
    }

    /// Whether a propagator that would now spend `cost` should return at once instead, because search has done too
    /// little else since its last run. It is then run again before any assignment is accepted, but loses its
    /// `changes`. This keeps a walk over the whole problem from being made after every decision.
    #[inline]
    pub fn postpones(&mut self, cost: usize) -> bool {
        let wait = cost.saturating_sub(AFFORDABLE) as u64 / COST_PER_WAIT;
        self.postponed = match self.postponement {
            Postponement::Forbidden => false,
            Postponement::IfCostly { last_run } => *self.work - last_run < wait,
            Postponement::Forced => true,
        };
        self.postponed
    }

    /// Deduces `lit` from `premises`, which are all true. `tag` comes back in [`Firing`](crate::Firing).
    #[inline]
    pub fn imply(&mut self, lit: Lit, tag: u32, premises: &[Lit]) -> Result<(), Conflict> {
        debug_assert!(
            premises.iter().all(|&premise| self.is_true(premise)),
            "{lit:?} has a premise that is not true: {premises:?}"
        );
        if self.is_true(lit) {
            return Ok(());
        }
        let start = self.trail.store(tag, premises);
        self.trail.force(lit, Reason::Stored { propagator: self.propagator, start })
    }

    /// Deduces `lit`, and leaves the premises to [`Propagator::explain`], which gets `tag`.
    #[inline]
    pub fn imply_lazily(&mut self, lit: Lit, tag: u32) -> Result<(), Conflict> {
        self.trail.force(lit, Reason::Lazy { propagator: self.propagator, tag })
    }

    /// Reports that `premises`, which are all true, break the constraint.
    #[inline]
    pub fn fail(&mut self, tag: u32, premises: &[Lit]) -> Result<(), Conflict> {
        self.imply(Lit::FALSE, tag, premises)
    }
}
