//! Random loops, as the outline of a patch of faces that has no hole and does not touch itself at a corner.

use super::Drafting;
use crate::board::{Answer, Cell, Dir, Grid, Lattice, Passage, Piece, Place, Rect, Site, Size};

impl Drafting<'_> {
    /// A winding loop that passes most of the board.
    pub fn random_loop(&mut self, lattice: Lattice) -> Option<Answer> {
        let (faces, mut answer) = (lattice.faces(self.size), Answer::new(self.size));
        flip(&mut answer, self.pick(&faces)?);
        for _ in self.in_time(0..4 + self.size.rows.max(self.size.cols)) {
            for face in self.shuffled(faces.iter().copied()) {
                // A face with one side on the loop makes it longer, and one with three makes it shorter.
                let wish = [0.0, 0.9, 0.25, 0.03, 0.0][sides(face).iter().filter(|side| answer.on(side)).count()];
                if self.chance(wish) {
                    reroute(&mut answer, face);
                }
            }
        }
        Some(answer)
    }

    /// A loop through cell centres, annealed toward a high sum of `worth` over the cells. The worth of a cell may depend
    /// on its own lines and on those of its neighbours. Each point lost halves the chance of a change.
    pub fn shaped_loop(&mut self, crossings: bool, worth: impl Fn(&Answer, Cell) -> i32) -> Option<Answer> {
        self.annealed_loop(Lattice::Centres, crossings, worth)
    }

    /// Likewise along the sides of the cells.
    pub fn shaped_grid_loop(&mut self, worth: impl Fn(&Answer, Cell) -> i32) -> Option<Answer> {
        self.annealed_loop(Lattice::Corners, false, worth)
    }

    /// It starts from a loop over the whole board. One that had to grow could settle as a small ring of high worth.
    fn annealed_loop(
        &mut self,
        lattice: Lattice,
        crossings: bool,
        worth: impl Fn(&Answer, Cell) -> i32,
    ) -> Option<Answer> {
        let (size, mut answer) = (self.size, self.random_loop(lattice)?);
        let (mut faces, mut length) = (lattice.faces(size), size.edges().filter(|edge| answer.on(edge)).count());
        for sweep in self.in_time(1..=SWEEPS) {
            self.shuffle(&mut faces);
            for &face in self.in_time(&faces) {
                let drawn = sides(face).iter().filter(|side| answer.on(side)).count();
                if drawn % 4 == 0 || !(crossings || can_reroute(&answer, face)) {
                    continue;
                }
                let sum = |answer: &Answer| -> i32 { cells_around(face, size).map(|cell| worth(answer, cell)).sum() };
                let before = sum(&answer);
                flip(&mut answer, face);
                // In the first half a loss counts for less, so that the loop can leave the shape that it began with.
                let loss = (before - sum(&answer)) * (2 * sweep).min(SWEEPS) / SWEEPS;
                let changed = length + 4 - 2 * drawn;
                if self.below(1 << loss.clamp(0, 20)) == 0 && (!crossings || is_one_line(&answer, face, changed)) {
                    length = changed;
                } else {
                    flip(&mut answer, face);
                }
            }
        }
        Some(answer)
    }

    /// Whether a loop passes at least half of the points, and next to no block of three by three is without it.
    pub fn uses_board(&self, lattice: Lattice, answer: &Answer) -> bool {
        /// A large board may have one bare block for each so many points.
        const POINTS_A_GAP: usize = 200;
        let extra = i32::from(lattice == Lattice::Corners);
        let points = Size::of(self.size.cols + extra, self.size.rows + extra);
        let passed = Grid::from_fn(points, |Cell { row, col }| {
            let point = Place::at(2 * row + 1 - extra, 2 * col + 1 - extra);
            sides(point).iter().any(|side| answer.on(side))
        });
        let is_gap = |&Cell { row, col }: &Cell| {
            let block = Rect { top: row, left: col, bottom: row + 3, right: col + 3 };
            block.cells().all(|point| passed.get(point) == Some(&false))
        };
        2 * points.cells().filter(|&point| passed[point]).count() >= points.area()
            && points.cells().filter(is_gap).count() <= points.area() / POINTS_A_GAP
    }

    /// The loop moved across a face or two near a place.
    pub fn nudge_loop(&mut self, lattice: Lattice, old: &Answer, near: Place) -> Option<Answer> {
        let mut answer = old.clone();
        for _ in 0..3 {
            let cell = self.cell_near(near, 1);
            let face = if lattice == Lattice::Corners { cell.into() } else { self.pick(&cell.corners())?.into() };
            if lattice == Lattice::Corners || Site::InnerCorners.contains(face, self.size) {
                reroute(&mut answer, face);
            }
        }
        (answer != *old).then_some(answer)
    }
}

/// Each face is tried this often. Changes are local, so a larger board needs no more.
const SWEEPS: i32 = 24;

/// The cells whose lines, or whose neighbours' lines, change with a face.
fn cells_around(face: Place, size: Size) -> impl Iterator<Item = Cell> {
    let (y, x) = face.half().unwrap_or_default();
    let window = Rect { top: (y - 1) / 2 - 1, left: (x - 1) / 2 - 1, bottom: y / 2 + 2, right: x / 2 + 2 };
    // In half steps, from the face to the centre of a cell.
    let is_near = move |cell: Cell| (2 * cell.row + 1 - y).abs() + (2 * cell.col + 1 - x).abs() <= 4;
    window.cells().filter(move |&cell| size.contains(cell) && is_near(cell))
}

/// Clockwise.
const AROUND: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

fn sides(face: Place) -> [Place; 4] {
    AROUND.map(|dir| face.half_step(dir))
}

fn flip(answer: &mut Answer, face: Place) {
    sides(face).into_iter().for_each(|side| answer.set(side, (!answer.on(side)).then_some(1)));
}

/// Whether the closed line along a face, crossing itself where it meets itself, is `length` long.
fn is_one_line(answer: &Answer, face: Place, length: usize) -> bool {
    let passage = |cell: Cell| Passage::straight_if(cell.sides().iter().all(|side| answer.on(side)));
    sides(face).into_iter().find(|side| answer.on(side)).is_some_and(|side| {
        let Place::Edge(edge) = side else { return false };
        let dir = if edge.is_vertical() { Dir::Right } else { Dir::Down };
        Piece::follow(answer, edge.cells()[0], dir, passage).cells.len() == length + 1
    })
}

/// Whether the loop stays one simple loop when it goes round the other side of a face.
fn can_reroute(answer: &Answer, face: Place) -> bool {
    let on = sides(face).map(|side| answer.on(side));
    let stretches = (0..4).filter(|&side| on[side] && !on[(side + 1) % 4]).count();
    stretches == 1
        && (0..4).filter(|&side| !on[side] && !on[(side + 1) % 4]).all(|side| {
            let point = face.half_step(AROUND[side]).half_step(AROUND[(side + 1) % 4]);
            Dir::ALL.iter().all(|&dir| !answer.on(point.half_step(dir)))
        })
}

/// Takes the loop round the other side of a face, if it stays one simple loop.
pub fn reroute(answer: &mut Answer, face: Place) -> bool {
    let possible = can_reroute(answer, face);
    if possible {
        flip(answer, face);
    }
    possible
}
