//! Each shaded cell shares a side with exactly one other.

use enpitsu_core::prelude::*;

use super::marked;
use crate::constraints::table::{Ways, one_of};

pub const DOMINOES: Rule = Rule::new("dominoes", phrase!("dominoes"), &check_dominoes, &state_dominoes)
    .aided(&[FIT])
    .suiting(&[Medium::Shading]);

/// The id of the technique that weighs the dominoes through one cell.
pub const DOMINO_FIT: &str = "domino-fit";
const FIT: Aid = Aid::technique(DOMINO_FIT, phrase!("domino-fit"), &fit);

fn check_dominoes(check: &mut Check) {
    let (answer, size) = (check.answer, check.size);
    for cell in size.cells().filter(|cell| answer.on(cell)) {
        let partners = size.neighbours(cell).filter(|next| answer.on(next));
        match partners.clone().count() {
            0 => check.fail(size.neighbours(cell).chain([cell]), || msg!("domino-no-partner", cell)),
            1 => {}
            count => check.fail(partners.chain([cell]), || msg!("domino-many-partners", cell, count)),
        }
    }
}

fn state_dominoes(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for cell in puzzle.size.cells().filter(|&cell| shaded[cell] != Lit::FALSE) {
        let around = puzzle.size.neighbours(cell).map(|next| shaded[next]);
        let mut here = model.at(cell, || msg!("domino-one-partner", cell));
        here.detail(|| Box::new(move |occasion| word_partners(cell, occasion)));
        here.exactly_if(shaded[cell], around, 1);
    }
}

fn word_partners(cell: Cell, occasion: &Occasion) -> Message {
    let is_crowded = occasion.puzzle.size.neighbours(cell).filter(|next| occasion.board.on(next)).count() > 1;
    match occasion.sets.is_empty() || occasion.settles(cell) {
        true if is_crowded => msg!("domino-crowded", cell),
        true => msg!("domino-lonely", cell),
        false => msg!("domino-one-partner", cell),
    }
}

/// A shaded cell lies in one of its dominoes, with unshaded cells all around that.
fn fit(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    for cell in puzzle.size.cells().filter(|&cell| shaded[cell] != Lit::FALSE) {
        let mut ways = Ways::default();
        ways.add([!shaded[cell]]);
        for domino in size.neighbours(cell).map(|partner| [cell, partner]) {
            let around = domino.into_iter().flat_map(|half| size.neighbours(half));
            ways.add(around.map(|next| shaded[next].is(domino.contains(&next))));
        }
        let mut here = model.at(cell, || msg!("domino-must-fit", cell));
        here.detail(|| {
            Box::new(move |occasion| match occasion.settles(cell) {
                true => msg!("domino-no-fit", cell),
                false => msg!("domino-must-fit", cell),
            })
        });
        one_of(&mut here, ways, [], Pace::Last);
    }
}
