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

pub mod api;
mod board;
mod checks;
mod drafting;
mod error;
mod formats;
mod genre;
mod genres;
#[cfg(test)]
mod harness;
mod model;
mod phrase;
mod scene;
mod services;
mod vocabulary;

pub use board::{Answer, Puzzle, Size, Symmetry};
pub use drafting::Picture;
pub use enpitsu_kernel::Budget;
pub use error::{Error, printable};
pub use formats::{Format, MAX_INPUT, Reading, Written, is_link, links, read, read_as, write};
pub use genre::Genre;
pub use scene::{Highlight, Scene, escape};
pub use services::check::{Judgement, Standing, Violation, check};
pub use services::diagnose::{Diagnosis, diagnose};
pub use services::explain::{Ending, Explanation, Statement, Step, explain};
pub use services::generate::{Generated, Generator, minimize};
pub use services::grade::{Difficulty, Grade, grade};
pub use services::hint::{Hint, hint};
pub use services::key::key;
pub use services::review::{Review, review};
pub use services::solve::{Solved, Verdict, count, solve};
