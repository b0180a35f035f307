//! The verbs whose JSON says it all.

use enpitsu::{Language, Puzzle, printable};
use enpitsu_core::msg;
use enpitsu_core::words::{Join, Message, Speaker, joined};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::{line, listed, strings};

/// The columns that the labels of a review take.
const LABELS: usize = 35;

pub(super) fn summary(verb: &str, response: &Value, puzzle: &Puzzle) -> String {
    let text = |field: &str| response[field].as_str().unwrap_or_default();
    let say = |message| line(puzzle.language(), message);
    match (verb, text("status")) {
        (_, "unknown") => say(msg!("out-of-time")),
        ("task", "unique" | "multiple") => {
            let lines = |field| text(field).lines().map(|line| printable(line) + "\n").collect::<String>();
            format!("{}\n{}{}", lines("question"), say(msg!("task-answer")), lines("answer"))
        }
        ("score", _) if response["found"] == false => say(msg!("score-found-nothing")),
        ("score", status) => say(msg!("scored", score = response["score"].to_string(), status = status.to_string())),
        (_, "multiple" | "stuck") => say(msg!("needs-one-of-several")),
        (_, "none" | "contradiction") => say(msg!("needs-one-of-none")),
        ("check", "valid") => say(msg!("key-is-right")),
        ("check", _) => say(msg!("key-is-wrong")),
        ("key", _) => printable(text("key")) + "\n",
        ("grade", _) => grade(response, puzzle).into_iter().map(say).collect(),
        ("review", status) => {
            review(response, puzzle.language()) + &say(msg!("review-verdict", status = status.to_string()))
        }
        _ => text("puzzle").lines().map(|line| printable(line) + "\n").collect(),
    }
}

fn grade(response: &Value, puzzle: &Puzzle) -> Vec<Message> {
    let difficulty = response["difficulty"].as_str().unwrap_or_default().to_string();
    let tiers = joined(Join::Commas, (0..4).map(|tier| response["tiers"][tier].to_string()));
    let mut lines = vec![msg!("graded", difficulty, effort = response["effort"].to_string(), tiers)];
    lines.extend(response["level"].as_i64().map(|level| msg!("level", level)));
    let (used, all) = (strings(&response["techniques"]), puzzle.genre().techniques(puzzle.language()));
    let names = used.iter().filter_map(|id| all.iter().find(|technique| technique.id == id));
    let names = joined(Join::Semicolons, names.map(|technique| technique.name.clone()));
    lines.extend((!used.is_empty()).then(|| msg!("techniques-used", names)));
    lines.extend(response["bottleneck"]["text"].as_str().map(|step| msg!("bottleneck", step = step.to_string())));
    lines
}

fn review(response: &Value, language: Language) -> String {
    let yes_no = |field: &str| response[field].as_bool().map(|holds| msg!("yes-or-no", holds));
    let names = |value: &Value| match &strings(value)[..] {
        [] => msg!("no-names"),
        names => listed(names),
    };
    let geometric = |value: &Value| response["size_ok"].is_boolean().then(|| names(value));
    let rows = [
        (msg!("review-unique"), yes_no("unique")),
        (msg!("review-logical"), yes_no("logical")),
        (msg!("review-givens"), geometric(&response["symmetry"]["givens"])),
        (msg!("review-rooms"), geometric(&response["symmetry"]["rooms"])),
        (msg!("review-size"), yes_no("size_ok")),
        (msg!("review-aspect"), yes_no("aspect_ok")),
        (msg!("review-redundant"), Some(names(&response["redundant"]))),
        (msg!("review-unused"), geometric(&response["unused"])),
        (msg!("review-spike"), yes_no("spike")),
        (msg!("review-way-in"), (response["logical"] == true).then(|| names(&response["way_in"]))),
    ];
    let row = |(label, value): (Message, Option<Message>)| {
        let label = Speaker::of(language).say(&label);
        Some(format!("  {label}{}{}", " ".repeat(LABELS.saturating_sub(label.width())), line(language, value?)))
    };
    rows.into_iter().filter_map(row).collect()
}
