//! The marked cells are connected, or the unmarked ones are. An empty set is connected.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, NO_TOUCH, kind, marked};
use crate::constraints::connectivity::connected;
use crate::constraints::forest::no_cycle;
use crate::constraints::graph::{Graph, NodeSet};
use crate::constraints::rings::connected_cells;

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
    if model.is_for_search() {
        return connected_cells(&mut model.definitions(), puzzle.size, |cell| marked[cell].is(MARKED));
    }
    let graph = Graph::of_grid(puzzle.size, |cell| marked[cell].is(MARKED));
    let marks = kind(puzzle);
    let text = move |is_stranded| msg!("must-be-connected", marks, marked = MARKED, is_stranded);
    let mut here = model.everywhere(|| text(false));
    point_at_stranded(&mut here, &graph, text);
    connected(&mut here, graph);
}

/// Makes `$anchor` the cell nearest to the gap on the smaller side of the cut that a step is about, and says by
/// `$is_stranded` whether there is one. If not, `$anchor` may be a cell of the fence. The last nodes of the graph are the
/// cells, and a side with any other node is never chosen.
pub fn point_at_stranded(model: &mut Constraints, graph: &Graph, text: impl Fn(bool) -> Message + 'static) {
    model.detail(|| {
        let graph = graph.clone();
        Box::new(move |occasion| {
            let Occasion { premises, sets, is_known, .. } = *occasion;
            let is_fence = |lit: Lit| lit == Lit::FALSE || premises.contains(&!lit) || sets.contains(&lit);
            // When a rule breaks, the cell that closes the fence may be the conclusion that was denied, and no premise.
            let anchor = stranded(&graph, occasion, is_fence)
                .or_else(|| stranded(&graph, occasion, |lit| is_fence(lit) || is_known(!lit)));
            match anchor {
                Some(anchor) => text(true).with("anchor", anchor),
                None => text(false),
            }
        })
    });
}

fn stranded(graph: &Graph, occasion: &Occasion, is_fence: impl Fn(Lit) -> bool) -> Option<Cell> {
    let Occasion { puzzle, premises, sets, is_known, .. } = *occasion;
    let first_cell = (graph.len() - puzzle.size.area()) as u32;
    let cell_of = |node: u32| puzzle.size.cell((node - first_cell) as usize);
    let is_present = |&node: &u32| premises.contains(&graph.lit(node)) || is_known(graph.lit(node));
    let (mut side, mut seen, mut sides) = (NodeSet::new(graph.len()), NodeSet::new(graph.len()), Vec::new());
    for node in (0..graph.len() as u32).filter(is_present) {
        if !seen.contains(node) {
            side.flood(graph, node, usize::MAX, |arc| !is_fence(graph.lit(arc.to)));
            side.members.iter().for_each(|&member| _ = seen.insert(member));
            sides.push(side.members.clone());
        }
    }
    let smallest =
        sides.iter().filter(|side| side[0] >= first_cell && sides.len() > 1).min_by_key(|side| side.len())?;
    let gaps: Vec<Cell> =
        (first_cell..graph.len() as u32).filter(|&node| sets.contains(&graph.lit(node))).map(cell_of).collect();
    let cells = smallest.iter().copied().filter(is_present).map(cell_of);
    cells.min_by_key(|cell| gaps.iter().map(|&gap| cell.distance(gap)).min())
}

/// While marked cells never touch, the others are cut in two exactly when marked cells that meet at corners form a
/// ring, or a chain from the frame to the frame. That is a cycle among grid points, with the whole frame as one point.
fn no_diagonal_cycle(puzzle: &Puzzle, model: &mut Stating) {
    let size = puzzle.size;
    if size.rows == 1 || size.cols == 1 {
        return state::<false>(puzzle, model);
    }
    let point = |Corner { row, col }| match (1..size.rows).contains(&row) && (1..size.cols).contains(&col) {
        true => 1 + size.index(Cell::new(row - 1, col - 1)),
        false => 0,
    };
    let marked = marked(model);
    let cells = size.cells().filter(|&cell| marked[cell] != Lit::FALSE);
    let links = cells.map(|cell| (marked[cell], cell.corners().map(point))).collect();
    no_cycle(&mut model.everywhere(|| msg!("no-diagonal-cut", marks = kind(puzzle))), size.area() + 1, links);
}
