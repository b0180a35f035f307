//! What an island's number says of its bridges, in the words that fit the moment.

use enpitsu_core::prelude::*;

use super::Bridges;

/// A neighbour of an island, and how many bridges the two can still share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Share {
    other: Cell,
    least: u32,
    most: u32,
}

pub(super) fn needs(cell: Cell, count: u32) -> Message {
    msg!("hashi-needs", cell, count)
}

/// The words for one use of the number `count` at `cell`.
pub(super) fn words(cell: Cell, count: u32, bridges: &Bridges, occasion: &Occasion) -> Message {
    let before = shares(cell, bridges, occasion, &[]);
    let after = shares(cell, bridges, occasion, occasion.sets);
    let changed = |has_changed: fn(&Share, &Share) -> bool| -> Vec<Share> {
        before.iter().zip(&after).filter(|(old, new)| has_changed(old, new)).map(|(_, &new)| new).collect()
    };
    let (raised, capped) = (changed(|old, new| new.least > old.least), changed(|old, new| new.most < old.most));
    let built: u32 = before.iter().map(|share| share.least).sum();
    let room: u32 = before.iter().map(|share| share.most).sum();
    let undecided: Vec<&Share> = before.iter().filter(|share| share.least < share.most).collect();
    let sentence = match undecided[..] {
        _ if raised.is_empty() && capped.is_empty() => needs(cell, count),
        _ if raised.is_empty() => {
            let others = capped.iter().map(|share| share.other);
            match built {
                _ if built >= count => msg!("hashi-is-full", cell, count, others = either(others)),
                _ => msg!("hashi-needs-one", cell, count, others = list(others), is_begun = built > 0),
            }
        }
        [only] => {
            let shared = (count + only.least).saturating_sub(built);
            msg!("hashi-one-left", cell, number = count, other = only.other, count = shared)
        }
        _ if raised.len() == 1 => {
            let others = before.iter().filter(|share| share.other != raised[0].other && share.most > 0);
            let (most, others) = (others.clone().map(|share| share.most).sum::<u32>(), others.map(|share| share.other));
            let room = msg!("hashi-room-elsewhere", count = most, others = list(others));
            msg!("hashi-little-room", cell, count, room, sent = sent(&raised))
        }
        _ => {
            let narrow: Vec<Cell> = undecided.iter().filter(|share| share.most == 1).map(|share| share.other).collect();
            let room =
                msg!("hashi-room", count = room, is_all = room <= count, narrows = narrow.len(), narrow = list(narrow));
            msg!("hashi-little-room", cell, count, room, sent = sent(&raised))
        }
    };
    msg!("hashi-counting", cell, count, sentence, is_over = built > count)
}

/// "two to r1c1, and at least one to r3c3 and r5c1".
fn sent(raised: &[Share]) -> Arg {
    let kinds = [(2, 2), (1, 1), (1, 2)].into_iter().filter_map(|(count, most)| {
        let others: Vec<Cell> =
            raised.iter().filter(|share| (share.least, share.most) == (count, most)).map(|share| share.other).collect();
        (!others.is_empty())
            .then(|| msg!("hashi-sent", count, is_exact = count == most, targets = others.len(), others = list(others)))
    });
    list(kinds)
}

/// By what is known, and by the `further` literals.
fn shares(cell: Cell, bridges: &Bridges, occasion: &Occasion, further: &[Lit]) -> Vec<Share> {
    let holds = |lit: Lit| (occasion.is_known)(lit) || occasion.premises.contains(&lit) || further.contains(&lit);
    let share = |dir: Dir| {
        let other = occasion.puzzle.size.ray(cell, dir).find(|other| occasion.puzzle.clue(other).is_some())?;
        if let Some(count) = occasion.board.get(cell.side(dir)) {
            return Some(Share { other, least: count as u32, most: count as u32 });
        }
        let [some, two] = bridges[cell.side(dir)];
        let least = if holds(two) { 2 } else { u32::from(holds(some)) };
        let most = if holds(!some) { 0 } else { 2 - u32::from(holds(!two)) };
        Some(Share { other, least, most })
    };
    Dir::ALL.into_iter().filter_map(share).collect()
}
