//! Small changes to rooms, and places for clues that stand one to a group of cells.

use crate::board::{Cell, Clue, Grid, Place, Puzzle, Rooms};
use crate::drafting::Drafting;

impl Drafting<'_> {
    /// Hands a cell, and its images, to an adjacent room whose cell `fits`. Its old room may fall apart or vanish.
    pub fn hand_over(&mut self, puzzle: &Puzzle, cell: Cell, fits: impl Fn(Cell) -> bool) -> Option<Puzzle> {
        let (size, rooms) = (self.size, puzzle.rooms());
        let across: Vec<Cell> =
            size.neighbours(cell).filter(|&next| rooms.id(next) != rooms.id(cell) && fits(next)).collect();
        let [from, to] = [cell, self.pick(&across)?].map(|cell| self.symmetry.images(Place::Cell(cell), size));
        let mut labels = Grid::from_fn(size, |cell| rooms.id(cell));
        for (from, to) in from.into_iter().zip(to) {
            labels[from.cell()?] = rooms.id(to.cell()?);
        }
        let mut changed = puzzle.clone();
        changed.set_rooms(|cell| labels[cell]);
        Some(changed)
    }

    /// Writes its area in each group that has no clue, at the first of `cells` that the symmetry allows.
    pub fn anchor(&self, mut puzzle: Puzzle, groups: &Rooms, cells: impl IntoIterator<Item = Cell>) -> Puzzle {
        let mut taken = vec![false; groups.len()];
        puzzle.cell_clues().filter_map(|(cell, _)| groups.find(cell)).for_each(|group| taken[group] = true);
        for cell in cells {
            if groups.find(cell).is_none_or(|group| taken[group]) {
                continue;
            }
            let orbit = self.orbit(cell);
            let mut owners: Vec<usize> = orbit.iter().filter_map(|&cell| groups.find(cell)).collect();
            owners.sort_unstable();
            owners.dedup();
            if owners.len() == orbit.len() && owners.iter().all(|&group| !taken[group]) {
                owners.iter().for_each(|&group| taken[group] = true);
                orbit.iter().for_each(|&cell| puzzle.set(cell, Clue::Number(groups.holding(cell).len() as u32)));
            }
        }
        puzzle
    }
}
