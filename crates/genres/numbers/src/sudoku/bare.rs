//! A Sudoku with no header, as forums, collections and spreadsheets write it.

use enpitsu_core::prelude::*;
use enpitsu_formats::bare_rows;

use super::{BOXES, SPEC};

const BLANKS: [&str; 6] = [".", "_", "*", "-", "x", "X"];
/// With more cells than this that are no digit and no blank, a text was not meant as a Sudoku.
const MOST_TYPOS: usize = 3;

/// Unless the genre `is_named`, only a 9x9 or a 16x16 with letters is taken. Any other might be another genre's grid.
pub(super) fn read(text: &str, is_named: bool) -> Option<Result<Puzzle>> {
    let (numbers, mut rows): (Vec<usize>, Vec<Vec<String>>) = bare_rows(text).into_iter().unzip();
    let is_spreadsheet = text.contains(['\t', ',', ';']);
    if !is_spreadsheet && rows.iter().all(|row| row.len() != rows.len() || rows.len() == 1) && rows.first()?.len() < 81
    {
        // The spaces stand between boxes, and not between cells.
        rows.iter_mut().for_each(|row| *row = row.concat().chars().map(String::from).collect());
    }
    let has_letters = rows.iter().flatten().any(|cell| letter(cell).is_some());
    let is_taken = |side: &usize| is_named || *side == 9 || (*side == 16 && has_letters);
    let mut sides = BOXES.iter().map(|shape| shape.area()).filter(is_taken);
    let (side, cells) = match &rows[..] {
        [line] => match sides.find(|side| side * side == line.len()) {
            Some(side) => (side, line.clone()),
            None => {
                let fault = msg!("sudoku-line-length", found = line.len());
                let is_near = (60..=100).contains(&line.len()) && strays(line).count() <= MOST_TYPOS;
                return is_near.then(|| Err(Error::at(numbers[0], 1, fault)));
            }
        },
        _ => {
            let side = sides.rfind(|&side| side <= rows.len() && rows.iter().all(|row| row.len() >= side))?;
            let is_exact = rows.len() == side && rows.iter().all(|row| row.len() == side);
            (is_exact || is_spreadsheet).then_some(())?;
            match without_margins(&rows, side, is_named)? {
                Ok(cells) => (side, cells),
                Err(error) => return Some(Err(error)),
            }
        }
    };
    let Some(values) = values(&cells, side as u32) else {
        // The text format reads a named grid's `?`, and words its faults.
        let is_mistyped = side == 9 && (!is_named || rows.len() == 1) && strays(&cells).count() <= MOST_TYPOS;
        let (true, Some((at, found))) = (is_mistyped, strays(&cells).next()) else { return None };
        return Some(Err(Error::syntax(msg!(
            "sudoku-typo",
            row = at / 9 + 1,
            column = at % 9 + 1,
            found = quote(found)
        ))));
    };
    let mut puzzle = Puzzle::blank(Genre(&SPEC), Size::of(side as i32, side as i32));
    for (cell, value) in puzzle.size.cells().zip(values) {
        puzzle.set(cell, (value > 0).then_some(Clue::Number(value)));
    }
    Some(Ok(puzzle))
}

/// The cells that a 9x9 cannot have, each with its index.
fn strays(cells: &[String]) -> impl Iterator<Item = (usize, &String)> {
    let is_known = |cell: &str| cell.parse::<u8>().is_ok_and(|digit| digit <= 9) || BLANKS.contains(&cell);
    cells.iter().enumerate().filter(move |(_, cell)| !is_known(cell))
}

/// The cells of the one square of this side that holds everything written. `None` if there is none.
fn without_margins(rows: &[Vec<String>], side: usize, is_named: bool) -> Option<Result<Vec<String>>> {
    let written = || {
        let cells = rows
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(col, cell)| (row, col, cell)));
        cells.filter(|&(_, _, cell)| cell != ".")
    };
    let starts = |length: usize, used: Vec<usize>| -> Vec<usize> {
        (0..=length - side).filter(|&start| used.iter().all(|at| (start..start + side).contains(at))).collect()
    };
    let width = rows.iter().map(Vec::len).min()?;
    let tops = starts(rows.len(), written().map(|(row, _, _)| row).collect());
    let lefts = starts(width, written().map(|(_, col, _)| col).collect());
    match (&tops[..], &lefts[..]) {
        ([], _) | (_, []) => None,
        (&[top], &[left]) => {
            Some(Ok(rows[top..top + side].iter().flat_map(|row| row[left..left + side].to_vec()).collect()))
        }
        _ => is_named.then(|| Err(Error::syntax(msg!("sudoku-margins-unclear", side)))),
    }
}

/// The place in the alphabet, from 1, of a cell that is one letter.
fn letter(cell: &str) -> Option<u32> {
    let letter = cell.parse::<char>().ok().filter(|&c| c.is_ascii_alphabetic() && !"xX".contains(c))?;
    Some(letter.to_digit(36)? - 9)
}

/// The number in each cell, or 0. Letters follow the digits, as in `1`-`G`, or stand alone, as in `A`-`P`. In `0`-`F`,
/// which is known by its few zeros, `0` is the sixteenth number.
fn values(cells: &[String], side: u32) -> Option<Vec<u32>> {
    let number = |cell: &str| cell.parse::<u32>().ok();
    let before_letters = if cells.iter().any(|cell| number(cell).is_some_and(|number| number > 0)) { 9 } else { 0 };
    let is_hexadecimal = side == 16
        && cells.iter().filter_map(|cell| letter(cell)).max().is_some_and(|last| last <= 6)
        && cells.iter().filter(|cell| *cell == "0").count() <= 16;
    let value = |cell: &String| match cell.as_str() {
        "0" if is_hexadecimal => Some(16),
        blank if BLANKS.contains(&blank) => Some(0),
        other if side <= 9 => number(other),
        other => number(other).or(letter(other).map(|place| before_letters + place)),
    };
    cells.iter().map(|cell| value(cell).filter(|&value| value <= side)).collect()
}
