//! Rules that forbid one small picture of marks.

use enpitsu_core::prelude::*;

use super::{ANY_MARKS, kind, marked};

pub const NO_TOUCH: Rule =
    Rule::new("no-touch", phrase!("no-touch"), &check_no_touch, &state_no_touch).suiting(ANY_MARKS);

fn check_no_touch(check: &mut Check) {
    let (is_marked, marks) = (check.marks(), kind(check.puzzle));
    for [a, b] in check.size.inner_edges().map(Edge::cells) {
        if is_marked(a) && is_marked(b) {
            check.fail([a, b], || msg!("marks-touch", marks, a, b));
        }
    }
}

fn state_no_touch(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    for cell in puzzle.size.cells().filter(|&cell| marked[cell] != Lit::FALSE) {
        let mut here = model.at(cell, || msg!("marks-never-touch", marks = kind(puzzle)));
        for other in [cell.step(Dir::Down), cell.step(Dir::Right)] {
            if puzzle.size.contains(other) {
                here.any([!marked[cell], !marked[other]]);
            }
        }
    }
}

pub const NO_2X2: Rule =
    Rule::new("no-2x2", phrase!("no-2x2"), &check_blocks::<true>, &state_blocks::<true>).suiting(ANY_MARKS);

pub const NO_2X2_UNSHADED: Rule =
    Rule::new("no-2x2-unshaded", phrase!("no-2x2-unshaded"), &check_blocks::<false>, &state_blocks::<false>)
        .suiting(ANY_MARKS);

fn check_blocks<const MARKED: bool>(check: &mut Check) {
    let (is_marked, marks) = (check.marks(), kind(check.puzzle));
    for block in check.size.inner_corners().map(Corner::cells) {
        if block.iter().all(|&cell| is_marked(cell) == MARKED) {
            check.fail(block, || msg!("block-is-uniform", cell = block[0], marks, marked = MARKED));
        }
    }
}

fn state_blocks<const MARKED: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    for corner in puzzle.size.inner_corners() {
        let text = || msg!("block-cannot-be-uniform", cell = corner.cells()[0], marks = kind(puzzle), marked = MARKED);
        let [a, b, c, d] = corner.cells();
        model.at(corner, text).any([marked[a], marked[b], marked[c], marked[d]].map(|lit| lit.is(!MARKED)));
    }
}

pub const NOT_BLANK: Rule =
    Rule::new("not-blank", phrase!("not-blank"), &check_not_blank, &state_not_blank).suiting(&[Medium::Shading]);

fn check_not_blank(check: &mut Check) {
    if !check.size.cells().any(check.marks()) {
        check.fail(check.size.cells(), || msg!("nothing-shaded"));
    }
}

fn state_not_blank(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    model.everywhere(|| msg!("something-shaded")).any(puzzle.size.cells().map(|cell| marked[cell]));
}

/// No 2x2 block is chequered. That follows where both colours are connected, if need be through the world outside.
pub fn forbid_chequers(model: &mut Stating, text: fn(Cell) -> Message) {
    let marked = marked(model);
    for corner in model.size().inner_corners() {
        let [a, b, c, d] = corner.cells().map(|cell| marked[cell]);
        let mut here = model.at(corner, || text(corner.cells()[0]));
        here.forbid([a, !b, !c, d]);
        here.forbid([!a, b, c, !d]);
    }
}
