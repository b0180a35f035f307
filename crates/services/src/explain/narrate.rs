//! From deductions to steps: what each adds and rests on, and the messages that say why.

use enpitsu_core::model::Instance;
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::reasoner::{Deduction, Link, Reasoner};
use super::say::{conclude, places, say, state};
use super::support::{Cause, Support};
use super::{Kind, Statement, Step};

/// A sentence spells out at most this many of the facts that it rests on. `uses` lists them all.
const SPELT_OUT: usize = 7;
/// And at most this many of the pencil marks that it needs rubbed out.
const MARKS_SPELT_OUT: usize = 2;
/// Pencil marks that come straight from this many rule instances, or fewer, are explained by those.
const FEW_CAUSES: usize = 3;
/// A longer chain is summed up.
const LINKS_SHOWN: usize = 30;

pub fn narrate(reasoner: &Reasoner, deduction: &Deduction) -> Step {
    let Link { sets, support } = &deduction.link;
    let is_searched = deduction.tier == 4 && deduction.chain.is_empty();
    let chain = chain(reasoner, &deduction.chain);
    let conclusion = || conclude(reasoner, sets);
    let text = match &chain[..] {
        _ if is_searched => msg!("step-by-trial", conclusion = conclusion()),
        [] => sentence(reasoner, &deduction.link, &[]),
        [first, skipped @ .., last] if chain.len() > LINKS_SHOWN => {
            msg!(
                "step-by-long-chain",
                first = first.clone(),
                count = skipped.len(),
                last = last.clone(),
                conclusion = conclusion()
            )
        }
        _ => msg!("step-by-chain", chain = joined(Join::Sentences, chain.clone()), conclusion = conclusion()),
    };
    Step {
        tier: deduction.tier,
        rules: rules_used(reasoner, support, is_searched),
        text,
        sets: sets.iter().filter_map(|&lit| statement(reasoner, lit)).collect(),
        uses: uses(reasoner, support, is_searched),
        chain,
    }
}

fn instances<'a>(reasoner: &'a Reasoner, support: &'a Support) -> impl Iterator<Item = &'a Instance> {
    support.causes.iter().chain(&support.pencil_causes).filter_map(|cause| reasoner.model.instance(cause.label))
}

fn rules_used(reasoner: &Reasoner, support: &Support, is_searched: bool) -> Vec<&'static str> {
    let mut ids: Vec<&'static str> =
        if is_searched { reasoner.puzzle.rules().map(|rule| rule.id).collect() } else { Vec::new() };
    for instance in instances(reasoner, support) {
        if !ids.contains(&instance.id) {
            ids.push(instance.id);
        }
    }
    if ids.is_empty() { vec![IN_PLACE] } else { ids }
}

/// The clues that a step rests on, then the facts.
fn uses(reasoner: &Reasoner, support: &Support, is_searched: bool) -> Vec<Statement> {
    let puzzle = reasoner.puzzle;
    let mut clues: Vec<Place> =
        if is_searched { puzzle.all_clues().map(|(place, _)| place).collect() } else { Vec::new() };
    clues.extend(instances(reasoner, support).flat_map(|instance| instance.at.iter().chain(&instance.clues)));
    let mut facts = Vec::new();
    for lit in support.all_facts() {
        match reasoner.model.givens().iter().find(|given| given.lit == lit) {
            Some(given) => clues.push(given.clue),
            None => facts.push(lit),
        }
    }
    clues.sort_unstable();
    clues.dedup();
    facts.sort_unstable();
    facts.dedup();
    let clue = |place: Place| {
        let text = match puzzle.clue(place)? {
            Clue::Entry => msg!("the-entry", place),
            clue => msg!("the-clue", clue, place = puzzle.name(place)),
        };
        Some(Statement { kind: Kind::Clue, place, value: None, text })
    };
    clues.into_iter().filter_map(clue).chain(facts.into_iter().filter_map(|lit| statement(reasoner, lit))).collect()
}

fn statement(reasoner: &Reasoner, lit: Lit) -> Option<Statement> {
    let fact = reasoner.fact(lit)?;
    let holds = fact.lit == lit;
    let (kind, value) = match fact.otherwise {
        _ if fact.role == Role::Note || reasoner.slots[fact.place].is_none() => (Kind::Note, None),
        None if !holds => (Kind::Excluded, Some(fact.value)),
        otherwise => (Kind::Answer, if holds { Some(fact.value) } else { otherwise }),
    };
    Some(Statement { kind, place: fact.place, value, text: state(reasoner.puzzle, fact, holds) })
}

