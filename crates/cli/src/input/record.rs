//! What a file is cut into.

use serde_json::{Map, Value};

/// A part of a file that gets a result, an error or a warning.
pub struct Record {
    /// Where it starts.
    pub line: usize,
    pub body: Body,
}

pub enum Body {
    Puzzle(String),
    /// A puzzle that is the whole file, so that the lines in its errors are the file's.
    File(String),
    /// A JSON object, or a row of a table.
    Fields(Map<String, Value>),
    Unreadable(String),
    /// Something that was passed over. It gets no result.
    Warning(String),
}

impl Body {
    pub fn title(line: &str) -> Body {
        let shown: String = line.trim().chars().take(60).collect();
        Body::Warning(format!("`{shown}` is passed over as a title"))
    }

    pub fn at(self, line: usize) -> Record {
        Record { line, body: self }
    }
}
