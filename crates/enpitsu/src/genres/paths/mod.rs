//! Genres of paths and networks.

mod hashi;
mod hotaru_beam;
mod icebarn;
mod kaero;
mod numberlink;

register! {
    hashi,
    hotaru_beam,
    icebarn,
    kaero,
    numberlink,
}
