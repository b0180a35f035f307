//! Steps that suppose a fact and follow it to a broken rule: which fact to suppose, and when.
//!
//! A supposition is tried again only when something near it has changed. All are tried again before a step of a
//! higher tier than any so far, so that the grade does not depend on this shortcut.

use enpitsu_core::board::{Answer, Place};
use enpitsu_core::model::{Fact, Lit, Model};

use super::Changes;
use super::reasoner::{Deduction, Link, Reasoner, Status};
use super::refutation::{Depth, LONG};
use super::support::Support;

/// Past this work, about a second, the refutations of one tier that a round has found are used up before the next
/// round, and a puzzle that has needed trial and error gets more of it instead of a search for long chains.
const WEARY: u64 = 20_000_000;

/// How hard a step is. The tier counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    tier: u8,
    size: u32,
}

impl Cost {
    fn of(step: &Deduction) -> Cost {
        Cost { tier: step.tier, size: step.size }
    }
}

/// An open literal that is known to lead to a broken rule.
#[derive(Clone, Copy)]
struct Refuted {
    cost: Cost,
    lit: Lit,
}

/// What came of supposing a literal the last time.
#[derive(Clone, Copy, Default)]
struct Attempt {
    round: u32,
    /// `None` if no rule broke.
    cost: Option<Cost>,
}

/// Which suppositions a round tries again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sweep {
    NearChanges,
    Everything,
}

pub(super) struct Probes {
    pub changes: Changes,
    /// How much of the trail is in `changes`.
    noted: usize,
    /// By literal.
    attempts: Vec<Attempt>,
    /// The refutations of the last round that are of the tier that it took, the cheapest last.
    backlog: Vec<Refuted>,
    /// By literal: how much followed from it.
    pub reach: Vec<u32>,
    /// The literals that all solutions share, sorted.
    pub truth: Vec<Lit>,
    /// The solution, if there is only one.
    solution: Option<Answer>,
}

impl Probes {
    pub fn new(model: &Model) -> Probes {
        Probes {
            changes: Changes::new(model.size()),
            noted: 0,
            attempts: Vec::new(),
            backlog: Vec::new(),
            reach: Vec::new(),
            truth: Vec::new(),
            solution: None,
        }
    }
}

