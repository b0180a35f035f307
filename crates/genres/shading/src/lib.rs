//! Genres in which cells are shaded.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod apart;
mod argument;
mod bag;
mod creek;
mod heyawake;
mod hitori;
mod kurodoko;
mod lits;
mod mochikoro;
mod nonogram;
mod noridoko;
mod nurikabe;
mod room_by_room;
mod shimaguni;
#[cfg(test)]
mod tests;
mod tilepaint;
mod views;
mod yajisan_kazusan;

enpitsu_core::catalogue!("bag", "creek", "heyawake", "hitori", "kurodoko", "lits", "mochikoro", "nonogram", "noridoko", "nurikabe", "shared", "shimaguni", "tilepaint", "yajisan-kazusan"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    bag,
    creek,
    heyawake,
    hitori,
    kurodoko,
    lits(tests::lits_sample),
    mochikoro,
    nonogram(nonogram::sample),
    noridoko,
    nurikabe,
    shimaguni(tests::shimaguni_sample),
    tilepaint(tests::tilepaint_sample),
    yajisan_kazusan,
}
