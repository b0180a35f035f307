//! Puzzles with clues on exactly the cells of a pattern: a climb among the solutions of a board with blank clues there,
//! toward one whose clues logic can solve.

use enpitsu_core::drafting::Picture;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;

use super::aim::Aim;
use super::not_found;
use super::steer::to_aim;
use super::theme::{is_thinned, misfits};
use super::trial::{Graded, Made, Trial, confirm, trial};
use crate::solve::{Verdict, solve};

/// The genre's own drafts that are tried first. Where they serve at all, one of the first few does.
const PATTERN_WALKS: usize = 3;
/// Solutions tried in all. At the usual sizes that is a few seconds.
const STEPS: usize = 4000;
/// Steps in a row that leave as much open before the climb starts afresh.
const PATIENCE: usize = 300;

/// The best board of the climb so far.
struct Foothold {
    draft: Draft,
    trial: Trial,
}

pub(super) fn on_pattern(pattern: &Picture, aim: &Aim, drafting: &mut Drafting) -> Result<Made> {
    let (genre, size, budget) = (drafting.genre, drafting.size, drafting.budget);
    let marked: Vec<Place> = size.cells().filter(|&cell| pattern.is_dark(cell, size)).map(Place::from).collect();
    let blank_clue = blank_clue(genre, &marked, size)?;
    (drafting.symmetry, drafting.clue_symmetry) = (Symmetry::None, Symmetry::None);
    // Where a clue can simply be left out, the genre's own drafts serve, with all other clues hidden.
    if is_thinned(drafting)
        && blank_clue
            .is_none_or(|clue| genre.form(marked[0], clue, size).is_some_and(|form| form.spare == Spare::Remove))
    {
        match to_aim(aim, PATTERN_WALKS, drafting) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            outcome => return outcome,
        }
    }

    let (mut best, mut idle): (Option<Foothold>, usize) = (None, 0);
    for _ in 0..STEPS {
        idle += 1;
        if idle >= PATIENCE {
            best = None;
        }
        let mut layout = best.as_ref().map_or_else(|| fresh_layout(drafting), |best| best.draft.puzzle.clone());
        layout.clues = drafting.blank().clues;
        marked.iter().for_each(|place| layout.set(place, blank_clue));
        let solution = next_solution(&layout, best.as_ref(), &marked, drafting);
        let is_hopeless =
            solution.is_none() && genre.walls != Walls::Rooms && solve(&layout, budget)?.verdict == Verdict::None;
        if is_hopeless || budget.is_stopped() {
            break;
        }
        let Some(answer) = solution else { continue };

        let puzzle = revealed_on(layout, &answer, &marked, drafting);
        let Some(mut trial) = trial(&puzzle, aim.ceiling(), budget) else { continue };
        trial.open.extend(marked.iter().filter(|&place| puzzle.clue(place).is_none_or(|clue| clue == Clue::Unknown)));
        trial.open.extend(misfits(&puzzle, drafting.theme));
        let graded = Graded { puzzle, trial };
        if graded.trial.open.is_empty() && aim.miss(&graded, drafting).distance == 0.0 {
            return confirm(graded, budget)?.ok_or_else(|| not_found(msg!("pattern-does-not-suit")));
        }
        let Graded { puzzle, trial } = graded;
        let record = best.as_ref().map_or(usize::MAX, |best| best.trial.open.len());
        if trial.open.len() < record {
            idle = 0;
        }
        if trial.open.len() <= record {
            best = Some(Foothold { draft: Draft { puzzle, answer }, trial });
        }
    }
    Err(not_found(msg!("pattern-not-met")))
}

/// What stands in a marked cell until the solution is known. `None` for a clue that cannot be blank, such as a pearl.
fn blank_clue(genre: Genre, marked: &[Place], size: Size) -> Result<Option<Clue>> {
    let &first = marked.first().ok_or_else(|| Error::request(msg!("pattern-is-empty")))?;
    let Some(form) = genre.clues.iter().find(|form| form.site.contains(first, size)) else {
        return Err(Error::request(msg!("pattern-needs-cell-clues", genre = genre.name)));
    };
    Ok(match form.kind {
        ClueKind::Number(_) | ClueKind::List(_) => Some(Clue::Unknown),
        ClueKind::Arrow => Some(Clue::Arrow(None, None)),
        ClueKind::Block(_) => Some(Clue::Block(None)),
        ClueKind::Sums(_) => Some(Clue::Sums { down: None, across: None }),
        ClueKind::Pointer(symbol) => Some(Clue::Symbol(symbol, None)),
        ClueKind::Symbol(..) | ClueKind::Label(..) => None,
    })
}

/// A board to put the pattern on, with new rooms if the genre has rooms.
fn fresh_layout(drafting: &mut Drafting) -> Puzzle {
    let drafted = if drafting.genre.walls == Walls::Rooms { (drafting.recipe.draft)(drafting) } else { None };
    drafting.ruled(drafted.map_or_else(|| drafting.blank(), |draft| draft.puzzle))
}

/// The best solution so far, changed where logic leaves it open. At the start, any solution.
fn next_solution(
    layout: &Puzzle,
    best: Option<&Foothold>,
    marked: &[Place],
    drafting: &mut Drafting,
) -> Option<Answer> {
    let Some(best) = best else { return drafting.solve(layout, 0.5) };
    let near = drafting.pick(&best.trial.open).or_else(|| drafting.pick(marked))?;
    drafting.solve_like(layout, &best.draft.answer, near)
}

/// Fills in the clues of the marked cells and of the margin. Where a cell could have several, one is drawn.
fn revealed_on(mut layout: Puzzle, solution: &Answer, marked: &[Place], drafting: &mut Drafting) -> Puzzle {
    let mut clues = layout.reveal(solution);
    drafting.shuffle(&mut clues);
    for (place, clue) in clues {
        if marked.binary_search(&place).is_ok() || place.cell().is_some_and(|cell| !layout.size.contains(cell)) {
            layout.set(place, clue);
        }
    }
    layout
}
