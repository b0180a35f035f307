//! One link in words: what follows, and the one thing that a player would point at. What is plain on the board is left
//! to the picture.
//!
//! A link that rests on one instance is said by that instance's entry: with the attribute `.on` if its facts hold, `.off`
//! if they do not, `.mixed` if both, and `.broken` at the end of a supposition. Any other link gets a plain frame.

use enpitsu_core::model::Instance;
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::narrate::Narrator;
use super::reasoner::Link;
use super::say::{conclude, say, some_of};
use super::support::{Cause, Support};

/// A plain frame spells out at most this many notes, or facts where no rule is used.
const FACTS_SAID: usize = 2;
/// Pencil marks that come from this many rule instances, or fewer, are explained by those.
const FEW_CAUSES: usize = 2;

impl Narrator<'_> {
    /// A link as a sentence without its full stop.
    pub(super) fn statement_of(&self, Link { sets, support }: &Link) -> Message {
        let holding = |lit: &Lit| self.reasoner.fact(*lit).is_some_and(|fact| fact.lit == *lit);
        let main = if sets.first().is_some_and(holding) { "on" } else { "off" };
        let is_mixed = sets.iter().any(holding) && !sets.iter().all(holding);
        let mut forms = vec![if is_mixed { "mixed" } else { main }, main];
        let because = self.causes_of_marks(support, sets);
        if !because.is_empty() {
            forms.insert(0, "because");
        }
        let own = self.own_words(support, sets, &forms).map(|mut own| {
            if own.form == Some("because") {
                own.supply("because", joined(Join::Clauses, because));
            }
            own
        });
        own.unwrap_or_else(|| {
            msg!("reason-so-result", reason = self.reason(support, sets), result = conclude(self.reasoner, sets))
        })
    }

    /// What is wrong when a rule breaks, as a clause.
    pub(super) fn breakage(&self, support: &Support) -> Message {
        self.own_words(support, &[], &["broken"])
            .unwrap_or_else(|| msg!("can-no-longer-hold", reason = self.reason(support, &[])))
    }

    /// The first of some forms that the entry of a link's only instance has.
    fn own_words(&self, support: &Support, sets: &[Lit], forms: &[&'static str]) -> Option<Message> {
        let (cause, mut message) = match &support.causes[..] {
            [] => (None, self.reasoner.puzzle.genre.filling.reading_off?.into()),
            [cause] => (Some(cause), self.words_of(cause, support, sets)?),
            _ => return None,
        };
        let has_its_form = message.form.is_some();
        if !has_its_form {
            message.form = Some(forms.iter().copied().find(|form| message.phrase.has_form(form))?);
        }
        let denied = Vec::from_iter(cause.map(|cause| cause.conclusion).or(support.facts.first().copied()));
        self.supply(&mut message, if sets.is_empty() { &denied } else { sets }, cause);
        Some(if has_its_form && sets.is_empty() { msg!("cannot-follow", clause = message) } else { message })
    }

    /// Gives a message the arguments that every form may use.
    pub(super) fn supply(&self, message: &mut Message, sets: &[Lit], cause: Option<&Cause>) {
        let reasoner = self.reasoner;
        let facts: Vec<_> = sets.iter().filter_map(|&lit| reasoner.fact(lit)).collect();
        let mut places: Vec<Place> = facts.iter().map(|fact| fact.place).collect();
        places.sort_unstable();
        places.dedup();
        let own_place = cause.and_then(|cause| reasoner.model.instance(cause.label)?.at);
        let premise = cause.and_then(|cause| Some(reasoner.fact(cause.first_premise?)?.place));
        let anchor = premise.or(own_place).or(places.first().copied()).unwrap_or(Cell::default().into());
        let value = facts.first().map_or(0.into(), |fact| Arg::Value { place: fact.place, value: fact.value });
        if places.is_empty() {
            places.push(anchor);
        }
        message.supply("result", conclude(reasoner, sets));
        message.supply("subjects", places.len());
        message.supply("subject", some_of(places.into_iter().map(Arg::from).collect()));
        message.supply("value", value);
        message.supply("anchor", anchor);
        message.supply("remark", cause.and_then(|cause| cause.remark).map_or("none", |remark| remark.id));
    }

    fn words_of(&self, cause: &Cause, support: &Support, sets: &[Lit]) -> Option<Message> {
        let Instance { text, detail, .. } = self.reasoner.model.instance(cause.label)?;
        let Some(detail) = detail else { return text.clone() };
        Some(detail(&Occasion {
            puzzle: self.reasoner.puzzle,
            board: &self.board,
            premises: &cause.premises,
            sets,
            fact: &|lit| self.reasoner.fact(lit),
            is_known: &|lit| self.is_known(lit) || support.pencil.contains(&lit),
        }))
    }

    /// The clause of an instance, to stand beside others.
    fn clause(&self, cause: &Cause, support: &Support, sets: &[Lit]) -> Option<Message> {
        let rule = self.words_of(cause, support, sets)?;
        let at = self.reasoner.model.instance(cause.label)?.at;
        Some(match (rule.form.and(rule.phrase.form("name")).zip(at), cause.remark) {
            (Some((name, place)), _) => msg!("pattern-applies", name, place),
            (None, Some(remark)) => msg!("rule-with-remark", rule = Message { form: None, ..rule }, remark),
            (None, None) => Message { form: None, ..rule },
        })
    }

    /// Why the pencil marks that a link uses are rubbed out, if a few rule instances say it all.
    fn causes_of_marks(&self, support: &Support, sets: &[Lit]) -> Vec<Arg> {
        if support.pencil_causes.len() > FEW_CAUSES {
            return Vec::new();
        }
        let mut clauses: Vec<Arg> =
            support.pencil_causes.iter().filter_map(|cause| self.clause(cause, support, sets)).map(Arg::from).collect();
        clauses.dedup();
        clauses
    }

    /// The rules of a link, and what it needs that is not plain on the board.
    fn reason(&self, support: &Support, sets: &[Lit]) -> Arg {
        let is_from_clues = support.pencil_facts.is_empty() || support.pencil_causes.len() == 1;
        let mut parts = if is_from_clues { self.causes_of_marks(support, sets) } else { Vec::new() };
        let are_marks_simple = !parts.is_empty();
        for cause in support.causes.iter().rev() {
            let Some(clause) = self.clause(cause, support, sets).map(Arg::from) else { continue };
            if !parts.contains(&clause) {
                parts.push(clause);
            }
        }
        let is_needed =
            |lit: &Lit| self.reasoner.fact(*lit).is_some_and(|fact| parts.is_empty() || fact.role == Role::Note);
        let facts: Vec<Lit> = support.facts.iter().copied().filter(is_needed).collect();
        if (1..=FACTS_SAID).contains(&facts.len()) {
            parts.push(say(self.reasoner, &facts));
        }
        // That a place has lost its other values goes without saying where it gets one.
        let place_of = |lit: &Lit| self.reasoner.fact(*lit).map(|fact| fact.place);
        let is_elsewhere = |mark: &Lit| sets.iter().all(|lit| place_of(lit) != place_of(mark));
        let marks: Vec<Lit> = support.pencil.iter().copied().filter(is_elsewhere).collect();
        match marks.len() {
            0 => {}
            _ if are_marks_simple => {}
            1..=FACTS_SAID => parts.push(say(self.reasoner, &marks)),
            _ => parts.push(msg!("nothing-else-fits").into()),
        }
        if parts.is_empty() { msg!("no-other-way").into() } else { joined(Join::Clauses, parts) }
    }
}
