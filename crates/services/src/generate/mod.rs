//! Making puzzles that have one solution and a given difficulty.

mod finish;
mod harden;
mod minimize;
mod pattern;
mod search;
mod sketch;
mod thin;
mod trial;

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;

pub use self::finish::suggest;
pub use self::minimize::minimize;

/// A puzzle with one solution, which logic alone reaches.
#[derive(Clone, Debug)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Answer,
    pub difficulty: Difficulty,
    pub effort: f64,
}

/// Makes puzzle number `index`. The error says what to change if the order is impossible or hopeless.
pub fn generate(order: &Order, index: u64, budget: &Budget) -> Result<Generated> {
    let mut drafting = Drafting::new(order, index, budget)?;
    drafting.explainer = trial::is_logical;
    drafting.restyle();
    if drafting.difficulty == Difficulty::Trial {
        return Err(Error::request(msg!("trial-is-not-generated")));
    }
    let made = match (&order.draft, &order.pattern) {
        (Some(draft), _) => finish::finish(draft, order.difficulty.unwrap_or(Difficulty::Hard), &mut drafting),
        (_, Some(pattern)) => pattern::on_pattern(pattern, order.difficulty, &mut drafting),
        _ => search::fresh(&mut drafting),
    };
    match made {
        Err(error) if budget.is_stopped() && error.kind() != ErrorKind::Bug => {
            Err(Error::new(ErrorKind::OutOfBudget, msg!("no-time-to-generate")))
        }
        made => made,
    }
}

fn not_found(message: Message) -> Error {
    Error::new(ErrorKind::NotFound, message)
}
