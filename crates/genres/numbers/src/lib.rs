//! Genres in which numbers are written.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod fillomino;
mod goishi_hiroi;
mod inshi_no_heya;
mod kakuro;
mod nanro;
mod ripple_effect;
mod skyscrapers;
mod sudoku;
#[cfg(test)]
mod tests;

enpitsu_core::catalogue!("fillomino", "goishi-hiroi", "inshi-no-heya", "kakuro", "nanro", "ripple-effect", "skyscrapers", "sudoku"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    fillomino(tests::fillomino_sample),
    goishi_hiroi(tests::goishi_hiroi_sample),
    inshi_no_heya,
    kakuro(tests::kakuro_sample),
    nanro,
    ripple_effect,
    skyscrapers(tests::skyscrapers_sample),
    sudoku(tests::sudoku_sample),
}
