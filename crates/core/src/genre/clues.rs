//! The kinds of clue that a genre has.

use crate::board::{Clue, Dir, Site};
use crate::msg;
use crate::words::Message;

/// A number or `?` in a cell, which can be left out.
pub const CELL_NUMBER: ClueForm = ClueForm::new("number", Site::Cells, ClueKind::ANY_NUMBER, Spare::Remove);
/// A number or `?` in a cell, where the cell being a clue is part of the layout.
pub const ANCHORED_NUMBER: ClueForm = ClueForm::new("number", Site::Cells, ClueKind::ANY_NUMBER, Spare::Blank);
pub const ROOM_NUMBER: ClueForm = ClueForm::new("room number", Site::Rooms, ClueKind::ANY_NUMBER, Spare::Remove);

/// One kind of clue. The list of forms decides what files may hold, and gives the studio its setting tools.
#[derive(Clone, Copy)]
pub struct ClueForm {
    pub name: &'static str,
    pub site: Site,
    pub kind: ClueKind,
    pub spare: Spare,
    /// The ways that a symbol points or lies, by which it becomes another when the board is turned.
    pub facing: &'static [Dir],
    /// A puzzle has only one, such as the start of a path.
    pub is_single: bool,
    /// A puzzle with such a clue is of the variant with this flag.
    pub variant: Option<char>,
}

impl ClueForm {
    pub const fn new(name: &'static str, site: Site, kind: ClueKind, spare: Spare) -> ClueForm {
        ClueForm { name, site, kind, spare, facing: &[], is_single: false, variant: None }
    }

    pub const fn facing(self, facing: &'static [Dir]) -> ClueForm {
        ClueForm { facing, ..self }
    }

    pub const fn single(self) -> ClueForm {
        ClueForm { is_single: true, ..self }
    }

    pub const fn in_variant(self, flag: char) -> ClueForm {
        ClueForm { variant: Some(flag), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClueKind {
    /// [`Clue::Number`] up to this, or [`Clue::Unknown`].
    Number(u32),
    /// [`Clue::Block`], with a number up to this if one is given.
    Block(Option<u32>),
    /// [`Clue::Arrow`] with a count up to [`ClueKind::MAX_ARROW`].
    Arrow,
    /// [`Clue::Sums`] up to this.
    Sums(u32),
    /// [`Clue::Symbol`] with this character, and a number up to this if one is given.
    Symbol(char, Option<u32>),
    /// [`Clue::Label`] from 1 to this, and a number up to this if one is given.
    Label(u32, Option<u32>),
    /// [`Clue::Pointer`] with this character, and a count up to [`ClueKind::MAX_ARROW`]. Blanked, it is the symbol.
    Pointer(char),
    /// [`Clue::List`] of numbers up to this, which is below 9, or one such number, or [`Clue::Unknown`].
    List(u32),
}

impl ClueKind {
    /// Only [`Clue::Unknown`]. A symbol that is blanked becomes this, in a genre that has it.
    pub const UNKNOWN: ClueKind = ClueKind::Number(0);
    pub const ANY_NUMBER: ClueKind = ClueKind::Number(Clue::MAX_NUMBER);
    pub const MAX_ARROW: u32 = 4095;

    /// The largest number that it can show, if it shows any.
    pub fn largest(self) -> Option<u32> {
        match self {
            ClueKind::Number(most) | ClueKind::Sums(most) | ClueKind::List(most) => (most > 0).then_some(most),
            ClueKind::Arrow | ClueKind::Pointer(_) => Some(ClueKind::MAX_ARROW),
            ClueKind::Block(most) | ClueKind::Symbol(_, most) | ClueKind::Label(_, most) => most,
        }
    }

    pub fn admits(self, clue: Clue) -> bool {
        match (self, clue) {
            (ClueKind::Number(_), Clue::Unknown) => true,
            (ClueKind::Number(max), Clue::Number(number)) => max > 0 && number <= max,
            (ClueKind::Block(max), Clue::Block(number)) => number <= max,
            (ClueKind::Arrow, Clue::Arrow(_, count)) => count <= Some(ClueKind::MAX_ARROW),
            (ClueKind::Pointer(own), Clue::Pointer(symbol, _, count)) => {
                own == symbol && count <= Some(ClueKind::MAX_ARROW)
            }
            (ClueKind::Sums(max), Clue::Sums { down, across }) => down.max(across) <= Some(max),
            (ClueKind::Symbol(own, max), Clue::Symbol(symbol, number)) => own == symbol && number <= max,
            (ClueKind::Label(last, max), Clue::Label(label, number)) => (1..=last).contains(&label) && number <= max,
            (ClueKind::List(max), Clue::List(list)) => list.numbers().all(|number| number <= Some(max)),
            (ClueKind::List(max), lone) => ClueKind::Number(max).admits(lone),
            _ => false,
        }
    }

    /// Tokens that show the form, for messages and the manual.
    pub fn examples(self) -> Message {
        match self {
            ClueKind::Number(0) => msg!("tokens-unknown"),
            ClueKind::Number(max @ ..100) => msg!("tokens-small-number", max),
            ClueKind::Number(_) => msg!("tokens-number"),
            ClueKind::Block(max) => msg!("tokens-block", numbered = max.is_some()),
            ClueKind::Arrow => msg!("tokens-arrow"),
            ClueKind::Pointer(symbol) => msg!("tokens-pointer", symbol),
            ClueKind::List(max) => msg!("tokens-list", max),
            ClueKind::Sums(_) => msg!("tokens-sums"),
            ClueKind::Symbol(symbol, max) => msg!("tokens-symbol", symbol, numbered = max.is_some()),
            ClueKind::Label(_, max) => msg!("tokens-label", numbered = max.is_some()),
        }
    }
}

/// How a clue is taken away so that every solution stays a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spare {
    Remove,
    /// The clue stays and loses its number.
    Blank,
    /// The clue is part of the layout.
    Never,
}
