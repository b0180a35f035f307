//! Drafting boards of paths: paths that cover a board and never run beside themselves, ice, and small changes.

use enpitsu_kernel::Outcome;

use super::Drafting;
use crate::board::{Answer, Cell, Clue, Dir, Grid, Place, Puzzle, Rect, Size};
use crate::model::{Fact, Model, Purpose};

/// Paths that hold each cell once.
pub struct Weave {
    /// Some are empty.
    paths: Vec<Vec<Cell>>,
    owner: Grid<usize>,
}

impl Weave {
    /// These paths, and one more for each cell that they leave out.
    pub fn new(size: Size, mut paths: Vec<Vec<Cell>>) -> Weave {
        let mut owner = Grid::filled(size, usize::MAX);
        paths.iter().enumerate().for_each(|(index, path)| path.iter().for_each(|&cell| owner[cell] = index));
        for cell in size.cells() {
            if owner[cell] == usize::MAX {
                owner[cell] = paths.len();
                paths.push(vec![cell]);
            }
        }
        Weave { paths, owner }
    }

    pub fn paths(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        self.paths.iter().filter(|path| !path.is_empty()).map(Vec::as_slice)
    }

    /// Cuts a path after one of its cells, if both parts have `least` cells.
    pub fn cut(&mut self, cell: Cell, least: usize) {
        let (index, count) = (self.owner[cell], self.paths.len());
        let path = &mut self.paths[index];
        let at = path.iter().position(|&other| other == cell).unwrap_or(0) + 1;
        if at >= least && path.len() - at >= least {
            let rest = path.split_off(at);
            rest.iter().for_each(|&cell| self.owner[cell] = count);
            self.paths.push(rest);
        }
    }

    /// Lets the path that ends at `end` take over a part of a neighbouring path. `cost` rates a path by its length, 0
    /// included, and each point of added cost halves the chance of the change.
    pub fn extend(&mut self, end: Cell, drafting: &mut Drafting, cost: impl Fn(usize) -> i32) {
        let (own, next) = (self.owner[end], end.step(Dir::ALL[drafting.below(4)]));
        let Some(&other) = self.owner.get(next).filter(|&&other| other != own) else { return };
        if self.paths[own][0] == end {
            self.paths[own].reverse();
        }
        if drafting.chance(0.5) {
            self.paths[other].reverse();
        }
        let (ours, theirs) = (&self.paths[own], &self.paths[other]);
        let at = theirs.iter().position(|&cell| cell == next).unwrap_or(0);
        let beside = |&cell: &Cell| drafting.size.neighbours(cell).filter(|&near| self.owner[near] == own).count();
        if ours.last() != Some(&end) || theirs[at..].iter().map(beside).sum::<usize>() > 1 {
            return;
        }
        let added = cost(ours.len() + theirs.len() - at) + cost(at) - cost(ours.len()) - cost(theirs.len());
        if drafting.below(1 << added.clamp(0, 20)) == 0 {
            let taken = self.paths[other].split_off(at);
            taken.iter().for_each(|&cell| self.owner[cell] = own);
            self.paths[own].extend(taken);
        }
    }
}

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
