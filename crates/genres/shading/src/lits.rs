//! LITS.

mod draft;
mod rehearsal;
mod steps;
mod tetrominoes;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::marks::islands::{check_one_piece_a_room, checked_pieces, room_graph};
use enpitsu_rules::marks::{NO_2X2, SHADE_ANY_CELL, SHADED_CONNECTED, marked};

use self::steps::Fault::{Crowds, FillsBlock, Isolated, MeetsTwin, Touches};
use self::steps::state_faults;
use self::tetrominoes::Letter;

pub static SPEC: Spec = Spec {
    id: "lits",
    name: "LITS",
    japanese: "LITS",
    aliases: &["nuruomino"],
    notes: Some(phrase!("lits-notes")),
    walls: Walls::Rooms,
    filling: SHADE_ANY_CELL,
    rules: &[FOUR, PIECE, NO_2X2, UNLIKE, SHADED_CONNECTED],
    codec: Some(
        &Pzpr::new(&["lits"], &[&BORDERS], &[&file::ROOMS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)])
            .version_1(),
    ),
    recipe: Recipe { draft: draft::fresh, vary: draft::varied, ..Recipe::new(10, Symmetry::None, Thinning::Keep) },
    example: example!("lits"),
    glances: GLANCES,
    lesson_examples: lessons!("lits"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("block-misfit", phrase!("lits-block-misfit"), &[NO_2X2.id], &[TETROMINO]),
    Glance::new("forced-cut", phrase!("lits-forced-cut"), &[TETROMINO], &[SHADED_CONNECTED.id]),
    Glance::new("overstretch", phrase!("lits-overstretch"), &[SHADED_CONNECTED.id], &[TETROMINO, NO_2X2.id]),
];

/// Rooms in links. The old form labels each cell with one character.
const BORDERS: link::Revised = link::Revised {
    old: |link, puzzle| {
        let labels = Grid::from_fn(puzzle.size, |_| link.pull());
        puzzle.set_rooms(|cell| labels[cell]);
    },
    new: &link::Walls,
};

const FOUR: Rule = Rule::new("four-cells", phrase!("lits-four"), &check_four, &state_four);

fn check_four(check: &mut Check) {
    for room in check.rooms().iter() {
        check.count(room.iter().copied(), check.marks(), 4, nouns::SHADED_CELLS, || Place::Room(room[0]));
    }
}

fn state_four(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter() {
        let place = Place::Room(room[0]);
        model
            .at(place, || msg!("room-has-shaded", room = place, count = 4))
            .exactly(room.iter().map(|cell| shaded[cell]), 4);
    }
}

const TETROMINO: &str = "tetromino";
const PIECE: Rule =
    Rule::new(TETROMINO, phrase!("lits-piece"), &check_one_piece_a_room, &state_pieces).aided(PIECE_AIDS);

const PIECE_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &tetrominoes::choose).needing(&[NO_2X2.id]).replacing(&[FOUR.id, TETROMINO]),
    Aid::new(Use::Steps, &steps::state_choice).needing(&[NO_2X2.id]).replacing(&[FOUR.id, TETROMINO]),
];

fn state_pieces(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter() {
        let mut here = model.at(Place::Room(room[0]), || msg!("lits-one-piece", cell = room[0]));
        connected(&mut here, room_graph(puzzle, room, &shaded));
    }
}

const UNLIKE_SHAPES: &str = "unlike-shapes";
const UNLIKE: Rule = Rule::new(UNLIKE_SHAPES, phrase!("lits-unlike"), &check_unlike, &tetrominoes::state_unlike)
    .aided(UNLIKE_AIDS)
    .needing(&[FOUR.id, TETROMINO, NO_2X2.id]);

const UNLIKE_AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &|puzzle, model| state_faults(puzzle, model, &[Touches], Pace::Global))
        .replacing(&[UNLIKE_SHAPES]),
    Aid::technique("block-fit", phrase!("lits-block-fit"), &|puzzle, model| {
        state_faults(puzzle, model, &[FillsBlock], Pace::Last)
    }),
    Aid::technique("tetromino-fit", phrase!("lits-fit"), &|puzzle, model| {
        state_faults(puzzle, model, &[FillsBlock, MeetsTwin], Pace::Last)
    }),
    Aid::technique("dead-end", phrase!("lits-dead-end"), &|puzzle, model| {
        state_faults(puzzle, model, &[FillsBlock, MeetsTwin, Isolated], Pace::Last)
    })
    .needing(&[SHADED_CONNECTED.id]),
    Aid::technique("room-clash", phrase!("lits-room-clash"), &|puzzle, model| {
        state_faults(puzzle, model, &[FillsBlock, MeetsTwin, Crowds], Pace::Last)
    }),
];

fn check_unlike(check: &mut Check) {
    let (rooms, pieces) = (check.rooms(), checked_pieces(check));
    let letter = |cell: Cell| letter_of(&pieces[pieces.find(cell)?]);
    for [a, b] in check.size.inner_edges().filter(|&edge| rooms.separates(edge)).map(Edge::cells) {
        if let Some(shared) = letter(a).filter(|&own| letter(b) == Some(own)) {
            check.fail([pieces.holding(a), pieces.holding(b)].concat(), || {
                msg!("lits-alike", a, b, shape = shared.name())
            });
        }
    }
}

/// For the checker: what a connected group is, if it is one of the four shapes.
fn letter_of(cells: &[Cell]) -> Option<Letter> {
    let rect = (cells.len() == 4).then(|| Rect::around(cells)).filter(|rect| rect.width() != rect.height())?;
    let has = |cell: Cell, dirs: [Dir; 2]| dirs.iter().filter(|&&dir| cells.contains(&cell.step(dir))).count();
    let straight = cells.iter().find_map(|&cell| {
        let (upright, level) = (has(cell, [Dir::Up, Dir::Down]), has(cell, [Dir::Left, Dir::Right]));
        (upright.max(level) == 2).then_some(upright + level)
    });
    Some(match straight {
        _ if rect.area() == 4 => Letter::I,
        Some(3) => Letter::T,
        Some(_) => Letter::L,
        None => Letter::S,
    })
}
