//! Genres in which numbers are written.

mod fillomino;
mod goishi_hiroi;
mod inshi_no_heya;
mod kakuro;
mod nanro;
mod ripple_effect;
mod sudoku;

register! {
    fillomino,
    goishi_hiroi,
    inshi_no_heya,
    kakuro,
    nanro,
    ripple_effect,
    sudoku,
}
