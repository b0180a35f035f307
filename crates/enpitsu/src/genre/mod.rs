//! What a genre must say about itself. Services know genres only through this.

pub(crate) mod common;
mod handle;
mod spec;

pub use handle::Genre;
pub(crate) use spec::*;

use crate::board::{Answer, Clue, Place, Puzzle};
use crate::checks::Check;
use crate::drafting::{Draft, Drafting};
use crate::error::Result;
use crate::model::Model;
use crate::scene::{Painter, Point};

/// The behaviour of a genre. The first five methods are enough for most.
pub(crate) trait Rules: Sync {
    fn spec(&self) -> &'static Spec;

    /// The places that a player fills in.
    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot>;

    /// The plain checker. It walks the answer, and shares no reasoning with the model.
    fn check(&self, check: &mut Check);

    /// States the rules as constraints.
    fn model(&self, puzzle: &Puzzle, model: &mut Model);

    /// A random solved board with all its clues, or `None` if this attempt failed.
    fn draft(&self, drafting: &mut Drafting) -> Option<Draft>;

    /// A small change to a draft near a place, which keeps it solved. The generator uses it to make a board unique
    /// or harder when all its clues are not enough, or cannot be removed.
    fn vary(&self, _draft: &Draft, _near: Place, _drafting: &mut Drafting) -> Option<Draft> {
        None
    }

    /// The clue that is true of `answer` at each place where one could be added, or could replace the weaker clue
    /// that is there, with `answer` still a solution.
    fn reveal(&self, _puzzle: &Puzzle, _answer: &Answer) -> Vec<(Place, Clue)> {
        Vec::new()
    }

    /// Refuses a puzzle that the clue forms allow but the genre does not.
    fn validate(&self, _puzzle: &Puzzle) -> Result<()> {
        Ok(())
    }

    /// Reads text that names no genre and is in a form that only this genre has, such as 81 digits.
    fn recognise(&self, _text: &str) -> Option<Result<Puzzle>> {
        None
    }

    /// Like [`Rules::recognise`], for text that is known to be of this genre.
    fn read_bare(&self, text: &str) -> Option<Result<Puzzle>> {
        self.recognise(text)
    }

    /// Whether a token of a typed grid is another way to write `.`.
    fn is_blank(&self, _token: &str) -> bool {
        false
    }

    /// Fills in the values that are another way of writing what the answer already says.
    fn complete(&self, _puzzle: &Puzzle, _answer: &mut Answer) {}

    /// The name of [`Place::Item`], such as `the letter S`.
    fn item_name(&self, puzzle: &Puzzle, index: u32) -> String {
        Place::Item(index).name(puzzle.size).replace('-', " ")
    }

    /// How a value is written, and typed by a player.
    fn value_text(&self, _puzzle: &Puzzle, _place: Place, value: i32) -> String {
        value.to_string()
    }

    /// Draws the puzzle with nothing filled in.
    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        painter.board(puzzle);
    }

    fn draw_clue(&self, _puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.clue(place, clue);
    }

    /// Draws what a player has written.
    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        painter.answer(puzzle, answer);
    }

    /// The polygons that a place covers in the picture, for highlights and for pointing at it.
    fn outline(&self, _puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
        crate::scene::outline(place).into_iter().collect()
    }

    /// The answer string of one row or column, for [`KeyStyle::Own`].
    fn key(&self, _puzzle: &Puzzle, _answer: &Answer, _index: usize, _column: bool) -> Option<String> {
        None
    }

    /// A random board, with any number of solutions, that is small enough to enumerate.
    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        crate::harness::sample(drafting)
    }
}
