//! What the explainer makes of a board. Its word is final, where a sketch only steers.

use enpitsu_kernel::Budget;

use super::Generated;
use crate::board::{Place, Puzzle};
use crate::model::Purpose;
use crate::services::explain::Ending;
use crate::services::explain::reasoner::Reasoner;
use crate::services::grade::{Difficulty, efforts, total_effort};
use crate::services::solve::{Verdict, solve};

const CRUXES: usize = 6;

/// What logic up to a tier makes of a puzzle.
pub(super) struct Trial {
    /// A place for each fact that it leaves open.
    pub open: Vec<Place>,
    pub difficulty: Difficulty,
    pub effort: f64,
    /// Where the steps are that take the most effort.
    pub cruxes: Vec<Place>,
}

/// `None` if the puzzle has no solution or takes too much work.
pub(super) fn trial(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    let budget = share(puzzle, budget);
    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, &budget)?;
    match reasoner.run(ceiling.tier(), &|_| false) {
        Ending::Solved => reasoner.trim(),
        Ending::Stuck => {}
        Ending::Contradiction | Ending::Unknown => return None,
    }
    let open = reasoner.open_facts().map(|fact| fact.place).collect();
    let mut steps: Vec<_> = efforts(&reasoner).collect();
    steps.sort_by(|a, b| b.1.total_cmp(&a.1));
    let cruxes = steps.iter().take(CRUXES).filter_map(|step| Some(reasoner.fact(step.0.link.sets[0])?.place)).collect();
    Some(Trial { open, difficulty: Difficulty::of(&reasoner.steps), effort: total_effort(&reasoner), cruxes })
}

/// The trial of a puzzle that logic up to a tier solves.
pub(super) fn solved_by(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    // Search finds a second solution far sooner than probing gives up.
    let quick = budget.clone().with_work(2000 * puzzle.size.area() as u64);
    if ceiling > Difficulty::Easy && solve(puzzle, &quick).verdict == Verdict::Multiple {
        return None;
    }
    trial(puzzle, ceiling, budget).filter(|trial| trial.open.is_empty())
}

/// Has search confirm what logic found, and packs the result.
pub(super) fn confirm(puzzle: Puzzle, trial: &Trial, budget: &Budget) -> Option<Generated> {
    let mut solved = solve(&puzzle, budget);
    let solution =
        solved.solutions.pop().filter(|_| solved.verdict == Verdict::Unique && puzzle.ensure_valid().is_ok())?;
    Some(Generated { puzzle, solution, difficulty: trial.difficulty, effort: trial.effort })
}

/// The work that one board may take.
pub(super) fn share(puzzle: &Puzzle, budget: &Budget) -> Budget {
    budget.clone().with_work(400_000 * puzzle.size.area().max(100) as u64)
}
