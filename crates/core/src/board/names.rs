//! From the name of a place back to the place.

use std::collections::BTreeMap;

use super::{Place, Puzzle};

pub struct Names {
    items: BTreeMap<String, Place>,
}

impl Names {
    pub fn of(puzzle: &Puzzle) -> Names {
        let places =
            puzzle.slots().into_iter().map(|slot| slot.place).chain(puzzle.all_clues().map(|(place, _)| place));
        Names {
            items: places
                .filter(|place| matches!(place, Place::Item(_)))
                .map(|item| (puzzle.name(item), item))
                .collect(),
        }
    }

    /// An item that the puzzle has, or any place of a grid.
    pub fn place(&self, name: &str) -> Option<Place> {
        self.items.get(name).copied().or_else(|| Place::parse(name).filter(|place| !matches!(place, Place::Item(_))))
    }
}
