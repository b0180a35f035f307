//! Tools for drafting random solved boards. One file a kind of board.

mod anchors;
mod loops;
mod motif;
mod order;
mod pace;
pub mod paths;
mod picture;
mod rooms;
pub mod shading;
mod solutions;
mod style;
mod theme;
pub mod words;

use enpitsu_kernel::Budget;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::board::{Answer, Cell, Clue, Place, Puzzle, Size, Symmetry};
use crate::error::{Error, Result};
use crate::genre::{Genre, Recipe, RuleChanges, Walls};
use crate::words::Message;
use crate::{Difficulty, msg};

pub use order::Order;
pub use picture::Picture;
pub use rooms::RoomShape;
pub use style::Aspect;
pub use theme::{Design, Theme};

/// A smaller board has no symmetry unless one is asked for. It has so few symmetric puzzles that they would soon repeat.
const FEWEST_CELLS_FOR_SYMMETRY: usize = 36;

thread_local! {
    /// In a debug build, the random draws so far. Tests tell by it that a draft stops when it is told to.
    pub static DRAWS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A puzzle and one of its solutions.
#[derive(Clone)]
pub struct Draft {
    pub puzzle: Puzzle,
    pub answer: Answer,
}

impl Draft {
    /// The puzzle with every clue that its genre reveals for this solution.
    pub fn revealed(mut puzzle: Puzzle, answer: Answer) -> Draft {
        for (place, clue) in puzzle.reveal(&answer) {
            puzzle.set(place, clue);
        }
        Draft { puzzle, answer }
    }
}

/// What is asked for, and the source of chance.
pub struct Drafting<'a> {
    pub genre: Genre,
    /// The genre's, or that of a variant which was asked for.
    pub recipe: &'static Recipe,
    pub size: Size,
    /// A genre with rooms makes them symmetric. Any other makes the clues symmetric that cannot be removed.
    pub symmetry: Symmetry,
    /// That of the places with clues, in the finished puzzle.
    pub clue_symmetry: Symmetry,
    pub difficulty: Difficulty,
    /// Empty unless the user gave words.
    pub words: &'a [String],
    pub picture: Option<&'a Picture>,
    pub theme: &'a Theme,
    pub budget: &'a Budget,
    /// Whether logic up to a tier solves a puzzle. The generator lends the explainer here, for a draft that grows by it.
    pub explainer: fn(&Puzzle, u8, &Budget) -> bool,
    /// Why the options can never work. It ends the search.
    pub refusal: Option<Error>,
    variants: Vec<char>,
    changes: &'a RuleChanges,
    style: style::Style,
    rng: Pcg64Mcg,
}

