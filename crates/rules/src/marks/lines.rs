//! Rules about the marks of each row and column.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, kind, marked};
use crate::outside::line_name;

pub const NO_FOUR: Rule =
    Rule::new("no-four", phrase!("no-four"), &check_fours::<true>, &state_fours::<true>).suiting(ANY_MARKS);

pub const NO_FOUR_UNSHADED: Rule =
    Rule::new("no-four-unshaded", phrase!("no-four-unshaded"), &check_fours::<false>, &state_fours::<false>)
        .suiting(&[Medium::Shading]);

/// Each four cells in a row, then in a column.
fn fours(size: Size) -> impl Iterator<Item = [Cell; 4]> {
    let across = Rect { right: size.cols - 3, ..size.rect() }.cells();
    let down = (0..size.cols).flat_map(move |col| (0..size.rows - 3).map(move |row| Cell::new(row, col)));
    let across = across.map(|Cell { row, col }| [0, 1, 2, 3].map(|step| Cell::new(row, col + step)));
    across.chain(down.map(|Cell { row, col }| [0, 1, 2, 3].map(|step| Cell::new(row + step, col))))
}

fn check_fours<const MARKED: bool>(check: &mut Check) {
    let (is_marked, marks) = (check.marks(), kind(check.puzzle));
    for four in fours(check.size).filter(|four| four.iter().all(|&cell| is_marked(cell) == MARKED)) {
        check.fail(four, || msg!("four-in-line", marks, marked = MARKED, cells = Rect::around(&four)));
    }
}

fn state_fours<const MARKED: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    for four in fours(puzzle.size) {
        let text = || msg!("never-four-in-line", marks = kind(puzzle), marked = MARKED, cells = Rect::around(&four));
        model.at(four[0], text).forbid(four.map(|cell| marked[cell].is(MARKED)));
    }
}

pub const EVEN_LINES: Rule =
    Rule::new("even-lines", phrase!("even-lines"), &check_even, &state_even).suiting(ANY_MARKS);

fn check_even(check: &mut Check) {
    let (is_marked, marks, size) = (check.marks(), kind(check.puzzle), check.size);
    for (index, line) in size.lines().enumerate() {
        let count = line.iter().filter(|&&cell| is_marked(cell)).count();
        if count % 2 == 1 {
            check.fail(line, || msg!("line-is-odd", line = line_name(size, index), marks, count));
        }
    }
}

fn state_even(puzzle: &Puzzle, model: &mut Stating) {
    let (marked, size, marks) = (marked(model), puzzle.size, kind(puzzle));
    for (index, line) in size.lines().enumerate() {
        let lits: Vec<Lit> = line.iter().map(|cell| marked[cell]).collect();
        // Whether an odd number of the cells before the last are marked. That tells the last.
        let (&last, others) = lits.split_last().expect("a line has a cell");
        let is_odd = others.iter().fold(Lit::FALSE, |before, &lit| {
            let after = model.helper();
            model.definitions().equal_differ(after, before, lit);
            after
        });
        let mut here = model.at(line[0], || msg!("line-must-be-even", line = line_name(size, index), marks, count = 0));
        here.equal(last, is_odd);
        here.detail(|| {
            Box::new(move |occasion| {
                let is_seen = |&&lit: &&Lit| (occasion.is_known)(lit) && !occasion.sets.contains(&lit);
                msg!(
                    "line-must-be-even",
                    line = line_name(size, index),
                    marks,
                    count = lits.iter().filter(is_seen).count()
                )
            })
        });
    }
}
