//! `explain` and `hint` for people.

use enpitsu::{Budget, Ending, Error, Explanation, Highlight, Hint, Puzzle, Reading, Scene, Step, printable};
use enpitsu_core::msg;
use enpitsu_core::words::{Join, Speaker, joined};
use serde_json::{Value, json};

use super::{Told, board, draw, line, listed, marked, trusted};

/// A larger board fills a screen, so only its key passages get a picture.
const CELLS_ALWAYS_DRAWN: usize = 200;
/// A hint words at most this many of the steps before its move. Its picture shows what the rest add.
const STEPS_BEFORE: usize = 3;

/// Each step on a line, with the links of a supposition under it.
pub fn numbered(steps: &[Step], speaker: Speaker) -> String {
    let tell = |(step, number): (&Step, usize)| {
        let tier = speaker.say(&msg!("tier", tier = step.tier));
        if step.chain.is_empty() || step.technique.is_some() {
            return format!("{number:>3}. [{tier}] {}\n", printable(&step.text));
        }
        let facts = joined(Join::Facts, step.sets.iter().map(|fact| fact.text.clone()));
        let links: String = step.chain.iter().map(|link| printable(link) + "\n     ").collect();
        format!("{number:>3}. [{tier}] {links}{}", line(speaker.language(), msg!("so", facts)))
    };
    steps.iter().zip(1..).map(tell).collect()
}

fn passages(puzzle: &Puzzle, explanation: &Explanation) -> String {
    let mut text = line(puzzle.language(), msg!("terminal-key")) + "\n";
    let is_small = puzzle.size().area() <= CELLS_ALWAYS_DRAWN;
    for ((passage, scene), number) in explanation.passages.iter().zip(explanation.scenes(puzzle)).zip(1..) {
        text += &line(puzzle.language(), msg!("passage", number, text = passage.text.clone(), is_key = passage.key));
        text.extend((is_small || passage.key).then(|| draw(&scene)));
        text.push('\n');
    }
    text
}

pub(super) fn explain(puzzle: &Puzzle, request: &Value, budget: &Budget) -> Result<Told, Error> {
    let explain =
        if request["assume_unique"] == true { enpitsu::explain_assuming_uniqueness } else { enpitsu::explain };
    let explanation = explain(puzzle, budget);
    trusted(&explanation.fault)?;
    let (answer, language) = (&explanation.answer, puzzle.language());
    let (last, verdict) = match (explanation.ending, explanation.contradiction.clone()) {
        (Ending::Solved, _) => (&answer.without_marks(puzzle), msg!("solved")),
        (Ending::Stuck, _) => (answer, msg!("stuck")),
        (Ending::Contradiction, Some(broken)) => (answer, msg!("contradiction", broken)),
        (Ending::Contradiction, None) => (answer, msg!("contradiction-by-search")),
        (Ending::Unknown, _) => (answer, msg!("out-of-time")),
    };
    let path = if request["steps"] == true {
        numbered(&explanation.steps, Speaker::of(language))
    } else {
        passages(puzzle, &explanation)
    };
    let first = draw(&Scene::new(puzzle, &puzzle.blank_answer()).labelled(puzzle));
    Ok(Told {
        status: json!(explanation.ending),
        text: first + &path + &board(puzzle, last) + &line(language, verdict),
    })
}

pub(super) fn hint(reading: &Reading, request: &Value, budget: &Budget) -> Result<Told, Error> {
    let Reading { puzzle, answer, .. } = reading;
    let say = |message| line(puzzle.language(), message);
    let stage = if request["nudge"] == true { "where" } else { request["stage"].as_str().unwrap_or("why") };
    let (status, text) = match enpitsu::hint(puzzle, answer, budget) {
        Hint::Steps(steps) => ("step", next_move(reading, &steps, stage)),
        Hint::Mistakes(places) => (
            "mistake",
            marked(puzzle, answer, &places, Highlight::Fault) + &say(msg!("mistake", places = listed(&places))),
        ),
        Hint::Solved => ("solved", say(msg!("nothing-left"))),
        Hint::Stuck => ("stuck", say(msg!("stuck"))),
        Hint::Contradiction => ("stuck", say(msg!("stuck-without-solution"))),
        Hint::Fault(fault) => return Err(fault),
        _ => ("unknown", say(msg!("out-of-time"))),
    };
    Ok(Told { status: status.into(), text })
}

fn next_move(Reading { puzzle, answer, .. }: &Reading, steps: &[Step], stage: &str) -> String {
    let (say, Some(step)) = (|message| line(puzzle.language(), message), steps.last()) else { return String::new() };
    if stage == "why" {
        let mut after = answer.clone();
        steps.iter().for_each(|step| step.apply(&mut after));
        let worded = &steps[steps.len().saturating_sub(STEPS_BEFORE + 1)..];
        return draw(&step.scene(puzzle, &after))
            + &worded.iter().map(|step| printable(&step.text) + "\n").collect::<String>();
    }
    let mut look: Vec<String> = step.sets.iter().map(|fact| fact.place.clone()).collect();
    look.dedup();
    let scene = Scene::new(puzzle, answer).labelled(puzzle).highlight(puzzle, &look, Highlight::Focus);
    let how = (stage == "technique").then(|| say(msg!("think-of", name = step.name.clone())));
    draw(&scene) + &say(msg!("look-at", places = listed(&look))) + &how.unwrap_or_default()
}
