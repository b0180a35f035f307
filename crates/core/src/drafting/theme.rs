//! What a setter wants of the look of a puzzle.

use std::ops::RangeInclusive;

use super::{Picture, RoomShape};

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
}

impl Theme {
    pub fn is_plain(&self) -> bool {
        self.values.is_none() && self.clues.is_none() && self.room_sizes.is_none() && self.pattern.is_none()
    }

    /// A genre's own rooms, with the sizes that are wanted.
    pub(super) fn shape(&self, own: RoomShape) -> RoomShape {
        self.room_sizes.as_ref().map_or(own, |sizes| RoomShape { least: *sizes.start(), most: *sizes.end(), ..own })
    }
}
