//! What to draw, as plain shapes. SVG, PNG, PDF, the terminal and the studio all come from one scene.
//!
//! Lengths are in cells, from the top left corner of the frame.

mod board;
mod painter;
mod svg;
mod terminal;

pub(crate) use board::letter;
pub(crate) use painter::{Painter, centre, outline};
pub use svg::escape;
pub(crate) use svg::pixels;

use crate::board::{Answer, Place, Puzzle};

pub(crate) type Point = (f32, f32);

/// A colour by its job. Each stays distinct from its neighbours in black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Paper,
    /// The puzzle as printed.
    Ink,
    Grid,
    /// A light ground, for ice and grey clue cells.
    Tint,
    /// What a player wrote.
    Answer,
    /// A cell that a player shaded. Ink can be read on it.
    Shade,
    /// Dots and crosses.
    Mark,
    /// The highlights.
    Focus,
    Basis,
    Fault,
}

/// Later layers cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Ground,
    Shading,
    Highlight,
    Grid,
    Walls,
    Answer,
    Clues,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Polygon {
        points: Vec<Point>,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        dashed: bool,
    },
    /// Filled with `fill`, and outlined in the shape's tone.
    Circle {
        centre: Point,
        radius: f32,
        fill: Option<Tone>,
    },
    /// `at` is the middle of the text, or the middle of its left end.
    Text {
        at: Point,
        size: f32,
        text: String,
        centred: bool,
    },
    /// A small arrow.
    Arrow {
        from: Point,
        to: Point,
    },
}

/// A picture of a board.
///
/// ```
/// use enpitsu::{Genre, Scene};
///
/// let puzzle = "nanro".parse::<Genre>()?.example();
/// let svg = Scene::new(&puzzle, &puzzle.blank_answer()).to_svg();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), enpitsu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    /// Sorted by layer.
    pub(crate) shapes: Vec<(Layer, Tone, Shape)>,
    /// The top left and the bottom right of what is drawn.
    pub(crate) bounds: (Point, Point),
    pub(crate) title: String,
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

impl Scene {
    /// A puzzle with what is filled in.
    pub fn new(puzzle: &Puzzle, answer: &Answer) -> Scene {
        let mut painter = Painter::default();
        let rules = puzzle.genre.rules_impl();
        rules.draw(puzzle, &mut painter);
        rules.draw_answer(puzzle, answer, &mut painter);
        Scene::painted(puzzle, painter)
    }

    /// The clues alone, which can be drawn even while a draft is not yet a puzzle of its genre.
    pub(crate) fn of_clues(puzzle: &Puzzle) -> Scene {
        let mut painter = Painter::default();
        puzzle.genre.rules_impl().draw(puzzle, &mut painter);
        Scene::painted(puzzle, painter)
    }

    fn painted(puzzle: &Puzzle, painter: Painter) -> Scene {
        let title = puzzle.header("title").unwrap_or(puzzle.genre.name()).to_string();
        let mut scene = Scene { shapes: Vec::new(), bounds: painter.bounds(), title };
        scene.add(painter);
        scene
    }

    fn add(&mut self, painter: Painter) {
        self.shapes.extend(painter.shapes);
        self.shapes.sort_by_key(|shape| shape.0);
    }

    /// Highlights places of the scene's puzzle, named as in steps and violations. Unknown names are passed over.
    #[must_use]
    pub fn highlight(mut self, puzzle: &Puzzle, places: &[String], highlight: Highlight) -> Scene {
        if places.is_empty() {
            return self;
        }
        let tone = [Tone::Focus, Tone::Basis, Tone::Fault][highlight as usize];
        let mut painter = Painter::default();
        let names = crate::board::Names::of(puzzle);
        let mut places: Vec<Place> = places.iter().filter_map(|name| names.place(name)).collect();
        places.sort_unstable();
        places.dedup();
        for points in places.into_iter().flat_map(|place| puzzle.genre.rules_impl().outline(puzzle, place)) {
            painter.polygon(Layer::Highlight, tone, points);
        }
        self.add(painter);
        self
    }

    /// Adds the arrows that mark the rows and columns of an answer key, counted from 1.
    #[must_use]
    pub fn key_arrows(mut self, rows: &[usize], columns: &[usize]) -> Scene {
        let mut painter = Painter::default();
        let (left, top) = self.bounds.0;
        for middle in rows.iter().map(|&row| row as f32 - 0.5) {
            painter.push(
                Layer::Clues,
                Tone::Ink,
                Shape::Arrow { from: (left - 0.8, middle), to: (left - 0.2, middle) },
            );
            self.bounds.0.0 = left - 1.0;
        }
        for middle in columns.iter().map(|&column| column as f32 - 0.5) {
            painter.push(Layer::Clues, Tone::Ink, Shape::Arrow { from: (middle, top - 0.8), to: (middle, top - 0.2) });
            self.bounds.0.1 = top - 1.0;
        }
        self.add(painter);
        self
    }
}
