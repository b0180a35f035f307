//! Regions whose sizes have no variables, where two that touch must differ in size.

use enpitsu_core::board::{Edge, Grid};
use enpitsu_core::model::{Constraints, Lit, Role, said};
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

use super::graph::{Graph, NodeSet};
use super::region_size::group_sizes;

/// The `large` cells fall into regions of at least `least` cells, whose sizes are not among the sorted `taken`. A
/// fact for each edge says that it parts two such regions, which a `wall` between two such cells must.
pub fn large_regions(
    model: &mut Constraints,
    large: &Grid<Lit>,
    least: usize,
    taken: Vec<usize>,
    wall: impl Fn(Edge) -> bool,
) {
    let size = model.size();
    let mut edges = Vec::new();
    for edge in size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| large[cell] != Lit::FALSE)) {
        let ([a, b], parts) = (edge.cells(), model.fact(edge.into(), 1, None, Role::Implicit, &said::BORDER));
        [a, b].into_iter().for_each(|cell| model.definitions().implies(parts, large[cell]));
        if wall(edge) {
            model.any([!large[a], !large[b], parts]);
        }
        edges.push((size.index(a), size.index(b), !parts));
    }
    group_sizes(model, Graph::of_grid(size, |cell| large[cell]), least, usize::MAX);
    let graph = Graph::new(large.values().to_vec(), edges.iter().copied());
    let watches = graph.watches().into_iter().chain(edges.iter().map(|&(_, _, joins)| (joins, 0))).collect();
    let (region, done) = (NodeSet::new(graph.len()), NodeSet::new(graph.len()));
    model.propagator(LargeRegions { graph, least, taken, region, done }, Pace::Global, watches);
}

struct LargeRegions {
    /// An edge holds unless it parts two regions.
    graph: Graph,
    least: usize,
    taken: Vec<usize>,
    region: NodeSet,
    /// Cells whose region has been looked at in this call.
    done: NodeSet,
}

/// A region that can grow no further, and why it is just these cells.
struct Closed {
    members: Vec<u32>,
    premises: Vec<Lit>,
}

impl LargeRegions {
    /// Floods what is known to be one region with `start`. Returns why it is, and whether it can grow no further.
    fn flood(&mut self, start: u32, context: &Context) -> (Vec<Lit>, bool) {
        let (graph, mut premises) = (&self.graph, vec![self.graph.lit(start)]);
        self.region.flood(graph, start, usize::MAX, |arc| {
            let joined = context.is_true(arc.lit) && context.is_true(graph.lit(arc.to));
            if joined {
                premises.extend([arc.lit, graph.lit(arc.to)]);
            }
            joined
        });
        let mut leaving =
            self.region.members.iter().flat_map(|&node| graph.arcs(node)).filter(|arc| !self.region.contains(arc.to));
        (premises, leaving.all(|arc| context.is_false(arc.lit) || context.is_false(graph.lit(arc.to))))
    }

    /// Joins two cells at an edge if the room around them is too small for two regions.
    fn join_if_cramped(&mut self, start: u32, context: &mut Context) -> Result<(), Conflict> {
        let graph = &self.graph;
        if graph.arcs(start).iter().all(|arc| context.is_true(arc.lit)) {
            return Ok(());
        }
        if self
            .region
            .flood(graph, start, (2 * self.least).saturating_sub(1), |arc| !context.is_false(graph.lit(arc.to)))
        {
            let mut premises = Vec::new();
            self.region.fence(graph, |lit| context.is_false(lit), &mut premises);
            graph.arcs(start).iter().try_for_each(|arc| context.imply(arc.lit, 0, &premises))?;
        }
        Ok(())
    }
}

impl Propagator for LargeRegions {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let mut closed: Vec<Closed> = Vec::new();
        self.done.clear();
        for start in 0..self.graph.len() as u32 {
            if !context.is_true(self.graph.lit(start)) {
                continue;
            }
            self.join_if_cramped(start, context)?;
            if self.done.contains(start) {
                continue;
            }
            let (mut premises, is_closed) = self.flood(start, context);
            let (graph, members) = (&self.graph, &self.region.members);
            context.spend(4 * members.len());
            members.iter().for_each(|&node| _ = self.done.insert(node));
            let arcs = || members.iter().flat_map(|&node| graph.arcs(node));
            arcs()
                .filter(|arc| self.region.contains(arc.to))
                .try_for_each(|arc| context.imply(arc.lit, 0, &premises))?;
            if !is_closed {
                continue;
            }
            self.region.fence(graph, |lit| context.is_false(lit), &mut premises);
            if members.len() < self.least || self.taken.binary_search(&members.len()).is_ok() {
                return context.fail(0, &premises);
            }
            let equal_neighbour = closed.iter().find(|other| {
                other.members.len() == members.len() && arcs().any(|arc| other.members.contains(&arc.to))
            });
            if let Some(other) = equal_neighbour {
                return context.fail(0, &[&premises[..], &other.premises].concat());
            }
            closed.push(Closed { members: members.clone(), premises });
        }
        Ok(())
    }
}
