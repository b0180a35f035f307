//! The technique of listing the ways to shade a crowded room.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{NO_TOUCH, UNSHADED_CONNECTED, marked};

/// A room with more ways than this to be shaded is not worth listing.
const FEW: usize = 24;
/// Listing gives up after this many steps, since no player would follow it.
const MOST_STEPS: usize = 4000;
/// A step that settles more cells than this, and leaves one way, gives that way in place of a list that is cut short.
const CELLS_LISTED: usize = 6;

/// The shorter side, the longer side and the number of the rooms that a pattern fills if they have only one way.
const PATTERNED: [(i32, i32, u32); 4] = [(1, 3, 2), (2, 2, 2), (2, 3, 3), (3, 3, 5)];

pub(super) const ID: &str = "room-fit";
pub(super) const ROOM_FIT: Aid =
    Aid::technique(ID, phrase!("heyawake-fit"), &state).needing(&[NO_TOUCH.id, UNSHADED_CONNECTED.id]);

pub(super) const IN_SEARCH: Aid = Aid::new(Use::Search, &state_pairs).needing(&[NO_TOUCH.id, UNSHADED_CONNECTED.id]);

/// Search lists the ways of a room of up to this area, if it is at least a third shaded. Others cost more than they save.
const SMALL_ROOM: usize = 12;

/// Rules out each pair of values that no way has, which search would otherwise learn one conflict at a time.
fn state_pairs(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter().filter(|room| room.len() <= SMALL_ROOM) {
        let is_crowded = |&(_, number): &(Place, u32)| number >= 2 && 3 * number as usize >= room.len();
        let Some((_, number)) = puzzle.room_number(room).filter(is_crowded) else { continue };
        let Some(ways) = ways_to_shade(puzzle.size, room, number) else { continue };
        // Each value of each cell, with the bit set of the ways that have it.
        let mut values: Vec<(Lit, u32)> = Vec::with_capacity(2 * room.len());
        for (index, cell) in room.iter().enumerate() {
            let shading = ways.sound.iter().fold(0, |set, way| set << 1 | (way >> index & 1) as u32);
            values.extend([(shaded[cell], shading), (!shaded[cell], shading ^ ((1 << ways.sound.len()) - 1))]);
        }
        let mut here = model.definitions();
        values.iter().filter(|&&(_, ways)| ways == 0).for_each(|&(lit, _)| here.require(!lit));
        values.retain(|&(lit, _)| here.known(lit).is_none());
        for (index, &(first, own)) in values.iter().enumerate() {
            for &(second, _) in values[..index].iter().filter(|&&(_, theirs)| own & theirs == 0) {
                here.forbid([first, second]);
            }
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter().filter(|room| room.len() <= u64::BITS as usize) {
        let Some((place, number)) = puzzle.room_number(room) else { continue };
        // A room that is at most a quarter shaded has too many ways.
        let is_crowded = number >= 2 && 4 * number as usize > room.len();
        if is_crowded && let Some(ways) = ways_to_shade(puzzle.size, room, number) {
            if ways.sound.len() == 1 && is_patterned(room, number) && !puzzle.has_dropped_rules() {
                continue;
            }
            let lits: Vec<Lit> = room.iter().map(|cell| shaded[cell]).collect();
            let mut here = model.at(place, || phrase!("heyawake-fit").into());
            here.one_of_patterns(&lits, &ways.sound);
            here.detail(|| {
                let room = room.to_vec();
                Box::new(move |occasion| ways.words(&room, &lits, number, occasion))
            });
        }
    }
}

/// The ways to shade a room so that no two cells touch, each with a bit for each cell.
#[derive(Default)]
struct Ways {
    sound: Vec<u64>,
    enclosing: Vec<Enclosing>,
}

/// A way that shuts in a part of the room.
struct Enclosing {
    way: u64,
    shut_in: Cell,
}

impl Ways {
    /// Says what is wrong with the ways that the board allows and a step does not.
    fn words(&self, room: &[Cell], lits: &[Lit], count: u32, occasion: &Occasion) -> Message {
        let is_shaded = |way: u64, index: usize| way >> index & 1 == 1;
        let denials = |way: u64| lits.iter().enumerate().map(move |(index, lit)| lit.is(!is_shaded(way, index)));
        let is_left = |way: u64| !denials(way).any(|lit| (occasion.is_known)(lit) || occasion.premises.contains(&lit));
        let shaded: Vec<Cell> = match Vec::from_iter(self.sound.iter().filter(|&&way| is_left(way)))[..] {
            [&only] if occasion.sets.len() > CELLS_LISTED => {
                (0..room.len()).filter(|&index| is_shaded(only, index)).map(|index| room[index]).collect()
            }
            _ => Vec::new(),
        };
        let is_ruled_out =
            |way: u64| is_left(way) && (!shaded.is_empty() || denials(way).any(|lit| occasion.sets.contains(&lit)));
        let rivals = self.enclosing.iter().filter(|rival| is_ruled_out(rival.way));
        let mut enclosed: Vec<Cell> = rivals.map(|rival| rival.shut_in).collect();
        enclosed.sort_unstable();
        enclosed.dedup();
        msg!(
            "heyawake-few-ways",
            cell = room[0],
            count,
            is_whole = !shaded.is_empty(),
            shaded = list(shaded),
            enclosures = enclosed.len(),
            enclosed = either(enclosed)
        )
    }
}

fn is_patterned(room: &[Cell], number: u32) -> bool {
    let block = Rect::around(room);
    let (short, long) = (block.width().min(block.height()), block.width().max(block.height()));
    block.area() == room.len() && PATTERNED.contains(&(short, long, number))
}

/// The ways to shade `count` cells of a room apart, if few of them are sound.
fn ways_to_shade(size: Size, room: &[Cell], count: u32) -> Option<Ways> {
    let bit = |cell: Cell| room.binary_search(&cell).map_or(0, |index| 1u64 << index);
    let around: Vec<u64> = room.iter().map(|&cell| size.neighbours(cell).map(bit).sum()).collect();
    let doors: u64 =
        room.iter().filter(|&&cell| size.neighbours(cell).any(|next| bit(next) == 0)).map(|&cell| bit(cell)).sum();
    let all = u64::MAX >> (64 - room.len());
    let first_shut_in = |shaded: u64| {
        let (mut reached, mut fresh) = (doors & !shaded, doors & !shaded);
        while fresh != 0 {
            let more = around[fresh.trailing_zeros() as usize] & !shaded & !reached;
            (reached, fresh) = (reached | more, fresh & (fresh - 1) | more);
        }
        (doors != 0 && reached | shaded != all).then(|| room[(reached | shaded).trailing_ones() as usize])
    };
    let (mut ways, mut open) = (Ways::default(), vec![(0u64, all)]);
    for _ in 0..MOST_STEPS {
        let Some((shaded, free)) = open.pop() else { return Some(ways).filter(|ways| ways.sound.len() <= FEW) };
        if shaded.count_ones() == count {
            match first_shut_in(shaded) {
                Some(shut_in) => ways.enclosing.push(Enclosing { way: shaded, shut_in }),
                None => ways.sound.push(shaded),
            }
        } else if shaded.count_ones() + free.count_ones() >= count && ways.sound.len() <= FEW {
            let first = free & free.wrapping_neg();
            open.extend([
                (shaded, free & !first),
                (shaded | first, free & !first & !around[first.trailing_zeros() as usize]),
            ]);
        }
    }
    None
}
