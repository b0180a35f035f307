//! How a genre is drawn.

use crate::board::{Answer, Clue, Place, Puzzle};
use crate::scene::{Painter, Point, outline};

#[derive(Clone, Copy)]
pub struct Look {
    pub grid: GridStyle,
    /// Draws the puzzle with nothing filled in.
    pub board: fn(&Puzzle, &mut Painter),
    pub clue: fn(&Puzzle, Place, Clue, &mut Painter),
    /// Draws what a player has written.
    pub answer: fn(&Puzzle, &Answer, &mut Painter),
    /// The polygons that a place covers in the picture, for highlights and for pointing at it.
    pub outline: fn(&Puzzle, Place) -> Vec<Vec<Point>>,
}

impl Look {
    /// The usual look, on a solid grid.
    pub const PLAIN: Look = Look::on(GridStyle::Solid);

    /// The usual look of clues and answers, on a kind of grid.
    pub const fn on(grid: GridStyle) -> Look {
        Look {
            grid,
            board: |puzzle, painter| painter.board(puzzle),
            clue: |_, place, clue, painter| painter.clue(place, clue),
            answer: |puzzle, answer, painter| painter.answer(puzzle, answer),
            outline: |_, place| outline(place).into_iter().collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridStyle {
    Solid,
    Dashed,
    /// Only the grid points.
    Dots,
    /// No grid and no frame.
    Bare,
}
