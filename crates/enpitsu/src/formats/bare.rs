//! A grid with no header, as it comes from a spreadsheet or a page.

use super::{Formats, Reading, text};
use crate::board::Size;
use crate::error::{Error, Result};
use crate::genre::{Genre, Walls};

/// The cells of each row, with `.` for an empty one, and the row's line number.
///
/// Cells are split at tabs, else at commas or semicolons, else at spaces, else into characters. The lines and bars
/// of a boxed grid are dropped.
pub(crate) fn bare_rows(text: &str) -> Vec<(usize, Vec<String>)> {
    let is_bar = |c: char| c == '|' || ('\u{2500}'..='\u{257f}').contains(&c);
    let is_rule = |line: &str| {
        line.chars().count() > 2
            && line.contains(['-', '=', '─', '━', '═'])
            && line.chars().all(|c| is_bar(c) || "-+= ".contains(c))
    };
    let separator = ['\t', ',', ';'].into_iter().find(|&separator| text.contains(separator));
    let is_row = |line: &str| {
        separator.is_some_and(|separator| line.contains(separator)) || !(line.trim().is_empty() || is_rule(line))
    };
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|line| is_row(line.1)).take(Size::MAX_SIDE + 3).collect();
    let spaced = lines.iter().any(|line| line.1.split(is_bar).any(|part| part.trim().contains(' ')));
    let cell = |text: &str| {
        Some(text.trim().trim_matches('"').trim()).filter(|text| !text.is_empty()).unwrap_or(".").to_string()
    };
    let cells = |line: &str| -> Vec<String> {
        let most = Size::MAX_SIDE * Size::MAX_SIDE;
        match separator {
            Some(separator) => line.split(separator).take(most).map(cell).collect(),
            None if spaced => {
                line.split(|c| c == ' ' || is_bar(c)).filter(|text| !text.is_empty()).take(most).map(cell).collect()
            }
            None => line.chars().filter(|&c| c != ' ' && !is_bar(c)).take(most).map(String::from).collect(),
        }
    };
    lines.into_iter().map(|(number, line)| (number, cells(line))).collect()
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
