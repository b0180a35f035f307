//! Each room is a sun room or a moon room, and the loop takes them in turn.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::tours::Visited;
use enpitsu_rules::loops::{ONE_LOOP, is_visited, lines};

use super::{EVERY_ROOM, MOON, ONCE, SUN, with_sign};

pub(super) const PHASE: Rule = Rule::new("suns-or-moons", phrase!("moon-or-sun-phase"), &check_phases, &state_phases)
    .aided(
        const {
            &[
                Aid::new(Use::Always, &only_kind).needing(&[EVERY_ROOM.id]),
                Aid::technique("unlike-neighbours", phrase!("moon-or-sun-unlike-neighbours"), &unlike_neighbours)
                    .used(Use::Always),
            ]
        },
    )
    .revealing(&reveal);

pub(super) const ALTERNATE: Rule = Rule::new("alternate", phrase!("moon-or-sun-alternate"), &check_turns, &state_turns)
    .aided(
        const {
            &[
                Aid::technique("like-neighbours", phrase!("moon-or-sun-like-neighbours"), &like_neighbours)
                    .used(Use::Always),
                Aid::technique("half-and-half", phrase!("moon-or-sun-half-and-half"), &half_and_half)
                    .used(Use::Always)
                    .needing(&[ONE_LOOP.id, EVERY_ROOM.id, ONCE.id]),
            ]
        },
    )
    .needing(&[PHASE.id, EVERY_ROOM.id]);

/// A line by which the loop passes a sign of this kind in a room.
fn passing(check: &Check, room: &[Cell], sign: Clue) -> Option<Edge> {
    with_sign(check.puzzle, room, sign).flat_map(Cell::sides).find(|side| check.answer.on(side))
}

fn check_phases(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for room in check.rooms().iter() {
        let cell = room[0];
        match [SUN, MOON].map(|sign| passing(check, room, sign)) {
            [Some(sun), Some(moon)] => check.fail([sun, moon], || msg!("moon-or-sun-both", cell)),
            [None, None] => {
                if let [Some(sun), Some(moon)] = [SUN, MOON].map(|sign| with_sign(puzzle, room, sign).next()) {
                    check.fail([sun, moon].into_iter().flat_map(Cell::sides), || msg!("moon-or-sun-neither", cell));
                }
            }
            [sun, moon] => {
                let is_sun = sun.is_some();
                for cell in
                    with_sign(puzzle, room, if is_sun { SUN } else { MOON }).filter(|&cell| !is_visited(answer, cell))
                {
                    check.fail(cell.sides().into_iter().chain(sun.or(moon)), || {
                        msg!("moon-or-sun-missed", cell, is_sun)
                    });
                }
            }
        }
    }
}

/// By room: whether it is a sun room.
struct Sunny(Vec<Lit>);

fn sunny(puzzle: &Puzzle, model: &mut Builder) -> Rc<Sunny> {
    model.shared(|model| {
        let note = |room: &[Cell]| model.note(Place::Room(room[0]), const { &phrase!("moon-or-sun-is-sunny") });
        Sunny(puzzle.rooms().iter().map(note).collect())
    })
}

fn state_phases(puzzle: &Puzzle, model: &mut Stating) {
    let (visited, sunny) = (model.get::<Visited>(), sunny(puzzle, model));
    for (room, &is_sunny) in model.rooms(puzzle).iter().zip(&sunny.0) {
        let signs: Vec<(Cell, bool)> =
            room.iter().filter_map(|&cell| Some((cell, puzzle.clue(cell)? == SUN))).collect();
        let cell = room[0];
        let mut here = model.at(cell, || msg!("moon-or-sun-one-kind", cell));
        for &(cell, is_sun) in &signs {
            here.equal(visited[cell], is_sunny.is(is_sun));
            here.cite(cell);
        }
        let visited = visited.clone();
        here.detail(|| {
            Box::new(move |Occasion { premises, sets, .. }| {
                let witness =
                    signs.iter().find(|&&(cell, _)| premises.iter().any(|lit| lit.var() == visited[cell].var()));
                match witness {
                    _ if sets.is_empty() => msg!("moon-or-sun-one-kind", cell),
                    Some(&(cell, is_sun)) => {
                        msg!("moon-or-sun-shown-by", cell, is_sun, is_passed = premises.contains(&visited[cell]))
                    }
                    None => msg!("moon-or-sun-takes-all", cell, is_sun = premises.contains(&is_sunny)),
                }
            })
        });
    }
}

