//! An editor's review, by the design rules of Grandmaster Puzzles.

use enpitsu_core::Budget;
use enpitsu_core::model::Purpose;
use enpitsu_core::prelude::*;

use crate::critique::{Path, unused};
use crate::explain::Ending;
use crate::explain::reasoner::Reasoner;
use crate::redundancy::redundant_clues;
use crate::solve::{Verdict, solve};

/// Only `unique` and `logical` can fail a puzzle; the rest is advice.
#[derive(Clone, Debug)]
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
    pub redundant: Vec<Place>,
    /// The cells of the parts of the board that have no clue and nothing of the solution.
    pub unused: Vec<Place>,
    /// One step alone makes it as difficult as it is. `None` unless it is logical.
    pub spike: Option<bool>,
    /// What the first step settles. Empty unless it is logical.
    pub way_in: Vec<Place>,
}

/// Reviews a puzzle.
pub fn review(puzzle: &Puzzle, budget: &Budget) -> Result<Review> {
    let solved = solve(puzzle, budget)?;
    if solved.verdict == Verdict::Unknown {
        return Err(Error::out_of_budget());
    }
    let unique = solved.verdict == Verdict::Unique;
    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, budget)?;
    let ending = if unique { reasoner.run_through(|reasoner| reasoner.has_guessed())? } else { Ending::Stuck };
    if ending == Ending::Unknown {
        return Err(Error::out_of_budget());
    }
    let redundant = if unique { redundant_clues(puzzle, &solved.solutions[0], budget)? } else { Vec::new() };

    let (short, long) = (puzzle.size.rows.min(puzzle.size.cols), puzzle.size.rows.max(puzzle.size.cols));
    let geometric = puzzle.genre.spec().recipe.geometric;
    let symmetries = |has: bool, test: fn(&Puzzle, Symmetry) -> bool| {
        Symmetry::all().skip(1).filter(|&s| geometric && has && test(puzzle, s)).collect()
    };
    let logical = ending == Ending::Solved && !reasoner.has_guessed();
    let path = logical.then(|| Path::of(&reasoner));
    Ok(Review {
        unique,
        logical,
        unused: if unique { unused(puzzle, &solved.solutions[0]) } else { Vec::new() },
        spike: path.as_ref().map(Path::is_a_spike),
        way_in: path.unwrap_or_default().way_in,
        givens: symmetries(
            puzzle.all_clues().any(|(place, _)| is_given(puzzle.genre, place, puzzle.size)),
            symmetric_clues,
        ),
        rooms: symmetries(puzzle.has_rooms(), symmetric_walls),
        size_ok: geometric.then_some(short >= 8),
        aspect_ok: geometric.then_some(long <= 2 * short),
        redundant,
    })
}

/// Clues off the grid or in its margin do not count for symmetry: a row's clue has only one side to stand on. Nor does a
/// cage's number, which is always in its first cell.
pub fn is_given(genre: Genre, place: Place, size: Size) -> bool {
    match place {
        Place::Item(_) | Place::Whole => false,
        Place::Room(_) => !genre.has_cages(),
        _ => place.cell().is_none_or(|cell| size.contains(cell)),
    }
}

pub fn symmetric_clues(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let counts = |&place: &Place| is_given(puzzle.genre, place, puzzle.size);
    let mut images =
        puzzle.all_clues().map(|(place, _)| place).filter(counts).flat_map(|place| symmetry.images(place, puzzle.size));
    symmetry.fits(puzzle.size) && images.all(|image| puzzle.clue(image).is_some())
}

pub fn symmetric_walls(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    symmetry.fits(puzzle.size)
        && puzzle
            .walls
            .entries()
            .flat_map(|(wall, _)| symmetry.images(wall, puzzle.size))
            .all(|image| puzzle.walls[image])
}
