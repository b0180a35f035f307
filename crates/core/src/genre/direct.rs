//! A search of a genre's own, which needs no model.

use enpitsu_kernel::Budget;

use crate::board::{Answer, Puzzle};

/// Gives a verdict where building a model costs too much, or where clause learning is the wrong tool. It knows only the
/// genre's plain rules. Its solutions pass the checker like any others, and the enumeration tests count them.
#[derive(Clone, Copy)]
pub struct Direct {
    /// The work that a model's search gets first. With 0, a model is built only if this search gives up.
    pub after: u64,
    /// Two different solutions, or all of them if there are fewer. Each is [finished](Answer::finish). `None` if it gives
    /// up, as it must when the budget is spent.
    pub solutions: fn(&Puzzle, &Budget) -> Option<Vec<Answer>>,
}

impl Puzzle {
    /// Its genre's direct search, if no variant is in force and no rule is changed.
    pub fn direct(&self) -> Option<Direct> {
        self.genre.direct.filter(|_| self.variants.is_empty() && !self.has_changed_rules())
    }
}
