//! An editor's review, by the design rules of Grandmaster Puzzles.

use enpitsu_kernel::Budget;

use super::explain::Ending;
use super::explain::reasoner::Reasoner;
use super::redundancy::redundant_clues;
use super::solve::{Verdict, solve};
use crate::board::{Place, Puzzle, Size, Symmetry};
use crate::genre::Walls;
use crate::model::Purpose;

/// The result of [`review`]. Only `unique` and `logical` can fail a puzzle; the rest is advice.
#[derive(Clone, Debug)]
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
}

impl Review {
    /// Whether the puzzle is unique and logical.
    pub fn passes(&self) -> bool {
        self.unique && self.logical
    }
}

/// Reviews a puzzle. `None` if the budget runs out.
pub fn review(puzzle: &Puzzle, budget: &Budget) -> Option<Review> {
    let solved = solve(puzzle, budget);
    if solved.verdict == Verdict::Unknown {
        return None;
    }
    let unique = solved.verdict == Verdict::Unique;
    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, budget)?;
    let ending = if unique { reasoner.run_through(|reasoner| reasoner.has_guessed()) } else { Ending::Stuck };
    let spare = if unique { redundant_clues(puzzle, &solved.solutions[0], budget)? } else { Vec::new() };
    let redundant = spare.into_iter().map(|place| puzzle.name(place)).collect();
    let (short, long) = (puzzle.size.rows.min(puzzle.size.cols), puzzle.size.rows.max(puzzle.size.cols));
    let geometric = puzzle.genre.spec().recipe.geometric;
    let symmetries = |has: bool, test: fn(&Puzzle, Symmetry) -> bool| {
        Symmetry::all().skip(1).filter(|&s| geometric && has && test(puzzle, s)).collect()
    };
    (ending != Ending::Unknown).then(|| Review {
        unique,
        logical: ending == Ending::Solved && !reasoner.has_guessed(),
        givens: symmetries(puzzle.all_clues().any(|clue| is_given(clue.0, puzzle.size)), symmetric_clues),
        rooms: symmetries(puzzle.genre.spec().walls == Walls::Rooms, symmetric_walls),
        size_ok: geometric.then_some(short >= 8),
        aspect_ok: geometric.then_some(long <= 2 * short),
        redundant,
    })
}

/// Clues off the grid or in its margin do not count for symmetry: a row's clue has only one side to stand on.
pub(crate) fn is_given(place: Place, size: Size) -> bool {
    !matches!(place, Place::Item(_)) && place.cell().is_none_or(|cell| size.contains(cell))
}

pub(crate) fn symmetric_clues(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let counts = |&place: &Place| is_given(place, puzzle.size);
    let mut images =
        puzzle.all_clues().map(|clue| clue.0).filter(counts).flat_map(|place| symmetry.images(place, puzzle.size));
    symmetry.fits(puzzle.size) && images.all(|image| puzzle.clue(image).is_some())
}

pub(crate) fn symmetric_walls(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    symmetry.fits(puzzle.size)
        && puzzle.walls.entries().flat_map(|wall| symmetry.images(wall.0, puzzle.size)).all(|image| puzzle.walls[image])
}
