//! What to draw, as plain shapes. SVG, PNG, PDF, the terminal and the studio all come from one scene.
//!
//! Lengths are in cells, from the top left corner of the frame.

mod argument;
mod board;
mod cages;
mod canvas;
mod emblems;
mod figure;
mod painter;
mod screen;
mod svg;
mod terminal;

pub use argument::Supposed;
pub use board::letter;
pub use emblems::Emblem;
pub use figure::{Bounds, Figure, Layer, Shape, Tone};
pub use painter::{Painter, centre, outline};
pub use svg::escape;
pub use svg::pixels;

use crate::board::{Answer, Place, Puzzle, Site};

/// How far right and how far down, in cells from the top left corner of the frame.
pub type Point = (f32, f32);

/// A picture of a board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Sorted by layer.
    pub figures: Vec<Figure>,
    pub bounds: Bounds,
    pub title: String,
}

/// Why a place is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// What a step adds, where to look, or what is undecided.
    Focus,
    /// What a step rests on.
    Basis,
    /// A mistake, a broken rule or a clue in conflict.
    Fault,
}

impl Highlight {
    #[doc(hidden)]
    pub fn tone(self) -> Tone {
        [Tone::Focus, Tone::Basis, Tone::Fault][self as usize]
    }
}

impl Scene {
    /// A puzzle with what is filled in.
    pub fn new(puzzle: &Puzzle, answer: &Answer) -> Scene {
        let mut painter = Painter::default();
        (puzzle.genre.look.board)(puzzle, &mut painter);
        (puzzle.genre.look.answer)(puzzle, answer, &mut painter);
        Scene::painted(puzzle, painter)
    }

    /// The clues alone, which can be drawn even while a draft is not yet a puzzle of its genre.
    pub fn of_clues(puzzle: &Puzzle) -> Scene {
        let mut painter = Painter::default();
        (puzzle.genre.look.board)(puzzle, &mut painter);
        // A setter needs all of a deep margin, where print shows only as much as is used.
        if puzzle.genre.clues.iter().any(|form| form.site == Site::DeepMargin) {
            let (above, left) = puzzle.size.deep_margin();
            painter.reserve((-left as f32, -above as f32), (0.0, 0.0));
        }
        Scene::painted(puzzle, painter)
    }

    fn painted(puzzle: &Puzzle, painter: Painter) -> Scene {
        let title = puzzle.header("title").unwrap_or(puzzle.genre.name).to_string();
        let mut scene = Scene { figures: Vec::new(), bounds: painter.bounds(), title };
        scene.add(painter);
        scene
    }

    fn add(&mut self, painter: Painter) {
        self.figures.extend(painter.figures);
        self.figures.sort_by_key(|figure| figure.layer);
    }

    /// Highlights places of the scene's puzzle, named as in steps and violations. Unknown names are passed over.
    #[must_use]
    pub fn highlight(mut self, puzzle: &Puzzle, places: &[String], highlight: Highlight) -> Scene {
        if places.is_empty() {
            return self;
        }

        let mut painter = Painter::default();
        let names = crate::board::Names::of(puzzle);
        let mut places: Vec<Place> = places.iter().filter_map(|name| names.place(name)).collect();
        places.sort_unstable();
        places.dedup();
        for points in places.into_iter().flat_map(|place| (puzzle.genre.look.outline)(puzzle, place)) {
            painter.polygon(Layer::Highlight, highlight.tone(), points);
        }
        self.add(painter);
        self
    }

    /// Adds lines of text of some size below the picture.
    #[must_use]
    pub fn footnoted(mut self, lines: &[String], size: f32) -> Scene {
        let (mut painter, Bounds { left, bottom, .. }) = (Painter::default(), self.bounds);
        for (line, number) in lines.iter().zip(1u16..) {
            let y = bottom + 0.2 + 1.4 * size * f32::from(number);
            painter.label(Layer::Clues, Tone::Ink, (left, y), line, size);
            self.bounds.bottom = y + size / 2.0;
        }
        self.add(painter);
        self
    }

    /// Adds the arrows that mark the rows and columns of an answer key, counted from 1.
    #[must_use]
    pub fn key_arrows(mut self, rows: &[usize], columns: &[usize]) -> Scene {
        let mut painter = Painter::default();
        let Bounds { left, top, .. } = self.bounds;
        for middle in rows.iter().map(|&row| row as f32 - 0.5) {
            painter.push(
                Layer::Clues,
                Tone::Ink,
                Shape::Arrow { from: (left - 0.8, middle), to: (left - 0.2, middle) },
            );
            self.bounds.left = left - 1.0;
        }
        for middle in columns.iter().map(|&column| column as f32 - 0.5) {
            painter.push(Layer::Clues, Tone::Ink, Shape::Arrow { from: (middle, top - 0.8), to: (middle, top - 0.2) });
            self.bounds.top = top - 1.0;
        }
        self.add(painter);
        self
    }
}
