//! Finding solutions, and proving that there are no more.

use enpitsu_core::board::{Answer, Puzzle};
use enpitsu_core::check::checked;
use enpitsu_core::error::{ErrorKind, Result};
use enpitsu_core::model::{Model, Purpose};
use enpitsu_kernel::{Budget, Outcome};
use serde::{Deserialize, Serialize};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Exactly one, which is proved.
    Unique,
    /// Two or more.
    Multiple,
    /// None, which is proved.
    None,
    /// The budget ran out first.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Solved {
    pub verdict: Verdict,
    /// Up to two different solutions. There may be one while the verdict is unknown.
    pub solutions: Vec<Answer>,
    pub count: usize,
    /// Whether the budget lasted, so that `count` is exact or is the limit.
    pub finished: bool,
}

impl Solved {
    pub const UNKNOWN: Solved = Solved { verdict: Verdict::Unknown, solutions: Vec::new(), count: 0, finished: false };

    fn of(count: usize, solutions: Vec<Answer>, finished: bool) -> Solved {
        let verdict = match (count, finished) {
            (2.., _) => Verdict::Multiple,
            (1, true) => Verdict::Unique,
            (0, true) => Verdict::None,
            _ => Verdict::Unknown,
        };
        Solved { verdict, solutions, count, finished }
    }
}

/// What one search came to.
pub(crate) enum Found {
    Solution(Answer),
    NoMore,
    Unknown,
}

impl Found {
    /// Takes the solution out of a model that has just searched, and has the checker pass it.
    pub(crate) fn after(outcome: Outcome, model: &Model, puzzle: &Puzzle, budget: &Budget) -> Result<Found> {
        match outcome {
            Outcome::Refuted => Ok(Found::NoMore),
            Outcome::Unknown => Ok(Found::Unknown),
            Outcome::Satisfied => match checked(puzzle, model.solution(), budget) {
                Err(error) if error.kind() == ErrorKind::OutOfBudget => Ok(Found::Unknown),
                solution => solution.map(Found::Solution),
            },
        }
    }
}

/// Solves a puzzle and proves whether the solution is the only one. The only error is [`ErrorKind::Bug`].
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Solved> {
    count(puzzle, 2, budget)
}

/// Like [`solve`], and counts the solutions up to `limit`, or up to 2 if that is more.
pub fn count(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Result<Solved> {
    let Some(direct) = puzzle.direct().filter(|_| limit <= 2 && !budget.is_stopped()) else {
        return by_model(puzzle, limit, budget);
    };
    if direct.after > 0 {
        let early = by_model(puzzle, limit, &budget.clone().with_total_work(direct.after))?;
        if early.finished || budget.is_stopped() {
            return Ok(early);
        }
    }
    let Some(found) = (direct.solutions)(puzzle, budget) else { return by_model(puzzle, limit, budget) };
    match found.into_iter().map(|solution| checked(puzzle, solution, budget)).collect::<Result<Vec<_>>>() {
        Err(error) if error.kind() == ErrorKind::OutOfBudget => Ok(Solved::UNKNOWN),
        solutions => solutions.map(|solutions| Solved::of(solutions.len(), solutions, true)),
    }
}

fn by_model(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Result<Solved> {
    Model::build(puzzle, Purpose::Solve, budget).map_or(Ok(Solved::UNKNOWN), |model| enumerate(model, limit, budget))
}

pub(crate) fn enumerate(mut model: Model, limit: usize, budget: &Budget) -> Result<Solved> {
    model.look_ahead(budget);
    let (mut solutions, mut count, mut finished) = (Vec::new(), 0, true);
    while count < limit.max(2) {
        match Found::after(model.search(budget), &model, model.puzzle, budget)? {
            Found::Solution(solution) if count < 2 => solutions.push(solution),
            Found::Solution(_) => {}
            Found::NoMore => break,
            Found::Unknown => {
                finished = false;
                break;
            }
        }
        count += 1;
        model.exclude_solution();
    }
    Ok(Solved::of(count, solutions, finished))
}
