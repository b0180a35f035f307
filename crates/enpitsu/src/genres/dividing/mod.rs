//! Genres in which the board is divided.

mod shikaku;
mod tatamibari;
mod tentai_show;

register! {
    shikaku,
    tatamibari,
    tentai_show,
}
