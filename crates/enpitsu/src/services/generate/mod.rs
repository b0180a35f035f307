//! Making puzzles that have one solution and a given difficulty.

mod finish;
mod harden;
mod search;
mod sketch;
mod thin;
mod trial;

use enpitsu_kernel::Budget;

pub use self::finish::minimize;
pub(crate) use self::finish::suggest;
use super::grade::Difficulty;
use crate::board::{Answer, Puzzle, Size, Symmetry};
use crate::drafting::{Drafting, Picture};
use crate::error::{Error, Result};
use crate::genre::Genre;

/// A puzzle that was made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle. It has one solution, which logic alone reaches.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Answer,
    /// What [`grade`](crate::grade) gives as its difficulty.
    pub difficulty: Difficulty,
    /// What it gives as its effort.
    pub effort: f64,
}

/// The options for making puzzles of a genre. Each has a default that suits the genre.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) genre: Genre,
    pub(crate) size: Option<Size>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) seed: u64,
    pub(crate) words: Vec<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) variants: Vec<String>,
    pattern: Option<Picture>,
    draft: Option<Puzzle>,
}

impl Generator {
    /// Medium puzzles of the usual size and symmetry, from seed 0.
    pub fn new(genre: Genre) -> Generator {
        let (size, difficulty, symmetry, picture, pattern, draft) = Default::default();
        Generator {
            genre,
            size,
            difficulty,
            symmetry,
            seed: 0,
            words: Vec::new(),
            picture,
            variants: Vec::new(),
            pattern,
            draft,
        }
    }

    /// Keeps a setter's rooms and clues, and adds as few clues as it can. The difficulty is then a ceiling, and is
    /// hard unless one is given.
    pub fn finishing(draft: Puzzle) -> Generator {
        Generator { size: Some(draft.size), draft: Some(draft.clone()), ..Generator::new(draft.genre) }
    }

    pub(crate) fn is_finishing(&self) -> bool {
        self.draft.is_some()
    }

    /// The size of the board.
    #[must_use]
    pub fn size(self, size: Size) -> Generator {
        Generator { size: Some(size), ..self }
    }

    /// Easy, medium or hard.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Generator {
        Generator { difficulty: Some(difficulty), ..self }
    }

    /// The symmetry of the rooms if the genre has rooms, and else of the clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { symmetry: Some(symmetry), ..self }
    }

    /// Chooses the series of puzzles.
    #[must_use]
    pub fn seed(self, seed: u64) -> Generator {
        Generator { seed, ..self }
    }

    /// The words to use, for a genre that needs words.
    #[must_use]
    pub fn words(self, words: Vec<String>) -> Generator {
        Generator {
            words: words.iter().map(|word| crate::formats::document::fold(word).into_owned()).collect(),
            ..self
        }
    }

    /// The picture that the solution shows, for a genre that can show one. It sets the size, unless one is given.
    #[must_use]
    pub fn picture(self, picture: Picture) -> Generator {
        Generator { picture: Some(picture), ..self }
    }

    /// Puts clues on exactly the dark cells of a pattern, which sets the size. Unless a difficulty is given, any that
    /// needs no trial and error will do.
    #[must_use]
    pub fn pattern(self, pattern: Picture) -> Generator {
        Generator { size: Some(pattern.size()), pattern: Some(pattern), ..self }
    }

    /// Adds a variant of the rules, by the name that the genre's rule sheet gives it.
    #[must_use]
    pub fn variant(mut self, name: &str) -> Generator {
        self.variants.push(name.into());
        self
    }

    /// Makes puzzle number `index`. It depends only on the library's version, the options and `index`.
    ///
    /// The error says what to change if the options are impossible or hopeless, or that the budget ran out.
    pub fn generate(&self, index: u64, budget: &Budget) -> Result<Generated> {
        let mut drafting = Drafting::new(self, index, budget)?;
        if drafting.difficulty == Difficulty::Trial {
            return Err(Error::new("only puzzles that logic solves are generated; choose easy, medium or hard"));
        }
        let made = match (&self.draft, &self.pattern) {
            (Some(draft), _) => finish::finish(draft, self.difficulty.unwrap_or(Difficulty::Hard), &mut drafting),
            (_, Some(pattern)) => finish::on_pattern(pattern, self.difficulty, &mut drafting),
            _ => search::fresh(&mut drafting),
        };
        made.map_err(
            |error| if budget.is_stopped() { Error::new("time ran out before a puzzle was found") } else { error },
        )
    }
}
