//! Shaded cells that may not touch, as a player takes them: a shaded cell unshades all its neighbours in one step.

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::marks::{self, UNSHADED_CONNECTED, marked};

pub(crate) const NO_TOUCH: Rule =
    marks::NO_TOUCH.aided(&[Aid::new(Use::Steps, &state).replacing(&[marks::NO_TOUCH.id])]);

/// The glance at what shading a cell does to its neighbours, for a genre in which that can break these rules.
pub(crate) const fn neighbours_glance(breaks: &'static [&'static str]) -> Glance {
    Glance::new("neighbours", phrase!("glance-neighbours"), &[NO_TOUCH.id], breaks)
}

/// The glance at the cells that must then stay unshaded to keep the others connected.
pub(crate) const fn escape_glance(breaks: &'static [&'static str]) -> Glance {
    Glance::new("escape", phrase!("glance-escape"), &[NO_TOUCH.id, UNSHADED_CONNECTED.id], breaks)
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    for cell in puzzle.size.cells() {
        let mut here = model.at(cell, || msg!("marks-never-touch", marks = "shading"));
        unshades(&mut here, cell, puzzle.size.neighbours(cell));
    }
}

/// While a cell is shaded the others are not. Nothing is deduced the other way round.
pub(crate) fn unshades(model: &mut Constraints, cell: Cell, others: impl Iterator<Item = Cell>) {
    let shaded = marked(model);
    let unshades = Unshades { shaded: shaded[cell], others: others.map(|other| shaded[other]).collect() };
    if unshades.shaded != Lit::FALSE {
        model.propagator(unshades, Pace::Local, vec![(shaded[cell], 0)]);
    }
}

struct Unshades {
    shaded: Lit,
    others: Vec<Lit>,
}

impl Propagator for Unshades {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> std::result::Result<(), Conflict> {
        if !context.is_true(self.shaded) {
            return Ok(());
        }
        self.others.iter().try_for_each(|&other| context.imply(!other, 0, &[self.shaded]))
    }
}
