//! Shapes as characters, with a cell four or more wide and two high.
//!
//! Grid lines become dots at the corners, so that walls and drawn lines stand out.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Figure, Layer, Painter, Point, Shape, Tone};
use crate::text::printable;

/// By the directions that a line leaves in: up 1, down 2, left 4, right 8.
const LIGHT: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const HEAVY: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
/// Fills the second column of a wide character.
pub(super) const COVERED: char = '\0';
/// The most characters across or down, which holds the largest board at its widest.
pub(super) const MAX_SIDE: usize = 2400;
pub(super) const ROWS_A_CELL: f32 = 2.0;
/// A smaller text shares its cell with something else.
pub(super) const SMALL_TEXT: f32 = 0.4;

/// One character of the picture.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub symbol: char,
    pub tone: Tone,
    pub ground: Option<Tone>,
    pub lettered: bool,
    /// The directions of the lines of `tone` that meet here.
    joins: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    column: i32,
    row: i32,
}

pub(super) struct Canvas {
    origin: Point,
    per_cell: f32,
    width: usize,
    pub spots: Vec<Spot>,
}

impl Canvas {
    pub fn new(origin: Point, per_cell: f32, width: usize, height: usize) -> Canvas {
        let blank = Spot { symbol: ' ', tone: Tone::Paper, ground: None, joins: 0, lettered: false };
        Canvas { origin, per_cell, width, spots: vec![blank; width * height] }
    }

    fn locate(&self, (x, y): Point) -> Position {
        let (left, top) = self.origin;
        Position { column: ((x - left) * self.per_cell).round() as i32, row: ((y - top) * ROWS_A_CELL).round() as i32 }
    }

    fn spot(&mut self, Position { column, row }: Position) -> Option<&mut Spot> {
        if column < 0 || row < 0 || column as usize >= self.width {
            return None;
        }
        self.spots.get_mut(row as usize * self.width + column as usize)
    }

    fn put(&mut self, at: Position, symbol: char, tone: Tone) {
        if let Some(spot) = self.spot(at) {
            *spot = Spot { symbol, tone, joins: 0, ..*spot };
        }
    }

    fn line(&mut self, from @ (from_x, from_y): Point, to @ (to_x, to_y): Point, tone: Tone, is_heavy: bool) {
        let (first, last) = (self.locate(from).min(self.locate(to)), self.locate(from).max(self.locate(to)));
        let is_upright = from_x == to_x;
        if is_cross(from, to, tone) {
            return self.put(self.locate(between(from, to, 0.5)), '×', tone);
        }
        if !is_upright && from_y != to_y {
            return self.diagonal(first, last, if (from_x < to_x) == (from_y < to_y) { '╲' } else { '╱' }, tone);
        }
        // Two lines side by side fall on the same characters, off the middle of their cells.
        let across = if is_upright { from_x } else { from_y };
        let middle = (across * 2.0).round() / 2.0;
        let is_double = matches!(tone, Tone::Answer | Tone::Faint) && (across - middle).abs() > 0.05;
        let shift = if is_double && is_upright { self.locate((middle, 0.0)).column - first.column } else { 0 };
        for (column, row) in
            (first.column..=last.column).flat_map(|column| (first.row..=last.row).map(move |row| (column, row)))
        {
            let leaves = [row > first.row, row < last.row, column > first.column, column < last.column];
            let own = leaves.iter().rev().fold(0, |bits, &on| bits << 1 | usize::from(on));
            let Some(spot) = self.spot(Position { column: column + shift, row }) else { continue };
            let joins = own | if spot.tone == tone { spot.joins } else { 0 };
            let symbol = match (is_double, is_heavy) {
                (true, _) if is_upright => '║',
                (true, _) => '═',
                (false, true) => HEAVY[joins],
                (false, false) => LIGHT[joins],
            };
            *spot = Spot { symbol, tone, joins, ..*spot };
        }
    }

