//! A genre: a list of rules over a kind of answer, with a codec, a look and a way to draft.

use std::any::Any;
use std::fmt;
use std::ops::Deref;

use super::{ClueForm, ClueKind, Direct, Filling, Glance, Habits, Look, Recipe, Rule, Spare, Thinning};
use crate::board::{Answer, Clue, Motion, Place, Puzzle, Size, Symmetry};
use crate::error::{Error, Result};
use crate::msg;
use crate::patterns::Patterns;
use crate::words::{Language, Phrase, list, quote};

/// The text of `data/examples/NAME.txt` in the calling crate.
#[macro_export]
macro_rules! example {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/examples/", $name, ".txt"))
    };
}

/// Lists the modules of a crate that each have a `SPEC`, and gives each the shared tests. A genre whose rules the usual
/// small random boards would miss names a function that makes its own: `lits(tests::lits_sample)`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the modules are those of the calling crate")]
macro_rules! family {
    ($($genre:ident $(($($sample:ident)::+))?,)*) => {
        /// The genres of this family.
        pub static GENRES: &[$crate::genre::Genre] = &[$($crate::genre::Genre(&$genre::SPEC)),*];

        /// The same, with only what playing needs.
        pub static PLAYABLE: &[$crate::genre::Genre] = &[$({
            static RULES: [$crate::genre::Rule; $genre::SPEC.rules.len()] = $genre::SPEC.playable_rules();
            static SPEC: $crate::genre::Spec = $genre::SPEC.playable(&RULES);
            $crate::genre::Genre(&SPEC)
        }),*];

        #[cfg(test)]
        mod shared {
            $(mod $genre {
                enpitsu_harness::shared_tests!(crate::$genre::SPEC $(, crate::$($sample)::+)?);
            })*

            #[test]
            fn catalogue_matches_source() {
                enpitsu_harness::catalogue_matches_source(&crate::WORDS, env!("CARGO_MANIFEST_DIR"));
            }
        }
    };
}

#[derive(Clone, Copy)]
pub struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    pub japanese: &'static str,
    /// Other names, in lower case. Link names need not be repeated.
    pub aliases: &'static [&'static str],
    /// Traps and interpretations, for the manual. The entry's attribute `.task` takes their place in a question, and says
    /// what the genre's tokens mean.
    pub notes: Option<Phrase>,
    pub clues: &'static [ClueForm],
    /// The clues that are never [spare](Puzzle::spare_clues), whatever their form says, because a solution could be lost
    /// with them. They are sorted.
    pub indispensable: fn(&Puzzle) -> Vec<Place>,
    pub walls: Walls,
    /// Refuses a puzzle that the clue forms allow but the genre does not.
    pub validate: fn(&Puzzle) -> Result<()>,
    /// Whether its rules tell rows from columns, so that it cannot be laid on its side.
    pub has_grain: fn(&Puzzle) -> bool,
    pub filling: Filling,
    /// The rule sheet, in order.
    pub rules: &'static [Rule],
    pub variants: &'static [Variant],
    pub direct: Option<Direct>,
    pub patterns: Option<&'static Patterns>,
    pub glances: &'static [Glance],
    /// A puzzle for each technique, made by [`lessons!`](crate::lessons).
    pub lesson_examples: &'static str,
    /// `None` for a genre that is written only in the text format that follows from its clue forms.
    pub codec: Option<&'static dyn Codec>,
    pub look: Look,
    pub habits: Habits,
    pub key: KeyStyle,
    pub recipe: Recipe,
    /// A small puzzle with one solution, in the text format.
    pub example: &'static str,
}

impl Spec {
    /// What a genre gets for the fields that it leaves out.
    pub const DEFAULTS: Spec = Spec {
        id: "",
        name: "",
        japanese: "",
        aliases: &[],
        notes: None,
        clues: &[],
        indispensable: |_| Vec::new(),
        walls: Walls::None,
        validate: |_| Ok(()),
        has_grain: |_| false,
        filling: Filling::new(|_| Vec::new(), |_, _| {}),
        rules: &[],
        variants: &[],
        direct: None,
        patterns: None,
        glances: &[],
        lesson_examples: "",
        codec: None,
        look: Look::PLAIN,
        habits: Habits::PLAIN,
        key: KeyStyle::FilledRuns,
        recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
        example: "",
    };

