//! Changing a draft until a quick estimate says that it has the difficulty asked for.
//!
//! The generator builds a model to judge each change, and an estimate that knows its genre is many times cheaper. It
//! only chooses where the generator starts, so one that is wrong costs time and nothing else.

use enpitsu_core::prelude::*;

/// A climb that has not arrived after this many changes for each cell is left to the generator.
const CHANGES_A_CELL: usize = 20;
/// A change is kept if it leaves this many hundredths of the record toil, so that the climb can cross small dips.
const SLACK: usize = 92;
/// An estimate takes in the whole board, and on a larger one it is no quicker than the generator's own.
const MOST_CELLS: usize = 1600;

/// What logic seems to make of a board.
pub(crate) struct Outlook {
    /// Where the logic of the difficulty asked for stops.
    pub open: Vec<Cell>,
    /// Whether easier logic stops too.
    pub resists: bool,
    /// How slowly easier logic gets on.
    pub toil: usize,
}

pub(crate) fn groomed<Board>(
    mut board: Board,
    drafting: &mut Drafting,
    outlook: impl Fn(&Board, Difficulty) -> Outlook,
    change: impl Fn(&Board, Cell, &mut Drafting) -> Option<Board>,
) -> Board {
    let (size, wanted) = (drafting.size, drafting.difficulty);
    if size.area() > MOST_CELLS || drafting.budget.is_stopped() {
        return board;
    }
    let mut current = outlook(&board, wanted);
    let mut record = 0;
    for _ in drafting.in_time(0..CHANGES_A_CELL * size.area()) {
        if current.open.is_empty() && (current.resists || wanted == Difficulty::Easy) {
            break;
        }
        let spot = drafting.pick(&current.open).unwrap_or_else(|| size.cell(drafting.below(size.area())));
        let Some(changed) = change(&board, spot, drafting) else { continue };
        let next = outlook(&changed, wanted);
        if next.open.len() <= current.open.len() && (next.resists || 100 * next.toil >= SLACK * record) {
            if next.open.is_empty() {
                record = record.max(next.toil);
            }
            (board, current) = (changed, next);
        }
    }
    board
}
