//! A report on how a genre's published puzzles are explained, for whoever words it or looks for its patterns: what
//! there is to read, which sentences come most, and which suppositions recur with no name.
//!
//! `ENPITSU_CORPUS` is the folder of a corpus. With `ENPITSU_SHOW` set to a puzzle's id, its walkthrough is printed instead.

use std::collections::BTreeMap;

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;
use enpitsu_core::scene::Scene;
use enpitsu_core::words::Speaker;
use enpitsu_services::explain::{Ending, Explanation, Kind, Step, explain};
use serde_json::Value;

use crate::read;

const PUZZLES: usize = 40;
const CELLS: std::ops::RangeInclusive<u64> = 36..=200;
const WORK: u64 = 50_000_000;
/// A text with more words than this is long.
const LONG: usize = 30;
/// How many of the commonest kinds are printed, and for how many of those the board.
const KINDS: usize = 25;
const BOARDS: usize = 6;

/// How often a kind of text comes, and the first case of it.
#[derive(Default)]
struct Tally {
    count: usize,
    case: String,
    board: String,
}

#[derive(Default)]
struct Survey {
    sentences: BTreeMap<String, Tally>,
    suppositions: BTreeMap<String, Tally>,
    long: BTreeMap<String, Tally>,
    techniques: BTreeMap<&'static str, usize>,
    steps: usize,
    texts: usize,
    words_a_cell: Vec<f64>,
}

pub fn survey(genre: Genre) {
    let corpus = std::env::var("ENPITSU_CORPUS").expect("ENPITSU_CORPUS names the folder of a corpus");
    let file = |part| std::fs::read_to_string(format!("{corpus}/{part}/{}.jsonl", genre.id)).unwrap_or_default();
    let lines = file("published") + &file("other");
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let explained = |case: &Value| {
        let puzzle = read(genre.spec(), case["puzzle"].as_str().unwrap()).puzzle;
        let explanation = explain(&puzzle, &Budget::unlimited().with_total_work(WORK)).ok()?;
        Some((puzzle, explanation))
    };
    if let Ok(id) = std::env::var("ENPITSU_SHOW") {
        let (puzzle, explanation) = cases.iter().find(|case| case["id"] == *id).and_then(explained).unwrap();
        return show(&puzzle, &explanation);
    }
    let usual: Vec<&Value> =
        cases.iter().filter(|case| case["cells"].as_u64().is_none_or(|cells| CELLS.contains(&cells))).collect();
    let (mut survey, mut tried) = (Survey::default(), 0);
    for case in usual.iter().step_by(usual.len().div_ceil(PUZZLES).max(1)) {
        tried += 1;
        let is_logical =
            |found: &Explanation| found.ending == Ending::Solved && found.steps.iter().all(|step| step.tier < 4);
        if let Some((puzzle, explanation)) = explained(case).filter(|(_, found)| is_logical(found)) {
            survey.add(case["id"].as_str().unwrap(), &puzzle, &explanation);
        }
    }
    survey.print(tried);
}

fn drawn(puzzle: &Puzzle, answer: &Answer) -> String {
    Scene::new(puzzle, answer).labelled(puzzle).to_terminal(false)
}

fn show(puzzle: &Puzzle, explanation: &Explanation) {
    let speaker = Speaker::about(puzzle);
    println!("{}", drawn(puzzle, &puzzle.blank_answer()));
    explanation.passages.iter().for_each(|passage| println!("{}\n", speaker.say(&passage.text)));
    explanation.steps.iter().for_each(|step| println!("[{}] {}", step.tier, speaker.say(&step.text)));
    println!("{}", drawn(puzzle, &explanation.answer));
}

/// A text without its numbers, places and lists.
fn skeleton(text: &str) -> String {
    let words = text.split_whitespace().filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    let is_content =
        |word: &&str| !["and", "or", "the", "of", "top", "bottom", "left", "right", "is", "are"].contains(word);
    words.map(|word| word.trim_matches(',')).filter(is_content).collect::<Vec<_>>().join(" ")
}

