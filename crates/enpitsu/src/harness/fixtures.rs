//! Each rule has an answer that breaks it and no other, kept as text in `fixtures/`.
//!
//! Run the test with `ENPITSU_BLESS=1` to have the missing ones searched for.

use super::enumerate::Enumeration;
use super::samples::samples;
use crate::genre::common::FILLED;
use crate::genre::{Genre, Rule};
use crate::{Format, Standing, check, read, write};

const MARK: &str = "// breaks ";

fn search(genre: Genre, rule: &Rule) -> Option<String> {
    samples(genre, 3)
        .take(3000)
        .filter(|puzzle| puzzle.size.rows.min(puzzle.size.cols) >= 2 || !genre.spec().recipe.geometric)
        .find_map(|puzzle| {
            let mut answer = Enumeration::run(&puzzle, Some(rule.id).filter(|&id| id != FILLED.id), 1)?.pop()?;
            if rule.id == FILLED.id {
                let slots = puzzle.slots();
                answer = if slots.iter().all(|slot| !slot.is_optional()) { answer } else { puzzle.blank_answer() };
                answer.set(slots.iter().find(|slot| !slot.is_optional())?.place, None);
            }
            let text = write(&puzzle, &answer, Format::Text).ok()?.text;
            (broken(&text) == [rule.id]).then_some(text)
        })
}

/// The rules that an answer breaks. If it only leaves something blank, that counts as breaking `filled`.
fn broken(text: &str) -> Vec<&'static str> {
    let reading = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let judgement = check(&reading.puzzle, &reading.answer);
    let mut rules: Vec<&str> = judgement.violations.iter().map(|violation| violation.rule).collect();
    assert!(judgement.violations.iter().all(|violation| violation.message.len() > 8), "{judgement:?}");
    if judgement.status == Standing::Incomplete {
        rules.extend(judgement.unfinished.iter().map(|violation| violation.rule).filter(|&id| id == FILLED.id));
    }
    rules.sort_unstable();
    rules.dedup();
    rules
}

pub(crate) fn each_rule_breaks_alone(genre: Genre) {
    let path = format!("{}/fixtures/{}.txt", env!("CARGO_MANIFEST_DIR"), genre.id());
    let mut text = std::fs::read_to_string(&path).unwrap_or_default();
    for rule in genre.spec().rules {
        let heading = format!("{MARK}{}\n", rule.id);
        if let Some(found) = (!text.contains(&heading) && std::env::var_os("ENPITSU_BLESS").is_some())
            .then(|| search(genre, rule))
            .flatten()
        {
            text += &format!("{}{heading}{found}", if text.is_empty() { "" } else { "\n" });
            std::fs::write(&path, &text).unwrap();
        }
    }
    for rule in genre.spec().rules {
        let (_, rest) = text
            .split_once(&format!("{MARK}{}\n", rule.id))
            .unwrap_or_else(|| panic!("{path} has no answer that breaks `{}`", rule.id));
        assert_eq!(broken(rest.split(MARK).next().unwrap()), [rule.id], "in {path}");
    }
}
