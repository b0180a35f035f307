//! Random graphs, and the naive way to find their parts.

use enpitsu_core::model::Lit;
use enpitsu_rules::constraints::graph::Graph;

use crate::harness::{Dice, Switch};

pub struct Link {
    pub ends: [usize; 2],
    pub switch: Switch,
}

pub struct Network {
    pub nodes: Vec<Switch>,
    pub links: Vec<Link>,
}

/// Two different points.
pub fn pair(dice: &mut Dice, points: usize) -> [usize; 2] {
    let first = dice.below(points);
    [first, (first + dice.among(1..=points - 1)) % points]
}

/// For each point, the lowest point that the pairs tie it to.
pub fn labels(points: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..points).collect();
    for [a, b] in pairs {
        let (low, high) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
        labels.iter_mut().filter(|label| **label == high).for_each(|label| *label = low);
    }
    labels
}

impl Network {
    /// Sparse, so that it has cuts, and with links that always hold.
    pub fn random(dice: &mut Dice, nodes: usize) -> Network {
        let count = dice.among(nodes..=nodes + 4);
        let links = (0..count).map(|_| Link { ends: pair(dice, nodes), switch: Switch::Fixed(true) }).collect();
        Network { nodes: dice.switches(nodes), links }
    }

    pub fn graph(&self, lits: &[Lit]) -> Graph {
        let edges = self.links.iter().map(|&Link { ends: [a, b], switch }| (a, b, switch.lit(lits)));
        Graph::new(self.nodes.iter().map(|node| node.lit(lits)).collect(), edges)
    }

    /// The size of each connected group of present nodes.
    pub fn group_sizes(&self, values: &[bool]) -> Vec<usize> {
        let (count, present) = (self.nodes.len(), |node: usize| self.nodes[node].is_on(values));
        let usable = self.links.iter().filter(|link| link.switch.is_on(values) && link.ends.into_iter().all(present));
        let labels = labels(count, usable.map(|link| link.ends));
        let size = |label| (0..count).filter(|&node| present(node) && labels[node] == label).count();
        (0..count).map(size).filter(|&size| size > 0).collect()
    }
}
