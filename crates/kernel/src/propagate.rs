//! Propagation to a fixed point, and backtracking.
//!
//! A decision is only ever made at a fixed point. So backtracking may drop all queued work: whatever was queued
//! belongs to a level that is being undone.

use std::collections::VecDeque;

use crate::lit::{Label, Lit};
use crate::propagator::{Context, Pace, Postponement, Propagator};
use crate::solver::Solver;
use crate::trail::Conflict;

/// Set in the target of a hook that wakes a propagator.
const PROPAGATOR: u32 = 1 << 31;

/// A bound or a propagator that wants to know when a literal becomes true, with the weight or key.
#[derive(Clone, Copy)]
pub(crate) struct Hook {
    /// The index of a bound, or `PROPAGATOR` and the index of a propagator.
    target: u32,
    /// The weight for a bound, or the key for a propagator.
    data: u32,
}

impl Hook {
    #[inline]
    pub fn linear(index: u32, weight: u32) -> Hook {
        Hook { target: index, data: weight }
    }

    #[inline]
    pub fn propagator(index: u32, key: u32) -> Hook {
        Hook { target: PROPAGATOR | index, data: key }
    }

    #[inline]
    fn is_linear(self) -> bool {
        self.target & PROPAGATOR == 0
    }
}

pub(crate) struct Entry {
    pub propagator: Box<dyn Propagator>,
    pub label: Label,
    pub pace: Pace,
    queued: bool,
    /// The work done when its last run ended.
    last_run: u64,
    changes: Vec<u32>,
}

#[derive(Default)]
pub(crate) struct Propagators {
    pub all: Vec<Entry>,
    /// One for each [`Pace`].
    queues: [VecDeque<u32>; 4],
    incremental: Vec<u32>,
    /// Only search lets a propagator be postponed.
    pub searching: bool,
    /// Whether search postpones a propagator whatever it costs.
    pub postpone_always: bool,
    /// Those that have ever been. Backtracking can bring back an assignment that one of them has not seen.
    postponed: Vec<u32>,
    /// Whether the postponed have had their last look at this assignment.
    recalled: bool,
}

impl Propagators {
    pub fn add(&mut self, propagator: Box<dyn Propagator>, pace: Pace, label: Label) -> u32 {
        let index = self.all.len() as u32;
        self.all.push(Entry { propagator, label, pace, queued: true, last_run: 0, changes: Vec::new() });
        self.queues[pace as usize].push_back(index);
        // A search that made no decision did not backtrack, and so left this set.
        self.recalled = false;
        if pace == Pace::Incremental {
            self.incremental.push(index);
        }
        index
    }

    #[inline]
    pub fn wake(&mut self, index: u32, key: u32) {
        let entry = &mut self.all[index as usize];
        entry.changes.push(key);
        if !entry.queued {
            entry.queued = true;
            self.queues[entry.pace as usize].push_back(index);
        }
    }

    /// Queues the postponed propagators for a last look at a full assignment. Returns false once they have had it.
    pub fn recall_postponed(&mut self) -> bool {
        if self.postponed.is_empty() || std::mem::replace(&mut self.recalled, true) {
            return false;
        }
        for &index in &self.postponed {
            let entry = &mut self.all[index as usize];
            entry.queued = true;
            self.queues[entry.pace as usize].push_back(index);
        }
        true
    }

    fn backtrack(&mut self, level: u32) {
        self.recalled = false;
        for index in self.queues.iter_mut().flat_map(|queue| queue.drain(..)) {
            let entry = &mut self.all[index as usize];
            entry.queued = false;
            entry.changes.clear();
        }
        for &index in &self.incremental {
            self.all[index as usize].propagator.backtrack(level);
        }
    }
}

impl Solver {
    /// For tests: search postpones every propagator that asks [`Context::postpones`] whenever it may, however small
    /// the problem.
    pub fn postpone_always(&mut self) {
        self.propagators.postpone_always = true;
    }

    /// Deduces all that clauses, bounds and the propagators up to `slowest` can.
    pub fn propagate(&mut self, slowest: Pace) -> Result<(), Conflict> {
        if let Some(conflict) = self.refuted {
            return Err(conflict);
        }
        let result = self.reach_fixed_point(slowest);
        if self.trail.level() == 0 {
            self.refuted = result.err();
        }
        result
    }

    fn reach_fixed_point(&mut self, slowest: Pace) -> Result<(), Conflict> {
        loop {
            self.propagate_lits()?;
            let queues = &mut self.propagators.queues[..=slowest as usize];
            let Some(index) = queues.iter_mut().find_map(VecDeque::pop_front) else { return Ok(()) };
            self.run_propagator(index)?;
        }
    }

    /// Deduces all that clauses and bounds can.
    pub(crate) fn propagate_lits(&mut self) -> Result<(), Conflict> {
        while let Some(&lit) = self.trail.lits.get(self.head) {
            self.head += 1;
            self.work += 1;
            self.propagate_lit(lit)?;
        }
        Ok(())
    }

    #[inline]
    fn run_propagator(&mut self, index: u32) -> Result<(), Conflict> {
        let entry = &mut self.propagators.all[index as usize];
        entry.queued = false;
        let may_wait = self.propagators.searching && self.trail.level() > 0 && !self.trail.is_full();
        let postponement = if !may_wait {
            Postponement::Forbidden
        } else if self.propagators.postpone_always {
            Postponement::Forced
        } else {
            Postponement::IfCostly { last_run: entry.last_run }
        };
        let mut context =
            Context { trail: &mut self.trail, propagator: index, work: &mut self.work, postponement, postponed: false };
        let result = entry.propagator.propagate(&entry.changes, &mut context);
        entry.changes.clear();
        if !context.postponed {
            entry.last_run = self.work;
        } else if !self.propagators.postponed.contains(&index) {
            self.propagators.postponed.push(index);
        }
        result
    }

    #[inline]
    fn propagate_lit(&mut self, lit: Lit) -> Result<(), Conflict> {
        // Every slack is updated before anything can fail, since backtracking restores them all.
        let hooks = self.hooks.of(lit).map(|(_, hook)| hook);
        let mut tight = false;
        for hook in hooks.clone() {
            if hook.is_linear() {
                tight |= self.linears.take(hook.target, hook.data);
            } else {
                self.propagators.wake(hook.target & !PROPAGATOR, hook.data);
            }
        }
        if tight {
            for hook in hooks.filter(|hook| hook.is_linear()) {
                self.linears.propagate(hook.target, &mut self.trail, &mut self.work)?;
            }
        }
        self.short_clauses.propagate(lit, &mut self.trail)?;
        self.gates.propagate(lit, &mut self.trail)?;
        self.clauses.propagate(lit, &mut self.trail)
    }

    /// Undoes the decisions above `level` and all that followed from them.
    pub fn backtrack(&mut self, level: u32) {
        let Some(&start) = self.trail.levels.get(level as usize) else { return };
        for (position, &lit) in self.trail.lits.iter().enumerate().skip(start.lits) {
            self.trail.values[lit.index()] = 0;
            self.trail.values[(!lit).index()] = 0;
            self.order.release(lit);
            if position < self.head && !self.linears.all.is_empty() {
                for (_, hook) in self.hooks.of(lit).filter(|(_, hook)| hook.is_linear()) {
                    self.linears.give_back(hook.target, hook.data);
                }
            }
        }
        self.trail.lits.truncate(start.lits);
        self.trail.stored.truncate(start.stored);
        self.trail.levels.truncate(level as usize);
        self.head = start.lits;
        self.propagators.backtrack(level);
    }
}
