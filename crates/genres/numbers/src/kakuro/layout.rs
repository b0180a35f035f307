//! Where the blocks of a Kakuro stand. They are annealed toward thin chains between runs that are mostly short.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::BLOCK;

/// What a run costs, by its length. One of a single cell is a fault, and long ones seldom have telling sums.
const RUN_COSTS: [i32; 10] = [0, 60, 0, 0, 2, 5, 9, 13, 17, 21];
/// For each cell of a run beyond nine.
const OVERLONG: i32 = 40;
/// For a 2x2 slab of blocks, which few published boards have.
const SLAB: i32 = 14;
/// For three blocks in a row along the rim, which thicken the frame.
const LEDGE: i32 = 18;
/// For 3x3 white cells, whose digits can nearly always be shuffled.
const CLEARING: i32 = 7;
/// Passes over the board. A change may add as much to the cost as there are passes left.
const PASSES: i32 = 36;

struct Layout {
    white: Grid<bool>,
    /// What a block costs.
    price: i32,
}

/// Blocks that leave the white cells connected, in runs of two to nine.
pub(super) fn blocks(drafting: &mut Drafting) -> Option<Puzzle> {
    let (size, mut cuts) = (drafting.size, Cuts::new(drafting.size));
    // These prices give the 18 to 27 blocks in 100 cells that published boards have.
    let price = drafting.leaning(Aspect::Clues, 2, 7);
    let mut layout = Layout { white: Grid::filled(size, true), price };
    for slack in drafting.in_time((0..PASSES).rev()) {
        for cell in drafting.in_time(size.cells()) {
            layout.try_turning(&drafting.orbit(cell), drafting.between(0, slack), &mut cuts);
        }
    }
    let is_sound =
        |line: Vec<Cell>| line.split(|&cell| !layout.white[cell]).all(|run| run.len() != 1 && run.len() <= 9);
    size.lines().all(is_sound).then_some(())?;
    let mut puzzle = drafting.blank();
    size.cells().filter(|&cell| !layout.white[cell]).for_each(|cell| puzzle.set(cell, BLOCK));
    Some(puzzle)
}

impl Layout {
    fn is_white(&self, cell: Cell) -> bool {
        self.white.get(cell) == Some(&true)
    }

    /// Turns cells from white to black or back, unless that parts the white ones or adds more than `slack` to the cost
    /// for each.
    fn try_turning(&mut self, orbit: &[Cell], slack: i32, cuts: &mut Cuts) {
        let mut added = 0;
        for &cell in orbit {
            added -= self.cost(cell);
            self.white[cell] ^= true;
            added += self.cost(cell);
        }
        orbit.iter().for_each(|&cell| self.white[cell] ^= true);
        if added > slack * orbit.len() as i32 {
            return;
        }
        for (index, &cell) in orbit.iter().enumerate() {
            let stays_whole = match self.white[cell] {
                true => cuts.piece(cell, |other| self.white[other]).is_none(),
                false => Dir::ALL.iter().any(|&dir| self.is_white(cell.step(dir))),
            };
            if !stays_whole {
                return orbit[..index].iter().for_each(|&cell| self.white[cell] ^= true);
            }
            self.white[cell] ^= true;
        }
    }

    /// The part of the cost that depends on a cell.
    fn cost(&self, cell: Cell) -> i32 {
        let size = self.white.size();
        let run = |length: usize| RUN_COSTS[length.min(9)] + OVERLONG * length.saturating_sub(9) as i32;
        let arm = |dir: Dir| size.ray(cell, dir).take_while(|&other| self.white[other]).count();
        let lines = [Dir::Right, Dir::Down].map(|dir| (arm(dir), arm(dir.opposite()))).into_iter();
        if self.white[cell] {
            let clearings = square(cell).filter(|&middle| square(middle).all(|other| self.is_white(other))).count();
            return lines.map(|(ahead, behind)| run(ahead + 1 + behind)).sum::<i32>() + CLEARING * clearings as i32;
        }
        let is_black = |other: &Cell| self.white.get(*other) == Some(&false);
        let slabs = cell.corners().iter().filter(|corner| corner.cells().iter().all(is_black)).count();
        let is_ledge = |middle: Cell| {
            let along = |dir: Dir| dir.sideways().iter().all(|&side| is_black(&middle.step(side)));
            is_black(&middle) && Dir::ALL.into_iter().any(|dir| !size.contains(middle.step(dir)) && along(dir))
        };
        let ledges = size.neighbours(cell).chain([cell]).filter(|&middle| is_ledge(middle)).count();
        let runs: i32 = lines.map(|(ahead, behind)| run(ahead) + run(behind)).sum();
        runs + self.price + SLAB * slabs as i32 + LEDGE * ledges as i32
    }
}

/// The 3x3 cells around one, on the board or not.
fn square(middle: Cell) -> impl Iterator<Item = Cell> {
    (0..9).map(move |index| Cell::new(middle.row - 1 + index / 3, middle.col - 1 + index % 3))
}
