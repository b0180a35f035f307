//! Working on a setter's own draft: adding clues, filling a pattern, and removing spare clues.

use enpitsu_kernel::Budget;

use super::Generated;
use super::thin::orbits;
use super::trial::{Trial, confirm, solved_by, trial};
use crate::board::{Answer, Clue, Place, Puzzle, Symmetry};
use crate::drafting::{Drafting, Picture};
use crate::error::{Error, Result};
use crate::genre::{ClueKind, Walls};
use crate::services::grade::Difficulty;
use crate::services::review::symmetric_clues;
use crate::services::solve::{Verdict, solve};

/// How many solutions of a draft are tried for the one that needs the fewest clues.
const SOLUTIONS: usize = 6;
/// How many clues near the open places are compared for a suggestion.
const SUGGESTIONS: usize = 24;

/// The clues that are true of a solution and that the puzzle lacks, with nothing overwritten but a blank clue.
fn additions(puzzle: &Puzzle, solution: &Answer) -> Vec<(Place, Clue)> {
    let (spec, mut clues) = (puzzle.genre.spec(), puzzle.genre.rules_impl().reveal(puzzle, solution));
    let rooms = puzzle.rooms();
    let taken = |place: Place| match place {
        Place::Room(cell) => {
            rooms.holding(cell).iter().any(|&other| other != cell && puzzle.clue(Place::Room(other)).is_some())
        }
        _ => false,
    };
    clues.retain(|&(place, clue)| match puzzle.clue(place) {
        None => !taken(place),
        old => old == Some(Clue::Unknown) || spec.weaken(place, clue, puzzle.size) == Some(old),
    });
    clues
}

fn unsolvable(draft: &Puzzle, budget: &Budget) -> Error {
    Error::new(match solve(draft, budget).verdict {
        Verdict::None => "the draft has no solution; `solve` shows which clues conflict",
        _ => {
            "no clues that can be added make this draft unique and logical; change its layout, or allow a higher difficulty"
        }
    })
}

pub(super) fn finish(draft: &Puzzle, ceiling: Difficulty, drafting: &mut Drafting) -> Result<Generated> {
    let budget = drafting.budget;
    let mut best: Option<(usize, Puzzle, Trial)> =
        solved_by(draft, ceiling, budget).map(|trial| (0, draft.clone(), trial));
    let mut found = 0;
    // In some genres only a solution with no room for more shading can be the only one.
    for density in [0.5, 1.0].into_iter().cycle().take(20 * SOLUTIONS) {
        if found == SOLUTIONS || best.as_ref().is_some_and(|best| best.0 <= 1) || budget.is_stopped() {
            break;
        }
        let Some(solution) = drafting.solve(draft, density).or_else(|| solve(draft, budget).solutions.pop()) else {
            break;
        };
        let mut added = additions(draft, &solution);
        let mut puzzle = draft.clone();
        added.iter().for_each(|&(place, clue)| puzzle.set(place, clue));
        let Some(mut last) = solved_by(&puzzle, ceiling, budget) else { continue };
        found += 1;
        drafting.shuffle(&mut added);
        added.retain(|&(place, clue)| {
            if budget.is_stopped() {
                return true;
            }
            puzzle.set(place, draft.clue(place));
            let without = solved_by(&puzzle, ceiling, budget).map(|trial| last = trial);
            without.map_or_else(|| puzzle.set(place, clue), drop);
            without.is_none()
        });
        if best.as_ref().is_none_or(|best| added.len() < best.0) {
            best = Some((added.len(), puzzle, last));
        }
    }
    best.and_then(|(_, puzzle, trial)| confirm(puzzle, &trial, budget)).ok_or_else(|| unsolvable(draft, budget))
}

/// The one clue, of those tried, after which logic leaves the least open.
pub(crate) fn suggest(draft: &Puzzle, drafting: &mut Drafting) -> Result<(Place, Clue)> {
    let budget = drafting.budget;
    let open = trial(draft, Difficulty::Hard, budget).ok_or_else(|| unsolvable(draft, budget))?.open;
    if open.is_empty() {
        return Err(Error::new("the draft is already unique and logical"));
    }
    let solution = drafting
        .solve(draft, 0.5)
        .or_else(|| solve(draft, budget).solutions.pop())
        .ok_or_else(|| unsolvable(draft, budget))?;
    let mut clues = additions(draft, &solution);
    drafting.shuffle(&mut clues);
    let cell = |place: Place| place.nearest_cell(draft.size);
    clues.sort_by_cached_key(|clue| open.iter().map(|&place| cell(place).distance(cell(clue.0))).min());
    let left_open = |&(place, clue): &(Place, Clue)| {
        let mut puzzle = draft.clone();
        puzzle.set(place, clue);
        trial(&puzzle, Difficulty::Medium, budget).map_or(usize::MAX, |trial| trial.open.len())
    };
    clues.into_iter().take(SUGGESTIONS).min_by_key(left_open).ok_or_else(|| unsolvable(draft, budget))
}

