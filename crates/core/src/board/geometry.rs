//! Cells, edges and corners of a rectangular grid.
//!
//! All three also have *half coordinates* `(y, x)`, in half cells from the top left corner of the frame. Corners are
//! even in both, cells odd in both, and edges mixed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::sweep::Sweep;
use crate::error::{Error, Result};
use crate::msg;
use crate::words::quote;

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    /// Up, down, left and right, which is the order of their codes in links.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// The change in row and in column.
    #[doc(hidden)]
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    #[doc(hidden)]
    #[inline]
    pub fn opposite(self) -> Dir {
        Dir::ALL[self as usize ^ 1]
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_horizontal(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// The two directions at right angles.
    #[doc(hidden)]
    #[inline]
    pub fn sideways(self) -> [Dir; 2] {
        if self.is_horizontal() { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] }
    }

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

/// Counted from 0. Row or column -1, and the one past the last, lie in the margin outside the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub col: i32,
}

impl Cell {
    /// The cell in a row and a column.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Cell {
        Cell { row, col }
    }

    /// The next cell in a direction.
    #[inline]
    pub fn step(self, dir: Dir) -> Cell {
        let (down, right) = dir.delta();
        Cell::new(self.row + down, self.col + right)
    }

    /// The side that faces a direction.
    #[inline]
    pub fn side(self, dir: Dir) -> Edge {
        let (down, right) = dir.delta();
        Edge { y: 2 * self.row + 1 + down, x: 2 * self.col + 1 + right }
    }

    /// In the order of [`Dir::ALL`].
    #[inline]
    pub fn sides(self) -> [Edge; 4] {
        [self.side(Dir::Up), self.side(Dir::Down), self.side(Dir::Left), self.side(Dir::Right)]
    }

    /// The edge shared with an adjacent cell.
    #[doc(hidden)]
    #[inline]
    pub fn edge_to(self, other: Cell) -> Edge {
        Edge { y: self.row + other.row + 1, x: self.col + other.col + 1 }
    }

    /// Top left, top right, bottom left, bottom right.
    #[inline]
    pub fn corners(self) -> [Corner; 4] {
        let at = |down, right| Corner { row: self.row + down, col: self.col + right };
        [at(0, 0), at(0, 1), at(1, 0), at(1, 1)]
    }

    #[doc(hidden)]
    #[inline]
    pub fn distance(self, other: Cell) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

/// A side of a cell, in half coordinates. It also stands for the line that joins the centres of its two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Edge {
    /// How many half cells its middle is below the top of the frame.
    pub y: i32,
    /// How many half cells its middle is right of the left of the frame.
    pub x: i32,
}

impl Edge {
    /// Whether the side itself stands upright, between a left and a right cell.
    #[doc(hidden)]
    #[inline]
    pub fn is_vertical(self) -> bool {
        self.x & 1 == 0
    }

    /// The upper or left cell, then the other.
    #[inline]
    pub fn cells(self) -> [Cell; 2] {
        [Cell::new((self.y - 1) >> 1, (self.x - 1) >> 1), Cell::new(self.y >> 1, self.x >> 1)]
    }

    /// The upper or left end, then the other.
    #[inline]
    pub fn corners(self) -> [Corner; 2] {
        [Corner { row: self.y >> 1, col: self.x >> 1 }, Corner { row: (self.y + 1) >> 1, col: (self.x + 1) >> 1 }]
    }
}

/// The grid point at the top left of the cell with the same row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Corner {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub col: i32,
}

impl Corner {
    /// Top left, top right, bottom left, bottom right. Some may lie outside the frame.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let at = |up, left| Cell::new(self.row - up, self.col - left);
        [at(1, 1), at(1, 0), at(0, 1), at(0, 0)]
    }

    #[doc(hidden)]
    #[inline]
    pub fn edges(self) -> [Edge; 4] {
        let at = |down, right| Edge { y: 2 * self.row + down, x: 2 * self.col + right };
        [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)]
    }
}

/// A block of cells; `bottom` and `right` are one past its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rect {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Rect {
    /// The smallest block that holds the cells, of which there is at least one.
    pub fn around(cells: &[Cell]) -> Rect {
        let start = Rect { top: i32::MAX, left: i32::MAX, bottom: i32::MIN, right: i32::MIN };
        cells.iter().fold(start, |rect, cell| Rect {
            top: rect.top.min(cell.row),
            left: rect.left.min(cell.col),
            bottom: rect.bottom.max(cell.row + 1),
            right: rect.right.max(cell.col + 1),
        })
    }

    #[inline]
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    #[inline]
    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    #[inline]
    pub fn area(self) -> usize {
        (self.width() * self.height()) as usize
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.top..self.bottom).contains(&cell.row) && (self.left..self.right).contains(&cell.col)
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Sweep::<1>::new(self.top..self.bottom, self.left..self.right).map(|(row, col)| Cell { row, col })
    }
}

