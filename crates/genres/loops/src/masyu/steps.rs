//! The pearls as steps use them: an instance for each thought, which draws all that the thought gives at once.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::lines;

use super::{BLACK, WHITE, beyond, cells_with};

pub(super) fn white_pearls(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in cells_with(puzzle, WHITE) {
        let [up, down, left, right] = lines.at(cell);
        let mut straight = model.at(cell, || msg!("masyu-white-at", cell, is_entered = false));
        for (a, b) in [(up, down), (left, right), (up, !left), (up, !right), (down, !left), (down, !right)] {
            straight.equal(a, b);
        }
        straight.detail(|| {
            Box::new(move |occasion| {
                msg!("masyu-white-at", cell, is_entered = cell.sides().iter().any(|side| occasion.board.on(side)))
            })
        });
        for dir in [Dir::Up, Dir::Left] {
            let (near, far) = (lines[cell.side(dir)], [dir, dir.opposite()].map(|dir| lines[beyond(cell, dir)]));
            let mut turn = model.at(cell, || msg!("masyu-white-turns", cell, is_crossed = true));
            turn.forbid([near, far[0], far[1]]);
            turn.detail(|| {
                Box::new(move |occasion| msg!("masyu-white-turns", cell, is_crossed = (occasion.is_known)(near)))
            });
        }
    }
}

/// A black pearl has one arm up or down, and one left or right.
pub(super) fn black_pearls(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (cell, axis) in cells_with(puzzle, BLACK).flat_map(|cell| [(cell, Dir::Up), (cell, Dir::Left)]) {
        let dirs = [axis, axis.opposite()];
        // What holds of each arm if it is the one that is drawn.
        let arms = dirs.map(|dir| {
            let [left, right] = dir.sideways().map(|side| !lines[cell.step(dir).side(side)]);
            [lines[cell.side(dir)], lines[beyond(cell, dir)], left, right]
        });
        let mut pearl = model.at(cell, || msg!("masyu-black-at", cell));
        pearl.forbid([arms[0][0], arms[1][0]]);
        for arm in arms {
            arm[1..].iter().for_each(|&part| pearl.implies(arm[0], part));
        }
        for one in arms[0] {
            arms[1].iter().for_each(|&other| pearl.any([one, other]));
        }
        pearl.detail(|| {
            Box::new(move |occasion| {
                let is_blocked = |arm: &[Lit; 4]| arm.iter().any(|&part| (occasion.is_known)(!part));
                let is_begun = arms.iter().any(|arm| (occasion.is_known)(arm[0]));
                match arms.iter().position(is_blocked).filter(|_| !is_begun) {
                    Some(blocked) => msg!("masyu-arm-blocked", cell, dir = dirs[blocked].name()),
                    None => msg!("masyu-black-at", cell),
                }
            })
        });
    }
}
