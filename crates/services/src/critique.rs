//! What an editor looks for beyond uniqueness and logic: that the board is used, and that the path has a shape.

use enpitsu_core::prelude::*;

use crate::explain::Narrator;
use crate::explain::reasoner::Reasoner;
use crate::grade::by_hardness;

/// A square of this side with nothing in it strikes the eye. Published boards often have a bare 3x3.
const BARE_SIDE: i32 = 4;

/// The cells of every large square that has no clue, no wall, and nothing of the solution.
pub(crate) fn unused(puzzle: &Puzzle, solution: &Answer) -> Vec<Place> {
    // Where the answer is a division, the inside of a large region is rightly bare.
    if !puzzle.genre.recipe.geometric || is_divided(puzzle) {
        return Vec::new();
    }
    let size = puzzle.size;
    let is_marked = |place: Place| puzzle.clue(place).is_some() || solution.on(place);
    let is_bare = Grid::from_fn(size, |cell| {
        let is_walled = |side: &Edge| side.cells().iter().all(|&cell| size.contains(cell)) && puzzle.walls[*side];
        !is_marked(cell.into())
            && !cell.sides().iter().any(|side| is_marked((*side).into()) || is_walled(side))
            && !cell.corners().iter().any(|&corner| is_marked(corner.into()))
    });
    let square = |Cell { row, col }| Rect { top: row, left: col, bottom: row + BARE_SIDE, right: col + BARE_SIDE };
    let bare = size.cells().map(square).filter(|square| square.cells().all(|cell| is_bare.get(cell) == Some(&true)));
    let mut cells: Vec<Place> = bare.flat_map(|square| square.cells()).map(Place::from).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Whether the answer is borders between regions. A loop along the grid's lines may also run on the frame.
fn is_divided(puzzle: &Puzzle) -> bool {
    let borders: Vec<Place> =
        puzzle.slots().iter().filter(|slot| slot.ink == Ink::Border).map(|slot| slot.place).collect();
    !borders.is_empty() && !borders.contains(&Cell::new(0, 0).side(Dir::Up).into())
}

/// The shape of a solving path.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path {
    /// What its first step settles, and that step's tier.
    pub way_in: Vec<Place>,
    pub first_tier: u8,
    /// The technique of each step of the highest tier, from the hardest.
    pub hardest: Vec<Option<&'static str>>,
    pub top_tier: u8,
}

impl Path {
    pub fn of(reasoner: &Reasoner) -> Path {
        let (steps, narrator) = (&reasoner.steps, Narrator::new(reasoner));
        let Some(first) = steps.first() else { return Path::default() };
        let mut way_in: Vec<Place> =
            first.link.sets.iter().filter_map(|&lit| Some(reasoner.fact(lit)?.place)).collect();
        way_in.sort_unstable();
        way_in.dedup();
        let top_tier = steps.iter().map(|step| step.tier).fold(1, u8::max);
        let mut top: Vec<_> = steps.iter().filter(|step| step.tier == top_tier).collect();
        top.sort_by(|a, b| by_hardness(b, a));
        let hardest = top.into_iter().map(|step| Some(narrator.technique(step)?.id)).collect();
        Path { way_in, first_tier: first.tier, hardest, top_tier }
    }

    /// Whether one step alone makes the puzzle as difficult as it is.
    pub fn is_a_spike(&self) -> bool {
        self.top_tier > 1 && self.hardest.len() == 1
    }
}

/// What speaks against a puzzle, from the gravest. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Blemishes {
    unused: usize,
    is_a_spike: bool,
    first_tier: u8,
    /// More kinds of hard step make a richer path.
    variety: std::cmp::Reverse<usize>,
}

impl Blemishes {
    pub fn of(puzzle: &Puzzle, solution: &Answer, path: &Path) -> Blemishes {
        let kinds: std::collections::BTreeSet<_> = path.hardest.iter().collect();
        Blemishes {
            unused: unused(puzzle, solution).len(),
            is_a_spike: path.is_a_spike(),
            first_tier: path.first_tier,
            variety: std::cmp::Reverse(kinds.len()),
        }
    }
}
