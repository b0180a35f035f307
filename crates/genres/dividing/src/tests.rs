use enpitsu_core::prelude::*;

/// Few small boards have several solutions, so some are looked for.
pub(crate) fn tentai_show_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.size.cols.min(4), drafting.size.rows.min(3));
    if !drafting.chance(0.3) {
        return enpitsu_harness::sample(drafting);
    }
    // A fresh draft is groomed until it is unique, and a varied one is not.
    let mut draft = (drafting.genre.recipe.draft)(drafting)?;
    (0..300).find_map(|_| {
        let near = drafting.size.cell(drafting.below(drafting.size.area()));
        draft = (drafting.genre.recipe.vary)(&draft, near.into(), drafting)?;
        (enpitsu_harness::solved(&draft.puzzle, 2).count > 1).then(|| draft.puzzle.clone())
    })
}
