//! The variables that mean something to a player.

use super::{Lit, Model, Purpose};
use crate::board::{Answer, Place, PlaceMap, Puzzle};

/// What is said of a place, after "is" or "are", when a fact holds and when it does not. `{}` stands for the value.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Words {
    pub yes: &'static str,
    pub no: &'static str,
}

impl Words {
    pub const SHADED: Words = Words { yes: "shaded", no: "unshaded" };
    pub const LOOP: Words = Words { yes: "part of the loop", no: "crossed out" };
    pub const BORDER: Words = Words { yes: "on a border", no: "not on a border" };
    pub const VALUE: Words = Words { yes: "{}", no: "not {}" };
}

#[derive(Clone, Debug)]
pub(crate) enum Wording {
    Shared(&'static Words),
    /// Whole clauses for "holds" and "does not hold".
    Own(Box<[String; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Part of the answer. Two solutions differ exactly when such a fact differs.
    Answer,
    /// Part of the answer, and not worth mentioning when it is just another way of writing other facts.
    Implicit,
    /// Something a player would pencil in, which is no part of the answer.
    Note,
}

/// A variable with a meaning: while `lit` holds, `place` has `value`.
#[derive(Clone, Debug)]
pub(crate) struct Fact {
    pub lit: Lit,
    pub place: Place,
    pub value: i32,
    /// The value while `lit` is false. If there is none the fact is a *candidate*: its negation is a pencil mark
    /// rubbed out, and takes no step when one rule and the written facts exclude it.
    pub otherwise: Option<i32>,
    pub role: Role,
    pub wording: Wording,
}

/// One value out of a range, with a literal for each.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    low: i32,
    lits: Vec<Lit>,
}

impl Choice {
    /// The literal of `low` comes first.
    pub fn new(low: i32, lits: Vec<Lit>) -> Choice {
        Choice { low, lits }
    }

    /// False outside the range.
    #[inline]
    pub fn is(&self, value: i32) -> Lit {
        self.lits.get(value.wrapping_sub(self.low) as usize).copied().unwrap_or(Lit::FALSE)
    }

    /// The values that have a variable or are certain.
    pub fn options(&self) -> impl Iterator<Item = (i32, Lit)> + Clone + '_ {
        (self.low..).zip(self.lits.iter().copied()).filter(|option| option.1 != Lit::FALSE)
    }

    pub fn lits(&self) -> impl Iterator<Item = Lit> + Clone + '_ {
        self.options().map(|option| option.1)
    }
}

impl Model {
    /// A new variable for a fact.
    #[inline]
    pub fn fact(&mut self, place: Place, value: i32, otherwise: Option<i32>, role: Role, words: &'static Words) -> Lit {
        let lit = self.helper();
        if !lit.is_constant() && (role != Role::Note || self.explaining()) {
            self.facts.push(Fact { lit, place, value, otherwise, role, wording: Wording::Shared(words) });
            if self.holds {
                self.solver.hold(lit);
            }
        }
        lit
    }

    /// A place of the answer that is on or off.
    pub fn flag(&mut self, place: impl Into<Place>, words: &'static Words) -> Lit {
        self.fact(place.into(), 1, Some(0), Role::Answer, words)
    }

    /// Flags for these places. Every other place reads as off.
    pub fn flags(
        &mut self,
        places: impl IntoIterator<Item = impl Into<Place>>,
        words: &'static Words,
    ) -> PlaceMap<Lit> {
        let mut flags = PlaceMap::new(self.size);
        for place in places {
            let place = place.into();
            flags[place] = self.flag(place, words);
        }
        flags
    }

    /// Candidates for the value of a place in the answer, of which at most one holds. That one of them does is a
    /// rule, for the caller to state.
    pub fn candidates(&mut self, place: impl Into<Place>, values: impl IntoIterator<Item = i32>) -> Choice {
        let place = place.into();
        self.choice(values, |model, value| model.fact(place, value, None, Role::Answer, &Words::VALUE))
    }

