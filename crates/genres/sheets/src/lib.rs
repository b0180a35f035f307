//! Genres with a text format of their own.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod block_puzzle;
mod cryptarithm;
mod exact;
mod expression;
mod grids;
mod hukumenzan;
mod kanaore;
mod makkuro;
mod mushikuizan;
mod nansuke;
mod stained_glass;
#[cfg(test)]
mod tests;

use enpitsu_core::prelude::*;
use enpitsu_formats::document::Document;

enpitsu_core::catalogue!(
    "block-puzzle",
    "cryptarithm",
    "hukumenzan",
    "kanaore",
    "makkuro",
    "mushikuizan",
    "nansuke",
    "sheets",
    "stained-glass";
    parent: enpitsu_rules::WORDS
);

enpitsu_core::family! {
    block_puzzle(tests::samples::block_puzzle),
    hukumenzan(tests::samples::cryptarithm),
    kanaore(tests::samples::kanaore),
    makkuro(tests::samples::makkuro),
    mushikuizan(tests::samples::cryptarithm),
    nansuke(tests::samples::nansuke),
    stained_glass(tests::samples::stained_glass),
}

const KANA: Variant = Variant { flag: 'k', name: "kana", text: phrase!("sheet-kana") };

fn item(index: usize) -> Place {
    Place::Item(index as u32)
}

/// Whether a header has the second of its two values. The first is the default.
fn switch(document: &Document, key: &str, [off, on]: [&'static str; 2]) -> Result<bool> {
    match document.header(key) {
        Some(value) if value.text.eq_ignore_ascii_case(on) => Ok(true),
        Some(value) if !value.text.eq_ignore_ascii_case(off) => Err(value.unexpected(either([off, on].map(quote)))),
        _ => Ok(false),
    }
}

/// Drafts are written out and read back, so that they are numbered and graded just as their files will be.
fn from_text(drafting: &Drafting, text: &str) -> Option<Puzzle> {
    let reading = enpitsu_formats::read_as(&format!("{}\n{text}", drafting.genre.id), drafting.genre).ok()?;
    Some(reading.puzzle)
}
