//! Reading the fields of a request.

use std::collections::BTreeMap;
use std::str::FromStr;

use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use enpitsu_core::text::fold;
use enpitsu_core::words::quote;
use enpitsu_formats::{Formats, parse_mark, pzpr};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::formats::read_in;
use crate::{Answer, Format, Language, Puzzle, Reading, read};

#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub fields: &'a Value,
}

impl<'a> Request<'a> {
    /// `None` if the field is missing or null.
    pub fn get<T: DeserializeOwned>(self, field: &'static str) -> Result<Option<T>> {
        let value = self.fields.get(field).filter(|value| !value.is_null());
        value
            .map(|value| {
                T::deserialize(value)
                    .map_err(|error| Error::request(msg!("field-is-wrong", field, fault = error.to_string())))
            })
            .transpose()
    }

    pub fn or_default<T: DeserializeOwned + Default>(self, field: &'static str) -> Result<T> {
        Ok(self.get(field)?.unwrap_or_default())
    }

    pub fn language(self) -> Result<Language> {
        Ok(self.parsed("lang")?.unwrap_or_default())
    }

    pub fn parsed<T: FromStr<Err = Error>>(self, field: &'static str) -> Result<Option<T>> {
        self.get::<String>(field)?.map(|text| text.parse()).transpose()
    }
}

/// Reads a request's `puzzle`, with its `solution` or its `marks` as the answer. `bare` names the genre of a puzzle
/// whose text names none.
pub fn reading(request: &Value) -> Result<Reading> {
    let text =
        request.get("puzzle").and_then(Value::as_str).ok_or_else(|| Error::request(msg!("puzzle-field-missing")))?;
    let fields = Request { fields: request };
    let mut reading = read_in(text, fields.parsed("bare")?, fields.language()?)?;
    if let Some(solution) = request.get("solution").filter(|solution| !solution.is_null()) {
        reading.answer =
            answer(&reading.puzzle, solution).map_err(|error| Error::request(msg!("in-solution", error)))?;
    }
    if let Some(marks) = fields.get("marks")? {
        reading.answer = marked(&reading.puzzle, &marks)?;
    }
    Ok(reading)
}

fn marked(puzzle: &Puzzle, marks: &BTreeMap<String, i32>) -> Result<Answer> {
    let (mut answer, items) = (puzzle.blank_answer(), puzzle.inner.item_count());
    for (name, value) in marks {
        let mark = format!("{name}={value}");
        let (place, value) = parse_mark(&puzzle.inner, items, &mark)
            .ok_or_else(|| Error::request(msg!("in-marks", mark = quote(&mark))))?;
        answer.set(place, value)?;
    }
    Ok(answer)
}

fn answer(puzzle: &Puzzle, solution: &Value) -> Result<Answer> {
    let strings = solution
        .as_array()
        .and_then(|items| items.iter().map(|item| Some(fold(item.as_str()?).into_owned())).collect::<Option<Vec<_>>>());
    match (Formats::of(puzzle.inner.genre), strings, solution.as_str()) {
        (Formats::Sheet(sheet), Some(strings), _) => sheet.answer(&puzzle.inner, &strings).map(Answer::from),
        (_, _, Some(text)) => {
            let other = read(text)?;
            let same_items = other.puzzle.inner.item_count() <= puzzle.inner.item_count();
            if other.puzzle.genre() != puzzle.genre() || other.puzzle.size() != puzzle.size() || !same_items {
                return Err(Error::request(msg!(
                    "answers-another-puzzle",
                    size = other.puzzle.size(),
                    genre = other.puzzle.genre().name()
                )));
            }
            Ok(other.answer)
        }
        _ => Err(Error::request(msg!("solution-field-is-wrong"))),
    }
}

/// A solution as the command line writes it: a pzprv3 file, or a list of strings for a genre that has no such file.
/// If a file cannot hold the puzzle's clues, it is the text format. `read_from` is the format that the puzzle came in.
pub(super) fn solution(puzzle: &Puzzle, solution: &Answer, read_from: Format) -> Value {
    if let Formats::Sheet(sheet) = Formats::of(puzzle.inner.genre) {
        return sheet.strings(&puzzle.inner, &solution.inner).into();
    }
    let clean = solution.without_marks(puzzle);
    if matches!(read_from, Format::Link | Format::Pzprv3) {
        return pzpr::write(&puzzle.inner, &clean.inner).into();
    }
    let written = crate::write(puzzle, &clean, Format::Pzprv3).or_else(|_| crate::write(puzzle, &clean, Format::Text));
    written.map(|written| written.text).ok().into()
}
