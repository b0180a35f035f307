//! A puzzle's rules as constraints, each tagged with the rule and place that it states.
//!
//! A rule gets a [`Stating`], opens an *instance* of itself at a place, and puts [`Constraints`] into that. Constraints
//! in no instance are *definitions*. They only tie helper variables to facts, so they must hold for every way of
//! filling the board, and explanations use them without saying so. Services get the finished [`Model`].

mod answers;
mod builder;
mod constraints;
mod counts;
mod facts;
mod search;

pub use builder::{Builder, Instance, Restriction, Slack};
pub use constraints::{Constraints, Detail, Occasion, Remarks, Stating};
pub use enpitsu_kernel::Lit;
use enpitsu_kernel::{Budget, Label, Solver, Source};
pub use facts::{Choice, Fact, Given, Role, Wording, said};
pub use search::Tuning;

use crate::board::{Puzzle, Size};
use crate::genre::{Aid, Rule, Use};
use crate::words::Phrase;

pub const DEFINITION: Label = Label(0);
pub const GIVEN: Label = Label(1);

/// What a model is built for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Search. Constraints are simplified as they come.
    Solve,
    /// Deduce step by step, with the named techniques.
    Reason,
    /// The same, and keep the messages.
    Narrate,
    /// The constraints that steps come from, but free to propagate, and perhaps without the named techniques.
    Sketch { techniques: bool },
    /// The constraints that steps come from, but fit for search. `only` leaves out the givens and all other instances.
    Audit { only: Option<Vec<Label>> },
}

pub struct Model<'a> {
    pub puzzle: &'a Puzzle,
    builder: Builder,
    /// The aids that wait for a long search, each with its rule.
    reserves: Vec<(&'static Rule, &'static Aid)>,
}

impl<'a> Model<'a> {
    /// `None` if the budget ran out or the model grew too large.
    pub fn build(puzzle: &'a Puzzle, purpose: Purpose, budget: &Budget) -> Option<Model<'a>> {
        if budget.is_stopped() {
            return None;
        }
        let is_for_search = purpose == Purpose::Solve;
        let serves = |aid: &Aid| aid.used == Use::Always || (aid.used == Use::Steps) != is_for_search;
        let aids_of = |rule: &'static Rule| rule.aids.iter().filter(|aid| serves(aid) && aid.holds_for(puzzle));
        let replaced: Vec<&str> = puzzle.rules().flat_map(aids_of).flat_map(|aid| aid.replaces).copied().collect();

        let (mut builder, mut reserves) = (Builder::new(puzzle.size, purpose, budget), Vec::new());
        for rule in puzzle.rules() {
            aids_of(rule).filter(|aid| aid.comes_first).for_each(|aid| builder.state_aid(puzzle, rule, aid));
        }
        // What only speeds search comes last, when the rules may have settled much of it.
        let mut extras = Vec::new();
        (puzzle.genre.filling.declare)(puzzle, &mut builder);
        for rule in puzzle.rules() {
            if !replaced.contains(&rule.id) && builder.spend(0) {
                (rule.state)(puzzle, &mut builder.for_rule(rule.id));
            }
            for aid in aids_of(rule).filter(|aid| !aid.comes_first) {
                match aid.used {
                    Use::Reserve => reserves.push((rule, aid)),
                    Use::Search if aid.replaces.is_empty() => extras.push((rule, aid)),
                    _ => builder.state_aid(puzzle, rule, aid),
                }
            }
        }
        extras.into_iter().for_each(|(rule, aid)| builder.state_aid(puzzle, rule, aid));
        builder.state_patterns(puzzle);
        builder.settle_up().then_some(Model { puzzle, builder, reserves })
    }

    /// Adds the aids that were kept in reserve.
    pub fn reinforce(&mut self) {
        for (rule, aid) in std::mem::take(&mut self.reserves) {
            self.builder.state_aid(self.puzzle, rule, aid);
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.puzzle.size
    }

    #[inline]
    pub fn solver(&self) -> &Solver {
        &self.builder.solver
    }

    #[inline]
    pub fn solver_mut(&mut self) -> &mut Solver {
        &mut self.builder.solver
    }

    #[inline]
    pub fn facts(&self) -> &[Fact] {
        &self.builder.facts
    }

    /// What the clues say outright.
    pub fn givens(&self) -> &[Given] {
        &self.builder.givens
    }

    /// `None` for definitions and givens.
    #[inline]
    pub fn instance(&self, label: Label) -> Option<&Instance> {
        self.builder.instance(label)
    }

    /// A few words on the kind of deduction by which a propagator concluded `lit`.
    pub fn remark(&self, source: Source, lit: Lit) -> Option<Phrase> {
        let firing = source.propagator?;
        let remarks = self.builder.remarks.get(firing.index as usize)?.as_ref()?;
        remarks(lit, firing.tag)
    }
}
