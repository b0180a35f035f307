//! A scene as text, with a cell four or more characters wide and two high.
//!
//! Grid lines become dots at the corners, so that walls and drawn lines stand out.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Bounds, Figure, Layer, Painter, Point, Scene, Shape, Tone};
use crate::text::printable;

/// By the directions that a line leaves in: up 1, down 2, left 4, right 8.
const LIGHT: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const HEAVY: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
/// Fills the second column of a wide character.
const COVERED: char = '\0';
const MAX_SIDE: usize = 2400;

#[derive(Clone, Copy)]
struct Spot {
    symbol: char,
    tone: Tone,
    ground: Option<Tone>,
    /// The directions of the lines of `tone` that meet here.
    joins: usize,
    lettered: bool,
}

struct Canvas {
    origin: Point,
    per_cell: f32,
    width: usize,
    spots: Vec<Spot>,
}

impl Canvas {
    fn locate(&self, (x, y): Point) -> (i32, i32) {
        (((x - self.origin.0) * self.per_cell).round() as i32, ((y - self.origin.1) * 2.0).round() as i32)
    }

    fn spot(&mut self, (x, y): (i32, i32)) -> Option<&mut Spot> {
        let index = (x >= 0 && y >= 0 && (x as usize) < self.width).then(|| y as usize * self.width + x as usize)?;
        self.spots.get_mut(index)
    }

    fn put(&mut self, at: (i32, i32), symbol: char, tone: Tone) {
        if let Some(spot) = self.spot(at) {
            *spot = Spot { symbol, tone, joins: 0, ..*spot };
        }
    }

    fn line(&mut self, from: Point, to: Point, tone: Tone, heavy: bool) {
        let (a, b) = (self.locate(from).min(self.locate(to)), self.locate(from).max(self.locate(to)));
        let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        if is_cross(from, to, tone) {
            return self.put(self.locate(middle), '×', tone);
        }
        if from.0 != to.0 && from.1 != to.1 {
            let symbol = if (from.0 < to.0) == (from.1 < to.1) { '╲' } else { '╱' };
            for y in a.1.min(b.1) + 1..a.1.max(b.1) {
                self.put((a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1), y), symbol, tone);
            }
            return;
        }
        // Two lines side by side fall on the same characters, off the middle of their cells.
        let across = if from.0 == to.0 { from.0 } else { from.1 };
        let double = matches!(tone, Tone::Answer | Tone::Faint) && (across * 2.0 - (across * 2.0).round()).abs() > 0.1;
        let shift = if double && from.0 == to.0 { self.locate(((across * 2.0).round() / 2.0, 0.0)).0 - a.0 } else { 0 };
        for at in (a.0..=b.0).flat_map(|x| (a.1..=b.1).map(move |y| (x, y))) {
            let joins = [at.1 > a.1, at.1 < b.1, at.0 > a.0, at.0 < b.0]
                .iter()
                .rev()
                .fold(0, |bits, &on| bits << 1 | usize::from(on));
            let Some(spot) = self.spot((at.0 + shift, at.1)) else { continue };
            let joins = joins | if spot.tone == tone { spot.joins } else { 0 };
            let symbol = if double {
                if from.0 == to.0 { '║' } else { '═' }
            } else if heavy {
                HEAVY[joins]
            } else {
                LIGHT[joins]
            };
            *spot = Spot { symbol, tone, joins, ..*spot };
        }
    }

    fn polygon(&mut self, points: &[Point], layer: Layer, tone: Tone) {
        let corners: Vec<(i32, i32)> = points.iter().map(|&point| self.locate(point)).collect();
        let span = |axis: fn(&(i32, i32)) -> i32| {
            corners.iter().map(axis).min().unwrap_or(0).max(0)
                ..=corners.iter().map(axis).max().unwrap_or(0).min(MAX_SIDE as i32)
        };
        for at in span(|corner| corner.1).flat_map(|y| span(|corner| corner.0).map(move |x| (x, y))) {
            let (x, y) = (self.origin.0 + at.0 as f32 / self.per_cell, self.origin.1 + at.1 as f32 / 2.0);
            if ![(-0.02, -0.02), (0.02, 0.02), (-0.02, 0.02), (0.02, -0.02)]
                .iter()
                .all(|(dx, dy)| inside(points, (x + dx, y + dy)))
            {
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

    /// Text moves right rather than cover other text.
    fn text(&mut self, text: &str, (mut x, y): (i32, i32), tone: Tone) {
        while self.spot((x, y)).is_some_and(|spot| spot.lettered) {
            x += 1;
        }
        for symbol in text
            .chars()
            .filter(|c| c.width() > Some(0))
            .flat_map(|c| [c, COVERED].into_iter().take(c.width().unwrap_or(1)))
        {
            if let Some(spot) = self.spot((x, y)) {
                *spot = Spot { symbol, tone, joins: 0, lettered: true, ..*spot };
            }
            x += 1;
        }
    }

    fn shape(&mut self, layer: Layer, tone: Tone, shape: &Shape) {
        // Small things are drawn off the middle of their cell, where a terminal has no row for them.
        let mid_row = |(x, y): Point| if (y * 2.0).fract().abs() > 0.01 { (x, y.floor() + 0.5) } else { (x, y) };
        match *shape {
            Shape::Polygon { ref points } => self.polygon(points, layer, tone),
            Shape::Line { .. } if layer == Layer::Highlight => {}
            Shape::Line { from, to, .. } if tone == Tone::Grid && (from.0 == to.0 || from.1 == to.1) => {
                let steps = ((to.0 - from.0).abs() + (to.1 - from.1).abs()).round().clamp(1.0, MAX_SIDE as f32);
                for part in (0..=steps as usize).map(|step| step as f32 / steps) {
                    self.put(
                        self.locate((from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)),
                        '·',
                        tone,
                    );
                }
            }
            Shape::Line { from, to, width, .. } => {
                self.line(from, to, tone, tone == Tone::Answer && width > Painter::THIN)
            }
            Shape::Circle { centre, radius, .. } if radius < 0.07 && tone == Tone::Ink => {
                self.put(self.locate(centre), '·', Tone::Grid)
            }
            Shape::Circle { centre, radius, fill } => {
                let solid = fill.is_some_and(|fill| fill != Tone::Paper);
                let symbol = if fill == Some(Tone::Tint) {
                    '◍'
                } else {
                    [['∘', '•'], ['○', '●']][usize::from(radius > 0.15)][usize::from(solid)]
                };
                self.put(self.locate(centre), symbol, tone);
            }
            Shape::Text { at, size, ref text, centred } => {
                let corner = !centred && size <= Painter::SMALL;
                let text = if corner { text.chars().map(superscript).collect() } else { printable(text) };
                let (x, y) = self.locate(if size < 0.4 || corner { mid_row(at) } else { at });
                let x = if corner {
                    x + 1
                } else if centred {
                    x - text.width() as i32 / 2
                } else {
                    x
                };
                self.text(&text, (x, y), if tone == Tone::Paper { Tone::Ink } else { tone });
            }
            Shape::Arrow { from, to } => {
                let symbol = if from.1 == to.1 {
                    if from.0 < to.0 { "→" } else { "←" }
                } else if from.1 < to.1 {
                    "↓"
                } else {
                    "↑"
                };
                self.text(symbol, self.locate(mid_row(((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0))), tone);
            }
        }
    }
}

/// Whether a line is one stroke of the small cross that marks an edge off.
fn is_cross((from_x, from_y): Point, (to_x, to_y): Point, tone: Tone) -> bool {
    tone == Tone::Mark || (tone == Tone::Faint && (to_x - from_x).hypot(to_y - from_y) < 0.3)
}

fn superscript(symbol: char) -> char {
    symbol.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('?')
}

fn inside(polygon: &[Point], (x, y): Point) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    sides.filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)).count() % 2 == 1
}

