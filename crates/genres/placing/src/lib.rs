//! Genres in which things are placed in cells.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod akari;
mod gokigen;
mod kin_kon_kan;
mod strokes;
mod tatebo_yokobo;
#[cfg(test)]
mod tests;

enpitsu_core::catalogue!("akari", "gokigen", "kin-kon-kan", "tatebo-yokobo"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    akari,
    gokigen,
    kin_kon_kan(tests::kin_kon_kan_sample),
    tatebo_yokobo,
}
