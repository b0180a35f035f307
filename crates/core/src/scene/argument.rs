//! What makes a picture carry an argument: coordinates, outlined premises and conclusions, and a supposition.

use super::{Bounds, Figure, Layer, Painter, Scene, Shape, Tone, centre};
use crate::board::{Place, Puzzle};

/// The size of a coordinate, and how far from the board's edge its middle is. A terminal has a row every half cell.
const LABEL: f32 = 0.4;
const LABEL_GAP: f32 = 0.5;
/// An outline is drawn this much of the way from a place's middle to its rim, so that it hides no wall or line.
const INSET: f32 = 0.8;
const OUTLINE: f32 = 0.04;
/// The size of the number of a link.
const BADGE: f32 = 0.34;

/// One link of a supposition: the places that it is about, each with its value if it writes one.
pub type Supposed = Vec<(Place, Option<i32>)>;

impl Scene {
    /// Adds the numbers of the rows and columns, if the puzzle is filled in on a grid.
    #[must_use]
    pub fn labelled(mut self, puzzle: &Puzzle) -> Scene {
        if puzzle.slots().iter().all(|slot| slot.place.half().is_none()) {
            return self;
        }
        let Bounds { left, top, .. } = self.bounds;
        let [left, top] = [left, top].map(|edge| (2.0 * edge).round().min(0.0) / 2.0 - LABEL_GAP);
        let mut painter = Painter::default();
        let mut label = |at, number: i32| {
            painter.push(
                Layer::Clues,
                Tone::Grid,
                Shape::Text { at, size: LABEL, text: number.to_string(), centred: true },
            );
        };
        (0..puzzle.size.rows).for_each(|row| label((left, row as f32 + 0.5), row + 1));
        (0..puzzle.size.cols).for_each(|col| label((col as f32 + 0.5, top), col + 1));
        let Bounds { left, top, .. } = painter.bounds();
        self.bounds = Bounds { left, top, ..self.bounds };
        self.add(painter);
        self
    }

    /// Lights places and outlines them, so that they tell apart without colour: what a step rests on is dashed.
    #[must_use]
    pub fn pointing_at(mut self, puzzle: &Puzzle, places: &[Place], tone: Tone) -> Scene {
        let mut places = places.to_vec();
        places.sort_unstable();
        places.dedup();
        let polygons: Vec<_> =
            places.into_iter().flat_map(|place| (puzzle.genre.look.outline)(puzzle, place)).collect();
        let mut painter = Painter::default();
        polygons.iter().for_each(|points| painter.polygon(Layer::Highlight, tone, points.clone()));
        for points in polygons.iter().filter(|points| !points.is_empty()) {
            let count = points.len() as f32;
            let (mid_x, mid_y) =
                points.iter().fold((0.0, 0.0), |(x, y), (right, down)| (x + right / count, y + down / count));
            let inset = |&(x, y): &(f32, f32)| (mid_x + INSET * (x - mid_x), mid_y + INSET * (y - mid_y));
            for (from, to) in points.iter().map(inset).zip(points.iter().cycle().skip(1).map(inset)) {
                painter.push(
                    Layer::Highlight,
                    tone,
                    Shape::Line { from, to, width: OUTLINE, dashed: tone == Tone::Basis },
                );
            }
        }
        self.add(painter);
        self
    }

    /// Draws what each link of a supposition adds, faintly and with the link's number.
    #[must_use]
    pub fn supposing(mut self, puzzle: &Puzzle, links: &[Supposed]) -> Scene {
        let (mut supposed, mut painter, mut unmarked) = (puzzle.blank_answer(), Painter::default(), Painter::default());
        (puzzle.genre.look.answer)(puzzle, &supposed, &mut unmarked);
        let slots = puzzle.slot_map();
        for &(place, value) in links.iter().flatten() {
            if slots[place].zip(value).is_some_and(|(slot, value)| slot.admits(value)) {
                supposed.set(place, value);
            }
        }
        (puzzle.genre.look.answer)(puzzle, &supposed, &mut painter);
        painter.figures.retain(|figure| !unmarked.figures.contains(figure));
        painter.figures.iter_mut().for_each(make_faint);

        let mut numbered: Vec<Place> = Vec::new();
        for (link, number) in links.iter().zip(1..) {
            for &(place, _) in link {
                let Some(points) = (puzzle.genre.look.outline)(puzzle, place).into_iter().next() else { continue };
                let (x, y) = if place.half().is_some() { centre(place) } else { points[0] };
                let is_cell = matches!(place, Place::Cell(_) | Place::Room(_));
                if !numbered.contains(&place) {
                    let at = if is_cell { (x + 0.22, y - 0.26) } else { (x + 0.1, y - 0.2) };
                    painter.label(Layer::Clues, Tone::Supposed, at, number, BADGE);
                    numbered.push(place);
                }
            }
        }
        self.add(painter);
        self
    }
}

pub(super) fn make_faint(figure: &mut Figure) {
    figure.tone = Tone::Faint;
    if let Shape::Circle { fill: Some(fill), .. } = &mut figure.shape
        && *fill != Tone::Paper
    {
        *fill = Tone::Faint;
    }
}