impl<'a> Drafting<'a> {
    pub fn new(options: &'a Order, index: u64, budget: &'a Budget) -> Result<Drafting<'a>> {
        let (genre, spec) = (options.genre, options.genre.spec());
        let variants = options.variants.iter().map(|name| spec.variant_flag(name)).collect::<Result<Vec<_>>>()?;
        let own = spec.recipe.variants.iter().find(|(flag, _)| variants.contains(flag));
        let recipe = own.map_or(&spec.recipe, |(_, recipe)| recipe);
        let size = options.size.or(options.picture.as_ref().map(Picture::board_size)).unwrap_or(recipe.size);
        // Clues of a few values are scarce, and few of them would have a partner.
        let has_scarce_clues = options.theme.values.is_some() && spec.walls != Walls::Rooms;
        let has_own_shape = options.theme.pattern.is_some() || options.picture.is_some();
        let is_tiny = size.area() < FEWEST_CELLS_FOR_SYMMETRY;
        let usual = if has_scarce_clues || has_own_shape || is_tiny { Symmetry::None } else { recipe.symmetry };
        let symmetry = options.symmetry.unwrap_or(usual);
        symmetry.ensure_fits(size)?;
        let design = options.theme.design.unwrap_or_default();
        let only_if = |is_wanted| if is_wanted { symmetry } else { Symmetry::None };
        let clue_symmetry = only_if(spec.walls != Walls::Rooms || design.has_symmetric_clues());
        let symmetry = only_if(design.has_symmetric_rooms());
        if size.rows.min(size.cols) < recipe.min_side && options.draft.is_none() {
            return Err(Error::request(msg!("side-too-short", genre = spec.name, side = recipe.min_side)));
        }
        if options.picture.is_some() && !recipe.picture {
            return Err(Error::request(msg!("takes-no-picture", genre = spec.name)));
        }
        if !options.words.is_empty() && !recipe.words {
            return Err(Error::request(msg!("takes-no-words", genre = spec.name)));
        }
        let difficulty = options.difficulty.unwrap_or(Difficulty::Medium);
        let rng = Pcg64Mcg::seed_from_u64(options.series().wrapping_add(index) ^ (difficulty as u64) << 60);
        let drafting = Drafting {
            genre,
            recipe,
            size,
            symmetry,
            clue_symmetry,
            difficulty,
            words: &options.words,
            picture: options.picture.as_ref(),
            theme: &options.theme,
            budget,
            explainer: |_, _, _| true,
            refusal: None,
            variants,
            changes: &options.changes,
            style: style::Style::default(),
            rng,
        };
        if !options.changes.is_empty() && options.draft.is_none() {
            let mut blank = drafting.blank();
            options.changes.apply(&mut blank).map_err(|error| Error::request(error.message()))?;
            let lost = blank.dropped_rules().find(|rule| rule.reveal.is_some());
            if let Some(lost) = lost.filter(|_| blank.rules().all(|rule| rule.reveal.is_none())) {
                return Err(Error::request(msg!("no-clues-without", rule = lost.id)));
            }
        }
        Ok(drafting)
    }

    /// A board with no clues, and the variants that were asked for.
    pub fn blank(&self) -> Puzzle {
        let mut puzzle = Puzzle::blank(self.genre, self.size);
        self.variants.iter().for_each(|&flag| puzzle.add_variant(flag));
        puzzle
    }

    /// The puzzle with the rules added and dropped that were asked for. A recipe that leaves the rules to search calls
    /// this itself. Any other drafts under its genre's rules, and the generator then solves its layout afresh.
    pub fn ruled(&self, mut puzzle: Puzzle) -> Puzzle {
        if !puzzle.has_changed_rules() {
            // They were tried on a blank board of this size, and do not depend on its clues.
            _ = self.changes.apply(&mut puzzle);
        }
        puzzle
    }

    /// Whether rules are to be added or dropped.
    pub fn changes_rules(&self) -> bool {
        !self.changes.is_empty()
    }

    /// A board with no clues, and new rooms if the recipe has rooms.
    pub fn layout(&mut self) -> Puzzle {
        match self.recipe.rooms {
            Some(shape) => self.rooms(shape),
            None => self.blank(),
        }
    }

    /// Ends the search, with a message that says what to change.
    pub fn refuse<T>(&mut self, message: Message) -> Option<T> {
        self.refusal = Some(Error::request(message));
        None
    }

    fn rng(&mut self) -> &mut Pcg64Mcg {
        if cfg!(debug_assertions) {
            DRAWS.set(DRAWS.get() + 1);
        }
        &mut self.rng
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.rng().random_range(low..=high.max(low))
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.rng().random_range(0..count.max(1))
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.rng().random::<f64>() < probability
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.choose(self.rng()).cloned()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(self.rng());
    }

    /// A cell of the board at most `reach` rows and columns from a place.
    pub fn cell_near(&mut self, place: Place, reach: i32) -> Cell {
        let cell = place.nearest_cell(self.size);
        Place::Cell(Cell::new(cell.row + self.between(-reach, reach), cell.col + self.between(-reach, reach)))
            .nearest_cell(self.size)
    }

    /// Drafts something that need not have the symmetry asked for.
    pub fn asymmetric<T>(&mut self, draft: impl FnOnce(&mut Self) -> T) -> T {
        let symmetry = std::mem::replace(&mut self.symmetry, Symmetry::None);
        let clue_symmetry = std::mem::replace(&mut self.clue_symmetry, Symmetry::None);
        let drafted = draft(self);
        (self.symmetry, self.clue_symmetry) = (symmetry, clue_symmetry);
        drafted
    }

    /// A cell and its distinct images under the symmetry.
    pub fn orbit(&self, cell: Cell) -> Vec<Cell> {
        self.symmetry.orbit(cell, self.size).into_iter().filter_map(Place::cell).collect()
    }

    /// Puts `clue` on symmetric groups of free cells until `per_hundred` of every 100 cells have it. A group is kept
    /// only if `fits` holds for each of its cells once it is on the board.
    pub fn scatter(
        &mut self,
        puzzle: &mut Puzzle,
        clue: Clue,
        per_hundred: usize,
        fits: impl Fn(&Puzzle, Cell) -> bool,
    ) {
        let mut wanted = (self.size.area() * per_hundred).div_ceil(100);
        for cell in self.shuffled(self.size.cells()) {
            let orbit = self.orbit(cell);
            if wanted > 0 && orbit.iter().all(|cell| puzzle.clue(cell).is_none()) {
                orbit.iter().for_each(|cell| puzzle.set(cell, clue));
                match orbit.iter().all(|&cell| fits(puzzle, cell)) {
                    true => wanted = wanted.saturating_sub(orbit.len()),
                    false => orbit.iter().for_each(|cell| puzzle.set(cell, None)),
                }
            }
        }
    }

    /// Moves the clue cell nearest to a place, and its images, a step or two, as `clue`. Returns where it went.
    pub fn shift_clue(&mut self, puzzle: &mut Puzzle, near: Place, clue: Clue) -> Option<Cell> {
        let spot = self.cell_near(near, 1);
        let from = puzzle.cell_clues().map(|(cell, _)| cell).min_by_key(|cell| cell.distance(spot))?;
        let to = self.cell_near(from.into(), 1);
        puzzle.clue(to).is_none().then_some(())?;
        self.orbit(from).iter().for_each(|cell| puzzle.set(cell, None));
        self.orbit(to).iter().for_each(|cell| puzzle.set(cell, clue));
        Some(to)
    }
}
