//! Groups of cells in which no number repeats.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::singles::{ObstacleFinder, because, last_place};
use super::{FILLED, digits};
use crate::constraints::subsets::subsets;
use crate::outside::line_name;

/// A pair or a triple in a smaller group leaves one cell, which a simpler step fills. A larger group does not fit the
/// bit sets of the search for them.
const WORTH_SETS: std::ops::RangeInclusive<usize> = 4..=64;

/// Cells that hold each number from 1 to their count once.
pub struct Group {
    pub cells: Vec<Cell>,
    /// Its entry takes `$number`, and `$cell` for its first cell.
    pub name: Phrase,
    pub number: usize,
}

impl Group {
    /// As in "row 3".
    pub fn name(&self) -> Message {
        self.name.with("number", self.number).with("cell", self.cells[0])
    }
}

/// A way of finding groups on a board.
pub trait Groups: Sized + 'static {
    const AIDS: &'static [Aid] = &[naked_sets::<Self>(), hidden_sets::<Self>()];

    fn of(puzzle: &Puzzle) -> Vec<Group>;
}

/// The rule that no number repeats in a group. Each cell of a group must hold a number up to the size of the group.
pub const fn permutations<G: Groups>(id: &'static str, text: Phrase) -> Rule {
    Rule::new(id, text, &check::<G>, &state::<G>).aided(G::AIDS).needing(&[FILLED.id])
}

fn check<G: Groups>(check: &mut Check) {
    G::of(check.puzzle).iter().for_each(|group| check_distinct(check, &group.cells));
}

pub(super) fn state<G: Groups>(puzzle: &Puzzle, model: &mut Stating) {
    let (digits, finder) = (digits(model), model.provided::<ObstacleFinder>());
    for group in G::of(puzzle).into_iter().map(Rc::new) {
        for value in 1..=group.cells.len() as i32 {
            let places = group.cells.iter().map(|&cell| digits[cell].is(value));
            let mut here = model.at(group.cells[0], || msg!("group-needs-one", group = group.name(), value));
            here.exactly(places, 1);
            if let Some(finder) = &finder {
                here.detail(|| {
                    let (finder, group) = (finder.clone(), group.clone());
                    Box::new(move |occasion| {
                        last_place(&*finder.obstacles, occasion, &group.cells, group.name(), value)
                    })
                });
            }
        }
    }
}

/// No number occurs twice among the cells.
pub fn check_distinct(check: &mut Check, cells: &[Cell]) {
    // Numbers that differ in their low bits differ, which spares nearly every group the sorting.
    let mut low_bits = 0u64;
    let is_new = |number: i32| {
        low_bits ^= 1 << (number & 63);
        low_bits >> (number & 63) & 1 == 1
    };
    if cells.iter().filter_map(|&cell| check.number(cell)).all(is_new) {
        return;
    }
    let mut numbers: Vec<(i32, Cell)> = cells.iter().filter_map(|&cell| Some((check.number(cell)?, cell))).collect();
    numbers.sort_unstable();
    for (&(number, a), &(next, b)) in numbers.iter().zip(numbers.iter().skip(1)) {
        if number == next {
            check.fail([a, b], || msg!("number-repeats", a, b, number));
        }
    }
}

/// No value from 1 to `most` occurs twice among cells that each have one.
pub fn all_different(model: &mut Constraints, numbers: &Grid<Choice>, cells: &[Cell], most: i32) {
    // Clause learning cannot count, and would try every way to fit too many cells.
    model.require(Lit::TRUE.is(cells.len() <= most as usize));
    // A value that only one cell can take needs no bound. Values 64 apart share a bit.
    let (mut once, mut twice) = (0u64, 0u64);
    for (value, _) in cells.iter().flat_map(|&cell| numbers[cell].options()) {
        twice |= once & 1 << (value & 63);
        once |= 1 << (value & 63);
    }
    for value in (1..=most).filter(|value| twice >> (value & 63) & 1 == 1) {
        model.at_most(cells.iter().map(|&cell| numbers[cell].is(value)), 1);
    }
}

pub const fn naked_sets<G: Groups>() -> Aid {
    Aid::technique("naked-set", phrase!("naked-set"), &state_naked_sets::<G>)
}

