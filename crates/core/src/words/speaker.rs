//! From messages to sentences.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Arg, Join, Language, Message, Phrase, places};
use crate::board::{Place, Puzzle, Size};
use crate::phrase;

/// Puts messages into words. It needs the puzzle to name its items and values, and the edges of its frame.
#[derive(Clone, Copy, Default)]
pub struct Speaker<'a> {
    puzzle: Option<&'a Puzzle>,
    language: Language,
}

impl<'a> Speaker<'a> {
    /// It speaks the puzzle's language.
    pub fn about(puzzle: &'a Puzzle) -> Speaker<'a> {
        Speaker { puzzle: Some(puzzle), language: puzzle.language }
    }

    pub fn of(language: Language) -> Speaker<'a> {
        Speaker { puzzle: None, language }
    }

    #[must_use]
    pub fn speaking(self, language: Language) -> Speaker<'a> {
        Speaker { language, ..self }
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn say(self, message: &Message) -> String {
        let Some(catalogue) = message.phrase.catalogue else { return message.phrase.id.to_string() };
        let mut args = FluentArgs::with_capacity(message.args.len());
        for (name, arg) in &message.args {
            let value: FluentValue = match arg {
                Arg::Number(number) => number.into(),
                Arg::Text(text) => text.as_ref().into(),
                _ => self.spell(arg).into(),
            };
            args.set(*name, value);
        }
        catalogue.format(self.language, message.phrase.id, message.form, &args)
    }

    pub fn spell(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => text.to_string(),
            Arg::Place(place) => self.place(*place),
            Arg::Block(block) => block.to_string(),
            Arg::Clue(clue) => clue.to_string(),
            Arg::Value { place, value } => match self.puzzle {
                Some(puzzle) => puzzle.value_text(*place, *value),
                None => value.to_string(),
            },
            Arg::Message(message) => self.say(message),
            Arg::List(join, items) => match self.puzzle.and_then(|puzzle| places::gather(puzzle, *join, items)) {
                Some(gathered) => self.list(*join, &gathered),
                None => self.list(*join, items),
            },
        }
    }

    fn place(self, place: Place) -> String {
        match self.puzzle {
            Some(puzzle) => {
                places::describe(puzzle, place).map_or_else(|| place.name(puzzle.size), |words| self.say(&words))
            }
            None => place.name(Size::LARGEST),
        }
    }

    fn list(self, join: Join, items: &[Arg]) -> String {
        let [first, rest @ ..] = items else { return String::new() };
        let mut text = self.spell(first);
        if let [middle @ .., last] = rest {
            let [between, before_last] = separators(join);
            let between = if middle.is_empty() { String::new() } else { self.say(&between.into()) };
            for item in middle {
                text += &between;
                text += &self.spell(item);
            }
            text += &self.say(&before_last.into());
            text += &self.spell(last);
        }
        text
    }
}

/// What stands between two items of a list, and what stands before the last.
fn separators(join: Join) -> [Phrase; 2] {
    match join {
        Join::And => [phrase!("join-comma"), phrase!("join-and")],
        Join::Facts => [phrase!("join-clause"), phrase!("join-facts")],
        Join::Or => [phrase!("join-comma"), phrase!("join-or")],
        Join::Commas => [phrase!("join-comma"); 2],
        Join::Semicolons => [phrase!("join-semicolon"); 2],
        Join::Clauses => [phrase!("join-clause"), phrase!("join-comma-and")],
        Join::Sequence => [phrase!("join-then"); 2],
        Join::Sentences => [phrase!("join-sentences"); 2],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::msg;
    use crate::words::{counted, either, list, nouns, quote};

    fn spelt(arg: impl Into<Arg>) -> String {
        Speaker::default().spell(&arg.into())
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!([list([1]), list([1, 2]), either([1, 2, 3])].map(spelt), ["1", "1 and 2", "1, 2 or 3"]);
        let cells = [0, 1, 3, 12].map(|count| spelt(counted(count, nouns::CELLS)));
        assert_eq!(cells, ["no cells", "one cell", "three cells", "12 cells"]);
    }

    #[test]
    fn a_sentence_starts_with_a_capital_unless_it_starts_with_a_place() {
        let sentences = ["the room", "r1c1 is"].map(|clause| spelt(msg!("sentence", clause)));
        assert_eq!(sentences, ["The room.", "r1c1 is."]);
    }

    #[test]
    fn a_users_text_is_never_read_as_an_entry() {
        assert_eq!(spelt(quote("{ $text } { cells }")), "`{ $text } { cells }`");
    }
}
