//! Rules about the marks of each row and column.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, kind, marked};
use crate::outside::line_name;

pub const NO_FOUR: Rule = Rule::new("no-four", phrase!("no-four"), &check_fours, &state_fours).suiting(ANY_MARKS);

fn fours(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    size.lines().flat_map(|line| Vec::from_iter(line.windows(4).map(<[_]>::to_vec)))
}

fn check_fours(check: &mut Check) {
    let (is_marked, marks) = (check.marks(), kind(check.puzzle));
    for four in fours(check.size).filter(|four| four.iter().copied().all(is_marked)) {
        check.fail(&four, || msg!("four-in-line", marks, cells = Rect::around(&four)));
    }
}

fn state_fours(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    for four in fours(puzzle.size) {
        let text = || msg!("never-four-in-line", marks = kind(puzzle), cells = Rect::around(&four));
        model.at(four[0], text).forbid(four.iter().map(|cell| marked[cell]));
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
