//! Plain checks of lines of sight.

use super::Check;
use crate::board::Dir;
use crate::phrase::counted;
use crate::vocabulary::sight::SIGHT;

impl Check<'_> {
    /// Each number counts its own cell and the unshaded cells that it sees.
    pub fn sight_counts(&mut self) {
        let (puzzle, answer, size) = (self.puzzle, self.answer, self.size);
        for (cell, number) in puzzle.cell_numbers() {
            let seen = Dir::ALL.into_iter().flat_map(|dir| size.ray(cell, dir).take_while(|other| !answer.on(other)));
            let found = 1 + seen.clone().count();
            let message = || format!("the {number} at {cell} sees {}, its own included", counted(found, "cell"));
            if found > number as usize {
                self.fail(&SIGHT, seen.take(number as usize).chain([cell]), message);
            } else if found < number as usize {
                let ends = Dir::ALL.into_iter().filter_map(|dir| size.ray(cell, dir).find(|other| answer.on(other)));
                self.fail(&SIGHT, ends.chain([cell]), message);
            }
        }
    }
}
