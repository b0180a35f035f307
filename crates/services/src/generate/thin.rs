//! Taking clues away from a solved draft: many at once, all over the board, and then back where logic stops.

use std::cmp::Reverse;
use std::collections::VecDeque;

use enpitsu_core::prelude::*;

use super::hidden::{Group, mend, orbits};
use super::sketch::{seems_solved, stalls};
use super::trial::{Graded, Trial, solved_by, trial};

/// Even where most clues are needed, a round tries a group for each so many cells. That keeps the number of rounds from
/// growing with the area.
const CELLS_A_GROUP: usize = 80;
/// The first round tries this many groups in 100. With more, logic stops everywhere and the blame is a guess.
const FIRST_ROUND: usize = 35;

/// A draft on its way to a puzzle.
struct Thinner<'a> {
    draft: &'a Draft,
    /// Whether the explainer steers, in place of sketches.
    is_exact: bool,
    puzzle: Puzzle,
    hidden: Vec<Group>,
    untried: VecDeque<Group>,
    /// The groups that were shown again from a large batch, where the blame may have fallen on the wrong one.
    doubtful: Vec<Group>,
}

/// Weakens clues while the wanted tiers still solve the puzzle, until it has `density` of them in 100 cells and is hard
/// enough. If the clues run out first, the result is too easy.
pub(super) fn thin(draft: &Draft, density: u32, is_exact: bool, drafting: &mut Drafting) -> Option<Graded> {
    let groups = dullest_first(&draft.puzzle, drafting);
    let to_hide = clue_count(&groups).saturating_sub(drafting.size.area() * density as usize / 100);
    let (puzzle, first_batch) = (draft.puzzle.clone(), groups.len() * FIRST_ROUND / 100);
    let mut thinner =
        Thinner { draft, is_exact, puzzle, hidden: Vec::new(), untried: groups.into(), doubtful: Vec::new() };
    let mut trial = thinner.hide(to_hide, first_batch, drafting)?;
    if !trial.is_worthy_of(drafting.difficulty) && !thinner.doubtful.is_empty() {
        thinner.untried.extend(thinner.doubtful.drain(..));
        trial = thinner.hide(0, 1, drafting)?;
    }
    Some(Graded { puzzle: thinner.puzzle, trial })
}

impl Thinner<'_> {
    /// Goes through the untried groups, until `to_hide` clues are hidden and the puzzle is hard enough.
    fn hide(&mut self, to_hide: usize, mut batch: usize, drafting: &Drafting) -> Option<Trial> {
        let least_batch = (drafting.size.area() / CELLS_A_GROUP).max(1);
        let mut is_new = self.hidden.is_empty();
        while !drafting.budget.is_stopped() {
            let excess = to_hide.saturating_sub(clue_count(&self.hidden));
            if self.untried.is_empty() || (excess == 0 && std::mem::take(&mut is_new) && self.seems_hard(drafting)) {
                let trial = self.explain(drafting)?;
                if trial.is_worthy_of(drafting.difficulty) || self.untried.is_empty() {
                    return Some(trial);
                }
            }
            batch = batch.min(excess / self.untried[0].len()).max(least_batch).min(self.untried.len());
            let mut shown = self.try_hiding(batch, drafting)?;
            is_new |= shown.len() < batch;
            if !shown.is_empty() && batch > least_batch {
                self.doubtful.append(&mut shown);
                batch /= 2;
            }
        }
        None
    }

    /// Hides the next few groups, and returns those that had to be shown again.
    fn try_hiding(&mut self, count: usize, drafting: &Drafting) -> Option<Vec<Group>> {
        let (Draft { puzzle: full, answer }, wanted, budget) = (self.draft, drafting.difficulty, drafting.budget);
        let mut tried: Vec<Group> = self.untried.drain(..count).collect();
        self.puzzle = self.puzzle.weakened(&tried.concat());
        let shown = mend(&mut self.puzzle, full, &mut tried, true, |puzzle| match self.is_exact {
            true => trial(puzzle, wanted, budget).map(|trial| trial.open),
            false => stalls(puzzle, answer, wanted, budget),
        });
        self.hidden.append(&mut tried);
        shown
    }

    fn seems_hard(&self, drafting: &Drafting) -> bool {
        let is_too_easy = |easier| seems_solved(&self.puzzle, &self.draft.answer, easier, drafting.budget);
        self.is_exact || !drafting.difficulty.easier().is_some_and(is_too_easy)
    }

    /// The explainer's path through the puzzle, which gets clues back wherever the sketch was too hopeful.
    fn explain(&mut self, drafting: &Drafting) -> Option<Trial> {
        let mut last = None;
        mend(&mut self.puzzle, &self.draft.puzzle, &mut self.hidden, false, |puzzle| {
            last = trial(puzzle, drafting.difficulty, drafting.budget);
            Some(last.as_ref()?.open.clone())
        })?;
        last
    }
}

fn clue_count(groups: &[Group]) -> usize {
    groups.iter().map(Vec::len).sum()
}

/// The groups of spare clues in random order, but those that say least come first.
fn dullest_first(puzzle: &Puzzle, drafting: &mut Drafting) -> Vec<Group> {
    let mut groups = orbits(puzzle, drafting.clue_symmetry);
    drafting.shuffle(&mut groups);
    let Recipe { dull, dull_sites, .. } = drafting.recipe;
    let is_dull = |place: Place| {
        puzzle.clue(place).is_some_and(|clue| dull.contains(&clue))
            || dull_sites.iter().any(|site| site.contains(place, puzzle.size))
    };
    groups.sort_by_key(|group| Reverse(group.iter().filter(|&&(place, _)| is_dull(place)).count()));
    groups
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
