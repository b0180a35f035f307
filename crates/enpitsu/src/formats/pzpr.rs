//! pzprv3 files: a header, then layers of tokens that hold the clues and the answer.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::{EXTRA_RULES, Format, Formats, Reading, extra_rules_warning};
use crate::board::{Answer, Puzzle, Size};
use crate::error::{Error, Result, quote};
use crate::genre::Genre;

/// The headers that a file's metadata can hold, with its names for them.
pub(super) const METADATA: [(&str, &str); 4] =
    [("author", "author"), ("source", "source"), ("difficulty", "hard"), ("comment", "comment")];

/// One layer of a file, in both directions.
pub(crate) trait FilePart: Sync {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()>;
    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String);
}

/// A file being read.
pub(crate) struct Lines<'a> {
    /// The genre's name as the file has it.
    pub name: &'a str,
    /// The number after `pzprv3.`, or 0.
    pub version: u32,
    lines: Vec<(usize, &'a str)>,
    at: usize,
}

impl<'a> Lines<'a> {
    pub fn peek(&self) -> Option<&'a str> {
        self.lines.get(self.at).map(|line| line.1.trim())
    }

    /// The next line, which should hold `what`.
    pub fn next(&mut self, what: &str) -> Result<&'a str> {
        let line = self.peek().ok_or_else(|| {
            Error::at(
                self.lines.last().map_or(0, |line| line.0) + 1,
                1,
                format!("the file ends where {what} was expected"),
            )
        })?;
        self.at += 1;
        Ok(line)
    }

    /// An error at `token`, which is a slice of the line that was read last.
    pub fn unexpected(&self, token: &str, expected: &str) -> Error {
        let (number, line) = self.lines[self.at.saturating_sub(1)];
        let offset = (token.as_ptr() as usize).wrapping_sub(line.as_ptr() as usize);
        let column = line.get(..offset).map_or(0, |before| before.chars().count()) + 1;
        Error::at(number, column, format!("expected {expected}, found {}", quote(token)))
    }

    /// The next line as a number.
    pub fn number(&mut self, what: &str) -> Result<usize> {
        let line = self.next(what)?;
        line.parse().map_err(|_| self.unexpected(line, what))
    }

    /// The next line as exactly `count` tokens. A row of none is an empty line, which need not be there.
    pub fn row(&mut self, count: usize, what: &str) -> Result<Vec<&'a str>> {
        let line = if count == 0 { "" } else { self.next(&format!("a row of {what}"))? };
        let tokens: Vec<&str> = line.split_ascii_whitespace().collect();
        if tokens.len() == count {
            Ok(tokens)
        } else {
            Err(self.unexpected(line, &format!("{count} entries in this row of {what}")))
        }
    }
}

