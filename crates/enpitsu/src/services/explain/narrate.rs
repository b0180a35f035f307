//! Putting deductions into words.

use super::reasoner::{Deduction, Link, Reasoner};
use super::say::{conclude, places, say};
use super::support::{Cause, Support};
use super::{Statement, Step};
use crate::board::{Answer, Place};
use crate::genre::Ink;
use crate::genre::common::IN_PLACE;
use crate::model::{Lit, Role};
use crate::phrase::{capitalised, list};

/// A sentence spells out at most this many of the facts that it rests on. `uses` lists them all.
const SPELT_OUT: usize = 7;
const MARKS_SPELT_OUT: usize = 2;
/// A longer chain is summed up.
const LINKS_SHOWN: usize = 30;

pub(crate) fn narrate(reasoner: &Reasoner, deduction: &Deduction) -> Step {
    let (puzzle, Link { sets, support }) = (reasoner.puzzle, &deduction.link);
    let causes =
        || support.causes.iter().chain(&support.pencil_causes).filter_map(|cause| reasoner.model.instance(cause.label));
    let searched = deduction.tier == 4 && deduction.chain.is_empty();
    let mut rules: Vec<&'static str> = Vec::new();
    let mut clues: Vec<Place> = Vec::new();
    if searched {
        rules.extend(puzzle.genre.spec().rules.iter().map(|rule| rule.id));
        clues.extend(puzzle.all_clues().map(|clue| clue.0));
    }
    for instance in causes() {
        rules.extend(Some(instance.rule.id).filter(|id| !rules.contains(id)));
        clues.extend(instance.at.iter().chain(&instance.clues));
    }
    let given_by = |lit: Lit| reasoner.model.givens.iter().find(|given| given.0 == lit).map(|given| given.1);
    clues.extend(support.all_facts().filter_map(given_by));
    clues.sort_unstable();
    clues.dedup();
    let mut facts: Vec<Lit> = support.all_facts().filter(|&lit| given_by(lit).is_none()).collect();
    facts.sort_unstable();
    facts.dedup();
    let clue = |at: Place| {
        let text = match puzzle.clue(at)? {
            crate::board::Clue::Entry => puzzle.name(at),
            clue => format!("the clue {clue} at {}", puzzle.name(at)),
        };
        Some(Statement { kind: "clue", place: puzzle.name(at), value: None, text, at })
    };
    let uses = clues
        .into_iter()
        .filter_map(clue)
        .chain(facts.into_iter().filter_map(|lit| statement(reasoner, lit)))
        .collect();

    let chain = chain(reasoner, &deduction.chain);
    let conclusion = conclude(reasoner, sets);
    let text = match &chain[..] {
        _ if searched => format!("No short argument is left. Trial and error shows that {conclusion}."),
        [] => sentence(reasoner, &deduction.link, &[]),
        [first, .., last] if chain.len() > LINKS_SHOWN => {
            format!("{first} {} steps follow. {last} So {conclusion}.", chain.len() - 2)
        }
        _ => format!("{} So {conclusion}.", chain.join(" ")),
    };
    rules.extend(rules.is_empty().then_some(IN_PLACE.id));
    let sets = sets.iter().filter_map(|&lit| statement(reasoner, lit)).collect();
    Step { tier: deduction.tier, rules, text, sets, uses, chain }
}

/// Steps for what several solutions share where the model has no fact to say it, such as the edge between two different
/// numbers of a Numberlink. They leave out what is `written`.
pub(crate) fn closing_steps(reasoner: &Reasoner, written: &Answer) -> impl Iterator<Item = Step> {
    let (puzzle, reached) = (reasoner.puzzle, reasoner.answer());
    let is_new = |&(place, value): &(Place, i32)| ![reached.get(place), written.get(place)].contains(&Some(value));
    let state = |(at, value): (Place, i32)| {
        let place = puzzle.name(at);
        let text = match (value, reasoner.slots[at].map(|slot| slot.ink)) {
            (0, ink) if ink != Some(Ink::Symbol) => format!("{place} stays empty"),
            (_, Some(Ink::Border)) => format!("{place} is on a border"),
            _ => format!("{place} is {}", puzzle.genre.rules_impl().value_text(puzzle, at, value)),
        };
        Statement { kind: "answer", place, value: Some(value), text, at }
    };
    let left = reasoner.forced.iter().flat_map(Answer::entries).filter(is_new).map(state);
    let (empty, filled): (Vec<Statement>, Vec<Statement>) = left.partition(|fact| fact.value == Some(0));
    let step = |tier, opening: &str, sets: Vec<Statement>| {
        let more = (sets.len() > SPELT_OUT).then(|| "so on".to_string());
        let text =
            format!("{opening} {}.", list(sets.iter().take(SPELT_OUT).map(|fact| fact.text.clone()).chain(more)));
        let rules = puzzle.genre.spec().rules.iter().map(|rule| rule.id).collect();
        Step { tier, rules, text, sets, uses: Vec::new(), chain: Vec::new() }
    };
    let steps = [step(1, "The clues alone show that", empty), step(4, "Trial and error shows that", filled)];
    steps.into_iter().filter(|step| !step.sets.is_empty())
}

