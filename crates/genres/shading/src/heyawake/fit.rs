//! The technique of listing the ways to shade a crowded room.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{NO_TOUCH, UNSHADED_CONNECTED, marked};

/// A room with more ways than this to be shaded is not worth listing.
const FEW: usize = 24;
/// Listing gives up after this many steps, since no player would follow it.
const MOST_STEPS: usize = 4000;

/// The shorter side, the longer side and the number of the rooms that a pattern fills if they have only one way.
const PATTERNED: [(i32, i32, u32); 4] = [(1, 3, 2), (2, 2, 2), (2, 3, 3), (3, 3, 5)];

pub(super) const ID: &str = "room-fit";
pub(super) const ROOM_FIT: Aid =
    Aid::technique(ID, phrase!("heyawake-fit"), &state).needing(&[NO_TOUCH.id, UNSHADED_CONNECTED.id]);

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter().filter(|room| room.len() <= u64::BITS as usize) {
        let Some((place, number)) = puzzle.room_number(room) else { continue };
        // A room that is at most a quarter shaded has too many ways.
        let is_crowded = number >= 2 && 4 * number as usize > room.len();
        if is_crowded && let Some(ways) = ways_to_shade(puzzle.size, room, number) {
            if ways.len() == 1 && is_patterned(room, number) && !puzzle.has_dropped_rules() {
                continue;
            }
            let lits: Vec<Lit> = room.iter().map(|cell| shaded[cell]).collect();
            let text = || msg!("heyawake-few-ways", cell = room[0], count = number);
            model.at(place, text).one_of_patterns(&lits, &ways);
        }
    }
}

fn is_patterned(room: &[Cell], number: u32) -> bool {
    let block = Rect::around(room);
    let (short, long) = (block.width().min(block.height()), block.width().max(block.height()));
    block.area() == room.len() && PATTERNED.contains(&(short, long, number))
}

/// The ways to shade `count` cells of a room that neither touch nor shut in a part of it, if they are few.
fn ways_to_shade(size: Size, room: &[Cell], count: u32) -> Option<Vec<u64>> {
    let bit = |cell: Cell| room.binary_search(&cell).map_or(0, |index| 1u64 << index);
    let around: Vec<u64> = room.iter().map(|&cell| size.neighbours(cell).map(bit).sum()).collect();
    let doors: u64 =
        room.iter().filter(|&&cell| size.neighbours(cell).any(|next| bit(next) == 0)).map(|&cell| bit(cell)).sum();
    let all = u64::MAX >> (64 - room.len());
    let open_to_outside = |shaded: u64| {
        let mut reached = doors & !shaded;
        for _ in room {
            reached |=
                (0..room.len()).filter(|index| reached >> index & 1 == 1).fold(0, |more, index| more | around[index])
                    & !shaded;
        }
        doors == 0 || reached | shaded == all
    };
    let (mut ways, mut open) = (Vec::new(), vec![(0u64, all)]);
    for _ in 0..MOST_STEPS {
        let Some((shaded, free)) = open.pop() else { return Some(ways).filter(|ways| ways.len() <= FEW) };
        if shaded.count_ones() == count {
            ways.extend(open_to_outside(shaded).then_some(shaded));
        } else if shaded.count_ones() + free.count_ones() >= count && ways.len() <= FEW {
            let first = free & free.wrapping_neg();
            open.extend([
                (shaded, free & !first),
                (shaded | first, free & !first & !around[first.trailing_zeros() as usize]),
            ]);
        }
    }
    None
}
