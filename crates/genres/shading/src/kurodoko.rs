//! Kurodoko.

use enpitsu_core::prelude::*;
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
    codec: Some(&Pzpr::new(&["kurodoko"], &[&link::Numbers(Site::Cells)], file::SHADED_NUMBERS)),
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(24)),
    example: example!("kurodoko"),
    patterns: patterns!("kurodoko"),
    glances: GLANCES,
    lesson_examples: lessons!("kurodoko"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[neighbours_glance(&[SIGHT.id]), VIEW_CUT, VIEW_CLASH, escape_glance(&[SIGHT.id])];
