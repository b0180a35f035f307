//! Pictures and print. Everything is laid out as SVG, which resvg turns into PNG and krilla into PDF.
//!
//! This crate serves enpitsu's front ends, which pin its exact version. It writes no file.

mod api;
mod bitmap;
mod book;
mod caption;
mod entry;
mod files;
mod fonts;
mod illustrated;
mod page;
mod walkthrough;

pub use api::render;
pub use bitmap::read_png;
pub use book::Booklet;
pub use caption::with_rules;
pub use entry::{Entry, Extras};
pub use files::{PictureFormat, Printed, picture};
pub use fonts::FONT;
pub use illustrated::DocumentFormat;
pub use page::Paper;
pub use walkthrough::{Pace, guide, walkthrough};

mod words {
    enpitsu_core::catalogue!("print"; parent: enpitsu_core::WORDS);

    #[test]
    fn catalogue_matches_source() {
        enpitsu_harness::catalogue_matches_source(&WORDS, env!("CARGO_MANIFEST_DIR"));
    }
}
use words::WORDS;
