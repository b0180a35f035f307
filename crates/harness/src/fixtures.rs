//! Each rule has an answer that breaks it and no other, kept as text in its family's `data/fixtures/`.
//!
//! Run the test with `ENPITSU_BLESS=1` to have the missing ones searched for.

use enpitsu_core::prelude::*;
use enpitsu_core::words::Speaker;
use enpitsu_formats::{Format, Reading, write};
use enpitsu_rules::digits::FILLED;
use enpitsu_services::check::Standing;

use crate::enumerate::Enumeration;
use crate::samples::samples;
use crate::{Subject, judged, read};

const MARK: &str = "// breaks ";
/// The samples that are searched for a fixture.
const SAMPLES: usize = 3000;

fn search(subject: Subject, rule: &Rule) -> Option<String> {
    let is_worth_showing =
        |puzzle: &Puzzle| puzzle.size.rows.min(puzzle.size.cols) >= 2 || !puzzle.genre.recipe.geometric;
    samples(subject, 3).take(SAMPLES).filter(is_worth_showing).find_map(|puzzle| {
        let answer = if rule.id == FILLED.id {
            with_a_blank(&puzzle)?
        } else {
            Enumeration::run(&puzzle, Some(rule.id), 1)?.pop()?
        };
        let text = write(&puzzle, &answer, Format::Text).ok()?.text;
        (broken(subject.genre, &text) == [rule.id]).then_some(text)
    })
}

fn with_a_blank(puzzle: &Puzzle) -> Option<Answer> {
    let (solution, slots) = (Enumeration::run(puzzle, None, 1)?.pop()?, puzzle.slots());
    let mut answer = if slots.iter().any(|slot| slot.is_optional()) { puzzle.blank_answer() } else { solution };
    answer.set(slots.iter().find(|slot| !slot.is_optional())?.place, None);
    Some(answer)
}

/// The rules that an answer breaks. If it only leaves something blank, that counts as breaking `filled`.
fn broken(genre: Genre, text: &str) -> Vec<&'static str> {
    let Reading { puzzle, answer, .. } = read(genre.spec(), text);
    let judgement = judged(&puzzle, &answer);
    for violation in judgement.violations.iter().chain(&judgement.unfinished) {
        assert!(Speaker::about(&puzzle).say(&violation.message).len() > 8, "{violation:?}");
    }
    let mut rules: Vec<&str> = judgement.violations.iter().map(|violation| violation.rule).collect();
    if judgement.status == Standing::Incomplete {
        rules.extend(judgement.unfinished.iter().map(|violation| violation.rule).filter(|&id| id == FILLED.id));
    }
    rules.sort_unstable();
    rules.dedup();
    rules
}

pub fn each_rule_breaks_alone(subject: Subject) {
    let path = format!("{}/fixtures/{}.txt", subject.data, subject.genre.id);
    let mut text = std::fs::read_to_string(&path).unwrap_or_default();
    for rule in subject.genre.spec().rules {
        let heading = format!("{MARK}{}\n", rule.id);
        if !text.contains(&heading)
            && std::env::var_os("ENPITSU_BLESS").is_some()
            && let Some(found) = search(subject, rule)
        {
            text += &format!("{}{heading}{found}", if text.is_empty() { "" } else { "\n" });
            std::fs::write(&path, &text).unwrap();
        }
        let (_, rest) =
            text.split_once(&heading).unwrap_or_else(|| panic!("{path} has no answer that breaks `{}`", rule.id));
        assert_eq!(broken(subject.genre, rest.split(MARK).next().unwrap()), [rule.id], "in {path}");
    }
}
