//! Rows and columns, with the margins that hold their clues.

use super::{Cell, Size};
use crate::msg;
use crate::words::Arg;

/// A row or a column of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub is_row: bool,
    /// Counted from 0.
    pub index: i32,
    pub length: i32,
}

impl Line {
    /// The rows, then the columns.
    pub fn all(size: Size) -> impl Iterator<Item = Line> + Clone {
        let rows = (0..size.rows).map(move |index| Line { is_row: true, index, length: size.cols });
        rows.chain((0..size.cols).map(move |index| Line { is_row: false, index, length: size.rows }))
    }

    /// The cell so far along it. Its margin has the negative positions.
    #[inline]
    pub fn cell(self, position: i32) -> Cell {
        if self.is_row { Cell::new(self.index, position) } else { Cell::new(position, self.index) }
    }

    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.length).map(move |position| self.cell(position))
    }

    /// The cell of the margin just before it.
    pub fn head(self) -> Cell {
        self.cell(-1)
    }

    /// Its cells of a [deep margin](super::Site::DeepMargin), in reading order.
    pub fn margin(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (-most_runs(self.length)..0).map(move |position| self.cell(position))
    }
}

fn most_runs(length: i32) -> i32 {
    (length + 1) / 2
}

#[doc(hidden)]
impl Size {
    /// How many cells a [deep margin](super::Site::DeepMargin) has above the frame, and left of it.
    pub fn deep_margin(self) -> (i32, i32) {
        (most_runs(self.rows), most_runs(self.cols))
    }
}

impl From<Line> for Arg {
    fn from(line: Line) -> Arg {
        msg!("row-or-column", is_row = line.is_row, number = line.index + 1).into()
    }
}
