//! A puzzle: a genre, a board and its clues.

use std::any::Any;
use std::sync::Arc;

use super::rule_list::Changes;
use super::{Answer, Cell, Clue, Dir, Edge, Place, PlaceMap, Rooms, Site, Size};
use crate::error::{Error, Result};
use crate::genre::{Genre, Medium, Slot, Walls};
use crate::msg;
use crate::words::{Language, Speaker};

/// A puzzle of any genre.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub genre: Genre,
    pub size: Size,
    pub clues: PlaceMap<Option<Clue>>,
    /// Room borders and other walls, on inner edges.
    pub walls: PlaceMap<bool>,
    /// The flags of the variants in force, sorted.
    pub variants: Vec<char>,
    /// The rules that were added to the genre's, and dropped from them.
    pub(super) changes: Changes,
    /// Headers that do not change the rules, such as `title` and `author`.
    pub meta: Vec<(String, String)>,
    /// The language of what is said about it.
    pub language: Language,
    /// Its steps may rest on its having one solution, which search has shown.
    pub is_known_unique: bool,
    /// What a genre keeps that is not a clue on a place, such as word lists and equations.
    sheet: Option<Arc<dyn Any + Send + Sync>>,
}

impl Puzzle {
    pub fn blank(genre: Genre, size: Size) -> Puzzle {
        let (clues, walls) = (PlaceMap::new(size), PlaceMap::new(size));
        Puzzle {
            genre,
            size,
            clues,
            walls,
            variants: Vec::new(),
            changes: Changes::default(),
            meta: Vec::new(),
            language: Language::English,
            is_known_unique: false,
            sheet: None,
        }
    }

    /// A header such as `title`, `author` or `source`. It is the user's text: see [`printable`](crate::text::printable).
    pub fn header(&self, key: &str) -> Option<&str> {
        self.meta.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    /// Empty text removes the header.
    pub fn set_header(&mut self, key: &str, text: &str) {
        self.meta.retain(|(own, _)| own != key);
        if !text.trim().is_empty() {
            self.meta.push((key.into(), text.trim().into()));
        }
    }

    /// An answer with nothing written.
    pub fn blank_answer(&self) -> Answer {
        Answer::new(self.size)
    }

    #[inline]
    pub fn clue(&self, place: impl Into<Place>) -> Option<Clue> {
        self.clues[place]
    }

    /// The number that the clue at a place shows.
    #[inline]
    pub fn number(&self, place: impl Into<Place>) -> Option<u32> {
        self.clue(place)?.number()
    }

    pub fn set(&mut self, place: impl Into<Place>, clue: impl Into<Option<Clue>>) {
        self.clues[place] = clue.into();
    }

    pub fn all_clues(&self) -> impl Iterator<Item = (Place, Clue)> + Clone + '_ {
        self.clues.written()
    }

