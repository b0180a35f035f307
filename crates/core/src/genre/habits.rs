//! How a genre's players are used to working on a screen. None of it bears on a verdict.

use crate::board::{Answer, Cell, Place, Puzzle};

#[derive(Clone, Copy)]
pub struct Habits {
    /// The slots that a player draws and rubs out as one thing, such as the edges under a bridge.
    pub objects: fn(&Puzzle) -> Vec<Vec<Place>>,
    /// Equal numbers lie side by side, so a drag copies one.
    pub copies_numbers: bool,
    /// The cells that light reaches, given the clues that the player has ticked.
    pub lit: fn(&Puzzle, &Answer, &[Place]) -> Vec<Cell>,
}

impl Habits {
    pub const PLAIN: Habits = Habits { objects: |_| Vec::new(), copies_numbers: false, lit: |_, _, _| Vec::new() };
    pub const COPYING: Habits = Habits { copies_numbers: true, ..Habits::PLAIN };
}
