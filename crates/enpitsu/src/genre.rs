//! The genres that enpitsu knows, and the public face of one.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, Mutex, PoisonError};

use enpitsu_core::error::{Error, Result};
use enpitsu_core::genre::Genre as Inner;
use enpitsu_core::words::Speaker;
use enpitsu_formats::{Registry, names};
use serde::{Deserialize, Serialize};

use crate::{Language, Puzzle, Size};

#[cfg(not(all(feature = "play-only", target_arch = "wasm32")))]
macro_rules! family {
    ($name:ident) => {
        $name::GENRES
    };
}

#[cfg(all(feature = "play-only", target_arch = "wasm32"))]
macro_rules! family {
    ($name:ident) => {
        $name::PLAYABLE
    };
}

pub(crate) fn registry() -> Registry<'static> {
    static GENRES: LazyLock<Vec<Inner>> = LazyLock::new(|| {
        let families = [
            family!(enpitsu_genres_colouring),
            family!(enpitsu_genres_dividing),
            family!(enpitsu_genres_loops),
            family!(enpitsu_genres_numbers),
            family!(enpitsu_genres_paths),
            family!(enpitsu_genres_placing),
            family!(enpitsu_genres_shading),
            family!(enpitsu_genres_sheets),
        ];
        families.concat()
    });
    Registry::new(&GENRES)
}

/// A genre. Parse one that enpitsu knows from its id, its name or any alias, or [define](crate::define) your own.
///
/// With serde it is its id.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub struct Genre {
    pub(crate) inner: Inner,
}

impl Genre {
    /// Every genre that enpitsu knows, sorted by id.
    pub fn all() -> Vec<Genre> {
        let mut all: Vec<Genre> = registry().genres().map(|inner| Genre { inner }).collect();
        all.sort_by_key(|genre| genre.id());
        all
    }

    /// The stable id, such as `nanro` or `country-road`.
    pub fn id(self) -> &'static str {
        self.inner.id
    }

    /// The name for people.
    pub fn name(self) -> &'static str {
        self.inner.name
    }

    /// Its other names: those of puzz.link, English ones and the Japanese one.
    pub fn aliases(self) -> Vec<&'static str> {
        let mut aliases = Vec::new();
        for name in names(self.inner).filter(|&name| name != self.id()) {
            if !aliases.contains(&name) {
                aliases.push(name);
            }
        }
        aliases
    }

    /// The id and the text of each rule. A variation has [its own](Puzzle::rules).
    pub fn rules(self) -> Vec<(&'static str, &'static str)> {
        self.rules_in(Language::English)
    }

    /// Like [`Genre::rules`], in a language.
    pub fn rules_in(self, language: Language) -> Vec<(&'static str, &'static str)> {
        self.inner.rule_sheet().map(|rule| (rule.id, kept(Speaker::of(language).say(&rule.text.into())))).collect()
    }

    /// Like [`Genre::name`], in a language.
    pub fn name_in(self, language: Language) -> &'static str {
        self.inner.name_in(language)
    }

    /// A small puzzle with one solution. For a genre of your own it is a blank board.
    pub fn example(self) -> Puzzle {
        let inner = match self.inner.example {
            "" => enpitsu_core::board::Puzzle::blank(self.inner, self.usual_size()),
            text => enpitsu_formats::read_as(text, self.inner).expect("a test reads every example").puzzle,
        };
        Puzzle { inner }
    }

    /// The size that is generated unless another is asked for.
    pub fn usual_size(self) -> Size {
        self.inner.recipe.size
    }
}

/// Keeps a sentence of a rule sheet for good, and each only once.
fn kept(text: String) -> &'static str {
    static KEPT: Mutex<BTreeMap<String, &'static str>> = Mutex::new(BTreeMap::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.entry(text).or_insert_with_key(|text| text.clone().leak())
}

impl FromStr for Genre {
    type Err = Error;

    fn from_str(name: &str) -> Result<Genre> {
        registry().parse(name).map(|inner| Genre { inner })
    }
}

impl TryFrom<String> for Genre {
    type Error = Error;

    fn try_from(name: String) -> Result<Genre> {
        name.parse()
    }
}

impl From<Genre> for &'static str {
    fn from(genre: Genre) -> &'static str {
        genre.id()
    }
}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
