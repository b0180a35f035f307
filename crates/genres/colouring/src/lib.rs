//! Shading genres that are ruled by runs, blocks and dead ends, and Yin-Yang with its two colours of circle.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod aqre;
mod clue_cells;
mod flood;
mod glances;
mod kurotto;
mod norinori;
mod nurimaze;
mod nurimisaki;
mod rivals;
mod tapa;
#[cfg(test)]
mod tests;
mod yin_yang;

enpitsu_core::catalogue!("aqre", "kurotto", "norinori", "nurimaze", "nurimisaki", "shared", "tapa", "yin-yang"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    aqre,
    kurotto,
    norinori,
    nurimaze(tests::nurimaze_sample),
    nurimisaki,
    tapa,
    yin_yang,
}
