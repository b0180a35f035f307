//! The rules of the library that a genre of your own can use. Each brings its techniques and shortcuts along.

use enpitsu_core::genre::Medium;
use enpitsu_rules::{loops, marks};

use super::Rule;

macro_rules! library {
    ($($(#[$doc:meta])* $name:ident = $rule:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name() -> Rule {
            Rule { inner: $rule }
        }
    )*};
}

library! {
    /// No two shaded cells share a side.
    no_touch = marks::NO_TOUCH;
    /// No 2x2 block is fully shaded.
    no_2x2 = marks::NO_2X2;
    /// No 2x2 block is fully unshaded.
    no_2x2_unshaded = marks::NO_2X2_UNSHADED;
    /// The shaded cells are connected.
    shaded_connected = marks::SHADED_CONNECTED;
    /// The unshaded cells are connected.
    unshaded_connected = marks::UNSHADED_CONNECTED;
    /// At least one cell is shaded.
    not_blank = marks::NOT_BLANK;
    /// A room's number is how many of its cells are shaded.
    room_count = marks::ROOM_COUNT;
    /// A number counts its own cell and the unshaded cells that it sees in the four directions.
    sight = marks::SIGHT;
    /// There is exactly one loop.
    one_loop = loops::ONE_LOOP.suiting(&[Medium::CentreLoops, Medium::GridLoops]);
    /// A loop through the centres of cells visits every cell.
    every_cell = loops::EVERY_CELL;
    /// A loop along the grid lines visits every grid point.
    every_point = loops::EVERY_POINT;
}
