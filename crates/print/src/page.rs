//! A sheet of paper being laid out, in points.

use enpitsu::{Scene, escape};

use crate::fonts::width;

pub const MARGIN: f32 = 48.0;
const LEADING: f32 = 1.45;
pub const INK: &str = "#111";
pub const GREY: &str = "#666";

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// What is left below `y`.
    pub fn below(self, y: f32) -> Area {
        Area { y, height: self.y + self.height - y, ..self }
    }

    /// Equal parts in reading order, with a gap between them.
    pub fn split(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Area> {
        let (step_x, step_y) = ((self.width + gap) / columns as f32, (self.height + gap) / rows as f32);
        (0..columns * rows).map(move |index| Area {
            x: self.x + (index % columns) as f32 * step_x,
            y: self.y + (index / columns) as f32 * step_y,
            width: step_x - gap,
            height: step_y - gap,
        })
    }
}

pub struct Page {
    /// Inside the margins.
    pub body: Area,
    svg: String,
}

impl Page {
    pub fn new(paper: Paper) -> Page {
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\">\n");
        Page {
            body: Area { x: MARGIN, y: MARGIN, width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN - 8.0 },
            svg,
        }
    }

    /// One line whose top is at `y`. `anchor` is `start`, `middle` or `end`.
    pub fn text(&mut self, (x, y): (f32, f32), size: f32, anchor: &str, colour: &str, text: &str) {
        let (baseline, text) = (y + size, escape(text));
        self.svg += &format!(
            "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{colour}\">{text}</text>\n"
        );
    }

    /// Lines from the top of an area. Returns where they end.
    pub fn lines(&mut self, area: Area, size: f32, lines: &[String]) -> f32 {
        for (index, line) in lines.iter().enumerate() {
            self.text((area.x, area.y + height(index, size)), size, "start", INK, line);
        }
        area.y + height(lines.len(), size)
    }

    pub fn rule(&mut self, y: f32) {
        self.svg +=
            &format!("<path d=\"M{} {y}h{}\" stroke=\"{INK}\" stroke-width=\".7\"/>\n", self.body.x, self.body.width);
    }

    /// A picture at the top left of an area, as large as fits up to `max_scale`.
    pub fn scene(&mut self, area: Area, scene: &Scene, max_scale: f32) {
        let scale = fit(area, scene, max_scale);
        self.svg +=
            &format!("<g transform=\"translate({} {}) scale({scale})\">{}</g>\n", area.x, area.y, scene.to_svg());
    }

    pub fn finish(mut self, number: usize) -> String {
        self.text(
            (self.body.x + self.body.width / 2.0, self.body.y + self.body.height + 18.0),
            9.0,
            "middle",
            GREY,
            &number.to_string(),
        );
        self.svg + "</svg>\n"
    }
}

/// The points for each pixel at which a picture fits.
pub fn fit(area: Area, scene: &Scene, max_scale: f32) -> f32 {
    let (width, height) = scene.pixel_size();
    (area.width / width).min(area.height / height).min(max_scale)
}

/// The width and height of a picture once it [fits](fit).
pub fn fitted(area: Area, scene: &Scene, max_scale: f32) -> (f32, f32) {
    let ((width, height), scale) = (scene.pixel_size(), fit(area, scene, max_scale));
    (width * scale, height * scale)
}

pub fn height(lines: usize, size: f32) -> f32 {
    lines as f32 * size * LEADING
}

/// Breaks a text where its script allows, or anywhere in a word that is longer than a line.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    // A joiner keeps a line such as r1c1-r1c2 in one piece.
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace("-r", "-\u{2060}r");
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        let word = text[std::mem::replace(&mut start, end)..end].replace('\u{2060}', "");
        let is_too_long = width(word.trim_end()) * size > room;
        for piece in if is_too_long { word.chars().map(String::from).collect() } else { vec![word] } {
            if (width(&line) + width(piece.trim_end())) * size > room && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            line += &piece;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// As much of a text as fits on one line.
pub fn shorten(text: &str, size: f32, room: f32) -> String {
    match &wrap(&text.chars().take(400).collect::<String>(), size, room - size)[..] {
        [] => String::new(),
        [only] => only.trim_end().into(),
        [first, ..] => format!("{}…", first.trim_end()),
    }
}

/// Pages as SVG, with their numbers.
pub fn numbered(pages: Vec<Page>) -> Vec<String> {
    pages.into_iter().zip(1..).map(|(page, number)| page.finish(number)).collect()
}

#[test]
fn japanese_wraps_without_spaces_and_never_before_a_full_stop() {
    assert_eq!(wrap("あいうえ。かきく", 1.0, 4.0), ["あいう", "え。かき", "く"]);
    assert_eq!(wrap("so r1c1-r1c2 is", 1.0, 5.5), ["so ", "r1c1-r1c2 ", "is"]);
}