    /// Literals for ascending values, of which at most one holds.
    pub fn choice(
        &mut self,
        values: impl IntoIterator<Item = i32>,
        mut lit: impl FnMut(&mut Model, i32) -> Lit,
    ) -> Choice {
        let mut values = values.into_iter().peekable();
        let mut choice =
            Choice { low: values.peek().copied().unwrap_or(0), lits: Vec::with_capacity(values.size_hint().0) };
        for value in values {
            let gap = (value - choice.low) as usize - choice.lits.len();
            if !self.spend(gap) {
                break;
            }
            choice.lits.extend(std::iter::repeat_n(Lit::FALSE, gap));
            choice.lits.push(lit(self, value));
        }
        self.defining(|model| model.at_most(choice.lits(), 1));
        choice
    }

    /// Something that a player would note at a place, such as "is on the loop".
    pub fn note(&mut self, place: impl Into<Place>, words: &'static Words) -> Lit {
        self.fact(place.into(), 1, Some(0), Role::Note, words)
    }

    /// One of several possibilities that a player would weigh at a place, such as a rectangle for a clue. `text`
    /// gives a clause for when it holds and one for when it does not.
    pub fn possibility(&mut self, place: impl Into<Place>, text: impl FnOnce() -> [String; 2]) -> Lit {
        let lit = self.fact(place.into(), 1, None, Role::Note, &Words::VALUE);
        if let Some(fact) = self.facts.last_mut().filter(|fact| self.purpose == Purpose::Narrate && fact.lit == lit) {
            let clauses = text();
            let length = clauses.iter().map(String::len).sum();
            fact.wording = Wording::Own(Box::new(clauses));
            self.spend_text(length);
        }
        lit
    }

    /// The facts that tell solutions apart.
    pub fn answer_facts(&self) -> impl Iterator<Item = &Fact> + Clone {
        self.facts.iter().filter(|fact| fact.role != Role::Note)
    }

    /// The answer that an assignment spells, whole or in part. Later facts about a place refine earlier ones.
    pub fn read(&self, puzzle: &Puzzle, value: impl Fn(Lit) -> Option<bool>) -> Answer {
        let mut raw = puzzle.blank_answer();
        for fact in self.answer_facts() {
            match (value(fact.lit), fact.otherwise) {
                (Some(true), _) => raw.set(fact.place, fact.value),
                (Some(false), Some(other)) => raw.set(fact.place, other),
                _ => {}
            }
        }
        puzzle.genre.rules_impl().complete(puzzle, &mut raw);
        let mut answer = puzzle.blank_answer();
        for slot in puzzle.slots() {
            answer.set(slot.place, raw.get(slot.place));
        }
        answer
    }

    /// The last solution that search found. A slot that the model gave no variable is off.
    pub fn solution(&self, puzzle: &Puzzle) -> Answer {
        let mut answer = self.read(puzzle, |lit| Some(self.solver.in_model(lit)));
        answer.finish(puzzle);
        answer
    }

    /// The literals that say what a partial answer says, each with its place.
    pub fn literals(&self, answer: &Answer) -> Vec<(Lit, Place)> {
        let mut matched: PlaceMap<bool> = PlaceMap::new(self.size);
        let mut literal = |fact: &Fact| {
            let holds = match (answer.get(fact.place)?, fact.otherwise) {
                (_, None) if fact.role == Role::Implicit => return None,
                (Answer::SOME, otherwise) => otherwise.is_some().then_some(true)?,
                // A candidate with no value of its own stands for all that have no candidate.
                (written, None) => {
                    (written == fact.value || (fact.value == Answer::SOME && !matched[fact.place])).then_some(true)?
                }
                (written, _) if Answer::agrees(fact.value, written) => true,
                (written, otherwise) => (otherwise == Some(written)).then_some(false)?,
            };
            matched[fact.place] = true;
            Some((fact.lit.is(holds), fact.place))
        };
        self.answer_facts().filter_map(&mut literal).collect()
    }
}

impl Answer {
    /// Marks off every optional place that is blank.
    pub(crate) fn finish(&mut self, puzzle: &Puzzle) {
        for slot in puzzle.slots() {
            if slot.is_optional() && self.get(slot.place).is_none() {
                self.set(slot.place, 0);
            }
        }
    }

    /// The answer without its dots and crosses, as a solution is printed.
    #[must_use]
    pub fn without_marks(&self, puzzle: &Puzzle) -> Answer {
        let mut clean = self.clone();
        for slot in puzzle.slots().into_iter().filter(|slot| slot.is_optional() && self.get(slot.place) == Some(0)) {
            clean.set(slot.place, None);
        }
        clean
    }
}
