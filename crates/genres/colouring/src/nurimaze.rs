//! Nurimaze.

mod blocks;
mod codec;
mod detours;
mod draft;
mod loops;
mod route;

use enpitsu_core::prelude::*;
use enpitsu_core::scene::Emblem;
use enpitsu_rules::marks::tiles::{check_tiles, declare_tiles, shade_tiles, whole_tiles};
use enpitsu_rules::marks::{UNSHADED_CONNECTED, marked};

use self::blocks::{NO_2X2, NO_2X2_UNSHADED};
use self::loops::NO_LOOP;
use self::route::ROUTE;
use crate::glances::{forced_block, forced_exit};

const START: Clue = Clue::Symbol('S', None);
const GOAL: Clue = Clue::Symbol('G', None);
const CIRCLE: Clue = Clue::Symbol('o', None);
const TRIANGLE: Clue = Clue::Symbol('t', None);

pub static SPEC: Spec = Spec {
    id: "nurimaze",
    name: "Nurimaze",
    japanese: "ぬりめいず",
    aliases: &["nuri-maze"],
    notes: Some(phrase!("nurimaze-notes")),
    clues: &[
        ClueForm::new("circle", Site::Cells, ClueKind::Symbol('o', None), Spare::Remove),
        ClueForm::new("triangle", Site::Cells, ClueKind::Symbol('t', None), Spare::Remove),
        ClueForm::new("start", Site::Cells, ClueKind::Symbol('S', None), Spare::Never).single(),
        ClueForm::new("goal", Site::Cells, ClueKind::Symbol('G', None), Spare::Never).single(),
    ],
    walls: Walls::Rooms,
    validate,
    filling: Filling { reading_off: Some(phrase!("nurimaze-one-colour")), ..shade_tiles(declare) },
    rules: &[TILES, UNSHADED_CONNECTED, NO_2X2, NO_2X2_UNSHADED, NO_LOOP, ROUTE],
    codec: Some(&codec::CODEC),
    look: Look { clue: draw_mark, ..Look::PLAIN },
    habits: Habits { objects: free_tiles, ..Habits::PLAIN },
    recipe: draft::RECIPE,
    example: example!("nurimaze"),
    glances: GLANCES,
    lesson_examples: lessons!("nurimaze"),
    ..Spec::DEFAULTS
};

const ANY_RULE: &[&str] = &[UNSHADED_CONNECTED.id, NO_2X2.id, NO_2X2_UNSHADED.id, NO_LOOP.id, ROUTE.id, detours::ID];
const GLANCES: &[Glance] = &[forced_block(ANY_RULE), forced_exit(ANY_RULE)];

const TILES: Rule = whole_tiles(&check_whole).worded(phrase!("nurimaze-tiles"));

fn check_whole(check: &mut Check) {
    let tiles = check.rooms();
    check_tiles(check, &tiles);
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let tiles = model.rooms(puzzle);
    declare_tiles(model, Rooms::clone(&tiles));
    let shaded = marked(model);
    for tile in tiles.iter() {
        if let Some(mark) = tile.iter().find(|cell| puzzle.clue(*cell).is_some()) {
            tile.iter().for_each(|cell| model.given(!shaded[cell], mark));
        }
    }
}

/// The cells of each tile that a player can write in.
fn free_tiles(puzzle: &Puzzle) -> Vec<Vec<Place>> {
    let free = |tile: &[Cell]| tile.iter().filter(|cell| puzzle.clue(*cell).is_none()).map(Place::from).collect();
    puzzle.rooms().iter().map(free).filter(|cells: &Vec<Place>| !cells.is_empty()).collect()
}

fn cells_with(puzzle: &Puzzle, mark: Clue) -> impl Iterator<Item = Cell> + Clone {
    puzzle.cell_clues().filter(move |&(_, clue)| clue == mark).map(|(cell, _)| cell)
}

/// S and G. `None` on a draft that lacks one.
fn ends(puzzle: &Puzzle) -> Option<[Cell; 2]> {
    Some([cells_with(puzzle, START).next()?, cells_with(puzzle, GOAL).next()?])
}

fn validate(puzzle: &Puzzle) -> Result<()> {
    match [START, GOAL].map(|mark| (mark, cells_with(puzzle, mark).count())).into_iter().find(|&(_, count)| count != 1)
    {
        Some((mark, count)) => Err(Error::puzzle(msg!("nurimaze-needs-one", mark, count))),
        None => Ok(()),
    }
}

/// The outside clockwise, then the inside the other way round.
#[rustfmt::skip]
const HOLLOW_TRIANGLE: Emblem = Emblem {
    symbol: '△',
    corners: &[
        (0.0, -0.34), (0.35, 0.27), (-0.35, 0.27), (0.0, -0.34),
        (0.0, -0.25), (-0.272, 0.225), (0.272, 0.225), (0.0, -0.25),
    ],
};

fn draw_mark(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    match clue {
        CIRCLE => painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.28, Some(Tone::Paper)),
        TRIANGLE => painter.emblem(Layer::Clues, Tone::Ink, centre(place), HOLLOW_TRIANGLE),
        _ => painter.clue(place, clue),
    }
}
