//! Finding a genre by its name.

use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;

use crate::Formats;

/// The most letters of a wrong name that are compared with the right ones.
const LONGEST_NAME: usize = 40;

/// The genres that a text may name.
#[derive(Clone, Copy)]
pub struct Registry<'a> {
    genres: &'a [Genre],
}

/// A genre's id, the names that links have for it, its aliases and its Japanese name.
pub fn names(genre: Genre) -> impl Iterator<Item = &'static str> {
    let spec = genre.spec();
    let in_links = Formats::pzpr(genre).map_or(&[][..], |pzpr| pzpr.names);
    [spec.id]
        .into_iter()
        .chain(in_links.iter().chain(spec.aliases).copied())
        .chain([spec.japanese])
        .filter(|name| !name.is_empty())
}

impl<'a> Registry<'a> {
    pub fn new(genres: &'a [Genre]) -> Registry<'a> {
        Registry { genres }
    }

    pub fn genres(self) -> impl Iterator<Item = Genre> + 'a {
        self.genres.iter().copied()
    }

    pub fn find(self, name: &str) -> Option<Genre> {
        let exact = self.genres().find(|&genre| names(genre).any(|own| own == name));
        if exact.is_some() || name.contains('/') {
            return exact;
        }
        let is_meant = |own: &str| squeezed(own).eq(squeezed(name));
        self.genres().find(|&genre| names(genre).chain([genre.name]).any(is_meant))
    }

    /// Like [`Registry::find`], with an error that helps.
    pub fn parse(self, name: &str) -> Result<Genre> {
        self.find(name).ok_or_else(|| Error::new(ErrorKind::UnknownGenre, self.advice(name)))
    }

    /// A genre, or a genre with one of its variants, as in `nanro-signpost` and `Killer Sudoku`.
    pub fn find_variation(self, name: &str) -> Option<(Genre, Option<&'static Variant>)> {
        // Any line may be tried, and a row of a grid should be turned down at once.
        name.contains(char::is_alphabetic).then_some(())?;
        let is_meant = |first: &str, second: &str| squeezed(first).chain(squeezed(second)).eq(squeezed(name));
        let named = self.genres().find_map(|genre| {
            let is_named = |own: &&Variant| is_meant(genre.id, own.name) || is_meant(own.name, genre.id);
            Some((genre, Some(genre.spec().variants.iter().find(is_named)?)))
        });
        named.or_else(|| Some((self.find(name)?, None)))
    }

    /// Like [`Registry::find_variation`], with an error that helps.
    pub fn parse_variation(self, name: &str) -> Result<(Genre, Option<&'static Variant>)> {
        self.find_variation(name).ok_or_else(|| Error::new(ErrorKind::UnknownGenre, self.advice(name)))
    }

    fn advice(self, name: &str) -> Message {
        let lower = name.to_lowercase();
        if include_str!("other-genres.txt").split_ascii_whitespace().any(|other| other == lower) {
            return msg!("genre-not-here", name = quote(name));
        }
        if let Some((genre, Some(variant))) = self.find_variation(name) {
            return msg!("genre-is-a-variant", name = quote(name), id = genre.id, variant = variant.name);
        }
        let wanted: String = squeezed(name).take(LONGEST_NAME).collect();
        let distance = |own: &str| strsim::osa_distance(&String::from_iter(squeezed(own)), &wanted);
        let nearest = self.genres().flat_map(|genre| names(genre).map(move |own| (distance(own), genre.id))).min();
        match nearest {
            Some((typos, id)) if typos <= 1 + wanted.chars().count() / 4 => {
                msg!("genre-misspelt", name = quote(name), id)
            }
            _ => msg!("genre-unknown", name = quote(name)),
        }
    }
}

/// Names are compared without letter case, spaces or hyphens.
fn squeezed(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).map(|c| c.to_ascii_lowercase())
}
