//! Answers that are not on a grid: the numbers of a sum, or the names of pieces.

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;

use crate::{grids, regex};

/// Whether the genre's strings are rows of `#` and `.`, which even a blank answer has.
pub(crate) fn is_drawn(puzzle: &Puzzle, sheet: &dyn Sheet) -> bool {
    !sheet.strings(puzzle, &puzzle.blank_answer()).is_empty()
}

pub(crate) fn write(puzzle: &Puzzle, solution: &Answer, sheet: &dyn Sheet) -> String {
    let strings = sheet.strings(puzzle, solution);
    match strings.first() {
        None => "none".into(),
        Some(first) => strings.join(if first.starts_with(['#', '.']) { "\n" } else { ", " }),
    }
}

/// The last run of numbers that have the lengths of the sum's, or else the digits that are given for letters.
pub(crate) fn read_numbers(puzzle: &Puzzle, text: &str, sheet: &dyn Sheet) -> Option<Answer> {
    let blank = sheet.strings(puzzle, &puzzle.blank_answer());
    let last_run = |text: &str| {
        let numbers: Vec<_> = regex!(r"\d+").find_iter(text).collect();
        let fits =
            |run: &&[regex_lite::Match]| run.iter().zip(&blank).all(|(found, own)| found.len() == own.chars().count());
        let run = numbers.windows(blank.len().max(1)).rfind(fits)?;
        Some((run[0].start(), run.iter().map(|number| number.as_str().to_string()).collect::<Vec<_>>()))
    };
    let (mut substituted, mut end) = (sheet.write(puzzle), 0);
    let digits: Vec<_> = regex!(r#"([A-Z\u{3040}-\u{9fff}])["']?\s*[=:]\s*(\d)\b"#).captures_iter(text).collect();
    for digit in digits.iter().rev() {
        substituted = substituted.replace(&digit[1], &digit[2]);
        end = end.max(digit.get(0).map_or(0, |found| found.end()));
    }
    let by_letter = last_run(&substituted).map(|(_, numbers)| (end, numbers));
    let (_, numbers) = by_letter.into_iter().chain(last_run(text)).max_by_key(|&(position, _)| position)?;
    // Numbers that deny a printed digit, or give a letter two digits, are an answer with nothing right.
    Some(sheet.answer(puzzle, &numbers).unwrap_or_else(|_| puzzle.blank_answer()))
}

/// The last block of lines that has nothing but names.
pub(crate) fn read_names(puzzle: &Puzzle, text: &str, sheet: &dyn Sheet) -> Option<Answer> {
    if is_drawn(puzzle, sheet) {
        let read = |tokens: &Grid<&str>| {
            let rows: Vec<String> = tokens.values().chunks(puzzle.size.width()).map(<[_]>::concat).collect();
            sheet.answer(puzzle, &rows).ok()
        };
        return grids::last(&grids::unnested(text), puzzle.size, false, read).map(|(_, answer)| answer);
    }
    let names = |line: &str| {
        let list = line.rsplit(':').next().unwrap_or(line).trim().trim_start_matches(['-', '*']).trim_end_matches('.');
        let words = list.split(|c: char| c.is_whitespace() || ",、\"'`*[]{}".contains(c));
        let mut names: Vec<String> = words.filter(|word| !["", "and"].contains(word)).map(String::from).collect();
        let is_blank = names.is_empty();
        names.retain(|name| name != "none");
        Some(names).filter(|names| !is_blank && sheet.answer(puzzle, names).is_ok())
    };
    let mut block = text.lines().rev().map(names).skip_while(Option::is_none).map_while(|names| names).peekable();
    block.peek()?;
    let mut answer = sheet.answer(puzzle, &block.flatten().collect::<Vec<_>>()).ok()?;
    answer.finish(puzzle);
    Some(answer)
}
