//! A search on bit sets, for which most Sudoku need less time than a model takes to build.
//!
//! It writes in naked and hidden singles, and then tries each number of a cell that has the fewest. It learns nothing, so
//! it leaves a puzzle that needs many guesses to the model.

use std::result::Result;

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;

use super::{LARGEST, box_size};

pub(super) const DIRECT: Direct = Direct { after: 0, solutions };

/// Cells that a search may copy for its guesses, which is some 300 guesses at 9x9 and 40 at 25x25. The hardest 9x9 need
/// about as many, and past that the model is quicker.
const MOST_WORK: usize = 25_000;
/// The rows, then the columns, then the boxes.
const HOUSES: usize = 3 * LARGEST as usize;

#[derive(Clone, Copy)]
struct Blank {
    cell: Cell,
    houses: [u8; 3],
    /// The numbers that it could take when that was last worked out, with bit 0 for the 1.
    candidates: u32,
}

#[derive(Clone)]
struct Board {
    /// For each house, the numbers that it lacks.
    lacking: [u32; HOUSES],
    blanks: Vec<Blank>,
    /// The blanks that have been filled in, each with its number as its one candidate.
    filled: Vec<Blank>,
}

/// The board has no solution.
struct Contradiction;

impl Board {
    fn of(puzzle: &Puzzle, shape: Size) -> Result<Board, Contradiction> {
        let (side, area) = (puzzle.size.rows, puzzle.size.area());
        let mut board =
            Board { lacking: [0; HOUSES], blanks: Vec::with_capacity(area), filled: Vec::with_capacity(area) };
        board.lacking[..3 * side as usize].fill((1 << side) - 1);
        for cell in puzzle.size.cells() {
            let own_box = cell.row / shape.rows * shape.rows + cell.col / shape.cols;
            let houses = [cell.row as u8, (side + cell.col) as u8, (2 * side + own_box) as u8];
            match puzzle.number(cell) {
                Some(number) => board.take(houses, 1u32.unbounded_shl(number.wrapping_sub(1)))?,
                None => board.blanks.push(Blank { cell, houses, candidates: 0 }),
            }
        }
        Ok(board)
    }

    #[inline]
    fn allowed(&self, [row, col, own_box]: [u8; 3]) -> u32 {
        self.lacking[row as usize] & self.lacking[col as usize] & self.lacking[own_box as usize]
    }

    /// `number` must be one bit, and lacking in all three houses.
    #[inline]
    fn take(&mut self, houses: [u8; 3], number: u32) -> Result<(), Contradiction> {
        if !number.is_power_of_two() || self.allowed(houses) & number == 0 {
            return Err(Contradiction);
        }
        houses.into_iter().for_each(|house| self.lacking[house as usize] ^= number);
        Ok(())
    }

    #[inline]
    fn fill(&mut self, index: usize, number: u32) -> Result<(), Contradiction> {
        let blank = self.blanks.swap_remove(index);
        self.filled.push(Blank { candidates: number, ..blank });
        self.take(blank.houses, number)
    }

    /// Afterwards every blank's candidates are up to date.
    fn fill_naked_singles(&mut self) -> Result<(), Contradiction> {
        loop {
            let before = self.blanks.len();
            for index in (0..before).rev() {
                let candidates = self.allowed(self.blanks[index].houses);
                self.blanks[index].candidates = candidates;
                if candidates & candidates.wrapping_sub(1) == 0 {
                    self.fill(index, candidates)?;
                }
            }
            if self.blanks.len() == before {
                return Ok(());
            }
        }
    }

    /// Returns whether there were any.
    fn fill_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        let (mut once, mut twice) = ([0; HOUSES], [0; HOUSES]);
        for blank in &self.blanks {
            for house in blank.houses {
                twice[house as usize] |= once[house as usize] & blank.candidates;
                once[house as usize] |= blank.candidates;
            }
        }
        if once != self.lacking {
            return Err(Contradiction);
        }
        let before = self.blanks.len();
        for index in (0..before).rev() {
            let Blank { houses: [row, col, own_box], candidates, .. } = self.blanks[index];
            let needed = candidates & !(twice[row as usize] & twice[col as usize] & twice[own_box as usize]);
            if needed != 0 {
                self.fill(index, needed)?;
            }
        }
        Ok(self.blanks.len() < before)
    }

    fn fill_singles(&mut self) -> Result<(), Contradiction> {
        self.fill_naked_singles()?;
        while self.fill_hidden_singles()? {
            self.fill_naked_singles()?;
        }
        Ok(())
    }

    fn answer(&self, size: Size) -> Answer {
        let mut answer = Answer::new(size);
        self.filled.iter().for_each(|blank| answer.set(blank.cell, blank.candidates.trailing_zeros() as i32 + 1));
        answer
    }
}

fn solutions(puzzle: &Puzzle, budget: &Budget) -> Option<Vec<Answer>> {
    let mut untried = Vec::from_iter(Board::of(puzzle, box_size(puzzle.size)?));
    let (mut found, mut work) = (Vec::new(), 0);
    while let Some(mut board) = untried.pop().filter(|_| found.len() < 2) {
        work += puzzle.size.area();
        budget.charge(puzzle.size.area() as u64);
        if work > MOST_WORK {
            return None;
        }
        if board.fill_singles().is_err() {
            continue;
        }
        let Some(index) = (0..board.blanks.len()).min_by_key(|&index| board.blanks[index].candidates.count_ones())
        else {
            found.push(board.answer(puzzle.size));
            continue;
        };
        let candidates = board.blanks[index].candidates;
        for number in (0..LARGEST).rev().map(|bit| 1 << bit).filter(|number| candidates & number != 0) {
            let mut guess = board.clone();
            untried.extend(guess.fill(index, number).map(|()| guess));
        }
    }
    (!budget.is_spent(work as u64)).then_some(found)
}
