//! The 2x2 rules as a player takes them here: the cells of one tile count as one.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::tiles::Tiles;
use enpitsu_rules::marks::{self, marked};

pub(super) const NO_2X2: Rule = marks::NO_2X2.worded(phrase!("no-shaded-block")).aided(&[SHADED]);
pub(super) const NO_2X2_UNSHADED: Rule = marks::NO_2X2_UNSHADED.aided(&[UNSHADED]);

const SHADED: Aid = Aid::new(Use::Steps, &state::<true>).replacing(&[marks::NO_2X2.id]);
const UNSHADED: Aid = Aid::new(Use::Steps, &state::<false>).replacing(&[marks::NO_2X2_UNSHADED.id]);

fn state<const IS_SHADED: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, tiles) = (marked(model), model.get::<Tiles>());
    for corner in puzzle.size.inner_corners() {
        let block = corner.cells();
        let is_first =
            |&at: &usize| block[..at].iter().all(|&other| tiles.cells.id(other) != tiles.cells.id(block[at]));
        let text = || msg!("nurimaze-block", cell = block[0], marks = "shading", marked = IS_SHADED);
        model.at(corner, text).forbid((0..4).filter(is_first).map(|at| shaded[block[at]].is(IS_SHADED)));
    }
}
