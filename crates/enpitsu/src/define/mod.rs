//! Genres of your own: a kind of answer, some clues, and a list of rules from the [library](rules) or
//! [your own](OwnRule). Such a genre is solved, checked, explained, graded, generated and drawn like any other, and is
//! read with [`read_as`](crate::read_as). `examples/own_genre.rs` is a whole program.
//!
//! ```
//! use enpitsu::define::{AnswerKind, Definition, rules};
//! use enpitsu::{Budget, Generator};
//!
//! let genre = Definition::new("shy-rooms", "Shy Rooms", AnswerKind::Shading)
//!     .numbers_in_rooms()
//!     .rules([rules::no_touch(), rules::unshaded_connected(), rules::room_count()])
//!     .build()?;
//! let puzzle = enpitsu::read_as("[rooms]\nA A B\n[room-numbers]\n1 . 0", genre)?.puzzle;
//! assert_eq!(enpitsu::count(&puzzle, 10, &Budget::unlimited()).count, 1);
//! # Ok::<(), enpitsu::Error>(())
//! ```

mod own;
pub mod rules;

use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use enpitsu_core::prelude::{self as core, Draft, Drafting, Lattice, Medium, Recipe, RoomShape, Spec, Thinning, Walls};
use enpitsu_core::words::quote;
use enpitsu_rules::{loops, marks};

pub use self::own::{Constraints, Faults, Instance, Literal, OwnRule};
use crate::genre::registry;
use crate::{Genre, Size, Symmetry};

/// Generated puzzles keep about this many clues in 100 cells, which is typical of published ones.
const CLUE_DENSITY: u32 = 25;
/// Generated rooms are small enough for their numbers to say something.
const ROOMS: RoomShape = RoomShape { least: 3, most: 8, rectangles: false };

/// What a player fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerKind {
    /// Cells are shaded, but never one with a clue in it.
    Shading,
    /// Closed lines run through the centres of cells, and do not touch or cross.
    CentreLoops,
    /// Closed lines run along the grid lines, and do not touch or cross.
    GridLoops,
}

/// A rule, from the [library](rules) or [your own](Rule::own).
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    inner: core::Rule,
}

/// A genre in the making.
#[derive(Clone)]
#[must_use]
pub struct Definition {
    spec: Spec,
    clues: Vec<core::ClueForm>,
    rules: Vec<core::Rule>,
}

impl Definition {
    /// A genre with no clues, and no rules but those of its kind of answer. The `id` has small letters, digits and
    /// hyphens, and the `name` is for people.
    pub fn new(id: &'static str, name: &'static str, kind: AnswerKind) -> Definition {
        let recipe = Recipe::new(10, Symmetry::HalfTurn, Thinning::To(CLUE_DENSITY));
        let plain = Spec { id, name, recipe, ..Spec::DEFAULTS };
        let looped = |filling, grid, key| Spec {
            filling,
            look: core::Look::on(grid),
            key,
            recipe: Recipe { draft: draft_loop, ..recipe },
            ..plain
        };
        let line = loops::LINE.suiting(&[Medium::CentreLoops, Medium::GridLoops]);
        let (spec, rules) = match kind {
            AnswerKind::Shading => (Spec { filling: marks::SHADE_FREE_CELLS, ..plain }, Vec::new()),
            AnswerKind::CentreLoops => {
                (looped(loops::CENTRE_LOOP, core::GridStyle::Dashed, core::KeyStyle::Segments), vec![line])
            }
            AnswerKind::GridLoops => {
                (looped(loops::GRID_LOOP, core::GridStyle::Dots, core::KeyStyle::InsideRuns), vec![line])
            }
        };
        Definition { spec, clues: Vec::new(), rules }
    }

    /// A cell may hold a number or `?`. Taking one away must leave every solution a solution.
    pub fn numbers_in_cells(mut self) -> Definition {
        self.clues.push(core::CELL_NUMBER);
        self
    }

    /// The board is divided into rooms, and each may have a number. Taking one away must leave every solution a
    /// solution.
    pub fn numbers_in_rooms(mut self) -> Definition {
        self.clues.push(core::ROOM_NUMBER);
        self.spec.walls = Walls::Rooms;
        self.spec.validate = enpitsu_rules::rooms::one_number_a_room;
        self.spec.recipe.rooms = Some(ROOMS);
        self
    }

    /// The size that is generated unless another is asked for. It is 10x10 by default.
    pub fn usual_size(mut self, size: Size) -> Definition {
        self.spec.recipe.size = size;
        self
    }

    /// Adds rules to the end of the rule sheet.
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Definition {
        self.rules.extend(rules.into_iter().map(|rule| rule.inner));
        self
    }

    /// The genre. Its memory is never freed, so build each genre once.
    pub fn build(self) -> Result<Genre> {
        let Definition { spec, clues, rules } = self;
        let id = quote(spec.id);
        if spec.id.is_empty() || !spec.id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-') {
            return Err(Error::request(msg!("id-is-malformed", id)));
        }
        if registry().find(spec.id).is_some() {
            return Err(Error::request(msg!("id-is-taken", id)));
        }
        for (index, rule) in rules.iter().enumerate() {
            if rules[..index].iter().any(|earlier| earlier.id == rule.id) {
                return Err(Error::request(msg!("rule-occurs-twice", rule = quote(rule.id))));
            }
            if !rule.suits.iter().any(|medium| spec.filling.media.contains(medium)) {
                return Err(Error::request(msg!("rule-does-not-suit", rule = rule.id, genre = spec.name)));
            }
        }
        let spec = Box::leak(Box::new(Spec { clues: clues.leak(), rules: rules.leak(), ..spec }));
        Ok(Genre { inner: core::Genre(spec) })
    }
}

/// A solution that is much like a random winding loop. Search by itself would find a tiny one.
fn draft_loop(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.layout();
    let wish =
        drafting.random_loop(if puzzle.uses(Medium::GridLoops) { Lattice::Corners } else { Lattice::Centres })?;
    let answer = drafting.solve_keeping(&puzzle, &wish).or_else(|| drafting.solve(&puzzle, 0.5))?;
    Some(Draft::revealed(puzzle, answer))
}
