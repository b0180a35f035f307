//! Verdicts.

use enpitsu_services::{diagnose as diagnosing, race, solve as solving};
use serde::Serialize;

use super::{fault, fault_as_text};
use crate::{Answer, Budget, Error, Puzzle, Verdict};

/// The result of [`solve`] and [`count`].
#[derive(Clone, Debug, Serialize)]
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
    /// If the solver and the checker disagree: the [bug](crate::ErrorKind::Bug) to report. The verdict is then unknown.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "fault_as_text")]
    pub fault: Option<Error>,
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
    let (solving::Solved { verdict, solutions, count, finished }, fault) =
        match race::count(&puzzle.inner, limit, budget) {
            Ok(solved) => (solved, None),
            Err(error) => (solving::Solved::UNKNOWN, fault(error)),
        };
    Solved { verdict, solutions: solutions.into_iter().map(Answer::from).collect(), count, finished, fault }
}

/// The result of [`diagnose`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// What all solutions have in common. Blank if there is no solution, or if the budget ran out.
    pub forced: Answer,
    /// The places that differ between solutions.
    pub undecided: Vec<String>,
    /// If there is no solution, clues that cannot all hold, none of which can be spared. It is empty if the layout
    /// has no solution whatever the clues say.
    pub conflict: Vec<String>,
    /// If false the budget ran out: `undecided` may lack places, and `conflict` may have spare clues.
    pub finished: bool,
    /// See [`Solved::fault`].
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "fault_as_text")]
    pub fault: Option<Error>,
}

/// Finds what is undecided in a puzzle, or which clues conflict.
pub fn diagnose(puzzle: &Puzzle, budget: &Budget) -> Diagnosis {
    let puzzle = &puzzle.inner;
    let (found, fault) = match diagnosing::diagnose(puzzle, budget) {
        Ok(found) => (found, None),
        Err(error) => (diagnosing::Diagnosis::unknown(puzzle), fault(error)),
    };
    Diagnosis {
        verdict: found.verdict,
        forced: found.forced.into(),
        undecided: puzzle.names(&found.undecided),
        conflict: puzzle.names(&found.conflict),
        finished: found.finished,
        fault,
    }
}
