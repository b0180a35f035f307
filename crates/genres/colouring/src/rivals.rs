//! Other solutions of a draft. Where the layout is the clue, the shortest way to one solution is to spoil each of the
//! others in turn.

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::Outcome;

/// The work a cell for one search. A draft that needs more is far too hard for logic.
const WORK: u64 = 3000;

pub(crate) enum Rival {
    None,
    Found(Answer),
    Unknown,
}

pub(crate) fn rival(Draft { puzzle, answer }: &Draft, drafting: &Drafting) -> Rival {
    let budget = drafting.budget.clone().with_work(WORK * puzzle.size.area().max(100) as u64);
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, &budget) else { return Rival::Unknown };
    let own: Vec<Lit> = model.literals(answer).into_iter().map(|(lit, _)| lit).collect();
    model.exclude(&own);
    match model.solver_mut().solve(&[], &budget) {
        Outcome::Satisfied => Rival::Found(model.solution()),
        Outcome::Refuted => Rival::None,
        Outcome::Unknown => Rival::Unknown,
    }
}

/// Whether the rules settle every cell one at a time, with no supposition.
pub(crate) fn is_plain(puzzle: &Puzzle, drafting: &Drafting) -> bool {
    Model::build(puzzle, Purpose::Solve, drafting.budget).is_some_and(|mut model| {
        model.solver_mut().propagate(Pace::Last).is_ok()
            && model.answer_facts().all(|fact| model.solver().value(fact.lit).is_some())
    })
}

/// Differences this many steps apart seldom have one cause, so each is spoilt in the same round.
const APART: i32 = 7;
/// A draft that still has rivals after this many rounds is left to the generator's own walk.
const ROUNDS: usize = 120;

/// Spoils rivals until there is none. `spoil` tries to do so at a cell in which one differs, and keeps the answer. If no
/// cell serves, the genre's recipe varies the draft there.
pub(crate) fn without_rivals(
    mut draft: Draft,
    drafting: &mut Drafting,
    spoil: impl Fn(&mut Draft, &Answer, Cell, &mut Drafting) -> Option<()>,
) -> Draft {
    for _ in drafting.in_time(0..ROUNDS) {
        let Rival::Found(other) = rival(&draft, drafting) else { break };
        let differing: Vec<Cell> =
            drafting.size.cells().filter(|cell| other.on(cell) != draft.answer.on(cell)).collect();
        let mut spoilt: Vec<Cell> = Vec::new();
        for cell in drafting.shuffled(differing.iter().copied()) {
            if spoilt.iter().all(|done| done.distance(cell) >= APART) {
                spoilt.extend(spoil(&mut draft, &other, cell, drafting).map(|()| cell));
            }
        }
        if let Some(cell) = drafting.pick(&differing).filter(|_| spoilt.is_empty()) {
            let mut varied = (0..8).filter_map(|_| (drafting.recipe.vary)(&draft, cell.into(), drafting));
            draft = varied.next().unwrap_or(draft);
        }
    }
    draft
}
