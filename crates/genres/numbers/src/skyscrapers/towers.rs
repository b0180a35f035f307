//! The game ids of Towers.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::parts::{Dimensions, Needs, Only, Runs};
use enpitsu_formats::tatham::{Fields, Game, Part};

pub(super) const GAME: Game = Game {
    name: "towers",
    parameters: &Dimensions::SQUARE,
    parts: &[
        &Needs(|puzzle| puzzle.size.rows == puzzle.size.cols),
        &Outside,
        &Only { part: &Runs::NUMBERS, when: |puzzle| puzzle.cell_clues().next().is_some(), is_last: true },
    ],
};

/// A number or nothing for each cell of the margin, between slashes.
struct Outside;

impl Part for Outside {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (places, numbers) = (Site::Margin.places(puzzle.size), Vec::from_iter(fields.next()?.split('/')));
        (places.len() == numbers.len()).then_some(())?;
        for (place, number) in places.into_iter().zip(numbers).filter(|(_, number)| !number.is_empty()) {
            puzzle.set(place, Clue::Number(number.parse().ok()?));
        }
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let number = |place| puzzle.number(place).map_or(String::new(), |number| number.to_string());
        fields.push(Vec::from_iter(Site::Margin.places(puzzle.size).into_iter().map(number)).join("/"));
        Some(())
    }
}