    fn diagonal(&mut self, first: Position, last: Position, symbol: char, tone: Tone) {
        for row in first.row.min(last.row) + 1..first.row.max(last.row) {
            let column = first.column + (last.column - first.column) * (row - first.row) / (last.row - first.row);
            self.put(Position { column, row }, symbol, tone);
        }
    }

    /// A dot for each cell along a line of the grid, unless another line is there.
    fn dots(&mut self, from @ (from_x, from_y): Point, to @ (to_x, to_y): Point) {
        let steps = ((to_x - from_x).abs() + (to_y - from_y).abs()).round().clamp(1.0, MAX_SIDE as f32);
        for step in 0..=steps as usize {
            let at = self.locate(between(from, to, step as f32 / steps));
            if self.spot(at).is_some_and(|spot| spot.joins == 0) {
                self.put(at, '·', Tone::Grid);
            }
        }
    }

    /// The outline of a cage along one side of a cell, moved out to that side.
    fn cage(&mut self, from: Point, to: Point) {
        let (x, y) = between(from, to, 0.5);
        if from.0 == to.0 {
            return self.put(self.locate((x.round(), y.floor() + 0.5)), '┆', Tone::Grid);
        }
        let Position { column: first, row } = self.locate((x.floor(), y.round()));
        (first + 1..first + self.per_cell as i32)
            .for_each(|column| self.put(Position { column, row }, '┄', Tone::Grid));
    }

