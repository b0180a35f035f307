//! Rules about marked cells. A marked cell is a shaded one or, where the answer is [writing](Medium::Writing), a
//! written one. Where it is [stones](Medium::Stones), it is a black one.

mod connected;
mod counts;
mod crowding;
mod dominoes;
pub mod islands;
mod lines;
mod local;
mod sight;
pub mod tiles;
mod two_groups;

use std::ops::Deref;
use std::rc::Rc;

use enpitsu_core::prelude::*;

pub use self::connected::{SHADED_CONNECTED, UNSHADED_CONNECTED, point_at_stranded};
pub use self::counts::{ARROW_COUNT, ROOM_COUNT, check_arrow};
pub use self::crowding::CROWDING;
pub use self::dominoes::{DOMINO_FIT, DOMINOES};
pub use self::lines::{EVEN_LINES, NO_FOUR, NO_FOUR_UNSHADED};
pub use self::local::{NO_2X2, NO_2X2_UNSHADED, NO_TOUCH, NOT_BLANK, forbid_chequers};
pub use self::sight::SIGHT;
pub use self::two_groups::{RoomGraph, TWO_GROUPS};

const ANY_MARKS: &[Medium] = &[Medium::Shading, Medium::Writing, Medium::Stones];

/// Any cell may be shaded.
pub const SHADE_ANY_CELL: Filling =
    Filling::new(|puzzle| Slot::flags(puzzle.size.cells(), Ink::Shade), declare_shading).with_media(&[Medium::Shading]);

/// Any cell without a clue may be shaded.
pub const SHADE_FREE_CELLS: Filling =
    Filling { slots: |puzzle| Slot::flags(puzzle.free_cells(), Ink::Shade), ..SHADE_ANY_CELL };

/// Whether each cell is marked. A filling with marked cells provides this.
pub struct Marked(pub PlaceMap<Lit>);

impl Deref for Marked {
    type Target = PlaceMap<Lit>;

    #[inline]
    fn deref(&self) -> &PlaceMap<Lit> {
        let Marked(flags) = self;
        flags
    }
}

pub fn marked(model: &Builder) -> Rc<Marked> {
    model.get()
}

/// Gives each slot a flag for being shaded.
pub fn declare_shading(puzzle: &Puzzle, model: &mut Builder) {
    let flags = model.flags(puzzle.slots().iter().map(|slot| slot.place), &said::SHADED);
    model.provide(Marked(flags));
}

/// What a mark is, as a key for the catalogue.
fn kind(puzzle: &Puzzle) -> &'static str {
    if puzzle.uses(Medium::Writing) {
        "writing"
    } else if puzzle.uses(Medium::Stones) {
        "stones"
    } else {
        "shading"
    }
}
