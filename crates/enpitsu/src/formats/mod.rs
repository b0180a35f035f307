//! Reading and writing: puzz.link links, pzprv3 files and the text format.

mod bare;
pub(crate) mod document;
pub(crate) mod link;
pub(crate) mod link_parts;
pub(crate) mod pzpr;
pub(crate) mod pzpr_parts;
mod text;
mod write;

pub(crate) use bare::bare_rows;
pub(crate) use text::parse_mark;
pub use write::{Format, Written, write};

use std::str::FromStr;

use self::document::Document;
use crate::board::{Answer, Puzzle};
use crate::error::{Error, Result, quote};
use crate::genre::Genre;

/// The most bytes that the text of one puzzle may have.
pub const MAX_INPUT: usize = 16 << 20;

/// The header that keeps the `v:` mark of a link or a file, with the text after it.
pub(crate) const EXTRA_RULES: &str = "extra-rules";

pub(crate) enum Formats {
    /// A genre of puzz.link. Its text format follows from its clue forms.
    Grid {
        /// The name to write first, then the other names that are read.
        names: &'static [&'static str],
        link: &'static [&'static dyn link::LinkPart],

        file_id: pzpr::FileId,
        file: &'static [&'static dyn pzpr::FilePart],
    },
    /// A genre with a text format of its own, and no other.
    Sheet(&'static dyn Sheet),
}

impl Formats {
    pub fn link_names(&self) -> &'static [&'static str] {
        match self {
            Formats::Grid { names, .. } => names,
            Formats::Sheet(_) => &[],
        }
    }
}

pub(crate) trait Sheet: Sync {
    /// The sections that the genre reads. Lines before any section belong to the first.
    fn sections(&self) -> &'static [&'static str];

    /// The headers that change its rules.
    fn headers(&self) -> &'static [&'static str] {
        &[]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle>;

    /// Those headers and sections, each line ended.
    fn write(&self, puzzle: &Puzzle) -> String;

    /// A solution as a list of strings.
    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String>;

    /// The inverse of [`Sheet::strings`].
    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer>;
}

/// A puzzle as it was read.
#[derive(Clone, Debug)]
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

impl Reading {
    pub(crate) fn new(puzzle: Puzzle, format: Format) -> Reading {
        Reading { answer: puzzle.blank_answer(), puzzle, warnings: Vec::new(), format }
    }
}

/// Reads one puzzle: a link, a pzprv3 file or the text format, told apart by content.
///
/// ```
/// let reading = enpitsu::read("https://puzz.link/p?slither/2/2/3i")?;
/// assert_eq!(reading.puzzle.genre().id(), "slitherlink");
/// # Ok::<(), enpitsu::Error>(())
/// ```
pub fn read(text: &str) -> Result<Reading> {
    read_any(text, None)
}

/// Like [`read`], and also reads text that names no genre, such as a grid copied from a spreadsheet, as `genre`.
pub fn read_as(text: &str, genre: Genre) -> Result<Reading> {
    read_any(text, Some(genre))
}

/// Like [`read`], and lets a grid through that its genre refuses as a whole, such as a loop with no start yet.
pub(crate) fn read_draft(text: &str) -> Result<Reading> {
    let reading = read_unchecked(text, None)?;
    match reading.puzzle.genre.spec().formats {
        Formats::Grid { .. } => reading.puzzle.ensure_known_clues()?,
        Formats::Sheet(_) => reading.puzzle.ensure_valid()?,
    }
    Ok(reading)
}

fn read_any(text: &str, genre: Option<Genre>) -> Result<Reading> {
    let reading = read_unchecked(text, genre)?;
    reading.puzzle.ensure_valid()?;
    Ok(reading)
}

fn read_unchecked(text: &str, genre: Option<Genre>) -> Result<Reading> {
    if text.len() > MAX_INPUT {
        return Err(Error::new(format!("the puzzle has {} bytes, and the limit is {MAX_INPUT}", text.len())));
    }
    dispatch(&document::fold(text), genre)
}

