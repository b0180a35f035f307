//! Judging answers.

use enpitsu_core::error::Result;
use enpitsu_core::words::Speaker;
use enpitsu_services::check as checking;
use serde::Serialize;

use crate::{Answer, Budget, Place, Puzzle, Standing};

/// A rule that is broken or not met.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's id.
    pub rule: &'static str,
    /// What is wrong, as a sentence.
    pub message: String,
    /// The names of the places that show it.
    pub at: Vec<String>,
    /// The same places.
    #[serde(skip)]
    pub places: Vec<Place>,
}

/// The result of [`check`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// How the answer stands.
    pub status: Standing,
    /// The rules that are broken, whatever goes in the blank places.
    pub violations: Vec<Violation>,
    /// The rules that would be broken if the blank places stayed blank.
    pub unfinished: Vec<Violation>,
}

/// Judges an answer. Dots and crosses are optional in a finished one.
///
/// The checks of Makkuro and Kanaore search, and a puzzle can be made to keep them long. [`try_check`] bounds that.
pub fn check(puzzle: &Puzzle, answer: &Answer) -> Judgement {
    try_check(puzzle, answer, &Budget::unlimited()).expect("a check fails only if its budget runs out")
}

/// Like [`check`], within a budget.
pub fn try_check(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Result<Judgement> {
    Ok(worded(puzzle, checking::check(&puzzle.inner, &answer.inner, budget)?))
}

pub(super) fn worded(puzzle: &Puzzle, judged: checking::Judgement) -> Judgement {
    let speaker = Speaker::about(&puzzle.inner);
    let word = |checking::Violation { rule, message, at }| Violation {
        rule,
        message: speaker.say(&message),
        at: puzzle.names(&at),
        places: at,
    };
    Judgement {
        status: judged.status,
        violations: judged.violations.into_iter().map(word).collect(),
        unfinished: judged.unfinished.into_iter().map(word).collect(),
    }
}

/// The answer string of a solution for some rows and then some columns, counted from 1. Rows are read left to right
/// and columns top to bottom, each in order and with commas between them.
pub fn key(puzzle: &Puzzle, solution: &Answer, rows: &[usize], columns: &[usize]) -> Result<String> {
    enpitsu_services::key::key(&puzzle.inner, &solution.inner, rows, columns)
}
