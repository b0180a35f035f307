//! Damaged inputs get an error or a sound result, and never a panic.

mod exercise;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const SPLICES: [&str; 24] = [
    "0",
    "1",
    "2",
    "9",
    "99",
    "4294967295",
    "-",
    "-1",
    ".",
    "?",
    "#",
    "/",
    "\\",
    " ",
    "\n",
    ",",
    ":",
    "=",
    "(",
    ")",
    "z",
    "が",
    "\u{1b}",
    "[grid]\n",
];

/// One to three characters replaced, added or dropped, or the end cut off.
fn damage(text: &str, rng: &mut Pcg64Mcg) -> String {
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.random_range(1..=3) {
        let at = rng.random_range(0..pieces.len());
        match rng.random_range(0..8) {
            0 => pieces.truncate(at + 1),
            1 => pieces[at].clear(),
            2 => pieces[at] += SPLICES.choose(rng).unwrap(),
            3..=5 => pieces[at] = pieces.choose(rng).unwrap().clone(),
            _ => pieces[at] = SPLICES.choose(rng).unwrap().to_string(),
        }
    }
    pieces.concat()
}

fn survives(inputs: &[String], rounds: usize, run: fn(&str)) {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for input in inputs {
        for text in (0..rounds).map(|_| damage(input, &mut rng)).chain([input.clone()]) {
            assert!(std::panic::catch_unwind(|| run(&text)).is_ok(), "{text:?}");
        }
    }
}

#[test]
fn damaged_puzzles() {
    survives(&exercise::samples(), 60, exercise::exercise);
}

#[test]
fn damaged_requests() {
    survives(&exercise::requests(), 10, exercise::request);
}

#[test]
fn damaged_drawings() {
    survives(&exercise::drawings(), 25, exercise::drawing);
}
