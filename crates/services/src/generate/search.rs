//! From a genre's drafts to a puzzle of the difficulty asked for.
//!
//! A draft is varied until the wanted tiers solve it, then thinned, then varied again until the tier below does not.
//! Every limit is a count and not a time, so that a seed gives the same puzzle everywhere.

use enpitsu_core::drafting::Design;
use enpitsu_core::prelude::*;

use super::harden::{raise_effort, raise_resistance};
use super::sketch::sketch;
use super::theme::{dressed, misfits};
use super::thin::{thin, thin_sparingly};
use super::trial::{Graded, Made, confirm, paid_cells, trial};
use super::{is_presentable, not_found, ruled};
use crate::review::{is_given, symmetric_clues, symmetric_walls};

/// Failed calls of a genre's `draft` are cheap, and do not count as attempts.
const DRAFTS: usize = 3000;
const ATTEMPTS: usize = 300;
/// After a hard puzzle with only one hard step, this many more attempts look for a better. Where hard puzzles are
/// common one of them succeeds.
const ATTEMPTS_PAST_A_SPIKE: usize = 4;
/// Where they are rare, a better one would cost as much again. So a spike will do once this much work a cell is spent,
/// which at 10x10 is about a third of a second.
const WORK_FOR_A_SPIKE: u64 = 100_000;
/// A style may not suit the size or the difficulty, so it gives way to another after this many drafts.
const DRAFTS_A_STYLE: usize = 12;
/// A board smaller than 10x10 gets up to this many times the attempts. Each is cheaper, and fewer reach a difficulty.
const SMALL_BOARD_FACTOR: usize = 4;
/// Variations in a row that bring no progress before a draft is given up.
const PATIENCE: usize = 70;
/// Every so many attempts the explainer steers instead of the sketch, which may be blind to something in a genre.
const EXACT_EVERY: usize = 8;
/// Likewise for making a draft harder.
const EFFORT_EVERY: usize = 4;
/// A draft with this many open facts is small enough for suppositions.
pub(super) const TAME: usize = 110;
/// A place that breaks the theme counts as this many open facts, since only a change right there can mend it.
const A_MISFIT: usize = 8;

pub(super) fn fresh(drafting: &mut Drafting) -> Result<Made> {
    let budget = drafting.budget;
    let (mut attempts, mut too_easy, mut spike) = (0, false, None);
    let mut most_attempts = ATTEMPTS * (100 / drafting.size.area()).clamp(1, SMALL_BOARD_FACTOR);
    for drafts in 1..=DRAFTS {
        let is_weary = budget.work_spent() > Some(WORK_FOR_A_SPIKE * paid_cells(drafting.size));
        if attempts == most_attempts || budget.is_stopped() || (is_weary && spike.is_some()) {
            break;
        }
        if drafts % DRAFTS_A_STYLE == 0 {
            drafting.restyle();
        }
        let Some(draft) = new_draft(drafting)? else { continue };
        attempts += 1;
        let Some(graded) = attempt(draft, attempts, drafting) else { continue };
        let trial = &graded.trial;
        too_easy |= trial.difficulty < drafting.difficulty;
        let shows_work = trial.difficulty == drafting.difficulty && trial.effort > 0.0;
        if shows_work && let Some(made) = confirm(graded, budget)?.filter(is_presentable) {
            if made.graded.trial.is_worthy_of(drafting.difficulty) {
                return Ok(made);
            }
            // A spike is kept in case no better puzzle comes soon.
            most_attempts = most_attempts.min(attempts + ATTEMPTS_PAST_A_SPIKE);
            spike = Some(made);
        }
    }
    if let Some(made) = spike.filter(|_| !budget.is_stopped()) {
        return Ok(made);
    }
    let advice = match (too_easy, drafting.symmetry) {
        (true, _) => "too-easy",
        (false, Symmetry::None) => "plain",
        (false, _) => "symmetric",
    };
    let Drafting { difficulty, genre, size, .. } = *drafting;
    Err(not_found(msg!("none-turned-up", difficulty = difficulty.to_string(), genre = genre.name, size, advice)))
}

/// `None` if this try failed, and an error if the genre knows that all will.
pub(super) fn new_draft(drafting: &mut Drafting) -> Result<Option<Draft>> {
    let draft = if has_motif(drafting) { on_motif(drafting) } else { (drafting.recipe.draft)(drafting) };
    let draft = draft.and_then(|draft| ruled::adapted(draft, drafting));
    if drafting.budget.is_stopped() {
        return Ok(None);
    }
    drafting.refusal.take().map_or(Ok(()), Err)?;
    Ok(draft.and_then(|draft| symmetric(draft, drafting)))
}

fn has_motif(drafting: &Drafting) -> bool {
    drafting.theme.design == Some(Design::Motif)
}

