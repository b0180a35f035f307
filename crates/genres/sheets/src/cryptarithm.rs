//! Sums with hidden digits, which Hukumenzan and Mushikuizan share.
//!
//! Each digit on the page is an item, in reading order. A letter is filled in at its first. A printed digit is a clue
//! on its item, so that it can be blanked and restored. The items after those are the carries.

mod draft;
mod layouts;
mod page;
mod read;

use std::collections::BTreeMap;
use std::ops::Range;

use self::page::Page;
use super::exact::Value;
use crate::formats::Sheet;
use crate::formats::document::Document;
use crate::genres::prelude::*;
use crate::scene::Point;
use crate::vocabulary::arithmetic::{Arithmetic, Expr, Workings, place_name, printed_digit};

pub(super) const ALL_FILLED: Rule = FILLED.worded("Every letter and blank hides one digit.");
pub(super) const LETTERS: Rule =
    Rule::new("letters", "Equal letters hide equal digits, and different letters different digits.");
pub(super) const NO_LEADING_ZERO: Rule =
    Rule::new("no-leading-zero", "No number begins with 0, except a printed 0 alone.");
pub(super) const ARITHMETIC: Rule =
    Rule::new("arithmetic", "Every equation, and every row of a long multiplication or division, is exactly right.");

/// These choose what is generated. A file shows its layout by itself.
pub(super) const VARIANTS: [Variant; 5] = [
    Variant { flag: 'l', name: "line", text: "Generate an equation on one line." },
    Variant { flag: 's', name: "sum", text: "Generate a column sum." },
    Variant { flag: 'm', name: "multiplication", text: "Generate a long multiplication." },
    Variant { flag: 'd', name: "division", text: "Generate a long division." },
    super::KANA,
];

/// The size is the digits of the longest operand, by the addends of a sum or the digits of a multiplier or quotient.
pub(super) const fn recipe(thinning: Thinning, words: bool) -> Recipe {
    Recipe { size: Size::of(4, 3), min_side: 2, geometric: false, words, ..Recipe::new(4, Symmetry::None, thinning) }
}

pub(super) struct Cryptarithm {
    pub spec: &'static Spec,
    /// Whether digits are mostly hidden by letters. Otherwise `*` is a blank and every `x` a times sign.
    pub lettered: bool,
}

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
    /// As in "the first product". Empty if it is the only one.
    name: String,
    borrows: bool,
}

#[derive(Default)]
struct Sum {
    glyphs: Vec<Glyph>,
    /// The items of each number on the page, and its name.
    numbers: Vec<(Range<usize>, String)>,
    /// The items of each operand: those numbers, then the parts of them that a working uses.
    operands: Vec<Vec<usize>>,
    equations: Vec<Equation>,
    /// The remainder and the divisor of a division.
    less: Option<(usize, usize)>,
    lone_zero: bool,
    blanks_differ: bool,
    page: Page,
}

fn item(index: usize) -> Place {
    Place::Item(index as u32)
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

    /// The first item of each number that may not begin with 0, with the number's name.
    fn leaders<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (usize, &'a str)> + 'a {
        let is_free =
            |items: &Range<usize>| items.len() == 1 && (self.lone_zero || self.printed(puzzle, items.start).is_some());
        self.numbers.iter().filter(move |number| !is_free(&number.0)).map(|number| (number.0.start, number.1.as_str()))
    }

    fn items<'a>(&'a self, sides: [&Expr; 2]) -> impl Iterator<Item = usize> + use<'a> {
        [sides[0].operands(), sides[1].operands()]
            .concat()
            .into_iter()
            .flat_map(|operand| self.operands[operand].iter().copied())
    }
}

impl Equation {
    fn of(&self) -> String {
        if self.name.is_empty() { String::new() } else { format!(" of {}", self.name) }
    }

    fn title(&self) -> &str {
        if self.name.is_empty() { "the calculation" } else { &self.name }
    }
}

