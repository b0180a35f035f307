//! A rule is a value: its id, its sentence, its plain check, its constraints, and the aids that speed search or teach
//! a technique. The check and the constraints share no reasoning, so that each can judge the other.

use std::fmt;

use super::{Medium, Spec};
use crate::board::{Answer, Clue, Place, Puzzle};
use crate::check::Check;
use crate::model::Stating;
use crate::scene::Painter;
use crate::words::{Message, Phrase};

/// The id of the rule that holds in every genre, so that rule sheets leave it out: an answer is written only where the
/// genre allows it, with the values that it allows.
pub const IN_PLACE: &str = "in-place";

pub type Checker = &'static (dyn Fn(&mut Check) + Sync);
pub type Stater = &'static (dyn Fn(&Puzzle, &mut Stating) + Sync);
pub type Revealer = &'static (dyn Fn(&Puzzle, &Answer) -> Vec<(Place, Clue)> + Sync);

/// A rule has one id everywhere: in the checker's complaint, the step, the test and the manual.
///
/// Its check and its constraints allow the same answers whichever other rules are in force, as long as those that it
/// `needs` are.
#[derive(Clone, Copy)]
pub struct Rule {
    pub id: &'static str,
    /// Its sentence on the rule sheet. The entry's attribute `.name` is a few words by which a walkthrough mentions it.
    /// `.writing` and `.stones` are the sentence for those [media](Medium), if it differs.
    pub text: Phrase,
    pub check: Checker,
    pub state: Stater,
    pub aids: &'static [Aid],
    /// The clue that is true of a solution at each place where one could be added, or could replace the weaker clue
    /// that is there, with the solution still a solution.
    pub reveal: Option<Revealer>,
    /// The ids of the rules without which this one means nothing, or cannot be stated.
    pub needs: &'static [&'static str],
    /// It only says what an answer is, so it cannot be dropped.
    pub is_essential: bool,
    /// It is in force only in the variant with this flag.
    pub variant: Option<char>,
    /// It can be added to any genre that uses one of these.
    pub suits: &'static [Medium],
    /// Why it means nothing on a board, if so, such as a rule about rooms on one that has none.
    pub objection: fn(&Puzzle) -> Option<Message>,
    /// Draws what shows on the board that it is in force.
    pub draw: fn(&Puzzle, &mut Painter),
    /// What players call a step that uses it alone, if they have a name for that.
    pub technique: Option<Technique>,
}

impl Rule {
    pub const fn new(id: &'static str, text: Phrase, check: Checker, state: Stater) -> Rule {
        Rule {
            id,
            text,
            check,
            state,
            aids: &[],
            reveal: None,
            needs: &[],
            is_essential: false,
            variant: None,
            suits: &[],
            objection: |_| None,
            draw: |_, _| {},
            technique: None,
        }
    }

    /// Its sentence in a puzzle of a genre.
    pub fn sentence(&self, spec: &Spec) -> Message {
        let forms = [(Medium::Writing, "writing"), (Medium::Stones, "stones")];
        let own = forms.into_iter().find(|(medium, _)| spec.filling.media.contains(medium));
        own.and_then(|(_, form)| self.text.form(form)).unwrap_or(self.text.into())
    }

    /// The same rule in a genre's own words.
    pub const fn worded(self, text: Phrase) -> Rule {
        Rule { text, ..self }
    }

    /// The same rule under the id and in the words that a genre has for it.
    pub const fn renamed(self, id: &'static str, text: Phrase) -> Rule {
        Rule { id, text, ..self }
    }

    /// The same rule with these aids in place of those that it had.
    pub const fn aided(self, aids: &'static [Aid]) -> Rule {
        Rule { aids, ..self }
    }

    pub const fn revealing(self, reveal: Revealer) -> Rule {
        Rule { reveal: Some(reveal), ..self }
    }

