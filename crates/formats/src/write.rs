//! Writing a puzzle, and finding out what the format could not hold.

use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{EXTRA_RULES, link, penpa, pzpr, read_as, tatham, text};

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
    /// A Penpa+ link to solve. If it is written with a solution, it congratulates that.
    Penpa,
    /// A game id of Simon Tatham's Portable Puzzle Collection. It holds no answer and no headers.
    Tatham,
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
    let name = match format {
        Format::Text => return Ok(Written { text: text::write(puzzle, answer), warnings: Vec::new() }),
        Format::Link => "link",
        Format::Pzprv3 => "file",
        Format::Penpa => "penpa",
        Format::Tatham => "id",
    };
    let refuse = |what: Arg| Error::new(ErrorKind::Unrepresentable, msg!("cannot-hold", format = name, what));
    let drawn = (format == Format::Penpa).then(|| penpa::as_drawn(puzzle));
    let puzzle = drawn.as_ref().unwrap_or(puzzle);
    let is_checked = format == Format::Penpa && puzzle.genre.is_set_on_board() && is_solution(puzzle, answer);
    let text = match format {
        Format::Penpa => penpa::write(puzzle, is_checked.then_some(answer)),
        Format::Tatham => {
            tatham::write(puzzle).map(|id| id.ok_or_else(|| refuse(msg!("these-clues").into()))).transpose()?
        }
        Format::Pzprv3 => {
            let mark = |text: &str| format!("v:{}\n", text.replace(['/', '\n', '\r'], " "));
            let mark = puzzle.header(EXTRA_RULES).map_or(String::new(), mark);
            pzpr::write(puzzle, answer).map(|file| mark + &file)
        }
        _ => link::write(puzzle),
    };
    let text = text.ok_or_else(|| refuse(puzzle.genre.name.into()))?;

    // Reading it back shows what was lost, whichever genre it is.
    let back = read_as(&text, puzzle.genre);
    let is_of_puzz_link = matches!(format, Format::Link | Format::Pzprv3);
    // Without its rules a puzzle may not read back at all, and those are the cause to name.
    let blank = Puzzle::blank(puzzle.genre, puzzle.size);
    let changes = rule_changes(puzzle, back.as_ref().map_or(&blank, |back| &back.puzzle), is_of_puzz_link);
    if !changes.is_empty() && (back.is_ok() || is_of_puzz_link) {
        return Err(refuse(list(changes)));
    }
    let back = back.map_err(|error| refuse(msg!("this-puzzle", error).into()))?;
    let lost = lost_clues(puzzle, &back.puzzle);
    if !lost.is_empty() {
        return Err(refuse(list(lost)));
    }

    let mut left_out = Vec::from_iter((puzzle.walls != back.puzzle.walls).then(|| msg!("inner-walls")));
    let variants = puzzle.variants_in_force().filter(|variant| !back.puzzle.has_variant(variant.flag));
    left_out.extend(variants.map(|variant| msg!("the-variant", name = variant.name)));
    let headers =
        puzzle.meta.iter().filter(|(key, text)| back.puzzle.header(key).is_none() && text != puzzle.genre.name);
    left_out.extend(headers.map(|(key, _)| msg!("the-header", key = key.clone())));
    if !is_checked && answer.entries().any(|(place, value)| back.answer.get(place) != Some(value)) {
        left_out.push(if format == Format::Pzprv3 { msg!("some-marks") } else { msg!("the-answer") });
    }
    let warnings = left_out.into_iter().map(|what| msg!("does-not-hold", format = name, what));
    let unchecked = (format == Format::Penpa && !is_checked).then(|| msg!("penpa-has-no-check"));
    Ok(Written { text, warnings: warnings.chain(unchecked).collect() })
}

/// How the rules of a puzzle that was read `back` are not those that were written. A file of puzz.link may lack one of
/// that site's own variants, which its links have. That is only warned of.
fn rule_changes(puzzle: &Puzzle, back: &Puzzle, is_of_puzz_link: bool) -> Vec<Message> {
    let is_excused = |flag: char| is_of_puzz_link && Variant::is_in_links(flag);
    let lost = puzzle.rules().filter(|rule| !back.has_rule(rule.id) && !rule.variant.is_some_and(is_excused));
    let kept = puzzle.dropped_rules().filter(|rule| back.has_rule(rule.id));
    let is_lost = |variant: &&Variant| {
        let has_rooms = puzzle.genre.walls == Walls::RoomsIn(variant.flag);
        !back.has_variant(variant.flag) && (has_rooms || (Variant::is_in_links(variant.flag) && !is_of_puzz_link))
    };
    let rules =
        lost.map(|rule| msg!("the-rule", id = rule.id)).chain(kept.map(|rule| msg!("the-lack-of", id = rule.id)));
    rules
        .chain(puzzle.variants_in_force().filter(is_lost).map(|variant| msg!("the-variant", name = variant.name)))
        .collect()
}

fn lost_clues(puzzle: &Puzzle, back: &Puzzle) -> Vec<Message> {
    let (ours, theirs) = (settled_clues(puzzle), settled_clues(back));
    let missing = ours.iter().filter(|clue| theirs.binary_search(clue).is_err());
    let changed = missing.chain(theirs.iter().filter(|clue| ours.binary_search(clue).is_err()));
    changed.take(NAMED_LOSSES).map(|&(place, clue)| msg!("the-clue-at", clue, place = puzzle.name(place))).collect()
}

/// The clues, sorted, with each room's number moved to where a link puts it.
fn settled_clues(puzzle: &Puzzle) -> Vec<(Place, Clue)> {
    let rooms = puzzle.numbered_areas();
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
