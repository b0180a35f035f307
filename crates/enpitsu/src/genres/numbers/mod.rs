//! Genres in which numbers are written.

mod fillomino;
mod kakuro;
mod nanro;
mod sudoku;

register! {
    fillomino,
    kakuro,
    nanro,
    sudoku,
}
