//! Loops that end when time runs out.
//!
//! A loop over a shuffled list is one of them, so a genre keeps its time without asking. What it has drafted by then is
//! unfinished, and the generator drops it.

use std::ops::{Deref, DerefMut};

use enpitsu_kernel::Budget;

use super::Drafting;

/// A turn of a loop may walk the whole board. This many cells between two looks at the clock take about a millisecond.
const CELLS_A_POLL: usize = 100_000;
/// A loop of up to this many turns may be one of rounds, each with long loops of its own, so it looks at every turn.
const ROUNDS: usize = 300;
/// A shuffled list this short is a handful of choices, such as four directions, and is always gone through.
const HANDFUL: usize = 16;

/// The items of a loop, as long as the budget lasts.
pub struct InTime<'a, I> {
    items: I,
    budget: &'a Budget,
    interval: usize,
    until_poll: usize,
}

impl<I: Iterator> Iterator for InTime<'_, I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        if self.until_poll == 0 {
            if self.budget.is_stopped() {
                return None;
            }
            self.until_poll = self.interval;
        }
        self.until_poll -= 1;
        self.items.next()
    }
}

/// A list in random order. It is whole as a `Vec`, and a loop that consumes it ends when time runs out.
pub struct Shuffled<'a, T> {
    items: Vec<T>,
    budget: &'a Budget,
    interval: usize,
}

impl<T> Deref for Shuffled<'_, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Shuffled<'_, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}

impl<'a, T> IntoIterator for Shuffled<'a, T> {
    type Item = T;
    type IntoIter = InTime<'a, std::vec::IntoIter<T>>;

    fn into_iter(self) -> Self::IntoIter {
        let until_poll = if self.items.len() <= HANDFUL { usize::MAX } else { 0 };
        InTime { items: self.items.into_iter(), budget: self.budget, interval: self.interval, until_poll }
    }
}

impl<'a> Drafting<'a> {
    /// For a long loop that is not over a shuffled list.
    pub fn in_time<I: IntoIterator>(&self, items: I) -> InTime<'a, I::IntoIter> {
        let items = items.into_iter();
        let is_short = items.size_hint().1.is_some_and(|turns| turns <= ROUNDS);
        InTime { items, budget: self.budget, interval: if is_short { 1 } else { self.poll_interval() }, until_poll: 0 }
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Shuffled<'a, T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        Shuffled { items, budget: self.budget, interval: self.poll_interval() }
    }

    fn poll_interval(&self) -> usize {
        (CELLS_A_POLL / self.size.area()).max(1)
    }
}
