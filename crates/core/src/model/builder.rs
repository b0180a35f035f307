//! A model while it is being built: its variables, the values that its rules share, and what building may cost.

use std::any::Any;
use std::rc::Rc;

use enpitsu_kernel::{Budget, Label, Pace, Solver};

use super::{DEFINITION, Detail, Fact, GIVEN, Given, Lit, Purpose, Remarks};
use crate::board::{Place, Puzzle, Rooms, Size};
use crate::genre::Technique;
use crate::memo::Memo;
use crate::words::Message;

/// Past this many literals and variables a model would take over a gigabyte, so the verdict is "unknown".
const MAX_WEIGHT: usize = 40_000_000;
/// A gigabyte over [`MAX_WEIGHT`].
const BYTES_A_WEIGHT: usize = 25;
/// A variable or an instance takes about the memory of this many literals.
pub(super) const VARIABLE_WEIGHT: usize = 6;
/// Weight between two looks at the budget, which is about a millisecond of building.
const POLL_INTERVAL: usize = 100_000;
/// Room for this many is made at the start. It is about what a loop needs, and spares most models any copying.
const VARIABLES_A_CELL: usize = 4;
/// The labels below this are [`DEFINITION`] and [`GIVEN`].
const FIRST_INSTANCE: u32 = 2;

/// One rule or technique at one place.
pub struct Instance {
    /// The id of the rule or technique.
    pub id: &'static str,
    pub technique: Option<Technique>,
    pub at: Option<Place>,
    /// The clues that it rests on, when they are not just the one at `at`.
    pub clues: Vec<Place>,
    /// A clause such as "the 3 at r1c1 needs three lines". It is kept only for [`Purpose::Narrate`].
    pub text: Option<Message>,
    /// Words for one deduction in particular. They replace `text`.
    pub detail: Option<Detail>,
}

/// A class of solutions that search may keep to, because every other solution is a variation of one in the class.
pub struct Restriction {
    /// Holds in the class.
    pub guard: Lit,
    pub slack: Slack,
}

/// `None` if the solver's last solution has no variation. Otherwise hunches that lead to one.
pub type Slack = Box<dyn Fn(&Solver) -> Option<Vec<Lit>>>;

pub struct Builder {
    pub(crate) solver: Solver,
    pub(super) size: Size,
    pub(super) purpose: Purpose,
    pub(super) facts: Vec<Fact>,
    pub(super) givens: Vec<Given>,
    pub(super) hunches: Vec<Lit>,
    pub(super) restriction: Option<Restriction>,
    pub(super) instances: Vec<Instance>,
    /// By the index of the propagator.
    pub(super) remarks: Vec<Option<Remarks>>,
    /// For [`Builder::or`].
    pub(super) scratch: Vec<Lit>,
    memo: Memo,
    budget: Budget,
    weight: usize,
    poll_at: usize,
    is_abandoned: bool,
}

impl Builder {
    pub fn new(size: Size, purpose: Purpose, budget: &Budget) -> Builder {
        let expected = VARIABLES_A_CELL * size.area();
        Builder {
            solver: match purpose {
                Purpose::Solve => Solver::for_search(expected),
                Purpose::Sketch { .. } => Solver::new(),
                _ => Solver::traced(),
            },
            size,
            purpose,
            facts: Vec::with_capacity(expected),
            givens: Vec::new(),
            hunches: Vec::new(),
            restriction: None,
            instances: Vec::new(),
            remarks: Vec::new(),
            scratch: Vec::new(),
            memo: Memo::default(),
            budget: budget.clone(),
            weight: 0,
            poll_at: POLL_INTERVAL,
            is_abandoned: false,
        }
    }