fn style(spot: &Spot) -> String {
    let colour = match spot.tone {
        Tone::Grid | Tone::Tint | Tone::Mark => ";90",
        Tone::Answer | Tone::Shade => ";36",
        Tone::Faint | Tone::Supposed => ";35",
        _ if spot.lettered => ";1",
        _ => "",
    };
    let ground = spot.ground.map_or("", |tone| {
        if tone == Tone::Fault {
            ";41"
        } else if tone == Tone::Focus {
            ";43;4"
        } else {
            ";42"
        }
    });
    format!("\x1b[0{colour}{ground}m")
}

impl Scene {
    /// The board as lines of text. Without `colour`, a highlighted place shows `?` (focus), `~` (basis) or `!` (fault).
    pub fn to_terminal(&self, colour: bool) -> String {
        let Bounds { left, top, right, bottom } = self.bounds;
        let crowded = |figure: &Figure| matches!(figure.shape, Shape::Text { size, centred: true, .. } if size < 0.4);
        let per_cell = if self.figures.iter().any(crowded) { 6.0 } else { 4.0 };
        let origin = ((left * 2.0).floor() / 2.0, (top * 2.0).round() / 2.0);
        let labels = self.figures.iter().map(|figure| match &figure.shape {
            Shape::Text { at, text, centred: false, .. } => ((at.0 - origin.0) * per_cell) as usize + text.width() + 4,
            _ => 0,
        });
        let width = labels.fold(((right - origin.0) * per_cell) as usize + 3, usize::max).min(MAX_SIDE);
        let height = (((bottom - origin.1) * 2.0).round() as usize + 1).min(MAX_SIDE);
        let blank = Spot { symbol: ' ', tone: Tone::Paper, ground: None, joins: 0, lettered: false };
        let mut canvas = Canvas { origin, per_cell, width, spots: vec![blank; width * height] };
        self.figures.iter().for_each(|figure| canvas.shape(figure.layer, figure.tone, &figure.shape));

        let mut out = String::new();
        for row in canvas.spots.chunks(width) {
            let end =
                row.iter().rposition(|spot| spot.symbol != ' ' || spot.ground.is_some()).map_or(0, |last| last + 1);
            let mut current = String::new();
            for (index, spot) in row[..end].iter().enumerate().filter(|(_, spot)| spot.symbol != COVERED) {
                if colour && current != style(spot) {
                    current = style(spot);
                    out.push_str(&current);
                }
                let last_of_patch = row.get(index + 1).is_none_or(|next| next.ground != spot.ground);
                out.push(match spot.ground {
                    Some(Tone::Focus) if !colour && last_of_patch && !spot.lettered => '?',
                    Some(Tone::Basis) if !colour && last_of_patch && !spot.lettered => '~',
                    Some(Tone::Fault) if !colour && last_of_patch && !spot.lettered => '!',
                    _ => spot.symbol,
                });
            }
            out.push_str(if current.is_empty() { "\n" } else { "\x1b[0m\n" });
        }
        out.trim_matches('\n').to_string() + "\n"
    }
}