pub(super) fn contradiction(reasoner: &Reasoner, support: &Support) -> String {
    format!("{}: that cannot be.", capitalised(&because(reasoner, support, &[])))
}

fn chain(reasoner: &Reasoner, links: &[Link]) -> Vec<String> {
    let [first, .., last] = links else { return Vec::new() };
    let supposition = format!("Suppose {}.", conclude(reasoner, &first.sets));
    let middle = links[..links.len() - 1].windows(2).map(|pair| sentence(reasoner, &pair[1], &pair[0].sets));
    let broken = format!("But {}: that cannot be.", because(reasoner, &last.support, &[]));
    [supposition].into_iter().chain(middle).chain([broken]).collect()
}

fn sentence(reasoner: &Reasoner, link: &Link, just_said: &[Lit]) -> String {
    let (reason, result) = (because(reasoner, &link.support, just_said), conclude(reasoner, &link.sets));
    if link.support.facts.iter().any(|fact| just_said.contains(fact)) {
        format!("Now {reason}, so {result}.")
    } else {
        format!("{}, so {result}.", capitalised(&reason))
    }
}

/// The words of some rule instances, each once.
fn worded<'a>(reasoner: &Reasoner, causes: impl Iterator<Item = &'a Cause>) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for cause in causes {
        let Some(instance) = reasoner.model.instance(cause.label) else { continue };
        let text = instance.detail.as_ref().map_or_else(|| instance.text.clone(), |detail| detail(&cause.premises));
        let text = cause.remark.map_or(text.clone(), |remark| format!("{text} ({remark})"));
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

/// The rules, then the facts. Those that were `just_said` are not repeated.
fn because(reasoner: &Reasoner, support: &Support, just_said: &[Lit]) -> String {
    // Pencil marks that come straight from a few clues are best explained by those clues' rules.
    let from_clues = support.pencil_facts.is_empty() && (1..=3).contains(&support.pencil_causes.len());
    let rules =
        worded(reasoner, support.pencil_causes.iter().filter(|_| from_clues).chain(support.causes.iter().rev()));
    let mut parts = vec![rules.join("; ")];
    let detailed =
        |cause: &Cause| reasoner.model.instance(cause.label).is_some_and(|instance| instance.detail.is_some());
    if support.causes.is_empty() || !support.causes.iter().all(detailed) {
        let is_news = |fact: &Lit| rules.is_empty() || !just_said.contains(fact);
        let facts: Vec<Lit> = support.facts.iter().copied().filter(is_news).collect();
        if facts.len() <= SPELT_OUT {
            parts.push(say(reasoner, &facts));
        } else {
            parts[0] += &format!(", given {}", places(reasoner, &facts));
        }
        parts.extend((!support.pencil.is_empty() && !from_clues).then(|| ruled_out(reasoner, support, &rules)));
    }
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        "the clues leave no other way".into()
    } else {
        parts.join(", and ").trim_start_matches(", ").into()
    }
}

/// The pencil marks that a step needs rubbed out, and why they are. One rule behind them all is worth naming, unless
/// it has been `said`.
fn ruled_out(reasoner: &Reasoner, support: &Support, said: &[String]) -> String {
    let is_few = support.pencil.len() <= MARKS_SPELT_OUT;
    let marks = if is_few { say(reasoner, &support.pencil) } else { "every other possibility is ruled out".into() };
    let by = if is_few { "because of" } else { "by" };
    match (places(reasoner, &support.pencil_facts), &worded(reasoner, support.pencil_causes.iter())[..]) {
        (names, _) if names.is_empty() => format!("{marks} {by} the clues"),
        (names, [rule]) if !said.contains(rule) => format!("{marks} {by} {names} ({rule})"),
        (names, _) => format!("{marks} {by} {names}"),
    }
}

fn statement(reasoner: &Reasoner, lit: Lit) -> Option<Statement> {
    let fact = reasoner.fact(lit)?;
    let (kind, value) = match fact.otherwise {
        _ if fact.role == Role::Note || reasoner.slots[fact.place].is_none() => ("note", None),
        None if fact.lit != lit => ("excluded", Some(fact.value)),
        otherwise => ("answer", if fact.lit == lit { Some(fact.value) } else { otherwise }),
    };
    Some(Statement {
        kind,
        place: reasoner.puzzle.name(fact.place),
        value,
        text: say(reasoner, &[lit]),
        at: fact.place,
    })
}