/// Climbs among the solutions of a board with blank clues on the pattern, toward one whose clues logic can solve.
pub(super) fn on_pattern(pattern: &Picture, wanted: Option<Difficulty>, drafting: &mut Drafting) -> Result<Generated> {
    let (spec, size, budget) = (drafting.genre.spec(), drafting.size, drafting.budget);
    if matches!(spec.formats, crate::formats::Formats::Sheet(_)) {
        return Err(Error::new(format!("{} has no blank board to put clues on, so it takes no pattern", spec.name)));
    }
    let marked: Vec<Place> = size.cells().filter(|&cell| pattern.is_dark(cell, size)).map(Place::from).collect();
    let first = marked.first().ok_or_else(|| Error::new("the pattern marks no cell"))?;
    let form = spec.clues.iter().find(|form| form.site.contains(*first, size));
    let blank_clue = match form.map(|form| form.kind) {
        Some(ClueKind::Number(_)) => Some(Clue::Unknown),
        Some(ClueKind::Arrow) => Some(Clue::Arrow(None, None)),
        Some(ClueKind::Block(_)) => Some(Clue::Block(None)),
        Some(ClueKind::Sums(_)) => Some(Clue::Sums { down: None, across: None }),
        Some(_) => None,
        None => return Err(Error::new(format!("{} has no clues in cells, so it takes no pattern", spec.name))),
    };
    let ceiling = wanted.unwrap_or(Difficulty::Hard);
    drafting.symmetry = Symmetry::None;
    let mut best: Option<(Puzzle, Answer, Trial)> = None;
    let mut idle = 0;
    for _ in 0..4000 {
        idle += 1;
        best = best.filter(|_| idle < 300);
        let near = best.as_ref().and_then(|best| drafting.pick(&best.2.open).or_else(|| drafting.pick(&marked)));
        let mut layout = match &best {
            Some(best) => best.0.clone(),
            None if spec.walls == Walls::Rooms => {
                drafting.genre.rules_impl().draft(drafting).map_or(drafting.blank(), |draft| draft.puzzle)
            }
            None => drafting.blank(),
        };
        layout.clues = drafting.blank().clues;
        marked.iter().for_each(|place| layout.set(place, blank_clue));
        let solution = match (&best, near) {
            _ if budget.is_stopped() => break,
            (Some(best), Some(near)) => drafting.solve_like(&layout, &best.1, near),
            _ => drafting.solve(&layout, 0.5),
        };
        if budget.is_stopped()
            || (solution.is_none() && spec.walls != Walls::Rooms && solve(&layout, budget).verdict == Verdict::None)
        {
            break;
        }
        let Some(solution) = solution else { continue };
        let mut clues = drafting.genre.rules_impl().reveal(&layout, &solution);
        drafting.shuffle(&mut clues);
        let fits = |place: Place| {
            marked.binary_search(&place).is_ok() || place.cell().is_some_and(|cell| !size.contains(cell))
        };
        clues.into_iter().filter(|clue| fits(clue.0)).for_each(|(place, clue)| layout.set(place, clue));
        let Some(mut next) = trial(&layout, ceiling, budget) else { continue };
        next.open.extend(marked.iter().filter(|&place| layout.clue(place).is_none_or(|clue| clue == Clue::Unknown)));
        if next.open.is_empty() && wanted.is_none_or(|wanted| wanted == next.difficulty) {
            return confirm(layout, &next, budget).ok_or_else(|| Error::new("the pattern does not suit the genre"));
        }
        if best.as_ref().is_none_or(|best| next.open.len() <= best.2.open.len()) {
            idle *= usize::from(best.as_ref().is_some_and(|best| next.open.len() == best.2.open.len()));
            best = Some((layout, solution, next));
        }
    }
    Err(Error::new(
        "no puzzle with clues on exactly those cells turned up; mark more cells, or leave the difficulty open",
    ))
}

/// Removes spare clues, a symmetric group at a time, while the solution stays unique. A puzzle that needed no trial
/// and error still needs none. Without a `symmetry`, it keeps the strongest that the clues have.
pub fn minimize(puzzle: &Puzzle, symmetry: Option<Symmetry>, budget: &Budget) -> Result<Puzzle> {
    let out_of_time = || Error::new("time ran out before all clues were tried");
    match solve(puzzle, budget).verdict {
        Verdict::Unique => {}
        Verdict::Unknown => return Err(out_of_time()),
        _ => return Err(Error::new("only a puzzle with exactly one solution can be minimized")),
    }
    let order = |symmetry: &Symmetry| symmetry.images(Place::at(0, 0), puzzle.size).len();
    let strongest = || Symmetry::all().filter(|&symmetry| symmetric_clues(puzzle, symmetry)).max_by_key(order);
    let symmetry = symmetry.or_else(strongest).unwrap_or(Symmetry::None);
    symmetry.ensure_fits(puzzle.size)?;
    let logical = solved_by(puzzle, Difficulty::Hard, budget).is_some();
    let mut lean = puzzle.clone();
    for group in orbits(puzzle, symmetry) {
        let mut leaner = lean.clone();
        group.iter().for_each(|&(place, weaker)| leaner.set(place, weaker));
        if solve(&leaner, budget).verdict == Verdict::Unique
            && (!logical || solved_by(&leaner, Difficulty::Hard, budget).is_some())
        {
            lean = leaner;
        }
        if budget.is_stopped() {
            return Err(out_of_time());
        }
    }
    Ok(lean)
}

#[test]
fn finishing_stops_when_told() {
    use crate::harness::{lasting, polls};
    let blank: Puzzle = "kurodoko/8/8/".parse().unwrap();
    for looks in [10, 100, 1000] {
        assert!(crate::Generator::finishing(blank.clone()).generate(0, &lasting(looks)).is_err());
        assert!(polls() < looks + 100, "{} looks for {looks}", polls());
    }
    assert!(crate::model::Model::build(&blank, crate::model::Purpose::Solve, &lasting(0)).is_none());
}
