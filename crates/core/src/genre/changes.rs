//! Adding and dropping rules by their ids, as a user names them.

use super::Rule;
use crate::board::Puzzle;
use crate::error::{Error, Result};
use crate::msg;
use crate::words::{either, quote};

/// The ids of rules to add and to drop. Their order does not matter.
#[derive(Clone, Debug, Default)]
pub struct RuleChanges {
    pub add: Vec<String>,
    pub drop: Vec<String>,
    /// The rules that can be added where they suit.
    pub library: &'static [Rule],
}

impl RuleChanges {
    pub fn is_empty(&self) -> bool {
        self.add.is_empty() && self.drop.is_empty()
    }

    pub fn apply(&self, puzzle: &mut Puzzle) -> Result<()> {
        if let Some(id) = self.add.iter().find(|id| self.drop.contains(id)) {
            return Err(Error::puzzle(msg!("rule-added-and-dropped", rule = quote(id))));
        }
        // A rule comes after those that it needs, so they are dropped from the last.
        let mut dropped: Vec<&String> = self.drop.iter().collect();
        dropped
            .sort_by_key(|id| std::cmp::Reverse(puzzle.rules().position(|rule| rule.id == *id).unwrap_or(usize::MAX)));
        dropped.dedup();
        dropped.into_iter().try_for_each(|id| puzzle.drop_rule(id))?;
        self.add.iter().try_for_each(|id| add_named(puzzle, id, self.library))
    }
}

/// The rules of a library that could be added to a puzzle, and are not among its own.
pub fn addable<'a>(puzzle: &'a Puzzle, library: &'static [Rule]) -> impl Iterator<Item = &'static Rule> + 'a {
    let is_own = |id| puzzle.own_rules().chain(puzzle.added_rules()).any(|own| own.id == id);
    library.iter().filter(move |rule| !is_own(rule.id) && puzzle.objection_to(rule).is_none())
}

/// Adds a rule of the library, or brings back one that was dropped. An error names what could be added.
pub fn add_named(puzzle: &mut Puzzle, id: &str, library: &'static [Rule]) -> Result<()> {
    let rule = puzzle.own_rules().chain(library).find(|rule| rule.id == id);
    let fault = match rule.map(|rule| puzzle.add_rule(rule)) {
        Some(Ok(())) => return Ok(()),
        Some(Err(error)) => error.message(),
        None => msg!("rule-unknown", rule = quote(id)),
    };
    let choices: Vec<_> = addable(puzzle, library).map(|rule| quote(rule.id)).collect();
    let (genre, count) = (puzzle.genre.name, choices.len());
    Err(Error::puzzle(msg!("rule-cannot-be-added", fault, genre, count, choices = either(choices))))
}
