//! A number counts its own cell and the unshaded cells that it sees in four directions.

use enpitsu_core::prelude::*;

use super::marked;
use crate::constraints::sight::sees;

pub const SIGHT: Rule =
    Rule::new("sight", phrase!("sight"), &check, &state).revealing(&reveal).suiting(&[Medium::Shading]);

fn in_view(answer: &Answer, cell: Cell) -> impl Iterator<Item = Cell> + Clone + '_ {
    Dir::ALL.into_iter().flat_map(move |dir| answer.size().ray(cell, dir).take_while(|other| !answer.on(other)))
}

fn check(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, number) in puzzle.cell_numbers() {
        let count = 1 + in_view(answer, cell).count();
        let message = || msg!("number-sees", number, cell, count);
        if count > number as usize {
            check.fail(in_view(answer, cell).take(number as usize).chain([cell]), message);
        } else if count < number as usize {
            let ends = Dir::ALL.into_iter().filter_map(|dir| puzzle.size.ray(cell, dir).find(|other| answer.on(other)));
            check.fail(ends.chain([cell]), message);
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, number) in puzzle.cell_numbers() {
        sees(&mut model.at(cell, || msg!("number-sees", number, cell, count = number)), &shaded, cell, number as usize);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let unshaded = puzzle.size.cells().filter(|cell| !answer.on(cell));
    unshaded.map(|cell| (cell.into(), Clue::Number(1 + in_view(answer, cell).count() as u32))).collect()
}
