//! A loop that passes through each room once.

use std::collections::{BTreeMap, BTreeSet};

use enpitsu_core::prelude::*;

use super::{
    CENTRE_LOOP, INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, LINE, ONE_LOOP, declare_loop, lines, two_if_visited,
    visited_if,
};
use crate::constraints::{connectivity::connected_with_size, cycle::single_cycle, graph::Graph};

/// The flag of the variant in which the loop need not visit every room.
pub const EMPTY: char = 'e';

/// The id of [`every_room`], or of a rule that implies it.
pub const EVERY_ROOM: &str = "every-room";

/// What a genre calls a room.
pub trait RoomNoun: 'static {
    /// A key for the catalogue: `room` or `country`.
    const KEY: &str;
}

/// A loop through the centres of cells, with a note of whether it is [`Visited`] in each.
pub const TOUR: Filling = Filling { declare, ..CENTRE_LOOP };

/// [`LINE`], which also ties those notes to the lines.
pub const TOUR_LINE: Rule =
    LINE.aided(&[INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, Aid::new(Use::Steps, &in_and_out), PASSING]);

/// One gate a cell says what [`LINE`] does, and what its note means.
const PASSING: Aid = Aid::new(Use::Search, &pass_visited_cells).replacing(&[LINE.id]);

/// Whether the loop uses each cell.
pub type Visited = Grid<Lit>;

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const VISITED: Phrase = phrase!("tour-is-visited");
    declare_loop(puzzle, model);
    let lines = lines(model);
    let visited: Visited = Grid::from_fn(puzzle.size, |cell| model.note(cell, &VISITED));
    if !model.is_for_search() {
        puzzle.size.cells().for_each(|cell| model.definitions().equal_any(visited[cell], lines.at(cell)));
    }
    model.provide(visited);
}

fn pass_visited_cells(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    puzzle.size.cells().for_each(|cell| two_if_visited(&mut model.definitions(), visited[cell], lines.at(cell)));
}

fn in_and_out(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for cell in puzzle.size.cells() {
        visited_if(&mut model.at(cell, || msg!("tour-in-and-out", cell)), visited[cell], lines.at(cell));
    }
}

pub fn sides(cells: &[Cell]) -> impl Iterator<Item = Edge> + Clone + '_ {
    cells.iter().flat_map(|cell| cell.sides())
}

pub const fn every_room<N: RoomNoun>() -> Rule {
    Rule::new(EVERY_ROOM, phrase!("every-room"), &check_every_room::<N>, &state_every_room::<N>)
}

fn check_every_room<N: RoomNoun>(check: &mut Check) {
    for room in check.rooms().iter() {
        if !check.puzzle.has_variant(EMPTY) && !sides(room).any(|side| check.answer.on(side)) {
            check.fail(sides(room), || msg!("tour-misses", noun = N::KEY, cell = room[0]));
        }
    }
}

fn state_every_room<N: RoomNoun>(puzzle: &Puzzle, model: &mut Stating) {
    if puzzle.has_variant(EMPTY) {
        return;
    }
    let visited = model.get::<Visited>();
    for room in model.rooms(puzzle).iter() {
        model
            .at(room[0], || msg!("tour-must-visit", noun = N::KEY, cell = room[0]))
            .any(room.iter().map(|&cell| visited[cell]));
    }
}

pub const fn room_once<N: RoomNoun>() -> Rule {
    Rule::new("room-once", phrase!("room-once"), &check_once::<N>, &state_once::<N>)
}

/// For [`room_once`].
pub const fn two_doors<N: RoomNoun>() -> Aid {
    Aid::new(Use::Always, &state_doors::<N>).needing(&[ONE_LOOP.id, EVERY_ROOM])
}

/// For [`room_once`]. A room's number is the length of its stretch, so where rooms have numbers it needs their rule too.
pub const fn one_stretch<N: RoomNoun>() -> Aid {
    Aid::new(Use::Steps, &state_stretches::<N>).needing(&[ONE_LOOP.id])
}

