//! What the sheet genres on a grid share: black cells, runs of white ones, rows of symbols, and lists beside the grid.

use enpitsu_core::prelude::*;
use enpitsu_formats::document::{Span, grid_section};
use enpitsu_rules::digits::{FILLED, digits};
use unicode_width::UnicodeWidthStr;

pub(super) const BLACK: Clue = Clue::Block(None);
const LIST_TEXT: f32 = 0.42;
/// A terminal has two rows for each cell.
const LIST_PITCH: f32 = 0.5;

/// For a filling that provides the library's digits, one for each white cell.
pub(super) const DIGIT_IN_EACH: Rule = Rule { state: &state_digit_in_each, ..FILLED };

fn state_digit_in_each(puzzle: &Puzzle, model: &mut Stating) {
    let digits = digits(model);
    for cell in white_cells(puzzle) {
        model.at(cell, || msg!("sheet-needs-a-digit", cell)).any(digits[cell].lits());
    }
}

pub(super) fn is_white(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.size.contains(cell) && puzzle.clue(cell) != Some(BLACK)
}

pub(super) fn white_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.size.cells().filter(|&cell| is_white(puzzle, cell))
}

/// A board with the black cells of a grid of tokens.
pub(super) fn board(genre: Genre, tokens: &Grid<Span>) -> Puzzle {
    let mut puzzle = Puzzle::blank(genre, tokens.size());
    tokens.size().cells().filter(|&cell| tokens[cell].text == "#").for_each(|cell| puzzle.set(cell, BLACK));
    puzzle
}

/// The tokens that are neither a black cell nor an empty one.
pub(super) fn printed<'a>(tokens: &Grid<Span<'a>>) -> impl Iterator<Item = (Cell, Span<'a>)> {
    tokens.size().cells().map(|cell| (cell, tokens[cell])).filter(|(_, token)| !["#", "."].contains(&token.text))
}

/// The cells of the row, or the column, with an index.
pub(super) fn line(size: Size, index: usize, column: bool) -> Option<Vec<Cell>> {
    let (before, count) = if column { (size.height(), size.width()) } else { (0, size.height()) };
    size.lines().skip(before).take(count).nth(index)
}

/// The one character of a token.
pub(super) fn symbol(token: &str) -> Option<char> {
    let mut symbols = token.chars();
    symbols.next().filter(|symbol| symbols.next().is_none() && !symbol.is_control())
}

/// A token of digits only.
pub(super) fn label(token: &str) -> Option<u32> {
    if token.bytes().all(|byte| byte.is_ascii_digit()) { token.parse().ok() } else { None }
}

/// The [grid] section, with `#` for the black cells and `.` where `token` has nothing.
pub(super) fn write_grid(puzzle: &Puzzle, token: impl Fn(Cell) -> Option<String>) -> String {
    let token = |cell: Cell| if is_white(puzzle, cell) { token(cell).unwrap_or(".".into()) } else { "#".into() };
    grid_section("grid", &Grid::from_fn(puzzle.size, token))
}

/// Two or more white cells in a line, between black cells or the frame.
pub(super) struct Run {
    pub cells: Vec<Cell>,
    pub across: bool,
}

/// The runs across, then those down, each in the reading order of their first cells.
pub(super) fn runs(puzzle: &Puzzle) -> Vec<Run> {
    let starts = [Dir::Right, Dir::Down].into_iter().flat_map(|dir| white_cells(puzzle).map(move |cell| (cell, dir)));
    let run = |(first, dir): (Cell, Dir)| {
        let rest = puzzle.size.ray(first, dir).take_while(|&cell| is_white(puzzle, cell));
        Run { cells: [first].into_iter().chain(rest).collect(), across: dir == Dir::Right }
    };
    starts
        .filter(|&(cell, dir)| !is_white(puzzle, cell.step(dir.opposite())) && is_white(puzzle, cell.step(dir)))
        .map(run)
        .collect()
}

/// A white cell that is in no run.
pub(super) fn lone_cell(puzzle: &Puzzle) -> Option<Cell> {
    white_cells(puzzle).find(|&cell| !puzzle.size.neighbours(cell).any(|other| is_white(puzzle, other)))
}

/// One unspaced string for each row, with `#` for a black cell and `.` for a blank one.
pub(super) fn rows(puzzle: &Puzzle, symbol: impl Fn(Cell) -> Option<char>) -> Vec<String> {
    let symbol = |cell: Cell| if is_white(puzzle, cell) { symbol(cell).unwrap_or('.') } else { '#' };
    Grid::from_fn(puzzle.size, symbol).values().chunks(puzzle.size.width()).map(String::from_iter).collect()
}

