//! Kurodoko.

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::Runs;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{NOT_BLANK, SHADE_FREE_CELLS, UNSHADED_CONNECTED};

use crate::apart::{NO_TOUCH, escape_glance, neighbours_glance};
use crate::views::{SIGHT, VIEW_CLASH, VIEW_CUT};

pub static SPEC: Spec = Spec {
    id: "kurodoko",
    name: "Kurodoko",
    japanese: "黒どこ",
    aliases: &["kuromasu", "where-is-black-cells"],
    notes: Some(phrase!("kurodoko-notes")),
    clues: &[CELL_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[NO_TOUCH.worded(phrase!("kurodoko-apart")), UNSHADED_CONNECTED, SIGHT, NOT_BLANK],
    codec: Some(
        &Pzpr::new(&["kurodoko"], &[&link::Numbers(Site::Cells)], file::SHADED_NUMBERS)
            .in_penpa(Penpa::CIRCLED.tagged(&["kurodoko", "kuromasu"]))
            .in_tatham(Game::new("range", &[&Runs::NUMBERS])),
    ),
    key: KeyStyle::UnshadedRuns,
    // Published boards have 21 to 29 numbers in 100 cells.
    recipe: Recipe { draft, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(23, 29)) },
    example: example!("kurodoko"),
    patterns: patterns!("kurodoko"),
    glances: GLANCES,
    lesson_examples: lessons!("kurodoko"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[neighbours_glance(&[SIGHT.id]), VIEW_CUT, VIEW_CLASH, escape_glance(&[SIGHT.id])];

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (puzzle, size) = (drafting.blank(), drafting.size);
    let mut answer = puzzle.blank_answer();
    // Published solutions shade 15 to 25 cells in 100, many of them in diagonal chains.
    let ink = drafting.favoured(Aspect::Ink, &[16, 17, 18, 19, 21, 23, 25]);
    let is_apart = |answer: &Answer, cell: Cell| size.neighbours(cell).all(|next| !answer.on(next));
    let chains =
        |answer: &Answer, cell: Cell| cell.corners().into_iter().flat_map(Corner::cells).any(|near| answer.on(near));
    drafting.sprinkle(&mut answer, ink * 2 / 3, is_apart);
    drafting.sprinkle(&mut answer, ink, |answer, cell| is_apart(answer, cell) && chains(answer, cell));
    Some(Draft::revealed(puzzle, answer))
}