    /// The clues in cells inside the frame, in reading order.
    #[inline]
    pub fn cell_clues(&self) -> impl Iterator<Item = (Cell, Clue)> + Clone + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.clue(cell)?)))
    }

    /// The cells inside the frame whose clues show a number.
    #[inline]
    pub fn cell_numbers(&self) -> impl Iterator<Item = (Cell, u32)> + Clone + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.number(cell)?)))
    }

    /// The arrow clues that have both a direction and a count.
    pub fn arrows(&self) -> impl Iterator<Item = (Cell, Dir, u32)> + Clone + '_ {
        self.cell_clues().filter_map(
            |(cell, clue)| if let Clue::Arrow(dir, count) = clue { Some((cell, dir?, count?)) } else { None },
        )
    }

    /// The cells without a clue.
    #[inline]
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.size.cells().filter(|&cell| self.clue(cell).is_none())
    }

    /// The inner edges that join two cells without a clue.
    #[inline]
    pub fn free_edges(&self) -> impl Iterator<Item = Edge> + Clone + '_ {
        self.size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| self.clue(cell).is_none()))
    }

    /// Whether its walls outline rooms, by its genre or by a variant.
    pub fn has_rooms(&self) -> bool {
        match self.genre.walls {
            Walls::RoomsIn(flag) => self.has_variant(flag),
            walls => walls == Walls::Rooms,
        }
    }

    /// Whether it may have clues at a site as it stands, with no further variant.
    pub fn has_site(&self, site: Site) -> bool {
        self.genre.clues.iter().any(|form| form.site == site && form.variant.is_none_or(|flag| self.has_variant(flag)))
    }

    /// The areas that the walls enclose.
    pub fn rooms(&self) -> Rooms {
        Rooms::of(self.size, |_| true, |a, b| !self.walls[a.edge_to(b)])
    }

    /// Replaces the walls by the borders between cells with different labels.
    pub fn set_rooms<T: PartialEq>(&mut self, label: impl Fn(Cell) -> T) {
        for edge in self.size.inner_edges() {
            self.walls[edge] = label(edge.cells()[0]) != label(edge.cells()[1]);
        }
    }

    /// The first number that is written in a corner of one of these cells, and where.
    pub fn room_number(&self, room: &[Cell]) -> Option<(Place, u32)> {
        room.iter().find_map(|&cell| Some((Place::Room(cell), self.number(Place::Room(cell))?)))
    }

    /// The genre's own data. Only the genre that stored it asks.
    pub fn sheet<T: Any>(&self) -> &T {
        self.sheet.as_ref().and_then(|sheet| sheet.downcast_ref()).expect("the genre stored its sheet")
    }

    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub fn set_sheet(&mut self, sheet: impl Any + Send + Sync) {
        self.sheet = Some(Arc::new(sheet));
    }

    pub fn slots(&self) -> Vec<Slot> {
        (self.genre.filling.slots)(self)
    }

    /// The slot at each place that has one.
    pub fn slot_map(&self) -> PlaceMap<Option<Slot>> {
        let mut slots = PlaceMap::new(self.size);
        self.slots().into_iter().for_each(|slot| slots[slot.place] = Some(slot));
        slots
    }

    pub fn uses(&self, medium: Medium) -> bool {
        self.genre.filling.media.contains(&medium)
    }

    /// Whether the clue in a cell makes it one of the marked cells, as a given number or a given black circle can.
    pub fn shows_mark(&self, cell: Cell) -> bool {
        self.clue(cell)
            .is_some_and(|clue| self.uses(Medium::Writing) || (clue == Clue::BLACK && self.uses(Medium::Stones)))
    }

    /// How a value is written, and typed by a player.
    pub fn value_text(&self, place: impl Into<Place>, value: i32) -> String {
        (self.genre.filling.value_text)(self, place.into(), value)
    }

    /// The clues that can be weakened, each with what would be left of it.
    pub fn spare_clues(&self) -> Vec<(Place, Option<Clue>)> {
        let kept = (self.genre.indispensable)(self);
        let loose = self.all_clues().filter(|(place, _)| kept.binary_search(place).is_err());
        loose.filter_map(|(place, clue)| Some((place, self.genre.weaken(place, clue, self.size)?))).collect()
    }

    /// A copy with some of its [spare clues](Puzzle::spare_clues) weakened.
    #[must_use]
    pub fn weakened(&self, clues: &[(Place, Option<Clue>)]) -> Puzzle {
        let mut copy = self.clone();
        clues.iter().for_each(|&(place, weaker)| copy.set(place, weaker));
        copy
    }

    /// Takes the information out of every clue that can lose it.
    pub fn weaken_all(&mut self) {
        self.spare_clues().into_iter().for_each(|(place, weaker)| self.set(place, weaker));
    }

    /// Refuses a puzzle that its genre does not allow.
    pub fn ensure_valid(&self) -> Result<()> {
        self.ensure_known_clues()?;
        self.ensure_rules_fit()?;
        (self.genre.validate)(self)
    }

    /// Refuses a clue for which the genre has no form.
    pub fn ensure_known_clues(&self) -> Result<()> {
        let is_foreign = |&(place, clue): &_| self.genre.form(place, clue, self.size).is_none();
        match self.all_clues().find(is_foreign) {
            Some((place, clue)) if self.genre.is_set_on_board() => {
                Err(Error::puzzle(msg!("no-such-clue", genre = self.genre.name, clue, place = self.name(place))))
            }
            _ => Ok(()),
        }
    }

    /// One more than the highest item that a player fills in.
    pub fn item_count(&self) -> u32 {
        self.slots()
            .iter()
            .map(|slot| if let Place::Item(index) = slot.place { index + 1 } else { 0 })
            .max()
            .unwrap_or(0)
    }

    /// The name of a place in JSON, which is the same in every language.
    pub fn name(&self, place: impl Into<Place>) -> String {
        match place.into() {
            Place::Item(index) => {
                Speaker::about(self).speaking(Language::English).say(&(self.genre.filling.item_name)(self, index))
            }
            place => place.name(self.size),
        }
    }

    pub fn names(&self, places: &[Place]) -> Vec<String> {
        places.iter().map(|&place| self.name(place)).collect()
    }
}
