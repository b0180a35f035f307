//! The one error type.

use std::fmt;

use serde::Serialize;

use crate::msg;
use crate::text::printable;
use crate::words::{Arg, Language, Message, Speaker};

pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not in a form that can be read.
    Syntax,
    /// The name is not that of a genre that enpitsu has.
    UnknownGenre,
    /// The genre does not allow these clues, or this board.
    InvalidPuzzle,
    /// An option is wrong, or does not suit the puzzle.
    InvalidRequest,
    /// The format cannot hold the puzzle.
    Unrepresentable,
    /// The request makes sense, and no puzzle that meets it was found.
    NotFound,
    /// The budget ran out.
    OutOfBudget,
    /// The solver and the checker disagree, so there is no verdict. Please report it.
    Bug,
}

/// Input that cannot be read, or a request that cannot be met. It says what is wrong and, for text, where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Message,
    position: Option<(usize, usize)>,
    genres: Box<[&'static str]>,
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line and column of the fault, both counted from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }

    /// For input that names no genre, such as many a Penpa+ link: the ids of those that it fits, the likeliest first.
    pub fn fitting_genres(&self) -> &[&'static str] {
        &self.genres
    }

    /// What it says, in a language. `to_string` gives the English.
    pub fn in_language(&self, language: Language) -> String {
        printable(&Speaker::of(language).say(&self.message()))
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(kind: ErrorKind, message: Message) -> Error {
        Error { kind, message, position: None, genres: Box::default() }
    }

    pub fn syntax(message: Message) -> Error {
        Error::new(ErrorKind::Syntax, message)
    }

    /// A fault of syntax at a line and column.
    pub fn at(line: usize, column: usize, message: Message) -> Error {
        Error::syntax(message).placed(line, column)
    }

    pub fn puzzle(message: Message) -> Error {
        Error::new(ErrorKind::InvalidPuzzle, message)
    }

    pub fn request(message: Message) -> Error {
        Error::new(ErrorKind::InvalidRequest, message)
    }

    pub fn out_of_budget() -> Error {
        Error::new(ErrorKind::OutOfBudget, msg!("out-of-budget"))
    }

    /// The same error, at a line and column.
    #[must_use]
    pub fn placed(self, line: usize, column: usize) -> Error {
        Error { position: Some((line, column)), ..self }
    }

    #[must_use]
    pub fn fitting(self, genres: Vec<&'static str>) -> Error {
        Error { genres: genres.into(), ..self }
    }

    /// For text that was read with a line put in front of it.
    #[must_use]
    pub fn one_line_up(self) -> Error {
        Error { position: self.position.map(|(line, column)| ((line - 1).max(1), column)), ..self }
    }

    /// What it says, with its position.
    pub fn message(&self) -> Message {
        match self.position {
            Some((line, column)) => msg!("at-position", line, column, fault = self.message.clone()),
            None => self.message.clone(),
        }
    }
}

impl From<Error> for Arg {
    fn from(error: Error) -> Arg {
        error.message().into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for Error {}
