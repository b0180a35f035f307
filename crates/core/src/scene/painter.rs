//! Putting shapes into a scene.

use unicode_width::UnicodeWidthStr;

use super::{Bounds, Figure, Layer, Point, Shape, Tone};
use crate::board::{Cell, Dir, Place};

/// The middle of a place on a grid. What is said of the whole puzzle stands above its first cell.
pub fn centre(place: impl Into<Place>) -> Point {
    match place.into() {
        Place::Whole => (0.5, -0.5),
        place => place.half().map_or((0.0, 0.0), |(y, x)| (x as f32 / 2.0, y as f32 / 2.0)),
    }
}

/// A square for a cell, a diamond for an edge and a small square for a corner.
pub fn outline(place: Place) -> Option<Vec<Point>> {
    let (x, y) = centre(place);
    let square = |reach: f32| {
        vec![(x - reach, y - reach), (x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)]
    };
    match place {
        Place::Cell(_) | Place::Room(_) | Place::Whole => Some(square(0.5)),
        Place::Corner(_) => Some(square(0.3)),
        Place::Edge(_) => Some(vec![(x, y - 0.4), (x + 0.4, y), (x, y + 0.4), (x - 0.4, y)]),
        Place::Item(_) => None,
    }
}

/// About how wide a text is, for its size.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let narrow = text.chars().filter(char::is_ascii).count();
    size * (0.62 * narrow as f32 + 0.5 * text.width().saturating_sub(narrow) as f32)
}

/// At most `size`, and smaller if the text would be wider than `room`.
pub(super) fn fitted_size(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / text_width(text, 1.0).max(0.01))
}

#[derive(Default)]
pub struct Painter {
    pub(super) figures: Vec<Figure>,
    reserved: Vec<Point>,
}

impl Painter {
    pub const THIN: f32 = 0.025;
    pub const THICK: f32 = 0.09;
    /// The width of a line that a player drew.
    pub const DRAWN: f32 = 0.13;
    /// The size of a number that fills a cell.
    pub const LARGE: f32 = 0.66;
    /// The size of a number in a corner.
    pub const SMALL: f32 = 0.36;

    pub fn push(&mut self, layer: Layer, tone: Tone, shape: Shape) {
        self.figures.push(Figure { layer, tone, shape });
    }

    pub fn is_blank(&self) -> bool {
        self.figures.is_empty()
    }

    /// Keeps an area in the picture even while nothing is drawn there.
    pub fn reserve(&mut self, top_left: Point, bottom_right: Point) {
        self.reserved.extend([top_left, bottom_right]);
    }

    pub fn polygon(&mut self, layer: Layer, tone: Tone, points: Vec<Point>) {
        self.push(layer, tone, Shape::Polygon { points });
    }

    pub fn fill(&mut self, layer: Layer, tone: Tone, cell: Cell) {
        self.polygon(layer, tone, outline(cell.into()).unwrap_or_default());
    }

    pub fn line(&mut self, layer: Layer, tone: Tone, from: Point, to: Point, width: f32) {
        self.push(layer, tone, Shape::Line { from, to, width, dashed: false });
    }

    pub fn circle(&mut self, layer: Layer, tone: Tone, centre: Point, radius: f32, fill: Option<Tone>) {
        self.push(layer, tone, Shape::Circle { centre, radius, fill });
    }

    /// Centred text of at most `size`, made smaller if it would be wider than `room`.
    pub fn text(&mut self, layer: Layer, tone: Tone, at: Point, text: impl ToString, size: f32, room: f32) {
        let text = text.to_string();
        let size = fitted_size(&text, size, room);
        self.push(layer, tone, Shape::Text { at, size, text, centred: true });
    }

    /// A line of text that starts at a point, such as an entry in a list.
    pub fn label(&mut self, layer: Layer, tone: Tone, at: Point, text: impl ToString, size: f32) {
        self.push(layer, tone, Shape::Text { at, size, text: text.to_string(), centred: false });
    }

    /// An arrow of some length, centred on a point.
    pub fn arrow(&mut self, layer: Layer, tone: Tone, (x, y): Point, dir: Dir, length: f32) {
        let (down, right) = dir.delta();
        let (dy, dx) = (down as f32 * length / 2.0, right as f32 * length / 2.0);
        self.push(layer, tone, Shape::Arrow { from: (x - dx, y - dy), to: (x + dx, y + dy) });
    }

    pub(super) fn bounds(&self) -> Bounds {
        let mut points = self.reserved.clone();
        for Figure { shape, .. } in &self.figures {
            match *shape {
                Shape::Polygon { points: ref own } | Shape::Emblem { points: ref own, .. } => points.extend(own),
                Shape::Line { from, to, .. } | Shape::Arrow { from, to } => points.extend([from, to]),
                Shape::Circle { centre: (x, y), radius, .. } => {
                    points.extend([(x - radius, y - radius), (x + radius, y + radius)])
                }
                Shape::Text { at: (x, y), size, ref text, centred } => {
                    let width = text_width(text, size);
                    let left = if centred { x - width / 2.0 } else { x };
                    points.extend([(left, y - size / 2.0), (left + width, y + size / 2.0)]);
                }
            }
        }
        let (x, y) = points.first().copied().unwrap_or_default();
        points.iter().fold(Bounds { left: x, top: y, right: x, bottom: y }, |bounds, &(x, y)| Bounds {
            left: bounds.left.min(x),
            top: bounds.top.min(y),
            right: bounds.right.max(x),
            bottom: bounds.bottom.max(y),
        })
    }
}
