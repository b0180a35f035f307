//! Where an effort falls among the published puzzles of a genre and size.
//!
//! Within a genre, the logarithm of effort grows about in step with that of the area. `data/levels.csv` has that slope,
//! and the nine cuts that divide what is left into tenths. `enpitsu-bench levels` writes it from a corpus.

use std::ops::RangeInclusive;

use enpitsu_core::prelude::*;
use libm::log;

const TABLE: &str = include_str!("../data/levels.csv");
pub const LEVELS: RangeInclusive<u8> = 1..=10;
/// The least effort that a puzzle with a step can have.
const LEAST_EFFORT: f64 = 0.01;

/// One genre's row of the table.
pub(crate) struct Scale {
    slope: f64,
    cuts: Vec<f64>,
}

impl Scale {
    /// `None` for a genre with no published puzzles to compare with.
    pub fn of(genre: Genre) -> Option<Scale> {
        let mut rows = TABLE.lines().map(|line| line.split(','));
        let row = rows.find_map(|mut row| (row.next() == Some(genre.id)).then_some(row))?;
        let mut numbers = row.map(|number| number.parse::<f64>().expect("a test grades every genre"));
        Some(Scale { slope: numbers.next()?, cuts: numbers.collect() })
    }

    fn for_its_size(&self, size: Size, effort: f64) -> f64 {
        log(effort.max(LEAST_EFFORT)) - self.slope * log(size.area() as f64)
    }

    pub fn level(&self, size: Size, effort: f64) -> u8 {
        let own = self.for_its_size(size, effort);
        1 + self.cuts.iter().filter(|&&cut| cut < own).count() as u8
    }

    /// The logarithm of the factor by which an effort must grow to be of a level. It is negative if it must shrink.
    pub fn way_to(&self, level: u8, size: Size, effort: f64) -> f64 {
        let own = self.for_its_size(size, effort);
        let floor = usize::from(level).checked_sub(2).map_or(f64::NEG_INFINITY, |below| self.cuts[below].next_up());
        let ceiling = self.cuts.get(usize::from(level) - 1).copied().unwrap_or(f64::INFINITY);
        own.max(floor).min(ceiling.max(floor)) - own
    }
}

pub fn level(puzzle: &Puzzle, effort: f64) -> Option<u8> {
    Scale::of(puzzle.genre).map(|scale| scale.level(puzzle.size, effort))
}
