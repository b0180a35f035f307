//! A Sudoku as the usual programs save it: `.sdk` with its remarks or sections, `.ss`, and a line with a rating after it.

use enpitsu_core::prelude::*;

use super::bare;

/// The remarks of an `.sdk` file that a header can keep, by the letter after their `#`.
const REMARKS: [(&str, &str); 5] =
    [("#A", "author"), ("#D", "title"), ("#C", "comment"), ("#L", "difficulty"), ("#S", "source")];
/// The same in the section `[Properties]`, before a `=`.
const PROPERTIES: [(&str, &str); 5] = [
    ("Author=", "author"),
    ("Description=", "title"),
    ("Comment=", "comment"),
    ("Difficulty=", "difficulty"),
    ("Source=", "source"),
];
/// The rows of a saved grid, and the cells of each.
const SIDE: usize = 9;
/// A grid on one line has this many cells.
const CELLS: usize = SIDE * SIDE;

/// `None` if the text is no Sudoku.
pub(super) fn read(text: &str, is_named: bool) -> Option<Result<Puzzle>> {
    if let Some(puzzle) = plain_line(text) {
        return Some(Ok(puzzle));
    }
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    // What is passed over leaves an empty line, so that errors point into the file.
    let start = lines.iter().position(|line| line.eq_ignore_ascii_case("[puzzle]"));
    let end =
        start.and_then(|start| Some(start + 1 + lines[start + 1..].iter().position(|line| line.starts_with('['))?));
    let is_remark = |line: &str| line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_grid = |index: usize| start.is_none_or(|start| index > start) && end.is_none_or(|end| index < end);
    let rows = text.lines().enumerate().map(|(index, line)| if is_grid(index) && !is_remark(line) { line } else { "" });
    let grid = Vec::from_iter(rows).join("\n");

    let mut puzzle = match bare::read(&grid, is_named || start.is_some()) {
        Some(Ok(puzzle)) => puzzle,
        whole => match annotated(&grid).or_else(|| without_moves(&grid)) {
            Some(puzzle) => puzzle,
            None => {
                let is_sdk = start.is_some() || lines.first().is_some_and(|line| is_remark(line));
                return whole.or_else(|| is_sdk.then(|| fault(&grid))?.map(Err));
            }
        },
    };
    for (line, (prefix, key)) in
        lines.iter().flat_map(|line| REMARKS.iter().chain(&PROPERTIES).map(move |&known| (line, known)))
    {
        line.strip_prefix(prefix).into_iter().for_each(|value| puzzle.set_header(key, value));
    }
    Some(Ok(puzzle))
}

/// Just the 81 digits and dots, as collections of millions have them.
fn plain_line(text: &str) -> Option<Puzzle> {
    (text.len() == CELLS && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())).then_some(())?;
    let mut puzzle = Puzzle::blank(Genre(&super::SPEC), Size::of(SIDE as i32, SIDE as i32));
    for (cell, symbol) in puzzle.size.cells().zip(text.chars()) {
        puzzle.set(cell, symbol.to_digit(10).filter(|&digit| digit > 0).map(Clue::Number));
    }
    Some(puzzle)
}

/// What is wrong with the grid of an `.sdk` file. `None` if its lines are not rows of cells at all.
fn fault(grid: &str) -> Option<Error> {
    let rows = Vec::from_iter((1..).zip(grid.lines().map(str::trim)).filter(|(_, row)| !row.is_empty()));
    let is_cells = |row: &str| row.chars().all(|c| c == '.' || c.is_ascii_alphanumeric());
    let whole_rows = rows.iter().filter(|(_, row)| row.len() == SIDE).count();
    (rows.iter().all(|(_, row)| is_cells(row)) && whole_rows > SIDE / 2).then_some(())?;
    match rows.iter().find(|(_, row)| row.len() != SIDE) {
        Some(&(line, row)) => Some(Error::at(line, 1, msg!("sudoku-row-length", found = row.len()))),
        None if rows.len() != SIDE => Some(Error::syntax(msg!("sudoku-row-count", found = rows.len()))),
        None => bare::read(grid, false)?.err(),
    }
}

/// One line, where a rating or a comment follows the grid.
fn annotated(text: &str) -> Option<Puzzle> {
    let (grid, remark) = text.trim().split_at_checked(CELLS).filter(|_| !text.trim().contains('\n'))?;
    let is_separator = |c: char| c.is_whitespace() || ",;:|#".contains(c);
    // Any more cells, or a link, would be another puzzle.
    let is_remark = remark.starts_with(is_separator)
        && !remark.contains("://")
        && remark.split(is_separator).all(|word| word.len() < CELLS);
    let mut puzzle = bare::read(grid, false).filter(|_| is_remark && !grid.contains(is_separator))?.ok()?;
    puzzle.set_header("comment", remark.trim_start_matches(is_separator));
    Some(puzzle)
}

/// Simple Sudoku saves a game as the framed puzzle, then its moves, each a letter and digits such as `I235`.
fn without_moves(text: &str) -> Option<Puzzle> {
    let is_move = |line: &str| {
        line.trim()
            .strip_prefix(['I', 'E'])
            .is_some_and(|rest| rest.len() > 2 && rest.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let rows = Vec::from_iter(text.lines().filter(|line| !is_move(line)));
    bare::read(&rows.join("\n"), false).filter(|_| rows.len() < text.lines().count())?.ok()
}