impl Reasoner<'_> {
    pub(super) fn know_solution(&mut self, solution: &Answer) {
        self.know_forced(solution);
        self.probes.solution = Some(solution.clone());
    }

    /// An implicit fact is left out, since it says more than the value at its place.
    pub(super) fn know_forced(&mut self, forced: &Answer) {
        self.probes.truth = self.model.literals(forced).into_iter().map(|(lit, _)| lit).collect();
        self.probes.truth.sort_unstable();
    }

    /// What all solutions share and no step has added yet.
    pub(super) fn open_truth(&self) -> impl Iterator<Item = Lit> {
        self.probes.truth.iter().copied().filter(|&lit| self.is_open(lit))
    }

    /// Takes the cheapest step that probing finds, if it is within a tier. The cheaper ways of looking come first.
    pub(super) fn probe_step(&mut self, max_tier: u8) -> bool {
        let logical_tier = max_tier.min(3);
        let is_weary = self.model.solver().work() > WEARY;
        if is_weary && self.take_backlog() {
            return true;
        }
        if is_weary && self.has_guessed() {
            return self.take_refutation(Sweep::NearChanges, logical_tier) || self.take_trial();
        }
        let tier_so_far = self.top_tier.clamp(2, logical_tier);
        if self.take_refutation(Sweep::NearChanges, tier_so_far)
            || self.take_refutation(Sweep::Everything, logical_tier)
        {
            return true;
        }
        max_tier == 4 && (self.deep_step() || self.take_refutation(Sweep::Everything, 4) || self.take_trial())
    }

    fn take_refutation(&mut self, sweep: Sweep, max_tier: u8) -> bool {
        let mut refuted = self.probe_round(sweep).unwrap_or_default();
        refuted.sort_by_cached_key(|found| (found.cost, self.distance_from_last(found.lit)));
        for &best in refuted.iter().take_while(|found| found.cost.tier <= max_tier) {
            if let Some(step) = self.confirm(best) {
                self.probes.backlog =
                    refuted.iter().rev().copied().filter(|other| other.cost.tier == best.cost.tier).collect();
                self.take(Deduction { on_offer: self.probes.backlog.len() as u32, ..step });
                return true;
            }
        }
        false
    }

    fn take_backlog(&mut self) -> bool {
        while let Some(found) = self.probes.backlog.pop() {
            if self.is_open(found.lit)
                && let Some(step) = self.confirm(found)
            {
                self.take(Deduction { on_offer: self.probes.backlog.len() as u32 + 1, ..step });
                return true;
            }
        }
        false
    }

    /// The whole step that refutes a literal, if it is still within the tier that it was found at.
    fn confirm(&mut self, found: Refuted) -> Option<Deduction> {
        let step = self.suppose(found.lit, Depth::Whole);
        self.probes.attempts[found.lit.index()].cost = step.as_ref().map(Cost::of);
        step.filter(|step| step.tier <= found.cost.tier)
    }

    /// `None` if the budget runs out.
    fn probe_round(&mut self, sweep: Sweep) -> Option<Vec<Refuted>> {
        self.note_changes();
        let (round, mut refuted) = (self.probes.changes.round(), Vec::new());
        for index in 0..self.model.facts().len() {
            let Fact { lit, place, .. } = self.model.facts()[index];
            if !self.is_open(lit) {
                continue;
            }
            let changed = if sweep == Sweep::Everything { round } else { self.probes.changes.near(place) };
            for lit in [lit, !lit] {
                if self.probes.attempts[lit.index()].round < changed {
                    if self.is_out_of_budget() {
                        return None;
                    }
                    let cost = self.suppose(lit, Depth::CostOnly).as_ref().map(Cost::of);
                    self.probes.attempts[lit.index()] = Attempt { round, cost };
                }
                refuted.extend(self.probes.attempts[lit.index()].cost.map(|cost| Refuted { cost, lit }));
            }
        }
        Some(refuted)
    }

    /// Starts a new round if anything has been written since the last.
    pub(super) fn note_changes(&mut self) {
        let (literals, trail) = (2 * self.status.len(), self.model.solver().trail());
        self.probes.attempts.resize(literals, Attempt::default());
        self.probes.reach.resize(literals, 0);
        let new = &trail[self.probes.noted..];
        self.probes.noted = trail.len();
        if !new.is_empty() {
            let places: Vec<Place> = new.iter().filter_map(|&lit| Some(self.fact(lit)?.place)).collect();
            self.probes.changes.note(places);
        }
    }

    /// The step that refutes `lit`, if propagation does.
    pub(super) fn suppose(&mut self, lit: Lit, depth: Depth) -> Option<Deduction> {
        let start = self.model.solver().trail().len();
        let step = match self.model.solver_mut().probe(lit) {
            Err(conflict) => Some(self.refutation(lit, conflict, start, depth)),
            Ok(()) => {
                // What follows from a harmless supposition is harmless too.
                let followed = &self.model.solver().trail()[start..];
                let harmless = Attempt { round: self.probes.changes.round(), cost: None };
                followed.iter().for_each(|other| self.probes.attempts[other.index()] = harmless);
                self.probes.reach[lit.index()] = followed.len() as u32;
                None
            }
        };
        self.retreat(start, 0);
        step
    }

    /// Undoes the suppositions above a level, which began at this position of the trail.
    pub(super) fn retreat(&mut self, start: usize, level: u32) {
        self.model.solver().trail()[start..].iter().for_each(|other| self.status[other.var()] = Status::Unseen);
        self.model.solver_mut().backtrack(level);
    }

    /// Writes the true fact from which most follows, on the strength of a search.
    fn take_trial(&mut self) -> bool {
        if self.is_out_of_budget() {
            return false;
        }
        let furthest = self.open_truth().max_by_key(|lit| self.probes.reach[lit.index()]);
        let any_implicit = || {
            let (fact, solution) = (self.open_facts().next()?, self.probes.solution.as_ref()?);
            Some(fact.lit.is(solution.get(fact.place) == Some(fact.value)))
        };
        let Some(lit) = furthest.or_else(any_implicit) else { return false };
        let link = Link { sets: vec![lit], support: Support::default() };
        self.take(Deduction { tier: 4, link, chain: Vec::new(), size: LONG as u32, on_offer: 1 });
        true
    }
}
