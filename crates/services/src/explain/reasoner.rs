//! Taking the easiest step there is, over and over.
//!
//! The kernel holds back every deduction about a fact and offers it instead. So an offer rests only on what is
//! already written, and the rule instances behind it give its tier. When nothing easy is on offer, facts are probed.

use enpitsu_core::error::{Error, Result};
use enpitsu_kernel::{Budget, Conflict, Inference, Pace};

use super::deep::Deep;
use super::probe::Probes;
use super::support::Support;
use super::{Ending, TOGETHER};
use enpitsu_core::board::{Answer, Cell, Place, PlaceMap, Puzzle};
use enpitsu_core::genre::Slot;
use enpitsu_core::model::{Fact, GIVEN, Lit, Model, Purpose, Role};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    /// Open, or a helper, or a fact that only restates others. Reasons are followed through it.
    Unseen,
    Written,
    /// A candidate that one rule and the written facts exclude.
    Pencil,
}

/// Which offers are taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    weight: u32,
    /// It only rules something out, or restates other facts.
    is_minor: bool,
}

/// Facts with one reason.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub sets: Vec<Lit>,
    pub support: Support,
}

#[derive(Clone, Debug, Default)]
pub struct Deduction {
    pub tier: u8,
    /// For a step that supposes something, the support is all that the chain takes from outside.
    pub link: Link,
    /// From the supposition to the broken rule, which sets nothing.
    pub chain: Vec<Link>,
    /// The rule instances, or the length of the chain.
    pub size: u32,
    /// How many steps were as easy at that moment.
    pub on_offer: u32,
}

pub struct Reasoner<'a> {
    pub puzzle: &'a Puzzle,
    pub budget: &'a Budget,
    pub model: Model<'a>,
    pub steps: Vec<Deduction>,
    /// The rule that broke, if one did.
    pub broken: Option<Support>,
    /// What all solutions share, if there are several and the steps have come to need that.
    pub(super) forced: Option<Answer>,
    pub(crate) slots: PlaceMap<Option<Slot>>,
    /// By variable.
    pub(super) status: Vec<Status>,
    fact_index: Vec<u32>,
    writer: Vec<u32>,
    pub(super) seen: Vec<u32>,
    pub(super) clock: u32,
    pub(super) stack: Vec<Lit>,
    pub(super) probes: Probes,
    pub(super) deep: Deep,
    pub(super) offers: Vec<(Lit, Support)>,
    /// The answer's facts before this index are all decided.
    decided: usize,
    pub(super) top_tier: u8,
}

