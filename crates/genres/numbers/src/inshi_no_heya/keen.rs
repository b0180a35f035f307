//! The game ids of Keen, where every clue is a product.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::parts::{Blocks, Dimensions, Needs, leading_number};
use enpitsu_formats::tatham::{Fields, Game, Part};

pub(super) const GAME: Game = Game {
    name: "keen",
    parameters: &Dimensions::SQUARE,
    parts: &[&Needs(|puzzle| puzzle.size.rows == puzzle.size.cols), &Blocks::WALLS, &Products],
};

/// For each room in reading order, `m` and its product.
struct Products;

impl Part for Products {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let mut text = fields.next()?;
        for room in puzzle.rooms().iter() {
            // The sum of one number is its product too.
            text = text.strip_prefix(|sign| sign == 'm' || (sign == 'a' && room.len() == 1))?;
            puzzle.set(Place::Room(room[0]), Clue::Number(leading_number(&mut text)?));
        }
        text.is_empty().then_some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let product = |room: &[Cell]| puzzle.room_number(room).map(|(_, product)| format!("m{product}"));
        fields.push(puzzle.rooms().iter().map(product).collect::<Option<String>>()?);
        Some(())
    }
}
