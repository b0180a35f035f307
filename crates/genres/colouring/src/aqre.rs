//! Aqre.

mod draft;
mod fit;
mod subtotals;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{NO_FOUR, NO_FOUR_UNSHADED, ROOM_COUNT, SHADE_ANY_CELL, SHADED_CONNECTED, marked};
use enpitsu_rules::rooms::one_number_a_room;

use crate::glances::forced_exit;

pub static SPEC: Spec = Spec {
    id: "aqre",
    name: "Aqre",
    japanese: "Aqre",
    notes: Some(phrase!("aqre-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    validate: one_number_a_room,
    filling: SHADE_ANY_CELL,
    rules: &[SHADED_CONNECTED, NO_FOUR, NO_FOUR_UNSHADED, ROOM_COUNT.aided(ROOM_AIDS), BORDERS_DIVIDE],
    variants: &[Variant { flag: BORDERS, name: "borders", text: phrase!("aqre-borders") }],
    codec: Some(
        &Pzpr::new(
            &["aqre"],
            &[&link::Walls, &link::RoomNumbers],
            &[
                &file::VariantLine(BORDERS),
                &file::ROOMS,
                &file::ROOM_NUMBERS,
                &file::SHADING,
                &file::Unwritten(file::Layout::InnerEdges),
            ],
        )
        .version_1(),
    ),
    recipe: draft::RECIPE,
    example: example!("aqre"),
    glances: GLANCES,
    lesson_examples: lessons!("aqre"),
    ..Spec::DEFAULTS
};

const ROOM_AIDS: &[Aid] =
    &[fit::ROOM_FIT, fit::ROOM_EXIT, subtotals::IN_SEARCH, subtotals::IN_RESERVE, subtotals::IN_TRIALS];

const ANY_RULE: &[&str] = &[SHADED_CONNECTED.id, NO_FOUR.id, NO_FOUR_UNSHADED.id, ROOM_COUNT.id, fit::FIT, fit::EXIT];
const GLANCES: &[Glance] = &[
    forced_exit(ANY_RULE),
    Glance::new("forced-room", phrase!("aqre-forced-room"), &[ROOM_COUNT.id], ANY_RULE),
    Glance::new("forced-line", phrase!("aqre-forced-line"), &[NO_FOUR.id, NO_FOUR_UNSHADED.id], ANY_RULE),
    Glance::new(
        "room-and-line",
        phrase!("aqre-room-and-line"),
        &[ROOM_COUNT.id, NO_FOUR.id, NO_FOUR_UNSHADED.id],
        ANY_RULE,
    ),
];

const BORDERS: char = 'b';
const BORDERS_DIVIDE: Rule =
    Rule::new("borders-divide", phrase!("aqre-borders"), &check_borders, &state_borders).in_variant(BORDERS);

fn bordering(puzzle: &Puzzle) -> impl Iterator<Item = Edge> {
    puzzle.size.inner_edges().filter(|edge| puzzle.walls[edge])
}

fn check_borders(check: &mut Check) {
    let answer = check.answer;
    for [a, b] in bordering(check.puzzle).map(Edge::cells).filter(|[a, b]| answer.on(a) == answer.on(b)) {
        check.fail([a, b], || msg!("aqre-alike", a, b));
    }
}

fn state_borders(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for edge in bordering(puzzle) {
        let [a, b] = edge.cells();
        model.at(edge, || msg!("aqre-differ", a, b)).equal(shaded[a], !shaded[b]);
    }
}