/// Its first and last cell, as in a spreadsheet: `r1c1:r2c3`.
impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, last) = (Cell::new(self.top, self.left), Cell::new(self.bottom - 1, self.right - 1));
        if first == last { write!(f, "{first}") } else { write!(f, "{first}:{last}") }
    }
}

/// The width and height of a board, in cells. It is written and parsed as `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Size {
    #[doc(hidden)]
    pub rows: i32,
    #[doc(hidden)]
    pub cols: i32,
}

impl Size {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = 300;

    pub(crate) const LARGEST: Size = Size::of(Size::MAX_SIDE as i32, Size::MAX_SIDE as i32);

    /// A size whose sides are from 1 to [`Size::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Size> {
        if [width, height].iter().any(|side| !(1..=Size::MAX_SIDE).contains(side)) {
            return Err(Error::request(msg!("size-out-of-range", width, height, limit = Size::MAX_SIDE)));
        }
        Ok(Size::of(width as i32, height as i32))
    }

    #[doc(hidden)]
    pub const fn of(cols: i32, rows: i32) -> Size {
        Size { rows, cols }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> usize {
        self.cols as usize
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> usize {
        self.rows as usize
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    #[doc(hidden)]
    #[inline]
    pub fn rect(self) -> Rect {
        Rect { top: 0, left: 0, bottom: self.rows, right: self.cols }
    }

    /// Whether a cell lies inside the frame.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (cell.row as u32) < self.rows as u32 && (cell.col as u32) < self.cols as u32
    }

    /// A cell's index in reading order.
    #[doc(hidden)]
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    #[doc(hidden)]
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 / self.cols, index as i32 % self.cols)
    }

    /// In reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rect().cells()
    }

    /// The cells inside the frame that share a side with one.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Dir::ALL.into_iter().map(move |dir| cell.step(dir)).filter(move |&next| self.contains(next))
    }

    /// The cells beyond `from` in one direction, as far as the frame.
    #[doc(hidden)]
    #[inline]
    pub fn ray(self, from: Cell, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
        let ((down, right), first) = (dir.delta(), from.step(dir));
        let to_frame = [first.row + 1, self.rows - first.row, first.col + 1, self.cols - first.col][dir as usize];
        let length = if self.contains(first) { to_frame } else { 0 };
        (0..length).map(move |steps| Cell::new(first.row + steps * down, first.col + steps * right))
    }

    /// The cells of each row, then of each column.
    #[doc(hidden)]
    pub fn lines(self) -> impl Iterator<Item = Vec<Cell>> {
        let rows = (0..self.rows).map(move |row| (0..self.cols).map(|col| Cell { row, col }).collect());
        rows.chain((0..self.cols).map(move |col| (0..self.rows).map(|row| Cell { row, col }).collect()))
    }

    /// All grid points, the frame's included, in reading order.
    #[doc(hidden)]
    #[inline]
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        Sweep::<1>::new(0..self.rows + 1, 0..self.cols + 1).map(|(row, col)| Corner { row, col })
    }

    /// The grid points at which four cells meet.
    #[doc(hidden)]
    #[inline]
    pub fn inner_corners(self) -> impl Iterator<Item = Corner> + Clone {
        Sweep::<1>::new(1..self.rows, 1..self.cols).map(|(row, col)| Corner { row, col })
    }

    /// All edges, the frame's included, in reading order.
    #[doc(hidden)]
    #[inline]
    pub fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        Sweep::<2>::new(0..2 * self.rows + 1, 0..2 * self.cols + 1).map(|(y, x)| Edge { y, x })
    }

    /// The edges between two cells, in reading order.
    #[doc(hidden)]
    #[inline]
    pub fn inner_edges(self) -> impl Iterator<Item = Edge> + Clone {
        Sweep::<2>::new(1..2 * self.rows, 1..2 * self.cols).map(|(y, x)| Edge { y, x })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WxH`, or one number for a square.
    fn from_str(text: &str) -> Result<Size> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Size::new(width, height),
            _ => Err(Error::syntax(msg!("not-a-size", text = quote(text)))),
        }
    }
}

impl TryFrom<String> for Size {
    type Error = Error;

    fn try_from(text: String) -> Result<Size> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> String {
        size.to_string()
    }
}
