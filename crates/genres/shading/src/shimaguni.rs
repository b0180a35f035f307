//! Shimaguni.

mod archipelago;
mod draft;
mod islands;
mod sizes;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::islands::check_one_piece_a_room;
use enpitsu_rules::marks::{ROOM_COUNT, SHADE_ANY_CELL, marked};
use enpitsu_rules::rooms::one_number_a_room;

use crate::apart::unshades;

pub static SPEC: Spec = Spec {
    id: "shimaguni",
    name: "Shimaguni",
    japanese: "島国",
    aliases: &["islands"],
    notes: Some(phrase!("shimaguni-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    validate: one_number_a_room,
    filling: SHADE_ANY_CELL,
    rules: &[ISLAND, PIECE, ROOM_COUNT, APART, UNEQUAL],
    codec: Some(
        &Pzpr::new(
            &["shimaguni"],
            &[&link::Walls, &link::RoomNumbers],
            &[&file::ROOMS, &file::ROOM_NUMBERS, &file::SHADING, &file::Unwritten(file::Layout::Cells)],
        )
        .version_1()
        .in_penpa(Penpa::PLAIN.tagged(&["shimaguni (islands)"])),
    ),
    recipe: draft::RECIPE,
    example: example!("shimaguni"),
    glances: GLANCES,
    lesson_examples: lessons!("shimaguni"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("squeeze", phrase!("shimaguni-squeeze"), &[APART.id], &[ISLAND.id, ONE_PIECE, ROOM_COUNT.id, FIT]),
    Glance::new("size-splits", phrase!("shimaguni-size-splits"), &[ISLAND.id], &[ONE_PIECE]),
];

const SOME_ISLAND: &str = "island";
const ISLAND: Rule = Rule::new(SOME_ISLAND, phrase!("shimaguni-island"), &check_islands, &islands::state_sizes)
    .aided(&[Aid::new(Use::Steps, &islands::count_for_steps).replacing(&[SOME_ISLAND])]);

fn check_islands(check: &mut Check) {
    for room in check.rooms().iter() {
        if check.puzzle.room_number(room).is_none() && !room.iter().copied().any(check.marks()) {
            check.fail(room, || msg!("shimaguni-no-island", cell = room[0]));
        }
    }
}

const ONE_PIECE: &str = "one-piece";
const PIECE: Rule =
    Rule::new(ONE_PIECE, phrase!("shimaguni-piece"), &check_one_piece_a_room, &islands::state_pieces).aided(PIECE_AIDS);

const FIT: &str = "island-fit";
const PIECE_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &islands::list_for_search).needing(&[ROOM_COUNT.id]).replacing(&[ISLAND.id, ONE_PIECE]),
    Aid::technique(FIT, phrase!("shimaguni-fit"), &islands::fit).needing(&[ISLAND.id, ROOM_COUNT.id, APART.id]),
];

const ISLANDS_APART: &str = "islands-apart";
const APART: Rule = Rule::new(ISLANDS_APART, phrase!("shimaguni-apart"), &check_apart, &state_apart)
    .aided(&[Aid::new(Use::Steps, &clear_shores).replacing(&[ISLANDS_APART])]);

fn across_walls(puzzle: &Puzzle) -> impl Iterator<Item = [Cell; 2]> {
    puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells)
}

fn check_apart(check: &mut Check) {
    for [a, b] in across_walls(check.puzzle) {
        if check.answer.on(a) && check.answer.on(b) {
            check.fail([a, b], || msg!("shimaguni-touch", a, b));
        }
    }
}

fn state_apart(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for [a, b] in across_walls(puzzle) {
        model.at(a, || msg!("shimaguni-never-touch")).forbid([shaded[a], shaded[b]]);
    }
}

/// A shaded cell unshades all its neighbours across walls in one step.
fn clear_shores(puzzle: &Puzzle, model: &mut Stating) {
    let across = |cell: Cell| puzzle.size.neighbours(cell).filter(move |&next| puzzle.walls[cell.edge_to(next)]);
    unshades(model, || msg!("shimaguni-never-touch"), across);
}

const UNEQUAL: Rule = Rule::new("unequal-islands", phrase!("shimaguni-unequal"), &check_unequal, &state_unequal);

/// The pairs of rooms that share a side, each once.
fn adjacent(size: Size, rooms: &Rooms) -> Vec<[usize; 2]> {
    let across = size.inner_edges().map(|edge| edge.cells().map(|cell| rooms.id(cell))).filter(|[a, b]| a != b);
    let mut pairs: Vec<[usize; 2]> = across.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

fn check_unequal(check: &mut Check) {
    let (answer, rooms) = (check.answer, check.rooms());
    let sizes: Vec<usize> = rooms.iter().map(|room| room.iter().filter(|cell| answer.on(cell)).count()).collect();
    for [a, b] in adjacent(check.size, &rooms).into_iter().filter(|&[a, b]| sizes[a] == sizes[b] && sizes[a] > 0) {
        let message = || msg!("shimaguni-equal", a = rooms[a][0], b = rooms[b][0], count = sizes[a]);
        check.fail(rooms[a].iter().chain(&rooms[b]), message);
    }
}

fn state_unequal(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, islands) = (model.rooms(puzzle), islands::of(puzzle, model));
    for [a, b] in adjacent(puzzle.size, &rooms) {
        let mut here =
            model.at(Place::Room(rooms[a][0]), || msg!("shimaguni-must-differ", a = rooms[a][0], b = rooms[b][0]));
        for island in [&islands[a], &islands[b]].into_iter().filter(|island| island.number.is_some()) {
            here.cite(island.place);
        }
        let [small, large] = if rooms[a].len() < rooms[b].len() { [a, b] } else { [b, a] };
        for (size, lit) in islands[small].size.options().filter(|&(size, _)| size > 0) {
            here.forbid([lit, islands[large].size.is(size)]);
        }
    }
}
