//! The usual look of grids, clues and answers, as players know it from print.

use super::painter::fitted_size;
use super::{Emblem, Layer, Painter, Point, Shape, Tone, centre};
use crate::board::{Answer, Cell, Clue, Dir, Edge, NumberList, Place, Puzzle, Site, Size};
use crate::genre::{GridStyle, Ink};

/// In cells. Wider text would touch its cell's walls.
const WIDEST_TEXT: f32 = 0.82;

/// `A` for 1, `Z` for 26, `a` for 27, and on with `AA`.
pub fn letter(label: u32) -> String {
    let index = label.saturating_sub(1);
    let letter = char::from(if index % 52 < 26 { b'A' } else { b'a' } + (index % 26) as u8);
    letter.to_string().repeat(1 + (index as usize / 52).min(3))
}

impl Painter {
    /// The grid, the walls and every clue.
    pub fn board(&mut self, puzzle: &Puzzle) {
        let (size, spec) = (puzzle.size, puzzle.genre.spec());
        self.grid(size, spec.look.grid);
        for edge in size.inner_edges().filter(|&edge| puzzle.walls[edge]) {
            self.along(Layer::Walls, Tone::Ink, edge, Painter::THICK);
        }
        puzzle.rules().for_each(|rule| (rule.draw)(puzzle, self));
        if spec.has_cages() {
            self.cages(puzzle);
        }
        let has = |site| puzzle.has_site(site);
        let (before, after) = (f32::from(has(Site::TopLeft) || has(Site::Margin)), f32::from(has(Site::Margin)));
        let rim = if has(Site::Corners) { 0.35 } else { 0.0 };
        self.reserve((-before - rim, -before - rim), (size.cols as f32 + after + rim, size.rows as f32 + after + rim));
        if has(Site::Whole) {
            self.reserve((0.0, -1.0), (1.0, 0.0));
        }
        let is_drawn = |place, clue| match place {
            Place::Room(_) | Place::Edge(_) if spec.has_cages() => false,
            _ => clue != Clue::Entry,
        };
        for (place, clue) in puzzle.all_clues().filter(|&(place, clue)| is_drawn(place, clue)) {
            (spec.look.clue)(puzzle, place, clue, self);
        }
    }

    pub fn grid(&mut self, size: Size, style: GridStyle) {
        let (width, height) = (size.cols as f32, size.rows as f32);
        self.reserve((0.0, 0.0), (width, height));
        match style {
            GridStyle::Bare => {}
            GridStyle::Dots => size
                .corners()
                .for_each(|corner| self.circle(Layer::Walls, Tone::Ink, centre(corner), 0.05, Some(Tone::Ink))),
            GridStyle::Solid | GridStyle::Dashed => {
                let level = (0..=size.rows).map(|row| ((0.0, row as f32), (width, row as f32), row % size.rows == 0));
                let upright =
                    (0..=size.cols).map(|col| ((col as f32, 0.0), (col as f32, height), col % size.cols == 0));
                for (from, to, frame) in level.chain(upright) {
                    if frame {
                        self.line(Layer::Walls, Tone::Ink, from, to, Painter::THICK);
                    } else {
                        self.push(
                            Layer::Grid,
                            Tone::Grid,
                            Shape::Line { from, to, width: Painter::THIN, dashed: style == GridStyle::Dashed },
                        );
                    }
                }
            }
        }
    }

    /// A line along an edge.
    pub fn along(&mut self, layer: Layer, tone: Tone, edge: Edge, width: f32) {
        self.line(layer, tone, centre(edge.corners()[0]), centre(edge.corners()[1]), width);
    }

    /// A number or other short text that fills a cell.
    pub fn number(&mut self, layer: Layer, tone: Tone, place: impl Into<Place>, text: impl ToString) {
        self.text(layer, tone, centre(place), text, Painter::LARGE, WIDEST_TEXT);
    }

    pub fn clue(&mut self, place: Place, clue: Clue) {
        let (x, y) = centre(place);
        let (layer, ink) = (Layer::Clues, Tone::Ink);
        match (place, clue) {
            (Place::Room(_), _) => {
                let size = fitted_size(&clue.to_string(), Painter::SMALL, WIDEST_TEXT);
                self.label(layer, ink, (x - 0.4, y - 0.24), clue, size);
            }
            (Place::Corner(_), _) => {
                self.circle(layer, ink, (x, y), 0.3, Some(Tone::Paper));
                self.text(layer, ink, (x, y), clue, 0.44, 0.5);
            }
            (Place::Cell(cell), Clue::Block(number)) => {
                self.fill(Layer::Ground, ink, cell);
                number.into_iter().for_each(|number| self.number(layer, Tone::Paper, cell, number));
            }
            (Place::Cell(cell), Clue::Sums { down, across }) => self.split_cell(cell, down, across),
            (_, Clue::Arrow(dir, count)) => self.arrow_clue((x, y), dir, count, ink),
            (_, Clue::List(list)) => self.number_list((x, y), list),
            (_, Clue::Label(label, number)) => {
                self.number(layer, ink, place, letter(label) + &number.map_or(String::new(), |n| n.to_string()))
            }
            _ => self.number(layer, ink, place, clue),
        }
    }

