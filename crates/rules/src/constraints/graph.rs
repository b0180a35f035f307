//! Graphs whose nodes and edges are switched by literals.

use enpitsu_core::board::{Cell, Edge, Size};
use enpitsu_core::model::Lit;

/// One direction of an edge.
#[derive(Clone, Copy, Default)]
pub struct Arc {
    pub to: u32,
    pub lit: Lit,
}

/// A node is present while its literal holds. An edge can be used while its literal and both its nodes hold.
#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Lit>,
    starts: Vec<u32>,
    arcs: Vec<Arc>,
}

impl Graph {
    pub fn new(nodes: Vec<Lit>, edges: impl IntoIterator<Item = (usize, usize, Lit)>) -> Graph {
        let mut edges = Vec::from_iter(edges);
        edges.retain(|&(a, b, lit)| nodes[a] != Lit::FALSE && nodes[b] != Lit::FALSE && lit != Lit::FALSE);
        let mut starts = vec![0u32; nodes.len() + 1];
        for &(a, b, _) in &edges {
            starts[a] += 1;
            starts[b] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut arcs = vec![Arc::default(); 2 * edges.len()];
        let mut place = |from: usize, to: usize, lit| {
            starts[from] -= 1;
            arcs[starts[from] as usize] = Arc { to: to as u32, lit };
        };
        for &(a, b, lit) in edges.iter().rev() {
            place(a, b, lit);
            place(b, a, lit);
        }
        Graph { nodes, starts, arcs }
    }

    /// All cells, numbered in reading order and joined through their sides.
    pub fn of_grid(size: Size, present: impl Fn(Cell) -> Lit) -> Graph {
        let pairs = size.inner_edges().map(Edge::cells).map(|[a, b]| (size.index(a), size.index(b), Lit::TRUE));
        Graph::new(size.cells().map(present).collect(), pairs)
    }

    /// Some cells, sorted in reading order and joined through their sides.
    pub fn of_cells(cells: &[Cell], nodes: Vec<Lit>) -> Graph {
        let mut edges = Vec::with_capacity(2 * cells.len());
        for (index, cell) in cells.iter().enumerate() {
            if cells.get(index + 1) == Some(&Cell::new(cell.row, cell.col + 1)) {
                edges.push((index, index + 1, Lit::TRUE));
            }
            if let Ok(below) = cells[index..].binary_search(&Cell::new(cell.row + 1, cell.col)) {
                edges.push((index, index + below, Lit::TRUE));
            }
        }
        Graph::new(nodes, edges)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    #[inline]
    pub fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    #[inline]
    pub fn lit(&self, node: u32) -> Lit {
        self.nodes[node as usize]
    }

    /// Watches for any node being decided, keyed by the node, and for any edge being cut, keyed by one of its ends.
    pub fn watches(&self) -> Vec<(Lit, u32)> {
        let mut watches = Vec::with_capacity(2 * self.len());
        for node in (0..self.len() as u32).filter(|&node| self.lit(node) != Lit::FALSE) {
            watches.extend([(self.lit(node), node), (!self.lit(node), node)]);
            watches.extend(
                self.arcs(node).iter().filter(|arc| arc.to > node && arc.lit != Lit::TRUE).map(|arc| (!arc.lit, node)),
            );
        }
        watches
    }
}

/// A set of nodes that is emptied in constant time, and lists its members in the order in which they came.
#[derive(Clone)]
pub struct NodeSet {
    stamps: Vec<u32>,
    stamp: u32,
    pub members: Vec<u32>,
}

impl NodeSet {
    pub fn new(count: usize) -> NodeSet {
        NodeSet { stamps: vec![0; count], stamp: 1, members: Vec::new() }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.members.clear();
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
    }

    #[inline]
    pub fn contains(&self, node: u32) -> bool {
        self.stamps[node as usize] == self.stamp
    }

    /// Returns whether the node is new.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        let new = !self.contains(node);
        if new {
            self.stamps[node as usize] = self.stamp;
            self.members.push(node);
        }
        new
    }

    /// Becomes what can be reached from `start` along the arcs that `enter` accepts. Gives up, and returns false, on
    /// growing past `limit` nodes.
    #[inline]
    pub fn flood(&mut self, graph: &Graph, start: u32, limit: usize, mut enter: impl FnMut(Arc) -> bool) -> bool {
        self.clear();
        self.insert(start);
        let mut next = 0;
        while let Some(&node) = self.members.get(next) {
            if self.members.len() > limit {
                return false;
            }
            next += 1;
            for &arc in graph.arcs(node) {
                if !self.contains(arc.to) && enter(arc) {
                    self.insert(arc.to);
                }
            }
        }
        true
    }

    /// Appends, for each arc that leaves the set, the negation of whichever of its node and its edge is false.
    pub fn fence(&self, graph: &Graph, is_false: impl Fn(Lit) -> bool, premises: &mut Vec<Lit>) {
        let leaving = self.members.iter().flat_map(|&node| graph.arcs(node)).filter(|arc| !self.contains(arc.to));
        let shut = leaving.filter_map(|arc| [graph.lit(arc.to), arc.lit].into_iter().find(|&lit| is_false(lit)));
        premises.extend(shut.map(|lit| !lit));
    }
}
