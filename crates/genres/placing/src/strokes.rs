//! Cells that each get one of two strokes, with the values 1 and 2.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::digits::FILLED;

/// A cell's variable chooses between the two, so there is nothing to state.
pub(crate) const ONE_EACH: Rule = Rule { state: &|_, _| {}, ..FILLED };

/// Whether each cell has the first stroke.
pub(crate) fn first_strokes(model: &Builder) -> Rc<PlaceMap<Lit>> {
    model.get()
}

pub(crate) fn declare_strokes(puzzle: &Puzzle, model: &mut Builder, words: &'static Phrase) {
    let mut first: PlaceMap<Lit> = PlaceMap::new(puzzle.size);
    for Slot { place, .. } in puzzle.slots() {
        first[place] = model.fact(place, 1, Some(2), Role::Answer, words);
    }
    model.provide(first);
}
