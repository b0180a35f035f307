//! Rules and clue forms that several genres have.

use super::{ClueForm, ClueKind, Rule, Spare};
use crate::board::{Place, Puzzle, Site};
use crate::error::{Error, Result};

pub(crate) const NO_TOUCH: Rule = Rule::new("no-touch", "No two shaded cells share a side.");
pub(crate) const UNSHADED_CONNECTED: Rule = Rule::new("unshaded-connected", "The unshaded cells are connected.");
pub(crate) const SHADED_CONNECTED: Rule = Rule::new("shaded-connected", "The shaded cells are connected.");
pub(crate) const NO_2X2: Rule = Rule::new("no-2x2", "No 2x2 block is fully shaded.");
pub(crate) const NOT_BLANK: Rule = Rule::new("not-blank", "At least one cell is shaded.");
pub(crate) const FILLED: Rule = Rule::new("filled", "Every cell gets a number.");
pub(crate) const LINE: Rule = Rule::new("line", "The line does not branch, cross itself or stop.");
pub(crate) const ONE_LOOP: Rule = Rule::new("one-loop", "There is exactly one loop.");

/// Holds in every genre, so rule sheets leave it out.
pub(crate) const IN_PLACE: Rule =
    Rule::new("in-place", "An answer is written only where the genre allows it, with the values that it allows.");

/// A number or `?` in a cell, which can be left out.
pub(crate) const CELL_NUMBER: ClueForm = ClueForm::new("number", Site::Cells, ClueKind::ANY_NUMBER, Spare::Remove);
/// A number or `?` in a cell, where the cell being a clue is part of the layout.
pub(crate) const ANCHORED_NUMBER: ClueForm = ClueForm::new("number", Site::Cells, ClueKind::ANY_NUMBER, Spare::Blank);
pub(crate) const ROOM_NUMBER: ClueForm = ClueForm::new("room number", Site::Rooms, ClueKind::ANY_NUMBER, Spare::Remove);

/// For [`Rules::validate`](super::Rules::validate).
pub(crate) fn one_number_a_room(puzzle: &Puzzle) -> Result<()> {
    for room in puzzle.rooms().iter() {
        let mut clued = room.iter().filter(|&&cell| puzzle.clue(Place::Room(cell)).is_some());
        if let (Some(first), Some(second)) = (clued.next(), clued.next()) {
            return Err(Error::new(format!("{first} and {second} are in one room, and a room has at most one number")));
        }
    }
    Ok(())
}
