//! Genres in which one loop is drawn.

mod slitherlink;
mod yajilin;

register! {
    slitherlink,
    yajilin,
}
