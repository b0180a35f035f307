//! Steps for what several solutions share where the model has no fact to say it, such as the edge between two different
//! numbers of a Numberlink.

use enpitsu_core::prelude::*;

use super::reasoner::Reasoner;
use super::say::some_of;
use super::{Kind, Statement, Step};

/// They leave out what is `written`.
pub(crate) fn closing_steps(reasoner: &Reasoner, written: &Answer) -> impl Iterator<Item = Step> {
    let reached = reasoner.answer();
    let is_new = |&(place, value): &(Place, i32)| ![reached.get(place), written.get(place)].contains(&Some(value));
    let state = |(place, value): (Place, i32)| {
        let about = |phrase: Phrase| phrase.with("subject", place).with("subjects", 1);
        let text = match (value, reasoner.slots[place].map(|slot| slot.ink)) {
            (0, ink) if ink != Some(Ink::Symbol) => msg!("stays-empty", place),
            (_, Some(Ink::Border)) => about(said::BORDER),
            _ => about(said::VALUE).with("value", Arg::Value { place, value }),
        };
        Statement { kind: Kind::Answer, place, value: Some(value), text: text.into() }
    };
    let left = reasoner.forced.iter().flat_map(Answer::entries).filter(is_new).map(state);
    let (empty, filled): (Vec<Statement>, Vec<Statement>) = left.partition(|fact| fact.value == Some(0));
    let step = |tier, opening: Phrase, name: Message, sets: Vec<Statement>| {
        let text = opening.with("facts", some_of(sets.iter().map(|fact| Message::clone(&fact.text).into()).collect()));
        let rules = reasoner.puzzle.rules().map(|rule| rule.id).collect();
        Step { tier, rules, technique: None, name, text, brief: None, sets, uses: Vec::new(), strides: Vec::new() }
    };
    let steps = [
        step(1, phrase!("shown-by-clues"), msg!("name-writing"), empty),
        step(4, phrase!("shown-by-trial"), msg!("name-trial"), filled),
    ];
    steps.into_iter().filter(|step| !step.sets.is_empty())
}
