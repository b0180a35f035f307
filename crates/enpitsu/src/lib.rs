//! Check, solve, explain, grade, generate and draw Japanese pencil puzzles.
//!
//! The library has no clock, thread, file or terminal. Limits come in as a [`Budget`] and randomness as a seed, so a
//! result is the same on every machine.
//!
//! ```
//! use enpitsu::{Budget, Difficulty, Generator, Verdict};
//!
//! let budget = Budget::unlimited();
//! let made = Generator::new("nanro".parse()?).size("6x6".parse()?).difficulty(Difficulty::Easy).generate(0, &budget)?;
//! assert_eq!(enpitsu::solve(&made.puzzle, &budget).verdict, Verdict::Unique);
//! for step in enpitsu::explain(&made.puzzle, &budget).steps {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), enpitsu::Error>(())
//! ```

mod answer;
pub mod api;
mod builder;
pub mod define;
mod formats;
mod genre;
mod puzzle;
mod rules;
mod scene;
mod verbs;

pub use answer::Answer;
pub use builder::PuzzleBuilder;
pub use enpitsu_core::board::{Cell, Clue, Corner, Dir, Edge, NumberList, Place, Size, Symmetry};
pub use enpitsu_core::drafting::{Design, Picture};
pub use enpitsu_core::error::{Error, ErrorKind};
pub use enpitsu_core::genre::Ink;
pub use enpitsu_core::scene::{Bounds, Figure, Highlight, Layer, Point, Shape, Tone, escape};
pub use enpitsu_core::text::printable;
pub use enpitsu_core::words::Language;
pub use enpitsu_core::{Budget, Difficulty};
pub use enpitsu_formats::{Format, MAX_INPUT};
pub use enpitsu_services::check::Standing;
pub use enpitsu_services::explain::Ending;
pub use enpitsu_services::solve::Verdict;
pub use formats::{Reading, Written, convert, is_link, links, read, read_as, write};
pub use genre::Genre;
pub use puzzle::{Puzzle, Slot};
pub use rules::RuleChoice;
pub use scene::Scene;
pub use verbs::check::{Judgement, Violation, check, key, try_check};
pub use verbs::explain::{Explanation, Hint, Passage, explain, explain_assuming_uniqueness, hint};
pub use verbs::generate::{Generated, Generator, minimize};
pub use verbs::grade::{Grade, Review, grade, review, try_grade, try_review};
pub use verbs::solve::{Diagnosis, Solved, count, diagnose, solve};
pub use verbs::step::{Link, Statement, Step};
pub use verbs::task::{Move, Score, judge_move, question, reply, score};
pub use verbs::techniques::Technique;

mod words {
    enpitsu_core::catalogue!("library"; parent: enpitsu_core::WORDS);

    #[test]
    fn catalogue_matches_source() {
        enpitsu_harness::catalogue_matches_source(&WORDS, env!("CARGO_MANIFEST_DIR"));
    }
}
use words::WORDS;
