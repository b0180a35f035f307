//! The text format of Kanaore.

use std::collections::BTreeMap;

use super::{ARROWS, Word, Words, given, symbol_at};
use crate::formats::Sheet;
use crate::formats::document::{Document, Span};
use crate::genres::prelude::*;
use crate::genres::sheets::grids;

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
    let label = grids::label(number).ok_or_else(|| line.unexpected("a number, a direction and a word"))?;
    let start = *starts.get(&label).ok_or_else(|| line.part(number).unexpected("a number that is in the grid"))?;
    let rest = rest.trim_start();
    let rest = line.part(rest.strip_prefix(['.', ':']).unwrap_or(rest)).trimmed();
    let (dir, text) =
        direction(rest.text).ok_or_else(|| rest.unexpected("an arrow, or `up`, `down`, `left` or `right`"))?;
    let text = line.part(text).trimmed();
    let symbols: Vec<char> = text.text.chars().collect();
    if symbols.len() < 2
        || symbols.iter().any(|&symbol| symbol.is_whitespace() || symbol.is_control() || "#.".contains(symbol))
    {
        return Err(text.unexpected("one word of two or more symbols, with no `#` or `.`"));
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
        for (cell, token) in tokens.size().cells().zip(tokens.values()).filter(|own| !["#", "."].contains(&own.1.text))
        {
            match (grids::label(token.text), grids::symbol(token.text).filter(|&symbol| symbol != '[')) {
                (Some(label), _) if starts.insert(label, cell).is_some() => {
                    return Err(token.error(format!("a second {label} in the grid")));
                }
                (Some(_), _) => {}
                (None, Some(symbol)) => puzzle.set(cell, Clue::Symbol(symbol, None)),
                (None, None) => return Err(token.unexpected("`.`, `#`, a number or one symbol")),
            }
        }
        let words = section.lines.iter().map(|&line| word(line, &starts)).collect::<Result<Vec<Word>>>()?;
        let sheet = Words::new(puzzle.size, words);
        if let Some((label, &cell)) = starts.iter().find(|start| sheet.labels[*start.1].is_none()) {
            return Err(tokens[cell].error(format!("expected a word with the number {label} in [words]")));
        }
        if sheet.words.is_empty() {
            return Err(section.name.error("expected a word in [words]"));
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
