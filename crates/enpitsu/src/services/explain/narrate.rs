//! Putting deductions into words.

use super::reasoner::{Deduction, Link, Reasoner};
use super::support::{Cause, Support};
use super::{Statement, Step};
use crate::board::{Answer, Place};
use crate::genre::common::IN_PLACE;
use crate::model::{Fact, Lit, Role, Wording};
use crate::phrase::{capitalised, either, list};

/// A sentence spells out at most this many of the facts that it rests on. `uses` lists them all.
const SPELT_OUT: usize = 7;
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
    let conclusion = say(reasoner, sets);
    let text = match &chain[..] {
        _ if searched => format!("No short argument is left. Trial and error shows that {conclusion}."),
        [] => sentence(reasoner, &deduction.link),
        [first, .., last] if chain.len() > LINKS_SHOWN => {
            format!("{first} {} steps follow. {last} So {conclusion}.", chain.len() - 2)
        }
        _ => format!("{} So {conclusion}.", chain.join(" ")),
    };
    rules.extend(rules.is_empty().then_some(IN_PLACE.id));
    let sets = sets.iter().filter_map(|&lit| statement(reasoner, lit)).collect();
    Step { tier: deduction.tier, rules, text, sets, uses, chain }
}

pub(super) fn contradiction(reasoner: &Reasoner, support: &Support) -> String {
    format!("{}: that cannot be.", capitalised(&because(reasoner, support)))
}

fn chain(reasoner: &Reasoner, links: &[Link]) -> Vec<String> {
    let [first, middle @ .., last] = links else { return Vec::new() };
    let supposition = format!("Suppose {}.", say(reasoner, &first.sets));
    let broken = format!("But {}: that cannot be.", because(reasoner, &last.support));
    [supposition].into_iter().chain(middle.iter().map(|link| sentence(reasoner, link))).chain([broken]).collect()
}

fn sentence(reasoner: &Reasoner, link: &Link) -> String {
    format!("{}, so {}.", capitalised(&because(reasoner, &link.support)), say(reasoner, &link.sets))
}

/// The rules, then the facts.
fn because(reasoner: &Reasoner, support: &Support) -> String {
    let worded = |cause: &Cause| {
        let instance = reasoner.model.instance(cause.label)?;
        let text = instance.detail.as_ref().map_or_else(|| instance.text.clone(), |detail| detail(&cause.premises));
        Some(cause.remark.map_or(text.clone(), |remark| format!("{text} ({remark})")))
    };
    let mut rules: Vec<String> = Vec::new();
    // Pencil marks that come straight from a few clues are best explained by those clues' rules.
    let from_clues = support.pencil_facts.is_empty() && (1..=3).contains(&support.pencil_causes.len());
    for text in
        support.pencil_causes.iter().filter(|_| from_clues).chain(support.causes.iter().rev()).filter_map(worded)
    {
        rules.extend(Some(text).filter(|text| !rules.contains(text)));
    }
    let mut parts = vec![rules.join("; ")];
    let detailed =
        |cause: &Cause| reasoner.model.instance(cause.label).is_some_and(|instance| instance.detail.is_some());
    if support.causes.is_empty() || !support.causes.iter().all(detailed) {
        if support.facts.len() <= SPELT_OUT {
            parts.push(say(reasoner, &support.facts));
        } else {
            parts[0] += &format!(", given {}", places(reasoner, &support.facts));
        }
        parts.extend((!support.pencil.is_empty() && !from_clues).then(|| {
            match places(reasoner, &support.pencil_facts) {
                names if names.is_empty() => "the clues rule out the other possibilities".to_string(),
                names => format!("the other possibilities are ruled out by {names}"),
            }
        }));
    }
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        "the clues leave no other way".into()
    } else {
        parts.join(", and ").trim_start_matches(", ").into()
    }
}

/// The places of some facts, by name if they are few.
fn places(reasoner: &Reasoner, lits: &[Lit]) -> String {
    let mut places: Vec<Place> = lits.iter().filter_map(|&lit| Some(reasoner.fact(lit)?.place)).collect();
    places.sort_unstable();
    places.dedup();
    match places.len() {
        ..=8 => list(places.iter().map(|&place| subject(reasoner, place))),
        count => format!(
            "what is known of {count} places from {} to {}",
            subject(reasoner, places[0]),
            subject(reasoner, places[count - 1])
        ),
    }
}

fn subject(reasoner: &Reasoner, place: Place) -> String {
    match place {
        Place::Room(cell) => format!("the room of {cell}"),
        _ => reasoner.puzzle.name(place),
    }
}

/// "r1c1 and r1c2 are shaded and r2c1 is not 3 or 4".
fn say(reasoner: &Reasoner, lits: &[Lit]) -> String {
    let mut facts: Vec<(&Fact, bool)> =
        lits.iter().filter_map(|&lit| reasoner.fact(lit).map(|fact| (fact, fact.lit == lit))).collect();
    facts.sort_by_key(|(fact, holds)| (fact.role != Role::Note, !holds, fact.place, fact.value));
    // "Holds a number" goes without saying next to the number itself.
    let refined = |fact: &Fact| {
        facts
            .iter()
            .any(|other| other.1 && other.0.place == fact.place && other.0.value > 0 && other.0.role != Role::Note)
    };
    let facts: Vec<(&Fact, bool)> =
        facts.iter().copied().filter(|(fact, _)| fact.value != Answer::SOME || !refined(fact)).collect();

    let mut clauses: Vec<String> = Vec::new();
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    let alike = |a: &(&Fact, bool), b: &(&Fact, bool)| match (&a.0.wording, &b.0.wording) {
        (Wording::Shared(ours), Wording::Shared(theirs)) => ours == theirs && a.0.place == b.0.place && a.1 == b.1,
        _ => false,
    };
    for run in facts.chunk_by(alike) {
        let (fact, holds) = run[0];
        let words = match &fact.wording {
            Wording::Shared(words) => words,
            Wording::Own(texts) => {
                let text = &texts[usize::from(!holds)];
                clauses.extend((!clauses.contains(text)).then(|| text.clone()));
                continue;
            }
        };
        let values = run
            .iter()
            .map(|(fact, _)| reasoner.puzzle.genre.rules_impl().value_text(reasoner.puzzle, fact.place, fact.value));
        let template = if holds { words.yes } else { words.no };
        let predicate = if template.contains("{}") { template.replace("{}", &either(values)) } else { template.into() };
        match groups.iter_mut().find(|group| group.0 == predicate) {
            Some(group) => group.1.push(subject(reasoner, fact.place)),
            None => groups.push((predicate, vec![subject(reasoner, fact.place)])),
        }
    }
    clauses.extend(groups.iter().map(|(predicate, names)| {
        format!("{} {} {predicate}", list(names), if names.len() == 1 { "is" } else { "are" })
    }));
    list(clauses)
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
