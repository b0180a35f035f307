//! Choosing a cell for the clue of each region, so that the clues are symmetric although the regions are not.

use enpitsu_kernel::Outcome;

use super::Drafting;
use crate::board::{Cell, Puzzle, Rooms};
use crate::model::{Builder, Purpose};

impl Drafting<'_> {
    /// One cell of each region. Where it can, it keeps the clue cells of an `old` puzzle, and takes `wanted`.
    pub fn anchors(&mut self, regions: &Rooms, old: Option<&Puzzle>, wanted: Option<Cell>) -> Option<Vec<Cell>> {
        let mut model = Builder::new(self.size, Purpose::Solve, self.budget);
        let (mut offers, mut orbits) = (vec![Vec::new(); regions.len()], Vec::new());
        for cell in self.shuffled(regions.iter().flatten().copied()) {
            let orbit = self.orbit(cell);
            let Some(mut homes) = orbit.iter().map(|&image| regions.find(image)).collect::<Option<Vec<_>>>() else {
                continue;
            };
            homes.sort_unstable();
            if orbit[0] != cell || homes.windows(2).any(|pair| pair[0] == pair[1]) {
                continue;
            }
            let taken = model.helper();
            homes.into_iter().for_each(|home| offers[home].push(taken));
            model.solver.prefer(taken);
            if wanted.is_some_and(|wanted| orbit.contains(&wanted)) {
                model.solver.favour(taken, 2.0);
            } else if old.is_some_and(|old| old.clue(cell).is_some()) {
                model.solver.favour(taken, 1.0);
            }
            orbits.push((taken, orbit));
        }
        offers.into_iter().for_each(|offers| model.definitions().exactly(offers, 1));
        let budget = self.budget.clone().with_work(200 * self.size.area() as u64);
        (model.solver.solve(&[], &budget) == Outcome::Satisfied).then_some(())?;
        Some(
            orbits
                .into_iter()
                .filter(|&(taken, _)| model.solver.in_model(taken))
                .flat_map(|(_, orbit)| orbit)
                .collect(),
        )
    }
}
