//! What can be done with a puzzle of any genre. Nothing here asks which genre it serves, and nothing here makes a
//! sentence. Every solution that leaves this crate has passed the plain checker.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
#![allow(missing_docs, reason = "only what `enpitsu` re-exports is an interface")]

pub mod check;
mod critique;
pub mod diagnose;
pub mod edit;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod key;
pub mod level;
pub mod moves;
pub mod race;
mod redundancy;
pub mod review;
pub mod solve;

enpitsu_core::catalogue!("services", "steps"; parent: enpitsu_core::WORDS);
