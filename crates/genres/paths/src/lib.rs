//! Genres of paths and networks.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod hashi;
mod hotaru_beam;
mod icebarn;
mod kaero;
mod numberlink;

enpitsu_core::catalogue!("hashi", "hotaru-beam", "icebarn", "kaero", "numberlink"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    hashi,
    hotaru_beam,
    icebarn,
    kaero,
    numberlink,
}
