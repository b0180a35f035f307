//! Boards: places, clues, rooms and answers. Nothing here knows a rule.

mod answer;
mod clue;
mod geometry;
mod maps;
mod names;
mod place;
mod puzzle;
mod rooms;
mod symmetry;

pub use answer::Answer;
pub(crate) use clue::Clue;
pub use geometry::Size;
pub(crate) use geometry::{Cell, Corner, Dir, Edge, Rect};
pub(crate) use maps::{Grid, PlaceMap};
pub(crate) use names::Names;
pub(crate) use place::{Place, Site};
pub use puzzle::Puzzle;
pub(crate) use rooms::Rooms;
pub use symmetry::Symmetry;
