//! Reading and writing puzzles.

use enpitsu_core::error::Result;
use enpitsu_core::words::{Message, Speaker};
use enpitsu_formats::Registry;
use serde::{Deserialize, Serialize};

use crate::genre::registry;
use crate::{Answer, Budget, Format, Genre, Language, Puzzle, Verdict, printable};

/// A puzzle as it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was filled in, which may be nothing.
    pub answer: Answer,
    /// What the reader should know, such as that a link was cut short.
    pub warnings: Vec<String>,
    /// The format that it was in.
    pub format: Format,
}

/// A written puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Written {
    /// The link, or the text of the file.
    pub text: String,
    /// What was left out without changing the puzzle, such as a title.
    pub warnings: Vec<String>,
}

/// Reads one puzzle: a link of puzz.link or Penpa+, a game id, a pzprv3 file or the text format, told apart by content.
///
/// ```
/// let reading = enpitsu::read("https://puzz.link/p?slither/2/2/3i")?;
/// assert_eq!(reading.puzzle.genre().id(), "slitherlink");
/// # Ok::<(), enpitsu::Error>(())
/// ```
pub fn read(text: &str) -> Result<Reading> {
    read_in(text, None, Language::English)
}

/// Like [`read`], and also reads text that names no genre, such as a grid copied from a spreadsheet, as `genre`.
/// It also overrules the title and the tag of a Penpa+ link. This
/// is how a puzzle of [your own genre](crate::define) is read.
pub fn read_as(text: &str, genre: Genre) -> Result<Reading> {
    read_in(text, Some(genre), Language::English)
}

/// Its warnings, and all that is later said of the puzzle, are in the language.
pub(crate) fn read_in(text: &str, genre: Option<Genre>, language: Language) -> Result<Reading> {
    let genre = genre.map(|genre| genre.inner);
    let known: Vec<_> = genre.into_iter().chain(registry().genres()).collect();
    let enpitsu_formats::Reading { puzzle, answer, warnings, format } = Registry::new(&known).read(text, genre)?;
    let puzzle = Puzzle { inner: puzzle }.in_language(language);
    Ok(Reading { puzzle, answer: answer.into(), warnings: say_all(&warnings, language), format })
}

/// Warnings quote the input, which must not steer a terminal.
pub(crate) fn say_all(warnings: &[Message], language: Language) -> Vec<String> {
    warnings.iter().map(|warning| printable(&Speaker::of(language).say(warning))).collect()
}

/// Whether a line holds a link to a puzzle, with whatever around it.
pub fn is_link(line: &str) -> bool {
    registry().is_link(line)
}

/// The links on a line, each once and without what stands around it.
///
/// ```
/// assert_eq!(enpitsu::links("| slither/1/1/4 | <lightup/1/1/g> |"), ["slither/1/1/4", "lightup/1/1/g"]);
/// ```
pub fn links(line: &str) -> Vec<String> {
    registry().links(line)
}

/// Writes a puzzle and what is filled in. It is an error if the format cannot hold one of the clues.
///
/// A Penpa+ link checks the `answer` if that is a solution. [`convert`] finds the solution itself.
///
/// ```
/// use enpitsu::{Format, Puzzle};
///
/// let puzzle: Puzzle = "slitherlink\n[grid]\n3.\n..".parse()?;
/// let link = enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Link)?;
/// assert_eq!(link.text, "https://puzz.link/p?slither/2/2/dg");
/// # Ok::<(), enpitsu::Error>(())
/// ```
pub fn write(puzzle: &Puzzle, answer: &Answer, format: Format) -> Result<Written> {
    let written = enpitsu_formats::write(&puzzle.inner, &answer.inner, format)?;
    Ok(Written { text: written.text, warnings: say_all(&written.warnings, puzzle.language()) })
}

/// Like [`write`], but a Penpa+ link gets an answer check if the puzzle proves to have one solution within the budget.
pub fn convert(puzzle: &Puzzle, answer: &Answer, format: Format, budget: &Budget) -> Result<Written> {
    if format != Format::Penpa {
        return write(puzzle, answer, format);
    }
    let mut solved = crate::solve(puzzle, budget);
    solved.fault.map_or(Ok(()), Err)?;
    let solution = solved.solutions.pop().filter(|_| solved.verdict == Verdict::Unique);
    write(puzzle, &solution.unwrap_or_else(|| puzzle.blank_answer()), format)
}
