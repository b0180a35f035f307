//! Genres in which things are placed in cells.

mod akari;
mod gokigen;
mod kin_kon_kan;
mod tatebo_yokobo;

register! {
    akari,
    gokigen,
    kin_kon_kan,
    tatebo_yokobo,
}
