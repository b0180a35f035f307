//! The clues that a unique puzzle can spare, one at a time.
//!
//! A proof of uniqueness for each clue would take hundreds of whole searches. But a clue that is needed mostly shows it
//! by a second solution close by, and if several clues can go together then each can go alone.

use enpitsu_kernel::{Budget, Outcome};

use super::diagnose::spare_clues;
use super::solve::{Verdict, solve};
use crate::board::{Answer, Clue, Place, Puzzle};
use crate::model::{DEFINITION, Model, Purpose};

/// A second solution is looked for this many steps around a clue. Half as far misses many, and further is slower.
const REACH: i32 = 12;
/// The work for that search, which is only a shortcut.
const NEARBY_WORK: u64 = 300_000;
/// How many clues go together at first. Two that are spare only while the other stays spoil a larger group too often.
const GROUP: usize = 3;
/// The work for a group. Its clues are tried apart if that is not enough.
const GROUP_WORK: u64 = 3_000_000;

/// In reading order. `None` if the budget runs out.
pub(super) fn redundant_clues(puzzle: &Puzzle, solution: &Answer, budget: &Budget) -> Option<Vec<Place>> {
    let mut suspects = spare_clues(puzzle);
    let is_needed = |clue @ (place, _)| has_rival_nearby(&without(puzzle, &[clue]), solution, place, budget);
    suspects.retain(|&clue| !budget.is_stopped() && !is_needed(clue));
    // The clues of a group lie far apart.
    let groups = suspects.len().div_ceil(GROUP);
    let mut waiting: Vec<Vec<_>> =
        (0..groups).map(|first| suspects.iter().copied().skip(first).step_by(groups).collect()).collect();
    let mut redundant = Vec::new();
    while let Some(mut group) = waiting.pop() {
        let share = if group.len() > 1 { budget.clone().with_work(GROUP_WORK) } else { budget.clone() };
        match solve(&without(puzzle, &group), &share).verdict {
            Verdict::Unique => redundant.extend(group.iter().map(|clue| clue.0)),
            _ if budget.is_stopped() => return None,
            _ if group.len() > 1 => waiting.extend([group.split_off(group.len() / 2), group]),
            Verdict::Unknown => return None,
            _ => {}
        }
    }
    redundant.sort_unstable();
    let places = spare_clues(puzzle).into_iter().map(|clue| clue.0);
    (!budget.is_stopped()).then(|| places.filter(|place| redundant.binary_search(place).is_ok()).collect())
}

fn without(puzzle: &Puzzle, clues: &[(Place, Option<Clue>)]) -> Puzzle {
    let mut trial = puzzle.clone();
    clues.iter().for_each(|&(place, weaker)| trial.set(place, weaker));
    trial
}

/// Whether a short search finds two solutions that are the known one except near a place.
fn has_rival_nearby(puzzle: &Puzzle, solution: &Answer, near: Place, budget: &Budget) -> bool {
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return false };
    let spot = near.nearest_cell(puzzle.size);
    for (lit, place) in model.literals(solution) {
        model.solver.prefer(lit);
        if place.nearest_cell(puzzle.size).distance(spot) > REACH {
            model.solver.add_clause(&[lit], DEFINITION);
        }
    }
    let short = budget.clone().with_work(NEARBY_WORK);
    if model.solver.solve(&[], &short) != Outcome::Satisfied {
        return false;
    }
    model.exclude_solution();
    model.solver.solve(&[], &short) == Outcome::Satisfied
}
