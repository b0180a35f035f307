//! A crossword grid is filled with random digits, and its runs are listed.

use enpitsu_core::prelude::*;

use super::List;
use crate::grids::{self, BLACK, Run, runs};

/// Rounds of changing repeated numbers. A grid that still has some after this many has too few digits to avoid them.
const ROUNDS: usize = 50;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let white = drafting
        .crossword((drafting.size.width().max(drafting.size.height()) - 1).clamp(3, 5 + drafting.size.area() / 100))?;
    let (mut puzzle, mut answer) = (drafting.blank(), drafting.blank().blank_answer());
    for cell in drafting.size.cells() {
        if white[cell] { answer.set(cell, random_digit(drafting)) } else { puzzle.set(cell, BLACK) }
    }
    // An easy puzzle starts from one number that is written in.
    if drafting.difficulty == Difficulty::Easy {
        let longest = runs(&puzzle).into_iter().max_by_key(|run| run.cells.len())?;
        longest.cells.iter().for_each(|&cell| puzzle.set(cell, Clue::Unknown));
    }
    listed(puzzle, answer, drafting)
}

pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut answer, cell) = (old.answer.clone(), drafting.cell_near(near, 1));
    answer.get(cell)?;
    answer.set(cell, random_digit(drafting));
    listed(old.puzzle.clone(), answer, drafting)
}

/// The fewer the digits, the more numbers fit each slot.
fn random_digit(drafting: &mut Drafting) -> i32 {
    let least = 2 + drafting.size.area().isqrt() as i32 / 3;
    drafting.between(1, (9 - 3 * drafting.difficulty as i32).max(least).min(9))
}

/// The puzzle with the list of its answer, changed until no number occurs twice or that seems out of reach.
fn listed(mut puzzle: Puzzle, mut answer: Answer, drafting: &mut Drafting) -> Option<Draft> {
    let runs = runs(&puzzle);
    let number = |run: &Run, answer: &Answer| -> Option<String> {
        run.cells.iter().map(|&cell| grids::digit_symbol(answer.get(cell)?)).collect()
    };
    for _ in 0..ROUNDS {
        let mut seen = std::collections::BTreeSet::new();
        let repeats: Vec<&Run> = runs.iter().filter(|run| !seen.insert(number(run, &answer))).collect();
        if repeats.is_empty() {
            break;
        }
        for run in repeats {
            answer.set(drafting.pick(&run.cells)?, random_digit(drafting));
        }
    }
    puzzle.set_sheet(List::of(runs.iter().filter_map(|run| number(run, &answer))));
    for (place, digit) in answer.entries() {
        puzzle.set(place, puzzle.clue(place).map(|_| Clue::Number(digit as u32)));
    }
    Some(Draft { puzzle, answer })
}
