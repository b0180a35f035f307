//! Writing a puzzle, and finding out what the format could not hold.

use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{EXTRA_RULES, link, pzpr, read_as, text};

/// An error names this many of the clues that a format cannot hold.
const NAMED_LOSSES: usize = 5;

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
pub struct Written {
    /// The link, or the text of the file.
    pub text: String,
    /// What was left out without changing the puzzle, such as a title.
    pub warnings: Vec<Message>,
}

/// Writes a puzzle and what is filled in. It is an error if the format cannot hold one of the clues.
pub fn write(puzzle: &Puzzle, answer: &Answer, format: Format) -> Result<Written> {
    let (text, format) = match format {
        Format::Text => return Ok(Written { text: text::write(puzzle, answer), warnings: Vec::new() }),
        Format::Link => (link::write(puzzle), "link"),
        Format::Pzprv3 => {
            let mark = |text: &str| format!("v:{}\n", text.replace(['/', '\n', '\r'], " "));
            let mark = puzzle.header(EXTRA_RULES).map_or(String::new(), mark);
            (pzpr::write(puzzle, answer).map(|file| mark + &file), "file")
        }
    };
    let refuse = |what: Arg| Error::new(ErrorKind::Unrepresentable, msg!("cannot-hold", format, what));
    let text = text.ok_or_else(|| refuse(puzzle.genre.name.into()))?;
    let is_own = |rule: &&Rule| rule.variant.is_some_and(|flag| !Variant::is_in_links(flag));
    let further =
        puzzle.own_rules().filter(is_own).chain(puzzle.added_rules()).map(|rule| msg!("the-rule", id = rule.id));
    let changes: Vec<Message> =
        further.chain(puzzle.dropped_rules().map(|rule| msg!("the-lack-of", id = rule.id))).collect();
    if !changes.is_empty() {
        return Err(refuse(list(changes)));
    }
    if puzzle.has_rooms() && puzzle.genre.walls != Walls::Rooms {
        return Err(refuse(msg!("the-rooms").into()));
    }
    // Reading it back shows what was lost, whichever genre it is.
    let back = read_as(&text, puzzle.genre).map_err(|error| refuse(msg!("this-puzzle", error).into()))?;
    let (ours, theirs) = (settled_clues(puzzle), settled_clues(&back.puzzle));
    let changed = ours
        .iter()
        .filter(|clue| theirs.binary_search(clue).is_err())
        .chain(theirs.iter().filter(|clue| ours.binary_search(clue).is_err()));
    let lost: Vec<Message> = changed
        .take(NAMED_LOSSES)
        .map(|&(place, clue)| msg!("the-clue-at", clue, place = puzzle.name(place)))
        .collect();
    if !lost.is_empty() {
        return Err(refuse(list(lost)));
    }
    let mut left_out = Vec::new();
    if puzzle.walls != back.puzzle.walls {
        left_out.push(msg!("inner-walls"));
    }
    let variants =
        puzzle.genre.spec().variants.iter().filter(|v| puzzle.has_variant(v.flag) && !back.puzzle.has_variant(v.flag));
    left_out.extend(variants.map(|variant| msg!("the-variant", name = variant.name)));
    left_out.extend(
        puzzle
            .meta
            .iter()
            .filter(|(key, _)| back.puzzle.header(key).is_none())
            .map(|(key, _)| msg!("the-header", key = key.clone())),
    );
    if answer.entries().any(|(place, value)| back.answer.get(place) != Some(value)) {
        left_out.push(if format == "link" { msg!("the-answer") } else { msg!("some-marks") });
    }
    Ok(Written { text, warnings: left_out.into_iter().map(|what| msg!("does-not-hold", format, what)).collect() })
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

/// A puzz.link link if one can hold the clues and the rules, and else the text format.
pub fn to_portable(puzzle: &Puzzle) -> String {
    let has_own_variant = puzzle.variants.iter().any(|&flag| !Variant::is_in_links(flag));
    let link = write(puzzle, &puzzle.blank_answer(), Format::Link).ok().filter(|_| !has_own_variant);
    link.map_or_else(|| to_text(puzzle), |written| written.text)
}

/// The text format, which holds everything.
pub fn to_text(puzzle: &Puzzle) -> String {
    text::write(puzzle, &puzzle.blank_answer())
}
