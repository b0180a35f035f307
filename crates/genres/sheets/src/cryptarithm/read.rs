//! Reading a sum: its characters, its numbers, and equations that stand on a line.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::document::{Document, Span};
use enpitsu_rules::constraints::arithmetic::Expr;

use super::page::Mark;
use super::{Equation, Glyph, Number, Sum, layouts};
use crate::expression::{Parser, Token, sign, within_limit};
use crate::{item, switch};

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

#[derive(Clone, Copy)]
pub(super) struct Character<'a> {
    pub kind: Kind,
    pub span: Span<'a>,
}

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
            _ => return Err(span.unexpected(msg!("cryptarithm-a-character"))),
        };
        Ok(Character { kind, span })
    }
    let mut all: Vec<Character> = line.chars().map(|span| kind(span, lettered)).collect::<Result<_>>()?;
    for index in 0..all.len() {
        let touches = |other: usize| all.get(other).is_some_and(|own| own.kind.is_numeral());
        if all[index].kind == Kind::Letter('x') && !touches(index.wrapping_sub(1)) && !touches(index + 1) {
            all[index].kind = Kind::Sign('×');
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
pub(super) struct Reader {
    pub sum: Sum,
    letters: BTreeMap<char, usize>,
    clues: Vec<(usize, u32)>,
}

impl Reader {
    /// Adds the next number of the page, and returns its operand.
    pub fn number(&mut self, numerals: &[Kind], name: Message) -> usize {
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
        self.sum.numbers.push(Number { items: start..self.sum.glyphs.len(), name });
        self.operand((start..self.sum.glyphs.len()).collect())
    }

    pub fn operand(&mut self, items: Vec<usize>) -> usize {
        self.sum.operands.push(items);
        self.sum.operands.len() - 1
    }

    pub fn equation(&mut self, left: Expr, right: Expr, name: Option<Message>) {
        let borrows =
            matches!(&left, Expr::Sum(parts) if parts.iter().skip(1).all(|part| part.is_inverse) && parts.len() > 1);
        self.sum.equations.push(Equation { left, right, name, borrows });
    }

    fn equations(&mut self, lines: &[(Span, Vec<Character>)]) -> Result<()> {
        let mut tokens: Vec<(Token, Span)> = Vec::new();
        for (index, (line, characters)) in lines.iter().enumerate() {
            if tokens.is_empty() {
                self.sum.page.rows.push(Vec::new());
            }
            for run in characters.chunk_by(|a, b| a.kind.is_numeral() && b.kind.is_numeral()) {
                let Character { kind: first, span } = run[0];
                if let Kind::Sign(sign) = first {
                    tokens.push((Token::Sign(sign), span));
                    self.sum.page.extend([Mark::Sign(sign)]);
                    if !"()".contains(sign) && self.sum.page.rows.last().is_some_and(|row| row.len() >= ROW_LENGTH) {
                        self.sum.page.rows.push(Vec::new());
                    }
                } else if first.is_numeral() {
                    let numerals: Vec<Kind> = run.iter().map(|own| own.kind).collect();
                    let operand =
                        self.number(&numerals, msg!("cryptarithm-nth-number", nth = ordinal(self.sum.numbers.len())));
                    tokens.push((Token::Value(Expr::Operand(operand)), span));
                    self.sum.page.extend(self.sum.numbers[operand].items.clone().map(Mark::Item));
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
                return Err(parser.unexpected(msg!("cryptarithm-an-operator")));
            }
            parser.finish()?;
            for pair in sides.windows(2) {
                let name = msg!("cryptarithm-nth-equation", nth = ordinal(self.sum.equations.len()));
                self.equation(pair[0].clone(), pair[1].clone(), Some(name));
            }
            tokens.clear();
        }
        Ok(())
    }
}

/// "first" for 0.
pub(super) fn ordinal(index: usize) -> Message {
    let number = index + 1;
    msg!("cryptarithm-ordinal", number, last_digit = number % 10, last_two = number % 100)
}

pub(super) fn read(genre: Genre, document: &Document, lettered: bool) -> Result<Puzzle> {
    let (section, mut reader) = (document.required("sum")?, Reader::default());
    within_limit(section)?;
    reader.sum.lone_zero = switch(document, "lone-zero", ["no", "yes"])?;
    reader.sum.blanks_differ = switch(document, "blanks", ["any", "differ"])?;
    let rows = section.lines.iter().filter(|line| !is_rule(line));
    let lines: Vec<(Span, Vec<Character>)> =
        rows.map(|&line| Ok((line, characters(line, lettered)?))).collect::<Result<_>>()?;
    if lines.is_empty() {
        return Err(section.name.error(msg!("cryptarithm-empty")));
    }
    if lines.len() == section.lines.len() {
        reader.equations(&lines)?
    } else {
        layouts::read(&mut reader, &lines)?
    }
    let Reader { mut sum, clues, .. } = reader;
    if let [only] = &mut sum.equations[..] {
        only.name = None;
    }
    let mut puzzle = Puzzle::blank(genre, sum.page.settle());
    clues.into_iter().for_each(|(index, digit)| puzzle.set(item(index), Clue::Number(digit)));
    puzzle.set_sheet(sum);
    Ok(puzzle)
}
