//! A small room chooses among its factorisations, and a large one counts prime factors.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::digits::{declare_digits, digits};

use super::{highest, line_name};

pub(super) const ID: &str = "product";

/// The most cells, and the most tries, for which the ways of filling a room are listed. More would outweigh the rest of
/// the model.
const LISTED_CELLS: usize = 6;
const LISTED_TRIES: usize = 4000;

pub(super) const AIDS: &[Aid] = &[
    Aid::new(Use::Search, &|puzzle, model| drop(factorisations(puzzle, model))).first(),
    Aid::new(Use::Search, &state::<true>).replacing(&[ID]),
    Aid::new(Use::Steps, &super::singles::word).first(),
    Aid::technique("cofactors", phrase!("inshi-no-heya-cofactors"), &cofactors),
    Aid::technique("needed-factor", phrase!("inshi-no-heya-needed-factor"), &needed_factors),
];

/// A number for each cell of a room.
type Way = Vec<i32>;

/// For each room, the ways of filling it. `None` if it has no clue, or too many to list.
pub(super) type Factorisations = Vec<Option<Vec<Way>>>;

fn factorisations(puzzle: &Puzzle, model: &mut Builder) -> Rc<Factorisations> {
    model.shared(|model| list_ways(puzzle, model))
}

pub(super) fn list_ways(puzzle: &Puzzle, model: &mut Builder) -> Factorisations {
    let rooms = model.rooms(puzzle);
    rooms
        .iter()
        .map(|room| puzzle.room_number(room).and_then(|(_, product)| ways_to_fill(model, room, product)))
        .collect()
}

/// The ways that repeat no number in a line.
fn ways_to_fill(model: &mut Builder, room: &[Cell], product: u32) -> Option<Vec<Way>> {
    if room.len() > LISTED_CELLS {
        return None;
    }
    let most = highest(model.size());
    let (mut begun, mut tries): (Vec<(Way, u32)>, usize) = (vec![(Vec::new(), product)], 0);
    for (index, &cell) in room.iter().enumerate() {
        let mut longer = Vec::new();
        for (way, rest) in &begun {
            let divides = |&value: &i32| {
                if index + 1 == room.len() { *rest == value as u32 } else { rest.is_multiple_of(value as u32) }
            };
            let is_new_in_line = |&value: &i32| {
                way.iter()
                    .zip(room)
                    .all(|(&old, other)| old != value || (other.row != cell.row && other.col != cell.col))
            };
            longer.extend(
                (1..=most)
                    .filter(divides)
                    .filter(is_new_in_line)
                    .map(|value| ([way, &[value][..]].concat(), rest / value as u32)),
            );
            tries += most as usize;
            if tries + longer.len() > LISTED_TRIES || !model.spend(most as usize) {
                return None;
            }
        }
        begun = longer;
    }
    Some(begun.into_iter().map(|(way, _)| way).collect())
}

/// If an aid has listed the factorisations by now, a cell gets no variable for a number that none has there.
pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (most, rooms, listed) = (highest(puzzle.size), model.rooms(puzzle), model.provided::<Factorisations>());
    if model.spend(3 * puzzle.size.area() * most as usize) {
        declare_digits(model, |cell| {
            let ways = listed.as_ref().and_then(|listed| listed[rooms.id(cell)].as_ref());
            let index = rooms.holding(cell).binary_search(&cell).unwrap_or(0);
            Some((1..=most).filter(move |&value| ways.is_none_or(|ways| ways.iter().any(|way| way[index] == value))))
        });
    }
}

/// A room whose ways are listed, with a literal for each.
struct Listed {
    room: usize,
    clue: Place,
    chosen: Vec<Lit>,
}

pub(super) fn state<const FOR_SEARCH: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, numbers, ways, mut listed) =
        (model.rooms(puzzle), digits(model), factorisations(puzzle, model), Vec::new());
    for (index, room) in rooms.iter().enumerate() {
        let Some((clue, wanted)) = puzzle.room_number(room) else { continue };
        let mut here = model.at(clue, || msg!("inshi-no-heya-multiplies", cell = room[0], wanted));
        match &ways[index] {
            Some(ways) => listed.push(Listed {
                room: index,
                clue,
                chosen: choose_way::<FOR_SEARCH>(&mut here, &numbers, room, ways),
            }),
            None => count_prime_factors(&mut here, &numbers, room, wanted),
        }
    }
    model.provide(listed);
}

