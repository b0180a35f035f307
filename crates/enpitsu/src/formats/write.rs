//! Writing a puzzle, and finding out what the format could not hold.

use super::{EXTRA_RULES, link, pzpr, read, text};
use crate::board::{Answer, Clue, Place, Puzzle, Rooms};
use crate::error::{Error, Result};
use crate::phrase::list;

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A puzz.link link. It holds no answer and no headers.
    Link,
    /// A pzprv3 file, which puzz.link opens.
    Pzprv3,
    /// The text format, which holds everything.
    Text,
}

/// A written puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The link, or the text of the file.
    pub text: String,
    /// What was left out without changing the puzzle, such as a title.
    pub warnings: Vec<String>,
}

/// Writes a puzzle and what is filled in. It is an error if the format cannot hold one of the clues.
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
    let (text, name) = match format {
        Format::Text => return Ok(Written { text: text::write(puzzle, answer), warnings: Vec::new() }),
        Format::Link => (link::write(puzzle), "a link"),
        Format::Pzprv3 => {
            let mark = |text: &str| format!("v:{}\n", text.replace(['/', '\n', '\r'], " "));
            let mark = puzzle.header(EXTRA_RULES).map_or(String::new(), mark);
            (pzpr::write(puzzle, answer).map(|file| mark + &file), "a pzprv3 file")
        }
    };
    let refuse = |what: String| Error::new(format!("{name} cannot hold {what}; use the text format"));
    let text = text.ok_or_else(|| refuse(puzzle.genre.name().into()))?;
    // Reading it back shows what was lost, whichever genre it is.
    let back = read(&text).map_err(|error| refuse(format!("this puzzle ({error})")))?;
    let (ours, theirs) = (settled_clues(puzzle), settled_clues(&back.puzzle));
    let changed = ours
        .iter()
        .filter(|clue| theirs.binary_search(clue).is_err())
        .chain(theirs.iter().filter(|clue| ours.binary_search(clue).is_err()));
    let lost: Vec<String> =
        changed.take(5).map(|(place, clue)| format!("the clue `{clue}` at {}", puzzle.name(place))).collect();
    if !lost.is_empty() {
        return Err(refuse(list(lost)));
    }
    let mut left_out = Vec::new();
    if puzzle.walls != back.puzzle.walls {
        left_out.push("walls that lie inside a room".to_string());
    }
    let variants =
        puzzle.genre.spec().variants.iter().filter(|v| puzzle.has_variant(v.flag) && !back.puzzle.has_variant(v.flag));
    left_out.extend(variants.map(|variant| format!("the variant `{}`", variant.name)));
    left_out.extend(
        puzzle
            .meta
            .iter()
            .filter(|header| back.puzzle.header(&header.0).is_none())
            .map(|header| format!("the {}", header.0)),
    );
    if answer.entries().any(|(place, value)| back.answer.get(place) != Some(value)) {
        left_out.push(if format == Format::Link { "the answer" } else { "some marks of the answer" }.into());
    }
    Ok(Written { text, warnings: left_out.into_iter().map(|what| format!("{name} does not hold {what}")).collect() })
}

/// The clues, sorted, with each room's number moved to where a link puts it.
fn settled_clues(puzzle: &Puzzle) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    let settle = |(place, clue)| match place {
        Place::Room(cell) => (Place::Room(Rooms::top(rooms.holding(cell))), clue),
        _ => (place, clue),
    };
    let mut clues: Vec<(Place, Clue)> = puzzle.all_clues().map(settle).collect();
    clues.sort_unstable();
    clues
}

impl Puzzle {
    /// A puzz.link link if one can hold the clues, and else the text format.
    pub fn to_portable(&self) -> String {
        let blank = self.blank_answer();
        write(self, &blank, Format::Link).map_or_else(|_| text::write(self, &blank), |written| written.text)
    }

    /// The text format, which holds everything.
    pub fn to_text(&self) -> String {
        text::write(self, &self.blank_answer())
    }
}
