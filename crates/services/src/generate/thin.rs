//! Taking clues away from a solved draft.

use super::sketch::seems_solved;
use super::trial::{Graded, Trial, solved_by};
use enpitsu_core::Difficulty;
use enpitsu_core::board::{Clue, Place, Puzzle, Symmetry};
use enpitsu_core::drafting::{Draft, Drafting};
use enpitsu_core::genre::Walls;

/// In a genre with rooms, it is those that have the symmetry.
pub(super) fn clue_symmetry(drafting: &Drafting) -> Symmetry {
    if drafting.genre.walls == Walls::Rooms { Symmetry::None } else { drafting.symmetry }
}

/// The spare clues in the groups that go together.
pub(super) fn orbits(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<(Place, Option<Clue>)>> {
    let mut clues = puzzle.spare_clues();
    let first_image = |&(place, _): &(Place, Option<Clue>)| symmetry.orbit(place, puzzle.size)[0];
    clues.sort_by_cached_key(first_image);
    clues.chunk_by(|a, b| first_image(a) == first_image(b)).map(<[_]>::to_vec).collect()
}

/// Weakens clues while the wanted tiers still solve the puzzle, until it has `density` of them in 100 cells and is hard
/// enough. If the clues run out first, the result is too easy. Sketches steer, unless `exact`.
pub(super) fn thin(draft: &Draft, density: u32, exact: bool, drafting: &mut Drafting) -> Option<Graded> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let mut groups = drafting.shuffled(orbits(&draft.puzzle, clue_symmetry(drafting)));
    let dull = drafting.genre.spec().recipe.dull;
    let is_dull = |place: Place| draft.puzzle.clue(place).is_some_and(|clue| dull.contains(&clue));
    groups.sort_by_key(|group| std::cmp::Reverse(group.iter().filter(|&&(place, _)| is_dull(place)).count()));
    let seems_solved = |puzzle: &Puzzle, ceiling| seems_solved(puzzle, &draft.answer, ceiling, budget);
    let mut puzzle = draft.puzzle.clone();
    let mut excess =
        groups.iter().map(Vec::len).sum::<usize>().saturating_sub(puzzle.size.area() * density as usize / 100);
    // Many groups go at once while that works.
    let (mut batch, mut rest) = (groups.len() / 4, &groups[..]);
    let (mut taken, mut is_new) = (Vec::new(), true);
    loop {
        let seems_hard = || exact || wanted.easier().is_none_or(|easier| !seems_solved(&puzzle, easier));
        if rest.is_empty() || (excess == 0 && std::mem::take(&mut is_new) && seems_hard()) {
            // Where the sketch was too hopeful, the latest clues come back.
            let trial = loop {
                if let Some(trial) = solved_by(&puzzle, wanted, budget) {
                    break trial;
                }
                if budget.is_stopped() {
                    return None;
                }
                let restored: &[Vec<(Place, Option<Clue>)>] = taken.pop()?;
                restored.iter().flatten().for_each(|&(place, _)| puzzle.set(place, draft.puzzle.clue(place)));
            };
            // A hard puzzle should not owe its name to one step.
            let is_too_slight = wanted == Difficulty::Hard && trial.path.is_a_spike();
            if (trial.difficulty == wanted && !is_too_slight) || rest.is_empty() {
                return Some(Graded { puzzle, trial });
            }
        }
        if budget.is_stopped() {
            return None;
        }
        batch = batch.min(excess / rest[0].len()).clamp(1, rest.len());
        let tried = &rest[..batch];
        let thinner = puzzle.weakened(&tried.concat());
        let still_solves =
            if exact { solved_by(&thinner, wanted, budget).is_some() } else { seems_solved(&thinner, wanted) };
        if still_solves {
            excess = excess.saturating_sub(tried.iter().map(Vec::len).sum());
            taken.push(tried);
            (puzzle, rest, is_new) = (thinner, &rest[batch..], true);
        } else if batch > 1 {
            batch /= 2;
        } else {
            rest = &rest[1..];
        }
    }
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
