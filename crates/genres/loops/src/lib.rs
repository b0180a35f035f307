//! Genres in which one loop is drawn.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod barns;
mod castle_wall;
mod country_road;
mod masyu;
mod moon_or_sun;
mod reflect_link;
mod slalom;
mod slitherlink;
#[cfg(test)]
mod tests;
mod yajilin;

enpitsu_core::catalogue!("barns", "castle-wall", "country-road", "masyu", "moon-or-sun", "reflect-link", "slalom", "slitherlink", "yajilin"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    barns,
    castle_wall,
    country_road,
    masyu,
    moon_or_sun,
    reflect_link,
    slalom(tests::slalom_sample),
    slitherlink,
    yajilin,
}
