//! The rules in force for one puzzle: its genre's and its variants', with some added and some dropped.

use super::{Answer, Clue, Place, PlaceMap, Puzzle};
use crate::error::{Error, Result};
use crate::genre::{Rule, Variant, Walls};
use crate::msg;
use crate::words::{Message, list, quote};

#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    added: Vec<&'static Rule>,
    dropped: Vec<&'static Rule>,
}

impl Puzzle {
    /// In the order of the rule sheet.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + '_ {
        self.own_rules().filter(|rule| !self.has_dropped(rule.id)).chain(self.added_rules())
    }

    /// Those of its genre and its variants, dropped or not.
    pub fn own_rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + '_ {
        self.genre.spec().rules.iter().filter(|rule| rule.variant.is_none_or(|flag| self.has_variant(flag)))
    }

    pub fn added_rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + '_ {
        self.changes.added.iter().copied()
    }

    pub fn dropped_rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + '_ {
        self.changes.dropped.iter().copied()
    }

    fn has_dropped(&self, id: &str) -> bool {
        self.dropped_rules().any(|rule| rule.id == id)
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

    /// Whether a rule was added or dropped. A variant is no such change.
    pub fn has_changed_rules(&self) -> bool {
        self.has_dropped_rules() || !self.changes.added.is_empty()
    }

    /// A copy with the rules added and dropped that another puzzle of the same genre and variants has, and no others.
    #[must_use]
    pub fn with_changes_of(&self, other: &Puzzle) -> Puzzle {
        let mut copy = self.clone();
        copy.changes = other.changes.clone();
        copy
    }

    /// Why a rule of the library could not be added, if so.
    pub fn objection_to(&self, rule: &Rule) -> Option<Message> {
        if !rule.suits.iter().any(|&medium| self.uses(medium)) {
            return Some(msg!("rule-does-not-suit", rule = rule.id, genre = self.genre.name));
        }
        (rule.objection)(self).or_else(|| self.lacks_need_of(rule))
    }

    fn lacks_need_of(&self, rule: &Rule) -> Option<Message> {
        let need = *rule.needs.iter().find(|need| !self.has_rule(need))?;
        Some(msg!("rule-lacks-need", rule = rule.id, need))
    }

    /// Adding a rule that is in force changes nothing, and adding one that was dropped brings the genre's own back.
    pub fn add_rule(&mut self, rule: &'static Rule) -> Result<()> {
        if self.has_rule(rule.id) {
            return Ok(());
        }
        if let Some(index) = self.changes.dropped.iter().position(|own| own.id == rule.id) {
            self.lacks_need_of(self.changes.dropped[index]).map_or(Ok(()), |lack| Err(Error::puzzle(lack)))?;
            self.changes.dropped.remove(index);
            return Ok(());
        }
        self.objection_to(rule).map_or(Ok(()), |objection| Err(Error::puzzle(objection)))?;
        self.changes.added.push(rule);
        Ok(())
    }

    /// Puts the added rules in the order of their ids, which changes no solution.
    pub fn sort_added_rules(&mut self) {
        self.changes.added.sort_by_key(|rule| rule.id);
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
        match self.changes.added.iter().position(|added| added.id == id) {
            Some(index) => _ = self.changes.added.remove(index),
            None => self.changes.dropped.push(rule),
        }
        Ok(())
    }

    #[inline]
    pub fn has_variant(&self, flag: char) -> bool {
        self.variants.contains(&flag)
    }

    pub fn variants_in_force(&self) -> impl Iterator<Item = &'static Variant> + '_ {
        self.genre.spec().variants.iter().filter(|variant| self.has_variant(variant.flag))
    }

    /// The variant's rules take the place of any that were added under their ids.
    pub fn add_variant(&mut self, flag: char) {
        if let Err(index) = self.variants.binary_search(&flag) {
            self.variants.insert(index, flag);
            let rules = self.genre.spec().rules;
            let is_brought = |id| rules.iter().any(|rule| rule.variant == Some(flag) && rule.id == id);
            self.changes.added.retain(|added| !is_brought(added.id));
        }
    }

    /// The clues and the walls that only the variant has go with it.
    pub fn remove_variant(&mut self, flag: char) {
        let brought: Vec<Place> =
            self.all_clues().filter(|&clue| self.variant_of(clue) == Some(flag)).map(|(place, _)| place).collect();
        brought.into_iter().for_each(|place| self.set(place, None));
        if self.genre.walls == Walls::RoomsIn(flag) {
            self.walls = PlaceMap::new(self.size);
        }
        self.variants.retain(|&own| own != flag);
        self.changes.dropped.retain(|rule| rule.variant != Some(flag));
    }

    fn variant_of(&self, (place, clue): (Place, Clue)) -> Option<char> {
        self.genre.form(place, clue, self.size)?.variant
    }

    /// The flags of the variants that its clues and its walls belong to, with repeats.
    pub(super) fn implied_variants(&self) -> impl Iterator<Item = char> + '_ {
        let by_walls = match self.genre.walls {
            Walls::RoomsIn(flag) => self.walls.entries().next().map(|_| flag),
            _ => None,
        };
        let may_have_some = self.genre.clues.iter().any(|form| form.variant.is_some());
        let clues = may_have_some.then(|| self.all_clues()).into_iter().flatten();
        clues.filter_map(|clue| self.variant_of(clue)).chain(by_walls)
    }

    /// Puts the variants in force that its clues and its walls belong to. Whoever takes clues from a user calls this.
    pub fn adopt_variants(&mut self) {
        Vec::from_iter(self.implied_variants()).into_iter().for_each(|flag| self.add_variant(flag));
    }

    /// Refuses a clue whose rule would be left out, and a rule that does not fit the board.
    pub(super) fn ensure_rules_fit(&self) -> Result<()> {
        let lacking = self.implied_variants().find(|&flag| !self.has_variant(flag));
        if let Some(variant) = self.genre.variants.iter().find(|variant| Some(variant.flag) == lacking) {
            return Err(Error::puzzle(msg!("variant-is-needed", name = variant.name)));
        }
        let objection = self.rules().find_map(|rule| (rule.objection)(self).or_else(|| self.lacks_need_of(rule)));
        objection.map_or(Ok(()), |objection| Err(Error::puzzle(objection)))
    }

    /// The variants in force that change a rule or a look, and bring no rule of their own.
    pub fn varying_variants(&self) -> impl Iterator<Item = &'static Variant> + '_ {
        let spec = self.genre.spec();
        let brings_a_rule = |variant: &&Variant| spec.rules.iter().any(|rule| rule.variant == Some(variant.flag));
        // In a genre that is set as text, a variant only says what to generate.
        self.variants_in_force().filter(move |variant| spec.is_set_on_board() && !brings_a_rule(variant))
    }

    /// A sentence for each way in which its rules are not those of the plain genre.
    pub fn departures(&self) -> Vec<Message> {
        let spec = self.genre.spec();
        let further = self.own_rules().filter(|rule| rule.variant.is_some() && !self.has_dropped(rule.id));
        let further = further.chain(self.added_rules()).map(|rule| msg!("further-rule", rule = rule.sentence(spec)));
        let dropped = self.dropped_rules().map(|rule| msg!("dropped-rule", rule = rule.sentence(spec)));
        self.varying_variants().map(|variant| variant.text.into()).chain(further).chain(dropped).collect()
    }

    /// The clues that the rules [reveal](Rule::reveal) for a solution.
    pub fn reveal(&self, solution: &Answer) -> Vec<(Place, Clue)> {
        self.rules().filter_map(|rule| rule.reveal).flat_map(|reveal| reveal(self, solution)).collect()
    }
}
