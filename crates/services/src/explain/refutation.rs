//! From a supposition that broke a rule to the chain of links that shows it.

use enpitsu_core::model::Lit;
use enpitsu_kernel::Conflict;

use super::reasoner::{Deduction, Link, Reasoner, Status};
use super::support::Support;
use super::{CHAIN, TOGETHER};

/// A chain through more facts than this is far past tier 3, and is not looked at closely.
pub(super) const LONG: usize = 300;
/// A rule instance seldom adds more than six facts, so a refutation through more is not of tier 2.
const SHORT: usize = 6 * TOGETHER as usize;

/// How much of a refutation is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    CostOnly,
    /// With all that it rests on.
    Whole,
}

impl Reasoner<'_> {
    /// The refutation of a supposition, if it is a step of tier 2.
    pub(super) fn short_refutation(&mut self, supposed: Lit, conflict: Conflict, start: usize) -> Option<Deduction> {
        self.cone(conflict, start, SHORT)?;
        Some(self.refutation(supposed, conflict, start, Depth::Whole)).filter(|step| step.tier <= 2)
    }

    /// The step that denies what was `supposed` at position `start` of the trail.
    pub(super) fn refutation(&mut self, supposed: Lit, conflict: Conflict, start: usize, depth: Depth) -> Deduction {
        let mut link = Link { sets: vec![!supposed], support: Support::default() };
        let Some(cone) = self.cone(conflict, start, if depth == Depth::Whole { usize::MAX } else { LONG }) else {
            return Deduction { tier: 4, link, chain: Vec::new(), size: LONG as u32, on_offer: 1 };
        };
        let (mut chain, pencil_marks) = self.chain_through(supposed, cone, conflict);
        let weight = pencil_marks + chain.iter().map(|link| link.support.weight).sum::<u32>();
        let length: u32 = chain.iter().map(|link| link.support.weight.div_ceil(TOGETHER)).sum();
        let (tier, size) = match (weight, length) {
            // Even against one rule, a supposition is more than a step of tier 1.
            (..=TOGETHER, _) => (2, weight.max(2)),
            (_, ..=CHAIN) => (3, length),
            _ => (4, length),
        };
        if depth == Depth::Whole {
            link.support = self.taken_from_outside(&mut chain, start);
        }
        Deduction { tier, link, chain, size, on_offer: 1 }
    }

    /// The facts deduced since `start` that lead to a conflict, oldest first. `None` if there are over `limit`.
    fn cone(&mut self, Conflict(broken): Conflict, start: usize, limit: usize) -> Option<Vec<Lit>> {
        let (mut cone, mut open) = (Vec::new(), vec![!broken.lit]);
        self.model.solver_mut().premises(broken, &mut open);
        self.clock += 1;
        while let Some(lit) = open.pop() {
            if self.model.solver().position(lit) <= start || !self.visit(lit) {
                continue;
            }
            if self.fact(lit).is_some() {
                cone.push(lit);
            }
            if cone.len() > limit {
                return None;
            }
            match self.model.solver().inference(lit) {
                Some(inference) => self.model.solver_mut().premises(inference, &mut open),
                None => open.extend(&self.deep.support_of(lit)?.facts),
            }
        }
        cone.sort_by_key(|&lit| self.model.solver().position(lit));
        Some(cone)
    }

    /// The links from a supposition to the broken rule, and how many pencil marks are rubbed out on the way.
    fn chain_through(&mut self, supposed: Lit, cone: Vec<Lit>, Conflict(broken): Conflict) -> (Vec<Link>, u32) {
        self.status[supposed.var()] = Status::Written;
        let (mut chain, mut pencil_marks) = (vec![Link { sets: vec![supposed], support: Support::default() }], 0);
        for lit in cone {
            let Some(inference) = self.model.solver().inference(lit) else {
                chain.extend(
                    self.deep.support_of(lit).map(|support| Link { sets: vec![lit], support: support.clone() }),
                );
                continue;
            };
            let support = self.support(inference, None);
            self.status[lit.var()] = self.quiet(lit, &support).unwrap_or(Status::Written);
            match self.status[lit.var()] {
                Status::Written => extend_chain(&mut chain, lit, support),
                Status::Pencil => pencil_marks += 1,
                Status::Unseen => {}
            }
        }
        chain.push(Link { sets: Vec::new(), support: self.support(broken, Some(!broken.lit)) });
        (chain, pencil_marks)
    }

    /// The rule instances of a chain, and the facts that it uses from before its supposition.
    fn taken_from_outside(&mut self, chain: &mut [Link], start: usize) -> Support {
        let mut outside = Support::default();
        for Link { support, .. } in chain {
            self.look_behind(support);
            let facts = support.all_facts().filter(|&lit| self.model.solver().position(lit) < start).collect();
            let pencil_causes = support.causes.iter().chain(&support.pencil_causes).cloned().collect();
            outside.absorb(&Support { facts, pencil_causes, ..Support::default() });
        }
        outside
    }
}

/// Adds a fact to a link with the same reason, if all that it needs comes before that link, or else to a new link.
fn extend_chain(chain: &mut Vec<Link>, lit: Lit, support: Support) {
    let is_needed = |link: &Link| link.sets.iter().any(|set| support.facts.binary_search(set).is_ok());
    let last_needed = chain.iter().rposition(is_needed).unwrap_or(0);
    let only_restates = support.weight == 0 && support.pencil.is_empty();
    let shares_reason = |&index: &usize| support.pencil.is_empty() && chain[index].support.same_reason(&support);
    let host = if only_restates { Some(last_needed) } else { (last_needed + 1..chain.len()).find(shares_reason) };
    let Some(link) = host.map(|index| &mut chain[index]) else { return chain.push(Link { sets: vec![lit], support }) };

    let facts = support.facts.iter().copied().filter(|fact| !link.sets.contains(fact)).collect();
    let more = if only_restates {
        Support { pencil_facts: facts, ..Support::default() }
    } else {
        Support { facts, ..support }
    };
    link.support.absorb(&more);
    link.sets.push(lit);
}
