//! Cells that each hold a number, and groups of them with no repeats.

use super::subsets::subsets;
use crate::board::{Cell, Grid, Puzzle};
use crate::genre::Rule;
use crate::genre::common::FILLED;
use crate::model::{Choice, Lit, Model};
use crate::phrase::{either, list};

pub(crate) const NAKED_SET: Rule =
    Rule::technique("naked-set", "Two or three cells of a group with only as many candidates use those numbers up.");
pub(crate) const HIDDEN_SET: Rule =
    Rule::technique("hidden-set", "Two or three numbers with only as many places in a group use those cells up.");

/// A number for each cell, out of its ascending `values`. A cell with no values takes no number.
pub(crate) fn cell_numbers<I: IntoIterator<Item = i32>>(
    model: &mut Model,
    mut values: impl FnMut(Cell) -> Option<I>,
) -> Grid<Choice> {
    Grid::from_fn(model.size, |cell| {
        let Some(values) = values(cell) else { return Choice::default() };
        let choice = model.candidates(cell, values);
        model.rule(&FILLED, cell, || format!("{cell} needs a number"));
        model.any(choice.lits());
        choice
    })
}

/// A number from 1 to `most` for each cell that has a `most`, where the puzzle's numbers are given.
pub(crate) fn numbers_with_givens(
    model: &mut Model,
    puzzle: &Puzzle,
    most: impl Fn(Cell) -> Option<i32>,
) -> Grid<Choice> {
    let numbers = cell_numbers(model, |cell| {
        let given = puzzle.number(cell).map(|number| number as i32);
        most(cell).map(|most| given.unwrap_or(1).max(1)..=given.unwrap_or(most).min(most))
    });
    for (cell, number) in puzzle.size.cells().filter_map(|cell| Some((cell, puzzle.number(cell)?))) {
        model.given(numbers[cell].is(number as i32), cell);
    }
    numbers
}

/// No value from 1 to `most` occurs twice among cells that each have one. Joins the open instance.
pub(crate) fn all_different(model: &mut Model, numbers: &Grid<Choice>, cells: &[Cell], most: i32) {
    // Clause learning cannot count, and would try every way to fit too many cells.
    model.require(Lit::TRUE.is(cells.len() <= most as usize));
    (1..=most).for_each(|value| model.at_most(cells.iter().map(|&cell| numbers[cell].is(value)), 1));
}

/// The cells hold each number from 1 to their count once. `name` says what they are, as in "row 3".
pub(crate) fn permutation(
    model: &mut Model,
    rule: &'static Rule,
    numbers: &Grid<Choice>,
    cells: &[Cell],
    name: impl Fn() -> String,
) {
    let count = cells.len() as i32;
    for value in 1..=count {
        model.rule(rule, cells[0], || format!("{} needs exactly one {value}", name()));
        model.exactly(cells.iter().map(|&cell| numbers[cell].is(value)), 1);
    }
    if !model.explaining() || !(4..=64).contains(&count) {
        return;
    }
    let by_cell: Vec<Vec<Lit>> =
        cells.iter().map(|&cell| (1..=count).map(|value| numbers[cell].is(value)).collect()).collect();
    let by_value = (0..cells.len()).map(|value| by_cell.iter().map(|row| row[value]).collect()).collect();
    let (own, title) = (cells.to_vec(), name());
    model.rule(&NAKED_SET, cells[0], String::new);
    subsets(model, by_cell, 3, move |rows, columns| {
        let (cells, values) = (list(rows.iter().map(|&row| own[row])), either(columns.iter().map(|value| value + 1)));
        format!("{cells} can only be {values}, which uses those numbers up in {title}")
    });
    let (own, title) = (cells.to_vec(), name());
    model.rule(&HIDDEN_SET, cells[0], String::new);
    subsets(model, by_value, 3, move |rows, columns| {
        let (values, cells) =
            (list(rows.iter().map(|value| value + 1)), list(columns.iter().map(|&column| own[column])));
        format!("in {title}, {values} fit only in {cells}, which uses those cells up")
    });
}

/// Each row and each column of a square grid is a permutation.
pub(crate) fn latin_square(model: &mut Model, rule: &'static Rule, numbers: &Grid<Choice>) {
    const X_WING: Rule =
        Rule::technique("x-wing", "A number with the same two places in two lines uses up the two lines across.");
    let side = model.size.width();
    let lines: Vec<Vec<Cell>> = model.size.lines().collect();
    for (lines, [own, across]) in lines.chunks(side).zip([["row", "column"], ["column", "row"]]) {
        for (index, cells) in lines.iter().enumerate() {
            permutation(model, rule, numbers, cells, || format!("{own} {}", index + 1));
        }
        if !model.explaining() || side > 64 {
            continue;
        }
        for value in 1..=side as i32 {
            model.global_rule(&X_WING, String::new);
            let table = lines.iter().map(|cells| cells.iter().map(|&cell| numbers[cell].is(value)).collect()).collect();
            subsets(model, table, 2, move |rows, columns| {
                let [rows, columns] = [rows, columns].map(|indices| list(indices.iter().map(|index| index + 1)));
                format!(
                    "in {own}s {rows}, {value} fits only in {across}s {columns}, which uses it up there (an X-wing)"
                )
            });
        }
    }
}
