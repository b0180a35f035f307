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
    unshades(model, || msg!("marks-never-touch", marks = "shading"), |cell| puzzle.size.neighbours(cell));
}

/// While a cell is shaded the others are not.
///
/// It is stated twice. Among equal steps the first instance wins, and that is a propagator, which names the shaded cell
/// and all its neighbours together. Within a supposition the fastest wins, and only clauses are faster than the longer
/// argument about diagonal chains. Their helper puts a cell's own clauses one stride ahead of its neighbours'.
pub(crate) fn unshades<I: Iterator<Item = Cell>>(
    model: &mut Stating,
    text: fn() -> Message,
    others: impl Fn(Cell) -> I,
) {
    let (size, shaded) = (model.size(), marked(model));
    let cells: Vec<Cell> = size.cells().filter(|&cell| shaded[cell] != Lit::FALSE).collect();
    let unshading =
        |cell: Cell| Unshading { shaded: shaded[cell], others: others(cell).map(|other| shaded[other]).collect() };
    let watches = cells.iter().zip(0..).map(|(&cell, key)| (shaded[cell], key)).collect();
    model.everywhere(text).propagator(Unshades(cells.iter().copied().map(unshading).collect()), Pace::Local, watches);
    let spreading: Vec<Lit> = cells.iter().map(|_| model.helper()).collect();
    cells.iter().zip(&spreading).for_each(|(&cell, &spreads)| model.definitions().implies(shaded[cell], spreads));
    for (&cell, &spreads) in cells.iter().zip(&spreading) {
        let mut here = model.at(cell, text);
        others(cell).for_each(|other| here.forbid([spreads, shaded[other]]));
    }
}

struct Unshading {
    shaded: Lit,
    others: Vec<Lit>,
}

struct Unshades(Vec<Unshading>);

impl Propagator for Unshades {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> std::result::Result<(), Conflict> {
        let Unshades(by_key) = self;
        for Unshading { shaded, others } in changes.iter().map(|&key| &by_key[key as usize]) {
            others.iter().try_for_each(|&other| context.imply(!other, 0, &[*shaded]))?;
        }
        Ok(())
    }
}