/// The loop passes some sign, so a room that lacks one kind takes the other.
fn only_kind(puzzle: &Puzzle, model: &mut Stating) {
    let sunny = sunny(puzzle, model);
    for (room, &is_sunny) in model.rooms(puzzle).iter().zip(&sunny.0) {
        for (sign, is_sun) in [(SUN, true), (MOON, false)] {
            if with_sign(puzzle, room, sign).next().is_none() {
                model.at(room[0], || msg!("moon-or-sun-lacks", cell = room[0], is_sun)).require(is_sunny.is(!is_sun));
            }
        }
    }
}

/// Every cell of a room gets the sign that the loop takes there if it is on the loop, and else the other.
fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let signs = |room: &[Cell]| {
        let is_sunny = with_sign(puzzle, room, SUN).any(|cell| is_visited(answer, cell));
        Vec::from_iter(
            room.iter().map(|&cell| (cell.into(), if is_visited(answer, cell) == is_sunny { SUN } else { MOON })),
        )
    };
    puzzle.rooms().iter().flat_map(signs).collect()
}

fn check_turns(check: &mut Check) {
    let (answer, rooms) = (check.answer, check.rooms());
    for door in check.size.inner_edges().filter(|&edge| answer.on(edge) && rooms.separates(edge)) {
        for sign in [SUN, MOON] {
            if let [Some(near), Some(far)] = door.cells().map(|cell| passing(check, rooms.holding(cell), sign)) {
                check.fail([door, near, far], || msg!("moon-or-sun-twice", door, is_sun = sign == SUN));
            }
        }
    }
}

fn state_turns(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms, sunny) = (lines(model), model.rooms(puzzle), sunny(puzzle, model));
    let between = |door: &Edge| {
        let [a, b] = door.cells().map(|cell| rooms.id(cell));
        [a.min(b), a.max(b)]
    };
    let mut doors: Vec<Edge> = puzzle.size.inner_edges().filter(|&edge| rooms.separates(edge)).collect();
    doors.sort_by_key(between);
    for doors in doors.chunk_by(|a, b| between(a) == between(b)) {
        let ([a, b], [near, far]) =
            (between(&doors[0]).map(|id| rooms[id][0]), between(&doors[0]).map(|id| sunny.0[id]));
        let mut here = model.at(doors[0], || msg!("moon-or-sun-differ", a, b, is_door = false));
        for door in doors {
            here.forbid([lines[door], near, far]);
            here.forbid([lines[door], !near, !far]);
        }
        here.detail(|| {
            Box::new(move |Occasion { sets, .. }| {
                let is_door = sets.iter().all(|lit| ![near.var(), far.var()].contains(&lit.var()));
                msg!("moon-or-sun-differ", a, b, is_door)
            })
        });
    }
}

/// Crosses out each edge between two signs, if they are `alike` exactly where a border parts them.
fn part_neighbours(puzzle: &Puzzle, model: &mut Stating, alike: bool, words: Phrase) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    let is_shut = |edge: &Edge| match edge.cells().map(|cell| puzzle.clue(cell)) {
        [Some(a), Some(b)] => (a == b) == alike && rooms.separates(*edge) == alike,
        _ => false,
    };
    let mut here = model.everywhere(|| words.into());
    for edge in puzzle.size.inner_edges().filter(is_shut) {
        here.require(!lines[edge]);
    }
}

fn unlike_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    part_neighbours(puzzle, model, false, phrase!("moon-or-sun-never-both"));
}

fn like_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    part_neighbours(puzzle, model, true, phrase!("moon-or-sun-never-alike"));
}

/// Clause learning cannot count, and would not see that an odd number of rooms cannot alternate.
fn half_and_half(puzzle: &Puzzle, model: &mut Stating) {
    let Sunny(sunny) = &*sunny(puzzle, model);
    if sunny.len() > 1 {
        let mut here = model.everywhere(|| msg!("moon-or-sun-halves", count = sunny.len()));
        here.at_most(sunny.iter().copied(), sunny.len() / 2);
        here.at_most(sunny.iter().map(|&lit| !lit), sunny.len() / 2);
    }
}
