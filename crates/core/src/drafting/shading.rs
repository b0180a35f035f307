//! Random shadings.

mod cuts;
mod layouts;

pub use self::cuts::Cuts;
use super::Drafting;
use crate::board::{Answer, Cell, Place, Puzzle};

impl Drafting<'_> {
    /// Shades random cells that `fit` and leave the unshaded ones connected, up to `per_hundred` of every 100.
    pub fn sprinkle(&mut self, answer: &mut Answer, per_hundred: usize, fits: impl Fn(&Answer, Cell) -> bool) {
        let (size, mut cuts) = (self.size, Cuts::new(self.size));
        size.cells().for_each(|cell| answer.set(cell, i32::from(answer.on(cell))));
        let mut shaded = size.cells().filter(|cell| answer.on(cell)).count();
        for cell in self.shuffled(size.cells()) {
            if 100 * shaded < per_hundred * size.area()
                && !answer.on(cell)
                && fits(answer, cell)
                && cuts.piece(cell, |other| !answer.on(other)).is_none()
            {
                answer.set(cell, 1);
                shaded += 1;
            }
        }
    }

    /// A solution that is much like `old`, and has as many cells shaded near a place as fit there.
    pub fn solve_fuller(&mut self, puzzle: &Puzzle, old: &Answer, near: Place) -> Option<Answer> {
        let (mut wish, spot) = (old.clone(), self.cell_near(near, 1));
        self.size.cells().filter(|cell| cell.distance(spot) <= 3).for_each(|cell| wish.set(cell, 1));
        self.solve_like(puzzle, &wish, spot.into())
    }

    /// An unshaded patch with no hole, winding through a shaded board.
    pub fn random_patch(&mut self) -> Answer {
        let mut answer = Answer::new(self.size);
        self.size.cells().for_each(|cell| answer.set(cell, 1));
        answer.set(self.size.cell(self.below(self.size.area())), 0);
        for _ in self.in_time(0..4 + self.size.rows.max(self.size.cols)) {
            for cell in self.shuffled(self.size.cells()) {
                let open = self.size.neighbours(cell).filter(|next| !answer.on(next)).count();
                let wishes = if answer.on(cell) { [0.0, 0.9, 0.5, 0.3, 0.0] } else { [0.0, 0.02, 0.1, 0.3, 0.0] };
                if self.chance(wishes[open]) {
                    self.flip_rim_cell(&mut answer, cell);
                }
            }
        }
        answer
    }

    /// Moves a cell into or out of a patch, if that leaves one patch with no hole.
    pub fn flip_rim_cell(&self, answer: &mut Answer, cell: Cell) {
        let ring = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)].map(|(rows, cols)| {
            let other = Cell::new(cell.row + rows, cell.col + cols);
            !self.size.contains(other) || answer.on(other)
        });
        let changes = (0..8).filter(|&index| ring[index] != ring[(index + 1) % 8]).count();
        if changes == 2 && [2, 4, 6].iter().any(|&side| ring[side] != ring[0]) {
            answer.set(cell, i32::from(!answer.on(cell)));
        }
    }
}
