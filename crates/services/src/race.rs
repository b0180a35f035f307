//! Differently tuned searches that race for a verdict, with the same result whichever wins.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use enpitsu_core::board::Puzzle;
use enpitsu_core::error::Result;
use enpitsu_core::model::{Model, Purpose, Tuning};
use enpitsu_kernel::Budget;

use crate::solve::{self, Solved, Verdict};

/// The rivals of the usual search, the most useful first.
pub const RIVALS: [Tuning; 3] = [
    Tuning { skips_hunches: true, starts_reinforced: true, is_reversed: true },
    Tuning { skips_hunches: false, starts_reinforced: true, is_reversed: true },
    Tuning { skips_hunches: true, starts_reinforced: false, is_reversed: false },
];

/// Like [`solve::count`], on the budget's track if it has one.
///
/// Which two of several solutions are found depends on the search. So a rival can win only by proving that there is one
/// or none.
pub fn count(puzzle: &Puzzle, limit: usize, budget: &Budget) -> Result<Solved> {
    let Some(track) = budget.track() else { return solve::count(puzzle, limit, budget) };
    let (winner, is_over) = (OnceLock::new(), Arc::new(AtomicBool::new(false)));
    let seen = is_over.clone();
    let budget = budget.clone().with_stop(move || seen.load(Ordering::Acquire));
    track(&|entrant| {
        let result = match entrant.checked_sub(1) {
            None => Some(solve::count(puzzle, limit, &budget)),
            Some(rival) => RIVALS.get(rival).and_then(|&tuning| proof(puzzle, tuning, &budget)),
        };
        if result.is_some_and(|result| winner.set(result).is_ok()) {
            is_over.store(true, Ordering::Release);
        }
    });
    winner.into_inner().unwrap_or(Ok(Solved::UNKNOWN))
}

/// What a rival finds, if any search would find the same. A fault is never kept back.
pub fn proof(puzzle: &Puzzle, tuning: Tuning, budget: &Budget) -> Option<Result<Solved>> {
    let mut model = Model::build(puzzle, Purpose::Solve, budget)?;
    model.tune(tuning);
    match solve::enumerate(model, 2, budget) {
        Ok(Solved { verdict: Verdict::Multiple | Verdict::Unknown, .. }) => None,
        result => Some(result),
    }
}
