//! JSON values, one after another or in an array.

use serde_json::{Deserializer, Value};

use super::list;
use super::record::{Body, Record};

/// Whether a line opens an object or an array, unlike `[grid]` or a Markdown link.
pub fn opens(line: &str) -> bool {
    let line = line.trim();
    line.starts_with('{')
        || line.strip_prefix('[').is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['{', '"']))
}

/// Whether a line is JSON, or what is left of a line of JSON.
pub fn is_meant(line: &str) -> bool {
    let is_other_value = || serde_json::from_str::<Value>(line).is_ok_and(|value| value.is_array() || value.is_null());
    !list::is_comment(line) && (opens(line) || line.contains("\"puzzle\":") || is_other_value())
}

/// Whether a line that opens JSON leaves it to be continued on the next. A line that was cut short does not.
pub fn continues(line: &str) -> bool {
    let is_open = serde_json::from_str::<Value>(line).is_err_and(|error| error.is_eof());
    is_open && (line.trim_start().starts_with('[') || line.trim_end().ends_with(['{', ',']))
}

/// The values in a text that starts at line `line`. After a broken one, it goes on at the next line that opens an object.
pub fn records(mut text: &str, mut line: usize) -> Vec<Record> {
    let mut records = Vec::new();
    let mut column = 0;
    while !text.is_empty() {
        let rest_of_line = || text.split('\n').next().unwrap_or(text);
        let length = if text.starts_with(|c: char| c.is_ascii_whitespace() || "],".contains(c)) {
            1
        } else if column == 0 && !text.starts_with(['{', '"']) && !is_meant(rest_of_line()) {
            records.extend(list::bodies(rest_of_line()).into_iter().map(|body| body.at(line)));
            rest_of_line().len()
        } else if text.starts_with('[') {
            1
        } else if text.starts_with(['#', '/']) {
            rest_of_line().len()
        } else {
            let (body, length) = value(text, line, column);
            records.push(body.at(line));
            length
        };
        let (passed, rest) = text.split_at(length);
        line += passed.matches('\n').count();
        column = passed.rfind('\n').map_or(column + length, |end| length - end - 1);
        text = rest;
    }
    records
}

/// The value that a text starts with, and how many bytes to pass.
fn value(text: &str, line: usize, column: usize) -> (Body, usize) {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let fault = match values.next() {
        Some(Ok(Value::Object(fields))) => return (Body::Fields(fields), values.byte_offset()),
        Some(Ok(Value::String(puzzle))) if !text[values.byte_offset()..].starts_with(':') => {
            return (Body::Puzzle(puzzle), values.byte_offset());
        }
        Some(Err(error)) => {
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            let column = error.column() + if error.line() == 1 { column } else { 0 };
            format!("this is not JSON: {cause} at line {}, column {column}", line + error.line() - 1)
        }
        _ => "expected a JSON object with a field `puzzle`".into(),
    };
    let next_object = text.match_indices('\n').find(|(end, _)| text[*end..].trim_start().starts_with('{'));
    (Body::Unreadable(fault), next_object.map_or(text.len(), |(end, _)| end))
}
