//! A deep margin in the text format: `[rows]` and `[columns]` have a line of clues for each row and column.

use enpitsu_core::prelude::*;

use crate::document::{Document, Span};
use crate::text::put_clue;

/// Stands for a row or a column that has no clue.
const NONE: &str = "0";

fn section_of(line: Line) -> &'static str {
    if line.is_row { "rows" } else { "columns" }
}

pub(crate) fn is_deep(spec: &Spec) -> bool {
    spec.clues.iter().any(|form| form.site == Site::DeepMargin)
}

/// The size that the two sections give the board, in a genre that has them.
pub(crate) fn size(spec: &Spec, document: &Document) -> Result<Option<Size>> {
    if !is_deep(spec) {
        let stray = document.section("rows").or(document.section("columns"));
        return stray.map_or(Ok(None), |section| Err(section.name.error(msg!("no-deep-margin", genre = spec.name))));
    }
    let (rows, columns) = (document.required("rows")?, document.required("columns")?);
    let size = Size::new(columns.lines.len(), rows.lines.len());
    size.map(Some).map_err(|error| error.placed(rows.name.line, rows.name.column))
}

pub(crate) fn read(puzzle: &mut Puzzle, document: &Document) -> Result<()> {
    for line in Line::all(puzzle.size) {
        let Some(section) = document.section(section_of(line)) else { continue };
        let text = section.lines[line.index as usize];
        let tokens: Vec<Span> = text.split(|c| c.is_whitespace() || c == ',' || c == '、');
        let most = line.margin().count();
        if tokens.len() > most {
            return Err(text.error(msg!("too-many-for-line", line, count = most, found = tokens.len())));
        }
        if !matches!(tokens[..], [Span { text: NONE, .. }]) {
            let mut outward = line.margin().rev().zip(tokens.into_iter().rev());
            outward.try_for_each(|(cell, token)| put_clue(puzzle, cell.into(), token))?;
        }
    }
    Ok(())
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut out = String::new();
    for line in Line::all(puzzle.size) {
        if line.index == 0 {
            out += &format!("[{}]\n", section_of(line));
        }
        let clues = line.margin().map(|cell| puzzle.clue(cell)).skip_while(Option::is_none);
        let tokens: Vec<String> = clues.map(|clue| clue.map_or(".".into(), |clue| clue.to_string())).collect();
        out += &if tokens.is_empty() { format!("{NONE}\n") } else { tokens.join(" ") + "\n" };
    }
    out
}
