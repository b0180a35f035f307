//! Drafting a Kakuro. Random digits almost never give unique sums, so they are annealed toward sums that say much.

use enpitsu_core::prelude::*;

use super::{BLOCK, Run, digit_sets, members, runs, white_ray};

/// Blocks that leave the white cells connected, in runs of two to seven.
fn layout(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let length = |puzzle: &Puzzle, cell: Cell, dir: Dir| {
        1 + white_ray(puzzle, cell, dir).count() + white_ray(puzzle, cell, dir.opposite()).count()
    };
    let lengths = |puzzle: &Puzzle, cell| [Dir::Right, Dir::Down].map(|dir| length(puzzle, cell, dir));
    let most = size.area() * 32 / 100 + 1;
    for longest in [6, 5, 4, 4] {
        for cell in drafting.shuffled(size.cells()) {
            if puzzle.clue(cell).is_some()
                || lengths(&puzzle, cell).iter().all(|&length| length <= longest.min(size.width() - 1))
            {
                continue;
            }
            // A cell that is left alone in a run becomes a block too.
            let (mut trial, mut doomed, mut added) = (puzzle.clone(), vec![cell], 0);
            while added <= 3
                && let Some(cell) = doomed.pop()
            {
                drafting.orbit(cell).iter().for_each(|cell| trial.set(cell, BLOCK));
                doomed = trial.free_cells().filter(|&cell| lengths(&trial, cell).contains(&1)).collect();
                added += 1;
            }
            let fits = added <= 3 && trial.cell_clues().count() <= most;
            if fits && Rooms::groups(size, |cell| trial.clue(cell).is_none()).len() == 1 {
                puzzle = trial;
            }
        }
    }
    runs(&puzzle).iter().all(|run| run.cells.len() <= 7).then_some(puzzle)
}

/// Digits being improved.
struct Fill {
    runs: Vec<Run>,
    /// The two runs through each white cell.
    through: Grid<Vec<usize>>,
    digits: Grid<u32>,
}

impl Fill {
    fn set_of(&self, run: usize) -> u64 {
        self.runs[run].cells.iter().fold(0, |set, &cell| set | 1 << self.digits[cell] >> 1)
    }

    /// The digits that a run's sum allows.
    fn allowed(&self, run: usize) -> u64 {
        let cells = &self.runs[run].cells;
        digit_sets(cells.len(), cells.iter().map(|&cell| self.digits[cell]).sum())
            .iter()
            .fold(0, |union, set| union | set)
    }

    /// How much the sums leave open in the runs through a cell, with a penalty for four digits that could swap.
    fn doubt(&self, cell: Cell) -> i32 {
        const BY_CANDIDATES: [i32; 10] = [0, 0, 10, 15, 19, 22, 24, 26, 28, 30];
        let mut doubt = 0;
        for &run in &self.through[cell] {
            let own = self.allowed(run);
            for &other in &self.runs[run].cells {
                let crossing = self.through[other].iter().find(|&&crossing| crossing != run);
                doubt += BY_CANDIDATES
                    [(own & crossing.map_or(511, |&crossing| self.allowed(crossing))).count_ones() as usize];
            }
        }
        let digit = |cell: Cell| self.digits.get(cell).copied().filter(|&digit| digit > 0);
        let swaps = |corner: &Corner| matches!(corner.cells().map(digit), [Some(a), Some(b), Some(c), Some(d)] if a == d && b == c);
        doubt + 25 * cell.corners().iter().filter(|corner| swaps(corner)).count() as i32
    }

    /// Tries another digit, and keeps it unless it adds more than `slack` to the doubt.
    fn redraw(&mut self, cell: Cell, slack: i32, drafting: &mut Drafting) -> bool {
        let taken = self.through[cell].iter().fold(0, |set, &run| set | self.set_of(run));
        let Some(digit) = drafting.pick(&members(!taken).collect::<Vec<_>>()) else { return false };
        let (old, before) = (self.digits[cell], self.doubt(cell));
        self.digits[cell] = digit as u32;
        let kept = old == 0 || self.doubt(cell) <= before + slack;
        if !kept {
            self.digits[cell] = old;
        }
        kept
    }

    fn new(puzzle: &Puzzle, answer: &Answer) -> Fill {
        let (runs, mut through) = (runs(puzzle), Grid::filled(puzzle.size, Vec::new()));
        runs.iter().enumerate().for_each(|(index, run)| run.cells.iter().for_each(|&cell| through[cell].push(index)));
        Fill { runs, through, digits: Grid::from_fn(puzzle.size, |cell| answer.get(cell).unwrap_or(0) as u32) }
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
    let puzzle = layout(drafting)?;
    let mut fill = Fill::new(&puzzle, &puzzle.blank_answer());
    for slack in drafting.in_time((0..60).rev()) {
        drafting.in_time(puzzle.free_cells()).for_each(|cell| _ = fill.redraw(cell, slack / 4, drafting));
    }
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
