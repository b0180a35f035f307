//! Reading and writing: puzz.link links, pzprv3 files, Penpa+ links, game ids and the text format. Each part of a link or a file is described
//! once, for both directions, and a genre lists its parts in a [`Pzpr`].
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
#![allow(missing_docs, reason = "only what `enpitsu` re-exports is an interface")]

mod bare;
mod codec;
pub mod document;
mod fitting;
pub mod link;
pub mod link_parts;
mod margins;
pub mod penpa;
pub mod pzpr;
pub mod pzpr_parts;
mod read;
mod registry;
pub mod tatham;
mod text;
mod variations;
mod write;

pub use bare::bare_rows;
pub use codec::{Formats, OwnText, Pzpr, Sheet};
pub use read::{MAX_INPUT, Reading, read_as};
pub use registry::{Registry, names};
pub use text::parse_mark;
pub use write::{Format, Written, to_portable, to_text, write};

enpitsu_core::catalogue!("formats"; parent: enpitsu_core::WORDS);

/// The header that keeps the `v:` mark of a link or a file, with the text after it.
pub const EXTRA_RULES: &str = "extra-rules";

/// The headers that are known to say something about a puzzle and to change no rule.
pub const HEADERS: [&str; 6] = ["title", "author", "source", "difficulty", "comment", "rules"];
