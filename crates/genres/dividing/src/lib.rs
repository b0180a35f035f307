//! Genres in which the board is divided.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod blocks;
mod grooming;
mod sashigane;
mod shikaku;
mod tatamibari;
mod tentai_show;
#[cfg(test)]
mod tests;

enpitsu_core::catalogue!("sashigane", "shikaku", "tatamibari", "tentai-show"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    sashigane,
    shikaku,
    tatamibari,
    tentai_show(tests::tentai_show_sample),
}
