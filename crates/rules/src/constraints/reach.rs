//! A connected region of a given area around a root cell.

use std::collections::VecDeque;

use enpitsu_core::board::{Cell, Size};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use super::graph::Graph;

/// The cost of what cannot be reached. It is low enough for two costs to be added.
const FAR: u32 = u32::MAX / 4;

/// The cells within `steps` of `root`, walking only through `open` cells, in reading order.
pub fn within(size: Size, root: Cell, steps: usize, open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut all, mut previous, mut ring) = (vec![root], Vec::new(), vec![root]);
    for _ in 0..steps.min(size.area()) {
        // On a chequered grid, a neighbour of one ring is in the ring before or the ring after.
        let around = ring.iter().flat_map(|&cell| size.neighbours(cell));
        let mut next: Vec<Cell> = around.filter(|cell| previous.binary_search(cell).is_err() && open(*cell)).collect();
        if next.is_empty() {
            break;
        }
        next.sort_unstable();
        next.dedup();
        all.extend(&next);
        previous = std::mem::replace(&mut ring, next);
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// Rules out the nodes that a connected region of at most `area` nodes, holding `root` and every present node, cannot
/// reach.
pub fn reach(model: &mut Constraints, graph: Graph, root: usize, area: usize) {
    let (watches, costs) = (graph.watches(), vec![0; graph.len()]);
    let reach = Reach { graph, root: root as u32, area, from_node: costs.clone(), costs, queue: VecDeque::new() };
    model.propagator(reach, Pace::Local, watches);
}

struct Reach {
    graph: Graph,
    root: u32,
    area: usize,
    /// The cost of the way from the root to each node.
    costs: Vec<u32>,
    /// The same from a node that is being explained.
    from_node: Vec<u32>,
    queue: VecDeque<u32>,
}

struct Start {
    node: u32,
    cost: u32,
}

/// The fewest new nodes on a way from `start` to each node, both included, up to `limit`. `cost` is 0 for a present
/// node, 1 for an open one and `FAR` for one that is shut.
fn measure(
    graph: &Graph,
    start: Start,
    limit: u32,
    cost: impl Fn(Lit) -> u32,
    costs: &mut [u32],
    queue: &mut VecDeque<u32>,
) {
    costs.fill(FAR);
    costs[start.node as usize] = start.cost;
    queue.push_back(start.node);
    while let Some(node) = queue.pop_front() {
        for arc in graph.arcs(node) {
            let step = cost(graph.lit(arc.to));
            let total = costs[node as usize] + step;
            if total <= limit && total < costs[arc.to as usize] {
                costs[arc.to as usize] = total;
                if step == 0 { queue.push_front(arc.to) } else { queue.push_back(arc.to) }
            }
        }
    }
}

impl Propagator for Reach {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let present = self.graph.nodes.iter().filter(|&&lit| context.is_true(lit)).count();
        let Some(spare) = self.area.checked_sub(present) else { return Ok(()) };
        let cost = |lit| if context.is_false(lit) { FAR } else { u32::from(context.is_open(lit)) };
        measure(&self.graph, Start { node: self.root, cost: 0 }, spare as u32, cost, &mut self.costs, &mut self.queue);
        context.spend(self.graph.len());
        let mut beyond = (0..self.graph.len() as u32).filter(|&node| self.costs[node as usize] == FAR);
        beyond.try_for_each(|node| context.imply_lazily(!self.graph.lit(node), node))
    }

    /// The present nodes, and those shut nodes that would be the first on a way short enough.
    fn explain(&mut self, _: Lit, node: u32, past: Past, premises: &mut Vec<Lit>) {
        let Reach { graph, costs, from_node, queue, .. } = self;
        let start = premises.len();
        premises.extend(graph.nodes.iter().copied().filter(|&lit| past.is_true(lit)));
        // Ruling out one node makes another present if their literals are opposite. Too many are reason enough.
        let Some(spare) = self.area.checked_sub(premises.len() - start) else { return };
        let spare = spare as u32;
        let unhindered = |lit| u32::from(!past.is_true(lit));
        let hindered = |lit| if past.is_false(lit) { FAR } else { unhindered(lit) };
        measure(graph, Start { node: self.root, cost: 0 }, spare, unhindered, costs, queue);
        measure(graph, Start { node, cost: unhindered(graph.lit(node)) }, spare, hindered, from_node, queue);
        for shut in (0..graph.len() as u32).filter(|&shut| past.is_false(graph.lit(shut))) {
            if graph.arcs(shut).iter().any(|arc| from_node[arc.to as usize] + costs[shut as usize] <= spare) {
                premises.push(!graph.lit(shut));
            }
        }
    }
}