/// Steps for what several solutions share where the model has no fact to say it, such as the edge between two different
/// numbers of a Numberlink. They leave out what is `written`.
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
        Statement { kind: Kind::Answer, place, value: Some(value), text }
    };
    let left = reasoner.forced.iter().flat_map(Answer::entries).filter(is_new).map(state);
    let (empty, filled): (Vec<Statement>, Vec<Statement>) = left.partition(|fact| fact.value == Some(0));
    let step = |tier, opening: Phrase, sets: Vec<Statement>| {
        let more = (sets.len() > SPELT_OUT).then(|| msg!("so-on"));
        let text = opening.with("facts", list(sets.iter().take(SPELT_OUT).map(|fact| fact.text.clone()).chain(more)));
        let rules = reasoner.puzzle.rules().map(|rule| rule.id).collect();
        Step { tier, rules, text, sets, uses: Vec::new(), chain: Vec::new() }
    };
    let steps = [step(1, phrase!("shown-by-clues"), empty), step(4, phrase!("shown-by-trial"), filled)];
    steps.into_iter().filter(|step| !step.sets.is_empty())
}

pub(super) fn contradiction(reasoner: &Reasoner, support: &Support) -> Message {
    msg!("contradiction", reason = because(reasoner, support, &[]))
}

fn chain(reasoner: &Reasoner, links: &[Link]) -> Vec<Message> {
    let [first, .., last] = links else { return Vec::new() };
    let supposition = msg!("suppose", facts = conclude(reasoner, &first.sets));
    let middle = links[..links.len() - 1].windows(2).map(|pair| sentence(reasoner, &pair[1], &pair[0].sets));
    let broken = msg!("supposition-fails", reason = because(reasoner, &last.support, &[]));
    [supposition].into_iter().chain(middle).chain([broken]).collect()
}

fn sentence(reasoner: &Reasoner, link: &Link, just_said: &[Lit]) -> Message {
    let (reason, result) = (because(reasoner, &link.support, just_said), conclude(reasoner, &link.sets));
    if link.support.facts.iter().any(|fact| just_said.contains(fact)) {
        msg!("link-follows-on", reason, result)
    } else {
        msg!("link", reason, result)
    }
}

/// The messages of some rule instances, each once.
fn worded<'a>(reasoner: &Reasoner, causes: impl Iterator<Item = &'a Cause>) -> Vec<Message> {
    let mut texts = Vec::new();
    for cause in causes {
        let Some(Instance { text: Some(text), detail, .. }) = reasoner.model.instance(cause.label) else { continue };
        let rule = detail.as_ref().map_or_else(|| text.clone(), |detail| detail(&cause.premises));
        let text = match cause.remark {
            Some(remark) => msg!("rule-with-remark", rule, remark),
            None => rule,
        };
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

/// The rules, then the facts. Those that were `just_said` are not repeated.
fn because(reasoner: &Reasoner, support: &Support, just_said: &[Lit]) -> Arg {
    let is_from_clues = support.pencil_facts.is_empty() && (1..=FEW_CAUSES).contains(&support.pencil_causes.len());
    let clue_causes = if is_from_clues { &support.pencil_causes[..] } else { &[] };
    let rules = worded(reasoner, clue_causes.iter().chain(support.causes.iter().rev()));
    let mut parts = Vec::from_iter((!rules.is_empty()).then(|| joined(Join::Semicolons, rules.clone())));

    let is_detailed =
        |cause: &Cause| reasoner.model.instance(cause.label).is_some_and(|instance| instance.detail.is_some());
    if support.causes.is_empty() || !support.causes.iter().all(is_detailed) {
        let is_news = |lit: &Lit| reasoner.fact(*lit).is_some() && (rules.is_empty() || !just_said.contains(lit));
        let facts: Vec<Lit> = support.facts.iter().copied().filter(is_news).collect();
        match facts.len() {
            0 => {}
            1..=SPELT_OUT => parts.push(say(reasoner, &facts)),
            _ => {
                let given = msg!("given-places", places = list(places(reasoner, &facts)));
                parts = vec![joined(Join::Commas, parts.into_iter().chain([given.into()]))];
            }
        }
        if !support.pencil.is_empty() && !is_from_clues {
            parts.push(ruled_out(reasoner, support, &rules).into());
        }
    }
    if parts.is_empty() { msg!("no-other-way").into() } else { Arg::List(Join::Reasons, parts) }
}

/// The pencil marks that a step needs rubbed out, and why they are. One rule behind them all is worth naming, unless
/// it has been `said`.
fn ruled_out(reasoner: &Reasoner, support: &Support, said: &[Message]) -> Message {
    let cause: Arg =
        match (places(reasoner, &support.pencil_facts), &worded(reasoner, support.pencil_causes.iter())[..]) {
            (None, _) => msg!("the-clues").into(),
            (Some(places), [rule]) if !said.contains(rule) => {
                msg!("places-with-rule", places, rule = rule.clone()).into()
            }
            (Some(places), _) => places,
        };
    if support.pencil.len() <= MARKS_SPELT_OUT {
        msg!("marks-ruled-out", marks = say(reasoner, &support.pencil), cause)
    } else {
        msg!("rest-ruled-out", cause)
    }
}
