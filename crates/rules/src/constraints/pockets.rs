//! Small parts of a graph that are shut off, found as soon as they close.
//!
//! This only backs up [`connected`](super::connectivity::connected), whose walk over a large board runs
//! seldom. It looks a few nodes around each one that drops out, so search hears of most cuts at once.

use enpitsu_core::board::{Cell, PlaceMap};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

use super::graph::{Graph, NodeSet};

/// The area past which a walk over the whole board is too dear to be the only check.
const LARGE: usize = 300;
/// The most cells of a pocket on such a board. It bounds the flood that each shaded cell sets off, and larger pockets
/// are left to the walk.
const SMALL: usize = 40;

/// For search, where the unshaded cells are connected and at least three: no few of them are shut in.
pub fn no_pockets(model: &mut Constraints, shaded: &PlaceMap<Lit>) {
    let size = model.size();
    for cell in size.cells() {
        let beside = |cell: Cell, other: Cell| {
            size.neighbours(cell).filter(move |&next| next != other).map(|next| !shaded[next])
        };
        model.any(beside(cell, cell).chain([shaded[cell]]));
        for other in size.neighbours(cell).filter(|&other| other > cell) {
            model.any(beside(cell, other).chain(beside(other, cell)).chain([shaded[cell], shaded[other]]));
        }
    }
    if size.area() > LARGE {
        no_small_part(model, Graph::of_grid(size, |cell| !shaded[cell]), SMALL);
    }
}

/// No part of up to `most` nodes is shut off from a present node and has one of its own. Edges always hold.
pub fn no_small_part(model: &mut Constraints, graph: Graph, most: usize) {
    let watches = (0..graph.len() as u32).map(|node| (!graph.lit(node), node)).collect();
    let part = NodeSet::new(graph.len());
    model.propagator(Pockets { graph, most, part, witness: 0, premises: Vec::new() }, Pace::Local, watches);
}

struct Pockets {
    graph: Graph,
    most: usize,
    part: NodeSet,
    /// Where a present node was last found.
    witness: u32,
    premises: Vec<Lit>,
}

impl Propagator for Pockets {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let Pockets { graph, most, part, witness, premises } = self;
        for &gone in changes {
            part.clear();
            for arc in graph.arcs(gone) {
                if context.is_false(graph.lit(arc.to)) || part.contains(arc.to) {
                    continue;
                }
                context.spend(1);
                if !part.flood(graph, arc.to, *most, |arc| !context.is_false(graph.lit(arc.to))) {
                    continue;
                }
                let mut nodes = (*witness..graph.len() as u32).chain(0..*witness);
                let Some(outside) = nodes.find(|&node| context.is_true(graph.lit(node)) && !part.contains(node)) else {
                    continue;
                };
                *witness = outside;
                premises.clear();
                premises.push(graph.lit(outside));
                part.fence(graph, |lit| context.is_false(lit), premises);
                part.members.iter().try_for_each(|&node| context.imply(!graph.lit(node), 0, premises))?;
            }
        }
        Ok(())
    }
}
