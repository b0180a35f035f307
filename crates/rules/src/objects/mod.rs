//! Rules about objects that are placed in cells and never touch, such as stars and tents. An object is a
//! [marked](crate::marks::Marked) cell.

mod bands;
mod packing;
mod quotas;

use enpitsu_core::prelude::*;

pub use self::bands::{Supplier, confine};
pub use self::packing::{Ground, touching};
pub use self::quotas::{LINE_QUOTA, MARGIN_COUNT, ROOM_QUOTA, margin_count, quota};
use crate::constraints::findings::{Looked, findings};
use crate::marks::{Marked, marked};

/// A star may go in any cell.
pub const STARS: Filling = Filling::new(
    |puzzle| Slot::flags(puzzle.size.cells(), Ink::Star),
    |puzzle, model| declare(puzzle, model, const { &phrase!("has-star") }),
);

/// A tent may go in any cell without a clue.
pub const TENTS: Filling = Filling::new(
    |puzzle| Slot::flags(puzzle.free_cells(), Ink::Tent),
    |puzzle, model| declare(puzzle, model, const { &phrase!("has-tent") }),
);

fn declare(puzzle: &Puzzle, model: &mut Builder, words: &'static Phrase) {
    let flags = model.flags(puzzle.slots().iter().map(|slot| slot.place), words);
    model.provide(Marked(flags));
}

/// What an object is, as a key for the catalogue.
fn kind(puzzle: &Puzzle) -> &'static str {
    if puzzle.slots().first().is_some_and(|slot| slot.ink == Ink::Star) { "star" } else { "tent" }
}

pub const NO_CONTACT: Rule = Rule::new("no-contact", phrase!("no-contact"), &check_contact, &state_contact)
    .aided(&[Aid::new(Use::Search, &pairs_apart).replacing(&["no-contact"])]);

fn check_contact(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for a in check.size.cells().filter(|cell| answer.on(cell)) {
        for b in touching(a).filter(|&b| b > a && answer.on(b)) {
            check.fail([a, b], || msg!("objects-touch", object = kind(puzzle), a, b));
        }
    }
}

/// Each object clears all the cells round it in one step, so a pair is stated from both of its cells.
fn state_contact(puzzle: &Puzzle, model: &mut Stating) {
    let (marked, object) = (marked(model), kind(puzzle));
    for cell in puzzle.size.cells().filter(|&cell| marked[cell] != Lit::FALSE) {
        let (own, others): (Lit, Vec<Lit>) = (marked[cell], touching(cell).map(|other| !marked[other]).collect());
        let words = move || msg!("objects-never-touch", object, cell);
        findings(&mut model.at(cell, words), Looked::AtOnce, [own], move |sight| {
            if sight.sees(own) {
                sight.conclude(others.iter().copied(), words);
            }
        });
    }
}

fn pairs_apart(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    for a in puzzle.size.cells().filter(|&cell| marked[cell] != Lit::FALSE) {
        for b in touching(a).filter(|&b| b > a) {
            model.definitions().forbid([marked[a], marked[b]]);
        }
    }
}
