//! Norinori.

mod draft;
mod fit;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{DOMINO_FIT, DOMINOES, SHADE_ANY_CELL, marked};

pub static SPEC: Spec = Spec {
    id: "norinori",
    name: "Norinori",
    japanese: "のりのり",
    notes: Some(phrase!("norinori-notes")),
    walls: Walls::Rooms,
    filling: SHADE_ANY_CELL,
    rules: &[TWO_A_ROOM, DOMINOES],
    codec: Some(
        &Pzpr::new(
            &["norinori"],
            &[&link::Walls],
            &[&file::ROOMS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
        )
        .version_1(),
    ),
    recipe: draft::RECIPE,
    example: example!("norinori"),
    glances: GLANCES,
    lesson_examples: lessons!("norinori"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("full-room", phrase!("norinori-full-room"), &[TWO_A_ROOM.id], &[DOMINOES.id, DOMINO_FIT]),
    Glance::new("forced-domino", phrase!("norinori-forced-domino"), &[DOMINOES.id, DOMINO_FIT], &[TWO_A_ROOM.id]),
];

const TWO_A_ROOM: Rule = Rule::new("two-a-room", phrase!("norinori-two"), &check_rooms, &state_rooms).aided(fit::AIDS);

fn check_rooms(check: &mut Check) {
    for room in check.rooms().iter() {
        check.count(room.iter().copied(), check.marks(), 2, nouns::SHADED_CELLS, || Place::Room(room[0]));
    }
}

fn state_rooms(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for cells in model.rooms(puzzle).iter() {
        let room = Place::Room(cells[0]);
        let mut here = model.at(room, || msg!("norinori-has-two", room, is_over = false));
        here.detail(|| {
            let cells = cells.to_vec();
            Box::new(move |occasion| {
                msg!(
                    "norinori-has-two",
                    room,
                    is_over = cells.iter().filter(|cell| occasion.board.on(*cell)).count() > 2
                )
            })
        });
        here.exactly(cells.iter().map(|cell| shaded[cell]), 2);
    }
}
