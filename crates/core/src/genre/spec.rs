//! The data that describes a genre.

use crate::board::{Clue, Place, Site, Size, Symmetry};
use crate::error::{Error, Result, quote};
use crate::formats::Formats;

pub(crate) struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    pub japanese: &'static str,
    /// Other names, in lower case. Link names need not be repeated.
    pub aliases: &'static [&'static str],
    /// The rule sheet, in order.
    pub rules: &'static [&'static Rule],
    /// Traps and interpretations, for the manual. May be empty.
    pub notes: &'static str,
    pub clues: &'static [ClueForm],
    pub walls: Walls,
    pub variants: &'static [Variant],
    pub formats: Formats,
    pub grid: GridStyle,
    pub key: KeyStyle,
    pub recipe: Recipe,
    /// A small puzzle with one solution, in the text format.
    pub example: &'static str,
}

impl Spec {
    pub fn form(&self, place: Place, clue: Clue, size: Size) -> Option<&'static ClueForm> {
        self.clues.iter().find(|form| form.kind.admits(clue) && form.site.contains(place, size))
    }

    pub fn variant_flag(&self, name: &str) -> Result<char> {
        let variant = self.variants.iter().find(|variant| variant.name.eq_ignore_ascii_case(name));
        variant.map(|own| own.flag).ok_or_else(|| Error::new(format!("{} has no variant {}", self.name, quote(name))))
    }

    /// What is left of a clue when its information is taken away, or `None` if it has none to take.
    pub fn weaken(&self, place: Place, clue: Clue, size: Size) -> Option<Option<Clue>> {
        let spare = if clue == Clue::Entry || matches!(place, Place::Item(_)) {
            Spare::Remove
        } else {
            self.form(place, clue, size)?.spare
        };
        let hides_symbols = |form: &ClueForm| matches!(form.kind, ClueKind::Number(0));
        let weaker = match (spare, clue) {
            (Spare::Never, _) => return None,
            (Spare::Remove, _) => return Some(None),
            (Spare::Blank, Clue::Number(_)) => Clue::Unknown,
            (Spare::Blank, Clue::Block(_)) => Clue::Block(None),
            (Spare::Blank, Clue::Arrow(dir, _)) => Clue::Arrow(dir, None),
            (Spare::Blank, Clue::Sums { .. }) => Clue::Sums { down: None, across: None },
            (Spare::Blank, Clue::Symbol(_, None)) if self.clues.iter().any(hides_symbols) => Clue::Unknown,
            (Spare::Blank, Clue::Symbol(symbol, _)) => Clue::Symbol(symbol, None),
            (Spare::Blank, Clue::Label(label, _)) => Clue::Label(label, None),
            (Spare::Blank, other) => other,
        };
        (weaker != clue).then_some(Some(weaker))
    }
}

/// A rule has one id everywhere: in the checker's complaint, the step, the test and the manual.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub id: &'static str,
    pub text: &'static str,
    /// A consequence of the rules that players know by name. It is not on the rule sheet, and is tier 2.
    pub technique: bool,
}

impl Rule {
    pub const fn new(id: &'static str, text: &'static str) -> Rule {
        Rule { id, text, technique: false }
    }

    pub const fn technique(id: &'static str, text: &'static str) -> Rule {
        Rule { id, text, technique: true }
    }

    /// The same rule in a genre's own words.
    pub const fn worded(&self, text: &'static str) -> Rule {
        Rule { id: self.id, text, technique: self.technique }
    }
}

/// One kind of clue. The list of forms decides what files may hold, and gives the studio its setting tools.
pub(crate) struct ClueForm {
    pub name: &'static str,
    pub site: Site,
    pub kind: ClueKind,
    pub spare: Spare,
}

