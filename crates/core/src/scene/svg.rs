//! A scene as SVG. Each shape has its tone as a class, so that a page can restyle it.

use std::fmt::Write;

use super::{Bounds, Point, Scene, Shape, Tone};
use crate::text::printable;

/// Pixels in a cell.
pub const UNIT: f32 = 40.0;
const PADDING: f32 = 0.2;

impl Tone {
    fn style(self) -> (&'static str, &'static str) {
        match self {
            Tone::Paper => ("paper", "#fff"),
            Tone::Ink => ("ink", "#111"),
            Tone::Grid => ("grid", "#8a8a8a"),
            Tone::Tint => ("tint", "#d5dde2"),
            Tone::Answer => ("answer", "#2b6cb0"),
            Tone::Shade => ("shade", "#7d8da1"),
            Tone::Mark => ("mark", "#6b8fb8"),
            Tone::Focus => ("focus", "#ffc400"),
            Tone::Basis => ("basis", "#4cc38a"),
            Tone::Fault => ("fault", "#f5483b"),
            Tone::Faint => ("faint", "#ab8fd9"),
            Tone::Supposed => ("supposed", "#5b2a9d"),
        }
    }
}

/// Text as XML character data, or as the value of an attribute.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

pub fn pixels(length: f32) -> f32 {
    (length * UNIT * 100.0).round() / 100.0 + 0.0
}

fn pair((x, y): Point) -> String {
    format!("{} {}", pixels(x), pixels(y))
}

impl Scene {
    /// The width and height of the SVG, in pixels.
    pub fn pixel_size(&self) -> (f32, f32) {
        let Bounds { left, top, right, bottom } = self.bounds;
        (pixels(right - left + 2.0 * PADDING), pixels(bottom - top + 2.0 * PADDING))
    }

    /// An SVG document. Its text asks for the font M PLUS 1, and falls back to any sans-serif.
    pub fn to_svg(&self) -> String {
        let (left, top) = (pixels(self.bounds.left - PADDING), pixels(self.bounds.top - PADDING));
        let (width, height) = self.pixel_size();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{left} {top} {width} {height}\" \
             font-family=\"'M PLUS 1', sans-serif\" role=\"img\">\n<title>{}</title>\n\
             <rect class=\"fill-paper\" x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escape(&self.title)
        );
        // A run of like shapes is one path: the file is smaller, and adjacent cells show no seam.
        for run in self.figures.chunk_by(|a, b| a.layer == b.layer && a.tone == b.tone && joins(&a.shape, &b.shape)) {
            let path: String = run.iter().map(|figure| path(&figure.shape)).collect();
            element(&mut svg, run[0].tone, &run[0].shape, &path);
        }
        svg + "</svg>\n"
    }
}

fn joins(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Polygon { .. }, Shape::Polygon { .. }) | (Shape::Emblem { .. }, Shape::Emblem { .. }) => true,
        (Shape::Line { width, dashed, .. }, Shape::Line { width: other, dashed: also, .. }) => {
            width == other && dashed == also
        }
        _ => false,
    }
}

fn path(shape: &Shape) -> String {
    match *shape {
        Shape::Polygon { ref points } | Shape::Emblem { ref points, .. } => {
            format!("M{}Z", points.iter().copied().map(pair).collect::<Vec<_>>().join("L"))
        }
        Shape::Line { from, to, .. } => format!("M{}L{}", pair(from), pair(to)),
        Shape::Arrow { from: (tail_x, tail_y), to: (tip_x, tip_y) } => {
            let length = (tip_x - tail_x).hypot(tip_y - tail_y).max(0.01);
            let (dx, dy) = ((tip_x - tail_x) / length, (tip_y - tail_y) / length);
            let at = |back: f32, side: f32| pair((tip_x - back * dx - side * dy, tip_y - back * dy + side * dx));
            let (head, shaft) = (0.24, 0.025);
            let outline = [
                at(head, 0.11),
                at(head, shaft),
                at(length, shaft),
                at(length, -shaft),
                at(head, -shaft),
                at(head, -0.11),
            ];
            format!("M{}L{}Z", pair((tip_x, tip_y)), outline.join("L"))
        }
        Shape::Circle { .. } | Shape::Text { .. } => String::new(),
    }
}

fn element(svg: &mut String, tone: Tone, shape: &Shape, path: &str) {
    let (class, colour) = tone.style();
    let _ = match *shape {
        Shape::Polygon { .. } | Shape::Emblem { .. } | Shape::Arrow { .. } => {
            let see_through =
                if matches!(tone, Tone::Focus | Tone::Basis | Tone::Fault) { " fill-opacity=\".45\"" } else { "" };
            writeln!(svg, "<path class=\"fill-{class}\" fill=\"{colour}\"{see_through} d=\"{path}\"/>")
        }
        Shape::Line { width, dashed, .. } => {
            // An outline is darker than the light that it surrounds, so that it shows in black and white.
            let colour = match tone {
                Tone::Focus => "#8a5a00",
                Tone::Basis => "#17603f",
                Tone::Fault => "#a3160c",
                _ => colour,
            };
            let ends = match tone {
                _ if dashed => "stroke-dasharray=\"4 4\" stroke-dashoffset=\"2\"",
                Tone::Answer | Tone::Mark | Tone::Faint => "stroke-linecap=\"round\"",
                _ => "stroke-linecap=\"square\"",
            };
            writeln!(
                svg,
                "<path class=\"stroke-{class}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\" {ends} d=\"{path}\"/>",
                pixels(width)
            )
        }
        Shape::Circle { centre: (x, y), radius, fill } => {
            let (fill_class, fill) = fill.map_or(("none", "none"), Tone::style);
            let (x, y, radius) = (pixels(x), pixels(y), pixels(radius));
            writeln!(
                svg,
                "<circle class=\"stroke-{class} fill-{fill_class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"1.5\"/>"
            )
        }
        Shape::Text { at: (x, y), size, ref text, centred } => {
            let anchor = if centred { " text-anchor=\"middle\"" } else { "" };
            // An answer leans, which tells it from a given in black and white.
            let lean = if matches!(tone, Tone::Answer | Tone::Faint) {
                format!(" transform=\"translate({} 0) skewX(-10)\"", pixels(y * 0.1763))
            } else {
                String::new()
            };
            let (x, y, size, text) = (pixels(x), pixels(y + 0.365 * size), pixels(size), escape(text));
            writeln!(
                svg,
                "<text class=\"fill-{class}\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{anchor}{lean}>{text}</text>"
            )
        }
    };
}
