//! Rooms that repeat over the board, as on a tiled floor.

use std::collections::BTreeMap;

use super::{Drafting, RoomShape};
use crate::board::{Cell, Dir, Puzzle};

/// Smaller rooms show no shape, and larger ones would not repeat on a 10x10.
const USUAL: RoomShape = RoomShape { least: 4, most: 7, rectangles: false };
/// The eye no longer finds the repeat of more shapes than this.
const MOST_SHAPES: i32 = 3;

/// The floor repeats every `width` columns, and every `height` rows with a shift of `shear` columns.
struct Lattice {
    width: i32,
    height: i32,
    shear: i32,
}

impl Lattice {
    /// The same for a cell and all its repeats.
    fn class(&self, cell: Cell) -> Cell {
        let band = cell.row.div_euclid(self.height);
        Cell::new(cell.row.rem_euclid(self.height), (cell.col - band * self.shear).rem_euclid(self.width))
    }
}

/// Where a class of cells lies in its room.
#[derive(Clone, Copy)]
struct Part {
    shape: usize,
    cell: Cell,
}

impl Drafting<'_> {
    /// A board with no clues, whose rooms are repeats of a few shapes, cut off by the frame. `None` if this try failed.
    pub fn motif_rooms(&mut self) -> Option<Puzzle> {
        let RoomShape { least, most, .. } = self.theme.shape(USUAL);
        let areas: Vec<i32> =
            (0..self.between(1, MOST_SHAPES)).map(|_| self.between(least as i32, most as i32)).collect();
        let period: i32 = areas.iter().sum();
        let heights: Vec<i32> = (1..=period.isqrt()).filter(|height| period % height == 0).collect();
        let height = self.pick(&heights)?;
        let lattice = Lattice { width: period / height, height, shear: self.between(0, period / height - 1) };

        let mut parts = BTreeMap::new();
        for (shape, area) in areas.into_iter().enumerate() {
            self.grow_shape(&lattice, &mut parts, shape, area)?;
        }
        let mut puzzle = self.blank();
        puzzle.set_rooms(|cell| {
            let part = parts[&lattice.class(cell)];
            (part.shape, cell.row - part.cell.row, cell.col - part.cell.col)
        });
        Some(puzzle)
    }

    /// Gives a shape classes that no other has. `None` if it is hemmed in before it has its area.
    fn grow_shape(
        &mut self,
        lattice: &Lattice,
        parts: &mut BTreeMap<Cell, Part>,
        shape: usize,
        area: i32,
    ) -> Option<()> {
        let classes = (0..lattice.height).flat_map(|row| (0..lattice.width).map(move |col| Cell::new(row, col)));
        let (mut offers, mut around): (Vec<Cell>, Vec<Cell>) = (classes.collect(), Vec::new());
        for _ in self.in_time(0..area) {
            offers.retain(|&cell| !parts.contains_key(&lattice.class(cell)));
            let cell = self.pick(&offers)?;
            parts.insert(lattice.class(cell), Part { shape, cell });
            around.extend(Dir::ALL.map(|dir| cell.step(dir)));
            offers.clone_from(&around);
        }
        (!self.budget.is_stopped()).then_some(())
    }
}
