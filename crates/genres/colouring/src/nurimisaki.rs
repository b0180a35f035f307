//! Nurimisaki. A *cape* is an unshaded cell with exactly one unshaded neighbour.

mod draft;
mod views;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{NO_2X2, NO_2X2_UNSHADED, NOT_BLANK, SHADE_FREE_CELLS, UNSHADED_CONNECTED, marked};

use self::views::VIEW;
use crate::glances::forced_block;
use crate::kurotto::draw_circled;

pub static SPEC: Spec = Spec {
    id: "nurimisaki",
    name: "Nurimisaki",
    japanese: "ぬりみさき",
    notes: Some(phrase!("nurimisaki-notes")),
    clues: &[ANCHORED_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[
        UNSHADED_CONNECTED.worded(phrase!("nurimisaki-connected")),
        NO_2X2.worded(phrase!("no-shaded-block")),
        NO_2X2_UNSHADED,
        CAPES,
        NO_OTHER_CAPE,
        VIEW,
        NOT_BLANK,
    ],
    codec: Some(
        &Pzpr::new(&["nurimisaki"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::SHADING])
            .in_penpa(Penpa::CIRCLED),
    ),
    look: Look { clue: draw_circled, ..Look::PLAIN },
    recipe: draft::RECIPE,
    example: example!("nurimisaki"),
    patterns: patterns!("nurimisaki"),
    glances: GLANCES,
    lesson_examples: lessons!("nurimisaki"),
    ..Spec::DEFAULTS
};

const ANY_RULE: &[&str] = &[UNSHADED_CONNECTED.id, NO_2X2.id, NO_2X2_UNSHADED.id, CAPES.id, NO_OTHER_CAPE.id, VIEW.id];
const GLANCES: &[Glance] = &[
    Glance::new("forced-passage", phrase!("nurimisaki-forced-passage"), &[NO_OTHER_CAPE.id], ANY_RULE),
    forced_block(ANY_RULE),
    Glance::new("forced-cape", phrase!("nurimisaki-forced-cape"), &[CAPES.id, VIEW.id], ANY_RULE),
    Glance::new(
        "block-and-passage",
        phrase!("nurimisaki-block-and-passage"),
        &[NO_OTHER_CAPE.id, NO_2X2.id, NO_2X2_UNSHADED.id],
        ANY_RULE,
    ),
];

const CAPES: Rule = Rule::new("capes", phrase!("nurimisaki-capes"), &check_capes, &state_capes);

const NO_OTHER_CAPE: Rule = Rule::new(PLAIN_CELLS, phrase!("nurimisaki-no-other"), &check_others, &state_others)
    .aided(&[Aid::new(Use::Always, &state_two_ways).needing(&[UNSHADED_CONNECTED.id]).replacing(&[PLAIN_CELLS])]);
const PLAIN_CELLS: &str = "no-other-cape";

fn ways_out(answer: &Answer, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    answer.size().neighbours(cell).filter(|next| !answer.on(next))
}

fn check_capes(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, _) in puzzle.cell_clues() {
        let count = ways_out(answer, cell).count();
        let message = || msg!("nurimisaki-not-a-cape", cell, count);
        let is_written = |next: &Cell| answer.get(next).is_some() || puzzle.clue(next).is_some();
        let mut ways: Vec<Cell> = ways_out(answer, cell).collect();
        ways.sort_by_key(|next| !is_written(next));
        match count {
            0 => check.fail(puzzle.size.neighbours(cell).chain([cell]), message),
            1 => {}
            _ => check.fail([ways[0], ways[1], cell], message),
        }
    }
}

fn state_capes(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, _) in puzzle.cell_clues() {
        let mut here = model.at(cell, || msg!("nurimisaki-one-way", cell, is_over = false));
        here.detail(|| {
            Box::new(move |Occasion { puzzle, board, .. }| {
                let is_over = puzzle.size.neighbours(cell).any(|next| !board.on(next));
                msg!("nurimisaki-one-way", cell, is_over)
            })
        });
        here.exactly(puzzle.size.neighbours(cell).map(|next| !shaded[next]), 1);
    }
}

fn check_others(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for cell in puzzle.free_cells().filter(|&cell| !answer.on(cell) && ways_out(answer, cell).count() == 1) {
        check.fail(puzzle.size.neighbours(cell).chain([cell]), || msg!("nurimisaki-bare-cape", cell));
    }
}

fn state_others(puzzle: &Puzzle, model: &mut Stating) {
    need_second_ways(puzzle, model, false);
}

/// A circle elsewhere leaves no unshaded cell alone, so one without a circle has two unshaded neighbours or more.
fn state_two_ways(puzzle: &Puzzle, model: &mut Stating) {
    need_second_ways(puzzle, model, puzzle.cell_clues().next().is_some());
}

fn need_second_ways(puzzle: &Puzzle, model: &mut Stating, needs_a_first: bool) {
    let (size, shaded) = (puzzle.size, marked(model));
    for cell in puzzle.free_cells() {
        let mut here = model.at(cell, || msg!("nurimisaki-two-ways", cell));
        for first in size.neighbours(cell) {
            let others = size.neighbours(cell).filter(|&next| next != first).map(|next| !shaded[next]);
            here.any(others.chain([shaded[cell]]).chain((!needs_a_first).then(|| shaded[first])));
        }
    }
}
