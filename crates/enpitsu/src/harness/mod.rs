//! The tests that every genre gets, by being registered.

mod budgets;
mod enumerate;
mod fixtures;
mod samples;
mod services;

pub(crate) use budgets::{DRAWS, generation_stops_when_told, lasting, polls};
pub(crate) use enumerate::counts_agree;
pub(crate) use fixtures::each_rule_breaks_alone;
pub(crate) use samples::{formats_round_trip, sample};
pub(crate) use services::{example_is_sound, generates_each_difficulty, steps_are_sound};

macro_rules! shared_tests {
    ($rules:path) => {
        crate::harness::shared_tests!(
            $rules: counts_agree,
            each_rule_breaks_alone,
            formats_round_trip,
            example_is_sound,
            steps_are_sound,
            generates_each_difficulty,
            generation_stops_when_told
        );
    };
    ($rules:path: $($test:ident),*) => {
        $(#[test]
        fn $test() {
            crate::harness::$test(crate::genre::Genre(&$rules));
        })*
    };
}

pub(crate) use shared_tests;
