//! The marked cells are connected, or the unmarked ones are. An empty set is connected.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, NO_TOUCH, kind, marked};
use crate::constraints::connectivity::connected;
use crate::constraints::forest::no_cycle;
use crate::constraints::graph::Graph;

pub const SHADED_CONNECTED: Rule =
    Rule::new("shaded-connected", phrase!("shaded-connected"), &check::<true>, &state::<true>).suiting(ANY_MARKS);

pub const UNSHADED_CONNECTED: Rule =
    Rule::new(UNSHADED, phrase!("unshaded-connected"), &check::<false>, &state::<false>)
        .aided(&[Aid::new(Use::Always, &no_diagonal_cycle).needing(&[NO_TOUCH.id]).replacing(&[UNSHADED])])
        .suiting(ANY_MARKS);

const UNSHADED: &str = "unshaded-connected";

fn check<const MARKED: bool>(check: &mut Check) {
    let (is_marked, marks) = (check.marks(), kind(check.puzzle));
    let groups = Rooms::groups(check.size, |cell| is_marked(cell) == MARKED);
    let Some(main) = groups.iter().max_by_key(|cells| cells.len()).map(|cells| cells[0]) else { return };
    for (id, cell) in groups.iter().map(|cells| cells[0]).enumerate().filter(|&(_, cell)| cell != main) {
        let evidence = [cell, main].into_iter().chain(groups.surroundings(id));
        check.fail(evidence, || msg!("group-cut-off", marks, marked = MARKED, cell, main));
    }
}

fn state<const MARKED: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    let graph = Graph::of_grid(puzzle.size, |cell| marked[cell].is(MARKED));
    connected(&mut model.everywhere(|| msg!("must-be-connected", marks = kind(puzzle), marked = MARKED)), graph);
}

/// While marked cells never touch, the others are cut in two exactly when marked cells that meet at corners form a
/// ring, or a chain from the frame to the frame. That is a cycle among grid points, with the whole frame as one point.
fn no_diagonal_cycle(puzzle: &Puzzle, model: &mut Stating) {
    let size = puzzle.size;
    if size.rows == 1 || size.cols == 1 {
        return state::<false>(puzzle, model);
    }
    let point = |corner: Corner| match corner.cells().iter().all(|&cell| size.contains(cell)) {
        true => 1 + size.index(corner.cells()[0]),
        false => 0,
    };
    let marked = marked(model);
    let cells = size.cells().filter(|&cell| marked[cell] != Lit::FALSE);
    let links = cells.map(|cell| (marked[cell], cell.corners().map(point))).collect();
    no_cycle(&mut model.everywhere(|| msg!("no-diagonal-cut", marks = kind(puzzle))), size.area() + 1, links);
}
