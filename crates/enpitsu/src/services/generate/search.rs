//! From a genre's drafts to a puzzle of the difficulty asked for.
//!
//! A draft is varied until the wanted tiers solve it, then thinned, then varied again until the tier below does not.
//! Every limit is a count and not a time, so that a seed gives the same puzzle everywhere.

use super::Generated;
use super::sketch::{resistance, seems_solved, sketch};
use super::thin::thin;
use super::trial::{Trial, confirm, solved_by, trial};
use crate::board::{Place, Puzzle, Symmetry};
use crate::drafting::{Draft, Drafting};
use crate::error::{Error, Result};
use crate::genre::{Thinning, Walls};
use crate::services::diagnose::spare_clues;
use crate::services::review::{is_given, symmetric_clues, symmetric_walls};

/// Failed calls of a genre's `draft` are cheap, and do not count as attempts.
const DRAFTS: usize = 3000;
const ATTEMPTS: usize = 300;
/// Variations in a row that bring no progress before a draft is given up.
const PATIENCE: usize = 60;
/// Every so many attempts the explainer steers instead of the sketch, which may be blind to something in a genre.
const EXACT_EVERY: usize = 8;
/// Likewise for making a draft harder.
const EFFORT_EVERY: usize = 4;

pub(super) fn fresh(drafting: &mut Drafting) -> Result<Generated> {
    let (rules, budget) = (drafting.genre.rules_impl(), drafting.budget);
    let (mut attempts, mut too_easy) = (0, false);
    for _ in 0..DRAFTS {
        if attempts == ATTEMPTS || budget.is_stopped() {
            break;
        }
        let draft = rules.draft(drafting);
        if let Some(refusal) = drafting.refusal.take() {
            return Err(refusal);
        }
        let Some(draft) = draft.and_then(|draft| symmetric(draft, drafting)) else { continue };
        attempts += 1;
        let Some((puzzle, trial)) = attempt(draft, attempts, drafting) else { continue };
        too_easy |= trial.difficulty < drafting.difficulty;
        let shows_work = trial.difficulty == drafting.difficulty && trial.effort > 0.0;
        if let Some(made) = shows_work.then(|| confirm(puzzle, &trial, budget)).flatten() {
            return Ok(made);
        }
    }
    let advice = match (too_easy, drafting.symmetry) {
        (true, _) => "a larger size or a lower difficulty",
        (false, Symmetry::None) => "another size or difficulty",
        (false, _) => "the symmetry `none`, or another size or difficulty",
    };
    Err(Error::new(format!(
        "no {} {} of size {} turned up; try {advice}",
        drafting.difficulty,
        drafting.genre.name(),
        drafting.size
    )))
}

/// Drops the clues that have no partner. `None` if the draft cannot be made symmetric that way.
fn symmetric(mut draft: Draft, drafting: &Drafting) -> Option<Draft> {
    let (spec, symmetry) = (drafting.genre.spec(), drafting.symmetry);
    if symmetry == Symmetry::None || !spec.recipe.geometric {
        return Some(draft);
    }
    if spec.walls == Walls::Rooms {
        return symmetric_walls(&draft.puzzle, symmetry).then_some(draft);
    }
    for (place, _) in
        spare_clues(&draft.puzzle).into_iter().filter(|clue| clue.1.is_none() && is_given(clue.0, drafting.size))
    {
        if symmetry.orbit(place, draft.puzzle.size).iter().any(|image| draft.puzzle.clue(image).is_none()) {
            draft.puzzle.set(place, None);
        }
    }
    symmetric_clues(&draft.puzzle, symmetry).then_some(draft)
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let varied = drafting.genre.rules_impl().vary(draft, near, drafting)?;
    symmetric(varied, drafting)
}

