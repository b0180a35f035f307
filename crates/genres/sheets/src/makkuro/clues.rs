//! The words of a clue, in English and in Japanese.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::error::Result;
use crate::formats::document::Span;
use crate::genres::sheets::expression::{Parser, Token, sign};
use crate::vocabulary::arithmetic::Expr;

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

/// What is left of a clue.
struct Reader<'a>(Span<'a>);

impl<'a> Reader<'a> {
    fn pass(&mut self, bytes: usize) -> &'a str {
        let passed = &self.0.text[..bytes];
        self.0 = self.0.part(self.0.text[bytes..].trim_start());
        passed
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.0.text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        self.pass(if found { word.len() } else { 0 });
        found
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        self.take(word).then_some(()).ok_or_else(|| self.0.unexpected(&format!("`{word}`")))
    }

    fn digits(&mut self) -> Result<&'a str> {
        match self.0.text.bytes().take_while(u8::is_ascii_digit).count() {
            0 => Err(self.0.unexpected("a number")),
            count => Ok(self.pass(count)),
        }
    }

    fn token(&mut self, names: &mut Names) -> Result<Token> {
        let (start, first) = (self.0, self.0.text.chars().next().unwrap_or(' '));
        let entry = |label: &str, across: bool| {
            let index = label.parse().ok().and_then(|label| names.entries.get(&(label, across)));
            let missing = || {
                start.error(format!(
                    "the grid has no entry {} {}",
                    crate::error::quote(label),
                    if across { "across" } else { "down" }
                ))
            };
            index.map(|&index| Token::Value(Expr::Operand(index))).ok_or_else(missing)
        };
        if let Some(&(word, sign)) = OPERATORS.iter().find(|operator| self.take(operator.0)) {
            if word == "divided" {
                self.expect("by")?;
            }
            Ok(Token::Sign(sign))
        } else if let Some(&(_, across)) = WAYS.iter().find(|way| self.take(way.0)) {
            self.take("の");
            entry(self.digits()?, across)
        } else if self.take("の") {
            self.suffix().map(Token::Suffix)
        } else if first.is_ascii_digit() {
            let digits = self.digits()?;
            match [("across", true), ("down", false)].into_iter().find(|way| self.take(way.0)) {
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
            Err(start.unexpected("an entry, a number, an unknown or an operator"))
        }
    }

    /// What follows `の`.
    fn suffix(&mut self) -> Result<Vec<(bool, Expr)>> {
        if self.take("半分") {
            return Ok(vec![(true, constant("2"))]);
        }
        let first = constant(self.digits()?);
        if self.take("倍") {
            return Ok(vec![(false, first)]);
        }
        self.take("分の").then_some(()).ok_or_else(|| self.0.unexpected("`倍` or `分の`"))?;
        Ok(vec![(true, first), (false, constant(self.digits()?))])
    }
}

fn constant(digits: &str) -> Expr {
    Expr::Constant(BigUint::parse_bytes(digits.as_bytes(), 10).unwrap_or_default())
}

pub(super) fn parse(clue: Span, names: &mut Names) -> Result<Expr> {
    let (mut reader, mut tokens) = (Reader(clue), Vec::new());
    while !reader.0.text.is_empty() {
        let start = reader.0;
        let token = reader.token(names)?;
        tokens.push((token, Span { text: start.text[..start.text.len() - reader.0.text.len()].trim_end(), ..start }));
    }
    let mut parser = Parser::new(&tokens, clue);
    let expr = parser.expression()?;
    parser.finish().map(|()| expr)
}

#[test]
fn mistakes_are_located() {
    for (clue, column) in
        [("1. 2 down", 4), ("1. 3 plus", 10), ("1. ヨコ1の3", 9), ("1. (3", 6), ("2. 5", 1), ("1. x y", 6)]
    {
        let error = format!("makkuro\n[grid]\n..\n[across]\n{clue}").parse::<crate::Puzzle>().unwrap_err();
        assert_eq!(error.position(), Some((5, column)), "{error}");
    }
}

#[test]
fn both_languages_mean_the_same() {
    for clue in ["2/3 of (x - x + 90) divided by 5", "９０の３分の２の半分 ひく 3の6倍", "6かける4わる2", "3times4"]
    {
        let puzzle: crate::Puzzle = format!("makkuro\n[grid]\n..\n[ヨコ]\n1: {clue}").parse().unwrap();
        let solved = crate::solve(&puzzle, &crate::Budget::unlimited());
        assert_eq!(solved.verdict, crate::Verdict::Unique, "{clue}");
        assert_eq!(crate::key(&puzzle, &solved.solutions[0], &[1], &[]).unwrap(), "12", "{clue}");
    }
}
