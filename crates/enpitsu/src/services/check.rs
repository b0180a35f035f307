//! Judging an answer, whole or partial, with the genre's plain checker.

use std::cell::LazyCell;

use serde::Serialize;

use crate::board::{Answer, Clue, Place, PlaceMap, Puzzle};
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

/// The completed answer without the values that the genre does not allow, and a finding for each of those. A value that
/// repeats a given is dropped with no finding.
pub(crate) fn in_place(puzzle: &Puzzle, answer: &Answer, slots: &PlaceMap<Option<Slot>>) -> (Answer, Vec<Finding>) {
    let (mut clean, mut findings) = (puzzle.blank_answer(), Vec::new());
    let mut refuse = |place: Place, message| findings.push(Finding { rule: &IN_PLACE, evidence: vec![place], message });
    // The example is asked, since a board that is all givens has no slots.
    let is_written_in = LazyCell::new(|| {
        puzzle.genre.example().slots().iter().any(|slot| matches!(slot.ink, Ink::Number | Ink::Symbol))
    });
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
            None => {
                let (name, written) = (puzzle.name(place), puzzle.genre.rules_impl().value_text(puzzle, place, value));
                let given = if place.cell().is_some() && *is_written_in { puzzle.clue(place) } else { None };
                let mut compare = |given: String| {
                    if given != written {
                        refuse(place, format!("{name} has {written}, and is given as {given}"));
                    }
                };
                match given {
                    Some(Clue::Number(number)) => compare(number.to_string()),
                    Some(Clue::Symbol(symbol, None)) => compare(symbol.to_string()),
                    // The genre's checker judges the value of a hidden given.
                    Some(Clue::Unknown) => clean.set(place, value),
                    _ => refuse(place, format!("nothing can be written at {name}")),
                }
            }
        }
    }
    puzzle.genre.rules_impl().complete(puzzle, &mut clean);
    (clean, findings)
}

#[test]
fn an_answer_may_repeat_the_givens() {
    let judge = |text: String| {
        let reading = crate::read(&text).unwrap();
        let hinted = crate::hint(&reading.puzzle, &reading.answer, &crate::Budget::unlimited());
        (check(&reading.puzzle, &reading.answer).status, format!("{hinted:?}"))
    };
    let sudoku = |first: &str| {
        let rest = "3 4 1 2\n2 1 4 3\n4 3 2 1";
        judge(format!("sudoku\n[grid]\n. 2 . .\n{rest}\n[answer]\n{first}\n{rest}"))
    };
    assert_eq!(sudoku("1 2 3 4"), (Standing::Valid, "Solved".into()));
    assert_eq!(sudoku("1 3 . ."), (Standing::Invalid, r#"Mistakes(["r1c2"])"#.into()));
    assert!(sudoku("1 2 . .").1.starts_with("Steps"));
    let nanro = |row: &str| judge(format!("nanro\n[grid]\n2 ?\n[rooms]\nA A\n[answer]\n{row}"));
    assert_eq!(nanro("2 2"), (Standing::Valid, "Solved".into()));
    assert_eq!(nanro("2 1"), (Standing::Invalid, r#"Mistakes(["r1c2"])"#.into()));
    assert_eq!(judge("nurikabe\n[grid]\n1 .\n[answer]\n# #".into()).0, Standing::Invalid);
}
