//! Answers, whole or partial.

use super::{Place, PlaceMap, Puzzle, Size};

/// What a player has written on a board: a value for some or all of its places.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    values: PlaceMap<Option<i32>>,
}

impl Answer {
    /// "There is a number here", which does not say which.
    pub const SOME: i32 = -1;

    pub fn new(size: Size) -> Answer {
        Answer { values: PlaceMap::new(size) }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.values.size()
    }

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none()
    }

    /// `None` if the place is blank. For shading and lines, 1 is on and 0 is the dot or cross that marks it off.
    #[inline]
    pub fn get(&self, place: impl Into<Place>) -> Option<i32> {
        self.values[place]
    }

    /// Whether the place has a value other than 0. A blank place is off.
    #[inline]
    pub fn on(&self, place: impl Into<Place>) -> bool {
        self.get(place).is_some_and(|value| value != 0)
    }

    /// See [`PlaceMap::around`].
    #[inline]
    pub fn around(&self, place: impl Into<Place>) -> [Option<i32>; 4] {
        self.values.around(place)
    }

    #[inline]
    pub fn set(&mut self, place: impl Into<Place>, value: impl Into<Option<i32>>) {
        self.values[place] = value.into();
    }

    pub fn entries(&self) -> impl Iterator<Item = (Place, i32)> + Clone + '_ {
        self.values.written()
    }

    /// Whether a written value is right, given the true one.
    pub fn agrees(written: i32, truth: i32) -> bool {
        written == truth || (written == Answer::SOME && truth != 0)
    }

    /// Marks off every optional place that is blank.
    pub fn finish(&mut self, puzzle: &Puzzle) {
        for slot in puzzle.slots() {
            if slot.is_optional() && self.get(slot.place).is_none() {
                self.set(slot.place, 0);
            }
        }
    }

    /// The answer without its dots and crosses, as a solution is printed.
    #[must_use]
    pub fn without_marks(&self, puzzle: &Puzzle) -> Answer {
        let mut clean = self.clone();
        for slot in puzzle.slots().into_iter().filter(|slot| slot.is_optional() && self.get(slot.place) == Some(0)) {
            clean.set(slot.place, None);
        }
        clean
    }
}
