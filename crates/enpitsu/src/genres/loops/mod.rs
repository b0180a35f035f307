//! Genres in which one loop is drawn.

mod barns;
mod country_road;
mod masyu;
mod reflect_link;
mod slalom;
mod slitherlink;
mod yajilin;

register! {
    barns,
    country_road,
    masyu,
    reflect_link,
    slalom,
    slitherlink,
    yajilin,
}
