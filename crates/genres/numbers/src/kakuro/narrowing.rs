//! The digits that search needs no variable for. Bit sets find them far sooner than a model could, and settle most
//! published boards outright.

use enpitsu_core::prelude::*;
use enpitsu_rules::digits::Barred;

use super::{Run, digit_sets, runs};

/// Bit 0 is for the digit 1.
const ALL_DIGITS: u64 = (1 << 9) - 1;
/// Passes over the board. A published one needs a few, and the model finds whatever is left.
const MOST_PASSES: usize = 20;

pub(super) fn bar_digits(puzzle: &Puzzle, model: &mut Stating) {
    let (runs, mut left) = (model.shared(|_| runs(puzzle)), Grid::filled(puzzle.size, ALL_DIGITS));
    let mut open: Vec<&Run> = runs.iter().collect();
    for _ in 0..MOST_PASSES {
        let mut has_changed = false;
        open.retain(|run| {
            let was_settled = run.cells.iter().all(|&cell| left[cell].is_power_of_two());
            has_changed |= narrow(run, &mut left);
            !was_settled
        });
        if !has_changed {
            break;
        }
    }
    model.provide(Barred { by_cell: Grid::from_fn(puzzle.size, |cell| !left[cell] << 1) });
}

/// Returns whether a cell has lost a digit.
fn narrow(run: &Run, left: &mut Grid<u64>) -> bool {
    let Some(sum) = run.sum else { return false };
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in &run.cells {
        twice |= once & left[cell];
        once |= left[cell];
        placed |= if left[cell].is_power_of_two() { left[cell] } else { 0 };
    }
    let (mut usable, mut needed) = (0, ALL_DIGITS);
    for &set in digit_sets(run.cells.len(), sum).iter().filter(|&&set| set & !once == 0 && placed & !set == 0) {
        let has_room = |digits: u64| digits.is_power_of_two() || digits & set & !placed != 0;
        if run.cells.iter().all(|&cell| has_room(left[cell])) {
            (usable, needed) = (usable | set, needed & set);
        }
    }
    let mut has_changed = false;
    for &cell in &run.cells {
        let free = left[cell] & usable & if left[cell].is_power_of_two() { ALL_DIGITS } else { !placed };
        let only_here = free & needed & !twice;
        let digits = if only_here == 0 { free } else { only_here };
        has_changed |= std::mem::replace(&mut left[cell], digits) != digits;
    }
    has_changed
}
