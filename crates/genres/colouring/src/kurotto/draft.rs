//! Drafting a Kurotto. Any shading is a solution, but only one whose blocks all touch circles can be the only one.

use enpitsu_core::prelude::*;

use crate::clue_cells::{Spread, numbered};
use crate::flood::Flood;

/// Published boards have 20 to 33 circles in 100 cells, and one circle in six has no number.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, dull: &[Clue::Number(0)], ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(16, 26)) };

/// In most published puzzles, some circles share a side.
fn spread(drafting: &Drafting) -> Spread {
    let per_hundred = drafting.leaning(Aspect::Clues, 17, 28) as usize;
    let may_touch = drafting.favoured(Aspect::Layout, &[false, true, true, true]);
    Spread { per_hundred, most_per_hundred: per_hundred + 4, may_touch }
}

/// How large a number one more shaded cell may make. Two published numbers in three are at most 3, and the largest of a
/// board is from 4 to 9.
fn largest(drafting: &mut Drafting) -> usize {
    if let Some(&most) = drafting.theme.values.as_ref().and_then(|values| values.iter().max()) {
        return most as usize;
    }
    if drafting.chance(0.5) { drafting.leaning(Aspect::Values, 4, 9) as usize } else { 3 }
}

/// Shades a cell if its block would touch a circle, and give none a number over `largest`.
fn shade(puzzle: &Puzzle, answer: &mut Answer, cell: Cell, largest: usize, flood: &Flood) -> bool {
    let with_cell = |start: Cell| flood.spread(start, largest + 1, |other| other == cell || answer.on(other));
    let mut circles = flood.rim(&with_cell(cell));
    circles.retain(|other| puzzle.clue(other).is_some());
    let fits = !circles.is_empty() && circles.into_iter().all(|circle| with_cell(circle).len() <= largest + 1);
    answer.set(cell, i32::from(fits));
    fits
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (puzzle, flood) = (spread(drafting).layout(drafting), Flood::new(drafting.size));
    let mut answer = puzzle.blank_answer();
    // Published solutions shade 31 to 43 cells in 100.
    let mut wanted = drafting.size.area() * drafting.leaning(Aspect::Ink, 36, 48) as usize / 100;
    // Hardly any published number is a 0.
    for (circle, _) in drafting.shuffled(puzzle.cell_clues()) {
        let free: Vec<Cell> = puzzle.size.neighbours(circle).filter(|next| puzzle.clue(next).is_none()).collect();
        if let Some(cell) = drafting.pick(&free).filter(|_| !free.iter().any(|next| answer.on(next))) {
            wanted = wanted.saturating_sub(shade(&puzzle, &mut answer, cell, largest(drafting), &flood).into());
        }
    }
    // A cell far from the circles can join a block only once that has grown toward it.
    for _ in 0..2 {
        for cell in drafting.shuffled(puzzle.free_cells()) {
            if wanted > 0 && !answer.on(cell) && shade(&puzzle, &mut answer, cell, largest(drafting), &flood) {
                wanted -= 1;
            }
        }
    }
    answer.finish(&puzzle);
    Some(numbered(puzzle, answer))
}

/// Turns a few cells near a place over, sometimes around a circle that has moved.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = match drafting.chance(0.3) {
        true => spread(drafting).rearranged(&draft.puzzle, near, drafting)?,
        false => draft.puzzle.clone(),
    };
    let (mut answer, flood) = (draft.answer.clone(), Flood::new(drafting.size));
    puzzle.cell_clues().for_each(|(cell, _)| answer.set(cell, None));
    for reach in 0..=drafting.between(0, 2) {
        let cell = drafting.cell_near(near, reach.max(1));
        if answer.on(cell) {
            answer.set(cell, 0);
        } else if puzzle.clue(cell).is_none() {
            shade(&puzzle, &mut answer, cell, largest(drafting), &flood);
        }
    }
    answer.finish(&puzzle);
    let varied = numbered(puzzle, answer);
    // A 0 settles so much that changes would bring ever more of them.
    let zeros = |draft: &Draft| draft.puzzle.cell_numbers().filter(|&(_, number)| number == 0).count();
    (varied.answer != draft.answer && (zeros(&varied) <= zeros(draft) || drafting.chance(0.03))).then_some(varied)
}
