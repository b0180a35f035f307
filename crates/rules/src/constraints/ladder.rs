//! A count with variables of its own, so that search can learn about the parts of a sum.

use enpitsu_core::model::{Constraints, Lit};

/// How many of some literals hold, up to a cap.
pub struct Ladder {
    /// At least one holds, at least two, and so on.
    pub rungs: Vec<Lit>,
}

impl Ladder {
    pub fn new(model: &mut Constraints, lits: impl IntoIterator<Item = Lit>, cap: usize) -> Ladder {
        let lits: Vec<Lit> = lits.into_iter().filter(|&lit| lit != Lit::FALSE).collect();
        let rungs: Vec<Lit> = (0..cap.min(lits.len())).map(|_| model.helper()).collect();
        for (count, &more) in rungs.iter().enumerate() {
            model.at_most_if(!more, lits.iter().copied(), count);
            model.at_least_if(more, lits.iter().copied(), count + 1);
        }
        rungs.windows(2).for_each(|pair| model.implies(pair[1], pair[0]));
        Ladder { rungs }
    }

    /// `count` must not be above the cap.
    pub fn at_least(&self, count: usize) -> Lit {
        match count {
            0 => Lit::TRUE,
            _ => self.rungs.get(count - 1).copied().unwrap_or(Lit::FALSE),
        }
    }
}