/// The tokens of a solution's rows, which are split at spaces if `spaced` and else into characters.
pub(super) fn tokens(size: Size, strings: &[String], spaced: bool) -> Result<Grid<String>> {
    if strings.len() != size.height() {
        return Err(Error::syntax(msg!(
            "sheet-wrong-count",
            wanted = counted(size.height(), nouns::ROWS),
            found = strings.len()
        )));
    }
    let split = |text: &String| -> Vec<String> {
        match spaced {
            true => text.split_whitespace().map(String::from).collect(),
            false => text.chars().filter(|symbol| !symbol.is_whitespace()).map(String::from).collect(),
        }
    };
    let rows: Vec<Vec<String>> = strings.iter().map(split).collect();
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != size.width()) {
        let wanted = counted(size.width(), nouns::CELLS);
        return Err(Error::syntax(msg!("sheet-wrong-row", wanted, number, found = row.len())));
    }
    Ok(Grid::from_fn(size, |cell| rows[cell.row as usize][cell.col as usize].clone()))
}

pub(super) fn misfit(cell: Cell, token: &str) -> Error {
    Error::syntax(msg!("sheet-misfit", cell, token = quote(token)))
}

/// The inverse of [`rows`]. `value` reads a symbol, and `given` is the symbol that the puzzle prints in a cell.
pub(super) fn answer(
    puzzle: &Puzzle,
    strings: &[String],
    given: impl Fn(Cell) -> Option<char>,
    value: impl Fn(char) -> Option<i32>,
) -> Result<Answer> {
    let (tokens, mut answer) = (tokens(puzzle.size, strings, false)?, puzzle.blank_answer());
    for cell in puzzle.size.cells().filter(|&cell| tokens[cell] != ".") {
        let (symbol, error) = (symbol(&tokens[cell]), || misfit(cell, &tokens[cell]));
        match if is_white(puzzle, cell) { given(cell) } else { Some('#') } {
            None => answer.set(cell, symbol.and_then(&value).ok_or_else(error)?),
            printed if printed != symbol => return Err(error()),
            _ => {}
        }
    }
    Ok(answer)
}

pub(super) fn digit_symbol(value: i32) -> Option<char> {
    char::from_digit(value as u32, 10)
}

pub(super) fn digit_value(symbol: char) -> Option<i32> {
    symbol.to_digit(10).map(|digit| digit as i32)
}

/// The number in the corner of a cell.
pub(super) fn draw_label(painter: &mut Painter, cell: Cell, label: u32) {
    painter.label(Layer::Clues, Tone::Ink, (cell.col as f32 + 0.07, cell.row as f32 + 0.2), label, 0.28);
}

/// What a player wrote, set low enough to clear the labels.
pub(super) fn draw_below_labels(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    for (cell, value) in puzzle.size.cells().filter_map(|cell| Some((cell, answer.get(cell)?))) {
        let ((x, y), text) = (centre(cell), puzzle.value_text(cell, value));
        painter.text(Layer::Answer, Tone::Answer, (x + 0.05, y + 0.1), text, 0.58, 0.75);
    }
}

/// Lists under the grid: side by side up to one and a half times its width, and else one under the other.
pub(super) fn draw_lists(painter: &mut Painter, size: Size, lists: &[Vec<String>]) {
    if lists.len() > 1 && lists.iter().map(|list| column_width(list)).sum::<f32>() > 1.5 * size.cols as f32 {
        return draw_lists(painter, size, &[lists.concat()]);
    }
    let mut left = 0.0;
    for list in lists.iter().filter(|list| !list.is_empty()) {
        for (line, row) in list.iter().zip(1..) {
            painter.label(
                Layer::Clues,
                Tone::Ink,
                (left, size.rows as f32 + 0.5 + row as f32 * LIST_PITCH),
                line,
                LIST_TEXT,
            );
        }
        left += column_width(list);
    }
}

fn column_width(lines: &[String]) -> f32 {
    0.25 * (lines.iter().map(|line| line.width()).max().unwrap_or(0) + 3) as f32
}

/// One list under the grid, in as many columns as fit its width.
pub(super) fn draw_list(painter: &mut Painter, size: Size, lines: &[String]) {
    let columns = (((size.cols as f32 + 0.75) / column_width(lines)) as usize).max(1);
    let lists: Vec<Vec<String>> = lines.chunks(lines.len().div_ceil(columns).max(1)).map(<[_]>::to_vec).collect();
    draw_lists(painter, size, &lists);
}
