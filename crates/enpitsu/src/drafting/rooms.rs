//! Random rooms, with the symmetry that was asked for.

use super::Drafting;
use crate::board::{Cell, Grid, Place, Puzzle, Rect};

/// The rooms that a genre wants.
#[derive(Clone, Copy)]
pub(crate) struct RoomShape {
    /// Rooms have from `least` to `most` cells, where the board allows.
    pub least: usize,
    pub most: usize,
    pub rectangles: bool,
}

impl Drafting<'_> {
    /// A board with new rooms and no clues.
    pub fn rooms(&mut self, shape: RoomShape) -> Puzzle {
        let mut puzzle = self.blank();
        self.merge_cells(&mut puzzle, shape, &Grid::filled(self.size, true));
        puzzle
    }

    /// The same board with no clues, and the rooms around a place drawn afresh.
    pub fn rework_rooms(&mut self, old: &Puzzle, near: Place, shape: RoomShape) -> Puzzle {
        let (rooms, mut loose) = (old.rooms(), Grid::filled(self.size, false));
        for reach in [0, 1, 1, 2] {
            let cell = self.cell_near(near, reach);
            self.orbit(cell).into_iter().flat_map(|cell| rooms.holding(cell)).for_each(|&cell| loose[cell] = true);
        }
        let mut puzzle = self.blank();
        puzzle.walls = old.walls.clone();
        self.merge_cells(&mut puzzle, shape, &loose);
        puzzle
    }

    /// Splits the loose cells apart, and joins them again across whole orbits of edges.
    fn merge_cells(&mut self, puzzle: &mut Puzzle, shape: RoomShape, loose: &Grid<bool>) {
        let size = self.size;
        let edges: Vec<_> = size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| loose[cell])).collect();
        let mut label = Grid::from_fn(size, |cell| size.index(cell));
        let mut members: Vec<Vec<Cell>> = size.cells().map(|cell| vec![cell]).collect();
        let wish: Vec<usize> = size.cells().map(|_| shape.least + self.below(shape.most - shape.least + 1)).collect();
        for pass in 0..4 {
            for edge in self.shuffled(edges.iter().copied()) {
                let [a, b] = edge.cells().map(|cell| label[cell]);
                if a == b {
                    continue;
                }
                let images = self.symmetry.orbit(edge, size).into_iter();
                let pairs: Vec<[Cell; 2]> = images
                    .filter_map(|image| if let Place::Edge(edge) = image { Some(edge.cells()) } else { None })
                    .collect();
                let mut joined = vec![a, b];
                for pair in pairs.iter().cycle().take(3 * pairs.len()).map(|pair| pair.map(|cell| label[cell])) {
                    if pair.iter().any(|room| joined.contains(room)) {
                        joined.extend(pair.into_iter().find(|room| !joined.contains(room)));
                    }
                }
                let cells: Vec<Cell> = joined.iter().flat_map(|&room| members[room].iter().copied()).collect();
                // The later passes take in the rooms that are still too small.
                let needy = pass >= 2 && members[a].len().min(members[b].len()) < shape.least;
                let limit = if needy { shape.most + (pass - 2) * shape.most } else { wish[a].min(wish[b]) };
                if cells.len() > limit || (shape.rectangles && Rect::around(&cells).area() != cells.len()) {
                    continue;
                }
                for [kept, gone] in pairs {
                    let (kept, gone) = (label[kept], label[gone]);
                    let moved = if kept == gone { Vec::new() } else { std::mem::take(&mut members[gone]) };
                    moved.iter().for_each(|&cell| label[cell] = kept);
                    members[kept].extend(moved);
                }
            }
        }
        edges.iter().for_each(|edge| puzzle.walls[edge] = label[edge.cells()[0]] != label[edge.cells()[1]]);
    }
}
