//! Genres in which the board is divided.

mod shikaku;

register! {
    shikaku,
}
