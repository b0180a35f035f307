//! What is drawn on a Penpa+ sheet, at the half coordinates of our boards.

use enpitsu_core::prelude::*;

/// Colours of a cell.
pub(super) const WHITE: u8 = 0;
pub(super) const DARK_GREY: u8 = 1;
pub(super) const LIGHT_GREY: u8 = 3;
pub(super) const BLACK: u8 = 4;
pub(super) const BLUE: u8 = 5;
pub(super) const GREY: u8 = 8;

/// Styles of text.
pub(super) const IN_BLACK: u8 = 1;
pub(super) const IN_WHITE: u8 = 4;
pub(super) const IN_A_CIRCLE: u8 = 6;

/// Styles of line.
pub(super) const BOLD: u8 = 2;
pub(super) const GREEN: u8 = 3;
pub(super) const GUIDE: u8 = 5;
pub(super) const DOTTED: u8 = 12;
pub(super) const GATE: u8 = 17;
pub(super) const DOUBLE: u8 = 30;

/// Half cells below the top of the frame, and right of its left side.
pub(super) type Half = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Ground(u8),
    /// Mode "2" lets the text end in an arrow, and "4" sets its characters apart, as in a Tapa.
    Text {
        text: String,
        style: u8,
        mode: &'static str,
    },
    /// In a quarter of a cell: top left, top right, bottom left, bottom right. From 4, beside one of its sides.
    Small {
        quarter: u8,
        text: String,
        style: u8,
    },
    Shape {
        shape: String,
        value: u8,
    },
    /// A line one cell long, at its middle.
    Stroke {
        pen: Pen,
        style: u8,
    },
    /// A cage's outline runs along this side of the cell.
    CageSide(Dir),
    /// The cell is not part of the board.
    Hole,
    /// What no genre uses, by the name of its layer.
    Other(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pen {
    /// Along an edge.
    Border,
    /// Across an edge, between the centres of its cells.
    Line,
    /// Through a cell, between the middles of two sides.
    Upright,
    Level,
    /// Through a cell, between two corners.
    Falling,
    Rising,
}

impl Pen {
    pub const ALL: [Pen; 6] = [Pen::Border, Pen::Line, Pen::Upright, Pen::Level, Pen::Falling, Pen::Rising];

    /// The ends of its stroke at a place, if it can have one there.
    pub fn ends(self, (y, x): Half) -> Option<[Half; 2]> {
        let (down, right) = match (self, y & 1, x & 1) {
            (Pen::Border, 1, 0) | (Pen::Line, 0, 1) | (Pen::Upright, 1, 1) => (1, 0),
            (Pen::Border, 0, 1) | (Pen::Line, 1, 0) | (Pen::Level, 1, 1) => (0, 1),
            (Pen::Falling, 1, 1) => (1, 1),
            (Pen::Rising, 1, 1) => (1, -1),
            _ => return None,
        };
        Some([(y - down, x - right), (y + down, x + right)])
    }
}

impl Mark {
    pub fn text(text: impl ToString, style: u8) -> Mark {
        Mark::Text { text: text.to_string(), style, mode: "1" }
    }

    pub fn shape(shape: &str, value: u8) -> Mark {
        Mark::Shape { shape: shape.into(), value }
    }
}

#[derive(Clone)]
pub(super) struct Drawing {
    pub size: Size,
    pub marks: Vec<(Half, Mark)>,
}

impl Drawing {
    /// The same picture on a board that is so many half cells larger at its top and its left, or smaller if that is negative.
    /// With an odd number, it also grows at the other two sides, and cells and grid points trade places.
    pub fn regridded(&self, half: i32) -> Drawing {
        let growth = if half % 2 == 0 { half / 2 } else { half };
        let moved = |((y, x), mark): &(Half, Mark)| {
            let mark = match *mark {
                Mark::Stroke { pen: Pen::Border, style } if half % 2 != 0 => Mark::Stroke { pen: Pen::Line, style },
                Mark::Stroke { pen: Pen::Line, style } if half % 2 != 0 => Mark::Stroke { pen: Pen::Border, style },
                ref other => other.clone(),
            };
            ((y + half, x + half), mark)
        };
        Drawing {
            size: Size::of(self.size.cols + growth, self.size.rows + growth),
            marks: self.marks.iter().map(moved).collect(),
        }
    }
}
