//! From tokens to expressions, with the usual precedence.

use crate::error::{Error, Result};
use crate::formats::document::{Section, Span};
use crate::vocabulary::arithmetic::Expr;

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
    Suffix(Vec<(bool, Expr)>),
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
            return Err(line.error(format!("[{}] has over {MAX_CHARACTERS} characters, the limit", section.name.text)));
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

    pub fn unexpected(&self, expected: &str) -> Error {
        match self.tokens.first() {
            Some((_, span)) => span.unexpected(expected),
            None => self.end.error(format!("expected {expected}, found the end of the line")),
        }
    }

    /// Passes the next token if it is this sign.
    pub fn take(&mut self, wanted: char) -> bool {
        let found = matches!(self.tokens.first(), Some((Token::Sign(sign), _)) if *sign == wanted);
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    pub fn finish(&self) -> Result<()> {
        if self.tokens.is_empty() { Ok(()) } else { Err(self.unexpected("an operator or the end of the line")) }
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
        join: fn(Vec<(bool, Expr)>) -> Expr,
        part: impl Fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut parts = vec![(false, part(self)?)];
        while let Some(sign) = [plain, inverse].into_iter().find(|&sign| self.take(sign)) {
            parts.push((sign == inverse, part(self)?));
        }
        Ok(if parts.len() == 1 { parts.swap_remove(0).1 } else { join(parts) })
    }

    fn operand(&mut self, depth: usize) -> Result<Expr> {
        let value = match self.tokens {
            [(Token::Value(value), _), rest @ ..] => {
                self.tokens = rest;
                value.clone()
            }
            [(Token::Sign('('), span), ..] if depth == MAX_DEPTH => {
                return Err(span.error(format!("brackets are nested over {MAX_DEPTH} deep, which is the limit")));
            }
            [(Token::Sign('('), _), rest @ ..] => {
                self.tokens = rest;
                let inner = self.sum(depth + 1)?;
                self.take(')').then_some(inner).ok_or_else(|| self.unexpected("an operator or `)`"))?
            }
            _ => return Err(self.unexpected("a number or `(`")),
        };
        let mut factors = vec![(false, value)];
        while let [(Token::Suffix(more), _), rest @ ..] = self.tokens {
            factors.extend(more.iter().cloned());
            self.tokens = rest;
        }
        Ok(if factors.len() == 1 { factors.swap_remove(0).1 } else { Expr::Product(factors) })
    }
}
