//! Answer strings, as puzzle contests ask for them.

use enpitsu_core::prelude::*;

/// The answer string of a solution for some rows and then some columns, counted from 1. Rows are read left to right
/// and columns top to bottom, each in order and with commas between them.
pub fn key(puzzle: &Puzzle, solution: &Answer, rows: &[usize], columns: &[usize]) -> Result<String> {
    if rows.is_empty() && columns.is_empty() {
        return Err(Error::request(msg!("no-line-marked")));
    }
    let mut parts = Vec::new();
    for (marks, column) in [(rows, false), (columns, true)] {
        let mut marks = marks.to_vec();
        marks.sort_unstable();
        marks.dedup();
        for mark in marks {
            let part = mark.checked_sub(1).and_then(|index| line_key(puzzle, solution, index, column));
            parts.push(part.ok_or_else(|| Error::request(msg!("no-such-line", column, mark)))?);
        }
    }
    Ok(parts.join(","))
}

fn line_key(puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
    let size = puzzle.size;
    if let KeyStyle::Own(key) = puzzle.genre.key {
        return key(puzzle, answer, index, column);
    }
    let index = i32::try_from(index).ok()?;
    let (before, dir) = if column { (Cell::new(-1, index), Dir::Down) } else { (Cell::new(index, -1), Dir::Right) };
    let cells: Vec<Cell> = size.ray(before, dir).collect();
    cells.first()?;
    let slots = puzzle.slot_map();
    let numbered = puzzle.slots().iter().any(|slot| matches!(slot.ink, Ink::Number | Ink::Symbol));
    let entered = |cell: &Cell| answer.on(cell.side(dir.opposite()));
    let flags: Vec<bool> = match puzzle.genre.key {
        KeyStyle::FilledRuns => cells
            .iter()
            .map(|&cell| answer.on(cell) || puzzle.shows_mark(cell) || (numbered && puzzle.clue(cell).is_some()))
            .collect(),
        KeyStyle::UnshadedRuns => cells.iter().map(|cell| !answer.on(cell)).collect(),
        KeyStyle::InsideRuns => cells
            .iter()
            .scan(false, |inside, cell| {
                *inside ^= entered(cell);
                Some(*inside)
            })
            .collect(),
        KeyStyle::Segments => cells[1..].iter().map(entered).collect(),
        KeyStyle::RegionRuns => {
            return Some(cells.chunk_by(|_, next| !entered(next)).map(|run| run.len().to_string()).collect());
        }
        KeyStyle::Values | KeyStyle::Own(_) => {
            let written = |cell: Cell| answer.get(cell).map(|value| puzzle.value_text(cell, value));
            let given = |cell: Cell| {
                puzzle.clue(cell).filter(|clue| matches!(clue, Clue::Number(_))).map(|clue| clue.to_string())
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
