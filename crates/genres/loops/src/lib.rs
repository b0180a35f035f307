//! Genres in which one loop is drawn.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.

mod barns;
mod country_road;
mod masyu;
mod reflect_link;
mod slalom;
mod slitherlink;
#[cfg(test)]
mod tests;
mod yajilin;

enpitsu_core::catalogue!("barns", "country-road", "masyu", "reflect-link", "slalom", "slitherlink", "yajilin"; parent: enpitsu_rules::WORDS);

enpitsu_core::family! {
    barns,
    country_road,
    masyu,
    reflect_link,
    slalom(tests::slalom_sample),
    slitherlink,
    yajilin,
}
