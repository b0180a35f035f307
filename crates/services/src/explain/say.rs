//! Facts as messages, with those that are alike said together.

use enpitsu_core::model::{Fact, Wording};
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::reasoner::Reasoner;

/// A list names at most this many places, and a conclusion has at most this many clauses. The picture shows the rest.
const NAMED_PLACES: usize = 6;
const CLAUSES: usize = 3;

/// "r1c1 and r1c2", or "r1c1, r1c2, r1c3, r1c4 and 9 more".
pub(super) fn some_of(mut items: Vec<Arg>) -> Arg {
    if items.len() > NAMED_PLACES {
        let count = items.drain(NAMED_PLACES - 2..).count();
        items.push(msg!("and-more", count).into());
    }
    Arg::List(Join::And, items)
}

/// What a step adds, less what goes without saying: the borders and values of a piece that it lays, and the notes about a place
/// whose value it words.
pub(super) fn conclude(reasoner: &Reasoner, lits: &[Lit]) -> Arg {
    let held = lits.iter().filter_map(|&lit| reasoner.fact(lit).filter(|fact| fact.lit == lit));
    let chosen: Vec<&Fact> =
        held.filter(|fact| matches!(fact.wording, Wording::Own(_)) && fact.otherwise.is_none()).collect();
    let is_plain = |fact: &Fact| match fact.wording {
        Wording::Shared(words) => [said::BORDER, said::VALUE].contains(words) && !chosen.is_empty(),
        Wording::Own(_) => {
            fact.role == Role::Note && chosen.iter().any(|own| own.role != Role::Note && own.place == fact.place)
        }
    };
    let news: Vec<Lit> = lits.iter().copied().filter(|&lit| !reasoner.fact(lit).is_some_and(is_plain)).collect();
    say(reasoner, &news)
}

/// "r1c1 and r1c2 are shaded, and r2c1 is not 3 or 4".
pub(super) fn say(reasoner: &Reasoner, lits: &[Lit]) -> Arg {
    let mut facts: Vec<(&Fact, bool)> =
        lits.iter().filter_map(|&lit| reasoner.fact(lit).map(|fact| (fact, fact.lit == lit))).collect();
    facts.sort_by_key(|(fact, holds)| (fact.role != Role::Note, !holds, fact.place, fact.value));
    // "Holds a number" goes without saying next to the number itself.
    let is_refined = |vague: &Fact| {
        facts
            .iter()
            .any(|&(fact, holds)| holds && fact.place == vague.place && fact.value > 0 && fact.role != Role::Note)
    };
    let worth_saying = facts.iter().filter(|(fact, _)| fact.value != Answer::SOME || !is_refined(fact));
    combine(worth_saying.map(|&(fact, holds)| Claim::of(reasoner.puzzle, fact, holds)))
}

/// One fact.
pub(super) fn state(puzzle: &Puzzle, fact: &Fact, holds: bool) -> Message {
    Claim::of(puzzle, fact, holds).into_message()
}

/// A claim is merged with one of the first so many. A sentence shows far fewer, and one step may settle a whole board.
const COMPARED: usize = 100;

fn combine(claims: impl Iterator<Item = Claim>) -> Arg {
    let mut by_subject: Vec<Claim> = Vec::new();
    for claim in claims {
        match by_subject.last_mut() {
            Some(last)
                if claim.message.form.is_some() && last.message == claim.message && last.subjects == claim.subjects =>
            {
                add_new(&mut last.values, claim.values);
            }
            _ => by_subject.push(claim),
        }
    }
    let mut clauses: Vec<Claim> = Vec::new();
    for claim in by_subject {
        match clauses
            .iter_mut()
            .take(COMPARED)
            .find(|clause| clause.message == claim.message && clause.values == claim.values)
        {
            Some(clause) => add_new(&mut clause.subjects, claim.subjects),
            None => clauses.push(claim),
        }
    }
    let join = if clauses.iter().any(|clause| clause.subjects.len() > 1) { Join::Clauses } else { Join::Facts };
    let more = (clauses.len() > CLAUSES).then(|| msg!("so-on"));
    joined(join, clauses.into_iter().take(CLAUSES).map(Claim::into_message).chain(more))
}

fn add_new(items: &mut Vec<Arg>, more: Vec<Arg>) {
    for item in more {
        if !items.iter().take(COMPARED).any(|other| *other == item) {
            items.push(item);
        }
    }
}

/// A message with the two arguments taken out in which facts that are said together may differ.
struct Claim {
    message: Message,
    subjects: Vec<Arg>,
    values: Vec<Arg>,
}

impl Claim {
    fn of(puzzle: &Puzzle, fact: &Fact, holds: bool) -> Claim {
        let Fact { place, value, .. } = *fact;
        match &fact.wording {
            Wording::Shared(words) => {
                let phrase =
                    if holds && value == Answer::SOME && fact.otherwise.is_some() { said::NUMBERED } else { **words };
                let value = if holds { value } else { fact.otherwise.unwrap_or(value) };
                let message = Message::from(phrase).holding(holds);
                Claim { message, subjects: vec![place.into()], values: vec![puzzle.value_text(place, value).into()] }
            }
            Wording::Own(own) => Claim::apart(Message::clone(own).holding(holds)),
        }
    }

    fn apart(mut message: Message) -> Claim {
        Claim {
            subjects: Vec::from_iter(message.take("subject")),
            values: Vec::from_iter(message.take("value")),
            message,
        }
    }

    fn into_message(self) -> Message {
        let Claim { message, subjects, mut values } = self;
        // A lone number stays one, so that the entry can choose its form by it.
        let value = if values.len() == 1 { values.remove(0) } else { Arg::List(Join::Or, values) };
        message.with("subjects", subjects.len()).with("subject", some_of(subjects)).with("value", value)
    }
}

#[test]
fn like_claims_are_said_together() {
    let claim = |row, value: i32, holds| {
        Claim::apart(said::VALUE.with("subject", Cell::new(row, 0)).with("value", value).holding(holds))
    };
    let claims = [claim(0, 5, true), claim(1, 5, true), claim(2, 3, false), claim(2, 4, false)];
    let sentence = enpitsu_core::words::Speaker::default().spell(&combine(claims.into_iter()));
    assert_eq!(sentence, "r1c1 and r2c1 are 5, and r3c1 is not 3 or 4");
}
