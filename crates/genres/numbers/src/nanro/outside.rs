//! Nanro Outside: a number beside the board is the first one met from there.

use enpitsu_core::prelude::*;
use enpitsu_rules::outside::{View, clued_views, reveal_views};

use super::{Board, COUNT, count_written};

pub(super) const FIRST_NUMBER: Rule =
    Rule::new("first-number", phrase!("nanro-first-number"), &check, &state).revealing(&reveal).needing(&[COUNT.id]);

fn check(check: &mut Check) {
    let (puzzle, answer, rooms, is_written) = (check.puzzle, check.answer, check.rooms(), check.marks());
    for (view, clue) in clued_views(puzzle) {
        let Some(index) = view.cells.iter().position(|&cell| is_written(cell)) else {
            check.fail(view.cells.iter().chain([&view.from]), || msg!("nanro-meets-none", outside = view.name(clue)));
            continue;
        };
        let (cell, mut evidence) = (view.cells[index], [&[view.from], &view.cells[..=index]].concat());
        let number = check.number(cell).unwrap_or_else(|| {
            evidence.extend(rooms.holding(cell));
            count_written(puzzle, answer, rooms.holding(cell)) as i32
        });
        if clue.number().is_some_and(|wanted| wanted as i32 != number) {
            check.fail(evidence, || msg!("nanro-meets-another", outside = view.name(clue), cell, number));
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let board = model.get::<Board>();
    for (view, clue) in clued_views(puzzle) {
        let fits = |cell: Cell| match clue.number() {
            Some(wanted) => board.numbers[board.rooms.id(cell)].number.is(wanted as i32),
            None => Lit::TRUE,
        };
        // By cell: whether a number stands before it.
        let mut before = vec![Lit::FALSE];
        for (index, cell) in view.cells.iter().enumerate() {
            let next = model.or([before[index], board.written[cell]]);
            before.push(next);
        }
        let firsts: Vec<Lit> = (view.cells.iter().zip(&before))
            .map(|(&cell, &earlier)| model.and([!earlier, board.written[cell], fits(cell)]))
            .collect();
        let mut here = model.at(view.from, || msg!("nanro-meets-first", outside = view.name(clue)));
        for (&cell, &earlier) in view.cells.iter().zip(&before) {
            here.any([earlier, !board.written[cell], fits(cell)]);
        }
        here.any(firsts);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    reveal_views(puzzle.size, |view: &View| {
        let first = view.cells.iter().find(|&cell| puzzle.clue(cell).is_some() || answer.on(cell))?;
        Some(count_written(puzzle, answer, rooms.holding(*first)))
    })
}
