//! Making puzzles.

use std::ops::RangeInclusive;

use enpitsu_core::drafting::{Design, Order};
use enpitsu_core::error::Result;
use enpitsu_core::text::fold;
use enpitsu_services::generate as generating;
use serde::{Deserialize, Serialize};

use crate::{Answer, Budget, Difficulty, Genre, Picture, Puzzle, Size, Symmetry};

/// A puzzle that was made.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    /// What it gives as its level.
    #[serde(default)]
    pub level: Option<u8>,
}

/// The options for making puzzles of a genre. Each has a default that suits the genre.
#[derive(Clone, Debug)]
pub struct Generator {
    order: Order,
}

impl Generator {
    /// Medium puzzles of the usual size and symmetry, from seed 0.
    pub fn new(genre: Genre) -> Generator {
        Generator { order: Order::new(genre.inner) }
    }

    /// Like [`Generator::new`], for the name of a genre or of one of its variants: `nanro-signpost`, `killer-sudoku`.
    pub fn named(name: &str) -> Result<Generator> {
        let (genre, variant) = crate::genre::registry().parse_variation(name)?;
        Ok(variant.into_iter().fold(Generator::new(Genre { inner: genre }), |made, variant| made.variant(variant.name)))
    }

    /// The genre of its puzzles.
    pub fn genre(&self) -> Genre {
        Genre { inner: self.order.genre }
    }

    /// The names of the variants that it was given.
    pub fn variants(&self) -> &[String] {
        &self.order.variants
    }

    /// Keeps a setter's rooms and clues, and adds as few clues as it can. The difficulty is then a ceiling, and is
    /// hard unless one is given.
    pub fn finishing(draft: Puzzle) -> Generator {
        Generator { order: Order::finishing(draft.inner) }
    }

    /// The size of the board.
    #[must_use]
    pub fn size(self, size: Size) -> Generator {
        Generator { order: Order { size: Some(size), ..self.order } }
    }

    /// Easy, medium or hard.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Generator {
        Generator { order: Order { difficulty: Some(difficulty), ..self.order } }
    }

    /// The symmetry of the rooms if the genre has rooms, and else of the clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { order: Order { symmetry: Some(symmetry), ..self.order } }
    }

    /// Chooses the series of puzzles.
    #[must_use]
    pub fn seed(self, seed: u64) -> Generator {
        Generator { order: Order { seed, ..self.order } }
    }

    /// The words to use, for a genre that needs words.
    #[must_use]
    pub fn words(self, words: Vec<String>) -> Generator {
        let words = words.iter().map(|word| fold(word).into_owned()).collect();
        Generator { order: Order { words, ..self.order } }
    }

    /// The picture that the solution shows, for a genre that can show one. It sets the size, unless one is given.
    #[must_use]
    pub fn picture(self, picture: Picture) -> Generator {
        Generator { order: Order { picture: Some(picture), ..self.order } }
    }

    /// Puts clues on exactly the dark cells of a pattern, which sets the size. Unless a difficulty is given, any that
    /// needs no trial and error will do.
    #[must_use]
    pub fn pattern(mut self, pattern: Picture) -> Generator {
        self.order.size = Some(pattern.size());
        self.order.theme.pattern = Some(pattern);
        self
    }

    /// The [level](crate::Grade::level), from 1 to 10. With this, a technique or a theme, any difficulty will do unless
    /// one is given.
    #[must_use]
    pub fn level(self, level: u8) -> Generator {
        Generator { order: Order { level: Some(level), ..self.order } }
    }

    /// The id of the [technique](Genre::techniques) that the hardest step uses.
    #[must_use]
    pub fn technique(self, id: &str) -> Generator {
        Generator { order: Order { technique: Some(id.into()), ..self.order } }
    }

    /// The only numbers that clues may show.
    #[must_use]
    pub fn clue_values(mut self, values: impl IntoIterator<Item = u32>) -> Generator {
        self.order.theme.values = Some(values.into_iter().collect());
        self
    }

    /// How many clues there are. `0..=0` asks for rooms or a layout with no givens.
    #[must_use]
    pub fn clue_count(mut self, count: RangeInclusive<usize>) -> Generator {
        self.order.theme.clues = Some(count);
        self
    }

    /// How many cells each room has.
    #[must_use]
    pub fn room_sizes(mut self, sizes: RangeInclusive<usize>) -> Generator {
        self.order.theme.room_sizes = Some(sizes);
        self
    }

    /// In a genre with rooms: whether they, the clues or both have the [symmetry](Generator::symmetry), or the rooms
    /// repeat a motif.
    #[must_use]
    pub fn design(mut self, design: Design) -> Generator {
        self.order.theme.design = Some(design);
        self
    }

    /// Makes this many puzzles for each index, up to 1,000, and keeps the one that [`review`](crate::review) likes best.
    #[must_use]
    pub fn best_of(self, count: usize) -> Generator {
        Generator { order: Order { best_of: count, ..self.order } }
    }

    /// Adds a variant of the rules, by the name that the genre's rule sheet gives it.
    #[must_use]
    pub fn variant(mut self, name: &str) -> Generator {
        self.order.variants.push(name.into());
        self
    }

    /// Adds [a rule of the library](Genre::rule_choices), by its id.
    #[must_use]
    pub fn add_rule(mut self, id: &str) -> Generator {
        self.order.changes.library = enpitsu_rules::ADDABLE;
        self.order.changes.add.push(id.into());
        self
    }

    /// Drops one of the genre's rules, by its id.
    #[must_use]
    pub fn drop_rule(mut self, id: &str) -> Generator {
        self.order.changes.drop.push(id.into());
        self
    }

    /// Makes puzzle number `index`. It depends only on the library's version, the options and `index`.
    ///
    /// The error says what to change if the options are impossible or hopeless, or that the budget ran out.
    pub fn generate(&self, index: u64, budget: &Budget) -> Result<Generated> {
        let generating::Generated { puzzle, solution, difficulty, effort, level } =
            generating::generate(&self.order, index, budget)?;
        Ok(Generated { puzzle: Puzzle { inner: puzzle }, solution: solution.into(), difficulty, effort, level })
    }
}

/// Removes spare clues, a symmetric group at a time, while the solution stays unique. A puzzle that needed no trial
/// and error still needs none. Without a `symmetry`, it keeps the strongest that the clues have.
pub fn minimize(puzzle: &Puzzle, symmetry: Option<Symmetry>, budget: &Budget) -> Result<Puzzle> {
    generating::minimize(&puzzle.inner, symmetry, budget).map(|inner| Puzzle { inner })
}
