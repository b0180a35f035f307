//! The public face of a genre, and finding one by name.

use std::fmt;
use std::str::FromStr;

use super::{Rules, Spec};
use crate::board::{Puzzle, Size};
use crate::error::{Error, Result, quote};
use crate::formats::is_other_genre;

/// One of the genres that enpitsu knows. Parse one from its id, its name or any alias.
#[derive(Clone, Copy)]
pub struct Genre(pub(crate) &'static dyn Rules);

impl Genre {
    /// Every genre, sorted by id.
    pub fn all() -> Vec<Genre> {
        let mut all: Vec<Genre> = crate::genres::registry().collect();
        all.sort_by_key(|genre| genre.id());
        all
    }

    /// The stable id, such as `nanro` or `country-road`.
    pub fn id(self) -> &'static str {
        self.spec().id
    }

    /// The name for people.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Its other names: those of puzz.link, English ones and the Japanese one.
    pub fn aliases(self) -> Vec<&'static str> {
        let mut aliases = Vec::new();
        for name in self.names().filter(|&name| name != self.id()) {
            if !aliases.contains(&name) {
                aliases.push(name);
            }
        }
        aliases
    }

    /// The id and the text of each rule.
    pub fn rules(self) -> Vec<(&'static str, &'static str)> {
        self.spec().rules.iter().map(|rule| (rule.id, rule.text)).collect()
    }

    /// A small puzzle with one solution.
    pub fn example(self) -> Puzzle {
        self.spec().example.parse().expect("a test reads every example")
    }

    /// The size that is generated unless another is asked for.
    pub fn usual_size(self) -> Size {
        self.spec().recipe.size
    }

    pub(crate) fn rules_impl(self) -> &'static dyn Rules {
        self.0
    }

    pub(crate) fn spec(self) -> &'static Spec {
        self.0.spec()
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        let spec = self.spec();
        let others = spec.formats.link_names().iter().chain(spec.aliases).copied();
        [spec.id].into_iter().chain(others).chain([spec.japanese])
    }

    pub(crate) fn find(name: &str) -> Option<Genre> {
        let registry = crate::genres::registry;
        registry().find(|genre| genre.names().any(|own| own == name)).or_else(|| {
            let is_meant = |own: &str| squeezed(own).eq(squeezed(name));
            registry().filter(|_| !name.contains('/')).find(|genre| genre.names().chain([genre.name()]).any(is_meant))
        })
    }
}

/// Names are compared without letter case, spaces or hyphens.
fn squeezed(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).map(|c| c.to_ascii_lowercase())
}

impl FromStr for Genre {
    type Err = Error;

    fn from_str(name: &str) -> Result<Genre> {
        Genre::find(name).ok_or_else(|| {
            if is_other_genre(&name.to_lowercase()) {
                return Error::new(format!("{} is a puzz.link genre that enpitsu does not have", quote(name)));
            }
            let wanted: String = squeezed(name).take(40).collect();
            let distances = crate::genres::registry().flat_map(|genre| genre.names().map(move |own| (own, genre)));
            let nearest = distances
                .map(|(own, genre)| (strsim::osa_distance(&String::from_iter(squeezed(own)), &wanted), genre.id()))
                .min();
            let advice = match nearest {
                Some((distance, id)) if distance <= 1 + wanted.chars().count() / 4 => format!("did you mean `{id}`?"),
                _ => "`enpitsu genres` lists the genres".into(),
            };
            Error::new(format!("{} is not a genre; {advice}", quote(name)))
        })
    }
}

impl PartialEq for Genre {
    fn eq(&self, other: &Genre) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Genre {}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
