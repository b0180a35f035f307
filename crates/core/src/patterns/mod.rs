//! Patterns: the small lemmas that players know by name, each a picture of premises and conclusions.
//!
//! A pattern is data, in `data/patterns/GENRE.txt`. It matches in every orientation, holds while all of its genre's
//! rules are in force, and is never used to reach a verdict. The shared tests have the solver prove it.
//! `docs/adding-a-genre.md` has the notation.

mod matching;
mod notation;
mod picture;

use std::sync::OnceLock;

use enpitsu_kernel::{Conflict, Context, Pace, Propagator};
pub use matching::{Match, Matcher};
pub use picture::{Demand, Element, Picture};

use crate::board::{Puzzle, Rect};
use crate::genre::Technique;
use crate::model::{Builder, Lit};
use crate::words::{Catalogue, Message};

/// Something that a picture cannot show, which is asked of the puzzle and the block of cells that a match covers.
pub type Condition = fn(&Puzzle, Rect) -> bool;

/// The patterns in `data/patterns/NAME.txt` of the calling crate, and the conditions that they name.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own catalogue")]
macro_rules! patterns {
    ($name:literal $(, $label:literal = $condition:expr)*) => {{
        static PATTERNS: $crate::patterns::Patterns = $crate::patterns::Patterns::new(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/patterns/", $name, ".txt")),
            &crate::WORDS,
            &[$(($label, $condition)),*],
        );
        Some(&PATTERNS)
    }};
}

/// A genre's patterns, parsed when they are first needed.
pub struct Patterns {
    /// The entry of a pattern is this, a hyphen and its id.
    prefix: &'static str,
    source: &'static str,
    catalogue: &'static Catalogue,
    conditions: &'static [(&'static str, Condition)],
    parsed: OnceLock<Vec<Pattern>>,
}

/// One picture. Several may share a technique.
pub struct Pattern {
    pub technique: Technique,
    pub condition: Option<Condition>,
    /// Its distinct turns and mirror images, the one that was drawn first.
    pub orientations: Vec<Picture>,
}

impl Patterns {
    pub const fn new(
        prefix: &'static str,
        source: &'static str,
        catalogue: &'static Catalogue,
        conditions: &'static [(&'static str, Condition)],
    ) -> Patterns {
        Patterns { prefix, source, catalogue, conditions, parsed: OnceLock::new() }
    }

    pub fn all(&self) -> &[Pattern] {
        self.parsed.get_or_init(|| notation::parse(self))
    }

    /// Adds an instance for each match.
    pub(crate) fn state(&self, puzzle: &Puzzle, model: &mut Builder) {
        let matcher = Matcher::new(puzzle, model.facts());
        for pattern in self.all() {
            for Match { premises, conclusions, anchor, clues, names } in matcher.matches(pattern) {
                let text = || {
                    let step = Message { form: Some("step"), ..pattern.technique.text.into() };
                    names.iter().fold(step, |step, (name, arg)| step.with(name, arg.clone()))
                };
                let mut stating = model.for_technique(&pattern.technique);
                let mut here = stating.at(anchor, text);
                clues.into_iter().for_each(|clue| here.cite(clue));
                if premises.is_empty() {
                    conclusions.into_iter().for_each(|lit| here.require(lit));
                } else {
                    let watches = premises.iter().map(|&lit| (lit, 0)).collect();
                    here.propagator(Lemma { premises, conclusions }, Pace::Local, watches);
                }
            }
            if !model.spend(puzzle.size.area()) {
                return;
            }
        }
    }
}

/// An implication that is only used forwards. A clause would also deny a premise, which the pattern's words do not say.
struct Lemma {
    premises: Vec<Lit>,
    conclusions: Vec<Lit>,
}

impl Propagator for Lemma {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if !self.premises.iter().all(|&lit| context.is_true(lit)) {
            return Ok(());
        }
        self.conclusions.iter().try_for_each(|&lit| context.imply(lit, 0, &self.premises))
    }
}
