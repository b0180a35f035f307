//! Two numbers on a grid line, with nothing but 2s between. Each cell between two neighbouring points touches just one
//! of them, so the four cells at the far ends give the two numbers all but two of their diagonals.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, either_way, findings};
use enpitsu_rules::digits::singles::because;

use super::{FALLING, TOWARD, numbers};
use crate::strokes::first_strokes;

/// A player follows a line through at most this many 2s.
const MOST_TWOS: i32 = 6;

pub(super) const PAIRS: Aid = Aid::technique("facing-numbers", phrase!("gokigen-facing-numbers"), &state);

/// Which of a point's four cells lie behind it and ahead of it, along a row and along a column.
const HALVES: [(Dir, [usize; 2], [usize; 2]); 2] = [(Dir::Right, [0, 2], [1, 3]), (Dir::Down, [0, 1], [2, 3])];

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, falls) = (puzzle.size, first_strokes(model));
    let touching = |point: Corner, half: [usize; 2]| {
        let cells = half.map(|index| (point.cells()[index], TOWARD[index]));
        let on_board = cells.into_iter().filter(|&(cell, _)| size.contains(cell));
        Vec::from_iter(on_board.map(|(cell, toward)| falls[cell].is(toward == FALLING)))
    };
    for ((a, first), (dir, behind, ahead)) in numbers(puzzle).flat_map(|number| HALVES.map(|half| (number, half))) {
        if touching(a, ahead).len() < 2 {
            continue;
        }
        let (down, right) = dir.delta();
        for twos in 0..=MOST_TWOS {
            let b = Corner { row: a.row + (twos + 1) * down, col: a.col + (twos + 1) * right };
            let Some(second) = puzzle.number(b) else { break };
            let has_a_pattern = first == second && first % 2 == 1 && twos <= 1;
            if let Some(count) = (first + second).checked_sub(2).filter(|_| !has_a_pattern) {
                let outer = [touching(a, behind), touching(b, ahead)].concat();
                let text = move || because(msg!("gokigen-share", a, first, b, second, twos, count));
                let mut here = model.at(a, text);
                here.cite(b);
                findings(&mut here, Looked::WhenStuck, either_way(outer.clone()), move |sight| {
                    for (touches, quota) in [(true, count as i32), (false, outer.len() as i32 - count as i32)] {
                        sight.afresh();
                        let rest: Vec<Lit> = outer.iter().copied().filter(|lit| !sight.sees(lit.is(touches))).collect();
                        match quota - (outer.len() - rest.len()) as i32 {
                            0 => sight.conclude(rest.iter().map(|lit| lit.is(!touches)), text),
                            ..0 => sight
                                .conclude([Lit::FALSE], || msg!("gokigen-cannot-share", a, first, b, second, count)),
                            _ => {}
                        }
                    }
                });
            }
            if second != 2 || touching(b, ahead).len() < 2 {
                break;
            }
        }
    }
}
