//! What is asked of the generator.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Picture, Theme};
use crate::Difficulty;
use crate::board::{Puzzle, Size, Symmetry};
use crate::genre::{Genre, RuleChanges};

/// An option that is `None` takes the default that suits the genre.
#[derive(Clone, Debug)]
pub struct Order {
    pub genre: Genre,
    pub size: Option<Size>,
    pub difficulty: Option<Difficulty>,
    pub symmetry: Option<Symmetry>,
    pub seed: u64,
    pub words: Vec<String>,
    /// What the solution shows.
    pub picture: Option<Picture>,
    pub variants: Vec<String>,
    /// The rules to add to those of the genre and its variants, and to drop from them.
    pub changes: RuleChanges,
    pub level: Option<u8>,
    /// The id of the technique that the hardest step uses.
    pub technique: Option<String>,
    pub theme: Theme,
    /// How many puzzles are made for each one that is kept.
    pub best_of: usize,
    /// A setter's own puzzle, which only gains clues.
    pub draft: Option<Puzzle>,
}

impl Order {
    pub fn new(genre: Genre) -> Order {
        Order {
            genre,
            size: None,
            difficulty: None,
            symmetry: None,
            seed: 0,
            words: Vec::new(),
            picture: None,
            variants: Vec::new(),
            changes: RuleChanges::default(),
            level: None,
            technique: None,
            theme: Theme::default(),
            best_of: 1,
            draft: None,
        }
    }

    /// Where its puzzles start. The seed is scrambled, so that nearby seeds share no puzzles. So are the level and the
    /// technique, or a book of ten levels from one seed would have one solution ten times.
    pub(super) fn series(&self) -> u64 {
        let scrambled = |number: u64| Pcg64Mcg::seed_from_u64(number).random::<u64>();
        let aim = self.level.into_iter().chain(self.technique.iter().flat_map(|id| id.bytes()));
        aim.fold(scrambled(self.seed), |series, byte| scrambled(series ^ u64::from(byte)))
    }

    pub fn finishing(draft: Puzzle) -> Order {
        let genre = draft.genre;
        Order { size: Some(draft.size), draft: Some(draft), ..Order::new(genre) }
    }
}
