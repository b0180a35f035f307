//! Removing the clues that a finished puzzle can spare.

use enpitsu_core::Budget;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;

use super::hidden::orbits;
use super::trial::solved_by;
use crate::review::symmetric_clues;
use crate::solve::{Verdict, solve};

/// Removes spare clues, a symmetric group at a time, while the solution stays unique. A puzzle that needed no trial
/// and error still needs none. Without a `symmetry`, it keeps the strongest that the clues have.
pub fn minimize(puzzle: &Puzzle, symmetry: Option<Symmetry>, budget: &Budget) -> Result<Puzzle> {
    let out_of_time = || Error::new(ErrorKind::OutOfBudget, msg!("no-time-to-minimize"));
    match solve(puzzle, budget)?.verdict {
        Verdict::Unique => {}
        Verdict::Unknown => return Err(out_of_time()),
        Verdict::None | Verdict::Multiple => return Err(Error::request(msg!("minimize-needs-unique"))),
    }
    let symmetry = symmetry.unwrap_or_else(|| strongest_symmetry(puzzle));
    symmetry.ensure_fits(puzzle.size)?;
    let is_logical = |puzzle: &Puzzle| solved_by(puzzle, Difficulty::Hard, budget).is_some();
    let was_logical = is_logical(puzzle);
    let mut lean = puzzle.clone();
    for group in orbits(puzzle, symmetry) {
        let leaner = lean.weakened(&group);
        if solve(&leaner, budget)?.verdict == Verdict::Unique && (!was_logical || is_logical(&leaner)) {
            lean = leaner;
        }
        if budget.is_stopped() {
            return Err(out_of_time());
        }
    }
    Ok(lean)
}

fn strongest_symmetry(puzzle: &Puzzle) -> Symmetry {
    let images = |symmetry: &Symmetry| symmetry.images(Place::at(0, 0), puzzle.size).len();
    Symmetry::all().filter(|&symmetry| symmetric_clues(puzzle, symmetry)).max_by_key(images).unwrap_or(Symmetry::None)
}
