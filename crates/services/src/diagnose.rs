//! Where the trouble is, in a puzzle with several solutions or none.

use enpitsu_core::board::{Answer, Place, Puzzle};
use enpitsu_core::error::Result;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_kernel::{Budget, Outcome};

use crate::solve::{Found, Verdict};

/// Dropping many clues at once is only a shortcut, and is worth about a tenth of a second of search.
const BATCH_WORK: u64 = 3_000_000;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// What all solutions have in common. Blank if there is no solution, or if the budget ran out.
    pub forced: Answer,
    /// The places that differ between solutions.
    pub undecided: Vec<Place>,
    /// If there is no solution, clues that cannot all hold, none of which can be spared.
    pub conflict: Vec<Place>,
    /// If false the budget ran out: `undecided` may lack places, and `conflict` may have spare clues.
    pub finished: bool,
}

impl Diagnosis {
    pub fn unknown(puzzle: &Puzzle) -> Diagnosis {
        let forced = puzzle.blank_answer();
        Diagnosis { verdict: Verdict::Unknown, forced, undecided: Vec::new(), conflict: Vec::new(), finished: false }
    }
}

/// Finds what is undecided in a puzzle, or which clues conflict.
pub fn diagnose(puzzle: &Puzzle, budget: &Budget) -> Result<Diagnosis> {
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return Ok(Diagnosis::unknown(puzzle)) };
    match Found::after(model.search(budget), &model, puzzle, budget)? {
        Found::Unknown => Ok(Diagnosis::unknown(puzzle)),
        Found::NoMore => Ok(conflict(puzzle, budget)),
        Found::Solution(first) => backbone(puzzle, &mut model, first, budget),
    }
}

/// What the solutions with the `written` values have in common. `None` if there are none, or the budget runs out.
pub(crate) fn forced(puzzle: &Puzzle, written: &Answer, budget: &Budget) -> Result<Option<Answer>> {
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return Ok(None) };
    for (lit, _) in model.literals(written) {
        model.require(lit);
    }
    let Found::Solution(first) = Found::after(model.search(budget), &model, puzzle, budget)? else { return Ok(None) };
    let diagnosis = backbone(puzzle, &mut model, first, budget)?;
    Ok(diagnosis.finished.then_some(diagnosis.forced))
}

/// Asks again and again for a solution that differs where all so far agree. The model has just found the `first`.
fn backbone(puzzle: &Puzzle, model: &mut Model, first: Answer, budget: &Budget) -> Result<Diagnosis> {
    let (mut common, mut agreed, mut undecided) = (first, model.unproved(), Vec::new());
    let finished = loop {
        agreed.iter().for_each(|&lit| model.solver_mut().prefer(!lit));
        model.exclude(&agreed);
        // The first clause excludes just the solution found, so the shortcuts of search still hold.
        let outcome = if undecided.is_empty() { model.search(budget) } else { model.solver_mut().solve(&[], budget) };
        let other = match Found::after(outcome, model, puzzle, budget)? {
            Found::Solution(other) => other,
            Found::NoMore => break true,
            Found::Unknown => break false,
        };
        agreed.retain(|&lit| model.solver().in_model(lit));
        for (place, _) in common.clone().entries().filter(|&(place, value)| other.get(place) != Some(value)) {
            common.set(place, None);
            undecided.push(place);
        }
    };
    undecided.sort_unstable();
    let verdict = match (undecided.is_empty(), finished) {
        (false, _) => Verdict::Multiple,
        (true, true) => Verdict::Unique,
        (true, false) => Verdict::Unknown,
    };
    let forced = if finished { common } else { puzzle.blank_answer() };
    Ok(Diagnosis { verdict, forced, undecided, conflict: Vec::new(), finished })
}

/// Drops clues in ever smaller batches while the rest still has no solution.
fn conflict(puzzle: &Puzzle, budget: &Budget) -> Diagnosis {
    let (mut kept, mut current, mut finished) = (puzzle.spare_clues(), puzzle.clone(), true);
    let mut batch = kept.len();
    while batch > 0 && !budget.is_stopped() {
        let share = if batch > 1 { budget.clone().with_work(BATCH_WORK) } else { budget.clone() };
        let mut start = 0;
        while start < kept.len() && !budget.is_stopped() {
            let range = start..kept.len().min(start + batch);
            let trial = current.weakened(&kept[range.clone()]);
            let outcome =
                Model::build(&trial, Purpose::Solve, budget).map_or(Outcome::Unknown, |mut model| model.search(&share));
            if outcome == Outcome::Refuted {
                current = trial;
                kept.drain(range);
            } else {
                finished &= outcome == Outcome::Satisfied || batch > 1;
                start += batch;
            }
        }
        batch /= 2;
    }
    let conflict = kept.into_iter().map(|(place, _)| place).collect();
    Diagnosis {
        verdict: Verdict::None,
        conflict,
        finished: finished && !budget.is_stopped(),
        ..Diagnosis::unknown(puzzle)
    }
}
