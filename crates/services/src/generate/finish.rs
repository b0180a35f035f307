//! Adding clues to a setter's own draft.

use std::collections::BTreeSet;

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

/// The finishing of one draft.
pub(super) struct Finishing<'a, 'b> {
    pub draft: &'a Puzzle,
    pub ceiling: Difficulty,
    /// What the added clues keep, as far as the solution has clues for it.
    pub symmetry: Symmetry,
    pub drafting: &'a mut Drafting<'b>,
}

impl Finishing<'_, '_> {
    pub(super) fn run(mut self) -> Result<Made> {
        let (draft, budget) = (self.draft, self.drafting.budget);
        let finished = match self.with_its_layout()? {
            None if solve(draft, budget)?.verdict != Verdict::None => {
                self.anchored().and_then(|anchored| self.toward(&anchored.layout, &anchored.solution))
            }
            finished => finished,
        };
        let made = finished.map(|finished| confirm(finished.graded, budget)).transpose()?;
        made.flatten().ok_or_else(|| unfinishable(draft, budget))
    }

    /// The fewest clues that serve one of a few solutions of the draft as it stands.
    fn with_its_layout(&mut self) -> Result<Option<Finished>> {
        let (draft, budget) = (self.draft, self.drafting.budget);
        let mut best = solved_by(draft, self.ceiling, budget)
            .map(|trial| Finished { graded: Graded { puzzle: draft.clone(), trial }, clues_added: 0 });
        let mut compared = 0;
        for density in DENSITIES.into_iter().cycle().take(DRAWS_A_SOLUTION * SOLUTIONS) {
            let is_unbeatable = best.as_ref().is_some_and(|best| best.clues_added <= 1);
            if compared == SOLUTIONS || is_unbeatable || budget.is_stopped() {
                break;
            }
            let Some(solution) = some_solution(draft, density, self.drafting)? else { break };
            let Some(finished) = self.toward(draft, &solution) else { continue };
            compared += 1;
            if best.as_ref().is_none_or(|best| finished.clues_added < best.clues_added) {
                best = Some(finished);
            }
        }
        Ok(best)
    }

    /// Adds every clue that is true of a solution, and takes back each orbit that logic can do without.
    fn toward(&mut self, layout: &Puzzle, solution: &Answer) -> Option<Finished> {
        let (budget, mut puzzle) = (self.drafting.budget, layout.clone());
        let mut added = additions(layout, solution);
        self.drafting.shuffle(&mut added);
        added.iter().for_each(|&(place, clue)| puzzle.set(place, clue));
        let mut trial = solved_by(&puzzle, self.ceiling, budget)?;

        let orbit = |&(place, _): &(Place, Clue)| match place {
            Place::Room(_) => vec![place],
            _ => self.symmetry.orbit(place, layout.size),
        };
        let mut seen = BTreeSet::new();
        let mut orbits: Vec<Vec<Place>> = added.iter().map(orbit).filter(|orbit| seen.insert(orbit[0])).collect();
        // Clues that lack a partner go first. A clue cell that was added keeps its number, having been added for it.
        orbits.sort_by_key(|orbit| orbit.iter().all(|&place| puzzle.clue(place).is_some()));
        orbits.retain(|orbit| orbit.iter().all(|&place| layout.clue(place) == self.draft.clue(place)));
        for orbit in orbits.into_iter().take_while(|_| !budget.is_stopped()) {
            let mut without = puzzle.clone();
            orbit.into_iter().for_each(|place| without.set(place, layout.clue(place)));
            if let Some(leaner) = solved_by(&without, self.ceiling, budget) {
                (puzzle, trial) = (without, leaner);
            }
        }
        let clues_added = puzzle.all_clues().filter(|&(place, clue)| self.draft.clue(place) != Some(clue)).count();
        Some(Finished { graded: Graded { puzzle, trial }, clues_added })
    }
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
    if let Some(best) = clues.into_iter().take(SUGGESTIONS).min_by_key(left_open) {
        return Ok(best);
    }
    // The draft needs a new clue cell, and any of those that finish it is on the way.
    let made = Finishing { draft, ceiling: Difficulty::Hard, symmetry: Symmetry::None, drafting }.run()?;
    let is_new = |&(place, clue): &(Place, Clue)| draft.clue(place) != Some(clue);
    made.graded.puzzle.all_clues().filter(is_new).min_by_key(left_open).ok_or_else(|| unfinishable(draft, budget))
}

/// A random solution if one comes easily, and else the first that search finds.
fn some_solution(draft: &Puzzle, density: f64, drafting: &mut Drafting) -> Result<Option<Answer>> {
    match drafting.solve(draft, density) {
        None => Ok(solve(draft, drafting.budget)?.solutions.pop()),
        found => Ok(found),
    }
}

/// The clues that are true of a solution and that the puzzle lacks, with nothing overwritten but a blank clue.
pub(super) fn additions(puzzle: &Puzzle, solution: &Answer) -> Vec<(Place, Clue)> {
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
