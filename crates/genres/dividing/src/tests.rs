use enpitsu_core::prelude::*;

/// Few small boards have several solutions, so some are looked for.
pub(crate) fn tentai_show_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.size.cols.min(4), drafting.size.rows.min(3));
    if !drafting.chance(0.3) {
        return enpitsu_harness::sample(drafting);
    }
    let mut drafts = (0..300).filter_map(|_| (drafting.genre.recipe.draft)(drafting)).map(|draft| draft.puzzle);
    drafts.find(|puzzle| enpitsu_harness::solved(puzzle, 2).count > 1)
}
