//! A grid with no header, as it comes from a spreadsheet or a page.

use enpitsu_core::prelude::*;

use crate::document::is_comment;
use crate::{Format, Formats, Reading, Registry, link, text};

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{2500}'..='\u{257f}')
}

/// A line of a frame, such as `------+------` or `*-----*`.
fn is_rule(line: &str) -> bool {
    let corners = if line.contains("---") { "-+= *.:'" } else { "-+= " };
    line.chars().count() > 2
        && line.contains(['-', '=', '─', '━', '═'])
        && line.chars().all(|c| is_bar(c) || corners.contains(c))
}

/// A spreadsheet's cell as a token: `.` if it is empty, and `9` for `9.0`.
fn token(cell: &str) -> String {
    let cell = cell.trim().trim_matches('"').trim();
    let whole = cell.split_once(['.', ',']).filter(|(whole, decimals)| {
        whole.parse::<u32>().is_ok() && !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0')
    });
    if cell.is_empty() { "." } else { whole.map_or(cell, |(whole, _)| whole) }.into()
}

/// The cells of each row, with `.` for an empty one, and the row's line number.
///
/// Cells are split at tabs, else at semicolons or commas, else at spaces, else into characters. The lines and bars
/// of a boxed grid are dropped.
pub fn bare_rows(text: &str) -> Vec<(usize, Vec<String>)> {
    let separator = ['\t', ';', ','].into_iter().find(|&separator| text.contains(separator));
    let is_row = |line: &str| {
        let has_cells = separator.is_some_and(|separator| line.contains(separator));
        !line.starts_with("sep=") && (has_cells || !(line.trim().is_empty() || is_rule(line)))
    };
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| is_row(line)).take(Size::MAX_SIDE + 3).collect();
    let spaced = lines.iter().any(|(_, line)| line.split(is_bar).any(|part| part.trim().contains(' ')));
    let cells = |line: &str| -> Vec<String> {
        let most = Size::MAX_SIDE * Size::MAX_SIDE;
        match separator {
            Some(separator) => {
                let reader = csv::ReaderBuilder::new()
                    .has_headers(false)
                    .delimiter(separator as u8)
                    .from_reader(line.as_bytes());
                reader.into_records().flatten().next().unwrap_or_default().iter().take(most).map(token).collect()
            }
            None if spaced => {
                let parts = line.split(|c| c == ' ' || is_bar(c)).filter(|text| !text.is_empty());
                parts.take(most).map(|text| text.trim_matches('"').into()).collect()
            }
            None => line.chars().filter(|&c| c != ' ' && !is_bar(c)).take(most).map(String::from).collect(),
        }
    };
    lines.into_iter().map(|(number, line)| (number, cells(line))).collect()
}

/// Reads text in a form of a genre's own, such as 81 digits. `None` if it is in none.
pub(crate) fn recognise(known: Registry, input: &str, genre: Option<Genre>) -> Option<Result<Reading>> {
    let attempt = |text: &str| {
        let puzzle = match genre {
            Some(genre) => Formats::pzpr(genre).and_then(|pzpr| pzpr.read_bare.unwrap_or(pzpr.recognise)(text)),
            None => known.genres().filter_map(Formats::pzpr).find_map(|pzpr| (pzpr.recognise)(text)),
        };
        puzzle.map(|puzzle| Ok(Reading::new(puzzle?, Format::Text)))
    };
    despite_titles(known, input, attempt)
}

pub(crate) fn read(known: Registry, input: &str, genre: Genre) -> Result<Reading> {
    let spec = genre.spec();
    if !spec.is_set_on_board() || input.lines().any(|line| line.trim_start().starts_with('[')) {
        return text::read(Registry::new(&[genre]), input, Some(genre));
    }
    if spec.walls == Walls::Rooms {
        return Err(Error::syntax(msg!("bare-grid-has-no-rooms", genre = spec.name)));
    }
    despite_titles(known, input, |text| Some(read_grid(text, genre))).unwrap_or_else(|| read_grid(input, genre))
}

/// Tries the text as it is, and then without the lines of words above and below the grid, of which it warns.
fn despite_titles(
    known: Registry,
    input: &str,
    attempt: impl Fn(&str) -> Option<Result<Reading>>,
) -> Option<Result<Reading>> {
    let whole = attempt(input);
    if matches!(whole, Some(Ok(_))) {
        return whole;
    }
    let mut lines: Vec<&str> = input.lines().collect();
    let is_row = |line: &&str| !is_title(line) && line.contains(|c: char| !c.is_whitespace() && !",;".contains(c));
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row)) else {
        return whole;
    };
    let mut warnings = Vec::new();
    for index in (0..first).chain(last + 1..lines.len()) {
        let line = lines[index];
        if link::is_link(known, line) && !is_comment(line, true) {
            return whole;
        }
        if is_title(line) && !line.starts_with("sep=") {
            lines[index] = "";
            let warning = msg!("title-passed-over", line = index + 1, text = quote(line));
            warnings.extend((!is_comment(line, true)).then_some(warning));
        }
    }
    attempt(&lines.join("\n")).map(|reading| Ok(Reading { warnings, ..reading? })).or(whole)
}

/// A title has a word in it. Rows have letters too, but single ones, or runs of `o` and `x`.
fn is_title(line: &str) -> bool {
    let is_word = |run: &str| !run.is_ascii() || (run.len() > 1 && run.contains(|c| !"oxv".contains(c)));
    // A row of letters with no spaces has many dots, for its blanks.
    let is_sparse = line.matches('.').count() * 4 >= line.len();
    line.trim_start().starts_with("//") || (!is_sparse && line.split(|c: char| !c.is_alphabetic()).any(is_word))
}

fn read_grid(input: &str, genre: Genre) -> Result<Reading> {
    let spec = genre.spec();
    let on_points = spec.clues.iter().all(|form| form.site == Site::Corners);
    // Each row keeps its line, so that errors point into the input.
    let mut rows = Vec::new();
    for (number, cells) in bare_rows(input) {
        rows.resize(number, String::new());
        rows[number - 1] = cells.join(" ");
    }
    let section = if on_points { "[points]" } else { "[grid]" };
    text::read(Registry::new(&[genre]), &format!("{section}\n{}", rows.join("\n")), Some(genre))
        .map_err(Error::one_line_up)
}
