//! From deductions to steps: what each adds and rests on, what it is called, and the messages that say why.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use enpitsu_core::model::Instance;
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::reasoner::{Deduction, Link, Reasoner};
use super::say::{conclude, state};
use super::support::Support;
use super::{Kind, Statement, Step, Stride};

/// A chain with more links between its ends is told by what they add, and its reasons are left to `chain`.
const LINKS_IN_FULL: usize = 3;
/// And one with more than this only by their number.
const LINKS_NAMED: usize = 12;

/// Tells the steps of a reasoner in order, and keeps the board that a reader has in front of them.
pub struct Narrator<'a> {
    pub(super) reasoner: &'a Reasoner<'a>,
    pub(super) board: Answer,
    /// By literal: whether a step so far, or the supposition under way, has added it.
    added: Vec<bool>,
    /// The messages of the facts and clues that have been mentioned.
    fact_texts: Vec<OnceCell<Rc<Message>>>,
    clue_texts: RefCell<BTreeMap<Place, Rc<Message>>>,
}

impl<'a> Narrator<'a> {
    pub fn new(reasoner: &'a Reasoner<'a>) -> Narrator<'a> {
        let value = |lit: Lit| [true, false].into_iter().find(|&holds| reasoner.is_from_start(lit.is(holds)));
        let literals = 2 * reasoner.status.len();
        Narrator {
            reasoner,
            board: reasoner.model.read(value),
            added: vec![false; literals],
            fact_texts: vec![OnceCell::new(); literals],
            clue_texts: RefCell::default(),
        }
    }

    pub(super) fn is_known(&self, lit: Lit) -> bool {
        self.added[lit.index()] || self.reasoner.is_from_start(lit)
    }

    /// Goes past a step without telling it.
    pub fn pass(&mut self, deduction: &Deduction) {
        self.write(&deduction.link.sets);
    }

    fn write(&mut self, lits: &[Lit]) {
        for &lit in lits {
            self.added[lit.index()] = true;
            if let Some((place, value)) = self.reasoner.value_written(lit) {
                self.board.set(place, value);
            }
        }
    }

    pub fn tell(&mut self, deduction: &Deduction) -> Step {
        let Link { sets, support } = &deduction.link;
        let is_searched = deduction.tier == 4 && deduction.chain.is_empty();
        let (technique, mut strides) = (self.technique(deduction), Vec::new());
        let (text, brief) = match &deduction.chain[..] {
            _ if is_searched => (msg!("step-by-trial", result = conclude(self.reasoner, sets)), None),
            [] => (msg!("sentence", clause = self.statement_of(&deduction.link)), None),
            chain => {
                let broken;
                (strides, broken) = self.follow(chain);

                self.supposition(deduction, technique, &strides, broken)
            }
        };
        let rules = self.rules_used(support, is_searched);
        let step = Step {
            tier: deduction.tier,
            name: self.name(deduction, technique, &rules),
            technique: technique.map(|technique| technique.id),
            rules,
            text,
            brief,
            sets: self.statements(sets.iter().copied()),
            uses: self.uses(support, is_searched),
            strides,
        };
        self.pass(deduction);
        step
    }

    /// The links of a supposition, and the clause that says what breaks. It leaves the board as it was.
    fn follow(&mut self, chain: &[Link]) -> (Vec<Stride>, Message) {
        let (board, mut broken) = (self.board.clone(), msg!("no-other-way"));
        let mut strides = Vec::new();
        for (index, link) in chain.iter().enumerate() {
            let text = if index == 0 {
                msg!("suppose", facts = conclude(self.reasoner, &link.sets))
            } else if link.sets.is_empty() {
                broken = self.breakage(&link.support);
                msg!("supposition-fails", broken = broken.clone())
            } else {
                msg!("link", clause = self.statement_of(link), is_first = index == 1)
            };
            let at = if link.sets.is_empty() { self.broken_places(&link.support) } else { Vec::new() };
            strides.push(Stride { text, sets: self.statements(link.sets.iter().copied()), at });
            self.write(&link.sets);
        }
        chain.iter().flat_map(|link| &link.sets).for_each(|lit| self.added[lit.index()] = false);
        self.board = board;
        (strides, broken)
    }

    /// Where a rule breaks: at its instance, or else at what it could not conclude, or at what it began from.
    fn broken_places(&self, support: &Support) -> Vec<Place> {
        let place_of = |lit: Lit| Some(self.reasoner.fact(lit)?.place);
        let own = support.causes.first().and_then(|cause| {
            let at = self.reasoner.model.instance(cause.label)?.at;
            at.or(place_of(cause.conclusion)).or(cause.first_premise.and_then(place_of))
        });
        Vec::from_iter(own.or_else(|| support.facts.iter().copied().find_map(place_of)))
    }

    /// A supposition in full, and in brief.
    fn supposition(
        &self,
        deduction: &Deduction,
        glance: Option<Technique>,
        strides: &[Stride],
        broken: Message,
    ) -> (Message, Option<Message>) {
        let (reasoner, chain) = (self.reasoner, &deduction.chain);
        let (result, supposed) = (conclude(reasoner, &deduction.link.sets), conclude(reasoner, &chain[0].sets));
        let middle = &chain[1..chain.len() - 1];
        let follows = joined(Join::Sequence, middle.iter().map(|link| conclude(reasoner, &link.sets)));
        let outline = |phrase: Phrase| {
            let count = middle.len();
            let message = phrase.with("result", result.clone()).with("supposed", supposed.clone()).with("count", count);
            message.with("follows", follows.clone()).with("broken", broken.clone())
        };
        if let Some(glance) = glance {
            let cause = chain[chain.len() - 1].support.causes.first();
            let at = strides[strides.len() - 1].at.first().copied();
            let mut clause = Message { form: Some("step"), ..outline(glance.text) };
            at.into_iter().for_each(|at| clause.supply("anchor", at));
            self.supply(&mut clause, &deduction.link.sets, cause);
            return (msg!("sentence", clause), None);
        }
        let in_full = joined(Join::Sentences, strides.iter().map(|stride| stride.text.clone()));
        let short = match middle.len() {
            0 => phrase!("step-or-else"),
            1..=LINKS_NAMED => phrase!("step-by-outline"),
            _ => phrase!("step-by-long-chain"),
        };
        match middle.len() {
            1..=LINKS_IN_FULL => {
                (msg!("step-by-chain", chain = in_full, result = result.clone()), Some(outline(short)))
            }
            _ => (outline(short), None),
        }
    }

    fn instances<'s>(&'s self, support: &'s Support) -> impl Iterator<Item = &'a Instance> + 's {
        support
            .causes
            .iter()
            .chain(&support.pencil_causes)
            .filter_map(|cause| self.reasoner.model.instance(cause.label))
    }

    pub fn technique(&self, deduction: &Deduction) -> Option<Technique> {
        if deduction.chain.is_empty() { self.technique_of(&deduction.link.support) } else { self.glance_of(deduction) }
    }

    fn technique_of(&self, support: &Support) -> Option<Technique> {
        let mut instances = support.causes.iter().filter_map(|cause| self.reasoner.model.instance(cause.label));
        if let Some(technique) = instances.clone().find_map(|instance| instance.technique) {
            return Some(technique);
        }
        let (only, None) = (instances.next()?, instances.next()) else { return None };
        self.reasoner.puzzle.rules().find(|rule| rule.id == only.id)?.technique
    }

    fn glance_of(&self, deduction: &Deduction) -> Option<Technique> {
        let [_, middle @ .., last] = &deduction.chain[..] else { return None };
        let keeps_to = |link: &Link, ids: &[&str]| {
            let mut instances =
                link.support.causes.iter().filter_map(|cause| self.reasoner.model.instance(cause.label));
            instances.all(|instance| ids.contains(&instance.id))
        };
        let fits = |glance: &&Glance| {
            let names_the_end = !last.support.causes.is_empty() || glance.breaks.contains(&IN_PLACE);
            let has_links = middle.is_empty() == glance.through.is_empty() && names_the_end;
            has_links && middle.iter().all(|link| keeps_to(link, glance.through)) && keeps_to(last, glance.breaks)
        };
        let glance = self.reasoner.puzzle.genre.glances.iter().find(fits)?;
        (deduction.tier == 2).then_some(glance.technique)
    }

    /// What a player would call the step.
    fn name(&self, deduction: &Deduction, technique: Option<Technique>, rules: &[&'static str]) -> Message {
        let name_of = |id: &'static str| {
            let text = self.reasoner.puzzle.rules().find(|rule| rule.id == id).and_then(|rule| rule.text.form("name"));
            text.unwrap_or_else(|| msg!("the-rule", id))
        };
        match technique.and_then(|technique| technique.text.form("name")) {
            Some(name) => name,
            None if deduction.tier == 4 => msg!("name-trial"),
            None if !deduction.chain.is_empty() => msg!("name-supposition"),
            None if rules == [IN_PLACE] => msg!("name-writing"),
            None => {
                let used =
                    deduction.link.support.causes.iter().filter_map(|cause| self.reasoner.model.instance(cause.label));
                let mut names: Vec<Message> = used.map(|instance| name_of(instance.id)).collect();
                names.dedup();
                match names.len() {
                    0 => name_of(rules[0]),
                    1 => names.remove(0),
                    _ => msg!("name-together", names = list(names)),
                }
            }
        }
    }

    fn rules_used(&self, support: &Support, is_searched: bool) -> Vec<&'static str> {
        let mut ids: Vec<&'static str> =
            if is_searched { self.reasoner.puzzle.rules().map(|rule| rule.id).collect() } else { Vec::new() };
        for instance in self.instances(support) {
            if !ids.contains(&instance.id) {
                ids.push(instance.id);
            }
        }
        if ids.is_empty() { vec![IN_PLACE] } else { ids }
    }

    /// The clues that a step rests on, then the facts.
    fn uses(&self, support: &Support, is_searched: bool) -> Vec<Statement> {
        let puzzle = self.reasoner.puzzle;
        let mut clues: Vec<Place> =
            if is_searched { puzzle.all_clues().map(|(place, _)| place).collect() } else { Vec::new() };
        clues.extend(self.instances(support).flat_map(|instance| instance.at.iter().chain(&instance.clues)));
        let mut facts = Vec::new();
        for lit in support.all_facts() {
            match self.reasoner.model.givens().iter().find(|given| given.lit == lit) {
                Some(given) => clues.push(given.clue),
                None => facts.push(lit),
            }
        }
        clues.sort_unstable();
        clues.dedup();
        facts.sort_unstable();
        facts.dedup();
        let clue = |place: Place| {
            let clue = puzzle.clue(place)?;
            let word =
                || Rc::new(if clue == Clue::Entry { msg!("the-entry", place) } else { msg!("the-clue", clue, place) });
            let text = self.clue_texts.borrow_mut().entry(place).or_insert_with(word).clone();
            Some(Statement { kind: Kind::Clue, place, value: None, text })
        };
        clues.into_iter().filter_map(clue).chain(self.statements(facts)).collect()
    }

    fn statements(&self, lits: impl IntoIterator<Item = Lit>) -> Vec<Statement> {
        let reasoner = self.reasoner;
        let statement = |lit: Lit| {
            let fact = reasoner.fact(lit)?;
            let (kind, value) = match reasoner.value_written(lit) {
                Some((_, value)) => (Kind::Answer, Some(value)),
                None if fact.role == Role::Note || reasoner.slots[fact.place].is_none() => (Kind::Note, None),
                None => (Kind::Excluded, Some(fact.value)),
            };
            let text =
                self.fact_texts[lit.index()].get_or_init(|| state(reasoner.puzzle, fact, fact.lit == lit).into());
            Some(Statement { kind, place: fact.place, value, text: text.clone() })
        };
        lits.into_iter().filter_map(statement).collect()
    }

    pub(super) fn contradiction(&self, support: &Support) -> Message {
        msg!("sentence", clause = self.breakage(support))
    }
}
