//! A genre's rules as constraints, each tagged with the rule and place that it states.
//!
//! Constraints belong to the *instance* opened by the last call of [`Model::rule`]. After [`Model::define`] they
//! belong to none: definitions only tie helper variables to facts, so they must hold for every way of filling the
//! board, and explanations use them without saying so.

mod facts;

pub(crate) use enpitsu_kernel::Lit;
use enpitsu_kernel::{Budget, Label, Pace, Propagator, Solver};
pub(crate) use facts::{Choice, Fact, Role, Wording, Words};

use crate::board::{Place, Puzzle, Size};
use crate::genre::Rule;

/// Past this many literals and variables a model would take over a gigabyte, so the verdict is "unknown".
const MAX_WEIGHT: usize = 40_000_000;
/// A gigabyte over [`MAX_WEIGHT`].
const BYTES_A_WEIGHT: usize = 25;
const VARIABLE_WEIGHT: usize = 6;
const POLL_INTERVAL: usize = 100_000;

pub(crate) const DEFINITION: Label = Label(0);
pub(crate) const GIVEN: Label = Label(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Purpose {
    /// Search. Constraints are simplified as they come.
    Solve,
    /// Deduce step by step, with the named techniques.
    Reason,
    /// The same, and keep the words.
    Narrate,
}

/// One rule at one place.
pub(crate) struct Instance {
    pub rule: &'static Rule,
    pub at: Option<Place>,
    /// The clues that it rests on, when they are not just the one at `at`.
    pub clues: Vec<Place>,
    /// A clause with no full stop that starts in lower case, such as "the 3 at r1c1 needs three lines".
    pub text: String,
    /// Words for one deduction in particular, from its premises. They replace `text`.
    pub detail: Option<Detail>,
}

pub(crate) type Detail = Box<dyn Fn(&[Lit]) -> String>;

/// A class of solutions that search may keep to, because every other solution is a variation of one in the class.
pub(crate) struct Shortcut {
    /// Holds in the class.
    pub guard: Lit,
    pub slack: Slack,
}

/// `None` if the solver's last solution has no variation. Otherwise hunches that lead to one.
pub(crate) type Slack = Box<dyn Fn(&Solver) -> Option<Vec<Lit>>>;

type Reserve = Box<dyn FnOnce(&mut Model)>;

pub(crate) struct Model {
    pub solver: Solver,
    pub size: Size,
    pub purpose: Purpose,
    pub facts: Vec<Fact>,
    /// What the clues say outright, and which clue says it.
    pub givens: Vec<(Lit, Place)>,
    /// True of most solutions. Search tries them first, and no verdict rests on them.
    pub hunches: Vec<Lit>,
    pub shortcut: Option<Shortcut>,
    pub reserves: Vec<Reserve>,
    instances: Vec<Instance>,
    label: Label,
    /// If set, the constraints of other instances, and the givens, are left out.
    only: Option<Vec<Label>>,
    /// Whether the kernel holds back deductions about facts.
    holds: bool,
    /// Whether the constraints of named techniques are kept.
    techniques: bool,
    budget: Budget,
    weight: usize,
    poll_at: usize,
    abandoned: bool,
    scratch: Vec<Lit>,
}

impl Model {
    /// `None` if the budget ran out or the model grew too large.
    pub fn build(puzzle: &Puzzle, purpose: Purpose, budget: &Budget) -> Option<Model> {
        Model::new(puzzle.size, purpose, budget).fill(puzzle)
    }

    /// The model that steps come from, but fit for search, and perhaps with only some of its instances.
    #[cfg(test)]
    pub fn searchable(puzzle: &Puzzle, only: Option<Vec<Label>>) -> Model {
        Model { only, holds: false, ..Model::new(puzzle.size, Purpose::Reason, &Budget::unlimited()) }
            .fill(puzzle)
            .unwrap()
    }

    /// The model that steps come from, but free to propagate, and perhaps without the named techniques.
    pub fn sketched(puzzle: &Puzzle, techniques: bool, budget: &Budget) -> Option<Model> {
        Model { solver: Solver::new(), holds: false, techniques, ..Model::new(puzzle.size, Purpose::Reason, budget) }
            .fill(puzzle)
    }

    pub fn new(size: Size, purpose: Purpose, budget: &Budget) -> Model {
        Model {
            solver: if purpose == Purpose::Solve { Solver::new() } else { Solver::traced() },
            size,
            purpose,
            facts: Vec::new(),
            givens: Vec::new(),
            hunches: Vec::new(),
            shortcut: None,
            reserves: Vec::new(),
            instances: Vec::new(),
            label: DEFINITION,
            only: None,
            holds: purpose != Purpose::Solve,
            techniques: true,
            budget: budget.clone(),
            weight: 0,
            poll_at: POLL_INTERVAL,
            abandoned: false,
            scratch: Vec::new(),
        }
    }

    fn fill(mut self, puzzle: &Puzzle) -> Option<Model> {
        // A small model never reaches a poll of its own, and a caller may build thousands.
        if self.budget.is_stopped() {
            return None;
        }
        puzzle.genre.rules_impl().model(puzzle, &mut self);
        self.define();
        (!self.abandoned).then_some(self)
    }

    /// Whether steps are wanted. Notes and techniques that do not speed up search are added only then.
    pub fn explaining(&self) -> bool {
        self.purpose != Purpose::Solve
    }

    /// Counts memory or time that building takes, about one unit for each literal. Returns false once the model is
    /// abandoned: nothing more is stored then, and a loop that could run long should end.
    #[inline]
    pub fn spend(&mut self, weight: usize) -> bool {
        self.weight = self.weight.saturating_add(weight);
        if self.weight >= self.poll_at && !self.abandoned {
            self.poll_at = self.weight.saturating_add(POLL_INTERVAL);
            self.abandoned = self.weight > MAX_WEIGHT || self.budget.is_stopped();
        }
        !self.abandoned
    }

    fn spend_text(&mut self, bytes: usize) {
        self.spend(bytes / BYTES_A_WEIGHT);
    }

    /// Keeps redundant constraints back until a search proves hard. Most never do, and would only pay for them.
    pub fn in_reserve(&mut self, add: impl FnOnce(&mut Model) + 'static) {
        if !self.explaining() {
            self.reserves.push(Box::new(add));
        }
    }

    /// Adds what was kept [in reserve](Model::in_reserve).
    pub fn reinforce(&mut self) {
        std::mem::take(&mut self.reserves).into_iter().for_each(|add| add(self));
    }

    /// Opens the instance of `rule` at a place.
    #[inline]
    pub fn rule(&mut self, rule: &'static Rule, at: impl Into<Place>, text: impl FnOnce() -> String) {
        self.open(rule, Some(at.into()), text);
    }

    /// Opens an instance that spans the board.
    pub fn global_rule(&mut self, rule: &'static Rule, text: impl FnOnce() -> String) {
        self.open(rule, None, text);
    }

    #[inline]
    fn open(&mut self, rule: &'static Rule, at: Option<Place>, text: impl FnOnce() -> String) {
        if self.explaining() && self.spend(VARIABLE_WEIGHT) {
            let text = if self.purpose == Purpose::Narrate { text() } else { String::new() };
            self.spend_text(text.len());
            self.label = Label(self.instances.len() as u32 + 2);
            self.instances.push(Instance { rule, at, clues: Vec::new(), text, detail: None });
        }
    }

    /// Names a clue that the open instance rests on, besides the one at its place.
    pub fn cite(&mut self, clue: impl Into<Place>) {
        if let Some(instance) = self.instances.last_mut().filter(|_| self.purpose == Purpose::Narrate) {
            instance.clues.push(clue.into());
        }
    }

    /// Lets the open instance word each deduction from the premises that it used.
    pub fn detail(&mut self, make: impl FnOnce() -> Detail) {
        if let Some(instance) = self.instances.last_mut().filter(|_| self.purpose == Purpose::Narrate) {
            instance.detail = Some(make());
        }
    }

    /// What follows defines helpers and notes.
    #[inline]
    pub fn define(&mut self) {
        self.label = DEFINITION;
    }

    /// Makes definitions without closing the open instance.
    pub fn defining<T>(&mut self, define: impl FnOnce(&mut Model) -> T) -> T {
        let label = std::mem::replace(&mut self.label, DEFINITION);
        let result = define(self);
        self.label = label;
        result
    }

    /// `None` for definitions and givens.
    #[inline]
    pub fn instance(&self, label: Label) -> Option<&Instance> {
        self.instances.get((label.0 as usize).wrapping_sub(2))
    }

    #[inline]
    fn admits(&mut self, weight: usize) -> bool {
        self.spend(weight)
            && (self.techniques || self.instance(self.label).is_none_or(|instance| !instance.rule.technique))
            && self.only.as_ref().is_none_or(|only| self.label == DEFINITION || only.contains(&self.label))
    }

    /// A variable that explanations never show.
    #[inline]
    pub fn helper(&mut self) -> Lit {
        if self.spend(VARIABLE_WEIGHT) { self.solver.new_lit() } else { Lit::FALSE }
    }

    /// The value of a literal, if constraints may be left out because of it.
    #[inline]
    pub fn known(&self, lit: Lit) -> Option<bool> {
        self.solver.settled(lit)
    }

    /// States what a clue says outright, such as a given digit. A player sees it without a step.
    pub fn given(&mut self, lit: Lit, clue: impl Into<Place>) {
        if self.explaining() {
            self.givens.push((lit, clue.into()));
        }
        if self.only.is_none() {
            self.solver.add_clause(&[lit], GIVEN);
        }
    }

    /// At least one of the literals holds.
    #[inline]
    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        self.scratch.extend(lits);
        if self.admits(self.scratch.len() + 2) {
            self.solver.add_clause(&self.scratch, self.label);
        }
    }

    /// The weights of the true literals add up to at most `bound`.
    pub fn weigh_at_most(&mut self, terms: impl IntoIterator<Item = (Lit, u32)>, bound: i64) {
        if self.admits(4) {
            let mut count = 0;
            self.solver.add_at_most(terms.into_iter().inspect(|_| count += 1), bound, self.label);
            self.spend(2 * count);
        }
    }

    /// Adds a propagator, which is woken with the key when a watched literal becomes true.
    pub fn propagator(&mut self, propagator: impl Propagator + 'static, pace: Pace, watches: Vec<(Lit, u32)>) {
        if self.admits(3 * watches.len()) {
            self.solver.add_propagator(Box::new(propagator), pace, watches, self.label);
        }
    }
}
