//! The inside and the outside of closed lines.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::sides::tell_sides;
use super::{Lines, lattice, lines};
use crate::constraints::connectivity::connected;
use crate::constraints::graph::Graph;

/// For the rule that keeps lines from stopping. It goes with [`INSIDE_OUTSIDE_FOR_SEARCH`].
pub const INSIDE_OUTSIDE: Aid = Aid::technique("inside-outside", phrase!("inside-outside"), &tell_sides);

pub const INSIDE_OUTSIDE_FOR_SEARCH: Aid = Aid::new(Use::Search, &colour_faces);

/// For the rule that there is one loop, which must not cross itself.
pub const TWO_SIDES: Aid = Aid::new(Use::Reserve, &two_sides);

/// For each face, whether an odd number of lines parts it from the outside. [`INSIDE_OUTSIDE`] ties it to the lines.
pub fn inside(puzzle: &Puzzle, model: &mut Builder) -> Rc<PlaceMap<Lit>> {
    struct Inside(Rc<PlaceMap<Lit>>);
    let Inside(inside) = &*model.shared(|model| {
        let mut inside = PlaceMap::new(puzzle.size);
        lattice(puzzle).faces(puzzle.size).iter().for_each(|face| inside[face] = model.helper());
        Inside(Rc::new(inside))
    });
    inside.clone()
}

fn colour_faces(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, inside) = (lines(model), inside(puzzle, model));
    let mut board = model.everywhere(|| msg!("crossing-changes-side"));
    for [line, near, far] in crossings(puzzle, &lines, &inside) {
        board.equal_differ(line, near, far);
    }
}

/// For each edge: its line, and whether each of its two faces is inside.
pub(super) fn crossings(puzzle: &Puzzle, lines: &Lines, inside: &PlaceMap<Lit>) -> Vec<[Lit; 3]> {
    let mut crossings = Vec::new();
    for face in lattice(puzzle).faces(puzzle.size) {
        for dir in Dir::ALL {
            let edge = face.half_step(dir);
            let beyond = inside[edge.half_step(dir)];
            if beyond < inside[face] {
                crossings.push([lines[edge], inside[face], beyond]);
            }
        }
    }
    crossings
}

/// The faces inside a simple loop are connected, and so are those outside, where all beyond the board is one face.
fn two_sides(puzzle: &Puzzle, model: &mut Stating) {
    let (faces, inside) = (lattice(puzzle).faces(puzzle.size), inside(puzzle, model));
    let mut links = Vec::with_capacity(2 * faces.len());
    for (index, face) in faces.iter().enumerate() {
        let beyond =
            Dir::ALL.map(|dir| faces.binary_search(&face.half_step(dir).half_step(dir)).unwrap_or(faces.len()));
        links.extend(beyond.into_iter().filter(|&other| other > index).map(|other| (index, other, Lit::TRUE)));
    }
    for within in [true, false] {
        let nodes = faces.iter().map(|face| inside[face]).chain([Lit::FALSE]).map(|lit| lit.is(within));
        connected(
            &mut model.everywhere(|| msg!("each-side-connected")),
            Graph::new(nodes.collect(), links.iter().copied()),
        );
    }
}