    fn polygon(&mut self, points: &[Point], layer: Layer, tone: Tone) {
        let corners: Vec<Position> = points.iter().map(|&point| self.locate(point)).collect();
        let span = |axis: fn(&Position) -> i32| {
            corners.iter().map(axis).min().unwrap_or(0).max(0)
                ..=corners.iter().map(axis).max().unwrap_or(0).min(MAX_SIDE as i32)
        };
        let (left, top) = self.origin;
        for at in span(|at| at.row).flat_map(|row| span(|at| at.column).map(move |column| Position { column, row })) {
            let (x, y) = (left + at.column as f32 / self.per_cell, top + at.row as f32 / ROWS_A_CELL);
            // A character on the rim belongs to the grid.
            let around = [(-0.02, -0.02), (0.02, 0.02), (-0.02, 0.02), (0.02, -0.02)];
            if !around.iter().all(|(right, down)| is_inside(points, (x + right, y + down))) {
                continue;
            }
            match (self.spot(at), tone) {
                (Some(spot), _) if layer == Layer::Highlight => spot.ground = Some(tone),
                (_, Tone::Ink) => self.put(at, '█', tone),
                (_, Tone::Shade | Tone::Answer) => self.put(at, '▓', tone),
                (_, Tone::Paper) => self.put(at, ' ', tone),
                _ => self.put(at, '░', tone),
            }
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, fill: Option<Tone>, tone: Tone) {
        let (is_large, is_solid) = (radius > 0.15, fill.is_some_and(|fill| fill != Tone::Paper));
        let (symbol, tone) = match fill {
            _ if radius < 0.07 && tone == Tone::Ink => ('·', Tone::Grid),
            Some(Tone::Tint) => ('◍', tone),
            _ => ([['∘', '•'], ['○', '●']][usize::from(is_large)][usize::from(is_solid)], tone),
        };
        // A player's dot adds nothing where their line passes, and would break it.
        let at = self.locate(centre);
        let is_on_line = self.spot(at).is_some_and(|spot| spot.joins != 0 && spot.tone == Tone::Answer);
        if !(is_on_line && !is_large && matches!(tone, Tone::Answer | Tone::Mark | Tone::Faint)) {
            self.put(at, symbol, tone);
        }
    }

    /// Text moves right rather than cover other text, or the diagonal between two sums.
    fn write(&mut self, text: &str, mut at: Position, tone: Tone) {
        while self.spot(at).is_some_and(|spot| spot.lettered || spot.symbol == '╲') {
            at.column += 1;
        }
        let visible = text.chars().filter(|symbol| symbol.width() > Some(0));
        for symbol in visible.flat_map(|symbol| [symbol, COVERED].into_iter().take(symbol.width().unwrap_or(1))) {
            if let Some(spot) = self.spot(at) {
                *spot = Spot { symbol, tone, joins: 0, lettered: true, ..*spot };
            }
            at.column += 1;
        }
    }

    fn text(&mut self, at: Point, size: f32, text: &str, is_centred: bool, tone: Tone) {
        let is_in_corner = !is_centred && size <= Painter::SMALL;
        let text = if is_in_corner { text.chars().map(superscript).collect() } else { printable(text) };
        let mut at = self.locate(if size < SMALL_TEXT { on_a_row(at) } else { at });
        if is_in_corner {
            at.column += 1;
        } else if is_centred {
            at.column -= text.width() as i32 / 2;
        }
        self.write(&text, at, if tone == Tone::Paper { Tone::Ink } else { tone });
    }

    fn arrow(&mut self, from @ (from_x, from_y): Point, to @ (to_x, to_y): Point, tone: Tone) {
        let symbol = match (from_y == to_y, from_x < to_x || from_y < to_y) {
            (true, true) => "→",
            (true, false) => "←",
            (false, true) => "↓",
            (false, false) => "↑",
        };
        self.write(symbol, self.locate(on_a_row(between(from, to, 0.5))), tone);
    }

    pub fn draw(&mut self, figure @ &Figure { layer, tone, ref shape }: &Figure) {
        match *shape {
            Shape::Polygon { ref points } => self.polygon(points, layer, tone),
            Shape::Emblem { at, symbol, .. } => self.put(self.locate(at), symbol, tone),
            Shape::Line { .. } if layer == Layer::Highlight => {}
            Shape::Line { from: from @ (from_x, from_y), to: to @ (to_x, to_y), .. }
                if tone == Tone::Grid && (from_x == to_x || from_y == to_y) =>
            {
                self.dots(from, to)
            }
            Shape::Line { from, to, .. } if is_cage(figure) => self.cage(from, to),
            Shape::Line { from, to, width, .. } => {
                self.line(from, to, tone, tone == Tone::Answer && width > Painter::THIN)
            }
            Shape::Circle { centre, radius, fill } => self.circle(centre, radius, fill, tone),
            Shape::Text { at, size, ref text, centred } => self.text(at, size, text, centred, tone),
            Shape::Arrow { from, to } => self.arrow(from, to, tone),
        }
    }
}

/// Whether a figure is part of the outline of a cage.
pub(super) fn is_cage(figure: &Figure) -> bool {
    matches!(figure, Figure { layer: Layer::Grid, tone: Tone::Ink, shape: Shape::Line { dashed: true, .. } })
}

fn between((from_x, from_y): Point, (to_x, to_y): Point, share: f32) -> Point {
    (from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share)
}

/// Small things are drawn off the middle of their cell, where a terminal has no row for them.
fn on_a_row((x, y): Point) -> Point {
    if (y * ROWS_A_CELL).fract().abs() > 0.01 { (x, y.floor() + 0.5) } else { (x, y) }
}

/// Whether a line is one stroke of the small cross that marks an edge off.
fn is_cross((from_x, from_y): Point, (to_x, to_y): Point, tone: Tone) -> bool {
    tone == Tone::Mark || (tone == Tone::Faint && (to_x - from_x).hypot(to_y - from_y) < 0.3)
}

fn superscript(symbol: char) -> char {
    symbol.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('?')
}

fn is_inside(polygon: &[Point], (x, y): Point) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let passes_right = |&(&(a_x, a_y), &(b_x, b_y)): &(&Point, &Point)| {
        (a_y > y) != (b_y > y) && x < a_x + (y - a_y) / (b_y - a_y) * (b_x - a_x)
    };
    sides.filter(passes_right).count() % 2 == 1
}
