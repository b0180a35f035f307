//! Drafting boards of paths: ice, and small changes.

use enpitsu_kernel::Outcome;

use super::Drafting;
use crate::board::{Answer, Cell, Clue, Place, Puzzle, Rect, Size};
use crate::model::{Fact, Model, Purpose};

/// The answer that draws these paths.
pub fn drawn<'a>(size: Size, paths: impl IntoIterator<Item = &'a [Cell]>) -> Answer {
    let mut answer = Answer::new(size);
    paths.into_iter().flat_map(|path| path.windows(2)).for_each(|pair| answer.set(pair[0].edge_to(pair[1]), 1));
    answer
}

impl Drafting<'_> {
    /// Covers about `per_hundred` of every 100 cells with small blocks of ice, most of them apart, clear of the corners.
    /// A block next to the frame has at most `most_on_rim` cells.
    pub fn freeze(&mut self, puzzle: &mut Puzzle, per_hundred: usize, most_on_rim: usize) {
        let size = self.size;
        let mut wanted = size.area() * per_hundred / 100;
        for Cell { row, col } in self.shuffled(size.cells()) {
            let (height, width) = (self.between(1, 3), self.between(1, 3));
            let block = Rect { top: row, left: col, bottom: row + height, right: col + width };
            let may_touch = self.chance(0.2);
            let fits = |cell: Cell| {
                let (around, rim) = (size.neighbours(cell), if block.area() <= most_on_rim { 3 } else { 4 });
                size.contains(cell)
                    && around.clone().count() >= rim
                    && around.clone().all(|at| may_touch || puzzle.clue(at).is_none())
            };
            if wanted > 0 && (block.area() > 1 || self.chance(0.4)) && block.cells().all(fits) {
                for cell in block.cells().flat_map(|cell| self.orbit(cell)) {
                    wanted = wanted.saturating_sub(usize::from(puzzle.clue(cell).is_none()));
                    puzzle.set(cell, Clue::ICE);
                }
            }
        }
    }

    /// A solution that keeps as many lines of `old` as come easily, and adds few. `None` if finding one takes long.
    pub fn solve_keeping(&mut self, puzzle: &Puzzle, old: &Answer) -> Option<Answer> {
        let mut model = Model::build(puzzle, Purpose::Solve, self.budget)?;
        for index in 0..model.facts().len() {
            let Fact { lit, place, .. } = model.facts()[index];
            model.solver_mut().prefer(lit.is(old.on(place)));
            model.solver_mut().favour(lit, f64::from(self.between(1, 100) + 100 * i32::from(old.on(place))));
        }
        let budget = self.budget.clone().with_work(300 * puzzle.size.area() as u64);
        (model.solver_mut().solve(&[], &budget) == Outcome::Satisfied).then(|| model.solution())
    }

    /// Freezes or thaws a cell near a place, and its images.
    pub fn toggle_ice(&mut self, puzzle: &mut Puzzle, near: Place) {
        let cell = self.cell_near(near, 1);
        let clue = puzzle.clue(cell).is_none().then_some(Clue::ICE);
        self.orbit(cell).iter().for_each(|cell| puzzle.set(cell, clue));
    }
}
