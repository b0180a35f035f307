//! Which path a point belongs to.

use enpitsu_core::prelude::*;

use crate::constraints::graph::Graph;

/// For each point, the paths that it may belong to.
pub struct Owners {
    /// Sorted by path.
    points: Vec<Vec<(u32, Lit)>>,
}

impl Owners {
    pub fn new(points: usize) -> Owners {
        Owners { points: vec![Vec::new(); points] }
    }

    /// The paths of one point are added in ascending order.
    pub fn add(&mut self, point: usize, path: u32, lit: Lit) {
        debug_assert!(self.points[point].last().is_none_or(|&(last, _)| last < path));
        self.points[point].push((path, lit));
    }

    pub fn options(&self, point: usize) -> &[(u32, Lit)] {
        &self.points[point]
    }

    pub fn lits(&self, point: usize) -> impl Iterator<Item = Lit> + Clone + '_ {
        self.points[point].iter().map(|&(_, lit)| lit)
    }

    pub fn is(&self, point: usize, path: u32) -> Lit {
        let options = &self.points[point];
        let Ok(index) = options.binary_search_by_key(&path, |&(own, _)| own) else { return Lit::FALSE };
        let (_, lit) = options[index];
        lit
    }

    /// The path that a literal is about, whether it holds or not.
    pub fn path_of(&self, lit: Lit) -> Option<u32> {
        let mut options = self.points.iter().flatten().filter(|(_, own)| !own.is_constant());
        options.find(|(_, own)| own.var() == lit.var()).map(|&(path, _)| path)
    }

    /// Two points belong to the same path while a line joins them.
    pub fn carry(&self, model: &mut Constraints, (a, b, line): (usize, usize, Lit)) {
        for (from, to) in [(a, b), (b, a)] {
            for &(path, lit) in &self.points[from] {
                model.any([!line, !lit, self.is(to, path)]);
            }
        }
    }

    /// The points of one path, and the lines that may join them.
    pub fn graph(&self, path: u32, links: &[(usize, usize, Lit)]) -> Graph {
        Graph::new((0..self.points.len()).map(|point| self.is(point, path)).collect(), links.iter().copied())
    }
}
