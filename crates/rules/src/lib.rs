//! The library of rules that genres are lists of. A module holds the rules about one part of an answer, with the
//! fillings that declare it, and [`constraints`] holds the propagators that they are stated with.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
#![allow(missing_docs, reason = "only what `enpitsu` re-exports is an interface")]

pub mod constraints;
pub mod crossings;
pub mod digits;
pub mod loops;
pub mod marks;
pub mod objects;
pub mod outside;
pub mod paths;
pub mod rooms;
pub mod tiling;

use enpitsu_core::genre::Rule;

enpitsu_core::catalogue!(
    "constraints",
    "crossings",
    "digits",
    "dominoes",
    "loops",
    "marks",
    "objects",
    "outside",
    "paths",
    "rooms",
    "tiles",
    "tiling",
    "tours";
    parent: enpitsu_core::WORDS
);

/// The rules that can be added to any genre that they [suit](Rule::suits).
pub static ADDABLE: &[Rule] = &[
    marks::NO_TOUCH,
    marks::NO_2X2,
    marks::NO_2X2_UNSHADED,
    marks::SHADED_CONNECTED,
    marks::UNSHADED_CONNECTED,
    marks::NOT_BLANK,
    marks::NO_FOUR,
    marks::EVEN_LINES,
    marks::TWO_GROUPS,
    loops::EVERY_CELL,
    loops::EVERY_POINT,
    digits::DIAGONALS,
    digits::ANTI_KNIGHT,
    digits::NO_CONSECUTIVE,
];
