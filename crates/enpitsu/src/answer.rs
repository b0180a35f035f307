//! What a player has written.

use std::collections::BTreeMap;

use enpitsu_core::board::{Answer as Inner, Site};
use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use enpitsu_core::words::quote;
use serde::{Deserialize, Serialize};

use crate::{Place, Puzzle, Size};

/// No puzzle within the limit on input has more items than this, and an answer takes memory up to its last item.
const MOST_ITEMS: u32 = crate::MAX_INPUT as u32;

/// What a player has written on a board: a value for some or all of its [slots](Puzzle::slots).
///
/// For shading and lines, 1 is on and 0 is the dot or cross that marks a place off. With serde it is the `size` of its
/// board, and its `marks` by the names of their places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Answer {
    pub(crate) inner: Inner,
}

impl Answer {
    /// "There is a number here", which does not say which.
    pub const SOME: i32 = Inner::SOME;

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        self.inner.is_empty()
    }

    /// `None` if the place is blank.
    pub fn get(&self, place: impl Into<Place>) -> Option<i32> {
        self.inner.get(place)
    }

    /// Whether the place has a value other than 0. A blank place is off.
    pub fn is_on(&self, place: impl Into<Place>) -> bool {
        self.inner.on(place)
    }

    /// Writes a value, or with `None` rubs it out. It is an error if the place is not on the board. Whether the puzzle
    /// takes that value there is for [`check`](crate::check) to say.
    pub fn set(&mut self, place: impl Into<Place>, value: impl Into<Option<i32>>) -> Result<()> {
        let (place, size) = (place.into(), self.inner.size());
        let exists = match place {
            Place::Item(index) => index < MOST_ITEMS,
            _ => Site::WRITABLE.iter().any(|site| site.contains(place, size)),
        };
        if !exists {
            return Err(Error::request(msg!("off-the-board", place = format!("{place:?}"), size)));
        }
        self.inner.set(place, value);
        Ok(())
    }

    /// Every place that is written in, with its value: the grid in reading order, then the items.
    pub fn entries(&self) -> impl Iterator<Item = (Place, i32)> + '_ {
        self.inner.entries()
    }

    /// The answer without its dots and crosses, as a solution is printed.
    #[must_use]
    pub fn without_marks(&self, puzzle: &Puzzle) -> Answer {
        self.inner.without_marks(&puzzle.inner).into()
    }
}

#[doc(hidden)]
impl From<Inner> for Answer {
    fn from(inner: Inner) -> Answer {
        Answer { inner }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    size: Size,
    marks: BTreeMap<String, i32>,
}

impl From<Answer> for Stored {
    fn from(answer: Answer) -> Stored {
        let size = answer.inner.size();
        Stored { size, marks: answer.entries().map(|(place, value)| (place.name(size), value)).collect() }
    }
}

impl TryFrom<Stored> for Answer {
    type Error = Error;

    fn try_from(Stored { size, marks }: Stored) -> Result<Answer> {
        let mut answer = Answer::from(Inner::new(size));
        for (name, value) in marks {
            answer.set(parse_place(&name)?, value)?;
        }
        Ok(answer)
    }
}

pub(crate) fn parse_place(name: &str) -> Result<Place> {
    Place::parse(name).ok_or_else(|| Error::syntax(msg!("not-a-place", name = quote(name))))
}
