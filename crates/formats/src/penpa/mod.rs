//! Penpa+ links. A link holds a drawing and not a puzzle, so it goes through three layers in either direction: the
//! [address](address), the [marks](drawing) on its sheet, and the [clues](clues) that a genre sees in those.
//!
//! How a clue is drawn follows from its form, and how an answer is checked from its ink. A genre's [`Penpa`] says only
//! where custom differs.

mod address;
mod answer;
mod clues;
mod drawing;
mod layers;
mod naming;
mod reading;
mod sheet;
mod signs;
mod texts;
mod writing;

use enpitsu_core::prelude::*;

pub(crate) use self::address::{Address, is_shortened};
pub(crate) use self::naming::read;
pub(crate) use self::writing::{as_drawn, write};

/// How a genre is drawn in Penpa+.
#[derive(Clone, Copy)]
pub struct Penpa {
    /// Its genre tags, of which the first is written. With none, that is its name in lower case.
    pub tags: &'static [&'static str],
    pub face: Face,
    /// Its symbols, where they are not drawn as [`Glyph::usual`] has them.
    pub glyphs: &'static [(char, Glyph)],
    /// Its cells are drawn as the points of a grid.
    pub is_on_points: bool,
    /// Its numbers only tell things apart, so letters do as well.
    pub takes_letters: bool,
}

impl Penpa {
    pub const PLAIN: Penpa =
        Penpa { tags: &[], face: Face::Plain, glyphs: &[], is_on_points: false, takes_letters: false };
    pub const CIRCLED: Penpa = Penpa { face: Face::Circled, ..Penpa::PLAIN };

    pub const fn tagged(self, tags: &'static [&'static str]) -> Penpa {
        Penpa { tags, ..self }
    }

    pub const fn with_glyphs(self, glyphs: &'static [(char, Glyph)]) -> Penpa {
        Penpa { glyphs, ..self }
    }

    fn of(genre: Genre) -> Penpa {
        crate::Formats::pzpr(genre).map_or(Penpa::PLAIN, |pzpr| pzpr.penpa)
    }

    /// Whether some clues are white cells, so that all clues need an outline.
    fn has_white_clues(genre: Genre) -> bool {
        let is_white = |symbol| Penpa::of(genre).glyph(symbol) == Glyph::Ground(drawing::WHITE);
        genre.clues.iter().any(|form| matches!(form.kind, ClueKind::Symbol(symbol, _) if is_white(symbol)))
    }

    fn glyph(&self, symbol: char) -> Glyph {
        self.glyphs.iter().find(|(own, _)| *own == symbol).map_or(Glyph::usual(symbol), |&(_, glyph)| glyph)
    }
}

/// What a genre's numbers, arrows and sums stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Plain,
    Circled,
    /// A black cell. A margin of such cells is part of the board.
    Dark,
    /// A circle, with a dot on its rim in place of an arrow.
    Firefly,
}

/// How a symbol is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    /// As its own character.
    Letter,
    /// A symbol of Penpa+, by its shape and its value.
    Shape(&'static str, u8),
    /// A cell of this colour of Penpa+.
    Ground(u8),
    /// A dotted line through a cell, upright or level.
    Gate {
        is_upright: bool,
    },
    Arrow(Dir),
    /// An arrow across the frame, with a word beside it.
    Way {
        leads_in: bool,
        label: &'static str,
    },
}

impl Glyph {
    pub const WHITE_CIRCLE: Glyph = Glyph::Shape("circle_L", 1);
    pub const BLACK_CIRCLE: Glyph = Glyph::Shape("circle_L", 2);

    pub fn usual(symbol: char) -> Glyph {
        match symbol {
            'o' => Glyph::WHITE_CIRCLE,
            '*' => Glyph::BLACK_CIRCLE,
            't' => Glyph::Shape("triup_M", 1),
            'T' => Glyph::Shape("tents", 1),
            'w' => Glyph::Ground(drawing::WHITE),
            'g' => Glyph::Ground(drawing::LIGHT_GREY),
            'b' => Glyph::Ground(drawing::BLACK),
            '~' => Glyph::Ground(drawing::BLUE),
            '-' => Glyph::Shape("line", 1),
            '|' => Glyph::Shape("line", 2),
            '+' => Glyph::Shape("line", 5),
            '^' => Glyph::Arrow(Dir::Up),
            'v' => Glyph::Arrow(Dir::Down),
            '<' => Glyph::Arrow(Dir::Left),
            '>' => Glyph::Arrow(Dir::Right),
            _ => Glyph::Letter,
        }
    }
}
