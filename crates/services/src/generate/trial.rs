//! What the explainer makes of a board. Its word is final, where a sketch only steers.

use enpitsu_core::Budget;
use enpitsu_core::model::Purpose;
use enpitsu_core::prelude::*;

use crate::critique::Path;
use crate::explain::Ending;
use crate::explain::reasoner::Reasoner;
use crate::grade::{difficulty, efforts, total_effort};
use crate::solve::{Verdict, solve};

/// How many of the hardest steps a walk toward more effort aims at.
const CRUXES: usize = 6;
/// The work a cell that search gets for finding a second solution, before logic is tried.
const QUICK_WORK: u64 = 2000;
/// The work a cell that the explainer gets. A board that takes more is passed over for another.
const TRIAL_WORK: u64 = 400_000;

/// What logic up to a tier makes of a puzzle.
pub(super) struct Trial {
    /// A place for each fact that it leaves open.
    pub open: Vec<Place>,
    pub difficulty: Difficulty,
    pub effort: f64,
    /// Where the steps are that take the most effort.
    pub cruxes: Vec<Place>,
    pub path: Path,
}

impl Trial {
    /// Whether the puzzle has a difficulty, and if that is hard, does not owe it to one step.
    pub fn is_worthy_of(&self, wanted: Difficulty) -> bool {
        self.difficulty == wanted && !(wanted == Difficulty::Hard && self.path.is_a_spike())
    }
}

/// A puzzle that logic solves, and how.
pub(super) struct Graded {
    pub puzzle: Puzzle,
    pub trial: Trial,
}

/// A graded puzzle that search has confirmed to have this one solution.
pub(super) struct Made {
    pub graded: Graded,
    pub solution: Answer,
}

/// `None` if the puzzle has no solution or takes too much work.
pub(super) fn trial(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    let budget = share(puzzle, budget);
    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, &budget).ok()?;
    match reasoner.run(ceiling.tier(), &|_| false) {
        Ending::Solved => reasoner.trim(),
        Ending::Stuck => {}
        Ending::Contradiction | Ending::Unknown => return None,
    }
    let open = reasoner.open_facts().map(|fact| fact.place).collect();
    let mut steps: Vec<_> = efforts(&reasoner).collect();
    steps.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let cruxes =
        steps.iter().take(CRUXES).filter_map(|(step, _)| Some(reasoner.fact(step.link.sets[0])?.place)).collect();
    Some(Trial {
        open,
        difficulty: difficulty(&reasoner.steps),
        effort: total_effort(&reasoner),
        cruxes,
        path: Path::of(&reasoner),
    })
}

/// The trial of a puzzle that logic up to a tier solves.
pub(super) fn solved_by(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    // Search finds a second solution far sooner than probing gives up.
    let quick = budget.clone().with_work(QUICK_WORK * puzzle.size.area() as u64);
    if ceiling > Difficulty::Easy && solve(puzzle, &quick).is_ok_and(|solved| solved.verdict == Verdict::Multiple) {
        return None;
    }
    trial(puzzle, ceiling, budget).filter(|trial| trial.open.is_empty())
}

/// Whether a puzzle has one solution, and logic up to a tier reaches it.
pub(super) fn is_logical(puzzle: &Puzzle, tier: u8, budget: &Budget) -> bool {
    let reasons = |mut reasoner: Reasoner| reasoner.run(tier, &|_| false) == Ending::Solved;
    solve(puzzle, budget).is_ok_and(|solved| solved.verdict == Verdict::Unique)
        && Reasoner::new(puzzle, Purpose::Reason, budget).is_ok_and(reasons)
}

/// Has search confirm what logic found.
pub(super) fn confirm(graded: Graded, budget: &Budget) -> Result<Option<Made>> {
    let mut solved = solve(&graded.puzzle, budget)?;
    let is_sound = solved.verdict == Verdict::Unique && graded.puzzle.ensure_valid().is_ok();
    Ok(is_sound.then(|| Made { graded, solution: solved.solutions.remove(0) }))
}

/// The work that one board may take.
pub(super) fn share(puzzle: &Puzzle, budget: &Budget) -> Budget {
    budget.clone().with_work(TRIAL_WORK * paid_cells(puzzle.size))
}

/// The cells that work is granted for. A board under 10x10 gets as much as one of that size.
pub(super) fn paid_cells(size: Size) -> u64 {
    size.area().max(100) as u64
}
