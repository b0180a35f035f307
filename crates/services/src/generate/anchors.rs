//! Finishing a draft that needs more clue cells. Such a cell changes what a player fills in, so no solution reveals it.

use enpitsu_core::prelude::*;

use super::finish::{Finishing, additions};
use super::trial::trial;
use crate::edit::tools;

/// How many boards are tried in all. A 10x10 from nothing takes about a hundred.
const TRIES: usize = 1200;
/// After this many tries in a row that do not help, the walk starts again from the draft.
const PATIENCE: usize = 60;

/// A layout, one of its solutions, and what logic leaves open when every clue of that solution is shown.
pub(super) struct Anchored {
    pub layout: Puzzle,
    pub solution: Answer,
    open: Vec<Place>,
}

/// The clue cells of a genre, before they have their numbers.
fn blanks(spec: &Spec) -> Vec<Clue> {
    let is_anchor = |clue: &Clue| {
        spec.clues.iter().any(|form| form.site == Site::Cells && form.spare == Spare::Blank && form.kind.admits(*clue))
    };
    let blanks = tools(spec).into_iter().map(|tool| tool.clue(None, None));
    blanks.filter(is_anchor).filter(|clue| !matches!(clue, Clue::Arrow(None, _))).collect()
}

impl Finishing<'_, '_> {
    /// Adds clue cells near what is open, one orbit at a time, until logic leaves nothing.
    pub(super) fn anchored(&mut self) -> Option<Anchored> {
        let blanks = blanks(self.draft.genre.spec());
        let (mut best, mut failures): (Option<Anchored>, _) = (None, 0);
        for _ in (0..TRIES).take_while(|_| !blanks.is_empty()) {
            if self.drafting.budget.is_stopped() {
                break;
            }
            let mut layout = best.as_ref().map_or(self.draft, |best| &best.layout).clone();
            let cell = match best.as_ref().and_then(|best| self.drafting.pick(&best.open)) {
                Some(open) => self.drafting.cell_near(open, 1),
                None => layout.size.cell(self.drafting.below(layout.size.area())),
            };
            for image in self.symmetry.orbit(cell, layout.size) {
                layout.set(image, layout.clue(image).or(self.drafting.pick(&blanks)));
            }
            let is_better = |tried: &Anchored| best.as_ref().is_none_or(|best| tried.open.len() < best.open.len());
            match self.sound_out(layout).filter(is_better) {
                Some(tried) if tried.open.is_empty() => return Some(tried),
                Some(tried) => (best, failures) = (Some(tried), 0),
                None if failures == PATIENCE => (best, failures) = (None, 0),
                None => failures += 1,
            }
        }
        None
    }

    fn sound_out(&mut self, layout: Puzzle) -> Option<Anchored> {
        layout.ensure_valid().ok()?;
        let solution = self.drafting.solve(&layout, 0.5)?;
        let mut shown = layout.clone();
        additions(&layout, &solution).into_iter().for_each(|(place, clue)| shown.set(place, clue));
        let open = trial(&shown, self.ceiling.min(Difficulty::Medium), self.drafting.budget)?.open;
        Some(Anchored { layout, solution, open })
    }
}
