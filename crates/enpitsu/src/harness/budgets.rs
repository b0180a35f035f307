//! Each genre stops when it is told to. Work is counted in random draws and in looks at the budget, never in time.

use std::cell::Cell;

use enpitsu_kernel::Budget;

use crate::board::Size;
use crate::genre::Genre;
use crate::services::generate::Generator;

thread_local! {
    /// The random draws since the last look at the budget that let the work go on.
    pub(crate) static DRAWS: Cell<usize> = const { Cell::new(0) };
    static POLLS: Cell<usize> = const { Cell::new(0) };
}

/// A budget that lasts for so many looks. [`polls`] counts them.
pub(crate) fn lasting(looks: usize) -> Budget {
    POLLS.set(0);
    DRAWS.set(0);
    Budget::unlimited().with_stop(move || {
        let is_over = POLLS.replace(POLLS.get() + 1) >= looks;
        if !is_over {
            DRAWS.set(0);
        }
        is_over
    })
}

pub(crate) fn polls() -> usize {
    POLLS.get()
}

/// Wherever a draft is cut short, nothing panics, no puzzle comes of it, and a few passes over the board end the call.
pub(crate) fn generation_stops_when_told(genre: Genre) {
    let size = Size::of(41, 41);
    for looks in [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233] {
        let made = Generator::new(genre).size(size).generate(0, &lasting(looks));
        assert!(made.is_err() || polls() <= looks, "a puzzle was made after look {looks}");
        let passes = DRAWS.get() / size.area();
        assert!(passes <= 12, "{passes} draws a cell follow look {looks}");
    }
}