fn choose_way<const FOR_SEARCH: bool>(
    model: &mut Constraints,
    numbers: &Grid<Choice>,
    room: &[Cell],
    ways: &[Way],
) -> Vec<Lit> {
    // In a room of two cells, the first number settles the second.
    let chosen: Vec<Lit> = ways
        .iter()
        .map(|way| if FOR_SEARCH && room.len() <= 2 { numbers[room[0]].is(way[0]) } else { model.helper() })
        .collect();
    for (index, &cell) in room.iter().enumerate() {
        for (value, lit) in numbers[cell].options() {
            let those = |with: bool| {
                ways.iter()
                    .zip(&chosen)
                    .filter(move |(way, _)| (way[index] == value) == with)
                    .map(|(_, &choice)| choice)
            };
            if those(true).any(|choice| choice == lit) {
                continue;
            }
            model.implies_any(lit, those(true));
            if FOR_SEARCH {
                those(true).for_each(|choice| model.implies(choice, lit));
            } else {
                // A step of tier 1 goes by the numbers that are written in, and not by the candidates.
                those(false).for_each(|choice| model.forbid([choice, lit]));
            }
        }
    }
    chosen
}

fn cofactors(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, numbers, ways) = (model.rooms(puzzle), digits(model), factorisations(puzzle, model));
    for listed in model.get::<Vec<Listed>>().iter().filter(|listed| rooms[listed.room].len() > 1) {
        let room = &rooms[listed.room];
        let mut here = model.at(listed.clue, || msg!("inshi-no-heya-needs-factors", cell = room[0]));
        for (way, &choice) in ways[listed.room].iter().flatten().zip(&listed.chosen) {
            room.iter().zip(way).for_each(|(&cell, &value)| here.implies(choice, numbers[cell].is(value)));
        }
    }
}

fn needed_factors(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, numbers, ways) = (model.rooms(puzzle), digits(model), factorisations(puzzle, model));
    let lines: Vec<Vec<Cell>> = puzzle.size.lines().collect();
    for listed in model.get::<Vec<Listed>>().iter() {
        let (room, ways) = (&rooms[listed.room], ways[listed.room].iter().flatten().zip(&listed.chosen));
        for (number, line) in lines.iter().enumerate() {
            let inside: Vec<usize> = (0..room.len()).filter(|&index| line.contains(&room[index])).collect();
            if inside.len() < 2 {
                continue;
            }
            for value in 1..=highest(puzzle.size) {
                let has = |way: &Way| inside.iter().any(|&index| way[index] == value);
                if ways.clone().any(|(way, _)| has(way)) && model.spend(line.len()) {
                    let text = || {
                        let line = line_name(puzzle.size, number);
                        let wanted = puzzle.number(listed.clue).unwrap_or(0);
                        msg!("inshi-no-heya-claims", cell = room[0], wanted, value, line)
                    };
                    let mut here = model.at(listed.clue, text);
                    let is_needed = here.helper();
                    here.any(ways.clone().filter(|(way, _)| !has(way)).map(|(_, &choice)| choice).chain([is_needed]));
                    line.iter()
                        .filter(|cell| !room.contains(cell))
                        .for_each(|&cell| here.forbid([is_needed, numbers[cell].is(value)]));
                }
            }
        }
    }
}

/// The room has each prime as often as its clue does.
fn count_prime_factors(model: &mut Constraints, numbers: &Grid<Choice>, room: &[Cell], wanted: u32) {
    if wanted == 0 {
        return model.any([]);
    }
    let options = || room.iter().flat_map(|&cell| numbers[cell].options()).map(|(value, lit)| (value as u32, lit));
    options().filter(|&(value, _)| !wanted.is_multiple_of(value)).for_each(|(_, lit)| model.require(!lit));
    let times = |number: u32, prime: u32| {
        std::iter::successors(Some(number), |rest| Some(rest / prime)).take_while(|rest| rest % prime == 0).count()
    };
    let mut rest = wanted;
    for prime in 2..=highest(model.size()) as u32 {
        let count = times(rest, prime);
        if count > 0 {
            rest /= prime.pow(count as u32);
            let terms =
                options().map(|(value, lit)| (lit, times(value, prime) as u32)).filter(|&(_, weight)| weight > 0);
            model.weigh_exactly(&terms.collect::<Vec<_>>(), count as i64);
        }
    }
    if rest > 1 {
        model.any([]);
    }
}
