//! Wings: a pivot and two pincers with three numbers between them, of which one must have the pincers' common number.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};

use super::houses::{Houses, WITH_LINES};

pub(super) const XY_WING: Aid = Aid::technique("xy-wing", phrase!("sudoku-xy-wing"), &state::<2>).needing(WITH_LINES);
pub(super) const XYZ_WING: Aid =
    Aid::technique("xyz-wing", phrase!("sudoku-xyz-wing"), &state::<3>).needing(WITH_LINES);

/// A cell with its candidates, as a bit for each value.
#[derive(Clone, Copy)]
struct Marks {
    cell: Cell,
    values: u32,
}

impl Marks {
    fn spelt(self) -> Arg {
        either((1..u32::BITS).filter(|value| self.values >> value & 1 == 1))
    }
}

/// The pivot has `PIVOT` candidates.
fn state<const PIVOT: u32>(puzzle: &Puzzle, model: &mut Stating) {
    let houses = Houses::shared(puzzle, model);
    let watched: Vec<Lit> = puzzle.size.cells().flat_map(|cell| houses.numbers[cell].lits()).map(|lit| !lit).collect();
    let mut here = model.everywhere(|| msg!("sudoku-one-a-cell"));
    findings(&mut here, Looked::OnPaper, watched, move |sight| look(&houses, PIVOT, sight));
}

fn look(houses: &Houses, pivot_count: u32, sight: &mut Sight) {
    let marks = |cell: Cell| {
        let left = houses.numbers[cell].options().filter(|&(_, lit)| !sight.is_true(!lit));
        Marks { cell, values: left.fold(0, |set, (value, _)| set | 1 << value) }
    };
    let all: Vec<Marks> = houses.size.cells().map(marks).collect();
    let with_count = |count: u32| all.iter().copied().filter(move |marks| marks.values.count_ones() == count);
    for pivot in with_count(pivot_count) {
        sight.spend(all.len());
        let pincers: Vec<Marks> = with_count(2).filter(|marks| houses.see(pivot.cell, marks.cell)).collect();
        for (index, &a) in pincers.iter().enumerate() {
            for &b in &pincers[index + 1..] {
                let (common, union) = (a.values & b.values, a.values | b.values);
                if common.count_ones() == 1 && pivot.values | common == union {
                    conclude(houses, [a, b, pivot], common.trailing_zeros() as i32, sight);
                }
            }
        }
    }
}

fn conclude(houses: &Houses, wing @ [a, b, pivot]: [Marks; 3], value: i32, sight: &mut Sight) {
    sight.afresh();
    for Marks { cell, values } in wing {
        let lost = houses.numbers[cell].options().filter(|(other, _)| values >> other & 1 == 0);
        lost.for_each(|(_, lit)| _ = sight.sees(!lit));
    }
    let holders: Vec<Cell> =
        wing.iter().filter(|marks| marks.values >> value & 1 == 1).map(|marks| marks.cell).collect();
    sight.conclude_apart(houses.lost_in_view(&holders, value), || {
        let [a, b] = [a, b].map(|marks| msg!("sudoku-with-marks", cell = marks.cell, marks = marks.spelt()));
        msg!("sudoku-wing-found", pivot = pivot.cell, marks = pivot.spelt(), a, b, value, count = holders.len())
    });
}
