//! The variables that mean something to a player.

use super::{Builder, Lit, Purpose};
use crate::board::{Place, PlaceMap};
use crate::words::{Message, Phrase};

/// What is said of a place when a fact holds. The entry takes `$subject` and `$value`, and its attribute `.not` is for
/// when the fact does not hold.
pub mod said {
    use crate::phrase;
    use crate::words::Phrase;

    pub const SHADED: Phrase = phrase!("is-shaded");
    pub const LOOP: Phrase = phrase!("is-on-loop");
    pub const BORDER: Phrase = phrase!("is-border");
    /// Said of a fact whose value is [`Answer::SOME`](crate::board::Answer::SOME), in place of its own words.
    pub const NUMBERED: Phrase = phrase!("is-numbered");
    pub const VALUE: Phrase = phrase!("is-value");
}

/// Facts that differ only in `$subject`, or only in a `$value` that they deny, are said in one clause. `$subjects` is
/// then how many subjects there are.
#[derive(Clone, Debug)]
pub enum Wording {
    /// The fact's place is the subject, and its value the value. See [`said`].
    Shared(&'static Phrase),
    Own(Box<Message>),
}

/// What a clue says outright.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub lit: Lit,
    pub clue: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Part of the answer. Two solutions differ exactly when such a fact differs.
    Answer,
    /// Part of the answer, and not worth mentioning when it is just another way of writing other facts.
    Implicit,
    /// Something a player would pencil in, which is no part of the answer.
    Note,
}

/// A variable with a meaning: while `lit` holds, `place` has `value`.
#[derive(Clone, Debug)]
pub struct Fact {
    pub lit: Lit,
    pub place: Place,
    pub value: i32,
    /// The value while `lit` is false. If there is none the fact is a *candidate*: its negation is a pencil mark
    /// rubbed out, and takes no step when one rule and the written facts exclude it.
    pub otherwise: Option<i32>,
    pub role: Role,
    pub wording: Wording,
}

/// One value out of a range, with a literal for each.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    low: i32,
    lits: Vec<Lit>,
}

impl Choice {
    /// The literal of `low` comes first.
    pub fn new(low: i32, lits: Vec<Lit>) -> Choice {
        Choice { low, lits }
    }

    /// False outside the range.
    #[inline]
    pub fn is(&self, value: i32) -> Lit {
        self.lits.get(value.wrapping_sub(self.low) as usize).copied().unwrap_or(Lit::FALSE)
    }

    /// The values that have a variable or are certain.
    #[inline]
    pub fn options(&self) -> impl Iterator<Item = (i32, Lit)> + Clone + '_ {
        (self.low..).zip(self.lits.iter().copied()).filter(|&(_, lit)| lit != Lit::FALSE)
    }

    #[inline]
    pub fn lits(&self) -> impl Iterator<Item = Lit> + Clone + '_ {
        self.options().map(|(_, lit)| lit)
    }
}

impl Builder {
    /// A new variable for a fact.
    #[inline]
    pub fn fact(
        &mut self,
        place: Place,
        value: i32,
        otherwise: Option<i32>,
        role: Role,
        words: &'static Phrase,
    ) -> Lit {
        let lit = self.helper();
        if !lit.is_constant() && (role != Role::Note || !self.is_for_search()) {
            self.facts.push(Fact { lit, place, value, otherwise, role, wording: Wording::Shared(words) });
            if self.is_stepwise() {
                self.solver.hold(lit);
            }
        }
        lit
    }

    /// A new variable for a fact with words of its own. See [`Wording`].
    pub fn worded_fact(
        &mut self,
        place: Place,
        value: i32,
        otherwise: Option<i32>,
        role: Role,
        text: impl FnOnce() -> Message,
    ) -> Lit {
        let lit = self.fact(place, value, otherwise, role, &said::VALUE);
        if matches!(self.purpose, Purpose::Narrate)
            && let Some(fact) = self.facts.last_mut().filter(|fact| fact.lit == lit)
        {
            let text = text();
            let bytes = text.bytes();
            fact.wording = Wording::Own(Box::new(text));
            self.spend_bytes(bytes);
        }
        lit
    }

    /// Lets a literal that exists stand for a candidate too. Only for search: a step needs a variable for each fact.
    pub fn candidate_by(&mut self, lit: Lit, place: Place, value: i32) {
        debug_assert!(self.purpose == Purpose::Solve);
        if !lit.is_constant() {
            let wording = Wording::Shared(&said::VALUE);
            self.facts.push(Fact { lit, place, value, otherwise: None, role: Role::Answer, wording });
        }
    }

    /// Lets a literal that exists be the flag of another place too. Only for search, as [`Builder::candidate_by`] is.
    pub fn flag_by(&mut self, lit: Lit, place: Place, words: &'static Phrase) {
        debug_assert!(self.purpose == Purpose::Solve);
        if !lit.is_constant() {
            let wording = Wording::Shared(words);
            self.facts.push(Fact { lit, place, value: 1, otherwise: Some(0), role: Role::Answer, wording });
        }
    }

    /// A place of the answer that is on or off.
    #[inline]
    pub fn flag(&mut self, place: impl Into<Place>, words: &'static Phrase) -> Lit {
        self.fact(place.into(), 1, Some(0), Role::Answer, words)
    }

    /// Flags for these places. Every other place reads as off.
    pub fn flags(
        &mut self,
        places: impl IntoIterator<Item = impl Into<Place>>,
        words: &'static Phrase,
    ) -> PlaceMap<Lit> {
        let mut flags = PlaceMap::new(self.size);
        for place in places {
            let place = place.into();
            flags[place] = self.flag(place, words);
        }
        flags
    }

    /// Candidates for the value of a place in the answer, of which at most one holds. That one of them does is a
    /// rule, for the caller to state.
    pub fn candidates(&mut self, place: impl Into<Place>, values: impl IntoIterator<Item = i32>) -> Choice {
        let place = place.into();
        self.choice(values, |model, value| model.fact(place, value, None, Role::Answer, &said::VALUE))
    }

    /// Literals for ascending values, of which at most one holds.
    pub fn choice(
        &mut self,
        values: impl IntoIterator<Item = i32>,
        mut lit: impl FnMut(&mut Builder, i32) -> Lit,
    ) -> Choice {
        let mut values = values.into_iter().peekable();
        let (expected, _) = values.size_hint();
        let mut choice = Choice { low: values.peek().copied().unwrap_or(0), lits: Vec::with_capacity(expected) };
        for value in values {
            let gap = (value - choice.low) as usize - choice.lits.len();
            if !self.spend(gap) {
                break;
            }
            choice.lits.extend(std::iter::repeat_n(Lit::FALSE, gap));
            choice.lits.push(lit(self, value));
        }
        self.definitions().at_most(choice.lits(), 1);
        choice
    }

    /// Something that a player would note at a place, such as "is on the loop".
    pub fn note(&mut self, place: impl Into<Place>, words: &'static Phrase) -> Lit {
        self.fact(place.into(), 1, Some(0), Role::Note, words)
    }

    /// One of several possibilities that a player would weigh at a place, such as a rectangle for a clue. The entry of
    /// `text` has the attribute `.not`. See [`Wording`].
    pub fn possibility(&mut self, place: impl Into<Place>, text: impl FnOnce() -> Message) -> Lit {
        self.worded_fact(place.into(), 1, None, Role::Note, text)
    }
}
