//! The constraints of a sum.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::arithmetic::{Arithmetic, Carry, Column, Reasons, Sight, printed_digit};

use super::{Equation, Glyph, Sum};
use crate::item;

/// Each column cites the printed digits of its whole equation, so a long one would grow with the square.
const MOST_CITED: usize = 100;

/// The digit of each item. A letter has it only at its first.
type Digits = Vec<Choice>;

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let sum: &Sum = puzzle.sheet();
    let printed = |index: usize| sum.printed(puzzle, index).map_or_else(Choice::default, printed_digit);
    let mut digits: Digits = (0..sum.glyphs.len()).map(printed).collect();
    for index in sum.hidden(puzzle) {
        digits[index] = model.candidates(item(index), 0..=9);
        // Search decides digits before carries, which follow from them.
        digits[index].lits().for_each(|lit| model.favour(lit, 1.0));
    }
    model.provide(digits);
}

pub(super) fn filled(puzzle: &Puzzle, model: &mut Stating) {
    let digits = model.get::<Digits>();
    for index in puzzle.sheet::<Sum>().hidden(puzzle) {
        model.at(item(index), || msg!("cryptarithm-hides", place = item(index))).any(digits[index].lits());
    }
}

pub(super) fn letters(puzzle: &Puzzle, model: &mut Stating) {
    let (sum, digits): (&Sum, _) = (puzzle.sheet(), model.get::<Digits>());
    let (letters, blanks) = sum.letters_and_blanks(puzzle);
    if letters.len() > 10 {
        return model.everywhere(|| msg!("cryptarithm-too-many-letters", count = letters.len())).any([]);
    }
    let uses_all = letters.len() == 10;
    for value in 0..=9 {
        let users = letters.iter().map(|&index| digits[index].is(value));
        let mut here = model.everywhere(|| msg!("cryptarithm-one-letter", uses_all, value));
        if uses_all {
            here.exactly(users.clone(), 1)
        } else {
            here.at_most(users.clone(), 1)
        }
        if sum.blanks_differ {
            let used = model.or(users);
            let mut here = model.everywhere(|| msg!("cryptarithm-blank-differs", value));
            blanks.iter().for_each(|&index| here.forbid([used, digits[index].is(value)]));
        }
    }
}

pub(super) fn no_leading_zero(puzzle: &Puzzle, model: &mut Stating) {
    let (sum, digits): (&Sum, _) = (puzzle.sheet(), model.get::<Digits>());
    for (index, name) in sum.leaders(puzzle) {
        let mut here = model.at(item(index), || msg!("sheet-no-leading-zero", number = name.clone()));
        here.require(!digits[sum.owner(index)].is(0));
    }
}

fn numbers(sum: &Sum, model: &Builder, reasons: Reasons) -> Arithmetic {
    let owners = |items: &Vec<usize>| items.iter().map(|&index| sum.owner(index)).collect();
    Arithmetic::new(model.get::<Digits>().to_vec(), sum.operands.iter().map(owners), reasons)
}

pub(super) fn arithmetic(puzzle: &Puzzle, model: &mut Stating) {
    let sum: &Sum = puzzle.sheet();
    let mut numbers = numbers(sum, model, Reasons::Quick);
    for (index, equation) in sum.equations.iter().enumerate() {
        let mut here = model.at(sum.carry(index, 0), || msg!("cryptarithm-right", equation = equation.title()));
        let difference = numbers.difference(&mut here, &equation.left, &equation.right);
        numbers.vanish(&mut here, &if equation.borrows { difference.negated() } else { difference });
    }
    small_remainder(sum, model, &mut numbers);
}

fn small_remainder(sum: &Sum, model: &mut Stating, numbers: &mut Arithmetic) {
    if let Some((remainder, divisor)) = sum.less {
        let mut here = model.everywhere(|| msg!("cryptarithm-remainder-less"));
        sum.operands[remainder].iter().chain(&sum.operands[divisor]).for_each(|&index| here.cite(item(index)));
        numbers.less(&mut here, remainder, divisor);
    }
}

