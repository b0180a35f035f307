//! Kurodoko.

use crate::genres::prelude::*;
use crate::vocabulary::shading::{not_blank, sparse_and_connected};
use crate::vocabulary::sight::{SIGHT, reveal_sight, sight_counts};

const APART: Rule = NO_TOUCH.worded("Shade cells, but no clue. No two shaded cells share a side.");

static SPEC: Spec = Spec {
    id: "kurodoko",
    name: "Kurodoko",
    japanese: "黒どこ",
    aliases: &["kuromasu", "where-is-black-cells"],
    rules: &[&APART, &UNSHADED_CONNECTED, &SIGHT, &NOT_BLANK],
    notes: "A `?` is only an unshaded cell. Clues do not block the view, and a shaded cell need not be seen.",
    clues: &[CELL_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["kurodoko"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("kurodoko", 0),
        file: file::SHADED_NUMBERS,
    },
    grid: GridStyle::Solid,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(24)),
    example: r"kurodoko
[grid]
. . . . . .
. . 7 . . 6
. . . 3 7 .
. 5 4 . . .
3 . . 4 . .
. . . . . .",
};

pub(super) struct Kurodoko;

pub(super) static GENRE: Kurodoko = Kurodoko;

impl Rules for Kurodoko {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        check.no_touch();
        check.unshaded_connected();
        check.sight_counts();
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.free_cells(), &Words::SHADED);
        sight_counts(model, puzzle, &shaded);
        sparse_and_connected(model, &shaded);
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let answer = drafting.solve(&drafting.blank(), 0.5)?;
        Some(Draft::revealed(drafting.blank(), answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_sight(puzzle, answer)
    }
}