fn on_motif(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.motif_rooms()?;
    let puzzle = drafting.ruled(puzzle);
    let answer = drafting.solve(&puzzle, drafting.recipe.density)?;
    Some(Draft::revealed(puzzle, answer))
}

/// Drops the clues that the recipe withholds, and those that have no partner. `None` if the draft cannot be made symmetric that way.
pub(super) fn symmetric(mut draft: Draft, drafting: &Drafting) -> Option<Draft> {
    let Drafting { genre, size, symmetry, clue_symmetry, .. } = *drafting;
    if !genre.recipe.geometric {
        return Some(draft);
    }
    for place in drafting.recipe.withheld.iter().flat_map(|site| site.places(size)) {
        draft.puzzle.set(place, None);
    }
    if genre.walls == Walls::Rooms && !symmetric_walls(&draft.puzzle, symmetry) {
        return None;
    }
    if clue_symmetry == Symmetry::None {
        return Some(draft);
    }
    let removable = |&(place, weaker): &(Place, Option<Clue>)| weaker.is_none() && is_given(genre, place, size);
    for (place, _) in draft.puzzle.spare_clues().into_iter().filter(removable) {
        if clue_symmetry.orbit(place, size).iter().any(|image| draft.puzzle.clue(image).is_none()) {
            draft.puzzle.set(place, None);
        }
    }
    symmetric_clues(&draft.puzzle, clue_symmetry).then_some(draft)
}

pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    // A genre's own way of varying may move walls.
    let varied = match has_motif(drafting) {
        true => drafting.resolve(draft.puzzle.clone(), &draft.answer, near)?,
        false => ruled::varied(draft, near, drafting)?,
    };
    if drafting.budget.is_stopped() { None } else { symmetric(varied, drafting) }
}

fn attempt(draft: Draft, number: usize, drafting: &mut Drafting) -> Option<Graded> {
    let (wanted, budget, exact) = (drafting.difficulty, drafting.budget, number.is_multiple_of(EXACT_EVERY));
    let mut draft = solvable(draft, number, drafting)?;
    let thinning = drafting.recipe.thinning;
    if let Some(density) = thinning.target(drafting) {
        return thin(&draft, density, exact, drafting);
    }
    let trial = trial(&draft.puzzle, wanted, budget).filter(|trial| trial.open.is_empty())?;
    if trial.difficulty == wanted {
        return Some(Graded { puzzle: draft.puzzle, trial });
    }
    // Where hard boards are so rare that clues may have to go, effort gives no lead toward one.
    if number.is_multiple_of(EFFORT_EVERY) && thinning != Thinning::Sparingly {
        return Some(raise_effort(draft, trial, drafting));
    }
    let too_easy = Graded { puzzle: draft.puzzle.clone(), trial };
    let harder = raise_resistance(&mut draft, drafting.recipe.patience * number.min(5), drafting);
    harder.or_else(|| (thinning == Thinning::Sparingly).then(|| thin_sparingly(&draft, drafting))?).or(Some(too_easy))
}

/// Where a draft breaks its theme, and what logic leaves open once the theme has hidden clues.
fn trouble(draft: &Draft, is_exact: bool, drafting: &Drafting) -> Option<Vec<Place>> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let Draft { puzzle, answer } = &dressed(draft, drafting);
    // Supposing on a wide open board is slow, and in vain while search finds a second solution.
    let is_ripe = || drafting.solved(puzzle.clone(), true).is_some();
    let tame = if drafting.recipe.is_hard_early && wanted == Difficulty::Hard && is_ripe() { usize::MAX } else { TAME };
    let mut open = sketch(puzzle, answer, wanted, if is_exact { 0 } else { tame }, budget)?;
    if is_exact && open.len() <= tame {
        open = trial(puzzle, wanted, budget)?.open;
    }
    open.extend(misfits(puzzle, drafting.theme).repeat(A_MISFIT));
    Some(open)
}

/// Varies a draft near its trouble, and keeps each change that leaves no more of that. `number` counts the attempts.
pub(super) fn solvable(mut draft: Draft, number: usize, drafting: &mut Drafting) -> Option<Draft> {
    let is_exact = number.is_multiple_of(EXACT_EVERY);
    let (mut best, mut idle) = (trouble(&draft, is_exact, drafting)?, 0);
    while let Some(near) = drafting.pick(&best) {
        idle += 1;
        if idle > PATIENCE + drafting.size.area() || drafting.budget.is_stopped() {
            return None;
        }
        let Some(varied) = vary(&draft, near, drafting) else { continue };
        if let Some(next) = trouble(&varied, is_exact, drafting).filter(|next| next.len() <= best.len()) {
            if next.len() < best.len() {
                idle = 0;
            }
            (draft, best) = (varied, next);
        }
    }
    Some(draft)
}
