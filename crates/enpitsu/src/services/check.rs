//! Judging an answer, whole or partial, with the genre's plain checker.

use serde::Serialize;

use crate::board::{Answer, Place, PlaceMap, Puzzle};
use crate::checks::{Check, Finding};
use crate::genre::common::IN_PLACE;
use crate::genre::{Ink, Slot};
use crate::phrase::capitalised;

/// How an answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's id.
    pub rule: &'static str,
    /// What is wrong, as a sentence.
    pub message: String,
    /// The places that show it.
    pub at: Vec<String>,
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
pub fn check(puzzle: &Puzzle, answer: &Answer) -> Judgement {
    let slots = slot_map(puzzle);
    let (answer, mut findings) = in_place(puzzle, answer, &slots);
    let misplaced = findings.len();
    findings.extend(Check::run(puzzle, &answer, true));
    let (mut violations, mut unfinished) = (Vec::new(), Vec::new());
    for (index, finding) in findings.into_iter().enumerate() {
        let list =
            if index < misplaced || is_proved(&finding, &answer, &slots) { &mut violations } else { &mut unfinished };
        list.push(Violation {
            rule: finding.rule.id,
            message: capitalised(&finding.message) + ".",
            at: puzzle.names(&finding.evidence),
        });
    }
    let status = match (violations.is_empty(), unfinished.is_empty()) {
        (false, _) => Standing::Invalid,
        (true, false) => Standing::Incomplete,
        (true, true) => Standing::Valid,
    };
    Judgement { status, violations, unfinished }
}

pub(crate) fn slot_map(puzzle: &Puzzle) -> PlaceMap<Option<Slot>> {
    let mut slots = PlaceMap::new(puzzle.size);
    puzzle.slots().into_iter().for_each(|slot| slots[slot.place] = Some(slot));
    slots
}

/// Whether all of a finding's evidence is written in.
pub(crate) fn is_proved(finding: &Finding, answer: &Answer, slots: &PlaceMap<Option<Slot>>) -> bool {
    finding.evidence.iter().all(|place| slots[place].is_none() || answer.get(place).is_some())
}

/// The completed answer without the values that the genre does not allow, and a finding for each of those.
pub(crate) fn in_place(puzzle: &Puzzle, answer: &Answer, slots: &PlaceMap<Option<Slot>>) -> (Answer, Vec<Finding>) {
    let (mut clean, mut findings) = (puzzle.blank_answer(), Vec::new());
    let mut refuse = |place: Place, message| findings.push(Finding { rule: &IN_PLACE, evidence: vec![place], message });
    for (place, value) in answer.entries() {
        match slots[place] {
            Some(slot)
                if (slot.low..=slot.high).contains(&value)
                    || (value == Answer::SOME && slot.ink == Ink::Number && slot.is_optional()) =>
            {
                clean.set(place, value)
            }
            _ if value <= 0 => {}
            Some(slot) => refuse(
                place,
                format!("{} has {value}, and takes {} to {}", puzzle.name(place), slot.low.max(1), slot.high),
            ),
            None => refuse(place, format!("nothing can be written at {}", puzzle.name(place))),
        }
    }
    puzzle.genre.rules_impl().complete(puzzle, &mut clean);
    (clean, findings)
}