    /// States definitions on a solver of the caller's, so that a propagator can be tested by itself.
    pub fn borrowing(solver: &mut Solver, size: Size, state: impl FnOnce(&mut super::Constraints)) {
        let mut builder = Builder::new(size, Purpose::Solve, &Budget::unlimited());
        std::mem::swap(solver, &mut builder.solver);
        state(&mut builder.definitions());
        std::mem::swap(solver, &mut builder.solver);
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// Whether deductions are taken one step at a time, so that a decision is a supposition and not a search.
    #[inline]
    pub fn is_stepwise(&self) -> bool {
        matches!(self.purpose, Purpose::Reason | Purpose::Narrate)
    }

    /// Whether no deduction will be shown, so that a constraint may take a form that only search can use.
    #[inline]
    pub fn is_for_search(&self) -> bool {
        matches!(self.purpose, Purpose::Solve)
    }

    /// Counts memory or time that building takes, about one unit for each literal. Returns false once the model is
    /// abandoned: nothing more is stored then, and a loop that could run long should end.
    #[inline]
    pub fn spend(&mut self, weight: usize) -> bool {
        self.weight = self.weight.saturating_add(weight);
        if self.weight >= self.poll_at && !self.is_abandoned {
            self.poll();
        }
        !self.is_abandoned
    }

    #[inline]
    pub(super) fn spend_bytes(&mut self, bytes: usize) {
        self.spend(bytes / BYTES_A_WEIGHT);
    }

    /// Charges the budget for all that has been built. Returns false if the model is abandoned.
    pub(super) fn settle_up(&mut self) -> bool {
        if !self.is_abandoned {
            self.poll();
        }
        !self.is_abandoned
    }

    #[cold]
    fn poll(&mut self) {
        self.budget.charge((self.weight - (self.poll_at - POLL_INTERVAL)) as u64);
        self.poll_at = self.weight.saturating_add(POLL_INTERVAL);
        self.is_abandoned = self.weight > MAX_WEIGHT || self.budget.is_stopped();
    }

    /// Leaves variables, or any other value, for the rules that come later. It is found by its type.
    pub fn provide<T: Any>(&mut self, value: T) -> Rc<T> {
        self.memo.insert(value)
    }

    /// What the genre's filling provides.
    pub fn get<T: Any>(&self) -> Rc<T> {
        self.provided().unwrap_or_else(|| panic!("the genre's filling provides no {}", std::any::type_name::<T>()))
    }

    /// What an aid has provided, if it is in use.
    pub fn provided<T: Any>(&self) -> Option<Rc<T>> {
        self.memo.get()
    }

    /// Helper variables, or any other value, that several rules need. The first to ask defines them.
    pub fn shared<T: Any>(&mut self, define: impl FnOnce(&mut Builder) -> T) -> Rc<T> {
        self.provided().unwrap_or_else(|| {
            let value = define(self);
            self.provide(value)
        })
    }

    /// The puzzle's rooms.
    pub fn rooms(&mut self, puzzle: &Puzzle) -> Rc<Rooms> {
        struct Own(Rc<Rooms>);
        let Own(rooms) = &*self.shared(|_| Own(Rc::new(puzzle.rooms())));
        rooms.clone()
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

    /// In a model for search, draws what follows from the constraints so far, so that [`Builder::known`] knows more.
    /// Returns false if they have no solution.
    pub fn look_ahead(&mut self) -> bool {
        self.purpose != Purpose::Solve || self.solver.propagate(Pace::Local).is_ok()
    }

    /// States what a clue says outright, such as a given digit. A player sees it without a step.
    pub fn given(&mut self, lit: Lit, clue: impl Into<Place>) {
        if !self.is_for_search() {
            self.givens.push(Given { lit, clue: clue.into() });
        }
        if !matches!(self.purpose, Purpose::Audit { only: Some(_) }) {
            self.solver.add_clause(&[lit], GIVEN);
        }
    }

    /// Makes `lit` the value that search tries first.
    pub fn prefer(&mut self, lit: Lit) {
        self.solver.prefer(lit);
    }

    /// Makes search decide on `lit` before the others, until conflicts teach it better.
    pub fn favour(&mut self, lit: Lit, weight: f64) {
        self.solver.favour(lit, weight);
    }

    /// Literals that are true of most solutions. Search tries them first, and no verdict rests on them.
    pub fn try_first(&mut self, hunches: Vec<Lit>) {
        self.hunches = hunches;
    }

    /// Only for an aid that is used [without additions](crate::genre::Aid::without_additions).
    pub fn restrict(&mut self, restriction: Restriction) {
        self.restriction = Some(restriction);
    }

    #[inline]
    pub(super) fn instance(&self, label: Label) -> Option<&Instance> {
        let Label(number) = label;
        self.instances.get(number.wrapping_sub(FIRST_INSTANCE) as usize)
    }

    /// The instance of a label, if its messages and clues are wanted.
    #[inline]
    pub(super) fn narrated(&mut self, label: Label) -> Option<&mut Instance> {
        let Label(number) = label;
        match self.purpose {
            Purpose::Narrate => self.instances.get_mut(number.wrapping_sub(FIRST_INSTANCE) as usize),
            _ => None,
        }
    }

    pub(super) fn add_instance(&mut self, instance: Instance) -> Label {
        self.instances.push(instance);
        Label(FIRST_INSTANCE + self.instances.len() as u32 - 1)
    }

    /// Whether the model takes the constraints with a label.
    #[inline]
    pub(super) fn admits(&self, label: Label) -> bool {
        self.is_for_search() || self.admits_in_steps(label)
    }

    fn admits_in_steps(&self, label: Label) -> bool {
        match &self.purpose {
            Purpose::Sketch { techniques: false } => {
                self.instance(label).is_none_or(|instance| instance.technique.is_none())
            }
            Purpose::Audit { only: Some(only) } => label == DEFINITION || only.contains(&label),
            _ => true,
        }
    }
}
