//! What a setter wants of the look of a puzzle.

use std::ops::RangeInclusive;

use std::str::FromStr;

use super::{Picture, RoomShape};
use crate::error::{Error, Result};
use crate::msg;
use crate::words::{Join, joined, quote};

/// What gives order to a board with rooms. Grandmaster Puzzles asks its contributors for one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Design {
    /// The rooms have the symmetry.
    #[default]
    SymmetricRooms,
    /// The cells with clues have the symmetry.
    SymmetricClues,
    /// Both have it.
    SymmetricBoth,
    /// A few shapes of room repeat over the board, as on a tiled floor.
    Motif,
}

const DESIGNS: [(Design, &str); 4] = [
    (Design::SymmetricRooms, "symmetric-rooms"),
    (Design::SymmetricClues, "symmetric-clues"),
    (Design::SymmetricBoth, "symmetric-both"),
    (Design::Motif, "motif"),
];

#[doc(hidden)]
impl Design {
    pub fn has_symmetric_rooms(self) -> bool {
        matches!(self, Design::SymmetricRooms | Design::SymmetricBoth)
    }

    pub fn has_symmetric_clues(self) -> bool {
        matches!(self, Design::SymmetricClues | Design::SymmetricBoth)
    }
}

impl FromStr for Design {
    type Err = Error;

    fn from_str(name: &str) -> Result<Design> {
        let known = DESIGNS.into_iter().find(|(_, own)| own.eq_ignore_ascii_case(name));
        known.map(|(design, _)| design).ok_or_else(|| {
            let choices = joined(Join::Commas, DESIGNS.map(|(_, name)| name));
            Error::request(msg!("not-a-design", name = quote(name), choices))
        })
    }
}

/// A part that is `None` is left to the genre.
#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// The only numbers that clues may show.
    pub values: Option<Vec<u32>>,
    /// How many clues there are.
    pub clues: Option<RangeInclusive<usize>>,
    /// How many cells each room has.
    pub room_sizes: Option<RangeInclusive<usize>>,
    /// The cells that get the clues.
    pub pattern: Option<Picture>,
    pub design: Option<Design>,
}

impl Theme {
    pub fn is_plain(&self) -> bool {
        matches!(self, Theme { values: None, clues: None, room_sizes: None, pattern: None, design: None })
    }

    /// A genre's own rooms, with the sizes that are wanted.
    pub(super) fn shape(&self, own: RoomShape) -> RoomShape {
        self.room_sizes.as_ref().map_or(own, |sizes| RoomShape { least: *sizes.start(), most: *sizes.end(), ..own })
    }
}
