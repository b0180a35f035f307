//! Genres in which cells are shaded.

mod heyawake;
mod nurikabe;

register! {
    heyawake,
    nurikabe,
}
