//! Changing digits until the plainest reasoning finds them: only one digit suits what is left of both sums.
//!
//! After a change, only what rested on it is found again, which is far cheaper than a model. It proves nothing: the
//! generator judges every draft.

use enpitsu_core::prelude::*;

use super::{Fill, usable};

/// Changes tried for each cell of the board before the generator gets the draft as it is.
const CHANGES_A_CELL: usize = 400;
/// How much doubt is worth one more open cell.
const DOUBT_A_CELL: i32 = 20;
/// A change may add up to this much doubt, so that the climb can leave a dead end.
const SLACK: i32 = 20;

#[derive(Clone)]
struct Rehearsal {
    /// By cell: the step at which it was found.
    found: Grid<Option<u32>>,
    steps: u32,
    open: usize,
}

/// Changes digits until at most `spared` cells stay open.
pub(super) fn ease(fill: &mut Fill, spared: usize, drafting: &mut Drafting) {
    let size = drafting.size;
    let white: Vec<Cell> = size.cells().filter(|&cell| fill.digits[cell] > 0).collect();
    let mut best = Rehearsal { found: Grid::filled(size, None), steps: 0, open: white.len() };
    best.solve(fill, white.clone());
    let mut open = Vec::new();
    for _ in drafting.in_time(0..CHANGES_A_CELL * size.area()) {
        if best.open <= spared {
            return;
        }
        if open.is_empty() {
            open = white.iter().copied().filter(|&cell| best.found[cell].is_none()).collect();
        }
        let spot = open.swap_remove(drafting.below(open.len()));
        let reach = i32::from(drafting.chance(0.3));
        let cell = drafting.cell_near(spot.into(), reach);
        let Some(digit) = fill.other_digit(cell, drafting).filter(|_| fill.digits[cell] > 0) else { continue };
        let (old, doubt, mut next) = (fill.digits[cell], fill.doubt(cell), best.clone());
        fill.write(cell, digit);
        let doubted = next.forget(fill, cell);
        next.solve(fill, doubted);
        let added = fill.doubt(cell) - doubt + DOUBT_A_CELL * (next.open as i32 - best.open as i32);
        if added <= drafting.between(0, SLACK) {
            best = next;
        } else {
            fill.write(cell, old);
        }
    }
}

/// The cells of the two runs through a cell.
fn in_sight(fill: &Fill, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    fill.through[cell].iter().flat_map(|&run| fill.runs[run].cells.iter().copied())
}

impl Rehearsal {
    /// Forgets what rested on the sums through a cell, and returns the cells to look at again.
    fn forget(&mut self, fill: &Fill, changed: Cell) -> Vec<Cell> {
        let (mut doubted, mut done): (Vec<Cell>, usize) = (in_sight(fill, changed).collect(), 0);
        while let Some(&cell) = doubted.get(done) {
            if let Some(step) = self.found[cell].take() {
                self.open += 1;
                doubted.extend(in_sight(fill, cell).filter(|&other| self.found[other] > Some(step)));
            }
            done += 1;
        }
        doubted
    }

    fn solve(&mut self, fill: &Fill, mut waiting: Vec<Cell>) {
        while let Some(cell) = waiting.pop() {
            let candidates = || fill.through[cell].iter().fold(u64::MAX, |set, &run| set & self.left(fill, run));
            if self.found[cell].is_none() && candidates().count_ones() == 1 {
                self.found[cell] = Some(self.steps);
                (self.steps, self.open) = (self.steps + 1, self.open - 1);
                waiting.extend(in_sight(fill, cell));
            }
        }
    }

    /// The digits that the open cells of a run may have.
    fn left(&self, fill: &Fill, run: usize) -> u64 {
        let digits = |found: bool| {
            let cells = fill.runs[run].cells.iter().filter(move |&&cell| self.found[cell].is_some() == found);
            cells.map(|&cell| fill.digits[cell])
        };
        usable(digits(false), digits(true).fold(0, |set, digit| set | 1 << (digit - 1)))
    }
}