fn dispatch(text: &str, genre: Option<Genre>) -> Result<Reading> {
    let lines = || text.lines().map(str::trim).filter(|line| !document::is_comment(line, true));
    let Some(first) = lines().next() else { return Err(Error::new("the input is empty")) };
    if pzpr::is_file(text) {
        return pzpr::read(text);
    }
    // A link in a header is a remark about the puzzle, and not the puzzle.
    let is_header = |line: &&str| line.split_once(": ").is_some_and(|(key, _)| document::is_key(key));
    let has_sections = lines().any(|line| line.starts_with('[') && line.ends_with(']') && !link::is_link(line));
    let body = lines().skip(1).find(|line| !is_header(line));
    if let Some(named) = Genre::find(first).filter(|_| !body.is_some_and(link::is_link)) {
        // Without sections, the name may be the title of a bare grid, such as a spreadsheet's with its empty cells.
        if !has_sections
            && matches!(named.spec().formats, Formats::Grid { .. })
            && lines().any(|line| line.contains(",,") && !is_header(&line))
        {
            return bare::recognise(text, Some(named)).unwrap_or_else(|| bare::read(text, named));
        }
        let reading = text::read(text, None);
        let is_sound = has_sections || reading.as_ref().is_ok_and(|reading| reading.puzzle.ensure_valid().is_ok());
        return if is_sound { reading } else { bare::recognise(text, Some(named)).unwrap_or(reading) };
    }
    if let Some(reading) = bare::recognise(text, genre) {
        return reading;
    }
    let is_remark = |line: &str| document::is_comment(line, true) || (has_sections && is_header(&line.trim()));
    let mut links = text.lines().enumerate().filter(|line| link::is_link(line.1) && !is_remark(line.1));
    match (links.next(), links.next(), genre) {
        (Some((index, line)), None, _) => link::read(&line.replace("&amp;", "&"), index + 1),
        (_, Some((index, _)), _) => Err(Error::at(index + 1, 1, "a second link, where one puzzle was expected")),
        (.., Some(genre)) => bare::read(text, genre),
        _ if first.chars().count() <= 30 && first.chars().next().is_some_and(char::is_alphabetic) => {
            text::read(text, None)
        }
        _ => Err(Error::new(format!(
            "{} starts no link, pzprv3 file or puzzle text; if this is a bare grid, name its genre with --genre",
            quote(first)
        ))),
    }
}

/// Whether a line holds a link to a puzzle, with whatever around it.
pub fn is_link(line: &str) -> bool {
    link::is_link(&document::fold(line))
}

/// The links on a line, each once and without what stands around it.
///
/// ```
/// assert_eq!(enpitsu::links("| slither/1/1/4 | <lightup/1/1/g> |"), ["slither/1/1/4", "lightup/1/1/g"]);
/// ```
pub fn links(line: &str) -> Vec<String> {
    let line = document::fold(line).replace("&amp;", "&");
    if link::is_link(&line) { link::find(&line).into_iter().map(String::from).collect() } else { Vec::new() }
}

fn extra_rules_warning(what: &str) -> String {
    format!(
        "the {what} is marked `v:`: its author added rules that it does not hold, so only the standard rules are used"
    )
}

/// Whether puzz.link has a genre of this name.
pub(crate) fn is_other_genre(name: &str) -> bool {
    include_str!("other-genres.txt").split_ascii_whitespace().any(|other| other == name)
}

impl Puzzle {
    /// Refuses a puzzle that its genre does not allow.
    pub(crate) fn ensure_valid(&self) -> Result<()> {
        self.ensure_known_clues()?;
        self.genre.rules_impl().validate(self)
    }

    fn ensure_known_clues(&self) -> Result<()> {
        let spec = self.genre.spec();
        let foreign = |&(place, clue): &_| spec.form(place, clue, self.size).is_none();
        if let (Formats::Grid { .. }, Some((place, clue))) = (&spec.formats, self.all_clues().find(foreign)) {
            return Err(Error::new(format!("{} has no clue `{clue}` at {}", spec.name, self.name(place))));
        }
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// See [`read`], which also returns the answer and any warnings.
    fn from_str(text: &str) -> Result<Puzzle> {
        Ok(read(text)?.puzzle)
    }
}
