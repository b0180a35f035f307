//! Moon or Sun.

mod draft;
mod phases;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Glyph, Penpa};
use enpitsu_formats::pzpr::{FileId, FilePart, Lines};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::loops::tours::{self, RoomNoun, TOUR, TOUR_LINE, Visited};
use enpitsu_rules::loops::{LINE, ONE_LOOP, closing_early, dead_end};

use self::phases::{ALTERNATE, PHASE};

const SUN: Clue = Clue::Symbol('o', None);
const MOON: Clue = Clue::Symbol('*', None);

const LOCAL_RULES: &[&str] = &[LINE.id, ONCE.id, PHASE.id, ALTERNATE.id, "unlike-neighbours", "like-neighbours"];

pub static SPEC: Spec = Spec {
    id: "moon-or-sun",
    name: "Moon or Sun",
    japanese: "月か太陽",
    notes: Some(phrase!("moon-or-sun-notes")),
    clues: &[
        ClueForm::new("sun", Site::Cells, ClueKind::Symbol('o', None), Spare::Remove),
        ClueForm::new("moon", Site::Cells, ClueKind::Symbol('*', None), Spare::Remove),
    ],
    indispensable,
    walls: Walls::Rooms,
    filling: TOUR,
    rules: &[ONE_LOOP.worded(phrase!("moon-or-sun-loop")), TOUR_LINE, EVERY_ROOM, ONCE, PHASE, ALTERNATE],
    glances: &[
        closing_early(&[LINE.id]),
        dead_end(&[LINE.id, ONCE.id]),
        Glance::new("doors", phrase!("moon-or-sun-doors"), LOCAL_RULES, &[ONCE.id, "round-of-rooms"]),
        Glance::new("trying-a-sign", phrase!("moon-or-sun-trying-a-sign"), LOCAL_RULES, LOCAL_RULES),
    ],
    codec: Some(&Pzpr {
        file_id: FileId::new("moonsun", 2),
        ..Pzpr::new(
            &["moonsun"],
            &[&link::Walls, &link::Packed(&[None, Some(SUN), Some(MOON)])],
            &[&Borders, &SIGNS, &file::LINES, &file::MARKS],
        )
        .in_penpa(Penpa::PLAIN.with_glyphs(&[('o', Glyph::Shape("sun_moon", 1)), ('*', Glyph::Shape("sun_moon", 2))]))
    }),
    look: Look { clue: draw_sign, ..Look::PLAIN },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("moon-or-sun"),
    lesson_examples: lessons!("moon-or-sun"),
    ..Spec::DEFAULTS
};

struct Plain;

impl RoomNoun for Plain {
    const KEY: &str = "room";
}

const EVERY_ROOM: Rule = Rule::new(tours::EVERY_ROOM, phrase!("moon-or-sun-every-room"), &check_passed, &state_passed);

fn signs<'a>(puzzle: &'a Puzzle, room: &'a [Cell]) -> impl Iterator<Item = Cell> + Clone + 'a {
    room.iter().copied().filter(|cell| puzzle.clue(cell).is_some())
}

fn check_passed(check: &mut Check) {
    for room in check.rooms().iter() {
        let sides = signs(check.puzzle, room).flat_map(Cell::sides);
        if !sides.clone().any(|side| check.answer.on(side)) {
            check.fail(sides, || msg!("moon-or-sun-neither", cell = room[0]));
        }
    }
}

fn state_passed(puzzle: &Puzzle, model: &mut Stating) {
    let visited = model.get::<Visited>();
    for room in model.rooms(puzzle).iter() {
        let mut here = model.at(room[0], || msg!("moon-or-sun-must-pass", cell = room[0]));
        here.any(signs(puzzle, room).map(|cell| visited[cell]));
    }
}

const ONCE: Rule = tours::room_once::<Plain>().aided(
    const {
        &[
            tours::two_doors::<Plain>(),
            tours::one_stretch::<Plain>(),
            tours::round_of_rooms::<Plain>(phrase!("moon-or-sun-round")),
        ]
    },
);

/// The cells of a room that have a sign.
fn with_sign<'a>(puzzle: &'a Puzzle, room: &'a [Cell], sign: Clue) -> impl Iterator<Item = Cell> + Clone + 'a {
    room.iter().copied().filter(move |cell| puzzle.clue(cell) == Some(sign))
}

/// A room without its last sun can no longer be a sun room. So the sun and the moon nearest to its middle stay.
fn indispensable(puzzle: &Puzzle) -> Vec<Place> {
    let central =
        |room: &[Cell], sign| with_sign(puzzle, room, sign).min_by_key(|cell| cell.distance(room[room.len() / 2]));
    let mut kept: Vec<Place> = puzzle
        .rooms()
        .iter()
        .flat_map(|room| [central(room, SUN), central(room, MOON)])
        .flatten()
        .map(Place::Cell)
        .collect();
    kept.sort_unstable();
    kept
}

#[rustfmt::skip]
const CRESCENT: Emblem = Emblem {
    symbol: '☾',
    corners: &[
        (0.03, -0.34), (-0.1, -0.32), (-0.21, -0.26), (-0.29, -0.16), (-0.33, -0.04), (-0.32, 0.09), (-0.27, 0.2),
        (-0.17, 0.29), (-0.05, 0.34), (0.08, 0.33), (0.2, 0.28), (0.29, 0.18), (0.33, 0.07), (0.23, 0.13),
        (0.11, 0.13), (0.0, 0.08), (-0.07, -0.01), (-0.1, -0.13), (-0.06, -0.25),
    ],
};

fn draw_sign(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    match clue {
        SUN => painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.32, None),
        _ => painter.emblem(Layer::Clues, Tone::Ink, centre(place), CRESCENT),
    }
}

const SIGNS: file::Layer = file::Layer {
    what: phrase!("moon-or-sun-layer"),
    read: |token, place, puzzle, _| {
        file::value_of(token, &[(".", None), ("1", Some(SUN)), ("2", Some(MOON))]).map(|clue| puzzle.set(place, clue))
    },
    write: |place, puzzle, _| puzzle.clue(place).map_or(".", |clue| if clue == SUN { "1" } else { "2" }).into(),
    ..file::NUMBERS
};

/// The rooms: as labels, and as walls since version 2.
struct Borders;

impl FilePart for Borders {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()> {
        let rooms: &dyn FilePart = if file.version < 2 { &file::RoomLabels } else { &file::WALLS };
        rooms.read(file, puzzle, answer)
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        FilePart::write(&file::WALLS, puzzle, answer, out);
    }
}
