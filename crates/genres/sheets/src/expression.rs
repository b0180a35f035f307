//! From tokens to expressions, with the usual precedence.

use enpitsu_core::prelude::*;
use enpitsu_formats::document::{Section, Span};
use enpitsu_rules::constraints::arithmetic::{Expr, Part};

/// Expressions are walked recursively, so their depth is bounded.
const MAX_DEPTH: usize = 100;
/// Checking an answer takes time that grows with the square of this.
const MAX_CHARACTERS: usize = 200_000;

#[derive(Clone)]
pub(super) enum Token {
    Value(Expr),
    /// One of `+ - × ÷ ( ) =`.
    Sign(char),
    /// Factors that bind to the operand before them.
    Suffix(Vec<Part>),
}

/// The sign that a character stands for in every genre.
pub(super) fn sign(symbol: char) -> Option<char> {
    match symbol {
        '+' | '-' | '×' | '÷' | '(' | ')' | '=' => Some(symbol),
        '−' => Some('-'),
        '/' => Some('÷'),
        _ => None,
    }
}

pub(super) fn within_limit(section: &Section) -> Result<()> {
    let mut count = 0;
    for line in &section.lines {
        count += line.text.chars().count();
        if count > MAX_CHARACTERS {
            return Err(line.error(msg!(
                "sheet-too-long",
                name = section.name.text.to_string(),
                limit = MAX_CHARACTERS
            )));
        }
    }
    Ok(())
}

pub(super) struct Parser<'t, 'a> {
    tokens: &'t [(Token, Span<'a>)],
    /// Where the text ends.
    end: Span<'a>,
}

impl<'t, 'a> Parser<'t, 'a> {
    /// `line` is the last line that the tokens come from.
    pub fn new(tokens: &'t [(Token, Span<'a>)], line: Span<'a>) -> Parser<'t, 'a> {
        Parser { tokens, end: line.part(&line.text[line.text.len()..]) }
    }

    pub fn unexpected(&self, expected: Message) -> Error {
        match self.tokens.first() {
            Some((_, span)) => span.unexpected(expected),
            None => self.end.error(msg!("sheet-line-ends", expected)),
        }
    }

    /// Passes the next token if it is this sign.
    pub fn take(&mut self, wanted: char) -> bool {
        let found = matches!(self.tokens.first(), Some((Token::Sign(sign), _)) if *sign == wanted);
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    pub fn finish(&self) -> Result<()> {
        if self.tokens.is_empty() { Ok(()) } else { Err(self.unexpected(msg!("sheet-an-operator-or-end"))) }
    }

    pub fn expression(&mut self) -> Result<Expr> {
        self.sum(0)
    }

    fn sum(&mut self, depth: usize) -> Result<Expr> {
        self.chain(['+', '-'], Expr::Sum, |parser| {
            parser.chain(['×', '÷'], Expr::Product, |parser| parser.operand(depth))
        })
    }

    fn chain(
        &mut self,
        [plain, inverse]: [char; 2],
        join: fn(Vec<Part>) -> Expr,
        part: impl Fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut parts = vec![Part::plain(part(self)?)];
        while let Some(sign) = [plain, inverse].into_iter().find(|&sign| self.take(sign)) {
            parts.push(Part { is_inverse: sign == inverse, expr: part(self)? });
        }
        Ok(if parts.len() == 1 { parts.swap_remove(0).expr } else { join(parts) })
    }

    fn operand(&mut self, depth: usize) -> Result<Expr> {
        let value = match self.tokens {
            [(Token::Value(value), _), rest @ ..] => {
                self.tokens = rest;
                value.clone()
            }
            [(Token::Sign('('), span), ..] if depth == MAX_DEPTH => {
                return Err(span.error(msg!("sheet-too-deep", max_depth = MAX_DEPTH)));
            }
            [(Token::Sign('('), _), rest @ ..] => {
                self.tokens = rest;
                let inner = self.sum(depth + 1)?;
                if !self.take(')') {
                    return Err(self.unexpected(msg!("sheet-an-operator-or-bracket")));
                }
                inner
            }
            _ => return Err(self.unexpected(msg!("sheet-a-number-or-bracket"))),
        };
        let mut factors = vec![Part::plain(value)];
        while let [(Token::Suffix(more), _), rest @ ..] = self.tokens {
            factors.extend(more.iter().cloned());
            self.tokens = rest;
        }
        Ok(if factors.len() == 1 { factors.swap_remove(0).expr } else { Expr::Product(factors) })
    }
}
