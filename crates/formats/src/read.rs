//! Telling the formats apart, and reading one puzzle in any of them.

use enpitsu_core::prelude::*;
use enpitsu_core::text::fold;

use crate::variations::changes_rules;
use crate::{Format, Registry, bare, document, link, pzpr, text};

/// The most bytes that the text of one puzzle may have.
pub const MAX_INPUT: usize = 16 << 20;

/// A puzzle as it was read.
#[derive(Clone, Debug)]

pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was filled in, which may be nothing.
    pub answer: Answer,
    /// What the reader should know, such as that a link was cut short.
    pub warnings: Vec<Message>,
    /// The format that it was in.
    pub format: Format,
}

impl Reading {
    pub fn new(puzzle: Puzzle, format: Format) -> Reading {
        Reading { answer: puzzle.blank_answer(), puzzle, warnings: Vec::new(), format }
    }
}

impl Registry<'_> {
    /// Reads one puzzle: a link, a pzprv3 file or the text format, told apart by content. Text that names no genre, such
    /// as a grid copied from a spreadsheet, is read as `bare`.
    pub fn read(self, text: &str, bare: Option<Genre>) -> Result<Reading> {
        let reading = self.read_unchecked(text, bare)?;
        reading.puzzle.ensure_valid()?;
        Ok(reading)
    }

    /// Also lets a grid through that its genre refuses as a whole, such as a loop with no start yet.
    pub fn read_draft(self, text: &str, bare: Option<Genre>) -> Result<Reading> {
        let reading = self.read_unchecked(text, bare)?;
        if reading.puzzle.genre.is_set_on_board() {
            reading.puzzle.ensure_known_clues()?;
        } else {
            reading.puzzle.ensure_valid()?;
        }
        Ok(reading)
    }

    fn read_unchecked(self, text: &str, bare: Option<Genre>) -> Result<Reading> {
        if text.len() > MAX_INPUT {
            return Err(Error::syntax(msg!("input-too-long", bytes = text.len(), max_input = MAX_INPUT)));
        }
        dispatch(self, &fold(text), bare)
    }

    /// Whether a line holds a link to a puzzle, with whatever around it.
    pub fn is_link(self, line: &str) -> bool {
        link::is_link(self, &fold(line))
    }

    /// The links on a line, each once and without what stands around it.
    pub fn links(self, line: &str) -> Vec<String> {
        let line = fold(line).replace("&amp;", "&");
        if link::is_link(self, &line) {
            link::find(self, &line).into_iter().map(String::from).collect()
        } else {
            Vec::new()
        }
    }
}

/// Reads a puzzle that is known to be of one genre, whether or not it says so.
pub fn read_as(text: &str, genre: Genre) -> Result<Reading> {
    Registry::new(&[genre]).read(text, Some(genre))
}

/// Reads a name and headers that are followed by a grid in a form of the genre's own, such as 81 digits.
fn with_bare_body(known: Registry, text: &str, genre: Genre) -> Option<Result<Reading>> {
    let is_head = |line: &str| {
        document::is_comment(line, true) || line.contains(':') || known.find_variation(line.trim()).is_some()
    };
    let head: Vec<&str> = text.lines().take_while(|line| is_head(line)).collect();
    let body = Vec::from_iter(text.lines().skip(head.len())).join("\n");
    let grid = bare::recognise(known, &body, Some(genre))?.ok().filter(|grid| grid.warnings.is_empty())?;
    let sections = crate::to_text(&grid.puzzle);
    Some(text::read(known, &format!("{}\n{}", head.join("\n"), sections.split_once('\n')?.1), None))
}

fn dispatch(known: Registry, text: &str, genre: Option<Genre>) -> Result<Reading> {
    if link::is_plain(text) {
        return link::read_query(known, text, text.trim_end(), 1);
    }
    let is_link = |line: &str| link::is_link(known, line);
    let lines = || text.lines().map(str::trim).filter(|line| !document::is_comment(line, true));
    let Some(first) = lines().next() else { return Err(Error::syntax(msg!("input-empty"))) };
    if pzpr::is_file(text) {
        return pzpr::read(known, text);
    }
    // A link in a header is a remark about the puzzle, and not the puzzle.
    let is_header = |line: &&str| line.split_once(": ").is_some_and(|(key, _)| document::is_key(key));
    let has_sections = lines().any(|line| line.starts_with('[') && line.ends_with(']') && !is_link(line));
    let body = lines().skip(1).find(|line| !is_header(line));
    if let Some((named, variant)) = known.find_variation(first)
        && !body.is_some_and(is_link)
    {
        // Read as the title of a bare grid, the name and the headers would lose the rules that they give.
        if variant.is_some() || lines().any(changes_rules) {
            return with_bare_body(known, text, named).unwrap_or_else(|| text::read(known, text, None));
        }
        // Without sections, the name may be the title of a bare grid, such as a spreadsheet's with its empty cells.
        let as_bare = || bare::recognise(known, text, Some(named));
        if !has_sections && named.is_set_on_board() && lines().any(|line| line.contains(",,") && !is_header(&line)) {
            return as_bare().unwrap_or_else(|| bare::read(known, text, named));
        }
        let reading = text::read(known, text, None);
        let is_sound = has_sections || reading.as_ref().is_ok_and(|reading| reading.puzzle.ensure_valid().is_ok());
        return if is_sound { reading } else { as_bare().unwrap_or(reading) };
    }
    if let Some(genre) = genre.filter(|_| lines().any(changes_rules) && !lines().any(is_link)) {
        return text::read(known, text, Some(genre));
    }
    if let Some(index) = text.lines().position(|line| changes_rules(line.trim())).filter(|_| !has_sections) {
        return Err(Error::at(index + 1, 1, msg!("rules-need-text")));
    }
    if let Some(reading) = bare::recognise(known, text, genre) {
        return reading;
    }
    let is_remark = |line: &str| document::is_comment(line, true) || (has_sections && is_header(&line.trim()));
    let mut links = text.lines().enumerate().filter(|(_, line)| is_link(line) && !is_remark(line));
    match (links.next(), links.next(), genre) {
        (Some((index, line)), None, _) => {
            link::read(known, &line.replace("&amp;", "&"), index + 1, genre.or_else(|| known.find(first)))
        }
        (_, Some((index, _)), _) => Err(Error::at(index + 1, 1, msg!("second-link"))),
        (.., Some(genre)) => bare::read(known, text, genre),
        _ if first.chars().count() <= 30 && first.chars().next().is_some_and(char::is_alphabetic) => {
            text::read(known, text, None)
        }
        _ => Err(Error::syntax(msg!("input-unrecognised", start = quote(first)))),
    }
}
