//! From a genre's drafts to a puzzle of the difficulty asked for.
//!
//! A draft is varied until the wanted tiers solve it, then thinned, then varied again until the tier below does not.
//! Every limit is a count and not a time, so that a seed gives the same puzzle everywhere.

use enpitsu_kernel::Budget;

use super::Generated;
use crate::board::{Clue, Place, Puzzle, Symmetry};
use crate::drafting::{Draft, Drafting};
use crate::error::{Error, Result};
use crate::genre::{Thinning, Walls};
use crate::model::Purpose;
use crate::services::diagnose::spare_clues;
use crate::services::explain::Ending;
use crate::services::explain::reasoner::Reasoner;
use crate::services::grade::{Difficulty, total_effort};
use crate::services::review::{is_given, symmetric_clues, symmetric_walls};
use crate::services::solve::{Verdict, solve};

/// Failed calls of a genre's `draft` are cheap, and do not count as attempts.
const DRAFTS: usize = 3000;
const ATTEMPTS: usize = 300;
/// Variations in a row that bring no progress before a draft is given up.
const PATIENCE: usize = 60;

/// What logic up to a tier makes of a puzzle.
pub(super) struct Trial {
    /// A place for each fact that it leaves open.
    pub open: Vec<Place>,
    pub difficulty: Difficulty,
    pub effort: f64,
}

/// `None` if the puzzle has no solution or takes too much work.
pub(super) fn trial(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    let budget = budget.clone().with_work(400_000 * puzzle.size.area().max(100) as u64);
    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, &budget)?;
    match reasoner.run(ceiling.tier(), &|_| false) {
        Ending::Solved => reasoner.trim(),
        Ending::Stuck => {}
        Ending::Contradiction | Ending::Unknown => return None,
    }
    let open = reasoner.open_facts().map(|fact| fact.place).collect();
    Some(Trial { open, difficulty: Difficulty::of(&reasoner.steps), effort: total_effort(&reasoner.steps) })
}

/// The trial of a puzzle that logic up to a tier solves.
pub(super) fn solved_by(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Trial> {
    // Search finds a second solution far sooner than probing gives up.
    let quick = budget.clone().with_work(2000 * puzzle.size.area() as u64);
    if ceiling > Difficulty::Easy && solve(puzzle, &quick).verdict == Verdict::Multiple {
        return None;
    }
    trial(puzzle, ceiling, budget).filter(|trial| trial.open.is_empty())
}

/// Has search confirm what logic found, and packs the result.
pub(super) fn confirm(puzzle: Puzzle, trial: &Trial, budget: &Budget) -> Option<Generated> {
    let mut solved = solve(&puzzle, budget);
    let solution =
        solved.solutions.pop().filter(|_| solved.verdict == Verdict::Unique && puzzle.ensure_valid().is_ok())?;
    Some(Generated { puzzle, solution, difficulty: trial.difficulty, effort: trial.effort })
}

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
        let Some((draft, trial)) = make_solvable(draft, drafting) else { continue };
        let (puzzle, trial) = match rules.spec().recipe.thinning {
            Thinning::To(density) => thin(draft.puzzle, trial, density, drafting),
            Thinning::Keep => harden(draft, trial, drafting),
        };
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

/// Varies a draft near the places that logic leaves open, and keeps each change that leaves no more of them.
fn make_solvable(mut draft: Draft, drafting: &mut Drafting) -> Option<(Draft, Trial)> {
    // Tier 3 is slow on a board that is far from unique, so the lower tiers steer while they make progress.
    let mut ceiling = drafting.difficulty.min(Difficulty::Medium);
    let mut best = trial(&draft.puzzle, ceiling, drafting.budget)?;
    let (patience, mut idle) = (PATIENCE + drafting.size.area() / 2, 0);
    while !best.open.is_empty() {
        idle += 1;
        if ceiling < drafting.difficulty && idle > patience / 8 {
            ceiling = drafting.difficulty;
            best = trial(&draft.puzzle, ceiling, drafting.budget)?;
            continue;
        }
        if idle > patience || drafting.budget.is_stopped() {
            return None;
        }
        let near = drafting.pick(&best.open)?;
        let Some(varied) = vary(&draft, near, drafting) else { continue };
        if let Some(next) =
            trial(&varied.puzzle, ceiling, drafting.budget).filter(|next| next.open.len() <= best.open.len())
        {
            idle *= usize::from(next.open.len() == best.open.len());
            (draft, best) = (varied, next);
        }
    }
    Some((draft, best))
}

/// Walks among solvable variations, toward more effort, until one needs the wanted tier.
fn harden(mut draft: Draft, mut best: Trial, drafting: &mut Drafting) -> (Puzzle, Trial) {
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

/// The spare clues in the groups that go together.
pub(super) fn orbits(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<(Place, Option<Clue>)>> {
    let mut clues = spare_clues(puzzle);
    let first_image = |clue: &(Place, Option<Clue>)| symmetry.orbit(clue.0, puzzle.size)[0];
    clues.sort_by_cached_key(first_image);
    clues.chunk_by(|a, b| first_image(a) == first_image(b)).map(<[_]>::to_vec).collect()
}

/// Weakens clues while the wanted tiers still solve the puzzle, until it is sparse enough and hard enough.
fn thin(mut puzzle: Puzzle, mut best: Trial, density: u32, drafting: &mut Drafting) -> (Puzzle, Trial) {
    let symmetry = if drafting.genre.spec().walls == Walls::Rooms { Symmetry::None } else { drafting.symmetry };
    let mut groups = orbits(&puzzle, symmetry);
    drafting.shuffle(&mut groups);
    let (floor, mut left) = (puzzle.size.area() * density as usize / 100, groups.iter().map(Vec::len).sum::<usize>());
    // Many groups go at once while that works.
    let (mut batch, mut rest) = (groups.len() / 4, &groups[..]);
    while !rest.is_empty() && (left > floor || best.difficulty < drafting.difficulty) && !drafting.budget.is_stopped() {
        batch = batch.min(left.saturating_sub(floor) / rest[0].len()).clamp(1, rest.len());
        let mut thinner = puzzle.clone();
        rest[..batch].iter().flatten().for_each(|&(place, weaker)| thinner.set(place, weaker));
        match solved_by(&thinner, drafting.difficulty, drafting.budget) {
            Some(next) if next.difficulty >= best.difficulty => {
                left -= rest[..batch].iter().map(Vec::len).sum::<usize>();
                (puzzle, best, rest) = (thinner, next, &rest[batch..]);
            }
            _ if batch > 1 => batch /= 2,
            _ => rest = &rest[1..],
        }
    }
    (puzzle, best)
}
