//! Genres in which cells are shaded.

mod bag;
mod creek;
mod heyawake;
mod hitori;
mod kurodoko;
mod lits;
mod mochikoro;
mod noridoko;
mod nurikabe;
mod shimaguni;
mod tilepaint;
mod yajisan_kazusan;

register! {
    bag,
    creek,
    heyawake,
    hitori,
    kurodoko,
    lits,
    mochikoro,
    noridoko,
    nurikabe,
    shimaguni,
    tilepaint,
    yajisan_kazusan,
}
