//! Sums with hidden digits, which Hukumenzan and Mushikuizan share.
//!
//! Each digit on the page is an item, in reading order. A letter is filled in at its first. A printed digit is a clue
//! on its item, so that it can be blanked and restored. The items after those are the carries.

mod check;
pub(crate) mod draft;
mod layouts;
mod model;
mod page;
mod read;
mod text;

use std::ops::Range;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::arithmetic::Expr;
use enpitsu_rules::digits::FILLED;

use self::page::Page;
pub(crate) use self::text::Text;
use crate::item;

pub(super) const COMMON: Spec = Spec {
    filling: Filling { item_name, ..Filling::new(slots, model::declare) },
    rules: &[ALL_FILLED, LETTERS, NO_LEADING_ZERO, ARITHMETIC],
    look: Look { board: page::draw, answer: page::draw_hidden, outline: page::outline, ..Look::on(GridStyle::Bare) },
    key: KeyStyle::Own(page::key),
    // The size is the digits of the longest operand, by the addends of a sum or the digits of a multiplier or quotient.
    recipe: Recipe {
        size: Size::of(4, 3),
        vary: draft::print_letter,
        min_side: 2,
        geometric: false,
        ..Recipe::new(4, Symmetry::None, Thinning::Keep)
    },
    ..Spec::DEFAULTS
};

const ALL_FILLED: Rule =
    Rule { state: &model::filled, ..FILLED }.worded(phrase!("cryptarithm-filled")).revealing(&reveal);
const LETTERS: Rule = Rule::new("letters", phrase!("cryptarithm-letters"), &check::letters, &model::letters);
const NO_LEADING_ZERO: Rule = Rule::new(
    "no-leading-zero",
    phrase!("cryptarithm-no-leading-zero"),
    &check::no_leading_zero,
    &model::no_leading_zero,
);
const ARITHMETIC: Rule =
    Rule::new("arithmetic", phrase!("cryptarithm-arithmetic"), &check::arithmetic, &model::arithmetic)
        .aided(COLUMN_AIDS);
const COLUMN_AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &model::arithmetic_by_hand).replacing(&["arithmetic"]),
    Aid::technique("column-candidates", phrase!("cryptarithm-column-candidates"), &model::column_candidates),
];

// These choose what is generated. A file shows its layout by itself.
pub(super) const LINE: Variant = Variant { flag: 'l', name: "line", text: phrase!("cryptarithm-line") };
pub(super) const SUM: Variant = Variant { flag: 's', name: "sum", text: phrase!("cryptarithm-sum") };
pub(super) const MULTIPLICATION: Variant =
    Variant { flag: 'm', name: "multiplication", text: phrase!("cryptarithm-multiplication") };
pub(super) const DIVISION: Variant = Variant { flag: 'd', name: "division", text: phrase!("cryptarithm-division") };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    /// A letter, and the item at which it is filled in.
    Letter(char, usize),
    /// A blank, unless a clue prints its digit.
    Open,
    /// A printed digit that could not be blanked without losing a solution.
    Fixed(u32),
}

struct Equation {
    left: Expr,
    right: Expr,
    /// As in "the first product". `None` if it is the only one.
    name: Option<Message>,
    /// It is a subtraction, so what passes between its columns is borrowed.
    borrows: bool,
}

/// A number on the page.
struct Number {
    items: Range<usize>,
    name: Message,
}

#[derive(Default)]
struct Sum {
    glyphs: Vec<Glyph>,
    numbers: Vec<Number>,
    /// The items of each operand: those numbers, then the parts of them that a working uses.
    operands: Vec<Vec<usize>>,
    equations: Vec<Equation>,
    /// The remainder and the divisor of a division.
    less: Option<(usize, usize)>,
    lone_zero: bool,
    blanks_differ: bool,
    page: Page,
}

impl Sum {
    /// The item that holds the digit of this one.
    fn owner(&self, index: usize) -> usize {
        if let Glyph::Letter(_, first) = self.glyphs[index] { first } else { index }
    }

    fn printed(&self, puzzle: &Puzzle, index: usize) -> Option<u32> {
        if let Glyph::Fixed(digit) = self.glyphs[index] { Some(digit) } else { puzzle.number(item(index)) }
    }

    fn digit(&self, puzzle: &Puzzle, answer: &Answer, index: usize) -> Option<i32> {
        self.printed(puzzle, index).map(|digit| digit as i32).or(answer.get(item(self.owner(index))))
    }

    /// The items that a player fills in.
    fn hidden<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = usize> + 'a {
        (0..self.glyphs.len()).filter(|&index| self.owner(index) == index && self.printed(puzzle, index).is_none())
    }

    /// Those items, as the letters and the blanks.
    fn letters_and_blanks(&self, puzzle: &Puzzle) -> (Vec<usize>, Vec<usize>) {
        self.hidden(puzzle).partition(|&index| self.glyphs[index] != Glyph::Open)
    }

    /// The item for what a column of an equation passes on.
    fn carry(&self, equation: usize, power: usize) -> Place {
        item(self.glyphs.len() + power * self.equations.len() + equation)
    }

    /// The first item of each number that may not begin with 0, with the number's name.
    fn leaders<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (usize, &'a Message)> + 'a {
        let is_free =
            |items: &Range<usize>| items.len() == 1 && (self.lone_zero || self.printed(puzzle, items.start).is_some());
        self.numbers
            .iter()
            .filter(move |number| !is_free(&number.items))
            .map(|number| (number.items.start, &number.name))
    }

    fn items<'a>(&'a self, sides: [&Expr; 2]) -> impl Iterator<Item = usize> + use<'a> {
        [sides[0].operands(), sides[1].operands()]
            .concat()
            .into_iter()
            .flat_map(|operand| self.operands[operand].iter().copied())
    }
}

impl Equation {
    fn title(&self) -> Message {
        self.name.clone().unwrap_or_else(|| msg!("cryptarithm-calculation"))
    }

    fn column_name(&self, power: usize) -> Message {
        match self.name.clone() {
            Some(equation) => msg!("cryptarithm-column-of", power, equation),
            None => msg!("cryptarithm-column", power),
        }
    }
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.sheet::<Sum>().hidden(puzzle).map(item), Ink::Symbol, 0, 9)
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let sum: &Sum = puzzle.sheet();
    let blanks = sum.hidden(puzzle).filter(|&index| sum.glyphs[index] == Glyph::Open).map(item);
    blanks.filter_map(|place| Some((place, Clue::Number(answer.get(place)? as u32)))).collect()
}

fn item_name(puzzle: &Puzzle, index: u32) -> Message {
    let (sum, index): (&Sum, usize) = (puzzle.sheet(), index as usize);
    match sum.glyphs.get(index) {
        Some(&Glyph::Letter(letter, _)) => msg!("cryptarithm-letter", letter, small = letter.is_lowercase()),
        Some(_) => match &sum.numbers[sum.numbers.partition_point(|number| number.items.end <= index)] {
            Number { items, name } if items.len() == 1 => name.clone(),
            Number { items, name } => msg!("sheet-digit-of", power = items.end - 1 - index, number = name.clone()),
        },
        None => {
            let (carry, count) = (index - sum.glyphs.len(), sum.equations.len());
            let equation = &sum.equations[carry % count];
            msg!("cryptarithm-carry-from", borrows = equation.borrows, column = equation.column_name(carry / count))
        }
    }
}
