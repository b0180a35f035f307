//! Clues, and the token that stands for each in the text format.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Dir, NumberList};

/// What is printed at a place. Each is shown here, and displayed, as its token in the text format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Clue {
    /// `5`
    Number(u32),
    /// `?`: a clue whose number is hidden.
    Unknown,
    /// `#` or `#3`: a black or missing cell, which may carry a number.
    Block(Option<u32>),
    /// `3^`, `3v`, `3<`, `3>`, or `3*` with no direction. The count may be `?`.
    Arrow(Option<Dir>, Option<u32>),
    /// `12\7`: a split cell. Either part may be missing.
    Sums { down: Option<u32>, across: Option<u32> },
    /// `o` or `o3`: a character that the genre gives a meaning, perhaps with a number.
    Symbol(char, Option<u32>),
    /// `2:5` or `2:`: a label counted from 1, which may be drawn as a letter, perhaps with a number.
    Label(u32, Option<u32>),
    /// An entry of a list that the genre keeps, such as a word or an equation, is in force.
    Entry,
    /// `w3>` or `w?>`: an arrow and its count, on a cell that also has a [symbol](Clue::Symbol) such as a colour.
    Pointer(char, Dir, Option<u32>),
    /// `1,3` or `1,?,2`: several numbers in one place.
    List(NumberList),
}

impl Clue {
    /// The largest number that a link can hold.
    #[doc(hidden)]
    pub const MAX_NUMBER: u32 = 77_776 + 0xf_ffff;

    /// A cell of ice, on which a line cannot turn.
    #[doc(hidden)]
    pub const ICE: Clue = Clue::Symbol('~', None);

    /// On an edge: its two cells are in one cage.
    #[doc(hidden)]
    pub const CAGE: Clue = Clue::Symbol('&', None);

    /// The two kinds of circle, where a player fills the other cells with them.
    #[doc(hidden)]
    pub const BLACK: Clue = Clue::Symbol('*', None);
    #[doc(hidden)]
    pub const WHITE: Clue = Clue::Symbol('o', None);

    /// A lone number or `?`, or a list of several. `None` if no clue can hold them.
    pub fn listing(numbers: &[Option<u32>]) -> Option<Clue> {
        match *numbers {
            [only] => Some(only.map_or(Clue::Unknown, Clue::Number)),
            _ => NumberList::new(numbers).map(Clue::List),
        }
    }

    /// The inverse of [`Clue::listing`]. It is empty for any other kind of clue.
    pub fn listed(self) -> Vec<Option<u32>> {
        match self {
            Clue::List(list) => list.numbers().collect(),
            Clue::Number(_) | Clue::Unknown => vec![self.number()],
            _ => Vec::new(),
        }
    }

    /// The one number that the clue shows, if it has one.
    #[inline]
    pub fn number(self) -> Option<u32> {
        match self {
            Clue::Number(number) => Some(number),
            Clue::Block(number) | Clue::Arrow(_, number) | Clue::Symbol(_, number) | Clue::Label(_, number) => number,
            Clue::Pointer(_, _, count) => count,
            Clue::Unknown | Clue::Sums { .. } | Clue::Entry | Clue::List(_) => None,
        }
    }

    /// The sums of a split cell: down, then across.
    #[doc(hidden)]
    pub fn sums(self) -> (Option<u32>, Option<u32>) {
        if let Clue::Sums { down, across } = self { (down, across) } else { (None, None) }
    }

    #[doc(hidden)]
    pub fn parse(token: &str) -> Option<Clue> {
        let number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok()).flatten();
        let optional = |text: &str| if text.is_empty() { Some(None) } else { number(text).map(Some) };
        let mut chars = token.chars();
        let first = chars.next()?;
        if let Some((down, across)) = token.split_once('\\') {
            return Some(Clue::Sums { down: optional(down)?, across: optional(across)? });
        }
        if !first.is_ascii_digit() && first != '?' {
            if chars.as_str().starts_with(|c: char| c.is_ascii_digit() || c == '?')
                && let Some(Clue::Arrow(Some(dir), count)) = Clue::parse(chars.as_str())
            {
                return Some(Clue::Pointer(first, dir, count));
            }
            let value = optional(chars.as_str())?;
            return Some(if first == '#' { Clue::Block(value) } else { Clue::Symbol(first, value) });
        }
        if token.contains(',') {
            return NumberList::parse(token).map(Clue::List);
        }
        if let Some((label, count)) = token.split_once(':') {
            return Some(Clue::Label(number(label)?, optional(count)?));
        }
        let (head, tail) = token.split_at(token.find(|c: char| !c.is_ascii_digit() && c != '?').unwrap_or(token.len()));
        let count = if head == "?" { None } else { Some(number(head)?) };
        let dir = match tail {
            "" => return Some(count.map_or(Clue::Unknown, Clue::Number)),
            "*" => None,
            "^" | "↑" => Some(Dir::Up),
            "v" | "↓" => Some(Dir::Down),
            "<" | "←" => Some(Dir::Left),
            ">" | "→" => Some(Dir::Right),
            _ => return None,
        };
        Some(Clue::Arrow(dir, count))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let optional = |number: Option<u32>| number.map_or(String::new(), |number| number.to_string());
        match *self {
            Clue::Number(number) => write!(f, "{number}"),
            Clue::Unknown => f.write_str("?"),
            Clue::Block(number) => write!(f, "#{}", optional(number)),
            Clue::Arrow(dir, count) => {
                let sign = dir.map_or('*', |dir| ['^', 'v', '<', '>'][dir as usize]);
                write!(f, "{}{sign}", count.map_or(Clue::Unknown, Clue::Number))
            }
            Clue::Sums { down, across } => write!(f, "{}\\{}", optional(down), optional(across)),
            Clue::Symbol(symbol, number) => write!(f, "{symbol}{}", optional(number)),
            Clue::Label(label, number) => write!(f, "{label}:{}", optional(number)),
            Clue::Pointer(symbol, dir, count) => write!(f, "{symbol}{}", Clue::Arrow(Some(dir), count)),
            Clue::Entry => f.write_str("entry"),
            Clue::List(list) => list.fmt(f),
        }
    }
}

#[test]
fn tokens_read_back() {
    for token in [
        "5", "?", "#", "#3", "3^", "?v", "0*", "12\\7", "\\", "\\7", "o", "o12", "w3>", "b?^", "2:5", "2:", "3,1",
        "?,1,?,2",
    ] {
        assert_eq!(Clue::parse(token).map(|clue| clue.to_string()).as_deref(), Some(token));
    }
    for token in ["", "3x", "1?", "#x", "99999999999", "1\\2\\3", "1,", "1,0", "1,256", "1,+2", "1,1,1,1,1"] {
        assert_eq!(Clue::parse(token), None, "{token}");
    }
}
