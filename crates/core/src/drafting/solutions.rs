//! Random solutions, from the genre's own model.

use enpitsu_kernel::Outcome;

use super::{Draft, Drafting};
use crate::board::{Answer, Place, Puzzle};
use crate::model::{Fact, Model, Purpose};

/// A draft that takes search longer than this, about a tenth of a second, is given up for another.
const BRIEF_WORK: u64 = 2_000_000;

impl Drafting<'_> {
    /// A random solution, which leans to having `density` of its on-or-off places on. `None` if there is none, or if
    /// finding one takes long.
    pub fn solve(&mut self, puzzle: &Puzzle, density: f64) -> Option<Answer> {
        let model = self.scrambled(puzzle, density)?;
        self.search(puzzle, model)
    }

    /// A solution that is much like `old`, except near a place.
    pub fn solve_like(&mut self, puzzle: &Puzzle, old: &Answer, near: Place) -> Option<Answer> {
        let mut model = self.scrambled(puzzle, 0.5)?;
        let spot = near.nearest_cell(self.size);
        let mut changed = false;
        for (lit, place) in self.shuffled(model.literals(old)) {
            let distance = if matches!(place, Place::Item(_)) {
                2 * i32::from(place != near)
            } else {
                place.nearest_cell(self.size).distance(spot)
            };
            // One fact at the spot is turned round first. Then the board is kept from the far side inward.
            let turn = distance <= 1 && !changed && model.solver().value(lit).is_none();
            changed |= turn;
            model.solver_mut().prefer(lit.is(!turn));
            model.solver_mut().favour(lit, if turn { 1000.0 } else { 1.0 + f64::from(distance) });
        }
        self.search(puzzle, model)
    }

    /// The puzzle with a solution, which must be its only one if `unique`. `None` also if finding out takes long.
    pub fn solved(&self, puzzle: Puzzle, unique: bool) -> Option<Draft> {
        let budget = self.budget.clone().with_work(BRIEF_WORK);
        let mut model = Model::build(&puzzle, Purpose::Solve, &budget)?;
        (model.search(&budget) == Outcome::Satisfied).then_some(())?;
        let answer = model.solution();
        model.exclude_solution();
        (!unique || model.search(&budget) == Outcome::Refuted).then_some(Draft { puzzle, answer })
    }

    /// Weakens every clue, solves again near a place and reveals the clues of the new solution.
    pub fn resolve(&mut self, mut puzzle: Puzzle, old: &Answer, near: Place) -> Option<Draft> {
        puzzle.weaken_all();
        let answer = self.solve_like(&puzzle, old, near)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn scrambled<'p>(&mut self, puzzle: &'p Puzzle, density: f64) -> Option<Model<'p>> {
        let mut model = Model::build(puzzle, Purpose::Solve, self.budget)?;
        for index in self.in_time(0..model.facts().len()) {
            let Fact { lit, otherwise, .. } = model.facts()[index];
            model.solver_mut().prefer(lit.is(otherwise.is_none() || self.chance(density)));
            model.solver_mut().favour(lit, (1 + self.below(1000)) as f64 / 1000.0);
        }
        Some(model)
    }

    fn search(&mut self, puzzle: &Puzzle, mut model: Model) -> Option<Answer> {
        let area = puzzle.size.area().max(50) as u64;
        let budget = self.budget.clone().with_work(area * (3000 + 10 * area));
        (model.solver_mut().solve(&[], &budget) == Outcome::Satisfied).then(|| model.solution())
    }
}
