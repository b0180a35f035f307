//! Judging an answer, whole or partial, with the rules' plain checks.

use enpitsu_core::Budget;
use enpitsu_core::check::{Finding, Wanted, findings};
use enpitsu_core::prelude::*;
use serde::{Deserialize, Serialize};

/// How an answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It is a solution.
    Valid,
    /// What is written breaks a rule.
    Invalid,
    /// It breaks nothing yet, and is not a solution yet.
    Incomplete,
}

/// A rule that is broken or not met.
#[derive(Clone, Debug)]
pub struct Violation {
    pub rule: &'static str,
    /// What is wrong, as a sentence.
    pub message: Message,
    pub at: Vec<Place>,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub status: Standing,
    /// The rules that are broken, whatever goes in the blank places.
    pub violations: Vec<Violation>,
    /// The rules that would be broken if the blank places stayed blank.
    pub unfinished: Vec<Violation>,
}

impl From<Finding> for Violation {
    fn from(Finding { rule, evidence, message, .. }: Finding) -> Violation {
        Violation { rule, message: msg!("sentence", clause = list(message)), at: evidence }
    }
}

/// Judges an answer. Dots and crosses are optional in a finished one. It fails only if the budget runs out.
pub fn check(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Result<Judgement> {
    let slots = puzzle.slot_map();
    let Placed { answer, misplaced } = in_place(puzzle, answer, &slots);
    let (mut violations, mut unfinished) = (Vec::from_iter(misplaced.into_iter().map(Violation::from)), Vec::new());
    for finding in findings(puzzle, &answer, Wanted::Messages, budget)? {
        let is_broken = finding.is_proved(&answer, &slots) && !finding.may_be_mended;
        let list = if is_broken { &mut violations } else { &mut unfinished };
        list.push(finding.into());
    }
    let status = match (violations.is_empty(), unfinished.is_empty()) {
        (false, _) => Standing::Invalid,
        (true, false) => Standing::Incomplete,
        (true, true) => Standing::Valid,
    };
    Ok(Judgement { status, violations, unfinished })
}

pub struct Placed {
    /// The completed answer, without the values that the genre does not allow.
    pub answer: Answer,
    /// A finding for each of those. A value that only repeats a given gets none.
    pub misplaced: Vec<Finding>,
}

pub fn in_place(puzzle: &Puzzle, written: &Answer, slots: &PlaceMap<Option<Slot>>) -> Placed {
    let (mut answer, mut misplaced) = (puzzle.blank_answer(), Vec::new());
    for (place, value) in written.entries() {
        let fault = match slots[place] {
            Some(slot) if slot.admits(value) => {
                answer.set(place, value);
                continue;
            }
            _ if value <= 0 => continue,
            Some(slot) => msg!("value-out-of-range", place, value, low = slot.low.max(1), high = slot.high),
            None => match given_at(puzzle, place) {
                // The rules' checks judge the value of a hidden given.
                Some(Clue::Unknown) => {
                    answer.set(place, value);
                    continue;
                }
                Some(given) if given.to_string() == puzzle.value_text(place, value) => continue,
                Some(given) => msg!("differs-from-given", place, value = Arg::Value { place, value }, given),
                // An item that the puzzle lacks has no name but its number.
                None if matches!(place, Place::Item(_)) => msg!("nothing-goes-here", place = place.name(puzzle.size)),
                None => msg!("nothing-goes-here", place),
            },
        };
        misplaced.push(Finding { rule: IN_PLACE, evidence: vec![place], message: Some(fault), may_be_mended: false });
    }
    (puzzle.genre.filling.complete)(puzzle, &mut answer);
    Placed { answer, misplaced }
}

/// The clue in a cell, if it is a value of the kind that a player writes in the other cells.
fn given_at(puzzle: &Puzzle, place: Place) -> Option<Clue> {
    let clue = puzzle.clue(place.cell()?)?;
    let is_value = matches!(clue, Clue::Number(_) | Clue::Symbol(_, None) | Clue::Unknown);
    (is_value && puzzle.genre.filling.has_givens).then_some(clue)
}
