//! Heyawake.

mod applet;
mod draft;
mod fit;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{CROWDING, NOT_BLANK, ROOM_COUNT, SHADE_ANY_CELL, UNSHADED_CONNECTED, marked};
use enpitsu_rules::rooms::one_number_a_room;

use crate::apart::{NO_TOUCH, escape_glance, neighbours_glance};

pub static SPEC: Spec = Spec {
    id: "heyawake",
    name: "Heyawake",
    japanese: "へやわけ",
    notes: Some(phrase!("heyawake-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    validate: one_number_a_room,
    filling: SHADE_ANY_CELL,
    rules: &[
        NO_TOUCH,
        UNSHADED_CONNECTED,
        ROOM_COUNT.aided(&[fit::ROOM_FIT, fit::IN_SEARCH, CROWDING]),
        SPAN,
        NOT_BLANK,
    ],
    codec: Some(&Pzpr {
        recognise: applet::recognise,
        ..Pzpr::new(
            &["heyawake", "heyawacky"],
            &[&link::Walls, &link::RoomNumbers],
            &[&file::ROOMS, &file::ROOM_NUMBERS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
        )
        .version_1()
    }),
    key: KeyStyle::UnshadedRuns,
    recipe: draft::RECIPE,
    example: example!("heyawake"),
    patterns: patterns!("heyawake"),
    glances: GLANCES,
    lesson_examples: lessons!("heyawake"),
    ..Spec::DEFAULTS
};

/// Those of rooms follow only the number of the supposed cell's room, so that one clause gives the reason.
const GLANCES: &[Glance] = &[
    neighbours_glance(&[SPAN.id, ROOM_COUNT.id, fit::ID]),
    Glance::new("room-cut", phrase!("heyawake-room-cut"), &[ROOM_COUNT.id], &[UNSHADED_CONNECTED.id]),
    Glance::new("room-touch", phrase!("heyawake-room-touch"), &[ROOM_COUNT.id], &[NO_TOUCH.id]),
    Glance::new("room-run", phrase!("heyawake-room-run"), &[ROOM_COUNT.id], &[SPAN.id]),
    escape_glance(&[SPAN.id, ROOM_COUNT.id, fit::ID]),
];

const SPAN: Rule = Rule::new("two-borders", phrase!("heyawake-span"), &check_spans, &state_spans);

fn check_spans(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for line in puzzle.size.lines() {
        for run in line.split(|cell| answer.on(cell)) {
            let borders: Vec<usize> =
                (1..run.len()).filter(|&index| puzzle.walls[run[index].edge_to(run[index - 1])]).collect();
            for span in borders.windows(2).map(|pair| &run[pair[0] - 1..=pair[1]]) {
                check.fail(span, || msg!("heyawake-long-run", span = Rect::around(span)));
            }
        }
    }
}

fn state_spans(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    let starts = puzzle.size.cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
    for (cell, dir) in starts.filter(|&(cell, dir)| puzzle.walls[cell.side(dir)]) {
        if let Some(last) = puzzle.size.ray(cell, dir).find(|other| puzzle.walls[other.side(dir)]) {
            let span = Rect::around(&[cell, last.step(dir)]);
            model.at(cell, || msg!("heyawake-needs-shade", span)).any(span.cells().map(|cell| shaded[cell]));
        }
    }
}
