//! What every other layer of enpitsu stands on: boards, messages, scenes, the model builder, and what a rule and a
//! genre are. It holds no rule and no genre.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
#![allow(missing_docs, reason = "only what `enpitsu` re-exports is an interface")]

pub mod board;
pub mod check;
mod difficulty;
pub mod drafting;
pub mod error;
pub mod genre;
mod memo;
pub mod model;
pub mod patterns;
pub mod scene;
pub mod text;
pub mod words;

pub use difficulty::Difficulty;
pub use enpitsu_kernel::Budget;

catalogue!("grammar", "nouns", "core");

/// What nearly every rule and genre uses.
pub mod prelude {
    pub use enpitsu_kernel::Pace;

    pub use crate::board::*;
    pub use crate::check::{Check, is_solution};
    pub use crate::drafting::{Aspect, Draft, Drafting, RoomShape};
    pub use crate::error::{Error, Result};
    pub use crate::genre::*;
    pub use crate::model::{Builder, Choice, Constraints, Lit, Occasion, Role, Stating, said};
    pub use crate::scene::{Emblem, Layer, Painter, Point, Shape, Tone, centre};
    pub use crate::words::{Arg, Message, Phrase, counted, either, list, nouns, quote};
    pub use crate::{Difficulty, example, lessons, msg, patterns, phrase};
}