fn attempt(draft: Draft, number: usize, drafting: &mut Drafting) -> Option<(Puzzle, Trial)> {
    let (wanted, budget, exact) = (drafting.difficulty, drafting.budget, number.is_multiple_of(EXACT_EVERY));
    let sketched = |draft: &Draft| sketch(&draft.puzzle, &draft.answer, wanted, budget);
    let tried = |draft: &Draft| trial(&draft.puzzle, wanted, budget).map(|trial| trial.open);
    let draft = make_solvable(draft, if exact { &tried } else { &sketched }, drafting)?;
    match drafting.genre.spec().recipe.thinning {
        Thinning::To(density) => thin(&draft, density, exact, drafting),
        Thinning::Keep => {
            let trial = trial(&draft.puzzle, wanted, budget).filter(|trial| trial.open.is_empty())?;
            if trial.difficulty == wanted {
                return Some((draft.puzzle, trial));
            }
            if number.is_multiple_of(EFFORT_EVERY) {
                return Some(raise_effort(draft, trial, drafting));
            }
            raise_resistance(draft.clone(), drafting).or(Some((draft.puzzle, trial)))
        }
    }
}

/// Varies a draft near the places that logic leaves `open`, and keeps each change that leaves no more of them.
fn make_solvable(
    mut draft: Draft,
    open: &dyn Fn(&Draft) -> Option<Vec<Place>>,
    drafting: &mut Drafting,
) -> Option<Draft> {
    let mut best = open(&draft)?;
    let (patience, mut idle) = (PATIENCE + drafting.size.area() / 2, 0);
    while let Some(near) = drafting.pick(&best) {
        idle += 1;
        if idle > patience || drafting.budget.is_stopped() {
            return None;
        }
        let Some(varied) = vary(&draft, near, drafting) else { continue };
        if let Some(next) = open(&varied).filter(|next| next.len() <= best.len()) {
            if next.len() < best.len() {
                idle = 0;
            }
            (draft, best) = (varied, next);
        }
    }
    Some(draft)
}

/// Walks among solvable variations, toward more effort, until one needs the wanted tier.
fn raise_effort(mut draft: Draft, mut best: Trial, drafting: &mut Drafting) -> (Puzzle, Trial) {
    for _ in 0..3 * PATIENCE {
        if best.difficulty == drafting.difficulty || drafting.budget.is_stopped() {
            break;
        }
        let Some(near) = drafting.pick(&draft.puzzle.slots()) else { break };
        let Some(varied) = vary(&draft, near.place, drafting) else { continue };
        let harder = |next: &Trial| next.difficulty > best.difficulty || next.effort >= 0.9 * best.effort;
        if let Some(next) = solved_by(&varied.puzzle, drafting.difficulty, drafting.budget).filter(harder) {
            (draft, best) = (varied, next);
        }
    }
    (draft.puzzle, best)
}

/// Walks among solvable variations, toward those that the lower tiers leave most open, until one needs the wanted tier.
fn raise_resistance(mut draft: Draft, drafting: &mut Drafting) -> Option<(Puzzle, Trial)> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let easier = wanted.easier()?;
    let mut best = resistance(&draft.puzzle, &draft.answer, easier, budget)?;
    for _ in 0..5 * PATIENCE {
        let near = drafting.pick(&draft.puzzle.slots()).filter(|_| !budget.is_stopped())?;
        let Some(varied) = vary(&draft, near.place, drafting) else { continue };
        let (puzzle, answer) = (&varied.puzzle, &varied.answer);
        let Some(next) =
            resistance(puzzle, answer, easier, budget).filter(|next| next[1..] >= best[1..] || next[0] > 0)
        else {
            continue;
        };
        if next[0] > 0 {
            let trial = seems_solved(puzzle, answer, wanted, budget).then(|| solved_by(puzzle, wanted, budget));
            match trial.flatten() {
                Some(trial) if trial.difficulty == wanted => return Some((varied.puzzle, trial)),
                Some(_) => {}
                None => continue,
            }
        }
        (draft, best) = (varied, next);
    }
    None
}
