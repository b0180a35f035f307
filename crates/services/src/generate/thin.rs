//! Taking clues away from a solved draft: many at once, all over the board, and then back where logic stops.

use std::collections::VecDeque;

use enpitsu_core::prelude::*;

use super::hidden::{Group, mend, orbits};
use super::sketch::{seems_solved, stalls};
use super::trial::{Graded, Trial, solved_by, trial};

/// Even where most clues are needed, a round tries a group for each so many cells. That keeps the number of rounds from
/// growing with the area.
const CELLS_A_GROUP: usize = 80;
/// The first round tries one group in this many. Nearly all of those can go.
const FIRST_SHARE: usize = 3;

/// Weakens clues while the wanted tiers still solve the puzzle, until it has `density` of them in 100 cells and is hard
/// enough. If the clues run out first, the result is too easy. Sketches steer, unless `exact`.
pub(super) fn thin(draft: &Draft, density: u32, exact: bool, drafting: &mut Drafting) -> Option<Graded> {
    let (wanted, budget, full) = (drafting.difficulty, drafting.budget, &draft.puzzle);
    let mut untried = dullest_first(full, drafting);
    let spare = clue_count(untried.make_contiguous());
    let to_hide = spare.saturating_sub(full.size.area() * density as usize / 100);
    let least_batch = (full.size.area() / CELLS_A_GROUP).max(1);
    let judge = |puzzle: &Puzzle| match exact {
        true => trial(puzzle, wanted, budget).map(|trial| trial.open),
        false => stalls(puzzle, &draft.answer, wanted, budget),
    };

    let (mut puzzle, mut hidden) = (full.clone(), Vec::new());
    let (mut batch, mut is_new) = (untried.len() / FIRST_SHARE, true);
    while !budget.is_stopped() {
        let excess = to_hide.saturating_sub(clue_count(&hidden));
        let seems_hard =
            || exact || wanted.easier().is_none_or(|easier| !seems_solved(&puzzle, &draft.answer, easier, budget));
        if untried.is_empty() || (excess == 0 && std::mem::take(&mut is_new) && seems_hard()) {
            let trial = explained(&mut puzzle, full, &mut hidden, drafting)?;
            // A hard puzzle should not owe its name to one step.
            let is_too_slight = wanted == Difficulty::Hard && trial.path.is_a_spike();
            if (trial.difficulty == wanted && !is_too_slight) || untried.is_empty() {
                return Some(Graded { puzzle, trial });
            }
        }

        batch = batch.min(excess / untried[0].len()).max(least_batch).min(untried.len());
        let mut tried: Vec<Group> = untried.drain(..batch).collect();
        puzzle = puzzle.weakened(&tried.concat());
        let shown = mend(&mut puzzle, full, &mut tried, true, judge)?;
        // In a large batch the blame may fall on the wrong group, so each gets another turn.
        let deserve_another_turn = batch > least_batch;
        if !shown.is_empty() {
            batch /= 2;
        }
        if deserve_another_turn {
            untried.extend(shown);
        }
        is_new |= !tried.is_empty();
        hidden.append(&mut tried);
    }
    None
}

fn clue_count(groups: &[Group]) -> usize {
    groups.iter().map(Vec::len).sum()
}

/// The groups of spare clues in random order, but those that say least come first.
fn dullest_first(puzzle: &Puzzle, drafting: &mut Drafting) -> VecDeque<Group> {
    let mut groups = orbits(puzzle, drafting.clue_symmetry);
    drafting.shuffle(&mut groups);
    let is_dull = |place: Place| puzzle.clue(place).is_some_and(|clue| puzzle.genre.recipe.dull.contains(&clue));
    groups.sort_by_key(|group| std::cmp::Reverse(group.iter().filter(|&&(place, _)| is_dull(place)).count()));
    groups.into()
}

/// The explainer's path through a puzzle, which gets clues back wherever the sketch was too hopeful.
fn explained(puzzle: &mut Puzzle, full: &Puzzle, hidden: &mut Vec<Group>, drafting: &Drafting) -> Option<Trial> {
    let mut last = None;
    mend(puzzle, full, hidden, false, |puzzle| {
        last = trial(puzzle, drafting.difficulty, drafting.budget);
        Some(last.as_ref()?.open.clone())
    })?;
    last
}

/// Weakens as few clues as it takes to need the wanted tier.
pub(super) fn thin_sparingly(draft: &Draft, drafting: &mut Drafting) -> Option<Graded> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let is_hard_enough = |trial: &Trial| trial.difficulty == wanted;
    let thinned = drafting.asymmetric(|drafting| thin(draft, 100, false, drafting));
    let mut best = thinned.filter(|thinned| is_hard_enough(&thinned.trial))?;
    for (place, clue) in drafting.in_time(draft.puzzle.all_clues()) {
        let mut fuller = best.puzzle.clone();
        fuller.set(place, clue);
        if fuller.clues != best.puzzle.clues && !seems_solved(&fuller, &draft.answer, wanted.easier()?, budget) {
            best = solved_by(&fuller, wanted, budget)
                .filter(is_hard_enough)
                .map_or(best, |trial| Graded { puzzle: fuller, trial });
        }
    }
    Some(best)
}
