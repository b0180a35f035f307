//! Facts in words, with those that are alike said together.

use super::reasoner::Reasoner;
use crate::board::{Answer, Place};
use crate::model::{Fact, Lit, Role, Wording, Words};
use crate::phrase::{either, list};

/// The places of some facts, by name if they are few.
pub(super) fn places(reasoner: &Reasoner, lits: &[Lit]) -> String {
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

/// What a step adds, less what goes without saying: the borders of a piece that it lays, and the notes about a place
/// whose value it words.
pub(super) fn conclude(reasoner: &Reasoner, lits: &[Lit]) -> String {
    let held = lits.iter().filter_map(|&lit| reasoner.fact(lit).filter(|fact| fact.lit == lit));
    let chosen: Vec<&Fact> =
        held.filter(|fact| matches!(fact.wording, Wording::Own(_)) && fact.otherwise.is_none()).collect();
    let is_plain = |fact: &Fact| match fact.wording {
        Wording::Shared(words) => *words == Words::BORDER && !chosen.is_empty(),
        Wording::Own(_) => {
            fact.role == Role::Note && chosen.iter().any(|own| own.role != Role::Note && own.place == fact.place)
        }
    };
    let news: Vec<Lit> = lits.iter().copied().filter(|&lit| !reasoner.fact(lit).is_some_and(is_plain)).collect();
    say(reasoner, &news)
}

/// "r1c1 and r1c2 are shaded, and r2c1 is not 3 or 4".
pub(super) fn say(reasoner: &Reasoner, lits: &[Lit]) -> String {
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
        let name = subject(reasoner, fact.place);
        let predicate = match &fact.wording {
            Wording::Shared(words) => {
                let (puzzle, template) = (reasoner.puzzle, if holds { words.yes } else { words.no });
                let text =
                    |(fact, _): &(&Fact, bool)| puzzle.genre.rules_impl().value_text(puzzle, fact.place, fact.value);
                match template.split_once("{}") {
                    Some((before, after)) => format!("is {before}{}{after}", either(run.iter().map(text))),
                    None => format!("is {template}"),
                }
            }
            Wording::Own(texts) => {
                let text = &texts[usize::from(!holds)];
                match text.strip_prefix(&name).and_then(|rest| rest.strip_prefix(' ')) {
                    Some(predicate) if fact.place.cell().is_some() => predicate.into(),
                    _ if clauses.contains(text) => continue,
                    _ => {
                        add_denial(&mut clauses, text);
                        continue;
                    }
                }
            }
        };
        match groups.iter_mut().find(|group| group.0 == predicate) {
            Some(group) if group.1.contains(&name) => {}
            Some(group) => group.1.push(name),
            None => groups.push((predicate, vec![name])),
        }
    }
    for (predicate, names) in groups {
        let predicate = if names.len() == 1 { predicate } else { plural(&predicate) };
        add_denial(&mut clauses, &format!("{} {predicate}", list(names)));
    }
    match &clauses[..] {
        [first @ .., last] if !first.is_empty() && clauses.iter().any(|clause| clause.contains(" and ")) => {
            format!("{}, and {last}", first.join(", "))
        }
        _ => list(clauses),
    }
}

/// Adds a clause in a genre's own words to those that deny other things of one subject: "it cannot take A or B".
fn add_denial(clauses: &mut Vec<String>, clause: &str) {
    let shared = clauses.last().map_or(0, |last| {
        let words = last.split_inclusive(' ').zip(clause.split_inclusive(' '));
        words.take_while(|(ours, theirs)| ours == theirs && ours.ends_with(' ')).map(|pair| pair.0.len()).sum()
    });
    // One word must follow the "not", so that the verb is shared too.
    let is_denial = clause[..shared].split_once("not ").is_some_and(|(_, rest)| !rest.is_empty());
    match clauses.last_mut() {
        Some(last) if is_denial => *last += &format!(" or {}", &clause[shared..]),
        _ => clauses.push(clause.into()),
    }
}

/// A predicate such as "is shaded" or "belongs to the 5", for several subjects.
fn plural(predicate: &str) -> String {
    let (verb, rest) = predicate.split_once(' ').unwrap_or((predicate, ""));
    let verb = match verb {
        "is" => "are",
        "has" => "have",
        _ if ["ches", "shes", "sses", "oes"].iter().any(|end| verb.ends_with(end)) => &verb[..verb.len() - 2],
        _ => verb.strip_suffix('s').unwrap_or(verb),
    };
    format!("{verb} {rest}").trim_end().into()
}

#[test]
fn like_clauses_are_joined() {
    let mut clauses = Vec::new();
    for clause in
        ["the 4 cannot take r1c1", "the 4 cannot take r2c2", "the 4 cannot be", "the 5 takes A", "the 5 takes B"]
    {
        add_denial(&mut clauses, clause);
    }
    assert_eq!(clauses, ["the 4 cannot take r1c1 or r2c2", "the 4 cannot be", "the 5 takes A", "the 5 takes B"]);
    let plurals = ["is lit", "does not belong", "belongs to it", "cannot be 3", "touches it"].map(plural);
    assert_eq!(plurals, ["are lit", "do not belong", "belong to it", "cannot be 3", "touch it"]);
}
