//! Plain checks of paths and networks.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use crate::loops::check_unbroken;

/// The drawn lines, each as far as a clue.
pub fn pieces(check: &mut Check) -> Rc<Vec<Piece>> {
    check.shared(|check| Piece::all(check.answer, check.size, stop_at_clues(check.puzzle)))
}

pub fn stop_at_clues(puzzle: &Puzzle) -> impl Fn(Cell) -> Passage + '_ {
    |cell| Passage::stop_if(puzzle.clue(cell).is_some())
}

/// A line neither branches nor stops in a cell without a clue.
pub fn check_unbroken_between_clues(check: &mut Check) {
    check.puzzle.free_cells().for_each(|cell| check_unbroken(check, cell));
}

/// No piece is closed.
pub fn check_no_ring(check: &mut Check, pieces: &[Piece]) {
    for piece in pieces.iter().filter(|piece| piece.closed) {
        check.fail(piece.edges(), || msg!("line-is-ring", cell = piece.cells[0]));
    }
}

/// The lines join all cells with a clue. `cut_off` gets two that they do not join.
pub fn check_one_network(check: &mut Check, cut_off: fn(Cell, Cell) -> Message) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let groups = Rooms::of(check.size, |_| true, |a, b| answer.on(a.edge_to(b)));
    let mut is_seen = vec![false; groups.len()];
    let clued = puzzle.cell_clues().map(|(cell, _)| cell);
    let firsts: Vec<Cell> = clued.filter(|&cell| !std::mem::replace(&mut is_seen[groups.id(cell)], true)).collect();
    if firsts.len() < 2 {
        return;
    }
    for (index, &cell) in firsts.iter().enumerate() {
        let fence = groups.holding(cell).iter().flat_map(|cell| cell.sides()).filter(|&side| groups.separates(side));
        check.fail(fence, || cut_off(cell, firsts[usize::from(index == 0)]));
    }
}