    pub const fn needing(self, needs: &'static [&'static str]) -> Rule {
        Rule { needs, ..self }
    }

    pub const fn essential(self) -> Rule {
        Rule { is_essential: true, ..self }
    }

    pub const fn in_variant(self, flag: char) -> Rule {
        Rule { variant: Some(flag), ..self }
    }

    pub const fn known_as(self, id: &'static str, text: Phrase) -> Rule {
        Rule { technique: Some(Technique { id, text }), ..self }
    }

    pub const fn suiting(self, suits: &'static [Medium]) -> Rule {
        Rule { suits, ..self }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// A way of reasoning that players know by name. It is not on the rule sheet.
#[derive(Clone, Copy, Debug)]
pub struct Technique {
    pub id: &'static str,
    /// What it says and why that is so. The entry's attribute `.name` is what players call it.
    pub text: Phrase,
}

/// A supposition of tier 2 that players make so often that it has a name. The entry of its technique has the attribute
/// `.step`, which says it in one sentence.
#[derive(Clone, Copy)]
pub struct Glance {
    pub technique: Technique,
    /// The ids of the rules and techniques by which the supposition is followed.
    pub through: &'static [&'static str],
    /// The ids of those of which one then breaks.
    pub breaks: &'static [&'static str],
}

impl Glance {
    pub const fn new(
        id: &'static str,
        text: Phrase,
        through: &'static [&'static str],
        breaks: &'static [&'static str],
    ) -> Glance {
        Glance { technique: Technique { id, text }, through, breaks }
    }
}

/// Which models get an aid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Always,
    Search,
    /// Search, once it has proved hard. Most searches never do, and would only pay for the aid.
    Reserve,
    /// Explanations.
    Steps,
}

/// A shortcut or a technique: constraints that follow from a set of rules together, and so are used only while those
/// are in force. An aid that claims too little here calls a broken puzzle unique.
#[derive(Clone, Copy)]
pub struct Aid {
    pub used: Use,
    pub state: Stater,
    pub technique: Option<Technique>,
    /// The ids of the rules that it follows from, besides the rule that has it.
    pub needs: &'static [&'static str],
    /// The ids of the rules whose own constraints it stands in for. It needs them too.
    pub replaces: &'static [&'static str],
    /// False if it keeps to some of the solutions, so that a further rule could rule out all that it keeps.
    pub survives_additions: bool,
    /// It runs before the variables are declared, to say which of them can be left out.
    pub comes_first: bool,
    /// It holds only of a puzzle that has one solution, so it is used only when that is asked for.
    pub assumes_uniqueness: bool,
}

impl Aid {
    /// Its instances count as those of its rule.
    pub const fn new(used: Use, state: Stater) -> Aid {
        Aid {
            used,
            state,
            technique: None,
            needs: &[],
            replaces: &[],
            survives_additions: true,
            comes_first: false,
            assumes_uniqueness: false,
        }
    }

    pub const fn technique(id: &'static str, text: Phrase, state: Stater) -> Aid {
        Aid { technique: Some(Technique { id, text }), ..Aid::new(Use::Steps, state) }
    }

    pub const fn used(self, used: Use) -> Aid {
        Aid { used, ..self }
    }

    pub const fn needing(self, needs: &'static [&'static str]) -> Aid {
        Aid { needs, ..self }
    }

    pub const fn replacing(self, replaces: &'static [&'static str]) -> Aid {
        Aid { replaces, ..self }
    }

    pub const fn without_additions(self) -> Aid {
        Aid { survives_additions: false, ..self }
    }

    pub const fn first(self) -> Aid {
        Aid { comes_first: true, ..self }
    }

    pub const fn assuming_uniqueness(self) -> Aid {
        Aid { assumes_uniqueness: true, ..self }
    }

    /// Whether it is true of a puzzle in which its own rule is in force.
    pub fn holds_for(&self, puzzle: &Puzzle) -> bool {
        self.needs.iter().chain(self.replaces).all(|id| puzzle.has_rule(id))
            && (self.survives_additions || !puzzle.has_additions())
            && (puzzle.is_known_unique || !self.assumes_uniqueness)
    }
}
