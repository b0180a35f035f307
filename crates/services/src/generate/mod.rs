//! Making puzzles that have one solution and a given difficulty.

mod aim;
mod anchors;
mod finish;
mod harden;
mod hidden;
mod minimize;
mod pattern;
mod portrait;
mod ruled;
mod search;
mod sketch;
mod steer;
mod theme;
mod thin;
mod trial;

use std::ops::RangeInclusive;

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;

use self::aim::Aim;
pub use self::finish::suggest;
pub use self::minimize::minimize;
use self::trial::{Graded, Made, paid_cells};
use crate::critique::{Blemishes, unused};
use crate::level::level;

/// A puzzle with one solution, which logic alone reaches.
#[derive(Clone, Debug)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Answer,
    pub difficulty: Difficulty,
    pub effort: f64,
    pub level: Option<u8>,
}

/// The solver's work for each cell, after which an aim or a theme is refused. At 10x10 that is several seconds.
const AIMED_WORK: u64 = 1_200_000;
/// A level alone gets this many times the work. Published puzzles have every level, so such an order is seldom hopeless.
const PATIENCE_FOR_A_LEVEL: usize = 3;
/// A puzzle is dropped if more than one cell in this many is unused.
const CELLS_AN_UNUSED: usize = 4;
const BEST_OF: RangeInclusive<usize> = 1..=1000;

/// Makes puzzle number `index`. The error says what to change if the order is impossible or hopeless.
pub fn generate(order: &Order, index: u64, budget: &Budget) -> Result<Generated> {
    if !BEST_OF.contains(&order.best_of) {
        return Err(Error::request(msg!("best-of-is-wrong", most = *BEST_OF.end())));
    }
    let mut candidates = Vec::new();
    for candidate in 0..order.best_of as u64 {
        // Far apart in the series, so that no two puzzles of a run share a candidate.
        let made = match make(order, index.wrapping_add(candidate << 40), budget) {
            Err(error) if budget.is_stopped() && error.kind() != ErrorKind::Bug => {
                return Err(Error::new(ErrorKind::OutOfBudget, msg!("no-time-to-generate")));
            }
            made => made?,
        };
        candidates.push(made);
    }
    let blemishes = |made: &Made| Blemishes::of(&made.graded.puzzle, &made.solution, &made.graded.trial.path);
    let Made { graded: Graded { puzzle, trial }, solution } =
        candidates.into_iter().min_by_key(blemishes).expect("there is at least one");
    let level = level(&puzzle, trial.effort);
    Ok(Generated { puzzle, solution, difficulty: trial.difficulty, effort: trial.effort, level })
}

fn make(order: &Order, index: u64, budget: &Budget) -> Result<Made> {
    let mut drafting = Drafting::new(order, index, budget)?;
    drafting.explainer = trial::is_logical;
    drafting.restyle();
    if drafting.difficulty == Difficulty::Trial {
        return Err(Error::request(msg!("trial-is-not-generated")));
    }
    let aim = Aim::of(order)?;
    if let Some(draft) = &order.draft {
        if aim.is_some() {
            return Err(Error::request(msg!("draft-takes-no-aim")));
        }
        let mut draft = draft.clone();
        order
            .variants
            .iter()
            .try_for_each(|name| draft.genre.variant_flag(name).map(|flag| draft.add_variant(flag)))?;
        order.changes.apply(&mut draft)?;
        draft.ensure_valid()?;
        let (ceiling, symmetry) =
            (order.difficulty.unwrap_or(Difficulty::Hard), order.symmetry.unwrap_or(Symmetry::None));
        return finish::Finishing { draft: &draft, ceiling, symmetry, drafting: &mut drafting }.run();
    }
    let Some(aim) = aim else {
        let metered = budget.clone().with_total_work(u64::MAX);
        drafting.budget = &metered;
        let is_portrait = order.picture.is_some() && order.genre.recipe.is_portrait && order.difficulty.is_none();
        return if is_portrait { portrait::portray(&mut drafting) } else { search::fresh(&mut drafting) };
    };
    theme::ensure_possible(&drafting)?;
    let patience = if order.technique.is_none() && order.theme.is_plain() { PATIENCE_FOR_A_LEVEL } else { 1 };
    let limited = budget.clone().with_total_work(patience as u64 * AIMED_WORK * paid_cells(drafting.size));
    drafting.budget = &limited;
    match &order.theme.pattern {
        Some(pattern) => pattern::on_pattern(pattern, &aim, &mut drafting),
        None => steer::to_aim(&aim, patience * steer::WALKS, &mut drafting),
    }
}

fn is_presentable(made: &Made) -> bool {
    CELLS_AN_UNUSED * unused(&made.graded.puzzle, &made.solution).len() <= made.graded.puzzle.size.area()
}

fn not_found(message: Message) -> Error {
    Error::new(ErrorKind::NotFound, message)
}
