//! A CSV with a header, and a puzzle in each row.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Sender, channel};

use csv::{ReaderBuilder, StringRecord};
use enpitsu::MAX_INPUT;
use serde_json::Map;

use super::lines::Line;
use super::list;
use super::record::{Body, Record};

const PUZZLE_NAMES: [&str; 10] =
    ["puzzle", "puzzles", "url", "link", "quiz", "quizzes", "sudoku", "grid", "question", "問題"];
const ANSWER_NAMES: [&str; 4] = ["solution", "solutions", "answer", "answers"];

pub struct Header {
    delimiter: u8,
    /// In small letters.
    names: Vec<String>,
}

fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    builder
}

impl Header {
    /// The header that a line is, if it has several columns and calls one of them `id` or a name for a puzzle.
    pub fn of(line: &str) -> Option<Header> {
        let split = |delimiter: u8| {
            let record = reader(delimiter).from_reader(line.as_bytes()).into_records().next()?.ok()?;
            let names: Vec<String> = record.iter().map(|name| name.trim().to_lowercase()).collect();
            let is_known = |name: &String| name == "id" || PUZZLE_NAMES.contains(&name.as_str());
            let is_header = names.iter().filter(|name| !name.is_empty()).count() > 1 && names.iter().any(is_known);
            // `Sudoku, week 1` is a title.
            let is_prose =
                line.contains(", ") && !names.iter().any(|name| ["id", "url", "link"].contains(&name.as_str()));
            (is_header && !is_prose).then_some(Header { delimiter, names })
        };
        [b'\t', b';', b','].into_iter().filter(|byte| line.as_bytes().contains(byte)).find_map(split)
    }

    fn named(&self, wanted: &[&str]) -> Vec<usize> {
        (0..self.names.len()).filter(|&column| wanted.contains(&self.names[column].as_str())).collect()
    }

    /// The columns in which a row has puzzles: those that the header calls so, or else any.
    fn puzzle_columns(&self, row: &StringRecord) -> Vec<usize> {
        let is_puzzle = |column: &usize| row.get(*column).is_some_and(|cell| enpitsu::read(cell).is_ok());
        let named: Vec<usize> = self.named(&PUZZLE_NAMES).into_iter().filter(is_puzzle).collect();
        let answers = self.named(&ANSWER_NAMES);
        let is_alone =
            |column: &usize| !answers.contains(column) && list::puzzles(&row[*column]) == [row[*column].trim()];
        if named.is_empty() { (0..row.len()).filter(is_alone).filter(is_puzzle).collect() } else { named }
    }
}

/// Lines as bytes again, for the CSV reader. A line that cannot be read goes to `faults`, and leaves an empty one.
struct Rejoined<I> {
    lines: I,
    current: Cursor<String>,
    faults: Sender<Record>,
    /// The bytes since a quote was opened. One that is never closed must not fill the memory.
    quoted: Option<usize>,
}

impl<I: Iterator<Item = Line>> Read for Rejoined<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let Some(Line { number, text }) = self.lines.next() else { return Ok(0) };
            let text = text.unwrap_or_else(|fault| {
                let _ = self.faults.send(Body::Unreadable(fault).at(number));
                String::new()
            });
            let is_open = self.quoted.is_some() != (text.matches('"').count() % 2 == 1);
            self.quoted = is_open.then(|| self.quoted.unwrap_or(0) + text.len());
            if self.quoted.is_some_and(|length| length > MAX_INPUT) {
                return Err(io::Error::other(format!("a quote is not closed within {MAX_INPUT} bytes")));
            }
            // The reader counts a row from the end of the one before, so an empty line must be a row too.
            self.current = Cursor::new(if text.is_empty() { " \n".into() } else { text + "\n" });
        }
        self.current.read(buffer)
    }
}

struct Table {
    header: Header,
    /// The columns of puzzles, once a row has shown them.
    columns: Vec<usize>,
}

impl Table {
    fn bodies(&mut self, row: &StringRecord) -> Vec<Body> {
        let cells: Vec<&str> = row.iter().map(str::trim).collect();
        let is_header_again = cells.iter().map(|cell| cell.to_lowercase()).eq(self.header.names.iter().cloned());
        let is_comment = list::is_comment(cells[0]) && cells.len() < self.header.names.len();
        if is_header_again || is_comment || cells.iter().all(|cell| list::is_idle(cell)) {
            return Vec::new();
        }
        if cells.len() == 1 && !cells[0].contains('\n') {
            return list::bodies(cells[0]);
        }
        let is_prose = |cell: &&str| !cell.contains(['\n', '/']) && list::puzzles(cell).is_empty();
        if cells.len() < self.header.names.len() && cells.iter().all(is_prose) {
            return vec![Body::title(&cells.join(", "))];
        }
        if self.columns.is_empty() {
            self.columns = self.header.puzzle_columns(row);
        }
        let mut columns = self.columns.clone();
        if columns.is_empty() {
            let holds_one = |column: &usize| !list::puzzles(cells[*column]).is_empty();
            columns.extend(self.header.named(&PUZZLE_NAMES).first().copied().or((0..cells.len()).find(holds_one)));
        }
        let (ids, answers) = (self.header.named(&["id"]), self.header.named(&ANSWER_NAMES));
        let filled = |column: &usize| cells.get(*column).copied().filter(|cell| !cell.is_empty());
        let mut about = Map::new();
        about.extend(ids.iter().find_map(filled).map(|id| ("id".into(), id.into())));
        about.extend(answers.iter().find_map(filled).map(|answer| ("solution".into(), answer.into())));
        let replies = self.header.named(&["reply"]);
        about.extend(replies.first().map(|index| ("reply".into(), filled(index).unwrap_or_default().into())));
        let with = |field: &str, value: &str| {
            Body::Fields(about.clone().into_iter().chain([(field.into(), value.into())]).collect())
        };
        let mut bodies: Vec<Body> = columns.iter().filter_map(filled).map(|puzzle| with("puzzle", puzzle)).collect();
        if bodies.is_empty() {
            bodies.push(Body::Unreadable("this row has no puzzle in the column of puzzles".into()));
        }
        for column in (0..cells.len()).filter(|column| !columns.contains(column) && !answers.contains(column)) {
            if cells[column].lines().flat_map(list::puzzles).any(|puzzle| enpitsu::read(&puzzle).is_ok()) {
                bodies.push(Body::Warning(format!("the puzzle in column {} is passed over as a note", column + 1)));
            }
        }
        bodies
    }
}

/// The records of the lines after a header, which is on line `header_line`.
pub fn records(header: Header, header_line: usize, lines: impl Iterator<Item = Line>) -> impl Iterator<Item = Record> {
    let (faults, unreadable) = channel();
    let bytes = Rejoined { lines, current: Cursor::default(), faults, quoted: None };
    let mut rows = reader(header.delimiter).from_reader(bytes).into_records();
    let mut table = Table { header, columns: Vec::new() };
    let next_row = move || {
        let line = header_line + rows.reader().position().line() as usize;
        let bodies =
            rows.next()?.map_or_else(|error| vec![Body::Unreadable(error.to_string())], |row| table.bodies(&row));
        Some(unreadable.try_iter().chain(bodies.into_iter().map(|body| body.at(line))).collect::<Vec<_>>())
    };
    std::iter::from_fn(next_row).flatten()
}
