//! Boards: places, clues, rooms and answers. Nothing here knows any rule in particular.

mod answer;
mod cages;
mod clue;
mod geometry;
mod lattice;
mod line;
mod maps;
mod motion;
mod names;
mod number_list;
mod piece;
mod place;
mod puzzle;
mod rooms;
mod rule_list;
mod sweep;
mod symmetry;

pub use answer::Answer;
pub use clue::Clue;

pub use geometry::{Cell, Corner, Dir, Edge, Rect, Size};
pub use lattice::Lattice;
pub use line::Line;
pub use maps::{Grid, PlaceMap};
pub use motion::Motion;
pub use names::Names;
pub use number_list::NumberList;
pub use piece::{Passage, Piece};
pub use place::{Place, Site};
pub use puzzle::Puzzle;
pub use rooms::Rooms;
pub use symmetry::Symmetry;
