//! Adding clues to a setter's own draft.

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;

use super::not_found;
use super::trial::{Graded, Made, confirm, solved_by, trial};
use crate::solve::{Verdict, solve};

/// How many solutions of a draft are compared for the one that needs the fewest clues.
const SOLUTIONS: usize = 6;
/// Even with all its clues, logic may not reach a solution. This many are drawn for each one that is compared.
const DRAWS_A_SOLUTION: usize = 20;
/// Solutions lean to these densities in turn. In some genres only a solution with no room for more shading can be the
/// only one.
const DENSITIES: [f64; 2] = [0.5, 1.0];
/// How many clues near the open places are compared for a suggestion. Each costs a run of the explainer.
const SUGGESTIONS: usize = 24;

/// A finished draft.
struct Finished {
    graded: Graded,
    clues_added: usize,
}

pub(super) fn finish(draft: &Puzzle, ceiling: Difficulty, drafting: &mut Drafting) -> Result<Made> {
    let budget = drafting.budget;
    let mut best = solved_by(draft, ceiling, budget)
        .map(|trial| Finished { graded: Graded { puzzle: draft.clone(), trial }, clues_added: 0 });
    let mut compared = 0;
    for density in DENSITIES.into_iter().cycle().take(DRAWS_A_SOLUTION * SOLUTIONS) {
        let is_unbeatable = best.as_ref().is_some_and(|best| best.clues_added <= 1);
        if compared == SOLUTIONS || is_unbeatable || budget.is_stopped() {
            break;
        }
        let Some(solution) = some_solution(draft, density, drafting)? else { break };
        let Some(finished) = finish_toward(draft, &solution, ceiling, drafting) else { continue };
        compared += 1;
        if best.as_ref().is_none_or(|best| finished.clues_added < best.clues_added) {
            best = Some(finished);
        }
    }
    let made = best.map(|best| confirm(best.graded, budget)).transpose()?;
    made.flatten().ok_or_else(|| unfinishable(draft, budget))
}

/// Adds every clue that is true of a solution, and takes back each that logic can do without.
fn finish_toward(draft: &Puzzle, solution: &Answer, ceiling: Difficulty, drafting: &mut Drafting) -> Option<Finished> {
    let budget = drafting.budget;
    let (mut added, mut puzzle) = (additions(draft, solution), draft.clone());
    added.iter().for_each(|&(place, clue)| puzzle.set(place, clue));
    let mut trial = solved_by(&puzzle, ceiling, budget)?;
    drafting.shuffle(&mut added);
    let mut clues_added = added.len();
    for (place, clue) in added {
        if budget.is_stopped() {
            break;
        }
        puzzle.set(place, draft.clue(place));
        match solved_by(&puzzle, ceiling, budget) {
            Some(without) => (trial, clues_added) = (without, clues_added - 1),
            None => puzzle.set(place, clue),
        }
    }
    Some(Finished { graded: Graded { puzzle, trial }, clues_added })
}

/// The one clue, of those tried, after which logic leaves the least open.
pub fn suggest(draft: &Puzzle, drafting: &mut Drafting) -> Result<(Place, Clue)> {
    let budget = drafting.budget;
    let open = trial(draft, Difficulty::Hard, budget).ok_or_else(|| unfinishable(draft, budget))?.open;
    if open.is_empty() {
        return Err(Error::request(msg!("draft-is-finished")));
    }
    let solution = some_solution(draft, DENSITIES[0], drafting)?.ok_or_else(|| unfinishable(draft, budget))?;
    let mut clues = additions(draft, &solution);
    drafting.shuffle(&mut clues);
    let cell = |place: Place| place.nearest_cell(draft.size);
    clues.sort_by_cached_key(|&(at, _)| open.iter().map(|&place| cell(place).distance(cell(at))).min());
    let left_open = |&(place, clue): &(Place, Clue)| {
        let mut puzzle = draft.clone();
        puzzle.set(place, clue);
        trial(&puzzle, Difficulty::Medium, budget).map_or(usize::MAX, |trial| trial.open.len())
    };
    clues.into_iter().take(SUGGESTIONS).min_by_key(left_open).ok_or_else(|| unfinishable(draft, budget))
}

/// A random solution if one comes easily, and else the first that search finds.
fn some_solution(draft: &Puzzle, density: f64, drafting: &mut Drafting) -> Result<Option<Answer>> {
    match drafting.solve(draft, density) {
        None => Ok(solve(draft, drafting.budget)?.solutions.pop()),
        found => Ok(found),
    }
}

/// The clues that are true of a solution and that the puzzle lacks, with nothing overwritten but a blank clue.
fn additions(puzzle: &Puzzle, solution: &Answer) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    let room_has_number = |place: Place| match place {
        Place::Room(cell) => rooms.holding(cell).iter().any(|&other| puzzle.clue(Place::Room(other)).is_some()),
        _ => false,
    };
    let mut clues = puzzle.reveal(solution);
    clues.retain(|&(place, clue)| match puzzle.clue(place) {
        None => !room_has_number(place),
        old => old == Some(Clue::Unknown) || puzzle.genre.weaken(place, clue, puzzle.size) == Some(old),
    });
    clues
}

fn unfinishable(draft: &Puzzle, budget: &Budget) -> Error {
    match solve(draft, budget) {
        Ok(solved) if solved.verdict == Verdict::None => not_found(msg!("draft-has-no-solution")),
        Ok(_) => not_found(msg!("draft-cannot-be-finished")),
        Err(bug) => bug,
    }
}