fn state_naked_sets<G: Groups>(puzzle: &Puzzle, model: &mut Stating) {
    let digits = digits(model);
    for group in G::of(puzzle).into_iter().filter(|group| WORTH_SETS.contains(&group.cells.len())) {
        let values = 1..=group.cells.len() as i32;
        let by_cell =
            group.cells.iter().map(|&cell| values.clone().map(|value| digits[cell].is(value)).collect()).collect();
        subsets(&mut model.at(group.cells[0], || msg!("naked-set")), by_cell, 3, move |cells, values| {
            let cells = list(cells.iter().map(|&index| group.cells[index]));
            let values = either(values.iter().map(|index| index + 1));
            because(msg!("naked-set-found", cells, values, group = group.name()))
        });
    }
}

pub const fn hidden_sets<G: Groups>() -> Aid {
    Aid::technique("hidden-set", phrase!("hidden-set"), &state_hidden_sets::<G>)
}

fn state_hidden_sets<G: Groups>(puzzle: &Puzzle, model: &mut Stating) {
    let digits = digits(model);
    for group in G::of(puzzle).into_iter().filter(|group| WORTH_SETS.contains(&group.cells.len())) {
        let values = 1..=group.cells.len() as i32;
        let by_value = values.map(|value| group.cells.iter().map(|&cell| digits[cell].is(value)).collect()).collect();
        subsets(&mut model.at(group.cells[0], || msg!("hidden-set")), by_value, 3, move |values, cells| {
            let cells = list(cells.iter().map(|&index| group.cells[index]));
            let values = list(values.iter().map(|index| index + 1));
            because(msg!("hidden-set-found", cells, values, group = group.name()))
        });
    }
}

/// Each row and each column of a square grid holds each number once.
pub const LATIN_SQUARE: Rule = permutations::<RowsAndColumns>("line-distinct", phrase!("line-distinct"));

/// Likewise on a board that may be oblong, whose numbers run up to its longer side.
pub const DISTINCT_LINES: Rule = Rule {
    check: &|check| check.size.lines().for_each(|cells| check_distinct(check, &cells)),
    state: &state_lines,
    ..LATIN_SQUARE
};

fn state_lines(puzzle: &Puzzle, model: &mut Stating) {
    let size = puzzle.size;
    if size.rows == size.cols {
        return state::<RowsAndColumns>(puzzle, model);
    }
    let (numbers, most) = (digits(model), size.rows.max(size.cols));
    for (index, cells) in size.lines().enumerate() {
        let mut here = model.at(cells[0], || msg!("no-repeat-in", group = line_name(size, index)));
        all_different(&mut here, &numbers, &cells, most);
        if cells.len() == most as usize {
            (1..=most).for_each(|value| here.any(cells.iter().map(|&cell| numbers[cell].is(value))));
        }
    }
}

struct RowsAndColumns;

impl Groups for RowsAndColumns {
    const AIDS: &'static [Aid] =
        &[naked_sets::<Self>(), hidden_sets::<Self>(), Aid::technique("x-wing", phrase!("x-wing"), &fish::<2>)];

    /// The shorter lines of an oblong board lack some numbers, so it has no groups.
    fn of(puzzle: &Puzzle) -> Vec<Group> {
        if puzzle.size.rows != puzzle.size.cols {
            return Vec::new();
        }
        let rows = (1..=puzzle.size.height()).map(|number| (phrase!("row"), number));
        let columns = (1..=puzzle.size.width()).map(|number| (phrase!("column"), number));
        puzzle
            .size
            .lines()
            .zip(rows.chain(columns))
            .map(|(cells, (name, number))| Group { cells, name, number })
            .collect()
    }
}

/// For a genre with a [`LATIN_SQUARE`] whose players go this far. It comes after that rule, whose X-wings it finds too.
pub const SWORDFISH: Aid = Aid::technique("swordfish", phrase!("swordfish"), &fish::<3>).needing(&[LATIN_SQUARE.id]);

fn fish<const LINES: u32>(puzzle: &Puzzle, model: &mut Stating) {
    let (digits, side) = (digits(model), puzzle.size.width());
    if side > *WORTH_SETS.end() || side != puzzle.size.height() {
        return;
    }
    let lines: Vec<Vec<Cell>> = puzzle.size.lines().collect();
    for (lines, in_rows) in lines.chunks(side).zip([true, false]) {
        for value in 1..=side as i32 {
            let table = lines.iter().map(|cells| cells.iter().map(|&cell| digits[cell].is(value)).collect()).collect();
            subsets(&mut model.everywhere(|| msg!("x-wing")), table, LINES, move |own, across| {
                let count = own.len();
                let [own, across] = [own, across].map(|indices| list(indices.iter().map(|index| index + 1)));
                because(msg!("fish-found", in_rows, own, across, value, count))
            });
        }
    }
}
