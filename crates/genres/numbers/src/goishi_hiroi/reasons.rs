//! Words for each deduction, chosen by what it concludes.

use enpitsu_core::model::{Role, Wording};
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::order::Stone;

/// `reason` gets the first conclusion, or `None` when the rule breaks. `rule` is said where other rules act too.
fn word(
    model: &mut Constraints,
    rule: impl Fn() -> Message + 'static,
    reason: impl Fn(&Occasion, Option<Lit>) -> Message + 'static,
) {
    model.detail(|| {
        Box::new(move |occasion| {
            msg!("goishi-hiroi-step", rule = rule(), reason = reason(occasion, occasion.sets.first().copied()))
        })
    });
}

/// A note, as it stands.
fn said(occasion: &Occasion, lit: Lit) -> Option<Message> {
    let fact = (occasion.fact)(lit)?;
    let Wording::Own(note) = &fact.wording else { return None };
    Some(Message::clone(note).holding(fact.lit == lit))
}

/// No stone goes between the two ends of a `link`.
pub(super) fn in_a_row(model: &mut Constraints, ends: [&Stone; 2], link: Lit) {
    model.detail(|| {
        let [a, b] = ends.map(|end| end.cell);
        let [ours, theirs] = ends.map(|end| end.before.clone());
        Box::new(move |occasion| {
            // The same order of the other end.
            let twin = |lit: Lit| {
                let pairs = ours.iter().zip(&theirs).flat_map(|(&one, &other)| [(one, other), (other, one)]);
                pairs.flat_map(|(one, other)| [(one, other), (!one, !other)]).find(|&(one, _)| one == lit)
            };
            let orders = occasion.premises.iter().filter_map(|&lit| said(occasion, lit));
            let reason = match *occasion.sets {
                [] => Some(msg!("goishi-hiroi-comes-between", a, b)),
                [lit, ..] if lit == !link => Some(msg!("goishi-hiroi-both", notes = joined(Join::Facts, orders))),
                [lit] => twin(lit)
                    .and_then(|(_, known)| said(occasion, known))
                    .map(|order| msg!("goishi-hiroi-shares-order", order, a, b)),
                _ => None,
            };
            let reason = reason.unwrap_or_else(|| msg!("goishi-hiroi-share-orders", a, b));
            msg!("goishi-hiroi-step", rule = msg!("goishi-hiroi-nothing-between"), reason)
        })
    });
}

/// A move from one stone to another leads to the next number.
pub(super) fn next_number(model: &mut Constraints, from: Cell, to: Cell) {
    word(
        model,
        || msg!("goishi-hiroi-next-number"),
        move |occasion, conclusion| {
            let fact = conclusion.and_then(|lit| (occasion.fact)(lit));
            match (fact, occasion.board.get(from), occasion.board.get(to)) {
                (Some(fact), Some(number), None) if fact.role == Role::Answer => {
                    msg!("goishi-hiroi-leads-on", from, to, number)
                }
                (Some(fact), None, Some(number)) if fact.role == Role::Answer => {
                    msg!("goishi-hiroi-leads-up", from, to, number)
                }
                (Some(fact), ..) if fact.role == Role::Answer => msg!("goishi-hiroi-leads", from, to),
                (_, Some(number), Some(next)) if next == number + 1 => msg!("goishi-hiroi-consecutive", from, to),
                (Some(_), ..) => msg!("goishi-hiroi-would-skip", from, to),
                (None, ..) => msg!("goishi-hiroi-skips", from, to),
            }
        },
    );
}

/// A `link` passes over a stone only once that is gone.
pub(super) fn passing_over(model: &mut Constraints, [a, b]: [Cell; 2], over: Cell, link: Lit) {
    word(
        model,
        move || msg!("goishi-hiroi-needs-gone", a, b, over),
        move |_, conclusion| match conclusion {
            None => msg!("goishi-hiroi-still-lies", a, b, over),
            Some(lit) if lit == !link => msg!("goishi-hiroi-in-the-way", over),
            Some(_) => msg!("goishi-hiroi-passes-over", a, b, over),
        },
    );
}

/// A move on one side of a stone is the `link` to the nearest there, or else that one `is_gone`.
pub(super) fn toward(model: &mut Constraints, from: Cell, to: Cell, link: Lit, is_gone: Lit) {
    word(
        model,
        move || msg!("goishi-hiroi-joins-or-passes", from, to),
        move |_, conclusion| match conclusion {
            Some(lit) if lit == link => msg!("goishi-hiroi-stops-at", from, to),
            Some(lit) if lit == is_gone => msg!("goishi-hiroi-goes-past", from, to),
            _ => msg!("goishi-hiroi-neither", from, to, is_broken = conclusion.is_none()),
        },
    );
}

/// A stone has moves on two sides, or on one if it is an end.
pub(super) fn passing_through(model: &mut Constraints, stone: &Stone) {
    model.detail(|| {
        let Stone { cell: stone, is_end, ways, .. } = stone.clone();
        Box::new(move |occasion| {
            let is_taken = |way: &Vec<Lit>| way.iter().any(|&link| (occasion.is_known)(link));
            let is_rival = |lit: Lit| ways.iter().any(|way| way.contains(&!lit) && is_taken(way));
            let holds = |lit: Lit| (occasion.fact)(lit).is_some_and(|fact| fact.lit == lit);
            let ends = (occasion.is_known)(is_end);
            let reason = match occasion.sets.first().copied() {
                None => msg!("goishi-hiroi-cannot-pass", stone, ends),
                Some(lit) if holds(lit) && !ends && !(occasion.is_known)(!is_end) => {
                    msg!("goishi-hiroi-one-side", stone)
                }
                Some(lit) if lit == !is_end => msg!("goishi-hiroi-has-moves", stone, ends = false),
                Some(lit) if holds(lit) => msg!("goishi-hiroi-needs-moves", stone, ends),
                _ if occasion.sets.iter().all(|&lit| is_rival(lit)) => msg!("goishi-hiroi-would-turn-back", stone),
                _ => msg!("goishi-hiroi-has-moves", stone, ends),
            };
            msg!("goishi-hiroi-step", rule = msg!("goishi-hiroi-passes", stone), reason)
        })
    });
}