    pub fn name_in(&self, language: Language) -> &'static str {
        if language == Language::Japanese && !self.japanese.is_empty() { self.japanese } else { self.name }
    }

    /// Whether its puzzles are clues on a board and nothing else, with no word lists, sums or shapes beside them.
    pub fn is_set_on_board(&self) -> bool {
        self.codec.is_none_or(|codec| codec.is_set_on_board())
    }

    pub fn form(&self, place: Place, clue: Clue, size: Size) -> Option<&'static ClueForm> {
        self.clues.iter().find(|form| form.kind.admits(clue) && form.site.contains(place, size))
    }

    /// What a clue becomes when the board is turned or flipped. `None` if no clue says the same. Sums stay as they are.
    pub fn turned(&self, clue: Clue, motion: Motion) -> Option<Clue> {
        let facing = self.clues.iter().find(|form| form.kind.admits(clue)).map_or(&[][..], |form| form.facing);
        match clue {
            Clue::Arrow(dir, count) => Some(Clue::Arrow(dir.map(|dir| motion.dir(dir)), count)),
            Clue::Pointer(symbol, dir, count) => Some(Clue::Pointer(symbol, motion.dir(dir), count)),
            Clue::Symbol(_, number) if !facing.is_empty() => self.clues.iter().find_map(|form| {
                let is_image = form.facing.len() == facing.len()
                    && facing.iter().all(|&dir| form.facing.contains(&motion.dir(dir)));
                match form.kind {
                    ClueKind::Symbol(symbol, _) if is_image => Some(Clue::Symbol(symbol, number)),
                    _ => None,
                }
            }),
            _ => Some(clue),
        }
    }

    pub fn variant_flag(&self, name: &str) -> Result<char> {
        match self.variants.iter().find(|variant| variant.name.eq_ignore_ascii_case(name)) {
            Some(variant) => Ok(variant.flag),
            None => {
                let (count, known) = (self.variants.len(), list(self.variants.iter().map(|own| quote(own.name))));
                Err(Error::request(msg!("no-such-variant", genre = self.name, name = quote(name), count, known)))
            }
        }
    }

    /// The rules that its own sheet prints. Those of a variant that links lack are on the sheets of such puzzles only.
    pub fn rule_sheet(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules.iter().filter(|rule| rule.variant.is_none_or(Variant::is_in_links))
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
            (Spare::Blank, Clue::Symbol(symbol, _) | Clue::Pointer(symbol, ..)) => Clue::Symbol(symbol, None),
            (Spare::Blank, Clue::Label(label, _)) => Clue::Label(label, None),
            (Spare::Blank, other) => other,
        };
        (weaker != clue).then_some(Some(weaker))
    }
}

/// A handle on a genre, which stands for its [`Spec`].
#[derive(Clone, Copy)]
pub struct Genre(pub &'static Spec);

impl Genre {
    pub fn spec(self) -> &'static Spec {
        let Genre(spec) = self;
        spec
    }
}

impl Deref for Genre {
    type Target = Spec;

    #[inline]
    fn deref(&self) -> &Spec {
        self.spec()
    }
}

impl PartialEq for Genre {
    fn eq(&self, other: &Genre) -> bool {
        self.id == other.id
    }
}

impl Eq for Genre {}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// How a genre is read and written. The formats layer has the one implementation, and gets it back from here.
pub trait Codec: Any + Sync {
    /// See [`Spec::is_set_on_board`].
    fn is_set_on_board(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    None,
    /// The walls outline rooms.
    Rooms,
    /// Walls may be given, and need not enclose anything.
    Loose,
    /// Only the variant with this flag has walls, and they outline rooms.
    RoomsIn(char),
}

/// A named variation, which text files carry under the header `variant`.
#[derive(Clone, Copy)]
pub struct Variant {
    /// A small letter is the flag that links have for it. A capital stands for one that they cannot hold.
    pub flag: char,
    pub name: &'static str,
    pub text: Phrase,
}

impl Variant {
    pub fn is_in_links(flag: char) -> bool {
        flag.is_ascii_lowercase()
    }
}

/// What the answer string says of a marked row or column.
#[derive(Clone, Copy)]
pub enum KeyStyle {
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
    /// The string of the row, or if the flag is set the column, with this index.
    Own(fn(&Puzzle, &Answer, usize, bool) -> Option<String>),
}
