//! The next step from a partly filled board.

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::{Budget, Outcome};

use crate::check::{Placed, Standing, check, in_place};
use crate::explain::reasoner::{Deduction, Reasoner};
use crate::explain::{Ending, Narrator, Step, closing_steps};
use crate::solve::{Verdict, solve};

#[derive(Clone, Debug)]
pub enum Hint {
    /// The easiest real move comes last. Any steps before it make the notes, dots and crosses that it rests on.
    Steps(Vec<Step>),
    /// These places are wrong. In a puzzle with several solutions, they cannot stay together with the rest.
    Mistakes(Vec<Place>),
    /// There is no next step.
    End(Ending),
}

/// Points out mistakes, or else gives the next real move.
pub fn hint(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Result<Hint> {
    if check(puzzle, answer, budget)?.status == Standing::Valid {
        return Ok(Hint::End(Ending::Solved));
    }
    match mistakes(puzzle, answer, budget)? {
        None => return Ok(Hint::End(Ending::Contradiction)),
        Some(wrong) if !wrong.is_empty() => return Ok(Hint::Mistakes(wrong)),
        Some(_) => {}
    }
    let mut reasoner = Reasoner::new(puzzle, Purpose::Narrate, budget)?;
    let answer = in_place(puzzle, answer, &puzzle.slot_map()).answer;
    literals(&reasoner.model, &answer).into_iter().for_each(|(lit, _)| reasoner.write(lit));
    let first_move = |reasoner: &Reasoner| reasoner.steps.iter().position(|step| is_a_move(reasoner, step, &answer));
    let ending = reasoner.run_while_forced(&settled(puzzle, &answer), |reasoner| first_move(reasoner).is_some())?;
    let fills = |step: &Deduction| step.link.sets.iter().any(|&lit| reasoner.fills(lit));
    Ok(match first_move(&reasoner).or_else(|| reasoner.steps.iter().position(fills)) {
        Some(last) => Hint::Steps(leading_to(&reasoner, last)),
        None if ending == Ending::Stuck => {
            closing_steps(&reasoner, &answer).next().map_or(Hint::End(ending), |step| Hint::Steps(vec![step]))
        }
        None => Hint::End(ending),
    })
}

/// An answer without the lines that may yet be doubled.
fn settled(puzzle: &Puzzle, answer: &Answer) -> Answer {
    let mut settled = answer.clone();
    let may_grow = |slot: &Slot| answer.get(slot.place).is_some_and(|value| slot.may_grow(value));
    puzzle.slots().into_iter().filter(may_grow).for_each(|slot| settled.set(slot.place, None));
    settled
}

/// What a player has said by an answer. A line that may yet be doubled says only that its place is not empty.
pub(crate) fn literals(model: &Model, answer: &Answer) -> Vec<(Lit, Place)> {
    let settled = settled(model.puzzle, answer);
    let is_growing = |place| answer.get(place) != settled.get(place);
    let empty = model.answer_facts().filter(|fact| fact.value == 0 && is_growing(fact.place));
    model.literals(&settled).into_iter().chain(empty.map(|fact| (!fact.lit, fact.place))).collect()
}

/// Whether a step changes the board by more than the dots and crosses that one rule gives, which many players leave out.
fn is_a_move(reasoner: &Reasoner, step: &Deduction, board: &Answer) -> bool {
    let written = step.link.sets.iter().filter_map(|&lit| reasoner.value_written(lit));
    written.filter(|&(place, value)| board.get(place) != Some(value)).any(|(place, value)| {
        step.tier > 1 || value != 0 || reasoner.slots[place].is_some_and(|slot| !slot.is_optional())
    })
}

/// The step with an index, after those that it rests on.
fn leading_to(reasoner: &Reasoner, last: usize) -> Vec<Step> {
    let mut needed: Vec<Lit> = reasoner.steps[last].link.sets.clone();
    let mut steps = Vec::new();
    for step in reasoner.steps[..=last].iter().rev() {
        if step.link.sets.iter().any(|lit| needed.contains(lit)) {
            needed.extend(step.link.support.all_facts());
            steps.push(step);
        }
    }
    let mut narrator = Narrator::new(reasoner);
    steps.into_iter().rev().map(|step| narrator.tell(step)).collect()
}

/// The written places that no solution has. `None` if the puzzle has no solution.
pub fn mistakes(puzzle: &Puzzle, written: &Answer, budget: &Budget) -> Result<Option<Vec<Place>>> {
    let Placed { answer, misplaced } = in_place(puzzle, written, &puzzle.slot_map());
    let solved = solve(puzzle, budget)?;
    let mut wrong = match solved.verdict {
        Verdict::None => return Ok(None),
        Verdict::Unknown => return Err(Error::out_of_budget()),
        Verdict::Unique => {
            let mut wrong = differences(puzzle, &answer, &solved.solutions[0]);
            wrong.retain(|place| written.get(place).is_some());
            wrong
        }
        Verdict::Multiple => misfits(puzzle, &answer, budget)?,
    };
    wrong.extend(misplaced.into_iter().flat_map(|finding| finding.evidence));
    wrong.sort_unstable();
    wrong.dedup();
    Ok(Some(wrong))
}

/// Where an answer differs from the only solution, the values written over hidden givens included.
fn differences(puzzle: &Puzzle, answer: &Answer, solution: &Answer) -> Vec<Place> {
    let revealed = std::cell::LazyCell::new(|| Draft::revealed(puzzle.clone(), solution.clone()).puzzle);
    let slots = puzzle.slot_map();
    let is_wrong = |&(place, value): &(Place, i32)| match solution.get(place) {
        Some(truth) if slots[place].is_some_and(|slot| slot.may_grow(value)) => truth < value,
        Some(truth) => !Answer::agrees(value, truth),
        None => value > 0 && revealed.number(place).is_some_and(|truth| value as u32 != truth),
    };
    answer.entries().filter(is_wrong).map(|(place, _)| place).collect()
}

/// The written places that no solution has together with those before them.
fn misfits(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Result<Vec<Place>> {
    let mut model = Model::build(puzzle, Purpose::Solve, budget).ok_or_else(Error::out_of_budget)?;
    let (mut kept, mut wrong, mut has_witness) = (Vec::new(), Vec::new(), false);
    for (lit, place) in literals(&model, answer) {
        kept.push(lit);
        if has_witness && model.solver().in_model(lit) {
            continue;
        }
        match model.solver_mut().solve(&kept, budget) {
            Outcome::Satisfied => has_witness = true,
            Outcome::Refuted => {
                kept.pop();
                wrong.push(place);
            }
            Outcome::Unknown => return Err(Error::out_of_budget()),
        }
    }
    Ok(wrong)
}
