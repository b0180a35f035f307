//! The text format of Kanaore.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::{Document, Span};

use super::{ARROWS, Word, Words, given, symbol_at};
use crate::grids;

pub(super) struct Text;

/// The direction at the start of a text, and what follows it.
fn direction(text: &str) -> Option<(Dir, &str)> {
    Dir::ALL.into_iter().find_map(|dir| {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
        let spelt = word.eq_ignore_ascii_case(dir.name()) || (dir == Dir::Down && word == "v");
        let signs = [ARROWS[dir as usize], ['^', '↓', '<', '>'][dir as usize]];
        text.strip_prefix(signs).or(spelt.then_some(rest)).map(|rest| (dir, rest))
    })
}

fn word(line: Span, starts: &BTreeMap<u32, Cell>) -> Result<Word> {
    let line = line.trimmed();
    let (number, rest) = line.text.split_at(line.text.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.text.len()));
    let label = grids::label(number).ok_or_else(|| line.unexpected(msg!("kanaore-a-line")))?;
    let start = *starts.get(&label).ok_or_else(|| line.part(number).unexpected(msg!("kanaore-a-start")))?;
    let rest = rest.trim_start();
    let rest = line.part(rest.strip_prefix(['.', ':']).unwrap_or(rest)).trimmed();
    let (dir, text) = direction(rest.text).ok_or_else(|| rest.unexpected(msg!("kanaore-an-arrow")))?;
    let text = line.part(text).trimmed();
    let symbols: Vec<char> = text.text.chars().collect();
    if symbols.len() < 2
        || symbols.iter().any(|&symbol| symbol.is_whitespace() || symbol.is_control() || "#.".contains(symbol))
    {
        return Err(text.unexpected(msg!("kanaore-a-word")));
    }
    Ok(Word { label, start, dir, symbols })
}

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["grid", "words"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let (tokens, section) = (document.required("grid")?.grid()?, document.required("words")?);
        let (mut puzzle, mut starts) = (grids::board(genre, &tokens), BTreeMap::new());
        for (cell, token) in grids::printed(&tokens) {
            match (grids::label(token.text), grids::symbol(token.text).filter(|&symbol| symbol != '[')) {
                (Some(label), _) if starts.insert(label, cell).is_some() => {
                    return Err(token.error(msg!("kanaore-second-label", label)));
                }
                (Some(_), _) => {}
                (None, Some(symbol)) => puzzle.set(cell, Clue::Symbol(symbol, None)),
                (None, None) => return Err(token.unexpected(msg!("kanaore-a-cell"))),
            }
        }
        let words = section.lines.iter().map(|&line| word(line, &starts)).collect::<Result<Vec<Word>>>()?;
        let sheet = Words::new(puzzle.size, words);
        if let Some((label, &cell)) = starts.iter().find(|&(_, &cell)| sheet.labels[cell].is_none()) {
            return Err(tokens[cell].error(msg!("kanaore-no-word-for", label = *label)));
        }
        if sheet.words.is_empty() {
            return Err(section.name.error(msg!("sheet-no-words")));
        }
        puzzle.set_sheet(sheet);
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let sheet: &Words = puzzle.sheet();
        let token =
            |cell: Cell| sheet.labels[cell].map(|label| label.to_string()).or(given(puzzle, cell).map(String::from));
        grids::write_grid(puzzle, token)
            + "[words]\n"
            + &sheet.words.iter().map(|word| word.line() + "\n").collect::<String>()
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        grids::rows(puzzle, |cell| symbol_at(puzzle, answer, cell))
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        grids::answer(puzzle, strings, |cell| given(puzzle, cell), |symbol| puzzle.sheet::<Words>().value(symbol))
    }
}
