//! The next step from a partly filled board.

use enpitsu_kernel::{Budget, Outcome};

use super::check::{Standing, check, in_place, slot_map};
use super::explain::reasoner::Reasoner;
use super::explain::{Ending, Step, closing_steps, narrate};
use super::solve::{Verdict, solve};
use crate::board::{Answer, Place, Puzzle};
use crate::drafting::Draft;
use crate::model::{Lit, Model, Purpose};

/// The result of [`hint`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest step that fills something in comes last. Any before it make the notes that it rests on.
    Steps(Vec<Step>),
    /// These places are wrong. In a puzzle with several solutions, they cannot stay together with the rest.
    Mistakes(Vec<String>),
    /// The answer is a solution.
    Solved,
    /// The puzzle has several solutions, and logic forces nothing more.
    Stuck,
    /// The puzzle has no solution.
    Contradiction,
    /// The budget ran out.
    Unknown,
}

/// Points out mistakes, or else gives the easiest next step.
pub fn hint(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Hint {
    if check(puzzle, answer).status == Standing::Valid {
        return Hint::Solved;
    }
    match mistakes(puzzle, answer, budget) {
        Ok(wrong) if wrong.is_empty() => {}
        Ok(wrong) => return Hint::Mistakes(puzzle.names(&wrong)),
        Err(Verdict::None) => return Hint::Contradiction,
        Err(_) => return Hint::Unknown,
    }
    let Some(mut reasoner) = Reasoner::new(puzzle, Purpose::Narrate, budget) else { return Hint::Unknown };
    let (answer, _) = in_place(puzzle, answer, &slot_map(puzzle));
    reasoner.model.literals(&answer).into_iter().for_each(|(lit, _)| reasoner.write(lit));
    let fills = |reasoner: &Reasoner, sets: &[Lit]| sets.iter().any(|&lit| reasoner.fills(lit));
    let ending = reasoner
        .run_while_forced(&answer, |reasoner| reasoner.steps.iter().any(|step| fills(reasoner, &step.link.sets)));
    let Some(last) = reasoner.steps.iter().position(|step| fills(&reasoner, &step.link.sets)) else {
        return match ending {
            Ending::Solved => Hint::Solved,
            Ending::Stuck => {
                closing_steps(&reasoner, &answer).next().map_or(Hint::Stuck, |step| Hint::Steps(vec![step]))
            }
            Ending::Contradiction => Hint::Contradiction,
            Ending::Unknown => Hint::Unknown,
        };
    };
    let mut needed: Vec<Lit> = reasoner.steps[last].link.sets.clone();
    let mut steps = Vec::new();
    for step in reasoner.steps[..=last].iter().rev() {
        if step.link.sets.iter().any(|lit| needed.contains(lit)) {
            needed.extend(step.link.support.all_facts());
            steps.insert(0, narrate(&reasoner, step));
        }
    }
    Hint::Steps(steps)
}

/// The places where a value is written over a hidden given, and is not the one that it hides.
fn wrong_hidden_givens(puzzle: &Puzzle, answer: &Answer, solution: &Answer) -> Vec<Place> {
    let written = |place: Place| answer.get(place).filter(|&value| value > 0 && solution.get(place).is_none());
    if answer.entries().all(|(place, _)| written(place).is_none()) {
        return Vec::new();
    }
    let revealed = Draft::revealed(puzzle.clone(), solution.clone()).puzzle;
    let is_wrong =
        |&place: &Place| written(place).zip(revealed.number(place)).is_some_and(|(value, truth)| value as u32 != truth);
    answer.entries().map(|(place, _)| place).filter(is_wrong).collect()
}

/// The written places that no solution has. The error is the verdict if that is none or unknown.
pub(crate) fn mistakes(puzzle: &Puzzle, written: &Answer, budget: &Budget) -> Result<Vec<Place>, Verdict> {
    let (answer, misplaced) = in_place(puzzle, written, &slot_map(puzzle));
    let mut wrong: Vec<Place> = misplaced.into_iter().flat_map(|finding| finding.evidence).collect();
    let solved = solve(puzzle, budget);
    match solved.verdict {
        Verdict::None | Verdict::Unknown => return Err(solved.verdict),
        Verdict::Unique => {
            let differs = |&(place, value): &(Place, i32)| {
                solved.solutions[0].get(place).is_some_and(|truth| !Answer::agrees(value, truth))
            };
            wrong.extend(wrong_hidden_givens(puzzle, &answer, &solved.solutions[0]));
            wrong.extend(
                answer.entries().filter(differs).map(|entry| entry.0).filter(|place| written.get(place).is_some()),
            );
        }
        Verdict::Multiple => {
            let mut model = Model::build(puzzle, Purpose::Solve, budget).ok_or(Verdict::Unknown)?;
            let (mut kept, mut fits) = (Vec::new(), false);
            for (lit, place) in model.literals(&answer) {
                kept.push(lit);
                if fits && model.solver.in_model(lit) {
                    continue;
                }
                match model.solver.solve(&kept, budget) {
                    Outcome::Satisfied => fits = true,
                    Outcome::Refuted => wrong.extend(kept.pop().map(|_| place)),
                    Outcome::Unknown => return Err(Verdict::Unknown),
                }
            }
        }
    }
    wrong.sort_unstable();
    wrong.dedup();
    Ok(wrong)
}
