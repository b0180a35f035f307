//! The game ids of Simon Tatham's Portable Puzzle Collection: parameters, a colon, and a description in parts between
//! commas. An id does not name its game, though the address of a game's page does.

pub mod parts;

use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;
use percent_encoding::percent_decode_str;

use crate::fitting::ambiguous;
use crate::{Format, Formats, Reading, Registry};

/// What a genre's ids hold.
#[derive(Clone, Copy)]
pub struct Game {
    /// As in the address of its page.
    pub name: &'static str,
    pub parameters: &'static dyn Parameters,
    pub parts: &'static [&'static dyn Part],
}

impl Game {
    /// One whose parameters are its width and height.
    pub const fn new(name: &'static str, parts: &'static [&'static dyn Part]) -> Game {
        Game { name, parameters: &parts::Dimensions::OBLONG, parts }
    }
}

/// What stands before the colon, in both directions.
pub trait Parameters: Sync {
    /// A board with no clues. `None` if they are not this game's, or ask for other rules than the genre has.
    fn read(&self, text: &str, genre: Genre) -> Option<Puzzle>;

    fn write(&self, puzzle: &Puzzle) -> String;
}

pub type Fields<'a> = std::iter::Peekable<std::str::Split<'a, char>>;

/// Some of the fields of a description, in both directions.
pub trait Part: Sync {
    /// `None` unless the fields are just what the game would take.
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()>;

    /// `None` if the game could not take them. A clue that is only left out is found by reading back.
    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()>;
}

/// An id as it was found.
pub(crate) struct Id {
    /// The game that its address or a word before it names.
    game: Option<String>,
    parameters: String,
    /// `None` for a random seed.
    description: Option<String>,
}

/// The least length of a description that is taken for one with nothing else to tell. `12:30` is a time of day.
const SHORTEST_BARE: usize = 5;

fn are_parameters(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.len() < 30
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

/// Where the commas of an id begin in a stretch of text, if it holds one.
pub(crate) fn description_start(stretch: &str) -> Option<usize> {
    let (colon, _) = stretch.rmatch_indices(':').next()?;
    let start = stretch[..colon].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    let rest = stretch[start..].trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '/');
    Id::parse(rest).map(|_| colon)
}

impl Id {
    /// `10x10t0:…`, `loopy:10x10t0:…`, or the address of a game's page with an id after its `#`.
    pub fn parse(word: &str) -> Option<Id> {
        let (game, rest) = match word.split_once(".html#") {
            Some((page, rest)) => (page.rsplit('/').next(), percent_decode_str(rest).decode_utf8_lossy()),
            None => match word
                .split_once(':')
                .filter(|(name, _)| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
            {
                Some((name, rest)) => (Some(name), rest.into()),
                None => (None, word.into()),
            },
        };
        let (parameters, body) = rest.split_once([':', '#'])?;
        let is_seed = rest[parameters.len()..].starts_with('#');
        let is_code =
            !body.is_empty() && body.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,./".contains(&byte));
        let has_size =
            parameters.split_once('x').is_some_and(|(_, height)| height.starts_with(|c: char| c.is_ascii_digit()));
        let has_parts = body.contains(['/', '_']) || (body.contains(',') && body.contains(char::is_alphabetic));
        let is_plain = body.len() >= SHORTEST_BARE && has_parts;
        (are_parameters(parameters) && is_code && (game.is_some() || has_size || (is_plain && !is_seed))).then(|| Id {
            game: game.map(str::to_ascii_lowercase),
            parameters: parameters.into(),
            description: (!is_seed).then(|| body.into()),
        })
    }

    pub fn read(&self, known: Registry, told: Option<Genre>) -> Result<Reading> {
        let Some(description) = &self.description else { return Err(Error::syntax(msg!("id-is-a-seed"))) };
        let named = |name: &str| {
            let own = known.genres().find(|&genre| game(genre).is_some_and(|game| game.name == name));
            own.or_else(|| known.find(name))
                .ok_or_else(|| Error::new(ErrorKind::UnknownGenre, msg!("game-not-here", name = quote(name))))
        };
        let puzzle = match self.game.as_deref().map(named).transpose()?.or(told) {
            Some(genre) => {
                let game = game(genre).ok_or_else(|| Error::request(msg!("genre-has-no-game", genre = genre.name)))?;
                self.read_as(genre, game, description)?
            }
            None => {
                let fit = |genre| {
                    self.read_as(genre, game(genre)?, description).ok().filter(|puzzle| puzzle.ensure_valid().is_ok())
                };
                let mut fits: Vec<Puzzle> = known.genres().filter_map(fit).collect();
                if fits.len() == 1 { fits.remove(0) } else { return Err(ambiguous(fits, "id")) }
            }
        };
        Ok(Reading::new(puzzle, Format::Tatham))
    }

    fn read_as(&self, genre: Genre, game: Game, description: &str) -> Result<Puzzle> {
        let fault = |in_parameters: bool| {
            let text = quote(if in_parameters { &self.parameters } else { description });
            Error::syntax(msg!("id-does-not-fit", in_parameters, text, game = game.name, genre = genre.name))
        };
        let mut puzzle = game.parameters.read(&self.parameters, genre).ok_or_else(|| fault(true))?;
        let mut fields = description.split(',').peekable();
        let is_read = game.parts.iter().all(|part| part.read(&mut fields, &mut puzzle).is_some());
        if is_read && fields.next().is_none() { Ok(puzzle) } else { Err(fault(false)) }
    }
}

fn game(genre: Genre) -> Option<Game> {
    Formats::pzpr(genre)?.tatham
}

/// `None` for a genre that the collection lacks, and `Some(None)` for a puzzle that its game cannot take.
pub(crate) fn write(puzzle: &Puzzle) -> Option<Option<String>> {
    let (game, mut fields) = (game(puzzle.genre)?, Vec::new());
    let is_written = game.parts.iter().all(|part| part.write(puzzle, &mut fields).is_some());
    Some(is_written.then(|| format!("{}:{}", game.parameters.write(puzzle), fields.join(","))))
}
