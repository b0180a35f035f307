//! Turning and flipping a board.

use super::{Dir, Place, Size};

/// One of the eight ways to lay a board down. Rows and columns are exchanged first, and the flips come after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub transposes: bool,
    pub flips_left_right: bool,
    pub flips_top_bottom: bool,
}

impl Motion {
    pub const STILL: Motion = Motion { transposes: false, flips_left_right: false, flips_top_bottom: false };
    pub const LEFT_RIGHT: Motion = Motion { flips_left_right: true, ..Motion::STILL };
    pub const TOP_BOTTOM: Motion = Motion { flips_top_bottom: true, ..Motion::STILL };
    pub const HALF_TURN: Motion = Motion { flips_top_bottom: true, ..Motion::LEFT_RIGHT };
    pub const DIAGONAL: Motion = Motion { transposes: true, ..Motion::STILL };
    pub const CLOCKWISE: Motion = Motion { transposes: true, ..Motion::LEFT_RIGHT };
    pub const ANTICLOCKWISE: Motion = Motion { transposes: true, ..Motion::TOP_BOTTOM };
    pub const ANTI_DIAGONAL: Motion = Motion { transposes: true, ..Motion::HALF_TURN };
    pub const ALL: [Motion; 8] = [
        Motion::STILL,
        Motion::LEFT_RIGHT,
        Motion::TOP_BOTTOM,
        Motion::HALF_TURN,
        Motion::DIAGONAL,
        Motion::CLOCKWISE,
        Motion::ANTICLOCKWISE,
        Motion::ANTI_DIAGONAL,
    ];

    pub fn size(self, size: Size) -> Size {
        if self.transposes { Size::of(size.rows, size.cols) } else { size }
    }

    /// Where a place of a board of `size` comes to lie. An item stays.
    pub fn place(self, place: Place, size: Size) -> Place {
        let Some((y, x)) = place.half() else { return place };
        let ((y, x), size) = (if self.transposes { (x, y) } else { (y, x) }, self.size(size));
        let flipped = |flips: bool, half: i32, side: i32| if flips { 2 * side - half } else { half };
        place.moved_to(flipped(self.flips_top_bottom, y, size.rows), flipped(self.flips_left_right, x, size.cols))
    }

    pub fn dir(self, dir: Dir) -> Dir {
        let dir = if self.transposes { [Dir::Left, Dir::Right, Dir::Up, Dir::Down][dir as usize] } else { dir };
        let flips = if dir.is_horizontal() { self.flips_left_right } else { self.flips_top_bottom };
        if flips { dir.opposite() } else { dir }
    }
}

#[test]
fn a_step_moves_with_its_cell() {
    let (size, cell) = (Size::of(4, 3), super::Cell::new(1, 2));
    assert_eq!(Motion::CLOCKWISE.place(cell.into(), size), super::Cell::new(2, 1).into());
    for motion in [Motion::CLOCKWISE, Motion::ANTICLOCKWISE, Motion::LEFT_RIGHT, Motion::ANTI_DIAGONAL] {
        for dir in Dir::ALL {
            let moved = motion.place(cell.into(), size).half_step(motion.dir(dir));
            assert_eq!(motion.place(cell.side(dir).into(), size), moved);
        }
    }
}
