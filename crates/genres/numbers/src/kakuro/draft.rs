//! Drafting a Kakuro. Random digits almost never give unique sums, so they are annealed toward sums that say much.

mod rehearsal;

use enpitsu_core::prelude::*;

use super::{Run, digit_sets, layout, members, runs};

/// Digits being improved.
struct Fill {
    runs: Vec<Run>,
    /// The two runs through each white cell.
    through: Grid<Vec<usize>>,
    digits: Grid<u32>,
    /// By run: the digits that its sum allows.
    allowed: Vec<u64>,
}

/// The digits that can stand among these, by their count and sum, if none of them is `taken`.
fn usable(digits: impl Iterator<Item = u32>, taken: u64) -> u64 {
    let (count, sum) = digits.fold((0, 0), |(count, sum), digit| (count + 1, sum + digit));
    digit_sets(count, sum).iter().filter(|&set| set & taken == 0).fold(0, |union, set| union | set)
}

impl Fill {
    fn set_of(&self, run: usize) -> u64 {
        self.runs[run].cells.iter().fold(0, |set, &cell| set | 1 << self.digits[cell] >> 1)
    }

    fn write(&mut self, cell: Cell, digit: u32) {
        self.digits[cell] = digit;
        for &run in &self.through[cell] {
            self.allowed[run] = usable(self.runs[run].cells.iter().map(|&cell| self.digits[cell]), 0);
        }
    }

    /// A digit that neither run through a cell has.
    fn other_digit(&self, cell: Cell, drafting: &mut Drafting) -> Option<u32> {
        let free = members(!self.through[cell].iter().fold(0, |set, &run| set | self.set_of(run)));
        free.clone().nth(drafting.below(free.count())).map(|digit| digit as u32)
    }

    /// How much the sums leave open in the runs through a cell, with a penalty for four digits that could swap.
    fn doubt(&self, cell: Cell) -> i32 {
        const BY_CANDIDATES: [i32; 10] = [0, 0, 10, 15, 19, 22, 24, 26, 28, 30];
        let mut doubt = 0;
        for &run in &self.through[cell] {
            let own = self.allowed[run];
            for &other in &self.runs[run].cells {
                let crossing = self.through[other].iter().find(|&&crossing| crossing != run);
                doubt += BY_CANDIDATES
                    [(own & crossing.map_or(511, |&crossing| self.allowed[crossing])).count_ones() as usize];
            }
        }
        let digit = |cell: Cell| self.digits.get(cell).copied().filter(|&digit| digit > 0);
        let swaps = |corner: &Corner| matches!(corner.cells().map(digit), [Some(a), Some(b), Some(c), Some(d)] if a == d && b == c);
        doubt + 25 * cell.corners().iter().filter(|corner| swaps(corner)).count() as i32
    }

    /// Tries another digit, and keeps it unless it adds more than `slack` to the doubt.
    fn redraw(&mut self, cell: Cell, slack: i32, drafting: &mut Drafting) -> bool {
        let Some(digit) = self.other_digit(cell, drafting) else { return false };
        let (old, before) = (self.digits[cell], self.doubt(cell));
        self.write(cell, digit);
        let kept = old == 0 || self.doubt(cell) <= before + slack;
        if !kept {
            self.write(cell, old);
        }
        kept
    }

    fn new(puzzle: &Puzzle, answer: &Answer) -> Fill {
        let (runs, mut through) = (runs(puzzle), Grid::filled(puzzle.size, Vec::new()));
        runs.iter().enumerate().for_each(|(index, run)| run.cells.iter().for_each(|&cell| through[cell].push(index)));
        let digits = Grid::from_fn(puzzle.size, |cell| answer.get(cell).unwrap_or(0) as u32);
        let allowed = runs.iter().map(|run| usable(run.cells.iter().map(|&cell| digits[cell]), 0)).collect();
        Fill { runs, through, digits, allowed }
    }

    fn finish(&self, puzzle: Puzzle) -> Option<Draft> {
        let mut answer = puzzle.blank_answer();
        puzzle
            .free_cells()
            .try_for_each(|cell| (self.digits[cell] > 0).then(|| answer.set(cell, self.digits[cell] as i32)))?;
        Some(Draft::revealed(puzzle, answer))
    }
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = layout::blocks(drafting)?;
    let mut fill = Fill::new(&puzzle, &puzzle.blank_answer());
    for slack in drafting.in_time((0..60).rev()) {
        drafting.in_time(puzzle.free_cells()).for_each(|cell| _ = fill.redraw(cell, slack / 4, drafting));
    }
    // The share of the white cells that is left to harder reasoning.
    let spared = [0, 30, 50, 50][drafting.difficulty as usize] as usize;
    puzzle.free_cells().all(|cell| fill.digits[cell] > 0).then_some(())?;
    rehearsal::ease(&mut fill, puzzle.free_cells().count() * spared / 100, drafting);
    fill.finish(puzzle)
}

pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let mut fill = Fill::new(&draft.puzzle, &draft.answer);
    for slack in 0..30 {
        let cell = drafting.cell_near(near, i32::from(slack % 2 == 1));
        if draft.puzzle.clue(cell).is_none() && fill.redraw(cell, 2 * slack, drafting) {
            return fill.finish(draft.puzzle.clone());
        }
    }
    None
}
