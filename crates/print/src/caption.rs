//! The words under a puzzle whose rules are not just those of its genre.

use enpitsu::{Puzzle, Scene};

use crate::page;

/// The size of the words as a share of the picture's width, which makes lines of about 60 letters.
const SIZE: f32 = 1.0 / 30.0;
/// In cells. On a small board they would otherwise be too small to read.
const LEAST_SIZE: f32 = 0.26;

/// The scene with the puzzle's [departures](Puzzle::departures) below it, so that a print of it can be solved alone.
pub fn with_rules(scene: Scene, puzzle: &Puzzle) -> Scene {
    let width = scene.bounds().right - scene.bounds().left;
    let size = (width * SIZE).max(LEAST_SIZE);
    let lines: Vec<String> =
        puzzle.departures().iter().flat_map(|sentence| page::wrap(sentence, size, width)).collect();
    scene.footnoted(&lines, size)
}
