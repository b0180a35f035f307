//! Changing a draft until a quick estimate says that it has the difficulty asked for.
//!
//! The generator builds a model to judge each change, and an estimate that knows its genre is many times cheaper. It
//! only chooses where the generator starts, so one that is wrong costs time and nothing else.

use enpitsu_core::prelude::*;

/// A climb that has not arrived after this many changes for each cell is left to the generator.
const CHANGES_A_CELL: usize = 20;
/// An estimate takes in the whole board, and on a larger one it is no quicker than the generator's own.
const MOST_CELLS: usize = 1600;
/// Nearly every knot that is deep enough for a hard step begins as a second solution. So an open cell weighs only as
/// much as this many cells of a knot, and the climb can pass through boards that have some.
const AN_OPEN_CELL: i32 = 2;

/// A solved board in a form that is quick to judge and to change.
pub(crate) trait Board: Sized {
    fn outlook(&self, wanted: Difficulty) -> Outlook;
    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Self>;
    fn draft(&self, drafting: &Drafting) -> Draft;
}

/// What logic seems to make of a board.
pub(crate) struct Outlook {
    /// What the logic of the difficulty asked for leaves open.
    pub open: Vec<Cell>,
    /// What easier logic leaves open.
    pub knot: Vec<Cell>,
    /// How many rounds the suppositions take that undo the knot.
    pub depth: usize,
}

impl Outlook {
    fn cost(&self, wanted: Difficulty) -> i32 {
        let promise = if wanted == Difficulty::Hard { self.knot.len() + self.depth } else { 0 };
        AN_OPEN_CELL * self.open.len() as i32 - promise as i32
    }
}

pub(crate) fn groomed(mut board: impl Board, wanted: Difficulty, drafting: &mut Drafting) -> Draft {
    let size = drafting.size;
    if size.area() > MOST_CELLS || drafting.budget.is_stopped() {
        return board.draft(drafting);
    }
    let (mut current, mut slight_knots) = (board.outlook(wanted), Vec::new());
    for _ in drafting.in_time(0..CHANGES_A_CELL * size.area()) {
        if current.open.is_empty() {
            match wanted {
                Difficulty::Easy => break,
                Difficulty::Medium if !current.knot.is_empty() => break,
                // Whether a short supposition is hard hangs on details that only the explainer knows.
                Difficulty::Hard if current.depth > 0 && !slight_knots.contains(&current.knot) => {
                    if !(drafting.explainer)(&board.draft(drafting).puzzle, Difficulty::Medium.tier(), drafting.budget)
                    {
                        break;
                    }
                    slight_knots.push(current.knot.clone());
                }
                _ => {}
            }
        }
        let spot = drafting.pick(&current.open).or_else(|| drafting.pick(&current.knot));
        let spot = spot.unwrap_or_else(|| size.cell(drafting.below(size.area())));
        let Some(changed) = board.changed(spot, drafting) else { continue };
        let next = changed.outlook(wanted);
        // Each three points of added cost leave a change a quarter of its chance.
        if drafting.below(1 << ((next.cost(wanted) - current.cost(wanted)) * 2 / 3).clamp(0, 20)) == 0 {
            (board, current) = (changed, next);
        }
    }
    board.draft(drafting)
}
