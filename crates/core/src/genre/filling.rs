//! What a player fills in: the places, their values, and the variables that stand for them.

use serde::{Deserialize, Serialize};

use crate::board::{Answer, Place, Puzzle};
use crate::model::Builder;
use crate::msg;
use crate::words::{Message, Phrase};

/// A genre's kind of answer. Rules come and go, and this stays.
#[derive(Clone, Copy)]
pub struct Filling {
    /// The places that a player fills in.
    pub slots: fn(&Puzzle) -> Vec<Slot>,
    /// Makes the variables of the answer, and [provides](Builder::provide) them to the rules.
    pub declare: fn(&Puzzle, &mut Builder),
    /// Which rules of the library can read this answer.
    pub media: &'static [Medium],
    /// A clue in a cell is a value like those that a player writes, so an answer may repeat it.
    pub has_givens: bool,
    /// Fills in the values that are another way of writing what the answer already says.
    pub complete: fn(&Puzzle, &mut Answer),
    /// The name of [`Place::Item`], such as `the letter S`.
    pub item_name: fn(&Puzzle, u32) -> Message,
    /// How a value is written, and typed by a player.
    pub value_text: fn(&Puzzle, Place, i32) -> String,
    /// Words for a step that uses no rule, and only reads a value off what is still possible. The entry has the attributes
    /// of an instance's.
    pub reading_off: Option<Phrase>,
}

impl Filling {
    pub const fn new(slots: fn(&Puzzle) -> Vec<Slot>, declare: fn(&Puzzle, &mut Builder)) -> Filling {
        Filling {
            slots,
            declare,
            media: &[],
            has_givens: false,
            complete: |_, _| {},
            item_name: |_, index| msg!("item", number = index + 1),
            value_text: |_, _, value| value.to_string(),
            reading_off: None,
        }
    }

    pub const fn with_givens(self) -> Filling {
        Filling { has_givens: true, ..self }
    }

    pub const fn with_media(self, media: &'static [Medium]) -> Filling {
        Filling { media, ..self }
    }
}

/// A part of an answer that rules can be about, whatever the genre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Some cells are shaded.
    Shading,
    /// Some cells hold a number, the clue cells among them. Rules about shaded cells are then about those.
    Writing,
    /// Each cell holds a black or a white circle. Rules about shaded cells are then about the black ones, given or not.
    Stones,
    /// Closed lines run through the centres of cells, and never cross.
    CentreLoops,
    /// Closed lines run along the grid lines, and never cross.
    GridLoops,
    /// Each open cell holds a number.
    Digits,
}

/// A place that a player fills in, with a value from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub place: Place,
    pub ink: Ink,
    pub low: i32,
    pub high: i32,
}

impl Slot {
    /// Places that are on or off.
    pub fn flags(places: impl IntoIterator<Item = impl Into<Place>>, ink: Ink) -> Vec<Slot> {
        Slot::ranges(places, ink, 0, 1)
    }

    pub fn ranges(places: impl IntoIterator<Item = impl Into<Place>>, ink: Ink, low: i32, high: i32) -> Vec<Slot> {
        let places = places.into_iter();
        let (_, most) = places.size_hint();
        let mut slots = Vec::with_capacity(most.unwrap_or(0));
        places.for_each(|place| slots.push(Slot { place: place.into(), ink, low, high }));
        slots
    }

    pub fn admits(self, value: i32) -> bool {
        (self.low..=self.high).contains(&value)
            || (value == Answer::SOME && self.ink == Ink::Number && self.is_optional())
    }

    /// Whether a value may be only the first of several lines, which a player draws one at a time.
    pub fn may_grow(self, value: i32) -> bool {
        self.ink == Ink::Line && (1..self.high).contains(&value)
    }

    /// Whether a finished answer may leave the place blank, meaning 0.
    #[inline]
    pub fn is_optional(self) -> bool {
        self.low == 0 && !matches!(self.ink, Ink::Symbol | Ink::Stone)
    }
}

/// How a value is drawn, and which gesture writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ink {
    /// A shaded cell.
    Shade,
    /// A line between the centres of an edge's two cells. The value 2 is a double line.
    Line,
    /// A line along an edge.
    Border,
    /// A number from 1. Where 0 is allowed it marks the place empty.
    Number,
    /// A place in a sequence, from 1. A player taps the places in turn, and each gets the next number.
    Order,
    /// Typed text, in which 0 is a value like any other. See [`Filling::value_text`].
    Symbol,
    /// A circle in a cell.
    Bulb,
    /// 1 is `\` and 2 is `/`.
    Slash,
    /// 1 is `|` and 2 is `-`.
    Bar,
    /// A star in a cell.
    Star,
    /// A tent in a cell.
    Tent,
    /// A black half of a cell: 1 is `◣`, 2 is `◢`, 3 is `◥` and 4 is `◤`.
    Triangle,
    /// 1 is a black circle and 0 a white one. A finished answer leaves none blank.
    Stone,
}
