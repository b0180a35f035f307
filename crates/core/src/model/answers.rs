//! From a model's variables to an answer, and back.

use super::{Fact, Lit, Model, Role};
use crate::board::{Answer, Place, PlaceMap};
use crate::genre::Slot;

impl Model<'_> {
    /// The facts that tell solutions apart.
    #[inline]
    pub fn answer_facts(&self) -> impl Iterator<Item = &Fact> + Clone {
        self.facts().iter().filter(|fact| fact.role != Role::Note)
    }

    /// The answer that an assignment spells, whole or in part. Later facts about a place refine earlier ones.
    pub fn read(&self, value: impl Fn(Lit) -> Option<bool>) -> Answer {
        self.spell(value, |_| None)
    }

    /// The last solution that search found. A slot that the model gave no variable is off. It must be
    /// [checked](crate::check::checked) before anyone sees it.
    pub fn solution(&self) -> Answer {
        self.spell(|lit| Some(self.solver().in_model(lit)), |slot| slot.is_optional().then_some(0))
    }

    /// `if_blank` gives the value of a slot that no fact settles.
    fn spell(&self, value: impl Fn(Lit) -> Option<bool>, if_blank: impl Fn(Slot) -> Option<i32>) -> Answer {
        let puzzle = self.puzzle;
        let mut raw = puzzle.blank_answer();
        for fact in self.answer_facts() {
            match (value(fact.lit), fact.otherwise) {
                (Some(true), _) => raw.set(fact.place, fact.value),
                (Some(false), Some(other)) => raw.set(fact.place, other),
                _ => {}
            }
        }
        (puzzle.genre.filling.complete)(puzzle, &mut raw);
        let mut answer = puzzle.blank_answer();
        for slot in puzzle.slots() {
            answer.set(slot.place, raw.get(slot.place).or(if_blank(slot)));
        }
        answer
    }

    /// The literals that say what a partial answer says, each with its place.
    pub fn literals(&self, answer: &Answer) -> Vec<(Lit, Place)> {
        let mut matched: PlaceMap<bool> = PlaceMap::new(self.size());
        let mut literals = Vec::new();
        for fact in self.answer_facts() {
            let Some(written) = answer.get(fact.place) else { continue };
            if let Some(holds) = fact.truth_given(written, matched[fact.place]) {
                matched[fact.place] = true;
                literals.push((fact.lit.is(holds), fact.place));
            }
        }
        literals
    }
}

impl Fact {
    /// Whether the fact holds, if the value `written` at its place settles that. `is_matched` says whether an earlier
    /// fact has accounted for the value.
    fn truth_given(&self, written: i32, is_matched: bool) -> Option<bool> {
        let Some(otherwise) = self.otherwise else {
            // A candidate with no value of its own stands for all the values that have no candidate.
            let is_meant = written == self.value || (self.value == Answer::SOME && !is_matched);
            return (is_meant && written != Answer::SOME && self.role != Role::Implicit).then_some(true);
        };
        if written == Answer::SOME || Answer::agrees(self.value, written) {
            Some(true)
        } else {
            (written == otherwise).then_some(false)
        }
    }
}
