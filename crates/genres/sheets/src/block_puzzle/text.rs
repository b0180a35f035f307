//! The text format of Block Puzzle.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::{Document, list_section};

use super::{Blocks, assemble, open_edges, pieces};
use crate::grids::{self, is_white};

/// Pieces are found by recursion, a level for each symbol.
const LONGEST_WORD: usize = 300;

pub(super) struct Text;

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["words", "grid"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let (section, tokens) = (document.required("words")?, document.required("grid")?.grid()?);
        let words = section.words();
        let unfit = |text: &str| {
            text.chars().count() > LONGEST_WORD || text.contains(|c: char| c.is_control() || "#.[".contains(c))
        };
        if let Some(word) = words.iter().find(|word| unfit(word.text) || word.text.starts_with("//")) {
            return Err(word.unexpected(msg!("block-puzzle-a-word", longest_word = LONGEST_WORD)));
        }
        if words.is_empty() {
            return Err(section.name.error(msg!("sheet-no-words")));
        }
        let symbol = |text: &str| grids::symbol(text).filter(|&symbol| !".[".contains(symbol));
        if let Some(token) = tokens.values().iter().find(|token| symbol(token.text).is_none()) {
            return Err(token.unexpected(msg!("block-puzzle-a-symbol")));
        }
        let symbols = Grid::from_fn(tokens.size(), |cell| symbol(tokens[cell].text).filter(|&symbol| symbol != '#'));
        Ok(assemble(genre, words.iter().map(|word| word.text.into()).collect(), symbols))
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let blocks: &Blocks = puzzle.sheet();
        list_section("words", &blocks.words) + &grids::write_grid(puzzle, |cell| blocks.symbols[cell].map(String::from))
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let pieces = pieces(puzzle, answer);
        let labels = Grid::from_fn(puzzle.size, |cell| pieces.find(cell).map_or("#".into(), |id| (id + 1).to_string()));
        labels.values().chunks(puzzle.size.width()).map(|row| row.join(" ")).collect()
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (labels, mut answer) = (grids::tokens(puzzle.size, strings, true)?, puzzle.blank_answer());
        if let Some(cell) = puzzle.size.cells().find(|&cell| is_white(puzzle, cell) == (labels[cell] == "#")) {
            return Err(grids::misfit(cell, &labels[cell]));
        }
        open_edges(puzzle)
            .for_each(|edge| answer.set(edge, i32::from(labels[edge.cells()[0]] != labels[edge.cells()[1]])));
        let mut seen: BTreeMap<&str, Cell> = BTreeMap::new();
        for first in pieces(puzzle, &answer).iter().map(|cells| cells[0]) {
            if let Some(other) = seen.insert(&labels[first], first) {
                return Err(Error::syntax(msg!("block-puzzle-label-apart", other, first)));
            }
        }
        Ok(answer)
    }
}