impl<'a> Reasoner<'a> {
    pub fn new(puzzle: &'a Puzzle, purpose: Purpose, budget: &'a Budget) -> Result<Reasoner<'a>> {
        let model = Model::build(puzzle, purpose, budget).ok_or_else(Error::out_of_budget)?;
        let count = model.solver().var_count();
        let mut fact_index = vec![NONE; count];
        model.facts().iter().zip(0..).for_each(|(fact, index)| fact_index[fact.lit.var()] = index);
        Ok(Reasoner {
            puzzle,
            budget,
            probes: Probes::new(&model),
            deep: Deep::default(),
            model,
            steps: Vec::new(),
            broken: None,
            forced: None,
            slots: puzzle.slot_map(),
            status: vec![Status::Unseen; count],
            fact_index,
            writer: vec![NONE; count],
            seen: vec![0; count],
            clock: 0,
            stack: Vec::new(),
            offers: Vec::new(),
            decided: 0,
            top_tier: 1,
        })
    }

    pub fn fact(&self, lit: Lit) -> Option<&Fact> {
        self.model.facts().get(self.fact_index[lit.var()] as usize)
    }

    /// Whether a literal was true before any step: by a given, or by what the player wrote.
    pub(super) fn is_from_start(&self, lit: Lit) -> bool {
        let is_written = self.status[lit.var()] == Status::Written && self.writer[lit.var()] == NONE;
        lit == Lit::TRUE || (is_written && self.model.solver().value(lit) == Some(true))
    }

    /// The cell at which a player would point for a fact.
    pub(super) fn spot(&self, lit: Lit) -> Option<Cell> {
        let place = self.fact(lit)?.place;
        place.half().map(|_| place.nearest_cell(self.puzzle.size))
    }

    /// How far a fact is from what the last step added.
    pub(super) fn distance_from_last(&self, lit: Lit) -> i32 {
        let last = self.steps.last().and_then(|step| self.spot(*step.link.sets.first()?));
        last.zip(self.spot(lit)).map_or(0, |(last, spot)| last.distance(spot))
    }

    #[inline]
    pub(super) fn is_open(&self, lit: Lit) -> bool {
        self.model.solver().value(lit).is_none()
    }

    /// Marks a variable as seen since the clock was last advanced. Returns whether it is new.
    #[inline]
    pub(super) fn visit(&mut self, lit: Lit) -> bool {
        std::mem::replace(&mut self.seen[lit.var()], self.clock) != self.clock
    }

    pub(super) fn is_out_of_budget(&mut self) -> bool {
        self.model.solver_mut().settle_up(self.budget)
    }

    /// Whether a literal rules a candidate out.
    pub fn excludes(&self, lit: Lit) -> bool {
        self.fact(lit).is_some_and(|fact| fact.otherwise.is_none() && fact.lit != lit)
    }

    /// Whether a literal puts a value into the answer.
    pub fn fills(&self, lit: Lit) -> bool {
        !self.excludes(lit)
            && self.fact(lit).is_some_and(|fact| fact.role != Role::Note && self.slots[fact.place].is_some())
    }

    /// The value that a literal puts into the answer, and where.
    pub fn value_written(&self, lit: Lit) -> Option<(Place, i32)> {
        if !self.fills(lit) {
            return None;
        }
        let fact = self.fact(lit)?;
        Some((fact.place, if fact.lit == lit { fact.value } else { fact.otherwise? }))
    }

    pub fn answer(&self) -> Answer {
        self.model.read(|lit| self.model.solver().value(lit))
    }

    /// The facts of the answer that are still open.
    pub fn open_facts(&self) -> impl Iterator<Item = &Fact> {
        self.model.answer_facts().filter(|fact| self.model.solver().value(fact.lit).is_none())
    }

    /// Writes an open fact with no step.
    pub fn write(&mut self, lit: Lit) {
        if self.model.solver().value(lit).is_none() {
            self.model.solver_mut().accept(lit);
            self.status[lit.var()] = Status::Written;
        }
    }

    /// Takes steps up to a tier until `enough`, which ends it as stuck. A board that it calls solved is full, and not yet
    /// checked.
    pub fn run(&mut self, max_tier: u8, enough: &dyn Fn(&Reasoner) -> bool) -> Ending {
        loop {
            if !self.settle(Pace::Global) {
                return Ending::Contradiction;
            }
            let is_decided = |fact: &&Fact| fact.role == Role::Note || self.model.solver().value(fact.lit).is_some();
            self.decided += self.model.facts()[self.decided..].iter().take_while(is_decided).count();
            if self.decided == self.model.facts().len() {
                return Ending::Solved;
            }
            if enough(self) {
                return Ending::Stuck;
            }
            if self.is_out_of_budget() {
                return Ending::Unknown;
            }
            if self.take_offers(1) {
                continue;
            }
            if max_tier > 1 && !self.settle(Pace::Last) {
                return Ending::Contradiction;
            }
            if max_tier == 1 || !(self.take_offers(1) || self.take_offers(TOGETHER) || self.probe_step(max_tier)) {
                return if self.is_out_of_budget() { Ending::Unknown } else { Ending::Stuck };
            }
        }
    }

    /// Propagates, and takes in all that needs no step. Returns false if a rule breaks.
    pub(super) fn settle(&mut self, slowest: Pace) -> bool {
        loop {
            if let Err(conflict) = self.model.solver_mut().propagate(slowest) {
                return self.fail(conflict);
            }
            let offers = self.model.solver_mut().take_offers();
            if offers.is_empty() {
                let solver = self.model.solver();
                self.offers.retain(|&(lit, _)| solver.value(lit) != Some(true));
                self.broken =
                    self.offers.iter().find(|&&(lit, _)| solver.value(lit).is_some()).map(|(lit, support)| Support {
                        facts: support.facts.iter().copied().chain([!*lit]).collect(),
                        ..support.clone()
                    });
                return self.broken.is_none();
            }
            for offer in offers {
                match self.model.solver().value(offer.lit) {
                    None => self.consider(offer),
                    Some(false) => return self.fail(Conflict(offer)),
                    Some(true) => {}
                }
            }
        }
    }

    fn fail(&mut self, Conflict(broken): Conflict) -> bool {
        let mut support = self.support(broken, Some(!broken.lit));
        self.look_behind(&mut support);
        self.broken = Some(support);
        false
    }

    /// How a deduction is taken in without a step, if it is.
    pub(super) fn quiet(&self, lit: Lit, support: &Support) -> Option<Status> {
        let shown = self.fills(lit) && self.fact(lit).is_some_and(|fact| fact.role == Role::Answer);
        match support.weight {
            0 if !shown => Some(Status::Unseen),
            1 if self.excludes(lit) && support.pencil.is_empty() => Some(Status::Pencil),
            _ => None,
        }
    }

    fn consider(&mut self, offer: Inference) {
        if self.model.solver().source(offer).label == GIVEN {
            return self.write(offer.lit);
        }
        let support = self.support(offer, None);
        if let Some(status) = self.quiet(offer.lit, &support) {
            self.model.solver_mut().accept_offer(offer);
            self.status[offer.lit.var()] = status;
            return;
        }
        let latest = support.facts.iter().map(|lit| self.writer[lit.var()]).filter(|&step| step != NONE).max();
        let only_restates = support.weight == 0 && support.pencil.is_empty();
        let (Some(step), true) = (latest, only_restates) else {
            return self.offers.push((offer.lit, support));
        };
        // The fact only restates what a step has added, so that step adds it too.
        let earlier = support.facts.iter().copied().filter(|lit| self.writer[lit.var()] != step).collect();
        self.steps[step as usize].link.support.absorb(&Support { pencil_facts: earlier, ..Support::default() });
        self.steps[step as usize].link.sets.push(offer.lit);
        self.writer[offer.lit.var()] = step;
        self.write(offer.lit);
    }

    /// Takes the lightest offers up to a weight: all of them at tier 1, and one at tier 2. Those that fill the board
    /// or make a note come before those that only rule something out.
    pub(super) fn take_offers(&mut self, max_weight: u32) -> bool {
        let rank = |(lit, support): &(Lit, Support)| Rank {
            weight: support.weight.max(1),
            is_minor: self.excludes(*lit) || support.weight == 0,
        };
        let Some(best) = self.offers.iter().map(rank).min().filter(|best| best.weight <= max_weight) else {
            return false;
        };
        let mut chosen: Vec<&(Lit, Support)> = self.offers.iter().filter(|offer| rank(offer) == best).collect();
        chosen.sort_by_key(|(_, support)| support.causes.first().map(|cause| cause.label));
        let mut links: Vec<Link> = Vec::new();
        self.clock += 1;
        for (lit, support) in chosen {
            if std::mem::replace(&mut self.seen[lit.var()], self.clock) == self.clock {
                continue;
            }
            match links.iter_mut().rev().take(8).find(|link| link.support.same_reason(support)) {
                Some(link) => {
                    link.sets.push(*lit);
                    link.support.absorb(support);
                }
                None => links.push(Link { sets: vec![*lit], support: support.clone() }),
            }
        }
        let (tier, on_offer) = (if best.weight == 1 { 1 } else { 2 }, links.len() as u32);
        if tier == 2 {
            links.sort_by_key(|link| {
                (link.support.facts.len() + link.support.pencil.len(), self.distance_from_last(link.sets[0]))
            });
            links.truncate(1);
        }
        for mut link in links {
            self.look_behind(&mut link.support);
            self.take(Deduction { tier, link, chain: Vec::new(), size: best.weight, on_offer });
        }
        true
    }

    pub(super) fn take(&mut self, step: Deduction) {
        for &lit in &step.link.sets {
            self.writer[lit.var()] = self.steps.len() as u32;
            self.write(lit);
        }
        self.top_tier = self.top_tier.max(step.tier);
        self.steps.push(step);
    }

    /// Drops the notes and exclusions that nothing later rests on, and the steps that are left with nothing to add.
    pub fn trim(&mut self) {
        let mut needed = vec![false; self.status.len()];
        // A fact that only restates others fills the board with no step, and needs what it restates.
        let silent = |fact: &&Fact| fact.role != Role::Note && self.status[fact.lit.var()] == Status::Unseen;
        let values = self
            .model
            .facts()
            .iter()
            .filter(silent)
            .filter_map(|fact| Some(fact.lit.is(self.model.solver().value(fact.lit)?)));
        let mut rest = Support { pencil: values.filter(|&lit| self.fills(lit)).collect(), ..Support::default() };
        self.look_behind(&mut rest);
        self.broken.iter().chain([&rest]).flat_map(Support::all_facts).for_each(|lit| needed[lit.var()] = true);
        let mut steps = std::mem::take(&mut self.steps);
        for link in steps.iter_mut().rev().map(|step| &mut step.link) {
            let shown = link.sets.iter().any(|&lit| self.fills(lit));
            link.sets.retain(|&lit| needed[lit.var()] || self.fills(lit) || (shown && !self.excludes(lit)));
            if !link.sets.is_empty() {
                link.support.all_facts().for_each(|lit| needed[lit.var()] = true);
            }
        }
        steps.retain(|step| !step.link.sets.is_empty());
        self.steps = steps;
    }
}
