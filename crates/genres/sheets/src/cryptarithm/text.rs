//! The text format of a sum.

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::Document;

use super::{Number, Sum, page, read};
use crate::item;

pub(crate) struct Text {
    /// Whether digits are mostly hidden by letters. Otherwise `*` is a blank and every `x` a times sign.
    pub lettered: bool,
}

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["sum"]
    }

    fn headers(&self) -> &'static [&'static str] {
        &["lone-zero", "blanks"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        read::read(genre, document, self.lettered)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let sum: &Sum = puzzle.sheet();
        let lone_zero = if sum.lone_zero { "lone-zero: yes\n" } else { "" };
        let blanks = if sum.blanks_differ { "blanks: differ\n" } else { "" };
        format!("{lone_zero}{blanks}[sum]\n{}", page::write(puzzle))
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let sum: &Sum = puzzle.sheet();
        let digit = |index: usize| sum.digit(puzzle, answer, index).map_or("_".into(), |digit| digit.to_string());
        sum.numbers.iter().map(|number| number.items.clone().map(digit).collect()).collect()
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (sum, mut answer): (&Sum, Answer) = (puzzle.sheet(), puzzle.blank_answer());
        if strings.len() != sum.numbers.len() {
            let wanted = counted(sum.numbers.len(), nouns::NUMBERS);
            return Err(Error::syntax(msg!("sheet-wrong-count", wanted, found = strings.len())));
        }
        for (Number { items, name }, text) in sum.numbers.iter().zip(strings) {
            let refuse = |why: Message| {
                Err(Error::syntax(msg!("cryptarithm-cannot-be", number = name.clone(), text = quote(text), why)))
            };
            if text.chars().count() != items.len() || !text.chars().all(|c| c.is_ascii_digit() || "_.".contains(c)) {
                return refuse(msg!("cryptarithm-expected-digits", count = items.len()));
            }
            for (index, value) in
                items.clone().zip(text.chars()).filter_map(|(index, symbol)| Some((index, symbol.to_digit(10)? as i32)))
            {
                match sum.digit(puzzle, &answer, index) {
                    None => answer.set(item(sum.owner(index)), value),
                    Some(old) if old != value => {
                        return refuse(msg!("cryptarithm-is-already", place = puzzle.name(item(index)), old));
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(answer)
    }
}
