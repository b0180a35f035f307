//! Opening the instances of a rule, and the kinds of constraint that go into them.

use std::ops::{Deref, DerefMut};

use enpitsu_kernel::{Label, Pace, Propagator, TruthTable};

use super::builder::VARIABLE_WEIGHT;
use super::{Builder, DEFINITION, Fact, Instance, Lit, Purpose};
use crate::board::{Answer, Place, Puzzle};
use crate::genre::{Aid, Rule, Technique};
use crate::words::{Message, Phrase};

/// Words for one deduction.
pub type Detail = Box<dyn Fn(&Occasion) -> Message>;

/// One use of an instance.
pub struct Occasion<'a> {
    pub puzzle: &'a Puzzle,
    /// What is written at that moment, suppositions included.
    pub board: &'a Answer,
    /// The true literals that the instance drew on.
    pub premises: &'a [Lit],
    /// What it concludes. It is empty if the instance is broken.
    pub sets: &'a [Lit],
    /// The fact of a literal or of its negation, if it has one.
    pub fact: &'a dyn Fn(Lit) -> Option<&'a Fact>,
    /// Whether a literal is true by the givens, by the steps so far, or by a pencil mark that this step uses.
    pub is_known: &'a dyn Fn(Lit) -> bool,
}

impl Occasion<'_> {
    /// Whether it concludes something about a place.
    pub fn settles(&self, place: impl Into<Place>) -> bool {
        let place = place.into();
        self.sets.iter().filter_map(|&lit| (self.fact)(lit)).any(|fact| fact.place == place)
    }
}

/// A few words on the kind of a propagator's deduction, from the literal and the tag.
pub type Remarks = fn(Lit, u32) -> Option<Phrase>;

impl Builder {
    /// For constraints that only tie helper variables to facts.
    #[inline]
    pub fn definitions(&mut self) -> Constraints<'_> {
        Constraints { builder: self, label: DEFINITION }
    }

    /// For the instances of the rule with this id. An aid that replaces several rules states each in turn.
    pub fn for_rule(&mut self, id: &'static str) -> Stating<'_> {
        Stating { builder: self, id, technique: None }
    }

    pub fn for_technique(&mut self, technique: &Technique) -> Stating<'_> {
        Stating { builder: self, id: technique.id, technique: Some(*technique) }
    }

    pub(super) fn state_patterns(&mut self, puzzle: &Puzzle) {
        let is_taught = !matches!(self.purpose, Purpose::Solve | Purpose::Sketch { techniques: false });
        if let Some(patterns) = puzzle.genre.patterns
            && is_taught
            && !puzzle.has_dropped_rules()
        {
            patterns.state(puzzle, self);
        }
    }

    pub(super) fn state_aid(&mut self, puzzle: &Puzzle, rule: &Rule, aid: &Aid) {
        let only_teaches = aid.technique.is_some() && aid.replaces.is_empty();
        if !self.spend(0) || (only_teaches && self.purpose == Purpose::Sketch { techniques: false }) {
            return;
        }
        match &aid.technique {
            Some(technique) => (aid.state)(puzzle, &mut self.for_technique(technique)),
            None => (aid.state)(puzzle, &mut self.for_rule(rule.id)),
        }
    }
}

/// The builder in the hands of one rule or technique.
pub struct Stating<'a> {
    builder: &'a mut Builder,
    id: &'static str,
    technique: Option<Technique>,
}

impl Stating<'_> {
    /// Opens the instance at a place. `text` is a clause in lower case, such as "the 3 at r1c1 needs three lines". Its
    /// entry's attributes `.on`, `.off`, `.mixed` and `.broken` word the steps that rest on the instance alone.
    #[inline]
    pub fn at(&mut self, place: impl Into<Place>, text: impl FnOnce() -> Message) -> Constraints<'_> {
        let label = self.open(Some(place.into()), text);
        Constraints { builder: self.builder, label }
    }

    /// Opens an instance that spans the board.
    pub fn everywhere(&mut self, text: impl FnOnce() -> Message) -> Constraints<'_> {
        let label = self.open(None, text);
        Constraints { builder: self.builder, label }
    }

    #[inline]
    fn open(&mut self, at: Option<Place>, text: impl FnOnce() -> Message) -> Label {
        if self.builder.is_for_search() || !self.builder.spend(VARIABLE_WEIGHT) {
            return DEFINITION;
        }
        let text = (self.builder.purpose == Purpose::Narrate).then(text);
        self.builder.spend_bytes(text.as_ref().map_or(0, Message::bytes));
        let Stating { id, technique, .. } = *self;
        self.builder.add_instance(Instance { id, technique, at, clues: Vec::new(), text, detail: None })
    }
}

