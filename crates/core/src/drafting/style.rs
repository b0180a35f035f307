//! How one puzzle differs from the next on purpose.
//!
//! A style is drawn for a puzzle and kept over many drafts. If each draft drew its own, the styles that succeed most
//! often would crowd out the rest.

use super::Drafting;

/// A way in which published puzzles of one genre differ. Each is drawn apart from the others.
#[derive(Clone, Copy)]
pub enum Aspect {
    /// How many clues there are.
    Clues,
    /// How large the rooms, islands or regions are.
    Regions,
    /// How much of the board the solution covers.
    Ink,
    /// Which clue values are favoured.
    Values,
    /// Whatever else marks the genre's boards, such as a motif.
    Layout,
}

/// By aspect: where the puzzle lies between the two extremes, in thousandths.
#[derive(Clone, Copy, Default)]
pub(super) struct Style([i32; Aspect::Layout as usize + 1]);

const STEPS: i32 = 1000;

impl Drafting<'_> {
    /// Draws a new style.
    pub fn restyle(&mut self) {
        self.style = Style(std::array::from_fn(|_| self.between(0, STEPS - 1)));
    }

    /// A number from `low` to `high`, both included, which stays the same until the style changes.
    pub fn leaning(&self, aspect: Aspect, low: i32, high: i32) -> i32 {
        low + (high - low + 1) * self.style.0[aspect as usize] / STEPS
    }

    /// Likewise, one of some choices. List a choice twice to have it twice as often.
    pub fn favoured<T: Copy>(&self, aspect: Aspect, choices: &[T]) -> T {
        choices[self.leaning(aspect, 0, choices.len() as i32 - 1) as usize]
    }
}