impl ClueForm {
    pub const fn new(name: &'static str, site: Site, kind: ClueKind, spare: Spare) -> ClueForm {
        ClueForm { name, site, kind, spare }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum ClueKind {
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
}

impl ClueKind {
    /// Only [`Clue::Unknown`]. A symbol that is blanked becomes this, in a genre that has it.
    pub const UNKNOWN: ClueKind = ClueKind::Number(0);
    pub const ANY_NUMBER: ClueKind = ClueKind::Number(Clue::MAX_NUMBER);
    pub const MAX_ARROW: u32 = 4095;

    pub fn admits(self, clue: Clue) -> bool {
        match (self, clue) {
            (ClueKind::Number(_), Clue::Unknown) => true,
            (ClueKind::Number(max), Clue::Number(number)) => max > 0 && number <= max,
            (ClueKind::Block(max), Clue::Block(number)) => number <= max,
            (ClueKind::Arrow, Clue::Arrow(_, count)) => count <= Some(ClueKind::MAX_ARROW),
            (ClueKind::Sums(max), Clue::Sums { down, across }) => down.max(across) <= Some(max),
            (ClueKind::Symbol(own, max), Clue::Symbol(symbol, number)) => own == symbol && number <= max,
            (ClueKind::Label(last, max), Clue::Label(label, number)) => (1..=last).contains(&label) && number <= max,
            _ => false,
        }
    }

    /// Tokens that show the form, for messages and the manual.
    pub fn examples(self) -> String {
        match self {
            ClueKind::Number(0) => "`?`".into(),
            ClueKind::Number(max) if max < 100 => format!("`0` to `{max}`, `?`"),
            ClueKind::Number(_) => "`3`, `12`, `?`".into(),
            ClueKind::Block(None) => "`#`".into(),
            ClueKind::Block(Some(_)) => "`#`, `#2`".into(),
            ClueKind::Arrow => "`2^`, `2v`, `2<`, `2>`, `?>`, `2*` (no direction)".into(),
            ClueKind::Sums(_) => "`12\\7` (down, then across), `12\\`, `\\7`, `\\`".into(),
            ClueKind::Symbol(symbol, None) => format!("`{symbol}`"),
            ClueKind::Symbol(symbol, Some(_)) => format!("`{symbol}`, `{symbol}3`"),
            ClueKind::Label(_, None) => "`1:`, `2:` (A, B)".into(),
            ClueKind::Label(_, Some(_)) => "`1:3`, `2:` (A with 3, B alone)".into(),
        }
    }
}

/// How a clue is taken away so that every solution stays a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spare {
    Remove,
    /// The clue stays and loses its number.
    Blank,
    /// The clue is part of the layout.
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Walls {
    None,
    /// The walls outline rooms.
    Rooms,
    /// Walls may be given, and need not enclose anything.
    Loose,
}

/// An optional rule, which links carry as a flag and text files under the header `variant`.
pub(crate) struct Variant {
    pub flag: char,
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridStyle {
    Solid,
    Dashed,
    /// Only the grid points.
    Dots,
    /// No grid and no frame.
    Bare,
}

/// What the answer string says of a marked row or column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyStyle {
    /// The lengths of the runs of cells that are shaded or written, givens included.
    FilledRuns,
    /// The lengths of the runs of unshaded cells.
    UnshadedRuns,
    /// The lengths of the runs of cells inside a loop that is drawn on the edges.
    InsideRuns,
    /// The lengths of the straight lines between cell centres.
    Segments,
    /// The lengths of the runs of cells between borders.
    RegionRuns,
    /// The number or symbol of each cell.
    Values,
    /// See [`Rules::key`](super::Rules::key).
    Own,
}

/// What the generator needs to know.
pub(crate) struct Recipe {
    pub size: Size,
    /// The shortest side that can be generated.
    pub min_side: i32,
    pub symmetry: Symmetry,
    pub thinning: Thinning,
    /// The clues that say least, which thinning takes away first.
    pub dull: &'static [Clue],
    /// Whether the size and symmetry of the board mean anything to an editor.
    pub geometric: bool,
    /// Whether its drafts use a picture, and a list of words, if the user gives one.
    pub picture: bool,
    pub words: bool,
}

impl Recipe {
    pub const fn new(side: i32, symmetry: Symmetry, thinning: Thinning) -> Recipe {
        Recipe {
            size: Size::of(side, side),
            min_side: 4,
            symmetry,
            thinning,
            dull: &[],
            geometric: true,
            picture: false,
            words: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thinning {
    /// A draft keeps its clues, and [`Rules::vary`](super::Rules::vary) does the work.
    Keep,
    /// The same, but where that does not reach the difficulty, a few clues are weakened.
    Sparingly,
    /// Clues are weakened down to this many for each 100 cells, and further only to reach the difficulty.
    To(u32),
}

/// A place that a player fills in, with a value from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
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
        places.into_iter().map(|place| Slot { place: place.into(), ink, low, high }).collect()
    }

    /// Whether a finished answer may leave the place blank, meaning 0.
    pub fn is_optional(self) -> bool {
        self.low == 0 && self.ink != Ink::Symbol
    }
}

/// How a value is drawn, and which gesture writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    Shade,
    /// A line between the centres of an edge's two cells. The value 2 is a double line.
    Line,
    /// A line along an edge.
    Border,
    /// A number from 1. Where 0 is allowed it marks the place empty.
    Number,
    /// A place in a sequence, from 1. A player taps the places in turn, and each gets the next number.
    Order,
    /// Typed text, in which 0 is a value like any other. See [`Rules::value_text`](super::Rules::value_text).
    Symbol,
    /// A circle in a cell.
    Bulb,
    /// 1 is `\` and 2 is `/`.
    Slash,
    /// 1 is `|` and 2 is `-`.
    Bar,
}
