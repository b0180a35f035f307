//! Steps that suppose a fact and follow it to a broken rule.
//!
//! A supposition is tried again only when something near it has changed. All are tried again before a step of a
//! higher tier than any so far, so that the grade does not depend on this shortcut.

use enpitsu_kernel::Conflict;

use super::reasoner::{Deduction, Link, Reasoner, Status};
use super::support::Support;
use super::{CHAIN, Changes, TOGETHER};
use crate::board::{Answer, Place};
use crate::model::{Fact, Lit, Model, Role};

/// A chain through more facts than this is not looked at closely.
const LONG: usize = 300;

/// Past this work, the refutations of one tier that a round has found are used up before the next round, and a puzzle
/// that has needed trial and error gets more of it instead of a search for long chains.
const WEARY: u64 = 20_000_000;

/// The tier and the size of a step.
type Cost = (u8, u32);

pub(super) struct Probes {
    pub changes: Changes,
    /// How much of the trail is in `changes`.
    noted: usize,
    /// By literal: the round in which it was last tried, and what refuting it cost.
    tried: Vec<(u32, Option<Cost>)>,
    /// The refutations of the last round that are of the tier that it took, the cheapest last.
    backlog: Vec<(Cost, Lit)>,
    /// By literal: how much followed from it.
    pub reach: Vec<u32>,
    /// The literals that all solutions share, sorted, and the solution if there is only one.
    pub truth: Vec<Lit>,
    solution: Option<Answer>,
}

impl Probes {
    pub fn new(model: &Model) -> Probes {
        Probes {
            changes: Changes::new(model.size),
            noted: 0,
            tried: Vec::new(),
            backlog: Vec::new(),
            reach: Vec::new(),
            truth: Vec::new(),
            solution: None,
        }
    }
}

