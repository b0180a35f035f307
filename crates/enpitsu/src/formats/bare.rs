//! A grid with no header, as it comes from a spreadsheet or a page.

use super::document::is_comment;
use super::{Format, Formats, Reading, text};
use crate::board::Size;
use crate::error::{Error, Result, printable, quote};
use crate::genre::{Genre, Walls};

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
    if cell.is_empty() { "." } else { whole.map_or(cell, |parts| parts.0) }.into()
}

/// The cells of each row, with `.` for an empty one, and the row's line number.
///
/// Cells are split at tabs, else at semicolons or commas, else at spaces, else into characters. The lines and bars
/// of a boxed grid are dropped.
pub(crate) fn bare_rows(text: &str) -> Vec<(usize, Vec<String>)> {
    let separator = ['\t', ';', ','].into_iter().find(|&separator| text.contains(separator));
    let is_row = |line: &str| {
        let has_cells = separator.is_some_and(|separator| line.contains(separator));
        !line.starts_with("sep=") && (has_cells || !(line.trim().is_empty() || is_rule(line)))
    };
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|line| is_row(line.1)).take(Size::MAX_SIDE + 3).collect();
    let spaced = lines.iter().any(|line| line.1.split(is_bar).any(|part| part.trim().contains(' ')));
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
pub(super) fn recognise(input: &str, genre: Option<Genre>) -> Option<Result<Reading>> {
    let attempt = |text: &str| {
        let puzzle = match genre {
            Some(genre) => genre.rules_impl().read_bare(text),
            None => crate::genres::registry().find_map(|genre| genre.rules_impl().recognise(text)),
        };
        puzzle.map(|puzzle| Ok(Reading::new(puzzle?, Format::Text)))
    };
    despite_titles(input, attempt)
}

pub(super) fn read(input: &str, genre: Genre) -> Result<Reading> {
    let spec = genre.spec();
    if matches!(spec.formats, Formats::Sheet(_)) || input.lines().any(|line| line.trim_start().starts_with('[')) {
        return text::read(input, Some(genre));
    }
    if spec.walls == Walls::Rooms {
        return Err(Error::new(format!(
            "{} has rooms, which a bare grid cannot show; add a [rooms] section",
            spec.name
        )));
    }
    despite_titles(input, |text| Some(read_grid(text, genre))).unwrap_or_else(|| read_grid(input, genre))
}

/// Tries the text as it is, and then without the lines of words above and below the grid, of which it warns.
fn despite_titles(input: &str, attempt: impl Fn(&str) -> Option<Result<Reading>>) -> Option<Result<Reading>> {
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
        if super::link::is_link(line) && !is_comment(line, true) {
            return whole;
        }
        if is_title(line) && !line.starts_with("sep=") {
            lines[index] = "";
            let warning = format!("line {}: {} is passed over as a title", index + 1, printable(&quote(line)));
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
    let on_points = spec.clues.iter().all(|form| form.site == crate::board::Site::Corners);
    // Each row keeps its line, so that errors point into the input.
    let mut rows = Vec::new();
    for (number, cells) in bare_rows(input) {
        rows.resize(number, String::new());
        rows[number - 1] = cells.join(" ");
    }
    let section = if on_points { "[points]" } else { "[grid]" };
    text::read(&format!("{section}\n{}", rows.join("\n")), Some(genre)).map_err(Error::one_line_up)
}