/// The rules of a supposition, its length, and its clues with the distances between them.
fn shape(puzzle: &Puzzle, step: &Step) -> String {
    let clues: Vec<Place> = step.uses.iter().filter(|fact| fact.kind == Kind::Clue).map(|fact| fact.place).collect();
    let mut tokens: Vec<String> = clues.iter().filter_map(|&place| Some(puzzle.clue(place)?.to_string())).collect();
    let cells: Vec<Cell> = clues.iter().map(|place| place.nearest_cell(puzzle.size)).collect();
    let block = Rect::around(if cells.is_empty() { const { &[Cell::new(0, 0)] } } else { &cells });
    let mut rules = step.rules.clone();
    tokens.sort_unstable();
    rules.sort_unstable();
    let (short, long) = (block.width().min(block.height()), block.width().max(block.height()));
    format!("tier {}, {rules:?}, clues {tokens:?} within {short}x{long}", step.tier)
}

impl Survey {
    fn add(&mut self, id: &str, puzzle: &Puzzle, explanation: &Explanation) {
        let (speaker, mut answer) = (Speaker::about(puzzle), puzzle.blank_answer());
        let words = |text: &str| text.split_whitespace().count();
        for step in &explanation.steps {
            let note = |tallies: &mut BTreeMap<String, Tally>, kind: String, text: &str| {
                let first = || Tally { count: 0, case: format!("{id}: {text}"), board: drawn(puzzle, &answer) };
                tallies.entry(kind).or_insert_with(first).count += 1;
            };
            let mut texts: Vec<String> = step.strides.iter().map(|stride| speaker.say(&stride.text)).collect();
            if texts.is_empty() {
                texts.push(speaker.say(&step.text));
            } else if step.technique.is_none() {
                note(&mut self.suppositions, shape(puzzle, step), &texts.join(" "));
            } else {
                note(&mut self.sentences, format!("{:?}", step.technique), &speaker.say(&step.text));
            }
            for text in &texts {
                note(if words(text) > LONG { &mut self.long } else { &mut self.sentences }, skeleton(text), text);
            }
            step.technique.into_iter().for_each(|id| *self.techniques.entry(id).or_default() += 1);
            self.texts += texts.len();
            step.apply(&mut answer);
        }
        self.steps += explanation.steps.len();
        let total: usize = explanation.passages.iter().map(|passage| words(&speaker.say(&passage.text))).sum();
        self.words_a_cell.push(total as f64 / puzzle.size.area() as f64);
    }

    fn print(mut self, tried: usize) {
        let share = |tallies: &BTreeMap<String, Tally>, of: usize| {
            100.0 * tallies.values().map(|tally| tally.count).sum::<usize>() as f64 / of as f64
        };
        self.words_a_cell.sort_by(f64::total_cmp);
        let (logical, median) = (self.words_a_cell.len(), self.words_a_cell.get(self.words_a_cell.len() / 2));
        let (long, supposed) = (share(&self.long, self.texts), share(&self.suppositions, self.steps));
        for (heading, tallies, boards) in [
            ("sentences", &self.sentences, 0),
            ("long texts", &self.long, 0),
            ("suppositions", &self.suppositions, BOARDS),
        ] {
            let mut kinds: Vec<(&String, &Tally)> = tallies.iter().collect();
            kinds.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.count));
            println!("\nThe commonest {heading}:");
            for (rank, (kind, Tally { count, case, board })) in kinds.into_iter().take(KINDS).enumerate() {
                println!("{count:>5}  {}{case}", if boards > 0 { format!("{kind}\n       ") } else { String::new() });
                print!("{}", if rank < boards { board } else { "" });
            }
        }
        println!("\nTechniques: {:?}", self.techniques);
        println!(
            "{logical} of {tried} by logic, {} steps: {long:.1}% long, {supposed:.1}% supposed, {median:.1?} words a cell",
            self.steps
        );
    }
}
