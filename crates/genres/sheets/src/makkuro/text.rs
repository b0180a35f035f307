//! The text format of Makkuro.

use std::collections::{BTreeMap, BTreeSet};

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::{Document, Span};

use super::clues::{self, Names};
use super::{Entries, Entry, Formula, clue_lines};
use crate::expression::within_limit;
use crate::grids::{self, Run};
use crate::{item, switch};

/// The grid, then across and down in each language.
pub(super) const SECTIONS: [&str; 5] = ["grid", "across", "down", "ヨコ", "タテ"];

pub(super) struct Text;

/// The cells that start entries, numbered row by row or column by column.
pub(super) fn numbering(runs: &[Run], by_columns: bool) -> BTreeMap<Cell, u32> {
    let mut starts: Vec<Cell> = runs.iter().map(|run| run.cells[0]).collect();
    starts.sort_by_key(|cell| if by_columns { (cell.col, cell.row) } else { (cell.row, cell.col) });
    starts.dedup();
    starts.into_iter().zip(1..).collect()
}

/// The labels that the grid shows, or else the usual ones.
fn labels(tokens: &Grid<Span>, usual: BTreeMap<Cell, u32>) -> Result<BTreeMap<Cell, u32>> {
    let (mut shown, mut seen) = (BTreeMap::new(), BTreeSet::new());
    for (cell, token) in grids::printed(tokens) {
        let label = grids::label(token.text).ok_or_else(|| token.unexpected(msg!("makkuro-a-cell")))?;
        if !usual.contains_key(&cell) {
            return Err(token.unexpected(msg!("makkuro-no-label-here")));
        }
        if !seen.insert(label) {
            return Err(token.error(msg!("makkuro-second-label", label)));
        }
        shown.insert(cell, label);
    }
    match usual.keys().find(|cell| !shown.contains_key(cell)) {
        _ if shown.is_empty() => Ok(usual),
        Some(&cell) => Err(tokens[cell].unexpected(msg!("makkuro-a-label-here"))),
        None => Ok(shown),
    }
}

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &SECTIONS
    }

    fn headers(&self) -> &'static [&'static str] {
        &["numbering"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let tokens = document.required("grid")?.grid()?;
        let mut puzzle = grids::board(genre, &tokens);
        if let Some(cell) = grids::lone_cell(&puzzle) {
            return Err(tokens[cell].error(msg!("makkuro-lone-cell")));
        }
        let runs = grids::runs(&puzzle);
        let labels = labels(&tokens, numbering(&runs, switch(document, "numbering", ["rows", "columns"])?))?;
        let mut entries: Vec<Entry> =
            runs.into_iter().map(|run| Entry { label: labels[&run.cells[0]], run, clue: None }).collect();
        let indices = entries.iter().enumerate().map(|(index, entry)| ((entry.label, entry.run.across), index));
        let mut names = Names { entries: indices.collect(), unknowns: Vec::new() };
        for (&name, across) in SECTIONS[1..].iter().zip([true, false, true, false]) {
            let Some(section) = document.section(name) else { continue };
            within_limit(section)?;
            for line in section.lines.iter().map(Span::trimmed) {
                let (label, clue) =
                    line.text.split_once(['.', ':']).ok_or_else(|| line.unexpected(msg!("makkuro-a-line")))?;
                let index = grids::label(label.trim()).and_then(|label| names.entries.get(&(label, across)).copied());
                let index = index.ok_or_else(|| line.part(label).unexpected(msg!("makkuro-a-label", name)))?;
                let clue = line.part(clue).trimmed();
                let formula = Formula { text: clue.text.into(), expr: clues::parse(clue, &mut names)? };
                if entries[index].clue.replace(formula).is_some() {
                    return Err(line.error(msg!("makkuro-second-clue", entry = entries[index].name())));
                }
                puzzle.set(item(index), Clue::Entry);
            }
        }
        let japanese = SECTIONS[3..].iter().any(|name| document.section(name).is_some());
        puzzle.set_sheet(Entries { entries, unknowns: names.unknowns, japanese });
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let sheet: &Entries = puzzle.sheet();
        let labels = sheet.labels();
        let mut out = grids::write_grid(puzzle, |cell| labels.get(&cell).map(u32::to_string));
        for (name, lines) in SECTIONS[if sheet.japanese { 3 } else { 1 }..].iter().zip(clue_lines(puzzle)) {
            out += &format!("[{name}]\n");
            out.extend(lines.into_iter().map(|line| line + "\n"));
        }
        out
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        grids::rows(puzzle, |cell| grids::digit_symbol(answer.get(cell)?))
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        grids::answer(puzzle, strings, |_| None, grids::digit_value)
    }
}
