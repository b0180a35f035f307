//! The plain shapes that a scene is made of. Lengths are in cells.

use serde::{Deserialize, Serialize};

use super::Point;

/// One shape of a scene, with its colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figure {
    /// What it covers, and what covers it.
    pub layer: Layer,
    /// Its colour.
    pub tone: Tone,
    /// Its geometry.
    pub shape: Shape,
}

/// The smallest upright rectangle around what is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The least x.
    pub left: f32,
    /// The least y.
    pub top: f32,
    /// The greatest x.
    pub right: f32,
    /// The greatest y.
    pub bottom: f32,
}

/// A colour by its job. Each stays distinct from its neighbours in black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tone {
    /// The ground.
    Paper,
    /// The puzzle as printed.
    Ink,
    /// The thin lines between cells.
    Grid,
    /// A light ground, for ice and grey clue cells.
    Tint,
    /// What a player wrote.
    Answer,
    /// A cell that a player shaded. Ink can be read on it.
    Shade,
    /// Dots and crosses.
    Mark,
    /// The highlight of what a step adds.
    Focus,
    /// The highlight of what a step rests on.
    Basis,
    /// The highlight of a mistake.
    Fault,
    /// What holds only under a supposition.
    Faint,
    /// The number of a link in a supposition.
    Supposed,
}

/// Later layers cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layer {
    /// Black and tinted cells.
    Ground,
    /// The cells that a player shaded.
    Shading,
    /// Highlights, which are see-through.
    Highlight,
    /// The thin lines between cells.
    Grid,
    /// The frame and the borders of rooms.
    Walls,
    /// The rest of what a player wrote.
    Answer,
    /// The clues.
    Clues,
}

/// The geometry of a [`Figure`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A filled polygon.
    Polygon {
        /// Its corners, in order.
        points: Vec<Point>,
    },
    /// A small filled figure, such as a star.
    Emblem {
        /// Its corners, in order.
        points: Vec<Point>,
        /// The middle of its cell.
        at: Point,
        /// The character that stands for it where it cannot be drawn.
        symbol: char,
    },
    /// A straight line.
    Line {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
        /// How thick it is.
        width: f32,
        /// Whether it is dashed.
        dashed: bool,
    },
    /// A circle, outlined in the figure's tone.
    Circle {
        /// Its middle.
        centre: Point,
        /// Half its width.
        radius: f32,
        /// The colour inside, if it is not see-through.
        fill: Option<Tone>,
    },
    /// One line of text.
    Text {
        /// The middle of the text or, unless it is centred, of its left end.
        at: Point,
        /// The size of the font.
        size: f32,
        /// It may be a user's text.
        text: String,
        /// Whether `at` is its middle.
        centred: bool,
    },
    /// A small arrow.
    Arrow {
        /// Its tail.
        from: Point,
        /// Its tip.
        to: Point,
    },
}
