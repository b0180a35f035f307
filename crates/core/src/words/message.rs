//! Messages and their typed arguments.

use std::borrow::Cow;
use std::fmt;

use super::Catalogue;
use crate::board::{Cell, Clue, Corner, Dir, Edge, Place, Rect, Size};

/// The most characters of input that a message quotes.
const QUOTED: usize = 40;

/// An entry of a catalogue. Made by [`phrase!`](crate::phrase).
#[derive(Clone, Copy)]
pub struct Phrase {
    pub id: &'static str,
    /// `None` if the id is the text itself.
    pub(super) catalogue: Option<&'static Catalogue>,
}

impl Phrase {
    pub const fn new(id: &'static str, catalogue: &'static Catalogue) -> Phrase {
        Phrase { id, catalogue: Some(catalogue) }
    }

    /// Words that came from outside the project, to be said as they are.
    pub const fn verbatim(text: &'static str) -> Phrase {
        Phrase { id: text, catalogue: None }
    }

    pub fn has_form(self, form: &str) -> bool {
        self.catalogue.is_some_and(|catalogue| catalogue.has_form(self.id, form))
    }

    /// The entry's attribute of this name, if it has one.
    pub fn form(self, form: &'static str) -> Option<Message> {
        self.has_form(form).then(|| Message { form: Some(form), ..self.into() })
    }

    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Message {
        Message::from(self).with(name, value)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Phrase) -> bool {
        self.id == other.id
    }
}

impl Eq for Phrase {}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// Something to say, not yet in any language. Made by [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub phrase: Phrase,
    /// The attribute of the entry that it is said with, such as `not`, if it is not said with the entry's value.
    pub form: Option<&'static str>,
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    /// Words that came from outside the project, to be said as they are.
    pub fn verbatim(text: impl Into<String>) -> Message {
        crate::msg!("verbatim", text = text.into())
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }

    /// A fact's message as it is said when the fact holds, or when it does not.
    #[must_use]
    pub fn holding(self, holds: bool) -> Message {
        Message { form: if holds { None } else { Some("not") }, ..self }
    }

    /// Adds an argument, unless it has one of that name.
    pub fn supply(&mut self, name: &'static str, value: impl Into<Arg>) {
        if self.args.iter().all(|(own, _)| *own != name) {
            self.args.push((name, value.into()));
        }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.args.iter().map(|(_, arg)| arg.bytes()).sum()
    }

    /// Removes an argument and returns it.
    pub fn take(&mut self, wanted: &str) -> Option<Arg> {
        let index = self.args.iter().position(|(name, _)| *name == wanted)?;
        let (_, value) = self.args.remove(index);
        Some(value)
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Message {
        Message { phrase, form: None, args: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// An entry can choose its form by this.
    Number(i64),
    /// The same in every language: a name, a token, a user's text, or a key by which an entry chooses its form.
    Text(Cow<'static, str>),
    Place(Place),
    Block(Rect),
    Clue(Clue),
    /// A value of the answer, which a genre may write as a letter.
    Value {
        place: Place,
        value: i32,
    },
    Message(Box<Message>),
    List(Join, Vec<Arg>),
}

impl Arg {
    fn bytes(&self) -> usize {
        size_of::<Arg>()
            + match self {
                Arg::Text(Cow::Owned(text)) => text.len(),
                Arg::Message(message) => message.bytes(),
                Arg::List(_, items) => items.iter().map(Arg::bytes).sum(),
                _ => 0,
            }
    }
}

/// How the items of a list are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    /// "a, b and c"
    And,
    /// "a, b or c"
    Or,
    /// "a, b, c"
    Commas,
    /// "a; b; c"
    Semicolons,
    /// "a, b and c", for short clauses. Japanese joins those in another way than nouns.
    Facts,
    /// "a, b, and c", for clauses with an "and" of their own.
    Clauses,
    /// "a, then b, then c"
    Sequence,
    /// "A. B. C."
    Sentences,
}

pub fn joined(join: Join, items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    Arg::List(join, items.into_iter().map(Into::into).collect())
}

/// "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    joined(Join::And, items)
}

/// "a, b or c".
pub fn either(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    joined(Join::Or, items)
}

/// "no cells", "one cell", "12 cells". The entry of `noun` takes `$count`.
pub fn counted(count: impl Into<Arg>, noun: Phrase) -> Message {
    noun.with("count", count)
}

/// A piece of input in quotes, cut short if it is long.
pub fn quote(text: &str) -> Message {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => crate::msg!("quoted-start", text = text[..end].to_string()),
        None => crate::msg!("quoted", text = text.to_string()),
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$value:ident| $arg:expr;)*) => {
        $($(impl From<$kind> for Arg {
            fn from($value: $kind) -> Arg {
                $arg
            }
        })+)*
    };
}

arguments! {
    i64 => |number| Arg::Number(number);
    u8, i32, u32 => |number| Arg::Number(i64::from(number));
    usize => |number| Arg::Number(number as i64);
    &'static str, String => |text| Arg::Text(text.into());
    char, Size, u64 => |token| Arg::Text(token.to_string().into());
    bool => |holds| Arg::Text(if holds { "yes" } else { "no" }.into());
    Dir => |dir| Arg::Text(dir.name().into());
    Cell, Edge, Corner, &Cell, &Edge => |place| Arg::Place(place.into());
    Place => |place| Arg::Place(place);
    Rect => |block| Arg::Block(block);
    Clue => |clue| Arg::Clue(clue);
    Phrase => |phrase| Arg::Message(Box::new(phrase.into()));
    Message => |message| Arg::Message(Box::new(message));
}
