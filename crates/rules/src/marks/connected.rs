//! The marked cells are connected, or the unmarked ones are. An empty set is connected.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, NO_TOUCH, kind, marked};
use crate::constraints::connectivity::connected;
use crate::constraints::forest::no_cycle;
use crate::constraints::graph::{Graph, NodeSet};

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
    let marks = kind(puzzle);
    let text = move || msg!("must-be-connected", marks, marked = MARKED);
    let mut here = model.everywhere(text);
    point_at_stranded(&mut here, &graph, text);
    connected(&mut here, graph);
}

/// Makes `$anchor` a cell on the smaller side of the cut that a step is about. The last nodes of the graph are the cells,
/// and a side with any other node is never chosen.
pub fn point_at_stranded(model: &mut Constraints, graph: &Graph, text: impl Fn() -> Message + 'static) {
    model.detail(|| {
        let graph = graph.clone();
        Box::new(move |occasion| match stranded(&graph, occasion) {
            Some(anchor) => text().with("anchor", anchor),
            None => text(),
        })
    });
}

fn stranded(graph: &Graph, occasion: &Occasion) -> Option<Cell> {
    let Occasion { puzzle, premises, sets, .. } = *occasion;
    let first_cell = (graph.len() - puzzle.size.area()) as u32;
    let is_cut = |lit: Lit| lit == Lit::FALSE || premises.contains(&!lit) || sets.contains(&lit);
    let is_present = |lit: Lit| premises.contains(&lit) || (occasion.is_known)(lit);
    let (mut side, mut seen, mut sides) = (NodeSet::new(graph.len()), NodeSet::new(graph.len()), Vec::new());
    for node in 0..graph.len() as u32 {
        if is_present(graph.lit(node)) && !seen.contains(node) {
            side.flood(graph, node, usize::MAX, |arc| !is_cut(graph.lit(arc.to)));
            side.members.iter().for_each(|&member| _ = seen.insert(member));
            sides.push((side.members.len(), node));
        }
    }
    let (_, node) = sides.iter().filter(|&&(_, node)| node >= first_cell && sides.len() > 1).min()?;
    Some(puzzle.size.cell((node - first_cell) as usize))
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
