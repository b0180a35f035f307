//! Mochikoro. Each clue chooses among its rectangles.

mod draft;
mod network;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::islands::{check_areas, check_clues_apart, islands};
use enpitsu_rules::marks::{NO_2X2, NOT_BLANK, SHADE_FREE_CELLS, marked};
use enpitsu_rules::rooms::reveal_areas;
use enpitsu_rules::tiling::rectangles_around;

pub static SPEC: Spec = Spec {
    id: "mochikoro",
    name: "Mochikoro",
    japanese: "モチコロ",
    notes: Some(phrase!("mochikoro-notes")),
    clues: &[CELL_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[RECTANGLES, ONE_CLUE, AREA, network::NETWORK, NO_2X2, NOT_BLANK],
    codec: Some(&Pzpr::new(&["mochikoro"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::SHADING])),
    // Published boards have 9 to 14 numbers in 100 cells.
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::varied,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(9, 13))
    },
    example: example!("mochikoro"),
    patterns: patterns!("mochikoro"),
    glances: GLANCES,
    lesson_examples: lessons!("mochikoro"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("corner-cut", phrase!("mochikoro-corner-cut"), &[RECTANGLES.id], &[network::NETWORK.id]),
    Glance::new("shore-block", phrase!("mochikoro-shore-block"), &[AREA.id], &[NO_2X2.id]),
];

const RECTANGLES: Rule = Rule::new("rectangles", phrase!("mochikoro-rectangles"), &check_rectangles, &state_rectangles);

fn check_rectangles(check: &mut Check) {
    for cells in check.size.inner_corners().map(Corner::cells) {
        if cells.iter().filter(|cell| check.answer.on(*cell)).count() == 1 {
            check.fail(cells, || msg!("mochikoro-turns", cell = cells[0]));
        }
    }
}

fn state_rectangles(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for corner in puzzle.size.inner_corners() {
        let block = corner.cells().map(|cell| shaded[cell]);
        let mut here = model.at(corner, || msg!("mochikoro-cannot-turn", cell = corner.cells()[0]));
        (0..4).for_each(|odd| here.forbid((0..4).map(|index| block[index].is(index == odd))));
    }
}

const ONE_CLUE: Rule =
    Rule::new("one-clue", phrase!("mochikoro-one-clue"), &check_clues_apart, &state_one_clue).needing(&[RECTANGLES.id]);

fn state_one_clue(puzzle: &Puzzle, model: &mut Stating) {
    choose_rectangles(puzzle, model, |_| None);
}

const AREA: Rule = Rule::new("island-area", phrase!("mochikoro-area"), &check_areas, &state_areas)
    .needing(&[RECTANGLES.id, ONE_CLUE.id])
    // The rectangles that it chooses among hold no second clue.
    .aided(&[Aid::new(Use::Always, &|_, _| {}).replacing(&[ONE_CLUE.id])])
    .revealing(&|puzzle, answer| reveal_areas(puzzle, &islands(answer)));

fn state_areas(puzzle: &Puzzle, model: &mut Stating) {
    choose_rectangles(puzzle, model, Clue::number);
}

/// The island of each clue is a rectangle with no other clue, and of its area if it has one.
fn choose_rectangles(puzzle: &Puzzle, model: &mut Stating, area_of: fn(Clue) -> Option<u32>) {
    let (size, shaded) = (puzzle.size, marked(model));
    for (cell, clue) in puzzle.cell_clues() {
        let area = area_of(clue).map(|area| area as usize);
        let fits = |width: i32, height: i32| area.is_none_or(|area| area == (width * height) as usize);
        let mut ways = Ways::default();
        for rect in rectangles_around(model, puzzle, cell, area.unwrap_or(usize::MAX), fits) {
            let shore = rect.cells().flat_map(|cell| size.neighbours(cell)).filter(|&next| !rect.contains(next));
            ways.add(shore.map(|cell| shaded[cell]).chain(rect.cells().map(|cell| !shaded[cell])));
        }
        one_of(&mut model.at(cell, || msg!("mochikoro-must-fit", clue, cell)), ways, [], Pace::Local);
    }
}