/// An equation as a player works it.
struct Working {
    equation: usize,
    columns: Vec<Column>,
    clues: Vec<Place>,
}

impl Working {
    /// Opens an instance for each column.
    fn state(&self, sum: &Sum, model: &mut Stating, state: impl Fn(&Column, &mut Constraints)) {
        for (power, column) in self.columns.iter().enumerate() {
            let text = || describe(sum, &sum.equations[self.equation], power, column);
            let mut here = model.at(sum.carry(self.equation, power), text);
            self.clues.iter().for_each(|clue| here.cite(clue));
            state(column, &mut here);
        }
    }
}

/// Each column is an instance of its own, which sees only what is written, and its carry is a note.
pub(super) fn arithmetic_by_hand(puzzle: &Puzzle, model: &mut Stating) {
    let sum: &Sum = puzzle.sheet();
    let (mut numbers, mut workings) = (numbers(sum, model, Reasons::Thorough), Vec::new());
    for (index, equation) in sum.equations.iter().enumerate() {
        let items = sum.items([&equation.left, &equation.right]).map(item);
        let clues: Vec<Place> = items.filter(|place| puzzle.clue(place).is_some()).take(MOST_CITED).collect();
        let mut here = model.at(sum.carry(index, 0), || msg!("cryptarithm-right", equation = equation.title()));
        clues.iter().for_each(|clue| here.cite(clue));
        let difference = numbers.difference(&mut here, &equation.left, &equation.right);
        if difference.has_helpers {
            numbers.vanish(&mut here, &difference);
            continue;
        }
        let difference = if equation.borrows { difference.negated() } else { difference };
        let carry = |model: &mut Builder, power, value| {
            model.fact(sum.carry(index, power), value, None, Role::Note, &said::VALUE)
        };
        let working = Working { equation: index, columns: numbers.columns(model, &difference, carry), clues };
        working.state(sum, model, |column, here| {
            column.require_carry(here);
            column.balance(here, Sight::Written, Reasons::Thorough, Pace::Local);
        });
        workings.push(working);
    }
    small_remainder(sum, model, &mut numbers);
    model.provide(workings);
}

pub(super) fn column_candidates(puzzle: &Puzzle, model: &mut Stating) {
    for working in model.get::<Vec<Working>>().iter() {
        working.state(puzzle.sheet(), model, |column, here| {
            column.balance(here, Sight::Candidates, Reasons::Thorough, Pace::Last)
        });
    }
}

/// "the tens column reads N + R + carry = E + 10 × its own carry".
fn describe(sum: &Sum, equation: &Equation, power: usize, column: &Column) -> Message {
    let symbol = |index: usize| if let Glyph::Letter(letter, _) = sum.glyphs[index] { letter } else { '?' }.to_string();
    let (mut added, mut taken) = (Vec::new(), Vec::new());
    for (digits, &scale) in column.products.iter().filter(|&(_, &scale)| scale != 0) {
        let count = (scale.abs() != 1 || digits[0].is_none()).then(|| scale.abs().to_string());
        let factors: Vec<String> =
            count.into_iter().chain(digits.iter().rev().flatten().map(|&index| symbol(index))).collect();
        if scale > 0 { &mut added } else { &mut taken }.push(factors.join(" × "));
    }
    let side = |mut terms: Vec<String>, carry: Carry, worth: i64, unknown: Message| -> Arg {
        if carry.low < carry.high {
            return if terms.is_empty() {
                unknown
            } else {
                msg!("cryptarithm-plus", terms = terms.join(" + "), unknown)
            }
            .into();
        }
        if carry.low != 0 || terms.is_empty() {
            terms.push((worth * carry.low).to_string());
        }
        terms.join(" + ").into()
    };
    let left = side(added, column.carried_in, 1, msg!("cryptarithm-carry", borrows = equation.borrows));
    let right = side(taken, column.carried_out, 10, msg!("cryptarithm-own-carry", borrows = equation.borrows));
    msg!("cryptarithm-reads", column = equation.column_name(power), left, right)
}
