//! A puzzle as a question in words, and the score of a reply. The form of an answer follows from the puzzle's slots.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
#![allow(missing_docs, reason = "only what `enpitsu` re-exports is an interface")]

mod canonical;
mod cells;
mod form;
mod grids;
mod items;
mod lines;
mod question;
mod score;

pub use canonical::{canonical, id};
pub use form::write_answer;
pub use question::question;
pub use score::{Score, score};

enpitsu_core::catalogue!("tasks"; parent: enpitsu_core::WORDS);

/// A pattern that is compiled when it is first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"));
        &*REGEX
    }};
}
use regex;

#[test]
fn catalogue_matches_source() {
    enpitsu_harness::catalogue_matches_source(&WORDS, env!("CARGO_MANIFEST_DIR"));
}
