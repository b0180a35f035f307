//! What a genre says about its formats.

use std::any::Any;

use enpitsu_core::prelude::*;

use crate::document::Document;
use crate::link::LinkPart;
use crate::penpa::Penpa;
use crate::pzpr::{FileId, FilePart};
use crate::tatham::Game;

/// Reads text that names no genre. `None` if it is not in a form of the genre's own.
type Recogniser = fn(&str) -> Option<Result<Puzzle>>;

/// The codec of a genre of puzz.link. Its text format follows from its clue forms.
#[derive(Clone, Copy)]
pub struct Pzpr {
    /// The name to write in links first, then the other names that are read.
    pub names: &'static [&'static str],
    pub link: &'static [&'static dyn LinkPart],
    pub file_id: FileId,
    pub file: &'static [&'static dyn FilePart],
    /// For a form that only this genre has, such as 81 digits.
    pub recognise: Recogniser,
    /// In place of `recognise`, for text that is known to be of this genre.
    pub read_bare: Option<Recogniser>,
    /// Whether a token of a typed grid is another way to write `.`.
    pub is_blank: fn(&str) -> bool,
    pub penpa: Penpa,
    /// Its game in Simon Tatham's collection, if it has one.
    pub tatham: Option<Game>,
}

impl Pzpr {
    /// Its files have the first of its names, and version 0.
    pub const fn new(
        names: &'static [&'static str],
        link: &'static [&'static dyn LinkPart],
        file: &'static [&'static dyn FilePart],
    ) -> Pzpr {
        Pzpr {
            names,
            link,
            file_id: FileId::new(names[0], 0),
            file,
            recognise: |_| None,
            read_bare: None,
            is_blank: |_| false,
            penpa: Penpa::PLAIN,
            tatham: None,
        }
    }

    pub const fn in_penpa(self, penpa: Penpa) -> Pzpr {
        Pzpr { penpa, ..self }
    }

    pub const fn in_tatham(self, game: Game) -> Pzpr {
        Pzpr { tatham: Some(game), ..self }
    }

    /// Its files start with `pzprv3.1`.
    pub const fn version_1(self) -> Pzpr {
        Pzpr { file_id: FileId { version: 1, ..self.file_id }, ..self }
    }
}

impl Codec for Pzpr {
    fn is_set_on_board(&self) -> bool {
        true
    }
}

/// The codec of a genre with a text format of its own, and no other.
pub struct OwnText(pub &'static dyn Sheet);

impl Codec for OwnText {
    fn is_set_on_board(&self) -> bool {
        false
    }
}

pub trait Sheet: Sync {
    /// The sections that the genre reads. Lines before any section belong to the first.
    fn sections(&self) -> &'static [&'static str];

    /// The headers that change its rules.
    fn headers(&self) -> &'static [&'static str] {
        &[]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle>;

    /// Those headers and sections, each line ended.
    fn write(&self, puzzle: &Puzzle) -> String;

    /// A solution as a list of strings.
    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String>;

    /// The inverse of [`Sheet::strings`].
    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer>;
}

/// A genre's codec, by its kind.
#[derive(Clone, Copy)]
pub enum Formats {
    Grid(&'static Pzpr),
    Sheet(&'static dyn Sheet),
    /// Only the text format that follows from its clue forms.
    Text,
}

impl Formats {
    pub fn of(genre: Genre) -> Formats {
        let Some(codec) = genre.spec().codec else { return Formats::Text };
        let codec: &'static dyn Any = codec;
        match (codec.downcast_ref(), codec.downcast_ref()) {
            (Some(pzpr), _) => Formats::Grid(pzpr),
            (_, Some(&OwnText(sheet))) => Formats::Sheet(sheet),
            _ => Formats::Text,
        }
    }

    pub fn pzpr(genre: Genre) -> Option<&'static Pzpr> {
        match Formats::of(genre) {
            Formats::Grid(pzpr) => Some(pzpr),
            _ => None,
        }
    }
}