/// Where the constraints of one instance, or definitions, go.
pub struct Constraints<'a> {
    builder: &'a mut Builder,
    label: Label,
}

impl Constraints<'_> {
    /// Names a clue that the instance rests on, besides the one at its place.
    pub fn cite(&mut self, clue: impl Into<Place>) {
        if let Some(instance) = self.builder.narrated(self.label) {
            instance.clues.push(clue.into());
        }
    }

    /// Lets the instance word each deduction for its occasion.
    pub fn detail(&mut self, make: impl FnOnce() -> Detail) {
        if let Some(instance) = self.builder.narrated(self.label) {
            instance.detail = Some(make());
        }
    }

    #[inline]
    fn takes(&mut self, weight: usize) -> bool {
        self.builder.spend(weight) && self.builder.admits(self.label)
    }

    /// At least one of the literals holds.
    #[inline]
    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) {
        if self.takes(2) {
            let mut count = 0;
            self.builder.solver.add_any(lits.into_iter().inspect(|_| count += 1), self.label);
            self.builder.spend(count);
        }
    }

    /// Up to five literals meet the condition of a table. Only [for search](Builder::is_for_search).
    #[inline]
    pub fn gate(&mut self, lits: &[Lit], table: &'static TruthTable) {
        debug_assert!(self.is_for_search());
        if self.takes(2 * lits.len()) {
            self.builder.solver.add_gate(lits, table);
        }
    }

    /// The weights of the true literals add up to at most `bound`.
    pub fn weigh_at_most(&mut self, terms: impl IntoIterator<Item = (Lit, u32)>, bound: i64) {
        if self.takes(4) {
            let mut count = 0;
            self.builder.solver.add_at_most(terms.into_iter().inspect(|_| count += 1), bound, self.label);
            self.builder.spend(2 * count);
        }
    }

    /// Adds a propagator, which is woken with the key when a watched literal becomes true.
    pub fn propagator(&mut self, propagator: impl Propagator + 'static, pace: Pace, watches: Vec<(Lit, u32)>) {
        self.add_propagator(Box::new(propagator), pace, watches, None);
    }

    /// Adds a propagator whose deductions come in kinds that a step should name.
    pub fn remarking_propagator(
        &mut self,
        propagator: impl Propagator + 'static,
        pace: Pace,
        watches: Vec<(Lit, u32)>,
        remarks: Remarks,
    ) {
        self.add_propagator(Box::new(propagator), pace, watches, Some(remarks));
    }

    fn add_propagator(
        &mut self,
        boxed: Box<dyn Propagator>,
        pace: Pace,
        watches: Vec<(Lit, u32)>,
        remarks: Option<Remarks>,
    ) {
        if self.takes(3 * watches.len()) {
            let index = self.builder.solver.add_propagator(boxed, pace, watches, self.label);
            if self.builder.purpose != Purpose::Solve {
                self.builder.remarks.resize(index as usize, None);
                self.builder.remarks.push(remarks);
            }
        }
    }
}

macro_rules! lends_its_builder {
    ($($view:ident),*) => {$(
        impl Deref for $view<'_> {
            type Target = Builder;

            #[inline]
            fn deref(&self) -> &Builder {
                self.builder
            }
        }

        impl DerefMut for $view<'_> {
            #[inline]
            fn deref_mut(&mut self) -> &mut Builder {
                self.builder
            }
        }
    )*};
}

lends_its_builder!(Stating, Constraints);
