//! A puzzle that its genre allows.

use std::str::FromStr;

use enpitsu_core::board::{Names, Puzzle as Inner};
use enpitsu_core::error::{Error, Result};
use serde::{Deserialize, Serialize};

use crate::{Answer, Clue, Edge, Genre, Ink, Language, Place, PuzzleBuilder, Size};

/// A puzzle of any genre. Read one with [`read`](crate::read) or [`str::parse`], or [build](Puzzle::builder) one.
///
/// With serde it is a string in the text format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    pub(crate) inner: Inner,
}

/// A place that a player fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slot {
    /// Where it is.
    pub place: Place,
    /// How its values are drawn.
    pub ink: Ink,
    /// Its least value.
    pub low: i32,
    /// Its greatest value.
    pub high: i32,
}

impl Puzzle {
    /// A board with no clues, to put them on one by one.
    pub fn builder(genre: Genre, size: Size) -> PuzzleBuilder {
        PuzzleBuilder::blank(genre, size)
    }

    /// A copy to change.
    pub fn to_builder(&self) -> PuzzleBuilder {
        PuzzleBuilder::copy_of(self)
    }

    /// The same puzzle, about which steps, violations and hints are then worded in a language.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Puzzle {
        self.inner.language = language;
        self
    }

    /// The language of what is said about it.
    pub fn language(&self) -> Language {
        self.inner.language
    }

    /// The puzzle's genre.
    pub fn genre(&self) -> Genre {
        Genre { inner: self.inner.genre }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.inner.size
    }

    /// A header such as `title`, `author` or `source`. It is the user's text: see [`printable`](crate::printable).
    pub fn header(&self, key: &str) -> Option<&str> {
        self.inner.header(key)
    }

    /// The clue at a place.
    pub fn clue(&self, place: impl Into<Place>) -> Option<Clue> {
        self.inner.clue(place)
    }

    /// Every clue: those on the grid in reading order, then those of rooms, then the items.
    pub fn clues(&self) -> impl Iterator<Item = (Place, Clue)> + '_ {
        self.inner.all_clues()
    }

    /// Whether an edge is a wall or the border of a room.
    pub fn has_wall(&self, edge: Edge) -> bool {
        self.inner.walls[edge]
    }

    /// The cells of each area that the walls enclose, in reading order.
    pub fn rooms(&self) -> Vec<Vec<crate::Cell>> {
        self.inner.rooms().iter().map(<[_]>::to_vec).collect()
    }

    /// The cells of each cage, in reading order. A cage's sum is the clue at [`Place::Room`] of one of them.
    pub fn cages(&self) -> Vec<Vec<crate::Cell>> {
        if self.inner.genre.has_cages() { self.inner.cages().iter().map(<[_]>::to_vec).collect() } else { Vec::new() }
    }

    /// The names of the variants in force.
    pub fn variants(&self) -> Vec<&'static str> {
        self.inner.variants_in_force().map(|variant| variant.name).collect()
    }

    /// Whether the [rule](Puzzle::rules) with this id is in force.
    pub fn has_rule(&self, id: &str) -> bool {
        self.inner.has_rule(id)
    }

    /// The places that a player fills in.
    pub fn slots(&self) -> Vec<Slot> {
        let slots = self.inner.slots().into_iter();
        slots.map(|slot| Slot { place: slot.place, ink: slot.ink, low: slot.low, high: slot.high }).collect()
    }

    /// The name that steps, violations and JSON have for a place, such as `r3c5`.
    pub fn name(&self, place: impl Into<Place>) -> String {
        self.names(&[place.into()]).remove(0)
    }

    pub(crate) fn names(&self, places: &[Place]) -> Vec<String> {
        let items = std::cell::LazyCell::new(|| self.inner.item_count());
        let name = |&place: &Place| match place {
            Place::Item(index) if index >= *items && self.clue(place).is_none() => place.name(self.size()),
            _ => self.inner.name(place),
        };
        places.iter().map(name).collect()
    }

    /// The place with a [name](Puzzle::name).
    pub fn place(&self, name: &str) -> Option<Place> {
        Names::of(&self.inner).place(name)
    }

    /// An answer with nothing written.
    pub fn blank_answer(&self) -> Answer {
        self.inner.blank_answer().into()
    }

    /// A puzz.link link if one can hold the clues, and else the text format.
    pub fn to_portable(&self) -> String {
        enpitsu_formats::to_portable(&self.inner)
    }

    /// The text format, which holds everything.
    pub fn to_text(&self) -> String {
        enpitsu_formats::to_text(&self.inner)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// See [`read`](crate::read), which also returns the answer and any warnings.
    fn from_str(text: &str) -> Result<Puzzle> {
        Ok(crate::read(text)?.puzzle)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = Error;

    fn try_from(text: String) -> Result<Puzzle> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> String {
        puzzle.to_text()
    }
}
