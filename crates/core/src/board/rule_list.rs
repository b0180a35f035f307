//! The rules in force for one puzzle: its genre's, with some added and some dropped.

use super::{Answer, Clue, Place, Puzzle};
use crate::error::{Error, Result};
use crate::genre::Rule;
use crate::msg;
use crate::words::{list, quote};

#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    added: Vec<&'static Rule>,
    dropped: Vec<&'static str>,
}

impl Puzzle {
    /// In the order of the rule sheet.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + '_ {
        let is_in_force = |rule: &&Rule| {
            rule.variant.is_none_or(|flag| self.has_variant(flag)) && !self.changes.dropped.contains(&rule.id)
        };
        self.genre.spec().rules.iter().filter(is_in_force).chain(self.changes.added.iter().copied())
    }

    pub fn has_rule(&self, id: &str) -> bool {
        self.rules().any(|rule| rule.id == id)
    }

    /// Whether a rule is in force that the plain genre lacks, by a variant or by being added.
    pub fn has_additions(&self) -> bool {
        !self.changes.added.is_empty() || self.rules().any(|rule| rule.variant.is_some())
    }

    pub fn has_dropped_rules(&self) -> bool {
        !self.changes.dropped.is_empty()
    }

    /// Adding a rule that is in force changes nothing.
    pub fn add_rule(&mut self, rule: &'static Rule) -> Result<()> {
        if self.has_rule(rule.id) {
            return Ok(());
        }
        if !rule.suits.iter().any(|&medium| self.uses(medium)) {
            return Err(Error::puzzle(msg!("rule-does-not-suit", rule = rule.id, genre = self.genre.name)));
        }
        if let Some(&need) = rule.needs.iter().find(|need| !self.has_rule(need)) {
            return Err(Error::puzzle(msg!("rule-lacks-need", rule = rule.id, need)));
        }
        self.changes.added.push(rule);
        Ok(())
    }

    pub fn drop_rule(&mut self, id: &str) -> Result<()> {
        let Some(rule) = self.rules().find(|rule| rule.id == id) else {
            let rules = list(self.rules().map(|rule| quote(rule.id)));
            return Err(Error::puzzle(msg!("rule-not-in-force", genre = self.genre.name, rule = quote(id), rules)));
        };
        if rule.is_essential {
            return Err(Error::puzzle(msg!("rule-is-essential", rule = rule.id)));
        }
        if let Some(other) = self.rules().find(|other| other.needs.contains(&rule.id)) {
            return Err(Error::puzzle(msg!("rule-is-needed", rule = rule.id, by = other.id)));
        }
        self.changes.added.retain(|added| added.id != id);
        self.changes.dropped.push(rule.id);
        Ok(())
    }

    /// The clues that the rules [reveal](Rule::reveal) for a solution.
    pub fn reveal(&self, solution: &Answer) -> Vec<(Place, Clue)> {
        self.rules().filter_map(|rule| rule.reveal).flat_map(|reveal| reveal(self, solution)).collect()
    }
}
