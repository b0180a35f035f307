//! The plain check of the white areas.
//!
//! An outline can bend only at a grid point. An area whose angles there are all right or straight is convex and has no
//! hole, so it is a rectangle.

use enpitsu_core::prelude::*;

/// A point in each eighth of the turn round a grid point, clockwise: how far down and right, in eighths of a cell.
const EIGHTHS: [(i32, i32); 8] = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];

fn is_white(check: &Check, corner: Corner, (down, right): (i32, i32)) -> bool {
    let (y, x) = (8 * corner.row + down, 8 * corner.col + right);
    let (cell, y, x) = (Cell::new(y.div_euclid(8), x.div_euclid(8)), y.rem_euclid(8), x.rem_euclid(8));
    let is_in_triangle = match check.answer.get(cell) {
        Some(1) => y > x,
        Some(2) => y + x > 8,
        Some(3) => y < x,
        Some(4) => y + x < 8,
        _ => false,
    };
    check.size.contains(cell) && check.puzzle.clue(cell).is_none() && !is_in_triangle
}

pub(super) fn check(check: &mut Check) {
    let size = check.size;
    for corner in size.corners() {
        let mut white = EIGHTHS.map(|point| is_white(check, corner, point));
        let Some(black) = white.iter().position(|is_white| !is_white) else { continue };
        white.rotate_left(black);
        if let Some(angle) = white.split(|is_white| !is_white).find(|angle| ![0, 2, 4].contains(&angle.len())) {
            let cells = corner.cells().into_iter().filter(|&cell| size.contains(cell));
            check.fail(cells, || msg!("shakashaka-wrong-angle", corner, degrees = 45 * angle.len()));
        }
    }
}
