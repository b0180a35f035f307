//! No cycle forms among links that each tie a few points together.
//!
//! A union-find with undo follows the true links. When two trees merge, only the open links at the smaller one can
//! have come to close a cycle. A reason is the path between two points of a link, found when asked for.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use super::graph::{Graph, NodeSet};

/// A tag holds a link, and in this many low bits one of its points.
const END_BITS: u32 = 2;

/// While a link's literal holds it ties its points together, which must not have been tied already. A point that a
/// link names twice counts once.
pub fn no_cycle<const N: usize>(model: &mut Constraints, points: usize, links: Vec<(Lit, [usize; N])>) {
    const { assert!(N <= 1 << END_BITS, "a link has more points than a tag can name") };
    let mut ties = Vec::with_capacity(N * links.len());
    for (link, (_, ends)) in links.iter().enumerate() {
        let distinct = ends.iter().enumerate().filter(|&(index, end)| !ends[..index].contains(end));
        ties.extend(distinct.map(|(_, &end)| (points + link, end, Lit::TRUE)));
    }
    let nodes = std::iter::repeat_n(Lit::TRUE, points).chain(links.iter().map(|&(lit, _)| lit));
    let graph = Graph::new(nodes.collect(), ties);
    let watches = (points..graph.len()).map(|link| (graph.nodes[link], link as u32)).collect();
    let ids: Vec<u32> = (0..points as u32).collect();
    let forest = Forest {
        tree: ids.clone(),
        next: ids,
        sizes: vec![1; points],
        merges: Vec::new(),
        suspects: NodeSet::new(graph.len()),
        from: vec![0; graph.len()],
        graph,
    };
    model.propagator(forest, Pace::Incremental, watches);
}

/// The tree `large` absorbed the tree `small`.
struct Merge {
    level: u32,
    small: u32,
    large: u32,
}

struct Forest {
    /// The points come first, then a node for each link.
    graph: Graph,
    /// For each point, the point that names its tree.
    tree: Vec<u32>,
    /// The points of each tree form a ring.
    next: Vec<u32>,
    sizes: Vec<u32>,
    merges: Vec<Merge>,
    /// Open links that may have come to close a cycle.
    suspects: NodeSet,
    /// While a reason is sought, the node from which each was reached.
    from: Vec<u32>,
}

impl Forest {
    /// A point of the link that is in one tree with another.
    #[inline]
    fn closes(&self, link: u32) -> Option<u32> {
        let ends = self.graph.arcs(link);
        let mut trees = [u32::MAX; 1 << END_BITS];
        for (index, end) in ends.iter().enumerate() {
            let tree = self.tree[end.to as usize];
            if trees.iter().fold(false, |is_known, &other| is_known | (other == tree)) {
                return Some(index as u32);
            }
            trees[index] = tree;
        }
        None
    }

    fn merge(&mut self, a: u32, b: u32, context: &mut Context) {
        let (a, b) = (self.tree[a as usize], self.tree[b as usize]);
        let (small, large) = if self.sizes[a as usize] < self.sizes[b as usize] { (a, b) } else { (b, a) };
        let mut point = small;
        for _ in 0..self.sizes[small as usize] {
            self.tree[point as usize] = large;
            for arc in self.graph.arcs(point).iter().filter(|arc| context.is_open(self.graph.lit(arc.to))) {
                self.suspects.insert(arc.to);
            }
            point = self.next[point as usize];
        }
        context.spend(self.sizes[small as usize] as usize);
        self.next.swap(small as usize, large as usize);
        self.sizes[large as usize] += self.sizes[small as usize];
        self.merges.push(Merge { level: context.level(), small, large });
    }
}

impl Propagator for Forest {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        self.suspects.clear();
        for &link in changes {
            if let Some(end) = self.closes(link) {
                return context.imply_lazily(!self.graph.lit(link), link << END_BITS | end);
            }
            for index in 1..self.graph.arcs(link).len() {
                self.merge(self.graph.arcs(link)[0].to, self.graph.arcs(link)[index].to, context);
            }
        }
        for &link in &self.suspects.members {
            if let Some(end) = self.closes(link) {
                context.imply_lazily(!self.graph.lit(link), link << END_BITS | end)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let Forest { graph, suspects: seen, from, .. } = self;
        let (link, end) = (tag >> END_BITS, tag % (1 << END_BITS));
        let ends = graph.arcs(link);
        let start = ends[end as usize].to;
        seen.clear();
        seen.insert(start);
        for index in 0.. {
            let mut node = seen.members[index];
            if node != start && ends.iter().any(|end| end.to == node) {
                while node != start {
                    premises.push(graph.lit(from[node as usize]));
                    node = from[from[node as usize] as usize];
                }
                return;
            }
            for arc in graph.arcs(node) {
                if arc.to != link && past.is_true(graph.lit(arc.to)) && seen.insert(arc.to) {
                    from[arc.to as usize] = node;
                }
            }
        }
    }

    fn backtrack(&mut self, level: u32) {
        while let Some(Merge { small, large, .. }) = self.merges.pop_if(|merge| merge.level > level) {
            self.next.swap(small as usize, large as usize);
            self.sizes[large as usize] -= self.sizes[small as usize];
            let mut point = small;
            for _ in 0..self.sizes[small as usize] {
                self.tree[point as usize] = small;
                point = self.next[point as usize];
            }
        }
    }
}
