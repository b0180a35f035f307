//! A rule written outside the project.

use std::ops::Not;
use std::rc::Rc;

use enpitsu_core::prelude::{self as core, Check, Lit, Medium, Message, Phrase, Stating};
use enpitsu_rules::loops::Lines;
use enpitsu_rules::marks::Marked;

use super::Rule;
use crate::{Answer, Clue, Place, Puzzle};

/// A rule of your own. It is said twice: as a plain check, and as constraints.
///
/// Both must allow the same answers. If the constraints allow more, the check catches it and the result is an
/// [error](crate::ErrorKind::Bug). If they allow less, nothing does, and a puzzle may be called unique that is not: so
/// test them against the check on small boards.
pub trait OwnRule: Send + Sync + 'static {
    /// The id that steps and violations name it by.
    fn id(&self) -> &'static str;

    /// Its sentence on the rule sheet.
    fn text(&self) -> &'static str;

    /// Reports where an answer breaks it. A blank place counts as off.
    fn check(&self, puzzle: &Puzzle, answer: &Answer, faults: &mut Faults);

    /// States it for the solver.
    fn constrain(&self, puzzle: &Puzzle, constraints: &mut Constraints);

    /// Every clue that is true of a solution, from which the generator chooses.
    fn reveal(&self, _puzzle: &Puzzle, _solution: &Answer) -> Vec<(Place, Clue)> {
        Vec::new()
    }
}

impl Rule {
    /// A rule of your own. Its memory is never freed, so make each once.
    pub fn own(rule: impl OwnRule) -> Rule {
        let rule: &'static dyn OwnRule = Box::leak(Box::new(rule));
        let public = |puzzle: &core::Puzzle| Puzzle { inner: puzzle.clone() };
        let check = move |check: &mut Check| {
            let (puzzle, answer) = (public(check.puzzle), check.answer.clone().into());
            rule.check(&puzzle, &answer, &mut Faults { check });
        };
        let state = move |puzzle: &core::Puzzle, model: &mut Stating| {
            let (marked, lines) = (model.provided(), model.provided());
            rule.constrain(&public(puzzle), &mut Constraints { model: model.for_rule(rule.id()), marked, lines });
        };
        let reveal = move |puzzle: &core::Puzzle, solution: &core::Answer| {
            let mut clues = rule.reveal(&public(puzzle), &solution.clone().into());
            clues.retain(|&(place, clue)| puzzle.genre.form(place, clue, puzzle.size).is_some());
            clues
        };
        let inner = core::Rule::new(
            rule.id(),
            Phrase::verbatim(rule.text()),
            Box::leak(Box::new(check)),
            Box::leak(Box::new(state)),
        )
        .revealing(Box::leak(Box::new(reveal)))
        .suiting(&[Medium::Shading, Medium::CentreLoops, Medium::GridLoops]);
        Rule { inner }
    }
}

/// Where a check reports.
pub struct Faults<'a, 'b> {
    check: &'a mut Check<'b>,
}

impl Faults<'_, '_> {
    /// Reports a fault, as a clause such as "the 3 at r1c1 has two lines". The `evidence` is the places whose values
    /// prove it: while one of them is blank, the rule only counts as not met yet.
    pub fn report(&mut self, evidence: impl IntoIterator<Item = impl Into<Place>>, clause: impl Into<String>) {
        self.check.fail(evidence, || Message::verbatim(clause));
    }
}

/// Something that is true or false of an answer. `!` gives its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    lit: Lit,
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal { lit: !self.lit }
    }
}

/// Where a rule is stated.
pub struct Constraints<'a> {
    model: Stating<'a>,
    marked: Option<Rc<Marked>>,
    lines: Option<Rc<Lines>>,
}

impl Constraints<'_> {
    /// A cell is shaded, or an edge has a line. It is false of any place that a player cannot fill in.
    pub fn is_on(&self, place: impl Into<Place>) -> Literal {
        let lit = match (place.into(), &self.marked, &self.lines) {
            (cell @ Place::Cell(_), Some(marked), _) => marked[cell],
            (edge @ Place::Edge(_), _, Some(lines)) => lines[edge],
            _ => Lit::FALSE,
        };
        Literal { lit }
    }

    /// Opens one instance of the rule: what a player would take in at a glance. A step that rests on it says `clause`,
    /// such as "the 3 at r1c1 needs three lines".
    pub fn at(&mut self, place: impl Into<Place>, clause: impl Into<String>) -> Instance<'_> {
        Instance { constraints: self.model.at(place, || Message::verbatim(clause)) }
    }
}

/// One rule at one place.
pub struct Instance<'a> {
    constraints: core::Constraints<'a>,
}

impl Instance<'_> {
    /// At least `count` of the literals hold.
    pub fn at_least(&mut self, count: usize, literals: &[Literal]) -> &mut Self {
        self.constraints.at_least(lits(literals), count.min(literals.len() + 1));
        self
    }

    /// At most `count` of the literals hold.
    pub fn at_most(&mut self, count: usize, literals: &[Literal]) -> &mut Self {
        self.constraints.at_most(lits(literals), count.min(literals.len()));
        self
    }

    /// Exactly `count` of the literals hold.
    pub fn exactly(&mut self, count: usize, literals: &[Literal]) -> &mut Self {
        self.at_most(count, literals).at_least(count, literals)
    }
}

fn lits(literals: &[Literal]) -> impl Iterator<Item = Lit> + Clone {
    literals.iter().map(|literal| literal.lit)
}
