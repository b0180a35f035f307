//! Words for a directed line that passes a cell.

use enpitsu_core::prelude::*;

use super::{Flow, with_outcome};
use crate::loops::{Lines, lines};

/// Opens the instance that lets one line enter a cell and leave it, or none. The filling provides a [`Flow`].
pub fn passage<'a>(model: &'a mut Stating, cell: Cell) -> Constraints<'a> {
    let mut here = model.at(cell, || msg!("line-passes-once", cell));
    let (lines, flow) = (lines(&here), here.get::<Flow>());
    here.detail(|| {
        Box::new(move |occasion| with_outcome(words(cell, &lines, &flow, occasion), occasion, &lines, &flow))
    });
    here
}

fn words(cell: Cell, lines: &Lines, flow: &Flow, occasion: &Occasion) -> Message {
    let holds = |lit: Lit| lit == Lit::TRUE || (occasion.is_known)(lit) || occasion.premises.contains(&lit);
    let count = |is_so: &dyn Fn(Dir) -> bool| Dir::ALL.into_iter().filter(|&dir| is_so(dir)).count();
    let (ins, outs) = (count(&|dir| holds(flow.enters(cell, dir))), count(&|dir| holds(flow.leaves(cell, dir))));
    let drawn = count(&|dir| holds(lines[cell.side(dir)]));
    let is_settled = |edge: &Edge| {
        let is_set = |&lit: &Lit| (occasion.fact)(lit).is_some_and(|fact| fact.place == Place::Edge(*edge));
        holds(lines[edge]) || holds(!lines[edge]) || occasion.sets.iter().any(is_set)
    };
    // These are open on the board, and only their direction keeps the line from them.
    let others: Vec<Edge> = cell.sides().into_iter().filter(|edge| !is_settled(edge)).collect();
    let state = match (drawn, ins, outs) {
        (3.., ..) => "branched",
        (_, 2.., _) => "entered-twice",
        (_, _, 2..) => "left-twice",
        (2, ..) => "passed",
        (_, 1, _) => "entered",
        (_, _, 1) => "left",
        (1, ..) => "reached",
        _ if others.is_empty() => "dead-end",
        _ => "empty",
    };
    msg!("line-passes", cell, state, is_narrow = others.is_empty(), others = list(others))
}
