//! Genres in which things are placed in cells.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod akari;
mod gokigen;
mod kin_kon_kan;
mod shakashaka;
mod star_battle;
mod strokes;
mod tatebo_yokobo;
mod tents;
#[cfg(test)]
mod tests;

enpitsu_core::catalogue!("akari", "gokigen", "kin-kon-kan", "shakashaka", "star-battle", "tatebo-yokobo", "tents"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    akari,
    gokigen,
    kin_kon_kan(tests::kin_kon_kan_sample),
    shakashaka,
    star_battle(tests::star_battle_sample),
    tatebo_yokobo,
    tents,
}
