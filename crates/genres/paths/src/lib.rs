//! Genres of paths and networks.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod hashi;
mod hotaru_beam;
mod icebarn;
mod kaero;
mod numberlink;
#[cfg(test)]
mod tests;

enpitsu_core::catalogue!("hashi", "hotaru-beam", "icebarn", "kaero", "numberlink"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    hashi(tests::hashi_sample),
    hotaru_beam(tests::hotaru_beam_sample),
    icebarn(tests::icebarn_sample),
    kaero(tests::kaero_sample),
    numberlink(tests::numberlink_sample),
}