    /// Two numbers stand on a slant, three in a triangle and four in a diamond.
    fn number_list(&mut self, (x, y): Point, list: NumberList) {
        let (size, offsets): (f32, &[Point]) = match list.numbers().len() {
            2 => (0.5, &[(-0.19, -0.15), (0.19, 0.15)]),
            3 => (0.42, &[(-0.25, -0.18), (0.0, 0.21), (0.25, -0.18)]),
            _ => (0.38, &[(-0.29, 0.0), (-0.01, -0.24), (0.01, 0.24), (0.29, 0.0)]),
        };
        for (number, (right, down)) in list.numbers().zip(offsets) {
            let text = number.map_or(Clue::Unknown, Clue::Number);
            self.text(Layer::Clues, Tone::Ink, (x + right, y + down), text, size, 0.4);
        }
    }

    pub fn arrow_clue(&mut self, (x, y): Point, dir: Option<Dir>, count: Option<u32>, tone: Tone) {
        let text = count.map_or(Clue::Unknown, Clue::Number);
        let Some(dir) = dir else { return self.text(Layer::Clues, tone, (x, y), text, Painter::LARGE, WIDEST_TEXT) };
        let (number, arrow) =
            if dir.is_horizontal() { ((x, y + 0.11), (x, y - 0.29)) } else { ((x - 0.11, y), (x + 0.29, y)) };
        self.text(Layer::Clues, tone, number, text, 0.58, 0.56);
        self.arrow(Layer::Clues, tone, arrow, dir, 0.62);
    }

    pub fn split_cell(&mut self, cell: Cell, down: Option<u32>, across: Option<u32>) {
        let (x, y) = centre(cell);
        self.fill(Layer::Ground, Tone::Tint, cell);
        self.line(Layer::Grid, Tone::Ink, (x - 0.5, y - 0.5), (x + 0.5, y + 0.5), Painter::THIN);
        cell.sides().into_iter().for_each(|side| self.along(Layer::Grid, Tone::Ink, side, Painter::THIN));
        for (sum, at) in [(down, (x - 0.2, y + 0.24)), (across, (x + 0.2, y - 0.24))] {
            sum.into_iter().for_each(|sum| self.text(Layer::Clues, Tone::Ink, at, sum, 0.38, 0.48));
        }
    }

    /// Every value of an answer, in the ink of its slot.
    pub fn answer(&mut self, puzzle: &Puzzle, answer: &Answer) {
        for slot in puzzle.slots() {
            match (answer.get(slot.place), slot.ink) {
                (None, _) => {}
                (Some(value), Ink::Symbol) => {
                    self.number(Layer::Answer, Tone::Answer, slot.place, puzzle.value_text(slot.place, value))
                }
                (Some(value), ink) => self.value(slot.place, ink, value),
            }
        }
    }

    pub fn value(&mut self, place: Place, ink: Ink, value: i32) {
        let (x, y) = centre(place);
        let (layer, tone) = (Layer::Answer, Tone::Answer);
        match (place, ink, value) {
            (_, Ink::Stone, _) => {
                self.circle(layer, tone, (x, y), 0.34, Some(if value == 0 { Tone::Paper } else { tone }))
            }
            (Place::Edge(_), _, 0) => {
                self.line(layer, Tone::Mark, (x - 0.08, y - 0.08), (x + 0.08, y + 0.08), 0.03);
                self.line(layer, Tone::Mark, (x - 0.08, y + 0.08), (x + 0.08, y - 0.08), 0.03);
            }
            (_, _, 0) => self.circle(layer, Tone::Mark, (x, y), 0.06, Some(Tone::Mark)),
            (_, _, Answer::SOME) => self.circle(layer, tone, (x, y), 0.3, None),
            (Place::Cell(cell), Ink::Shade, _) => self.fill(Layer::Shading, Tone::Shade, cell),
            (Place::Edge(edge), Ink::Border, _) => self.along(layer, tone, edge, Painter::DRAWN),
            (Place::Edge(edge), ..) => {
                let [from, to] = edge.cells().map(centre);
                let (offsets, width): (&[f32], _) =
                    if value == 2 { (&[-0.13, 0.13], 0.08) } else { (&[0.0], Painter::DRAWN) };
                for &offset in offsets {
                    let shift = |(x, y): Point| if edge.is_vertical() { (x, y + offset) } else { (x + offset, y) };
                    self.line(layer, tone, shift(from), shift(to), width);
                }
            }
            (_, Ink::Bulb, _) => self.circle(layer, tone, (x, y), 0.32, Some(tone)),
            (_, Ink::Star, _) => self.emblem(layer, tone, (x, y), Emblem::STAR),
            (_, Ink::Tent, _) => self.emblem(layer, tone, (x, y), Emblem::TENT),
            (_, Ink::Triangle, 1..=4) => {
                self.emblem(Layer::Shading, Tone::Shade, (x, y), Emblem::TRIANGLES[value as usize - 1])
            }
            (_, Ink::Slash, _) => {
                let rise = if value == 1 { -0.5 } else { 0.5 };
                self.line(layer, tone, (x - 0.5, y + rise), (x + 0.5, y - rise), 0.1);
            }
            (_, Ink::Bar, 1) => self.line(layer, tone, (x, y - 0.42), (x, y + 0.42), 0.16),
            (_, Ink::Bar, _) => self.line(layer, tone, (x - 0.42, y), (x + 0.42, y), 0.16),
            _ => self.number(layer, tone, place, value),
        }
    }
}
