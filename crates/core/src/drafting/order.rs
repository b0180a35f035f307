//! What is asked of the generator.

use super::{Picture, Theme};
use crate::Difficulty;
use crate::board::{Puzzle, Size, Symmetry};
use crate::genre::Genre;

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
            level: None,
            technique: None,
            theme: Theme::default(),
            best_of: 1,
            draft: None,
        }
    }

    pub fn finishing(draft: Puzzle) -> Order {
        let genre = draft.genre;
        Order { size: Some(draft.size), draft: Some(draft), ..Order::new(genre) }
    }
}
