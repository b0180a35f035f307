//! Making a puzzle clue by clue.

use enpitsu_core::board::{Puzzle as Inner, Site};
use enpitsu_core::error::{Error, Result};
use enpitsu_core::genre::Walls;
use enpitsu_core::msg;
use enpitsu_core::words::quote;

use crate::rules::switch;
use crate::{Cell, Clue, Edge, Genre, Place, Puzzle, Size};

/// A puzzle in the making. A change that the genre does not allow is left out, and [`build`](PuzzleBuilder::build)
/// reports the first such.
///
/// ```
/// use enpitsu::{Budget, Cell, Clue, Puzzle, Size, Verdict};
///
/// let puzzle = Puzzle::builder("slitherlink".parse()?, Size::new(2, 1)?)
///     .clue(Cell::new(0, 0), Clue::Number(3))
///     .clue(Cell::new(0, 1), Clue::Number(3))
///     .build()?;
/// assert_eq!(enpitsu::solve(&puzzle, &Budget::unlimited()).verdict, Verdict::Unique);
/// # Ok::<(), enpitsu::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    draft: Inner,
    fault: Option<Error>,
}

impl PuzzleBuilder {
    pub(crate) fn blank(genre: Genre, size: Size) -> PuzzleBuilder {
        let fault = (!genre.inner.is_set_on_board()).then(|| edited_as_text(genre));
        PuzzleBuilder { draft: Inner::blank(genre.inner, size), fault }
    }

    pub(crate) fn copy_of(puzzle: &Puzzle) -> PuzzleBuilder {
        PuzzleBuilder { draft: puzzle.inner.clone(), fault: None }
    }

    /// Puts a clue at a place, or with `None` takes it away.
    pub fn clue(self, place: impl Into<Place>, clue: impl Into<Option<Clue>>) -> PuzzleBuilder {
        let (place, clue) = (place.into(), clue.into());
        self.change_board(|draft| {
            match clue {
                None if draft.clue(place).is_none() => {}
                Some(clue) if draft.genre.form(place, clue, draft.size).is_none() => {
                    return Err(Error::puzzle(msg!(
                        "no-such-clue",
                        genre = draft.genre.name,
                        clue,
                        place = place.name(draft.size)
                    )));
                }
                _ => draft.set(place, clue),
            }
            Ok(())
        })
    }

    /// Puts up or takes down the wall on an inner edge.
    pub fn wall(self, edge: Edge, on: bool) -> PuzzleBuilder {
        self.change_board(|draft| {
            if draft.genre.walls == Walls::None || !Site::InnerEdges.contains(edge.into(), draft.size) {
                let place = Place::from(edge).name(draft.size);
                return Err(Error::puzzle(msg!("takes-no-wall", genre = draft.genre.name, place)));
            }
            draft.walls[edge] = on;
            Ok(())
        })
    }

    /// Replaces the walls by the borders between cells with different labels.
    pub fn rooms<T: PartialEq>(self, label: impl Fn(Cell) -> T) -> PuzzleBuilder {
        self.change_board(|draft| {
            if draft.genre.walls == Walls::None {
                return Err(Error::puzzle(msg!("takes-no-rooms", genre = draft.genre.name)));
            }
            draft.set_rooms(label);
            Ok(())
        })
    }

    /// Adds a variant of the rules, by the name that the genre's rule sheet gives it.
    pub fn variant(self, name: &str) -> PuzzleBuilder {
        self.change_board(|draft| draft.genre.variant_flag(name).map(|flag| draft.add_variant(flag)))
    }

    /// Replaces the cages by the groups of cells with equal labels. A cell with `None` is in no cage. A cage's sum is a
    /// clue at [`Place::Room`] of one of its cells.
    pub fn cages<T: PartialEq>(self, label: impl Fn(Cell) -> Option<T>) -> PuzzleBuilder {
        self.change_board(|draft| {
            if !draft.genre.has_cages() {
                return Err(Error::puzzle(msg!("takes-no-cages", genre = draft.genre.name)));
            }
            draft.set_cages(label);
            Ok(())
        })
    }

    /// Puts [a rule](Puzzle::rule_choices) in force, by its id.
    ///
    /// ```
    /// let plain = "nanro".parse::<enpitsu::Genre>()?.example();
    /// let varied = plain.to_builder().add_rule("even-lines").drop_rule("no-2x2").build()?;
    /// assert!(varied.to_text().starts_with("nanro\nadd: even-lines\ndrop: no-2x2\n"));
    /// # Ok::<(), enpitsu::Error>(())
    /// ```
    pub fn add_rule(self, id: &str) -> PuzzleBuilder {
        self.change(|draft| switch(draft, id, true))
    }

    /// Takes a rule out of force. One that another needs must be dropped after that one.
    pub fn drop_rule(self, id: &str) -> PuzzleBuilder {
        self.change(|draft| switch(draft, id, false))
    }

    /// Sets the header `title`, `author`, `source`, `difficulty`, `comment` or `rules`.
    pub fn header(self, key: &str, text: &str) -> PuzzleBuilder {
        self.change(|draft| {
            if !enpitsu_formats::HEADERS.contains(&key) {
                return Err(Error::request(msg!("not-a-header", key = quote(key))));
            }
            draft.set_header(key, text);
            Ok(())
        })
    }

    /// The puzzle, if its genre allows it.
    pub fn build(mut self) -> Result<Puzzle> {
        self.draft.adopt_variants();
        match self.fault {
            Some(fault) => Err(fault),
            None => self.draft.ensure_valid().map(|()| Puzzle { inner: self.draft }),
        }
    }

    fn change_board(self, change: impl FnOnce(&mut Inner) -> Result<()>) -> PuzzleBuilder {
        self.change(|draft| {
            if draft.genre.is_set_on_board() {
                change(draft)
            } else {
                Err(edited_as_text(Genre { inner: draft.genre }))
            }
        })
    }

    fn change(mut self, change: impl FnOnce(&mut Inner) -> Result<()>) -> PuzzleBuilder {
        let fault = change(&mut self.draft).err();
        PuzzleBuilder { fault: self.fault.or(fault), ..self }
    }
}

pub(crate) fn edited_as_text(genre: Genre) -> Error {
    Error::request(msg!("edited-as-text", genre = genre.name()))
}
