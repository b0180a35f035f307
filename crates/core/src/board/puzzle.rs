//! A puzzle: a genre, a board and its clues.

use std::any::Any;
use std::sync::Arc;

use super::{Answer, Cell, Clue, Dir, Edge, Place, PlaceMap, Rooms, Size};
use crate::genre::{Genre, Slot};

/// A puzzle of any genre. Read one with [`read`](crate::read) or [`str::parse`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) genre: Genre,
    pub(crate) size: Size,
    pub(crate) clues: PlaceMap<Option<Clue>>,
    /// Room borders and other walls, on inner edges.
    pub(crate) walls: PlaceMap<bool>,
    /// The link flags of the variants in force, sorted.
    pub(crate) variants: Vec<char>,
    /// Headers that do not change the rules, such as `title` and `author`.
    pub(crate) meta: Vec<(String, String)>,
    /// What a genre keeps that is not a clue on a place, such as word lists and equations.
    sheet: Option<Arc<dyn Any + Send + Sync>>,
}

impl Puzzle {
    pub(crate) fn blank(genre: Genre, size: Size) -> Puzzle {
        let (clues, walls) = (PlaceMap::new(size), PlaceMap::new(size));
        Puzzle { genre, size, clues, walls, variants: Vec::new(), meta: Vec::new(), sheet: None }
    }

    /// The puzzle's genre.
    pub fn genre(&self) -> Genre {
        self.genre
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// A header such as `title`, `author` or `source`. It is the user's text: see [`printable`](crate::printable).
    pub fn header(&self, key: &str) -> Option<&str> {
        self.meta.iter().find(|header| header.0 == key).map(|header| header.1.as_str())
    }

    /// An answer with nothing written.
    pub fn blank_answer(&self) -> Answer {
        Answer::new(self.size)
    }

    #[inline]
    pub(crate) fn clue(&self, place: impl Into<Place>) -> Option<Clue> {
        self.clues[place]
    }

    /// The number that the clue at a place shows.
    #[inline]
    pub(crate) fn number(&self, place: impl Into<Place>) -> Option<u32> {
        self.clue(place)?.number()
    }

    pub(crate) fn set(&mut self, place: impl Into<Place>, clue: impl Into<Option<Clue>>) {
        self.clues[place] = clue.into();
    }

    pub(crate) fn all_clues(&self) -> impl Iterator<Item = (Place, Clue)> + Clone + '_ {
        self.clues.entries().filter_map(|(place, clue)| Some((place, clue?)))
    }

    /// The clues in cells inside the frame, in reading order.
    pub(crate) fn cell_clues(&self) -> impl Iterator<Item = (Cell, Clue)> + Clone + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.clue(cell)?)))
    }

    /// The cells inside the frame whose clues show a number.
    pub(crate) fn cell_numbers(&self) -> impl Iterator<Item = (Cell, u32)> + Clone + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.number(cell)?)))
    }

    /// The arrow clues that have both a direction and a count.
    pub(crate) fn arrows(&self) -> impl Iterator<Item = (Cell, Dir, u32)> + Clone + '_ {
        self.cell_clues().filter_map(
            |(cell, clue)| if let Clue::Arrow(dir, count) = clue { Some((cell, dir?, count?)) } else { None },
        )
    }

    /// The cells without a clue.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.size.cells().filter(|&cell| self.clue(cell).is_none())
    }

    /// The inner edges that join two cells without a clue.
    pub(crate) fn free_edges(&self) -> impl Iterator<Item = Edge> + Clone + '_ {
        self.size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| self.clue(cell).is_none()))
    }

    /// The areas that the walls enclose.
    pub(crate) fn rooms(&self) -> Rooms {
        Rooms::of(self.size, |_| true, |a, b| !self.walls[a.edge_to(b)])
    }

    /// Replaces the walls by the borders between cells with different labels.
    pub(crate) fn set_rooms<T: PartialEq>(&mut self, label: impl Fn(Cell) -> T) {
        for edge in self.size.inner_edges() {
            self.walls[edge] = label(edge.cells()[0]) != label(edge.cells()[1]);
        }
    }

    /// The first number that is written in a corner of one of these cells, and where.
    pub(crate) fn room_number(&self, room: &[Cell]) -> Option<(Place, u32)> {
        room.iter().find_map(|&cell| Some((Place::Room(cell), self.number(Place::Room(cell))?)))
    }

    pub(crate) fn has_variant(&self, flag: char) -> bool {
        self.variants.contains(&flag)
    }

    pub(crate) fn add_variant(&mut self, flag: char) {
        if let Err(index) = self.variants.binary_search(&flag) {
            self.variants.insert(index, flag);
        }
    }

    /// The genre's own data. Only the genre that stored it asks.
    pub(crate) fn sheet<T: Any>(&self) -> &T {
        self.sheet.as_ref().and_then(|sheet| sheet.downcast_ref()).expect("the genre stored its sheet")
    }

    pub(crate) fn set_sheet(&mut self, sheet: impl Any + Send + Sync) {
        self.sheet = Some(Arc::new(sheet));
    }

    pub(crate) fn slots(&self) -> Vec<Slot> {
        self.genre.rules_impl().slots(self)
    }

    /// One more than the highest item that a player fills in.
    pub(crate) fn item_count(&self) -> u32 {
        self.slots()
            .iter()
            .map(|slot| if let Place::Item(index) = slot.place { index + 1 } else { 0 })
            .max()
            .unwrap_or(0)
    }

    /// The name of a place in JSON and in sentences.
    pub(crate) fn name(&self, place: impl Into<Place>) -> String {
        match place.into() {
            Place::Item(index) => self.genre.rules_impl().item_name(self, index),
            place => place.name(self.size),
        }
    }

    pub(crate) fn names(&self, places: &[Place]) -> Vec<String> {
        places.iter().map(|&place| self.name(place)).collect()
    }
}
