//! Drafts under added and dropped rules, from recipes that know only their genre's own.

use enpitsu_core::prelude::*;

/// A draft with the layout of the genre's, and a solution under the rules that were asked for.
pub(super) fn adapted(draft: Draft, drafting: &mut Drafting) -> Option<Draft> {
    if !drafting.changes_rules() || draft.puzzle.has_changed_rules() {
        return Some(draft);
    }
    let puzzle = drafting.ruled(draft.puzzle);
    // The old solution would keep to a dropped rule too, so that nothing showed that it was dropped.
    if is_solution(&puzzle, &draft.answer) && !puzzle.has_dropped_rules() {
        return Some(Draft { puzzle, answer: draft.answer });
    }
    let mut layout = puzzle.clone();
    layout.weaken_all();
    let spot = drafting.size.cell(drafting.below(drafting.size.area()));
    let fresh = drafting.solve(&layout, drafting.recipe.density);
    match fresh.or_else(|| drafting.solve_like(&layout, &draft.answer, spot.into())) {
        Some(answer) => Some(Draft::revealed(layout, answer)),
        None => is_solution(&puzzle, &draft.answer).then_some(Draft { puzzle, answer: draft.answer }),
    }
}

/// The recipe's own variation of a draft. That may count on the genre's rules and all their clues, so where the solution breaks one of
/// those, or the variation breaks an added one, search varies it instead.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    if !draft.puzzle.has_changed_rules() {
        return (drafting.recipe.vary)(draft, near, drafting);
    }
    let plain = Draft { puzzle: draft.puzzle.with_changes_of(&drafting.blank()), answer: draft.answer.clone() };
    let lacks_clues = draft.puzzle.dropped_rules().any(|rule| rule.reveal.is_some());
    if lacks_clues || plain.puzzle.ensure_valid().is_err() || !is_solution(&plain.puzzle, &plain.answer) {
        return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
    }
    let Draft { puzzle, answer } = (drafting.recipe.vary)(&plain, near, drafting)?;
    let puzzle = puzzle.with_changes_of(&draft.puzzle);
    if is_solution(&puzzle, &answer) { Some(Draft { puzzle, answer }) } else { drafting.resolve(puzzle, &answer, near) }
}
