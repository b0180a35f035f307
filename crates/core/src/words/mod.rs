//! Words as data.
//!
//! A step, a violation and an error are each a [`Message`]: the id of an entry in a [`Catalogue`], and typed arguments.
//! Only a [`Speaker`] turns one into a sentence, and it does so last. All grammar is in the catalogues, which are
//! [Fluent](https://projectfluent.org) files under each crate's `words/`.

mod catalogue;
mod language;
mod message;
mod places;
mod speaker;

pub use catalogue::Catalogue;
pub use language::Language;
pub use message::{Arg, Join, Message, Phrase, counted, either, joined, list, quote};
pub use speaker::Speaker;

/// Gives a crate its catalogue, from the named files under `words/en/` and `words/ja/`. Their entries may refer to those of `parent`.
#[macro_export]
macro_rules! catalogue {
    ($($file:literal),* $(; parent: $parent:path)?) => {
        /// This crate's words.
        pub static WORDS: $crate::words::Catalogue = $crate::words::Catalogue::new(
            [
                &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/en/", $file, ".ftl"))),*],
                &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/ja/", $file, ".ftl"))),*],
            ],
            &[$(&$parent)?],
        );
    };
}

/// An entry of the calling crate's catalogue, as a constant.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own catalogue")]
macro_rules! phrase {
    ($id:literal) => {
        $crate::words::Phrase::new($id, &crate::WORDS)
    };
}

/// An entry of the calling crate's catalogue with its arguments: `msg!("touching", cell, other = cell.step(dir))`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::from($crate::phrase!($id))
            $(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Things that many rules count. See [`counted`].
pub mod nouns {
    use super::Phrase;

    pub const CELLS: Phrase = phrase!("cells");
    pub const SHADED_CELLS: Phrase = phrase!("shaded-cells");
    pub const LINES: Phrase = phrase!("lines");
    pub const NUMBERS: Phrase = phrase!("numbers");
    pub const ROWS: Phrase = phrase!("rows");
    pub const WAYS: Phrase = phrase!("ways");
}
