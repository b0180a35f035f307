//! Where the trouble is, in a puzzle with several solutions or none.

use enpitsu_kernel::{Budget, Outcome};

use super::solve::Verdict;
use crate::board::{Answer, Clue, Place, Puzzle};
use crate::model::{DEFINITION, Lit, Model, Purpose};

/// The result of [`diagnose`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// What all solutions have in common. Blank if there is no solution, or if the budget ran out.
    pub forced: Answer,
    /// The places that differ between solutions.
    pub undecided: Vec<String>,
    /// If there is no solution, clues that cannot all hold, none of which can be spared. It is empty if the layout
    /// has no solution whatever the clues say.
    pub conflict: Vec<String>,
    /// If false the budget ran out: `undecided` may lack places, and `conflict` may have spare clues.
    pub finished: bool,
}

/// Finds what is undecided in a puzzle, or which clues conflict.
pub fn diagnose(puzzle: &Puzzle, budget: &Budget) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        verdict: Verdict::Unknown,
        forced: puzzle.blank_answer(),
        undecided: Vec::new(),
        conflict: Vec::new(),
        finished: false,
    };
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return diagnosis };
    match model.search(budget) {
        Outcome::Unknown => {}
        Outcome::Refuted => {
            let (conflict, finished) = conflict(puzzle, budget);
            diagnosis.verdict = Verdict::None;
            (diagnosis.conflict, diagnosis.finished) = (puzzle.names(&conflict), finished);
        }
        Outcome::Satisfied => {
            let (forced, undecided) = backbone(puzzle, &mut model, budget);
            diagnosis.finished = forced.is_some();
            if !undecided.is_empty() {
                diagnosis.verdict = Verdict::Multiple;
            } else if diagnosis.finished {
                diagnosis.verdict = Verdict::Unique;
            }
            (diagnosis.forced, diagnosis.undecided) = (forced.unwrap_or(diagnosis.forced), puzzle.names(&undecided));
        }
    }
    diagnosis
}

/// What the solutions with the `written` values have in common. `None` if there are none, or the budget runs out.
pub(crate) fn forced(puzzle: &Puzzle, written: &Answer, budget: &Budget) -> Option<Answer> {
    let mut model = Model::build(puzzle, Purpose::Solve, budget)?;
    for (lit, _) in model.literals(written) {
        // The class of solutions that search keeps to may have none with these values.
        model.shortcut = None;
        model.solver.add_clause(&[lit], DEFINITION);
    }
    (model.search(budget) == Outcome::Satisfied).then(|| backbone(puzzle, &mut model, budget).0)?
}

/// Asks again and again for a solution that differs where all so far agree. The model has just found one.
pub(crate) fn backbone(puzzle: &Puzzle, model: &mut Model, budget: &Budget) -> (Option<Answer>, Vec<Place>) {
    let (mut common, mut agreed) = (model.solution(puzzle), model.unproved());
    let mut undecided = Vec::new();
    loop {
        let differs: Vec<Lit> = agreed.iter().map(|&lit| !lit).collect();
        differs.iter().for_each(|&lit| model.solver.prefer(lit));
        model.solver.add_clause(&differs, DEFINITION);
        // The first clause excludes just the solution found, so the shortcuts of search still hold.
        let outcome = if undecided.is_empty() { model.search(budget) } else { model.solver.solve(&[], budget) };
        if outcome != Outcome::Satisfied {
            undecided.sort_unstable();
            return ((outcome == Outcome::Refuted).then_some(common), undecided);
        }
        agreed.retain(|&lit| model.solver.in_model(lit));
        let other = model.solution(puzzle);
        for (place, _) in common.clone().entries().filter(|&(place, value)| other.get(place) != Some(value)) {
            common.set(place, None);
            undecided.push(place);
        }
    }
}

/// The clues that can be weakened, each with what would be left of it.
pub(crate) fn spare_clues(puzzle: &Puzzle) -> Vec<(Place, Option<Clue>)> {
    let spec = puzzle.genre.spec();
    puzzle.all_clues().filter_map(|(place, clue)| Some((place, spec.weaken(place, clue, puzzle.size)?))).collect()
}

/// Drops clues in ever smaller batches while the rest still has no solution.
fn conflict(puzzle: &Puzzle, budget: &Budget) -> (Vec<Place>, bool) {
    let (mut kept, mut current, mut finished) = (spare_clues(puzzle), puzzle.clone(), true);
    let mut batch = kept.len();
    while batch > 0 && !budget.is_stopped() {
        let mut start = 0;
        while start < kept.len() && !budget.is_stopped() {
            let range = start..kept.len().min(start + batch);
            let mut trial = current.clone();
            kept[range.clone()].iter().for_each(|&(place, weaker)| trial.set(place, weaker));
            // A big batch is only a shortcut, and is not worth a long search.
            let share = if batch > 1 { budget.clone().with_work(3_000_000) } else { budget.clone() };
            let outcome =
                Model::build(&trial, Purpose::Solve, budget).map_or(Outcome::Unknown, |mut model| model.search(&share));
            if outcome == Outcome::Refuted {
                current = trial;
                kept.drain(range);
            } else {
                finished &= outcome == Outcome::Satisfied || batch > 1;
                start += batch;
            }
        }
        batch /= 2;
    }
    (kept.into_iter().map(|clue| clue.0).collect(), finished && !budget.is_stopped())
}
