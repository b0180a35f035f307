//! Random rooms, with the symmetry that was asked for.

use super::Drafting;
use crate::board::{Cell, Dir, Grid, Place, Puzzle, Rect};

/// The rooms that a genre wants.
#[derive(Clone, Copy)]
pub struct RoomShape {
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

    /// Covers the free cells with rectangles and their images. Joining cells two at a time would jam at small ones.
    fn lay_blocks(&mut self, mut free: Grid<bool>, wish: &[usize]) -> Vec<Rect> {
        let mut blocks = Vec::new();
        for seed in self.in_time(self.size.cells()) {
            let Some(mut laid) = self.placed(Rect::around(&[seed]), &free) else { continue };
            let mut ways = Dir::ALL.to_vec();
            while let Some(dir) = self.pick(&ways) {
                let Rect { top, left, bottom, right } = laid[0];
                let ends = [Cell::new(top, left), Cell::new(bottom - 1, right - 1)];
                let grown = self.placed(Rect::around(&[ends, ends.map(|end| end.step(dir))].concat()), &free);
                match grown.filter(|grown| grown[0].area() <= wish[self.size.index(seed)]) {
                    Some(grown) => laid = grown,
                    None => ways.retain(|&other| other != dir),
                }
            }
            laid.iter().flat_map(|block| block.cells()).for_each(|cell| free[cell] = false);
            blocks.extend(laid);
        }
        blocks
    }

    /// A block, grown to take in the images that it overlaps, and then its other images. `None` unless all are free.
    fn placed(&self, block: Rect, free: &Grid<bool>) -> Option<Vec<Rect>> {
        block.cells().all(|cell| free.get(cell) == Some(&true)).then_some(())?;
        let [first, last] = [Cell::new(block.top, block.left), Cell::new(block.bottom - 1, block.right - 1)]
            .map(|end| self.symmetry.images(end.into(), self.size).into_iter().filter_map(Place::cell));
        let mut images: Vec<Rect> = Vec::new();
        for image in first.zip(last).map(|(first, last)| Rect::around(&[first, last])) {
            if image != block && image.cells().any(|cell| block.contains(cell)) {
                return self.placed(Rect::around(&block.cells().chain(image.cells()).collect::<Vec<_>>()), free);
            }
            images.extend((!images.contains(&image)).then_some(image));
        }
        Some(images)
    }

    /// Splits the loose cells apart, and joins them again across whole orbits of edges.
    fn merge_cells(&mut self, puzzle: &mut Puzzle, shape: RoomShape, loose: &Grid<bool>) {
        let (size, shape) = (self.size, self.theme.shape(shape));
        let edges: Vec<_> = size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| loose[cell])).collect();
        let mut label = Grid::from_fn(size, |cell| size.index(cell));
        let mut members: Vec<Vec<Cell>> = size.cells().map(|cell| vec![cell]).collect();
        let wish: Vec<usize> = size.cells().map(|_| shape.least + self.below(shape.most - shape.least + 1)).collect();
        if shape.rectangles {
            for block in self.lay_blocks(loose.clone(), &wish) {
                let cells: Vec<Cell> = block.cells().collect();
                let room = label[cells[0]];
                cells.iter().for_each(|&cell| label[cell] = room);
                members[room] = cells;
            }
        }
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