impl Reasoner<'_> {
    pub(super) fn know_solution(&mut self, solution: &Answer) {
        self.probes.truth = self.model.literals(solution).into_iter().map(|literal| literal.0).collect();
        self.probes.truth.sort_unstable();
        self.probes.solution = Some(solution.clone());
    }

    pub(super) fn know_forced(&mut self, forced: &Answer) {
        let stated = self.model.literals(forced).into_iter().map(|(lit, _)| lit);
        let implicit = self.model.facts.iter().filter(|fact| {
            fact.role == Role::Implicit && fact.otherwise.is_none() && forced.get(fact.place) == Some(fact.value)
        });
        self.probes.truth = stated.chain(implicit.map(|fact| fact.lit)).collect();
        self.probes.truth.sort_unstable();
    }

    /// What all solutions share and no step has added yet.
    pub(super) fn open_truth(&self) -> impl Iterator<Item = Lit> {
        self.probes.truth.iter().copied().filter(|&lit| self.model.solver.value(lit).is_none())
    }

    /// Takes the cheapest step that probing finds, if it is within a tier.
    pub(super) fn probe_step(&mut self, max_tier: u8) -> bool {
        let short = max_tier.min(3);
        let is_weary = self.model.solver.work() > WEARY;
        if is_weary && self.take_backlog() {
            return true;
        }
        if is_weary && self.has_guessed() {
            return self.take_refutation(false, short) || self.trial();
        }
        self.take_refutation(false, self.top_tier.clamp(2, short))
            || self.take_refutation(true, short)
            || (max_tier == 4 && (self.deep_step() || self.take_refutation(true, 4) || self.trial()))
    }

    fn take_refutation(&mut self, everything: bool, max_tier: u8) -> bool {
        let mut refuted = self.probe_round(everything).unwrap_or_default();
        refuted.sort_unstable();
        for &(cost, lit) in refuted.iter().take_while(|entry| entry.0.0 <= max_tier) {
            if let Some(step) = self.confirm(lit, cost) {
                self.probes.backlog = refuted.iter().rev().copied().filter(|other| other.0.0 == cost.0).collect();
                self.take(Deduction { on_offer: self.probes.backlog.len() as u32, ..step });
                return true;
            }
        }
        false
    }

    fn take_backlog(&mut self) -> bool {
        while let Some((cost, lit)) = self.probes.backlog.pop() {
            if let Some(step) = self.model.solver.value(lit).is_none().then(|| self.confirm(lit, cost)).flatten() {
                self.take(Deduction { on_offer: self.probes.backlog.len() as u32 + 1, ..step });
                return true;
            }
        }
        false
    }

    /// The whole step that refutes an open literal, if it is still within the tier that it was found at.
    fn confirm(&mut self, lit: Lit, found: Cost) -> Option<Deduction> {
        let step = self.suppose(lit, true);
        self.probes.tried[lit.index()].1 = step.as_ref().map(|step| (step.tier, step.size));
        step.filter(|step| step.tier <= found.0)
    }

    /// The open literals that are known to lead to a broken rule. `None` if the budget runs out.
    fn probe_round(&mut self, everything: bool) -> Option<Vec<(Cost, Lit)>> {
        self.note_changes();
        let (round, mut refuted) = (self.probes.changes.round(), Vec::new());
        for index in 0..self.model.facts.len() {
            let (lit, place) = (self.model.facts[index].lit, self.model.facts[index].place);
            if self.model.solver.value(lit).is_some() {
                continue;
            }
            let changed = if everything { round } else { self.probes.changes.near(place) };
            for lit in [lit, !lit] {
                if self.probes.tried[lit.index()].0 < changed {
                    if self.budget.is_spent(self.model.solver.work()) {
                        return None;
                    }
                    let cost = self.suppose(lit, false).map(|step| (step.tier, step.size));
                    self.probes.tried[lit.index()] = (round, cost);
                }
                refuted.extend(self.probes.tried[lit.index()].1.map(|cost| (cost, lit)));
            }
        }
        Some(refuted)
    }

    /// Starts a new round if anything has been written since the last.
    fn note_changes(&mut self) {
        let (count, trail) = (2 * self.status.len(), self.model.solver.trail());
        self.probes.tried.resize(count, (0, None));
        self.probes.reach.resize(count, 0);
        let new = &trail[std::mem::replace(&mut self.probes.noted, trail.len())..];
        if !new.is_empty() {
            let places: Vec<Place> = new.iter().filter_map(|&lit| Some(self.fact(lit)?.place)).collect();
            self.probes.changes.note(places);
        }
    }

    /// The step that refutes `lit`, if propagation does. Its reasons are filled in only if `whole`.
    fn suppose(&mut self, lit: Lit, whole: bool) -> Option<Deduction> {
        let start = self.model.solver.trail().len();
        let step = match self.model.solver.probe(lit) {
            Err(conflict) => Some(self.refutation(lit, conflict, start, whole)),
            Ok(()) => {
                // What follows from a harmless supposition is harmless too.
                let followed = &self.model.solver.trail()[start..];
                followed
                    .iter()
                    .for_each(|other| self.probes.tried[other.index()] = (self.probes.changes.round(), None));
                self.probes.reach[lit.index()] = followed.len() as u32;
                None
            }
        };
        self.retreat(start, 0);
        step
    }

    /// Undoes the suppositions above a level, which began at this position of the trail.
    pub(super) fn retreat(&mut self, start: usize, level: u32) {
        self.model.solver.trail()[start..].iter().for_each(|other| self.status[other.var()] = Status::Unseen);
        self.model.solver.backtrack(level);
    }

    /// The refutation of a supposition, if it is a step of tier 2.
    pub(super) fn short_refutation(&mut self, supposed: Lit, conflict: Conflict, start: usize) -> Option<Deduction> {
        self.cone(conflict, start, 6 * TOGETHER as usize)?;
        Some(self.refutation(supposed, conflict, start, true)).filter(|step| step.tier <= 2)
    }

    /// The facts deduced since `start` that lead to a conflict, oldest first.
    fn cone(&mut self, conflict: Conflict, start: usize, limit: usize) -> Option<Vec<Lit>> {
        let (mut cone, mut open) = (Vec::new(), vec![!conflict.0.lit]);
        self.model.solver.premises(conflict.0, &mut open);
        self.clock += 1;
        while let Some(lit) = open.pop() {
            if self.model.solver.position(lit) <= start
                || std::mem::replace(&mut self.seen[lit.var()], self.clock) == self.clock
            {
                continue;
            }
            cone.extend(self.fact(lit).map(|_| lit));
            if cone.len() > limit {
                return None;
            }
            match self.model.solver.inference(lit) {
                Some(inference) => self.model.solver.premises(inference, &mut open),
                None => open.extend(&self.deep_link(lit)?.facts),
            }
        }
        cone.sort_by_key(|&lit| self.model.solver.position(lit));
        Some(cone)
    }

    fn deep_link(&self, lit: Lit) -> Option<&Support> {
        self.deep.links.iter().find(|link| link.0 == lit).map(|link| &link.1)
    }

    pub(super) fn refutation(&mut self, supposed: Lit, conflict: Conflict, start: usize, whole: bool) -> Deduction {
        let link = Link { sets: vec![!supposed], support: Support::default() };
        let mut step = Deduction { tier: 4, link, chain: Vec::new(), size: LONG as u32, on_offer: 1 };
        let Some(cone) = self.cone(conflict, start, if whole { usize::MAX } else { LONG }) else { return step };
        self.status[supposed.var()] = Status::Written;
        let (mut chain, mut pencil) = (vec![Link { sets: vec![supposed], support: Support::default() }], 0);
        for lit in cone {
            let Some(inference) = self.model.solver.inference(lit) else {
                chain.extend(self.deep_link(lit).map(|support| Link { sets: vec![lit], support: support.clone() }));
                continue;
            };
            let support = self.support(inference, None);
            let status = self.quiet(lit, &support).unwrap_or(Status::Written);
            self.status[lit.var()] = status;
            pencil += u32::from(status == Status::Pencil);
            if status == Status::Written {
                extend_chain(&mut chain, lit, support);
            }
        }
        let last = self.support(conflict.0, Some(!conflict.0.lit));
        chain.push(Link { sets: Vec::new(), support: last });

        let weight = pencil + chain.iter().map(|link| link.support.weight).sum::<u32>();
        let length: u32 = chain.iter().map(|link| link.support.weight.div_ceil(TOGETHER)).sum();
        (step.tier, step.size) = match (weight, length) {
            // Even against one rule, a supposition is more than a step of tier 1.
            (..=TOGETHER, _) => (2, weight.max(2)),
            (_, ..=CHAIN) => (3, length),
            _ => (4, length),
        };
        for link in chain.iter_mut().filter(|_| whole) {
            self.look_behind(&mut link.support);
            let outside = link.support.all_facts().filter(|&lit| self.model.solver.position(lit) < start).collect();
            let pencil_causes = link.support.causes.iter().chain(&link.support.pencil_causes).cloned().collect();
            step.link.support.absorb(&Support { facts: outside, pencil_causes, ..Support::default() });
        }
        Deduction { chain, ..step }
    }

    /// Writes the true fact from which most follows, on the strength of a search.
    fn trial(&mut self) -> bool {
        if self.budget.is_spent(self.model.solver.work()) {
            return false;
        }
        let open = self.open_truth();
        let is_true = |fact: &Fact| {
            self.probes.solution.as_ref().map(|solution| fact.lit.is(solution.get(fact.place) == Some(fact.value)))
        };
        let implicit = || self.open_facts().next().and_then(is_true);
        let Some(lit) = open.max_by_key(|lit| self.probes.reach[lit.index()]).or_else(implicit) else { return false };
        let link = Link { sets: vec![lit], support: Support::default() };
        self.take(Deduction { tier: 4, link, chain: Vec::new(), size: LONG as u32, on_offer: 1 });
        true
    }
}

/// Adds a fact to a link with the same reason, if all that it needs comes before that link, or else to a new link.
fn extend_chain(chain: &mut Vec<Link>, lit: Lit, support: Support) {
    let latest = chain
        .iter()
        .rposition(|link| link.sets.iter().any(|set| support.facts.binary_search(set).is_ok()))
        .unwrap_or(0);
    let restates = support.weight == 0 && support.pencil.is_empty();
    let same = |&index: &usize| index > 0 && support.pencil.is_empty() && chain[index].support.same_reason(&support);
    match if restates { Some(latest) } else { (latest + 1..chain.len()).find(same) } {
        Some(index) => {
            let own = |fact: &Lit| chain[index].sets.contains(fact);
            let facts = support.facts.iter().copied().filter(|fact| !own(fact)).collect();
            let more = if restates {
                Support { pencil_facts: facts, ..Support::default() }
            } else {
                Support { facts, ..support }
            };
            chain[index].support.absorb(&more);
            chain[index].sets.push(lit);
        }
        None => chain.push(Link { sets: vec![lit], support }),
    }
}
