//! A Penpa+ sheet: the board with its margins, and the numbers that its points have.
//!
//! Two hidden rings of cells surround it. All cells are numbered first, then the bottom right corner of each, the middle
//! of its bottom side, that of its right side, its four quarters, and four points inside its sides.

use enpitsu_core::prelude::*;

use super::drawing::{Drawing, Half};

const RINGS: i32 = 2;
/// How far each of the first four kinds of point lies below and right of its cell's centre.
const KINDS: [Half; 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];
/// The most cells that a side may have with its margins: a deep margin is half as long as the board.
pub(super) const LONGEST: i32 = 2 * Size::MAX_SIDE as i32;

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    /// With the margins.
    pub whole: Size,
    /// Where the board lies on it.
    pub board: Rect,
}

impl Sheet {
    /// The smallest that has room for every mark.
    pub fn around(drawing: &Drawing) -> Sheet {
        let Size { rows, cols } = drawing.size;
        let beyond = |reach: &dyn Fn(Half) -> i32| {
            drawing.marks.iter().map(|&(at, _)| (reach(at) + 1).div_euclid(2)).fold(0, i32::max)
        };
        let (top, left) = (beyond(&|(y, _)| -y), beyond(&|(_, x)| -x));
        let whole = Size::of(left + cols + beyond(&|(_, x)| x - 2 * cols), top + rows + beyond(&|(y, _)| y - 2 * rows));
        Sheet { whole, board: Rect { top, left, bottom: top + rows, right: left + cols } }
    }

    pub fn size(&self) -> Size {
        Size::of(self.board.width(), self.board.height())
    }

    fn with_rings(&self) -> Size {
        Size::of(self.whole.cols + 2 * RINGS, self.whole.rows + 2 * RINGS)
    }

    pub fn point(&self, (y, x): Half) -> usize {
        let cell =
            Cell::new((y - 1).div_euclid(2) + self.board.top + RINGS, (x - 1).div_euclid(2) + self.board.left + RINGS);
        let kind = KINDS.iter().position(|&kind| kind == (!y & 1, !x & 1)).unwrap_or(0);
        kind * self.with_rings().area() + self.with_rings().index(cell)
    }

    /// The point of a quarter of a cell.
    pub fn quarter(&self, cell: Half, quarter: u8) -> usize {
        4 * (self.point(cell) + self.with_rings().area()) + usize::from(quarter)
    }

    /// Where a point is, with its quarter if it is in one. `None` if it lies out of sight, or is no point at all.
    pub fn locate(&self, point: usize) -> Option<(Half, Option<u8>)> {
        let (grid, area) = (self.with_rings(), self.with_rings().area());
        let (index, (down, right), quarter) = match point / area {
            kind @ 0..4 => (point % area, KINDS[kind], None),
            kind @ 4..12 => (point / 4 % area, (0, 0), Some((point % 4) as u8 + if kind < 8 { 0 } else { 4 })),
            _ => return None,
        };
        let Cell { row, col } = grid.cell(index);
        let (y, x) = (2 * (row - RINGS) + 1 + down, 2 * (col - RINGS) + 1 + right);
        let is_in_sight = (0..=2 * self.whole.rows).contains(&y) && (0..=2 * self.whole.cols).contains(&x);
        is_in_sight.then_some(((y - 2 * self.board.top, x - 2 * self.board.left), quarter))
    }

    /// The point in the middle of the canvas.
    pub fn centre(&self) -> usize {
        self.point((self.whole.rows - 2 * self.board.top, self.whole.cols - 2 * self.board.left))
    }
}

#[test]
fn points_have_the_numbers_that_penpa_gives_them() {
    // A 3x2 board with a margin above it. With the rings, that is 7 by 7.
    let sheet = Sheet { whole: Size::of(3, 3), board: Rect { top: 1, left: 0, bottom: 3, right: 3 } };
    for (at, point) in [((1, 1), 23), ((-1, 3), 17), ((2, 2), 23 + 49), ((2, 1), 23 + 98), ((1, 0), 22 + 147)] {
        assert_eq!((sheet.point(at), sheet.locate(point)), (point, Some((at, None))));
    }
    assert_eq!(sheet.locate(sheet.quarter((1, 1), 2)), Some(((1, 1), Some(2))));
    assert_eq!(sheet.locate(0), None);
}
