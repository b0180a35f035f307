//! Tents.

mod codec;
mod draft;
mod id;
mod matching;
mod pairing;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::objects::{MARGIN_COUNT, NO_CONTACT, TENTS};

use self::pairing::PAIRED;

const TREE: Clue = Clue::Symbol('T', None);

const ALL_RULES: &[&str] = &[NO_CONTACT.id, PAIRED.id, MARGIN_COUNT.id, "packing", "two-lines", "common-neighbour"];

pub static SPEC: Spec = Spec {
    id: "tents",
    name: "Tents",
    japanese: "テント",
    aliases: &["tents-and-trees"],
    notes: Some(phrase!("tents-notes")),
    clues: &[
        ClueForm::new("tree", Site::Cells, ClueKind::Symbol('T', None), Spare::Never),
        ClueForm::new("count", Site::TopLeft, ClueKind::Number(255), Spare::Remove),
    ],
    filling: TENTS,
    rules: &[PAIRED, NO_CONTACT.worded(phrase!("tents-apart")), MARGIN_COUNT],
    glances: &[Glance::new("crowding-out", phrase!("tents-crowding-out"), ALL_RULES, ALL_RULES)],
    codec: Some(
        &Pzpr::new(
            &["tents"],
            &[&link::Numbers(Site::TopLeft), &codec::Trees],
            &[&codec::CELLS, &file::Layer { layout: file::Layout::InnerEdges, ..file::MARKS }],
        )
        .in_tatham(Game::new("tents", &[&id::Trees, &id::Counts])),
    ),
    look: Look { clue: draw_clue, ..Look::PLAIN },
    key: KeyStyle::UnshadedRuns,
    recipe: draft::RECIPE,
    example: example!("tents"),
    lesson_examples: lessons!("tents"),
    ..Spec::DEFAULTS
};

fn trees(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + Clone + '_ {
    puzzle.cell_clues().map(|(cell, _)| cell)
}

/// A round crown on a trunk, which nobody takes for a tent.
#[rustfmt::skip]
const TREE_EMBLEM: Emblem = Emblem {
    symbol: '♣',
    corners: &[
        (0.0, -0.39), (0.11, -0.36), (0.18, -0.27), (0.28, -0.22), (0.33, -0.11), (0.32, 0.02), (0.25, 0.12),
        (0.14, 0.16), (0.05, 0.14), (0.07, 0.38), (-0.07, 0.38), (-0.05, 0.14), (-0.14, 0.16), (-0.25, 0.12),
        (-0.32, 0.02), (-0.33, -0.11), (-0.28, -0.22), (-0.18, -0.27), (-0.11, -0.36),
    ],
};

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    match clue {
        TREE => painter.emblem(Layer::Clues, Tone::Ink, centre(place), TREE_EMBLEM),
        _ => painter.clue(place, clue),
    }
}
