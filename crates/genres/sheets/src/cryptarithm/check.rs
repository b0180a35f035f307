//! The plain checks of a sum.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::arithmetic::Expr;

use super::{Glyph, Sum};
use crate::exact::Value;
use crate::item;

pub(super) fn letters(check: &mut Check) {
    let (puzzle, sum): (&Puzzle, &Sum) = (check.puzzle, check.puzzle.sheet());
    let (mut differing, blanks) = sum.letters_and_blanks(puzzle);
    if sum.blanks_differ {
        differing.extend(blanks);
    }
    let mut letter_of: BTreeMap<i32, Place> = BTreeMap::new();
    for index in differing {
        let Some(value) = sum.digit(puzzle, check.answer, index) else { continue };
        if let Some(&letter) = letter_of.get(&value) {
            check.fail([letter, item(index)], || msg!("number-repeats", a = letter, b = item(index), number = value));
        } else if sum.glyphs[index] != Glyph::Open {
            letter_of.insert(value, item(index));
        }
    }
}

pub(super) fn no_leading_zero(check: &mut Check) {
    let (puzzle, sum): (&Puzzle, &Sum) = (check.puzzle, check.puzzle.sheet());
    for (index, name) in sum.leaders(puzzle) {
        if sum.digit(puzzle, check.answer, index) == Some(0) {
            check.fail([item(sum.owner(index))], || msg!("sheet-begins-with-zero", number = name.clone()));
        }
    }
}

pub(super) fn arithmetic(check: &mut Check) {
    let sum: &Sum = check.puzzle.sheet();
    for equation in &sum.equations {
        let fault = || msg!("cryptarithm-wrong", equation = equation.title());
        compare(check, [&equation.left, &equation.right], Value::may_equal, fault);
    }
    if let Some((remainder, divisor)) = sum.less {
        let fault = || msg!("cryptarithm-remainder-too-large");
        compare(check, [&Expr::Operand(remainder), &Expr::Operand(divisor)], Value::is_below, fault);
    }
}

/// Once all their digits are written, two sides must stand in a relation.
fn compare(check: &mut Check, sides: [&Expr; 2], holds: fn(&Value, &Value) -> bool, fault: impl FnOnce() -> Message) {
    let (puzzle, answer, sum): (&Puzzle, &Answer, &Sum) = (check.puzzle, check.answer, check.puzzle.sheet());
    let digit = |index: usize| sum.digit(puzzle, answer, index);
    let operand = |operand: usize| Value::of_digits(sum.operands[operand].iter().filter_map(|&index| digit(index)));
    let is_written = sum.items(sides).all(|index| digit(index).is_some());
    if is_written && !holds(&Value::of(sides[0], &operand), &Value::of(sides[1], &operand)) {
        let mut evidence: Vec<Place> = sum.items(sides).map(|index| item(sum.owner(index))).collect();
        evidence.sort_unstable();
        evidence.dedup();
        check.fail(evidence, fault);
    }
}
