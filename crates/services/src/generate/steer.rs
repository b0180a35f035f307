//! Puzzles made to an aim or a theme: from each new draft, a walk by small changes that bring it no further from the aim.
//!
//! The explainer judges every change, so the walk cannot drift from what `grade` says.

use enpitsu_core::prelude::*;

use super::aim::{Aim, Miss};
use super::harden::aimed;
use super::hidden::orbits;
use super::search::{new_draft, solvable, symmetric};
use super::theme::{dressed, is_thinned, misfits, trades_clues_for_walls};
use super::thin::thin;
use super::trial::{Graded, Made, confirm, solved_by};
use super::{is_presentable, not_found};

/// The drafts that are walked from, and the calls of a genre's `draft` that may fail on the way.
pub(super) const WALKS: usize = 120;
const DRAFTS: usize = 3000;
/// Changes in a row that bring the aim no nearer before a walk ends.
const PATIENCE: usize = 60;
/// How often a change hides one clue and shows another, which gets a walk past a board with none to spare.
const SWAPS: f64 = 0.35;
/// How often a walk toward fewer clues moves walls. Few such changes succeed, so it has this many times the patience.
const WALL_MOVES: f64 = 0.85;
const PATIENCE_WITH_WALLS: usize = 25;
/// Small rooms settle the most by themselves.
const TELLING_ROOMS: RoomShape = RoomShape { least: 1, most: 4, rectangles: false };
/// How much of the last walk's pull goes into the difficulty of the next draft.
const LEARNING: f64 = 0.5;

/// Where a walk is.
struct Stand {
    /// With every clue that the puzzle may show.
    draft: Draft,
    graded: Graded,
    miss: Miss,
}

pub(super) fn to_aim(aim: &Aim, most_walks: usize, drafting: &mut Drafting) -> Result<Made> {
    let (mut walks, mut pull, mut nearest) = (0, 0.0, None::<Miss>);
    for _ in 0..DRAFTS {
        if walks == most_walks || drafting.budget.is_stopped() {
            break;
        }
        drafting.restyle();
        drafting.difficulty = aim.draft_for(pull);
        let Some(draft) = new_draft(drafting)? else { continue };
        walks += 1;
        let Some(stand) = start(draft, walks, aim, drafting) else {
            // A theme may leave the lower tiers no way in, as a Slitherlink with no 0 does.
            if nearest.is_none() || pull < 0.0 {
                pull = f64::min(pull + LEARNING, 2.0);
            }
            continue;
        };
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
    let density = drafting.recipe.thinning.target(drafting).filter(|_| drafting.theme.pattern.is_none());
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
    let patience = PATIENCE * if trades_clues_for_walls(drafting) { PATIENCE_WITH_WALLS } else { 1 };
    while stand.miss.distance > 0.0 && idle < patience && !drafting.budget.is_stopped() {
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
    if trades_clues_for_walls(drafting) && stand.miss.pull > 0.0 && drafting.chance(WALL_MOVES) {
        return with_other_rooms(stand, drafting);
    }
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
    let (shown, hidden): (Vec<_>, Vec<_>) = orbits(full, drafting.clue_symmetry)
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

/// Draws the rooms around a clue afresh. Half the time it does without that clue, and else only lets the rooms drift.
fn with_other_rooms(stand: &Stand, drafting: &mut Drafting) -> Option<(Draft, Puzzle)> {
    let (old, symmetry) = (&stand.graded.puzzle, drafting.clue_symmetry);
    let group = drafting.pick(&orbits(old, symmetry))?;
    let &(near, _) = group.first()?;
    let own = drafting.recipe.rooms.filter(|own| own.rectangles);
    let rooms = drafting.rework_rooms(old, near, own.unwrap_or(TELLING_ROOMS));
    let rooms = drafting.ruled(rooms);
    let answer = drafting.solve_like(&rooms, &stand.draft.answer, near)?;
    let draft = dressed(&symmetric(Draft::revealed(rooms, answer), drafting)?, drafting);

    let fewer = if drafting.chance(0.5) { old.weakened(&group) } else { old.clone() };
    let mut hidden = draft.puzzle.spare_clues();
    hidden.retain(|&(place, _)| fewer.clue(place).is_none());
    let puzzle = draft.puzzle.weakened(&hidden);
    misfits(&puzzle, drafting.theme).is_empty().then_some((draft, puzzle))
}
