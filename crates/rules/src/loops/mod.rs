//! Rules about closed lines, through cell centres or along the grid lines.

mod faces;
mod one_loop;
mod points;
mod sides;
pub mod tours;

use std::ops::Deref;
use std::rc::Rc;

use enpitsu_core::prelude::*;

pub use self::faces::{INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, TWO_SIDES, inside};
pub use self::one_loop::{ONE_LOOP, closing_early};
pub use self::points::{
    EVERY_CELL, EVERY_POINT, LINE, at_point, check_unbranched, check_unbroken, check_visited, dead_end, none_or_two,
    two_if_visited, visited_if,
};

const DRAWN: Phrase = phrase!("is-drawn");

/// A line may join the centres of any two adjacent cells.
pub const CENTRE_LOOP: Filling = Filling::new(|puzzle| Slot::flags(puzzle.size.inner_edges(), Ink::Line), declare_loop)
    .with_media(&[Medium::CentreLoops]);

/// A line may run along any edge.
pub const GRID_LOOP: Filling =
    Filling::new(|puzzle| Slot::flags(puzzle.size.edges(), Ink::Border), declare_loop).with_media(&[Medium::GridLoops]);

/// Whether each edge has a line. A filling with lines provides this.
pub struct Lines(pub PlaceMap<Lit>);

impl Lines {
    /// The lines at a point, in the order of [`Dir::ALL`].
    #[inline]
    pub fn at(&self, point: impl Into<Place>) -> [Lit; 4] {
        self.around(point)
    }

    /// The numbers of the two cells of an inner edge, and the line between them.
    #[inline]
    pub fn link(&self, size: Size, edge: Edge) -> (usize, usize, Lit) {
        let [a, b] = edge.cells();
        (size.index(a), size.index(b), self[edge])
    }
}

impl Deref for Lines {
    type Target = PlaceMap<Lit>;

    #[inline]
    fn deref(&self) -> &PlaceMap<Lit> {
        let Lines(flags) = self;
        flags
    }
}

/// Whether a line of an answer leaves the centre of a cell.
pub fn is_visited(answer: &Answer, cell: Cell) -> bool {
    cell.sides().iter().any(|side| answer.on(side))
}

pub fn lines(model: &Builder) -> Rc<Lines> {
    model.get()
}

/// Gives each slot on an edge a flag for being part of the loop.
pub fn declare_loop(puzzle: &Puzzle, model: &mut Builder) {
    let edges = puzzle.slots().into_iter().map(|slot| slot.place).filter(|place| matches!(place, Place::Edge(_)));
    let flags = model.flags(edges, &DRAWN);
    model.provide(Lines(flags));
}

fn lattice(puzzle: &Puzzle) -> Lattice {
    if puzzle.uses(Medium::GridLoops) { Lattice::Corners } else { Lattice::Centres }
}
