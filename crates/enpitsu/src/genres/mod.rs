//! The genres, one module each, in families. Each family lists its own.

/// Lists modules that each have a `GENRE`, and gives each the shared tests.
macro_rules! register {
    ($($genre:ident,)*) => {
        pub(super) static GENRES: &[&dyn crate::genre::Rules] = &[$(&$genre::GENRE),*];

        #[cfg(test)]
        mod shared {
            $(mod $genre {
                crate::harness::shared_tests!(super::super::$genre::GENRE);
            })*
        }
    };
}

mod dividing;
mod loops;
mod numbers;
mod paths;
mod placing;
mod shading;
mod sheets;

/// What nearly every genre uses.
mod prelude {
    pub(crate) use crate::board::*;
    pub(crate) use crate::checks::Check;
    pub(crate) use crate::drafting::{Draft, Drafting, RoomShape};
    pub(crate) use crate::error::{Error, Result};
    pub(crate) use crate::formats::pzpr::FileId;
    pub(crate) use crate::formats::{Formats, link_parts as link, pzpr_parts as file};
    pub(crate) use crate::genre::common::*;
    pub(crate) use crate::genre::*;
    pub(crate) use crate::model::*;
    pub(crate) use crate::phrase::counted;
    pub(crate) use crate::scene::{Layer, Painter, Tone};
}

use crate::genre::Genre;

pub(crate) fn registry() -> impl Iterator<Item = Genre> + Clone {
    let families = [
        dividing::GENRES,
        loops::GENRES,
        numbers::GENRES,
        paths::GENRES,
        placing::GENRES,
        shading::GENRES,
        sheets::GENRES,
    ];
    families.into_iter().flatten().map(|&rules| Genre(rules))
}
