//! Reading a sum: its characters, its numbers, and equations that stand on a line.

use std::collections::BTreeMap;

use super::super::expression::{Parser, Token, sign, within_limit};
use super::super::switch;
use super::page::Mark;
use super::{Equation, Glyph, Sum, item, layouts};
use crate::formats::document::{Document, Span};
use crate::genres::prelude::*;
use crate::vocabulary::arithmetic::Expr;

/// A longer equation goes on in the next row, after a sign.
const ROW_LENGTH: usize = 24;

/// A character of a sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Space,
    Sign(char),
    Digit(u32),
    Blank,
    Letter(char),
}

impl Kind {
    pub fn is_numeral(self) -> bool {
        !matches!(self, Kind::Space | Kind::Sign(_))
    }
}

pub(super) type Character<'a> = (Kind, Span<'a>);

fn characters(line: Span<'_>, lettered: bool) -> Result<Vec<Character<'_>>> {
    fn kind(span: Span<'_>, lettered: bool) -> Result<Character<'_>> {
        let symbol = span.text.chars().next().unwrap_or(' ');
        let kind = match (symbol, sign(symbol), symbol.to_digit(10)) {
            (_, Some(sign), _) => Kind::Sign(sign),
            (.., Some(digit)) => Kind::Digit(digit),
            ('*', ..) if lettered => Kind::Sign('×'),
            ('x', ..) if !lettered => Kind::Sign('×'),
            ('□' | '_' | '?' | '*', ..) => Kind::Blank,
            _ if symbol.is_whitespace() => Kind::Space,
            _ if symbol.is_ascii_alphabetic() || !(symbol.is_ascii() || symbol.is_control()) => Kind::Letter(symbol),
            _ => return Err(span.unexpected("a digit, a letter, a blank or a sign")),
        };
        Ok((kind, span))
    }
    let mut all: Vec<Character> = line.chars().map(|span| kind(span, lettered)).collect::<Result<_>>()?;
    for index in 0..all.len() {
        let touches = |other: usize| all.get(other).is_some_and(|own| own.0.is_numeral());
        if all[index].0 == Kind::Letter('x') && !touches(index.wrapping_sub(1)) && !touches(index + 1) {
            all[index].0 = Kind::Sign('×');
        }
    }
    Ok(all)
}

fn is_rule(line: &Span) -> bool {
    let text = line.text.trim();
    text.chars().count() >= 2 && text.chars().all(|symbol| "-=─―—".contains(symbol))
}

/// A sum as far as it has been read.
#[derive(Default)]
pub(super) struct Builder {
    pub sum: Sum,
    letters: BTreeMap<char, usize>,
    clues: Vec<(usize, u32)>,
}

impl Builder {
    /// Adds the next number of the page, and returns its operand.
    pub fn number(&mut self, numerals: &[Kind], name: String) -> usize {
        let start = self.sum.glyphs.len();
        for (&kind, index) in numerals.iter().zip(start..) {
            self.sum.glyphs.push(match kind {
                Kind::Letter(letter) => Glyph::Letter(letter, *self.letters.entry(letter).or_insert(index)),
                Kind::Digit(digit) if self.sum.blanks_differ || (digit == 0 && numerals.len() == 1) => {
                    Glyph::Fixed(digit)
                }
                Kind::Digit(digit) => {
                    self.clues.push((index, digit));
                    Glyph::Open
                }
                _ => Glyph::Open,
            });
        }
        self.sum.numbers.push((start..self.sum.glyphs.len(), name));
        self.operand((start..self.sum.glyphs.len()).collect())
    }

    pub fn operand(&mut self, items: Vec<usize>) -> usize {
        self.sum.operands.push(items);
        self.sum.operands.len() - 1
    }

    pub fn equation(&mut self, left: Expr, right: Expr, name: String) {
        let borrows = matches!(&left, Expr::Sum(parts) if parts.iter().skip(1).all(|part| part.0) && parts.len() > 1);
        self.sum.equations.push(Equation { left, right, name, borrows });
    }

    fn equations(&mut self, lines: &[(Span, Vec<Character>)]) -> Result<()> {
        let mut tokens: Vec<(Token, Span)> = Vec::new();
        for (index, (line, characters)) in lines.iter().enumerate() {
            if tokens.is_empty() {
                self.sum.page.rows.push(Vec::new());
            }
            for run in characters.chunk_by(|a, b| a.0.is_numeral() && b.0.is_numeral()) {
                let (first, span) = run[0];
                if let Kind::Sign(sign) = first {
                    tokens.push((Token::Sign(sign), span));
                    self.sum.page.extend([Mark::Sign(sign)]);
                    if !"()".contains(sign) && self.sum.page.rows.last().is_some_and(|row| row.len() >= ROW_LENGTH) {
                        self.sum.page.rows.push(Vec::new());
                    }
                } else if first.is_numeral() {
                    let numerals: Vec<Kind> = run.iter().map(|own| own.0).collect();
                    let operand = self.number(&numerals, format!("the {} number", ordinal(self.sum.numbers.len())));
                    tokens.push((Token::Value(Expr::Operand(operand)), span));
                    self.sum.page.extend(self.sum.numbers[operand].0.clone().map(Mark::Item));
                }
            }
            if matches!(tokens.last(), Some((Token::Sign(sign), _)) if *sign != ')') && index + 1 < lines.len() {
                continue;
            }
            let mut parser = Parser::new(&tokens, *line);
            let mut sides = vec![parser.expression()?];
            while parser.take('=') {
                sides.push(parser.expression()?);
            }
            if sides.len() == 1 {
                return Err(parser.unexpected("an operator or `=`"));
            }
            parser.finish()?;
            for pair in sides.windows(2) {
                let name = format!("the {} equation", ordinal(self.sum.equations.len()));
                self.equation(pair[0].clone(), pair[1].clone(), name);
            }
            tokens.clear();
        }
        Ok(())
    }
}

/// "first" for 0.
pub(super) fn ordinal(index: usize) -> String {
    const WORDS: [&str; 9] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    let ending = match (index % 100 + 1, index % 10 + 1) {
        (11..=13, _) | (_, 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    WORDS.get(index).map_or_else(|| format!("{}{ending}", index + 1), |word| word.to_string())
}

pub(super) fn read(genre: Genre, document: &Document, lettered: bool) -> Result<Puzzle> {
    let (section, mut builder) = (document.required("sum")?, Builder::default());
    within_limit(section)?;
    builder.sum.lone_zero = switch(document, "lone-zero", ["no", "yes"])?;
    builder.sum.blanks_differ = switch(document, "blanks", ["any", "differ"])?;
    let rows = section.lines.iter().filter(|line| !is_rule(line));
    let lines: Vec<(Span, Vec<Character>)> =
        rows.map(|&line| Ok((line, characters(line, lettered)?))).collect::<Result<_>>()?;
    if lines.is_empty() {
        return Err(section.name.error("expected an equation or rows of numbers in [sum]"));
    }
    if lines.len() == section.lines.len() {
        builder.equations(&lines)?
    } else {
        layouts::read(&mut builder, &lines)?
    }
    let Builder { mut sum, clues, .. } = builder;
    if let [only] = &mut sum.equations[..] {
        only.name.clear();
    }
    let mut puzzle = Puzzle::blank(genre, sum.page.settle());
    clues.into_iter().for_each(|(index, digit)| puzzle.set(item(index), Clue::Number(digit)));
    puzzle.set_sheet(sum);
    Ok(puzzle)
}