impl Rules for Cryptarithm {
    fn spec(&self) -> &'static Spec {
        self.spec
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.sheet::<Sum>().hidden(puzzle).map(item), Ink::Symbol, 0, 9)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let sum: &Sum = puzzle.sheet();
        let digit = |index: usize| sum.digit(puzzle, answer, index);
        check.filled();
        let (letters, blanks): (Vec<usize>, Vec<usize>) =
            sum.hidden(puzzle).partition(|&index| sum.glyphs[index] != Glyph::Open);
        let mut taken: BTreeMap<i32, usize> = BTreeMap::new();
        for &index in letters.iter().chain(blanks.iter().filter(|_| sum.blanks_differ)) {
            let Some(value) = digit(index) else { continue };
            if let Some(&other) = taken.get(&value) {
                check.fail(&LETTERS, [other, index].map(item), || {
                    format!("{} and {} are both {value}", puzzle.name(item(other)), puzzle.name(item(index)))
                });
            } else if sum.glyphs[index] != Glyph::Open {
                taken.insert(value, index);
            }
        }
        for (index, name) in sum.leaders(puzzle).filter(|leader| digit(leader.0) == Some(0)) {
            check.fail(&NO_LEADING_ZERO, [item(sum.owner(index))], || format!("{name} begins with 0"));
        }
        let operand = |operand: usize| Value::of_digits(sum.operands[operand].iter().filter_map(|&index| digit(index)));
        let mut relation = |sides: [&Expr; 2], holds: fn(&Value, &Value) -> bool, fault: &dyn Fn() -> String| {
            let written = sum.items(sides).all(|index| digit(index).is_some());
            if written && !holds(&Value::of(sides[0], &operand), &Value::of(sides[1], &operand)) {
                let mut evidence: Vec<Place> = sum.items(sides).map(|index| item(sum.owner(index))).collect();
                evidence.sort_unstable();
                evidence.dedup();
                check.fail(&ARITHMETIC, evidence, fault);
            }
        };
        for equation in &sum.equations {
            relation([&equation.left, &equation.right], Value::may_equal, &|| format!("{} is wrong", equation.title()));
        }
        if let Some((remainder, divisor)) = sum.less {
            let fault = || "the remainder is not less than the divisor".to_string();
            relation([&Expr::Operand(remainder), &Expr::Operand(divisor)], Value::is_below, &fault);
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let sum: &Sum = puzzle.sheet();
        let mut digits: Vec<Choice> = (0..sum.glyphs.len())
            .map(|index| sum.printed(puzzle, index).map_or_else(Choice::default, printed_digit))
            .collect();
        for index in sum.hidden(puzzle) {
            digits[index] = model.candidates(item(index), 0..=9);
            model.rule(&ALL_FILLED, item(index), || format!("{} hides one digit", puzzle.name(item(index))));
            model.any(digits[index].lits());
            digits[index].lits().for_each(|lit| model.solver.favour(lit, 1.0));
        }
        different_letters(model, puzzle, &digits);
        for (index, name) in sum.leaders(puzzle) {
            model.rule(&NO_LEADING_ZERO, item(index), || format!("{name} cannot begin with 0"));
            model.require(!digits[sum.owner(index)].is(0));
        }
        let owners = |items: &Vec<usize>| items.iter().map(|&index| sum.owner(index)).collect();
        let mut arithmetic = Arithmetic::new(digits, sum.operands.iter().map(owners));
        let symbol =
            |index: usize| if let Glyph::Letter(letter, _) = sum.glyphs[index] { letter } else { '□' }.to_string();
        for (number, equation) in sum.equations.iter().enumerate() {
            let mut clues: Vec<Place> = Vec::new();
            if model.purpose == Purpose::Narrate {
                let items = sum.items([&equation.left, &equation.right]).map(item);
                clues.extend(items.filter(|place| puzzle.clue(place).is_some()).take(100));
            }
            let carry = |place: usize| item(sum.glyphs.len() + place * sum.equations.len() + number);
            let (of, borrows) = (&equation.of(), equation.borrows);
            model.rule(&ARITHMETIC, carry(0), || format!("{} must come out right", equation.title()));
            clues.iter().for_each(|clue| model.cite(clue));
            let workings = Workings { rule: &ARITHMETIC, of, borrows, symbol: &symbol, carry: &carry, clues: &clues };
            arithmetic.equate(model, &equation.left, &equation.right, Some(&workings));
        }
        if let Some((remainder, divisor)) = sum.less {
            model.global_rule(&ARITHMETIC, || "the remainder is less than the divisor".into());
            sum.operands[remainder].iter().chain(&sum.operands[divisor]).for_each(|&index| model.cite(item(index)));
            arithmetic.less(model, remainder, divisor);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting, self.lettered)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::print_letter(old, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let sum: &Sum = puzzle.sheet();
        let blanks = sum.hidden(puzzle).filter(|&index| sum.glyphs[index] == Glyph::Open).map(item);
        blanks.filter_map(|place| Some((place, Clue::Number(answer.get(place)? as u32)))).collect()
    }

    fn item_name(&self, puzzle: &Puzzle, index: u32) -> String {
        let (sum, index): (&Sum, usize) = (puzzle.sheet(), index as usize);
        match sum.glyphs.get(index) {
            // At the start of a sentence, a small letter on its own would be made a capital.
            Some(Glyph::Letter(letter, _)) if letter.is_lowercase() => format!("the letter {letter}"),
            Some(Glyph::Letter(letter, _)) => letter.to_string(),
            Some(_) => match &sum.numbers[sum.numbers.partition_point(|number| number.0.end <= index)] {
                (items, name) if items.len() == 1 => name.clone(),
                (items, name) => format!("the {} digit of {name}", place_name(items.end - 1 - index)),
            },
            None => {
                let (carry, count) = (index - sum.glyphs.len(), sum.equations.len());
                let equation = &sum.equations[carry % count];
                let noun = if equation.borrows { "borrow of" } else { "carry from" };
                format!("the {noun} the {} column{}", place_name(carry / count), equation.of())
            }
        }
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        page::draw(puzzle, painter);
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        page::draw_hidden(puzzle, answer, painter);
    }

    fn outline(&self, puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
        let sum: &Sum = puzzle.sheet();
        let own = (0..sum.glyphs.len()).filter(|&index| item(sum.owner(index)) == place);
        own.filter_map(|index| crate::scene::outline(sum.page.cells[index].into())).collect()
    }

    fn key(&self, puzzle: &Puzzle, answer: &Answer, line: usize, column: bool) -> Option<String> {
        let sum: &Sum = puzzle.sheet();
        let on_line = |cell: Cell| (if column { cell.col } else { cell.row }) as usize == line;
        let digits = (0..sum.glyphs.len()).filter(|&index| on_line(sum.page.cells[index]));
        let key: String =
            digits.filter_map(|index| sum.digit(puzzle, answer, index)).map(|digit| digit.to_string()).collect();
        Some(key).filter(|key| !key.is_empty())
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        draft::sample(drafting)
    }
}

