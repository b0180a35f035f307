//! The words of a clue, in English and in Japanese.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::document::Span;
use enpitsu_rules::constraints::arithmetic::{Expr, Part};
use num_bigint::BigUint;

use crate::expression::{Parser, Token, sign};

const OPERATORS: [(&str, char); 10] = [
    ("plus", '+'),
    ("minus", '-'),
    ("times", '×'),
    ("of", '×'),
    ("*", '×'),
    ("divided", '÷'),
    ("たす", '+'),
    ("ひく", '-'),
    ("かける", '×'),
    ("わる", '÷'),
];
/// What stands before the label of an entry, and whether that entry runs across.
const WAYS: [(&str, bool); 8] = [
    ("ヨコ", true),
    ("よこ", true),
    ("横", true),
    ("→", true),
    ("タテ", false),
    ("たて", false),
    ("縦", false),
    ("↓", false),
];

/// What clues may name.
pub(super) struct Names {
    /// The index of each entry, by its label and whether it runs across.
    pub entries: BTreeMap<(u32, bool), usize>,
    pub unknowns: Vec<char>,
}

struct Reader<'a> {
    /// What is left of the clue.
    rest: Span<'a>,
}

impl<'a> Reader<'a> {
    fn pass(&mut self, bytes: usize) -> &'a str {
        let passed = &self.rest.text[..bytes];
        self.rest = self.rest.part(self.rest.text[bytes..].trim_start());
        passed
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.rest.text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        self.pass(if found { word.len() } else { 0 });
        found
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        self.take(word).then_some(()).ok_or_else(|| self.rest.unexpected(quote(word)))
    }

    fn digits(&mut self) -> Result<&'a str> {
        match self.rest.text.bytes().take_while(u8::is_ascii_digit).count() {
            0 => Err(self.rest.unexpected(msg!("sheet-a-number"))),
            count => Ok(self.pass(count)),
        }
    }

    fn token(&mut self, names: &mut Names) -> Result<Token> {
        let (start, first) = (self.rest, self.rest.text.chars().next().unwrap_or(' '));
        let entry = |label: &str, across: bool| {
            let index = label.parse().ok().and_then(|label| names.entries.get(&(label, across)));
            let missing = || start.error(msg!("makkuro-no-such-entry", label = quote(label), across));
            index.map(|&index| Token::Value(Expr::Operand(index))).ok_or_else(missing)
        };
        if let Some(&(word, sign)) = OPERATORS.iter().find(|(word, _)| self.take(word)) {
            if word == "divided" {
                self.expect("by")?;
            }
            Ok(Token::Sign(sign))
        } else if let Some(&(_, across)) = WAYS.iter().find(|(word, _)| self.take(word)) {
            self.take("の");
            entry(self.digits()?, across)
        } else if self.take("の") {
            self.suffix().map(Token::Suffix)
        } else if first.is_ascii_digit() {
            let digits = self.digits()?;
            match [("across", true), ("down", false)].into_iter().find(|(word, _)| self.take(word)) {
                Some((_, across)) => entry(digits, across),
                None => Ok(Token::Value(constant(digits))),
            }
        } else if let Some(sign) = sign(first) {
            self.pass(first.len_utf8());
            Ok(Token::Sign(sign))
        } else if first.is_ascii_alphabetic() {
            self.pass(1);
            let index = names.unknowns.iter().position(|&own| own == first).unwrap_or(names.unknowns.len());
            names.unknowns.extend((index == names.unknowns.len()).then_some(first));
            Ok(Token::Value(Expr::Operand(names.entries.len() + index)))
        } else {
            Err(start.unexpected(msg!("makkuro-a-token")))
        }
    }

    /// What follows `の`.
    fn suffix(&mut self) -> Result<Vec<Part>> {
        if self.take("半分") {
            return Ok(vec![Part::inverse(constant("2"))]);
        }
        let first = constant(self.digits()?);
        if self.take("倍") {
            return Ok(vec![Part::plain(first)]);
        }
        self.take("分の").then_some(()).ok_or_else(|| self.rest.unexpected(either(["倍", "分の"].map(quote))))?;
        Ok(vec![Part::inverse(first), Part::plain(constant(self.digits()?))])
    }
}

fn constant(digits: &str) -> Expr {
    Expr::Constant(BigUint::parse_bytes(digits.as_bytes(), 10).unwrap_or_default())
}

pub(super) fn parse(clue: Span, names: &mut Names) -> Result<Expr> {
    let (mut reader, mut tokens) = (Reader { rest: clue }, Vec::new());
    while !reader.rest.text.is_empty() {
        let start = reader.rest;
        let token = reader.token(names)?;
        tokens
            .push((token, Span { text: start.text[..start.text.len() - reader.rest.text.len()].trim_end(), ..start }));
    }
    let mut parser = Parser::new(&tokens, clue);
    let expr = parser.expression()?;
    parser.finish().map(|()| expr)
}
