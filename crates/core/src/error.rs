//! The one error type.

use std::fmt;

/// Input that cannot be read, or a request that cannot be met. It says what is wrong and, for text, where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    position: Option<(usize, usize)>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error { message: printable(&message.into()), position: None }
    }

    pub(crate) fn at(line: usize, column: usize, message: impl Into<String>) -> Error {
        Error { position: Some((line, column)), ..Error::new(message) }
    }

    /// For text that was read with a line put in front of it.
    pub(crate) fn one_line_up(self) -> Error {
        Error { position: self.position.map(|(line, column)| ((line - 1).max(1), column)), ..self }
    }

    /// The line and column of the fault, both counted from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Replaces control characters and direction overrides, so that the text cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// Quotes a piece of input for a message, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
