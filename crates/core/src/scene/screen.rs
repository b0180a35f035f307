//! What a picture gains and loses on a screen, where it is played and taken away.

use std::collections::BTreeSet;

use super::argument::make_faint;
use super::painter::fitted_size;
use super::{Bounds, Figure, Layer, Painter, Scene, Shape, Tone};
use crate::board::{Answer, Cell, Puzzle};

/// The sizes of a title and of the line under it, in cells, and the distance from one line to the next.
const CAPTION_SIZES: [f32; 2] = [0.6, 0.42];
const CAPTION_PITCH: f32 = 0.75;
/// A caption over a narrower board runs past it, rather than shrink.
const LEAST_CAPTION_ROOM: f32 = 8.0;

impl Scene {
    /// Tints the ground of cells.
    #[must_use]
    pub fn lighting(mut self, cells: &[Cell]) -> Scene {
        let mut painter = Painter::default();
        cells.iter().for_each(|&cell| painter.fill(Layer::Ground, Tone::Tint, cell));
        self.add(painter);
        self
    }

    /// Makes faint all that the picture of `kept` lacks.
    #[must_use]
    pub fn faint_beyond(mut self, puzzle: &Puzzle, kept: &Answer) -> Scene {
        // Lengths are floats, which have no order of their own.
        let key = |figure: &Figure| format!("{figure:?}");
        let firm: BTreeSet<String> = Scene::new(puzzle, kept).figures.iter().map(key).collect();
        self.figures.iter_mut().filter(|figure| !firm.contains(&key(figure))).for_each(make_faint);
        self
    }

    /// Takes out the lines of text under the grid, such as a list of words, so that a page can set them beside it.
    pub fn take_list(&mut self, puzzle: &Puzzle) -> Vec<String> {
        let mut lines = Vec::new();
        self.figures.retain(|figure| match &figure.shape {
            Shape::Text { at: (_, y), text, centred: false, .. }
                if !puzzle.genre.is_set_on_board() && *y > puzzle.size.rows as f32 =>
            {
                lines.push(text.clone());
                false
            }
            _ => true,
        });
        if !lines.is_empty() {
            let mut rest = Painter::default();
            rest.figures.clone_from(&self.figures);
            self.bounds = rest.bounds();
        }
        lines
    }

    /// Writes the puzzle's title and author above it, if it has them.
    #[must_use]
    pub fn captioned(mut self, puzzle: &Puzzle) -> Scene {
        let Bounds { left, mut top, right, .. } = self.bounds;
        let (mut painter, room) = (Painter::default(), (right - left).max(LEAST_CAPTION_ROOM));
        painter.reserve((left, top), (right, self.bounds.bottom));
        for (key, size) in ["title", "author"].into_iter().zip(CAPTION_SIZES).rev() {
            if let Some(text) = puzzle.header(key) {
                top -= CAPTION_PITCH;
                painter.label(Layer::Clues, Tone::Ink, (left, top + 0.2), text, fitted_size(text, size, room));
            }
        }
        self.bounds = painter.bounds();
        self.add(painter);
        self
    }
}
