//! Answer strings, as puzzle contests ask for them.

use crate::board::{Answer, Cell, Dir, Puzzle};
use crate::error::{Error, Result};
use crate::genre::{Ink, KeyStyle};

/// The answer string of a solution for some rows and then some columns, counted from 1. Rows are read left to right
/// and columns top to bottom, each in order and with commas between them.
pub fn key(puzzle: &Puzzle, solution: &Answer, rows: &[usize], columns: &[usize]) -> Result<String> {
    if rows.is_empty() && columns.is_empty() {
        return Err(Error::new("mark at least one row or column"));
    }
    let mut parts = Vec::new();
    for (marks, column, noun) in [(rows, false, "row"), (columns, true, "column")] {
        let mut marks = marks.to_vec();
        marks.sort_unstable();
        marks.dedup();
        for mark in marks {
            let part = mark.checked_sub(1).and_then(|index| line_key(puzzle, solution, index, column));
            parts.push(part.ok_or_else(|| Error::new(format!("the puzzle has no {noun} {mark}")))?);
        }
    }
    Ok(parts.join(","))
}

fn line_key(puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
    let (rules, size) = (puzzle.genre.rules_impl(), puzzle.size);
    if rules.spec().key == KeyStyle::Own {
        return rules.key(puzzle, answer, index, column);
    }
    let index = i32::try_from(index).ok()?;
    let (before, dir) = if column { (Cell::new(-1, index), Dir::Down) } else { (Cell::new(index, -1), Dir::Right) };
    let cells: Vec<Cell> = size.ray(before, dir).collect();
    cells.first()?;
    let slots = super::check::slot_map(puzzle);
    let numbered = puzzle.slots().iter().any(|slot| matches!(slot.ink, Ink::Number | Ink::Symbol));
    let entered = |cell: &Cell| answer.on(cell.side(dir.opposite()));
    let flags: Vec<bool> = match rules.spec().key {
        KeyStyle::FilledRuns => {
            cells.iter().map(|&cell| answer.on(cell) || (numbered && puzzle.clue(cell).is_some())).collect()
        }
        KeyStyle::UnshadedRuns => cells.iter().map(|cell| !answer.on(cell)).collect(),
        KeyStyle::InsideRuns => {
            cells.iter().scan(false, |inside, cell| Some((*inside ^= entered(cell), *inside).1)).collect()
        }
        KeyStyle::Segments => cells[1..].iter().map(entered).collect(),
        KeyStyle::RegionRuns => {
            return Some(cells.chunk_by(|_, next| !entered(next)).map(|run| run.len().to_string()).collect());
        }
        KeyStyle::Values | KeyStyle::Own => {
            let written = |cell: Cell| answer.get(cell).map(|value| rules.value_text(puzzle, cell.into(), value));
            let given = |cell: Cell| {
                puzzle
                    .clue(cell)
                    .filter(|clue| matches!(clue, crate::board::Clue::Number(_)))
                    .map(|clue| clue.to_string())
            };
            return Some(
                cells
                    .iter()
                    .filter_map(|&cell| if slots[cell].is_some() { written(cell) } else { given(cell) })
                    .collect(),
            );
        }
    };
    let runs: String = flags.split(|&on| !on).filter(|run| !run.is_empty()).map(|run| run.len().to_string()).collect();
    Some(if runs.is_empty() { "0".into() } else { runs })
}
