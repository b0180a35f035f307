use enpitsu_core::board::{Edge, Grid, Size};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::Solver;
use enpitsu_rules::constraints::large_regions::large_regions;

use crate::harness::{check, for_seeds};
use crate::network::labels;

/// The variables are the cells, then one for each inner edge that says whether it parts two regions.
struct Instance {
    size: Size,
    least: usize,
    taken: Vec<usize>,
    walls: Vec<Edge>,
}

impl Instance {
    fn state(&self, model: &mut Constraints, lits: &[Lit]) {
        let large = Grid::from_fn(self.size, |cell| lits[self.size.index(cell)]);
        large_regions(model, &large, self.least, self.taken.clone(), |edge| self.walls.contains(&edge));
        // The constraint makes its own variables for the edges. Solvers all number alike, so a spare one names them.
        let mut spare = Solver::new();
        let own = std::iter::repeat_with(|| spare.new_lit()).skip(lits.len());
        for (&shown, own) in lits[self.size.area()..].iter().zip(own) {
            model.any([!shown, own]);
            model.any([shown, !own]);
        }
    }

    fn holds(&self, values: &[bool]) -> bool {
        let (large, parted) = values.split_at(self.size.area());
        let ends = |edge: Edge| edge.cells().map(|cell| self.size.index(cell));
        let is_inside = |edge: Edge| ends(edge).iter().all(|&cell| large[cell]);
        let edges = || self.size.inner_edges().zip(parted.iter().copied());
        let joined = edges().filter(|&(edge, parts)| !parts && is_inside(edge));
        let labels = labels(large.len(), joined.map(|(edge, _)| ends(edge)));
        let area = |cell: usize| labels.iter().filter(|&&label| label == labels[cell]).count();
        let is_allowed = |area: usize| area >= self.least && !self.taken.contains(&area);
        let is_right = |(edge, parts): (Edge, bool)| {
            let [a, b] = ends(edge);
            if parts { is_inside(edge) && area(a) != area(b) } else { !is_inside(edge) || !self.walls.contains(&edge) }
        };
        (0..large.len()).all(|cell| !large[cell] || is_allowed(area(cell))) && edges().all(is_right)
    }
}

#[test]
fn regions_that_touch_differ_in_size() {
    for_seeds(30, 300, |dice| {
        let size = [Size::of(3, 2), Size::of(2, 3), Size::of(7, 1)][dice.below(3)];
        let instance = Instance {
            size,
            least: dice.below(4),
            taken: (1..=7).filter(|_| dice.one_in(5)).collect(),
            walls: size.inner_edges().filter(|_| dice.one_in(6)).collect(),
        };
        let variables = size.area() + size.inner_edges().count();
        check(size, variables, |model, lits| instance.state(model, lits), |values| instance.holds(values))
    });
}
