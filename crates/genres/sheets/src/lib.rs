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

enpitsu_core::catalogue!("block-puzzle", "hukumenzan", "kanaore", "makkuro", "mushikuizan", "nansuke", "stained-glass"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    block_puzzle,
    hukumenzan,
    kanaore,
    makkuro,
    mushikuizan,
    nansuke,
    stained_glass,
}

use crate::formats::document::Document;
use crate::genres::prelude::*;
use crate::{Verdict, solve};

const KANA: Variant = Variant { flag: 'k', name: "kana", text: "Generate with kana in place of Latin letters." };

/// Whether a header has the second of its two values. The first is the default.
fn switch(document: &Document, key: &str, [off, on]: [&str; 2]) -> Result<bool> {
    match document.header(key) {
        Some(value) if value.text.eq_ignore_ascii_case(on) => Ok(true),
        Some(value) if !value.text.eq_ignore_ascii_case(off) => Err(value.unexpected(&format!("`{off}` or `{on}`"))),
        _ => Ok(false),
    }
}

/// Drafts are written out and read back, so that they are numbered and graded just as their files will be.
fn from_text(drafting: &Drafting, text: &str) -> Option<Puzzle> {
    format!("{}\n{text}", drafting.genre.id()).parse().ok()
}

/// A puzzle with a solution, which must be its only one if `unique`.
fn solved(puzzle: Puzzle, drafting: &Drafting, unique: bool) -> Option<Draft> {
    let mut solved = solve(&puzzle, &drafting.budget.clone().with_work(2_000_000));
    let answer = solved.solutions.pop().filter(|_| !unique || solved.verdict == Verdict::Unique)?;
    Some(Draft { puzzle, answer })
}
