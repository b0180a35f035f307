//! The tests that every genre gets by being listed in its [family](enpitsu_core::family).
#![allow(missing_docs, reason = "only the project's own tests use it")]

mod budgets;
mod enumerate;
mod fixtures;
mod lessons;
mod patterns;
mod samples;
mod services;
mod survey;
mod words;

pub use budgets::{generation_stops_when_told, lasting, polls};
use enpitsu_core::Budget;
use enpitsu_core::prelude::*;
use enpitsu_formats::{Format, Reading, read_as, write};
use enpitsu_services::check::{Judgement, check};
pub use enpitsu_services::explain::explain;
use enpitsu_services::solve::{Solved, count};
pub use enumerate::{counts_agree, counts_agree_under_other_rules};
pub use fixtures::each_rule_breaks_alone;
pub use lessons::each_technique_has_an_example;
pub use patterns::patterns_are_proved;
pub use samples::{formats_round_trip, sample};
pub use services::{example_is_sound, generates_each_difficulty, steps_are_sound};
pub use survey::survey;
pub use words::catalogue_matches_source;

/// A genre under test.
#[derive(Clone, Copy)]
pub struct Subject {
    pub genre: Genre,
    /// A random board, with any number of solutions, that is small enough to enumerate.
    pub sample: fn(&mut Drafting) -> Option<Puzzle>,
    /// The folder with its family's fixtures and snapshots.
    pub data: &'static str,
}

#[macro_export]
macro_rules! shared_tests {
    ($spec:path) => {
        $crate::shared_tests!($spec, $crate::sample);
    };
    ($spec:path, $sample:path) => {
        $crate::shared_tests!(
            $spec, $sample;
            counts_agree,
            counts_agree_under_other_rules,
            each_rule_breaks_alone,
            formats_round_trip,
            example_is_sound,
            steps_are_sound,
            patterns_are_proved,
            each_technique_has_an_example,
            generates_each_difficulty,
            generation_stops_when_told
        );
    };
    ($spec:path, $sample:path; $($test:ident),*) => {
        $(#[test]
        fn $test() {
            let data = concat!(env!("CARGO_MANIFEST_DIR"), "/data");
            $crate::$test($crate::Subject { genre: enpitsu_core::genre::Genre(&$spec), sample: $sample, data });
        })*

        #[test]
        #[ignore = "it reports on the corpus in ENPITSU_CORPUS"]
        fn survey() {
            $crate::survey(enpitsu_core::genre::Genre(&$spec));
        }
    };
}

/// Reads a puzzle of a genre in any format, and panics if that fails.
pub fn read(spec: &'static Spec, text: &str) -> Reading {
    read_as(text, Genre(spec)).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Counts the solutions of a puzzle, up to `limit`.
pub fn solved(puzzle: &Puzzle, limit: usize) -> Solved {
    count(puzzle, limit, &Budget::unlimited())
        .unwrap_or_else(|error| panic!("{error}\n{}", shown(puzzle, &puzzle.blank_answer())))
}

pub fn judged(puzzle: &Puzzle, answer: &Answer) -> Judgement {
    check(puzzle, answer, &Budget::unlimited()).unwrap()
}

fn example(genre: Genre) -> Puzzle {
    read(genre.spec(), genre.example).puzzle
}

/// For the message of a failed test.
fn shown(puzzle: &Puzzle, answer: &Answer) -> String {
    format!("{:?}\n{}", Vec::from_iter(puzzle.rules()), write(puzzle, answer, Format::Text).unwrap().text)
}
