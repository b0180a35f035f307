//! A puzzle's own list of rules, and what could be added to it or dropped from it.

use enpitsu_core::board::Puzzle as Inner;
use enpitsu_core::genre::{Rule, add_named, addable};
use enpitsu_core::words::{Message, Speaker};
use enpitsu_rules::ADDABLE;
use serde::Serialize;

use crate::{Genre, Language, Puzzle};

/// A rule that a puzzle has, or could have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RuleChoice {
    /// Its id, as in violations and in the headers `add` and `drop`.
    #[serde(rename = "rule")]
    pub id: &'static str,
    /// Its sentence.
    pub text: String,
    /// Whether it is in force.
    pub on: bool,
    /// Whether it is a rule of the genre or of a variant in force, and not one of the library.
    pub own: bool,
    /// Why it cannot be dropped, or brought back, as things stand. `None` if it can.
    pub fixed: Option<String>,
}

/// Its own rules in the order of the sheet, then those of the library that suit it.
pub(crate) fn choices(puzzle: &Inner, language: Language) -> Vec<RuleChoice> {
    let choice = |rule: &'static Rule, own: bool| {
        let (on, mut trial) = (puzzle.has_rule(rule.id), puzzle.clone());
        let change = if on { trial.drop_rule(rule.id) } else { trial.add_rule(rule) };
        let text = Speaker::of(language).say(&rule.sentence(puzzle.genre.spec()));
        RuleChoice { id: rule.id, text, on, own, fixed: change.err().map(|error| error.in_language(language)) }
    };
    // In the library's order, so that a list does not shift as its entries are ticked.
    let is_offered =
        |rule: &&Rule| puzzle.added_rules().chain(addable(puzzle, ADDABLE)).any(|other| other.id == rule.id);
    let others = ADDABLE.iter().filter(is_offered).map(|rule| choice(rule, false));
    puzzle.own_rules().map(|rule| choice(rule, true)).chain(others).collect()
}

/// Puts a rule in force, or out of it.
pub(crate) fn switch(puzzle: &mut Inner, id: &str, on: bool) -> Result<(), crate::Error> {
    if on { add_named(puzzle, id, ADDABLE) } else { puzzle.drop_rule(id) }
}

impl Puzzle {
    /// The id and the sentence of each rule in force, in the puzzle's language.
    pub fn rules(&self) -> Vec<(&'static str, String)> {
        self.inner.rules().map(|rule| (rule.id, self.say(&rule.sentence(self.inner.genre.spec())))).collect()
    }

    /// Each rule that it has, or that [could be added](crate::PuzzleBuilder::add_rule).
    pub fn rule_choices(&self) -> Vec<RuleChoice> {
        choices(&self.inner, self.language())
    }

    /// What a solver who knows the genre must be told: a sentence for each variant, added rule and dropped rule.
    pub fn departures(&self) -> Vec<String> {
        self.inner.departures().iter().map(|sentence| self.say(sentence)).collect()
    }

    fn say(&self, sentence: &Message) -> String {
        Speaker::of(self.language()).say(sentence)
    }
}

impl Genre {
    /// The [choices](Puzzle::rule_choices) of a plain puzzle of the usual size.
    pub fn rule_choices(self, language: Language) -> Vec<RuleChoice> {
        choices(&Inner::blank(self.inner, self.usual_size()), language)
    }
}
