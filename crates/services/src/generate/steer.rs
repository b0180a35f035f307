//! Puzzles made to an aim or a theme: from each new draft, a walk by small changes that bring it no further from the aim.
//!
//! The explainer judges every change, so the walk cannot drift from what `grade` says.

use enpitsu_core::prelude::*;

use super::aim::{Aim, Miss};
use super::harden::aimed;
use super::search::{new_draft, solvable};
use super::theme::{dressed, is_thinned, misfits};
use super::thin::{clue_symmetry, orbits, thin};
use super::trial::{Graded, Made, confirm, solved_by};
use super::{is_presentable, not_found};

/// The drafts that are walked from, and the calls of a genre's `draft` that may fail on the way.
const WALKS: usize = 120;
const DRAFTS: usize = 3000;
/// Changes in a row that bring the aim no nearer before a walk ends.
const PATIENCE: usize = 60;
/// How often a change hides one clue and shows another, which gets a walk past a board with none to spare.
const SWAPS: f64 = 0.35;
/// How much of the last walk's pull goes into the difficulty of the next draft.
const LEARNING: f64 = 0.5;

/// Where a walk is.
struct Stand {
    /// With every clue that the puzzle may show.
    draft: Draft,
    graded: Graded,
    miss: Miss,
}

pub(super) fn to_aim(aim: &Aim, drafting: &mut Drafting) -> Result<Made> {
    let (mut walks, mut pull, mut nearest) = (0, 0.0, None::<Miss>);
    for _ in 0..DRAFTS {
        if walks == WALKS || drafting.budget.is_stopped() {
            break;
        }
        drafting.restyle();
        drafting.difficulty = aim.draft_for(pull);
        let Some(draft) = new_draft(drafting)? else { continue };
        walks += 1;
        let Some(stand) = start(draft, walks, aim, drafting) else { continue };
        let Stand { graded, miss, .. } = walk(stand, aim, drafting);
        if miss.distance > 0.0 {
            pull = (pull + LEARNING * miss.pull.signum()).clamp(-2.0, 2.0);
            nearest = nearest.filter(|nearest| nearest.distance < miss.distance).or(Some(miss));
        } else if let Some(made) = confirm(graded, drafting.budget)?.filter(is_presentable) {
            return Ok(made);
        }
    }
    let advice = match nearest {
        None => "theme",
        Some(miss) if miss.pull > 0.0 => "too-easy",
        Some(_) => "too-hard",
    };
    Err(not_found(msg!("aim-not-met", genre = drafting.genre.name, size = drafting.size, advice)))
}

fn start(draft: Draft, number: usize, aim: &Aim, drafting: &mut Drafting) -> Option<Stand> {
    let draft = dressed(&solvable(draft, number, drafting)?, drafting);
    let density = drafting.genre.recipe.thinning.target(drafting).filter(|_| drafting.theme.pattern.is_none());
    let graded = match density {
        Some(density) => thin(&draft, density, false, drafting)?,
        None => graded(draft.puzzle.clone(), aim, drafting)?,
    };
    Some(Stand { miss: aim.miss(&graded, drafting), draft, graded })
}

fn graded(puzzle: Puzzle, aim: &Aim, drafting: &Drafting) -> Option<Graded> {
    solved_by(&puzzle, aim.ceiling(), drafting.budget).map(|trial| Graded { puzzle, trial })
}

fn walk(mut stand: Stand, aim: &Aim, drafting: &mut Drafting) -> Stand {
    let mut idle = 0;
    while stand.miss.distance > 0.0 && idle < PATIENCE && !drafting.budget.is_stopped() {
        idle += 1;
        let Some((draft, puzzle)) = change(&stand, drafting) else { continue };
        let Some(graded) = graded(puzzle, aim, drafting) else { continue };
        let miss = aim.miss(&graded, drafting);
        if miss.distance < stand.miss.distance {
            idle = 0;
        }
        if miss.distance <= stand.miss.distance {
            stand = Stand { draft, graded, miss };
        }
    }
    stand
}

/// A draft and a puzzle that are near those of a stand.
fn change(stand: &Stand, drafting: &mut Drafting) -> Option<(Draft, Puzzle)> {
    if is_thinned(drafting) && drafting.theme.pattern.is_none() {
        return Some((stand.draft.clone(), with_other_clues(stand, drafting)?));
    }
    let varied = dressed(&aimed(&stand.draft, &stand.graded.trial.cruxes, drafting)?, drafting);
    let puzzle = varied.puzzle.clone();
    misfits(&puzzle, drafting.theme).is_empty().then_some((varied, puzzle))
}

/// Hides a group of clues if the puzzle must get harder, and else shows one. Sometimes it does both.
fn with_other_clues(stand: &Stand, drafting: &mut Drafting) -> Option<Puzzle> {
    let (full, mut puzzle) = (&stand.draft.puzzle, stand.graded.puzzle.clone());
    let (shown, hidden): (Vec<_>, Vec<_>) = orbits(full, clue_symmetry(drafting))
        .into_iter()
        .partition(|group| group.iter().all(|&(place, _)| puzzle.clue(place) == full.clue(place)));
    let (is_swap, must_harden) = (drafting.chance(SWAPS), stand.miss.pull > 0.0);
    if is_swap || must_harden {
        puzzle = puzzle.weakened(&drafting.pick(&shown)?);
    }
    if is_swap || !must_harden {
        drafting.pick(&hidden)?.into_iter().for_each(|(place, _)| puzzle.set(place, full.clue(place)));
    }
    Some(puzzle)
}
