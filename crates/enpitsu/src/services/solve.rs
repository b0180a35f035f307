//! Finding solutions, and proving that there are no more.

use enpitsu_kernel::{Budget, Outcome};
use serde::Serialize;

use crate::board::{Answer, Puzzle};
use crate::checks::Check;
use crate::model::{Lit, Model, Purpose};

/// The work that a search under a model's hunches may take before the plain search starts.
const HUNCH_WORK: u64 = 30_000_000;
/// The work for each cell that a search may take before a model's reserves join it.
const LEAN_WORK: u64 = 1500;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// The result of [`solve`] and [`count`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// Up to two different solutions, each passed by the plain checker. There may be one while the verdict is unknown.
    pub solutions: Vec<Answer>,
    /// How many solutions were found.
    pub count: usize,
    /// Whether the budget lasted, so that `count` is exact or is the limit.
    pub finished: bool,
}

/// Solves a puzzle and proves whether the solution is the only one.
///
/// ```
/// use enpitsu::{Budget, Verdict};
///
/// let puzzle = "hukumenzan\nSEND + MORE = MONEY".parse()?;
/// assert_eq!(enpitsu::solve(&puzzle, &Budget::unlimited()).verdict, Verdict::Unique);
/// # Ok::<(), enpitsu::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Solved {
    count(puzzle, 2, budget)
}

/// Like [`solve`], and counts the solutions up to `limit`, or up to 2 if that is more.
pub fn count(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Solved {
    let mut solved = Solved { verdict: Verdict::Unknown, solutions: Vec::new(), count: 0, finished: false };
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return solved };
    let mut outcome = Outcome::Satisfied;
    while solved.count < limit.max(2) {
        outcome = model.search(budget);
        if outcome != Outcome::Satisfied {
            break;
        }
        if solved.count < 2 {
            solved.solutions.push(checked(puzzle, model.solution(puzzle)));
        }
        solved.count += 1;
        model.exclude_solution();
    }
    solved.finished = outcome != Outcome::Unknown;
    solved.verdict = match (solved.count, solved.finished) {
        (2.., _) => Verdict::Multiple,
        (1, true) => Verdict::Unique,
        (0, true) => Verdict::None,
        _ => Verdict::Unknown,
    };
    solved
}

/// A model that allows too much is a bug, and stopping is better than a wrong verdict.
pub(crate) fn checked(puzzle: &Puzzle, solution: Answer) -> Answer {
    if let Some(finding) = Check::run(puzzle, &solution, true).first() {
        panic!("the model of {} broke the rule `{}`: {}", puzzle.genre.id(), finding.rule.id, finding.message);
    }
    solution
}

impl Model {
    /// Finds a solution that has not been excluded. Only solutions that it has found may be excluded.
    pub(crate) fn search(&mut self, budget: &Budget) -> Outcome {
        let outcome = self.search_in_stages(budget);
        let shortcut = self.shortcut.as_ref().filter(|_| outcome == Outcome::Satisfied);
        if let Some(hunches) = shortcut.and_then(|shortcut| (shortcut.slack)(&self.solver)) {
            (self.hunches, self.shortcut) = (hunches, None);
        }
        outcome
    }

    fn search_in_stages(&mut self, budget: &Budget) -> Outcome {
        if !self.hunches.is_empty() {
            if self.solver.solve(&self.hunches, &budget.clone().with_work(HUNCH_WORK)) == Outcome::Satisfied {
                return Outcome::Satisfied;
            }
            self.hunches.clear();
        }
        let guard = self.shortcut.as_ref().map(|shortcut| shortcut.guard);
        if !self.reserves.is_empty() {
            let lean = budget.clone().with_work(LEAN_WORK * self.size.area() as u64);
            match self.solver.solve(guard.as_slice(), &lean) {
                Outcome::Unknown => self.reinforce(),
                outcome => return outcome,
            }
        }
        // A model that was abandoned part way may hold constraints on variables that it never got.
        if self.spend(0) { self.solver.solve(guard.as_slice(), budget) } else { Outcome::Unknown }
    }

    /// The literals of the last solution that search has not proved for all solutions.
    pub(crate) fn unproved(&self) -> Vec<Lit> {
        let open = self.answer_facts().filter(|fact| self.solver.value(fact.lit).is_none());
        open.map(|fact| fact.lit.is(self.solver.in_model(fact.lit))).collect()
    }

    pub(crate) fn exclude_solution(&mut self) {
        let differs: Vec<Lit> = self.unproved().into_iter().map(|lit| !lit).collect();
        self.solver.add_clause(&differs, crate::model::DEFINITION);
    }
}
