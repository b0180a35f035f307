//! Pictures of boards.

use enpitsu_core::scene::Scene as Inner;

use crate::{Answer, Bounds, Figure, Highlight, Puzzle};

/// A picture of a board, as plain shapes. Lengths are in cells, from the top left corner of the frame.
///
/// ```
/// use enpitsu::{Genre, Scene, Shape};
///
/// let puzzle = "nanro".parse::<Genre>()?.example();
/// let scene = Scene::new(&puzzle, &puzzle.blank_answer());
/// assert!(scene.to_svg().starts_with("<svg"));
/// let numbers = scene.figures().iter().filter(|figure| matches!(figure.shape, Shape::Text { .. }));
/// assert_eq!(numbers.count(), puzzle.clues().count());
/// # Ok::<(), enpitsu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) inner: Inner,
}

impl Scene {
    /// A puzzle with what is filled in.
    pub fn new(puzzle: &Puzzle, answer: &Answer) -> Scene {
        Scene { inner: Inner::new(&puzzle.inner, &answer.inner) }
    }

    /// Highlights places of the scene's puzzle, named as in steps and violations. Unknown names are passed over.
    #[must_use]
    pub fn highlight(self, puzzle: &Puzzle, places: &[String], highlight: Highlight) -> Scene {
        Scene { inner: self.inner.highlight(&puzzle.inner, places, highlight) }
    }

    /// Adds the arrows that mark the rows and columns of an answer key, counted from 1.
    #[must_use]
    pub fn key_arrows(self, rows: &[usize], columns: &[usize]) -> Scene {
        Scene { inner: self.inner.key_arrows(rows, columns) }
    }

    /// Adds lines of text below the picture. Their `size` is in cells.
    #[must_use]
    pub fn footnoted(self, lines: &[String], size: f32) -> Scene {
        Scene { inner: self.inner.footnoted(lines, size) }
    }

    /// Adds the numbers of the rows and columns, by which steps name places.
    #[must_use]
    pub fn labelled(self, puzzle: &Puzzle) -> Scene {
        Scene { inner: self.inner.labelled(&puzzle.inner) }
    }

    /// Adds the puzzle's title and author, if it has them.
    #[must_use]
    pub fn captioned(self, puzzle: &Puzzle) -> Scene {
        Scene { inner: self.inner.captioned(&puzzle.inner) }
    }

    /// Its shapes, in the order in which they are drawn.
    pub fn figures(&self) -> &[Figure] {
        &self.inner.figures
    }

    /// How far its shapes reach.
    pub fn bounds(&self) -> Bounds {
        self.inner.bounds
    }

    /// The width and height of the SVG, in pixels.
    pub fn pixel_size(&self) -> (f32, f32) {
        self.inner.pixel_size()
    }

    /// An SVG document. Its text asks for the font M PLUS 1, and falls back to any sans-serif.
    pub fn to_svg(&self) -> String {
        self.inner.to_svg()
    }

    /// The board as lines of text. Without `colour`, a highlighted place shows `?` (focus), `~` (basis) or `!` (fault).
    pub fn to_terminal(&self, colour: bool) -> String {
        self.inner.to_terminal(colour)
    }
}
