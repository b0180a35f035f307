//! The text format of Nansuke.

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::{Document, list_section};

use super::{List, digit};
use crate::grids;

pub(super) struct Text;

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["grid", "numbers"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let tokens = document.required("grid")?.grid()?;
        let mut puzzle = grids::board(genre, &tokens);
        for (cell, token) in grids::printed(&tokens) {
            let digit = grids::symbol(token.text).and_then(|symbol| symbol.to_digit(10));
            puzzle.set(cell, Clue::Number(digit.ok_or_else(|| token.unexpected(msg!("nansuke-a-cell")))?));
        }
        if let Some(cell) = grids::lone_cell(&puzzle) {
            return Err(tokens[cell].error(msg!("nansuke-lone-cell")));
        }
        let numbers = document.required("numbers")?.words();
        if let Some(word) = numbers.iter().find(|word| !word.text.bytes().all(|byte| byte.is_ascii_digit())) {
            return Err(word.unexpected(msg!("sheet-a-number")));
        }
        puzzle.set_sheet(List::of(numbers.iter().map(|word| word.text.into())));
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let numbers = list_section("numbers", &puzzle.sheet::<List>().all());
        grids::write_grid(puzzle, |cell| puzzle.number(cell).map(|digit| digit.to_string()))
            + if numbers.is_empty() { "[numbers]\n" } else { &numbers }
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        grids::rows(puzzle, |cell| digit(puzzle, answer, cell))
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        grids::answer(puzzle, strings, |cell| grids::digit_symbol(puzzle.number(cell)? as i32), grids::digit_value)
    }
}
