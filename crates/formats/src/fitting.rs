//! Input that could be of several genres, and which of them it most likely is.

use enpitsu_core::Budget;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use enpitsu_kernel::Outcome;

/// The work of each search, about a fiftieth of a second. Most published puzzles take less.
const WORK: u64 = 500_000;
/// A larger board is not searched, since its models for twenty genres would take long to build.
const MOST_CELLS: usize = 2500;

/// The best first. It only orders a list, and is no verdict.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    OneSolution,
    Undecided,
    Several,
    NoSolution,
}

fn promise(puzzle: &Puzzle) -> Promise {
    let budget = Budget::unlimited().with_work(WORK);
    let model = (puzzle.size.area() <= MOST_CELLS).then(|| Model::build(puzzle, Purpose::Solve, &budget));
    let Some(mut model) = model.flatten() else { return Promise::Undecided };
    match model.search(&budget) {
        Outcome::Satisfied => model.exclude_solution(),
        Outcome::Refuted => return Promise::NoSolution,
        Outcome::Unknown => return Promise::Undecided,
    };
    match model.search(&budget) {
        Outcome::Satisfied => Promise::Several,
        Outcome::Refuted => Promise::OneSolution,
        Outcome::Unknown => Promise::Undecided,
    }
}

/// The error for input of some `form` that names no genre, and reads as each of these puzzles.
pub(crate) fn ambiguous(mut readings: Vec<Puzzle>, form: &'static str) -> Error {
    readings.sort_by_cached_key(|puzzle| (promise(puzzle), puzzle.genre.id));
    let ids: Vec<&'static str> = readings.iter().map(|puzzle| puzzle.genre.id).collect();
    let message = msg!("genre-not-named", form, count = ids.len(), genres = joined(Join::Commas, ids.iter().copied()));
    Error::new(ErrorKind::UnknownGenre, message).fitting(ids)
}