fn different_letters(model: &mut Model, puzzle: &Puzzle, digits: &[Choice]) {
    let sum: &Sum = puzzle.sheet();
    let (letters, blanks): (Vec<usize>, Vec<usize>) =
        sum.hidden(puzzle).partition(|&index| sum.glyphs[index] != Glyph::Open);
    if letters.len() > 10 {
        model.global_rule(&LETTERS, || format!("{} letters need different digits", letters.len()));
        return model.any([]);
    }
    for value in 0..=9 {
        let users = || letters.iter().map(|&index| digits[index].is(value));
        model.global_rule(&LETTERS, || {
            format!("{} one letter is {value}", if letters.len() == 10 { "exactly" } else { "at most" })
        });
        if letters.len() == 10 {
            model.exactly(users(), 1)
        } else {
            model.at_most(users(), 1)
        }
        if sum.blanks_differ {
            let used = model.or(users());
            model.global_rule(&LETTERS, || format!("a letter and a blank cannot both be {value}"));
            blanks.iter().for_each(|&index| model.forbid([used, digits[index].is(value)]));
        }
    }
}

/// The text format. The flag is that of [`Cryptarithm::lettered`].
pub(super) struct Text(pub bool);

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["sum"]
    }

    fn headers(&self) -> &'static [&'static str] {
        &["lone-zero", "blanks"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        read::read(genre, document, self.0)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let sum: &Sum = puzzle.sheet();
        let headers = [(sum.lone_zero, "lone-zero: yes\n"), (sum.blanks_differ, "blanks: differ\n"), (true, "[sum]\n")];
        headers.iter().filter(|header| header.0).map(|header| header.1).collect::<String>() + &page::write(puzzle)
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let sum: &Sum = puzzle.sheet();
        let digit = |index: usize| sum.digit(puzzle, answer, index).map_or("_".into(), |digit| digit.to_string());
        sum.numbers.iter().map(|number| number.0.clone().map(digit).collect()).collect()
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (sum, mut answer): (&Sum, Answer) = (puzzle.sheet(), puzzle.blank_answer());
        if strings.len() != sum.numbers.len() {
            return Err(Error::new(format!(
                "expected {}, found {}",
                counted(sum.numbers.len(), "number"),
                strings.len()
            )));
        }
        for ((items, name), text) in sum.numbers.iter().zip(strings) {
            let refuse =
                |why: String| Err(Error::new(format!("{name} cannot be {}: {why}", crate::error::quote(text))));
            if text.chars().count() != items.len() || !text.chars().all(|c| c.is_ascii_digit() || "_.".contains(c)) {
                return refuse(format!("expected {}", counted(items.len(), "digit")));
            }
            for (index, value) in
                items.clone().zip(text.chars()).filter_map(|own| Some((own.0, own.1.to_digit(10)? as i32)))
            {
                match sum.digit(puzzle, &answer, index) {
                    None => answer.set(item(sum.owner(index)), value),
                    Some(old) if old != value => return refuse(format!("{} is {old}", puzzle.name(item(index)))),
                    Some(_) => {}
                }
            }
        }
        Ok(answer)
    }
}

#[cfg(test)]
mod tests;
