//! The present nodes of a graph are connected.
//!
//! One depth-first pass from a present node finds what is out of reach, and the nodes and edges that are the only
//! way to another present node (Tarjan's low links). A reason is the fence of false literals around one side. It is
//! worked out only when asked for, around whichever side is smaller.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::phrase;
use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use super::graph::{Graph, NodeSet};

/// The top bits of a tag say what was deduced, and the rest name a node.
const OUT_OF_REACH: u32 = 0;
const ONLY_WAY: u32 = 1 << 30;
const ONLY_ROOM: u32 = 2 << 30;
const NODE: u32 = (1 << 30) - 1;
const NONE: u32 = u32::MAX;
/// A side of up to this many nodes has so short a fence that flooding the other side would not repay the work.
const SMALL_SIDE: usize = 4;

pub fn connected(model: &mut Constraints, graph: Graph) {
    connected_with_size(model, graph, 0, Pace::Global);
}

/// If any node is present, also at least `least` are.
pub fn connected_with_size(model: &mut Constraints, graph: Graph, least: usize, pace: Pace) {
    if model.spend(4 * graph.len()) {
        let (watches, count) = (graph.watches(), graph.len());
        let (visits, side) = (vec![Visit::default(); count], NodeSet::new(count));
        let connected = Connected { graph, least: least as u32, visits, stack: Vec::new(), forced: Vec::new(), side };
        model.remarking_propagator(connected, pace, watches, remark);
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the node was reached, from 1.
    order: u32,
    /// The earliest `order` that an edge from the subtree leads to.
    low: u32,
    /// A present node in the subtree.
    witness: u32,
    /// How many nodes can be reached only through this one.
    behind: u32,
}

/// A node on the search path.
#[derive(Clone, Copy)]
struct Frame {
    node: u32,
    next_arc: u32,
    /// The literal of the edge that led here.
    entry: Lit,
}

/// A node or an edge that is the only way to the present node `witness`.
struct OnlyWay {
    lit: Lit,
    witness: u32,
}

struct Connected {
    graph: Graph,
    least: u32,
    visits: Vec<Visit>,
    stack: Vec<Frame>,
    forced: Vec<OnlyWay>,
    side: NodeSet,
}

impl Connected {
    /// Fills `visits` and `forced`, and returns how many nodes were reached.
    fn search(&mut self, root: u32, context: &Context) -> u32 {
        let Connected { graph, visits, stack, forced, .. } = self;
        visits.fill(Visit::default());
        visits[root as usize] = Visit { order: 1, low: 1, witness: root, behind: 0 };
        stack.push(Frame { node: root, next_arc: 0, entry: Lit::TRUE });
        let mut reached = 1;
        while let Some(&Frame { node, next_arc, entry }) = stack.last() {
            let depth = stack.len() - 1;
            let parent = if depth > 0 { stack[depth - 1].node } else { NONE };
            let (mut low, mut child) = (visits[node as usize].low, None);
            for (index, arc) in graph.arcs(node).iter().enumerate().skip(next_arc as usize) {
                let order = visits[arc.to as usize].order;
                if context.is_false(arc.lit) || (arc.to == parent && arc.lit == entry) {
                    continue;
                } else if order != 0 {
                    low = low.min(order);
                } else if !context.is_false(graph.lit(arc.to)) {
                    stack[depth].next_arc = index as u32 + 1;
                    child = Some(arc);
                    break;
                }
            }
            visits[node as usize].low = low;
            if let Some(arc) = child {
                reached += 1;
                let witness = if context.is_true(graph.lit(arc.to)) { arc.to } else { NONE };
                visits[arc.to as usize] = Visit { order: reached, low: reached, witness, behind: 0 };
                stack.push(Frame { node: arc.to, next_arc: 0, entry: arc.lit });
                continue;
            }
            stack.pop();
            let done = visits[node as usize];
            let Some(above) = visits.get_mut(parent as usize) else { break };
            above.low = above.low.min(low);
            above.witness = above.witness.min(done.witness);
            if low >= above.order {
                above.behind += reached - done.order + 1;
                if done.witness != NONE && context.is_open(graph.lit(parent)) {
                    forced.push(OnlyWay { lit: graph.lit(parent), witness: done.witness });
                }
                if done.witness != NONE && low > above.order && context.is_open(entry) {
                    forced.push(OnlyWay { lit: entry, witness: done.witness });
                }
            }
        }
        reached
    }

    /// Floods one side of the cut that `lit` being false would make.
    fn flood(&mut self, start: u32, lit: Lit, limit: usize, past: Past) -> bool {
        let passable = |other: Lit| other != lit && !past.is_false(other);
        self.side.flood(&self.graph, start, limit, |arc| passable(arc.lit) && passable(self.graph.lit(arc.to)))
    }
}

impl Propagator for Connected {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if context.postpones(self.graph.len()) {
            return Ok(());
        }
        let nodes = 0..self.graph.len() as u32;
        let Some(root) = nodes.clone().find(|&node| context.is_true(self.graph.lit(node))) else { return Ok(()) };
        self.forced.clear();
        let reached = self.search(root, context);
        context.spend(self.graph.len());
        if reached < self.least {
            return context.imply_lazily(Lit::FALSE, ONLY_ROOM | root);
        }
        let lost = nodes.clone().filter(|&node| self.visits[node as usize].order == 0);
        if let Some(node) = lost.clone().find(|&node| context.is_true(self.graph.lit(node))) {
            return context.imply_lazily(!self.graph.lit(node), OUT_OF_REACH | node);
        }
        for node in lost {
            context.imply_lazily(!self.graph.lit(node), OUT_OF_REACH | node)?;
        }
        for &OnlyWay { lit, witness } in &self.forced {
            context.imply_lazily(lit, ONLY_WAY | witness)?;
        }
        if self.least == 0 {
            return Ok(());
        }
        for node in nodes {
            let Visit { order, behind, .. } = self.visits[node as usize];
            let is_below_root = order > 1;
            if is_below_root && reached - behind <= self.least {
                context.imply_lazily(self.graph.lit(node), ONLY_ROOM | root)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let (kind, node, first) = (tag & !NODE, tag & NODE, premises.len());
        if kind != OUT_OF_REACH {
            premises.push(self.graph.lit(node));
        }
        self.flood(node, lit, usize::MAX, past);
        let start = premises.len();
        self.side.fence(&self.graph, |other| past.is_false(other), premises);
        if kind == ONLY_ROOM {
            return;
        }
        let beyond = |&other: &u32| past.is_true(self.graph.lit(other)) && !self.side.contains(other);
        let other = (0..self.graph.len() as u32).find(beyond).expect("the search started beyond the cut");
        let (middle, limit) = (premises.len(), self.side.members.len());
        if limit > SMALL_SIDE && self.flood(other, lit, limit, past) {
            self.side.fence(&self.graph, |other| past.is_false(other), premises);
            premises.drain(start..middle);
            // A step points at its first premise, which should be on the smaller side.
            return premises.insert(first, self.graph.lit(other));
        }
        premises.push(self.graph.lit(other));
    }
}

fn remark(lit: Lit, tag: u32) -> Option<Phrase> {
    Some(match tag & !NODE {
        OUT_OF_REACH => phrase!("part-cut-off"),
        ONLY_WAY => phrase!("only-way-left"),
        _ if lit == Lit::FALSE => phrase!("too-little-room"),
        _ => phrase!("too-little-room-otherwise"),
    })
}
