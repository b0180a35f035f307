//! The inside and the outside of closed lines.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::sides::tell_sides;
use super::{Lines, lattice, lines};
use crate::constraints::rings::{connected_cells, connected_to_outside};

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
    let mut crossings = Vec::with_capacity(2 * puzzle.size.area());
    for face in lattice(puzzle).faces(puzzle.size) {
        let (Some((y, x)), own) = (face.half(), inside[face]) else { continue };
        for (line, (down, right)) in lines.at(face).into_iter().zip(Dir::ALL.map(Dir::delta)) {
            let beyond = inside[Place::at(y + 2 * down, x + 2 * right)];
            if beyond < own {
                crossings.push([line, own, beyond]);
            }
        }
    }
    crossings
}

/// The faces inside a simple loop are connected, and so are those outside, where all beyond the board is one face.
fn two_sides(puzzle: &Puzzle, model: &mut Stating) {
    let inside = inside(puzzle, model);
    // The faces are the cells, or the grid points at which four cells meet.
    let inset = i32::from(lattice(puzzle) == Lattice::Centres);
    let faces = Size::of(puzzle.size.cols - inset, puzzle.size.rows - inset);
    let is_inside = |face: Cell| inside[Place::at(2 * face.row + 1 + inset, 2 * face.col + 1 + inset)];
    let mut board = model.everywhere(|| msg!("each-side-connected"));
    connected_cells(&mut board, faces, is_inside);
    connected_to_outside(&mut board, faces, |face| !is_inside(face));
}
