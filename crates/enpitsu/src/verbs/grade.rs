//! How hard a puzzle is, and how fair.

use serde::Serialize;

use super::fault;
use super::step::Wording;
use crate::{Budget, Difficulty, Ending, Error, Puzzle, Step, Symmetry};

/// The result of [`grade`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The highest tier needed.
    pub difficulty: Difficulty,
    /// Grows with the time that a person needs. It has no unit, and compares puzzles of one genre.
    pub effort: f64,
    /// From 1 to 10: where its effort falls among published puzzles of its genre and size. `None` for a genre of your own.
    pub level: Option<u8>,
    /// The ids of the [techniques](crate::Genre::techniques) that its steps use, in the order in which they first come.
    pub techniques: Vec<&'static str>,
    /// No trial and error is needed.
    pub logical: bool,
    /// How many steps are of tier 1, 2, 3 and 4.
    pub tiers: [usize; 4],
    /// The step that takes the most effort.
    pub bottleneck: Option<Step>,
}

/// Grades a puzzle. If it is not solved, the error says where the steps stopped.
pub fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Grade, Ending> {
    try_grade(puzzle, budget).unwrap_or(Err(Ending::Unknown))
}

/// Like [`grade`], and reports a [bug](crate::ErrorKind::Bug) where that only says "unknown".
pub fn try_grade(puzzle: &Puzzle, budget: &Budget) -> Result<Result<Grade, Ending>, Error> {
    let graded = enpitsu_services::grade::grade(&puzzle.inner, budget)
        .or_else(|error| fault(error).map_or(Ok(Err(Ending::Unknown)), Err))?;
    Ok(graded.map(|grade| Grade {
        difficulty: grade.difficulty,
        effort: grade.effort,
        level: enpitsu_services::level::level(&puzzle.inner, grade.effort),
        techniques: grade.techniques,
        logical: grade.difficulty != Difficulty::Trial,
        tiers: grade.tiers,
        bottleneck: grade.bottleneck.map(|step| Wording::about(puzzle).step(step)),
    }))
}

/// The result of [`review`]. Only `unique` and `logical` can fail a puzzle; the rest is advice.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// It has exactly one solution.
    pub unique: bool,
    /// That solution can be reached with no trial and error.
    pub logical: bool,
    /// The symmetries of the places that have clues. Empty if there are no clues.
    pub givens: Vec<Symmetry>,
    /// The symmetries of the room borders. Empty if the genre has no rooms.
    pub rooms: Vec<Symmetry>,
    /// Both sides are at least 8. `None` where size means nothing.
    pub size_ok: Option<bool>,
    /// The long side is at most twice the short. `None` where size means nothing.
    pub aspect_ok: Option<bool>,
    /// The clues that could go, one at a time, with the solution still unique. Where a clue is also part of the
    /// layout, it is its number that could go.
    pub redundant: Vec<String>,
    /// The cells of every 4x4 square that has no clue, no wall and nothing of the solution.
    pub unused: Vec<String>,
    /// One step alone makes it as difficult as it is, and the rest is easier. `None` unless it is logical.
    pub spike: Option<bool>,
    /// The places that its first step settles. Empty unless it is logical.
    pub way_in: Vec<String>,
}

impl Review {
    /// Whether the puzzle is unique and logical.
    pub fn passes(&self) -> bool {
        self.unique && self.logical
    }
}

/// Reviews a puzzle. `None` if the budget runs out.
pub fn review(puzzle: &Puzzle, budget: &Budget) -> Option<Review> {
    try_review(puzzle, budget).ok()
}

/// Like [`review`], and tells running out of budget from a [bug](crate::ErrorKind::Bug).
pub fn try_review(puzzle: &Puzzle, budget: &Budget) -> Result<Review, Error> {
    let enpitsu_services::review::Review {
        unique,
        logical,
        givens,
        rooms,
        size_ok,
        aspect_ok,
        redundant,
        unused,
        spike,
        way_in,
    } = enpitsu_services::review::review(&puzzle.inner, budget)?;
    let [redundant, unused, way_in] = [redundant, unused, way_in].map(|places| puzzle.inner.names(&places));
    Ok(Review { unique, logical, givens, rooms, size_ok, aspect_ok, redundant, unused, spike, way_in })
}