/// For [`room_once`].
pub const fn round_of_rooms<N: RoomNoun>(text: Phrase) -> Aid {
    Aid::technique("round-of-rooms", text, &state_round::<N>).used(Use::Always).needing(&[ONE_LOOP.id, EVERY_ROOM])
}

fn check_once<N: RoomNoun>(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for room in check.rooms().iter() {
        let crossings = sides(room).filter(|&side| answer.on(side) && puzzle.walls[side]);
        if crossings.clone().count() > 2 {
            check.fail(crossings, || msg!("tour-returns", noun = N::KEY, cell = room[0]));
        }
    }
}

fn state_once<N: RoomNoun>(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    for room in rooms.iter() {
        let doors = sides(room).filter(|&side| rooms.separates(side)).map(|side| (lines[side], 1));
        let inner_walls: BTreeSet<Edge> =
            sides(room).filter(|&side| puzzle.walls[side] && !rooms.separates(side)).collect();
        let out_and_in = inner_walls.into_iter().map(|wall| (lines[wall], 2));
        model
            .at(room[0], || msg!("tour-enters-once", noun = N::KEY, cell = room[0]))
            .weigh_at_most(doors.chain(out_and_in), 2);
    }
}

/// A loop that visits other rooms too enters each room and leaves it.
fn state_doors<N: RoomNoun>(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    if puzzle.has_variant(EMPTY) || rooms.len() < 2 {
        return;
    }
    for room in rooms.iter() {
        let doors = sides(room).filter(|&side| rooms.separates(side)).map(|side| lines[side]);
        model.at(room[0], || msg!("tour-two-doors", noun = N::KEY, cell = room[0])).at_least(doors, 2);
    }
}

/// The cells that the loop uses in a room are joined inside it.
fn state_stretches<N: RoomNoun>(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for room in model.rooms(puzzle).iter().filter(|room| room.len() > 1) {
        let mut links: Vec<(usize, usize, Lit)> = Vec::new();
        for ((index, cell), dir) in room.iter().enumerate().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
            links.extend(room.binary_search(&cell.step(dir)).map(|next| (index, next, lines[cell.side(dir)])));
        }
        let (clue, count) = puzzle.room_number(room).unzip();
        let mut stretch = model.at(room[0], || match count {
            Some(count) => msg!("tour-stretch-of", noun = N::KEY, cell = room[0], count),
            None => msg!("tour-stretch", noun = N::KEY, cell = room[0]),
        });
        if let Some(clue) = clue {
            stretch.cite(clue);
        }
        let graph = Graph::new(room.iter().map(|&cell| visited[cell]).collect(), links);
        connected_with_size(&mut stretch, graph, count.unwrap_or(0) as usize, Pace::Local);
    }
}

/// The lines across borders form one cycle of rooms.
fn state_round<N: RoomNoun>(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    let door = |edge: Edge| (rooms.id(edge.cells()[0]), rooms.id(edge.cells()[1]), lines[edge]);
    let doors: Vec<_> = puzzle.size.inner_edges().filter(|&edge| rooms.separates(edge)).map(door).collect();
    if !puzzle.has_variant(EMPTY) && rooms.len() > 2 {
        let mut between: BTreeMap<(usize, usize), Vec<Lit>> = BTreeMap::new();
        doors.iter().for_each(|&(a, b, line)| between.entry((a.min(b), a.max(b))).or_default().push(line));
        for ((a, b), shared) in between.into_iter().filter(|(_, shared)| shared.len() > 1) {
            let (a, b) = (rooms[a][0], rooms[b][0]);
            model.at(a, || msg!("tour-short-round", noun = N::KEY, a, b)).at_most(shared, 1);
        }
    }
    single_cycle(&mut model.everywhere(|| msg!("tour-single-round", noun = N::KEY)), rooms.len(), &doors);
}
