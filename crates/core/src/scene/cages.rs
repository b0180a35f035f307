//! Cages as they are printed: a dashed outline just inside their cells, which makes way for the number in its corner.

use super::painter::text_width;
use super::{Layer, Painter, Point, Shape, Tone, centre};
use crate::board::{Cell, Dir, Place, Puzzle, Rooms};

/// In cells: from the middle of a cell to the outline. A bold wall stays clear of it.
const REACH: f32 = 0.39;
/// The size of a cage's number, which leaves the middle of its cell to the player.
const NUMBER: f32 = 0.27;

impl Painter {
    pub(super) fn cages(&mut self, puzzle: &Puzzle) {
        let cages = puzzle.cages();
        for &cell in cages.iter().flatten() {
            let ((x, y), text) = (centre(cell), puzzle.clue(Place::Room(cell)).map(|clue| clue.to_string()));
            for dir in Dir::ALL.into_iter().filter(|&dir| cages.find(cell.step(dir)) != cages.find(cell)) {
                let [mut from, to] = dir.sideways().map(|along| end(&cages, cell, dir, along));
                match (&text, dir) {
                    (Some(text), Dir::Up) => from.0 = x - REACH + text_width(text, NUMBER),
                    (Some(_), Dir::Left) => from.1 = y - REACH + NUMBER,
                    _ => {}
                }
                self.push(Layer::Grid, Tone::Ink, Shape::Line { from, to, width: Painter::THIN, dashed: true });
            }
            if let Some(text) = text {
                self.label(Layer::Clues, Tone::Ink, (x - 0.43, y - 0.3), text, NUMBER);
            }
        }
    }
}

/// Where the outline on one `side` of a cell ends, going `along` it.
fn end(cages: &Rooms, cell: Cell, side: Dir, along: Dir) -> Point {
    let is_own = |other: Cell| cages.find(other) == cages.find(cell);
    let length = match (is_own(cell.step(along)), is_own(cell.step(along).step(side))) {
        (false, _) => REACH,
        (true, false) => 0.5,
        (true, true) => 1.0 - REACH,
    };
    let ((x, y), (out_y, out_x), (on_y, on_x)) = (centre(cell), side.delta(), along.delta());
    (x + REACH * out_x as f32 + length * on_x as f32, y + REACH * out_y as f32 + length * on_y as f32)
}