pub(super) fn is_file(text: &str) -> bool {
    let mut lines = text
        .split(['\n', '/'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .skip_while(|line| line.starts_with("v:"));
    lines.next().and_then(|line| line.get(..6)).is_some_and(|start| start.eq_ignore_ascii_case("pzprv3"))
}

pub(super) fn read(text: &str) -> Result<Reading> {
    let end = ["info:{", "history:{", "__HISTORY__", "http://", "https://", "TrialData"]
        .iter()
        .filter_map(|mark| text.find(mark))
        .min();
    let (body, tail) = text.split_at(end.unwrap_or(text.len()));
    let lines =
        body.split(['\n', '/']).zip(1..).filter(|line| !line.0.trim().is_empty()).map(|(line, number)| (number, line));
    let mut file = Lines { name: "", version: 0, lines: lines.collect(), at: 0 };
    let mut extra_rules = None;
    while let Some(text) = file.peek().and_then(|line| line.strip_prefix("v:")) {
        file.at += 1;
        extra_rules = Some((EXTRA_RULES.to_string(), text.to_string()));
    }
    let mut warnings: Vec<String> = extra_rules.iter().map(|_| extra_rules_warning("file")).collect();
    let header = file.next("`pzprv3`")?;
    if let Some((_, version)) = header.split_once('.') {
        file.version = version.parse().map_err(|_| file.unexpected(version, "a version number"))?;
    }
    file.name = file.next("the genre")?;
    let on_line = |file: &Lines, error: Error| Error::at(file.lines[file.at - 1].0, 1, error.to_string());
    let genre: Genre = file.name.parse().map_err(|error| on_line(&file, error))?;
    let Formats::Grid { file: parts, file_id, .. } = genre.spec().formats else {
        return Err(on_line(&file, Error::new(format!("{} has no pzprv3 format", genre.name()))));
    };
    let rows = file.number("the number of rows")?;
    let cols = if file_id.square { rows } else { file.number("the number of columns")? };
    let mut reading = Reading::new(
        Puzzle::blank(genre, Size::new(cols, rows).map_err(|error| on_line(&file, error))?),
        Format::Pzprv3,
    );
    parts.iter().try_for_each(|part| part.read(&mut file, &mut reading.puzzle, &mut reading.answer))?;
    if let Some(&(number, _)) = file.lines.get(file.at) {
        warnings.push(format!("the file goes on at line {number}, after the end of the board; that part is ignored"));
    }
    reading.puzzle.meta = metadata(tail).unwrap_or_else(|error| {
        warnings.push(format!("the file's `info:` is not JSON, so its author and source are not read: {error}"));
        Vec::new()
    });
    reading.puzzle.meta.extend(extra_rules);
    Ok(Reading { warnings, ..reading })
}

fn metadata(tail: &str) -> serde_json::Result<Vec<(String, String)>> {
    let json = tail.split_once("info:").map_or("", |parts| parts.1);
    // In a link, a `/` outside a string is a line end.
    let (mut quoted, mut escaped) = (false, false);
    let unfold = |c: char| {
        quoted ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        if c == '/' && !quoted { '\n' } else { c }
    };
    let json: String = json.chars().map(unfold).collect();
    let info = serde_json::Deserializer::from_str(&json).into_iter::<Value>().next().transpose()?.unwrap_or_default();
    let header = |(key, own): (&str, &str)| {
        Some((key.to_string(), info["metadata"][own].as_str().filter(|text| !text.is_empty())?.to_string()))
    };
    Ok(METADATA.into_iter().filter_map(header).collect())
}

pub(crate) fn write(puzzle: &Puzzle, answer: &Answer) -> Option<String> {
    let Formats::Grid { file: parts, file_id, .. } = puzzle.genre.spec().formats else { return None };
    let mut out = String::with_capacity(12 * puzzle.size.area());
    let version = if file_id.version == 0 { String::new() } else { format!(".{}", file_id.version) };
    let name =
        file_id.renamed.filter(|renamed| puzzle.has_variant(renamed.0)).map_or(file_id.name, |renamed| renamed.1);
    let _ = writeln!(out, "pzprv3{version}\n{name}\n{}", puzzle.size.rows);
    if !file_id.square {
        let _ = writeln!(out, "{}", puzzle.size.cols);
    }
    parts.iter().for_each(|part| part.write(puzzle, answer, &mut out));
    let metadata: Map<String, Value> =
        METADATA.iter().filter_map(|&(key, own)| Some((own.into(), puzzle.header(key)?.into()))).collect();
    if !metadata.is_empty() {
        // puzz.link reads every `/` as a line end.
        let _ = writeln!(out, "info:{}", json!({ "metadata": metadata }).to_string().replace('/', "\\u002f"));
    }
    Some(out)
}

/// The first lines of a genre's file.
#[derive(Clone, Copy)]
pub(crate) struct FileId {
    pub name: &'static str,
    /// The version that is written.
    pub version: u32,
    /// The size is one number.
    pub square: bool,
    /// The name to write while a variant is in force.
    pub renamed: Option<(char, &'static str)>,
}

impl FileId {
    pub const fn new(name: &'static str, version: u32) -> FileId {
        FileId { name, version, square: false, renamed: None }
    }
}
