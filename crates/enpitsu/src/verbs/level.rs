//! Where an effort falls among the published puzzles of a genre and size.
//!
//! Within a genre, the logarithm of effort grows about in step with that of the area. `data/levels.csv` has that slope,
//! and the nine cuts that divide what is left into tenths. `enpitsu-bench levels` writes it from a corpus.

use crate::Puzzle;

const TABLE: &str = include_str!("../../data/levels.csv");

/// From 1 to 10. `None` for a genre with no published puzzles to compare with.
pub(super) fn level(puzzle: &Puzzle, effort: f64) -> Option<u8> {
    let mut rows = TABLE.lines().map(|line| line.split(','));
    let row = rows.find_map(|mut row| (row.next() == Some(puzzle.genre().id())).then_some(row))?;
    let mut numbers = row.map(|number| number.parse::<f64>().expect("a test grades every genre"));
    let slope = numbers.next()?;
    let for_its_size = effort.max(0.01).ln() - slope * (puzzle.size().area() as f64).ln();
    Some(1 + numbers.filter(|&cut| cut < for_its_size).count() as u8)
}
