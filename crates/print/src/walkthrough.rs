//! The walkthrough of a puzzle, and the guide to a genre's techniques.

use enpitsu::{Budget, Ending, Explanation, Genre, Language, Passage, Puzzle, Scene};
use enpitsu_core::error::{Error, ErrorKind, Result};
use enpitsu_core::msg;
use enpitsu_core::words::{Join, Speaker, joined};

use crate::files::Printed;
use crate::illustrated::{Document, DocumentFormat, Frame};
use crate::page::Paper;

/// The most cells in all pictures together.
const MAX_CELLS: usize = 2_000_000;

/// What each picture of a walkthrough shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// One idea and its consequences.
    Passages,
    /// One step.
    Steps,
}

/// An illustrated walkthrough, in the puzzle's language.
pub fn walkthrough(
    puzzle: &Puzzle,
    explanation: &Explanation,
    pace: Pace,
    format: DocumentFormat,
    budget: &Budget,
) -> Result<Printed> {
    let (language, genre) = (puzzle.language(), puzzle.genre());
    let speaker = Speaker::of(language);
    let pictures = if pace == Pace::Steps { explanation.steps.len() } else { explanation.passages.len() };
    if pictures * puzzle.size().area() > MAX_CELLS {
        return Err(Error::new(ErrorKind::Unrepresentable, msg!("walkthrough-too-large")));
    }
    let heading = match puzzle.header("author") {
        Some(author) => msg!("the-puzzle-by", author = author.to_string()),
        None => msg!("the-puzzle"),
    };
    let scene = Scene::new(puzzle, &puzzle.blank_answer()).labelled(puzzle);
    let mut frames = vec![Frame { heading: speaker.say(&heading), paragraphs: Vec::new(), scene }];
    frames.extend(match pace {
        Pace::Passages => by_passage(puzzle, explanation, speaker),
        Pace::Steps => by_step(puzzle, explanation, speaker),
    });
    frames.push(ending(puzzle, explanation, speaker));
    let title = puzzle.header("title").map_or(format!("{} {}", genre.name_in(language), puzzle.size()), String::from);
    Document { title, language, paper: Paper::A4, preface: preface(genre, puzzle.departures(), speaker), frames }
        .print(format, budget)
}

/// The rules of the plain genre, and then how a puzzle departs from them.
fn preface(genre: Genre, departures: Vec<String>, speaker: Speaker) -> Vec<String> {
    let plain = genre.rule_choices(speaker.language()).into_iter().filter(|rule| rule.on).map(|rule| rule.text);
    let rules = speaker.spell(&joined(Join::Sentences, plain));
    [rules].into_iter().chain(departures).chain([speaker.say(&msg!("how-to-read"))]).collect()
}

fn by_passage(puzzle: &Puzzle, explanation: &Explanation, speaker: Speaker) -> Vec<Frame> {
    let numbered = explanation.passages.iter().zip(explanation.scenes(puzzle)).zip(1..);
    numbered
        .map(|((passage, scene), number)| {
            let name = explanation.steps[passage.first].name.clone();
            let heading = speaker.say(&msg!("passage-heading", number, name, is_key = passage.key));
            Frame { heading, paragraphs: vec![passage.text.clone()], scene }
        })
        .collect()
}

/// The key passages, or the way in if all is routine. Each is headed by the name of its idea.
pub(crate) fn key_frames(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Frame> {
    let has_keys = explanation.passages.iter().any(|passage| passage.key);
    let pictured = explanation.passages.iter().zip(explanation.scenes(puzzle));
    let chosen = pictured.filter(|(passage, _)| if has_keys { passage.key } else { passage.first == 0 });
    let frame = |(passage, scene): (&Passage, Scene)| Frame {
        heading: explanation.steps[passage.first].name.clone(),
        paragraphs: vec![passage.text.clone()],
        scene,
    };
    chosen.map(frame).collect()
}

fn by_step(puzzle: &Puzzle, explanation: &Explanation, speaker: Speaker) -> Vec<Frame> {
    let mut answer = puzzle.blank_answer();
    let numbered = explanation.steps.iter().zip(1..);
    numbered
        .map(|(step, number)| {
            step.apply(&mut answer);
            let heading = speaker.say(&msg!("step-heading", number, tier = step.tier));
            let links = step.chain.iter().zip(1..).map(|(link, number)| format!("({number}) {link}"));
            let paragraphs = if step.chain.is_empty() {
                vec![step.text.clone()]
            } else {
                let facts = joined(Join::Facts, step.sets.iter().map(|fact| fact.text.clone()));
                links.chain([speaker.say(&msg!("conclusion", facts))]).collect()
            };
            Frame { heading, paragraphs, scene: step.scene(puzzle, &answer) }
        })
        .collect()
}

fn ending(puzzle: &Puzzle, explanation: &Explanation, speaker: Speaker) -> Frame {
    let (heading, text) = match explanation.ending {
        Ending::Solved => (msg!("solved-heading"), msg!("solved-text")),
        Ending::Stuck => (msg!("stuck-heading"), msg!("stuck-text")),
        Ending::Contradiction => (msg!("none-heading"), msg!("none-text")),
        Ending::Unknown => (msg!("unknown-heading"), msg!("unknown-text")),
    };
    let answer = &explanation.answer;
    let shown = if explanation.ending == Ending::Solved { &answer.without_marks(puzzle) } else { answer };
    Frame {
        heading: speaker.say(&heading),
        paragraphs: vec![explanation.contradiction.clone().unwrap_or_else(|| speaker.say(&text))],
        scene: Scene::new(puzzle, shown).labelled(puzzle),
    }
}

/// Each technique of a genre, with a step that uses it.
pub fn guide(genre: Genre, language: Language, format: DocumentFormat, budget: &Budget) -> Result<Printed> {
    let (speaker, mut frames) = (Speaker::of(language), Vec::new());
    for technique in genre.techniques(language) {
        let (step, scene) = technique.illustration(budget).ok_or_else(Error::out_of_budget)?;
        let heading = speaker.say(&msg!("technique-heading", name = technique.name));
        frames.push(Frame {
            heading,
            paragraphs: vec![technique.text, speaker.say(&msg!("for-example", step = step.text))],
            scene,
        });
    }
    let title = speaker.say(&msg!("guide-title", genre = genre.name_in(language)));
    Document { title, language, paper: Paper::A4, preface: preface(genre, Vec::new(), speaker), frames }
        .print(format, budget)
}
