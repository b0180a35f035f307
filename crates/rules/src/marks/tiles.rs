//! Tiles: groups of cells that are shaded in one stroke, so that their cells only restate one another.

use enpitsu_core::prelude::*;

use super::{Marked, SHADE_FREE_CELLS};

/// The tiles, as [`declare_tiles`] provides them.
pub struct Tiles {
    pub cells: Rooms,
}

/// Says that the cells of a tile may share a variable. A step needs one for each cell.
struct OneFlagATile;

/// The filling of a genre whose `declare` calls [`declare_tiles`].
pub const fn shade_tiles(declare: fn(&Puzzle, &mut Builder)) -> Filling {
    Filling { declare, reading_off: Some(phrase!("tile-is-one-stroke")), ..SHADE_FREE_CELLS }
}

/// The rule of a genre whose `check` calls [`check_tiles`]. The variables are built on it, so it states nothing.
pub const fn whole_tiles(check: Checker) -> Rule {
    const SHARING: &[Aid] = &[Aid::new(Use::Search, &|_, model| _ = model.provide(OneFlagATile)).first()];
    Rule::new("whole-tiles", phrase!("whole-tiles"), check, &|_, _| {}).aided(SHARING).essential()
}

pub fn declare_tiles(model: &mut Builder, tiles: Rooms) {
    let mut shaded = PlaceMap::new(model.size());
    let shares_flags = model.provided::<OneFlagATile>().is_some();
    for tile in tiles.iter() {
        let first = model.flag(tile[0], &said::SHADED);
        shaded[tile[0]] = first;
        for &cell in &tile[1..] {
            if shares_flags {
                shaded[cell] = first;
                model.flag_by(first, cell.into(), &said::SHADED);
            } else {
                shaded[cell] = model.flag(cell, &said::SHADED);
                model.definitions().equal(first, shaded[cell]);
            }
        }
    }
    model.provide(Marked(shaded));
    model.provide(Tiles { cells: tiles });
}

pub fn check_tiles(check: &mut Check, tiles: &Rooms) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for tile in tiles.iter() {
        let unshaded = || tile.iter().filter(|cell| !answer.on(cell));
        let is_certain = |cell: &&Cell| answer.get(*cell).or(puzzle.clue(*cell).map(|_| 0)).is_some();
        let dotted = unshaded().find(is_certain).or(unshaded().next());
        if let (Some(a), Some(b)) = (tile.iter().find(|cell| answer.on(cell)), dotted) {
            check.fail([a, b], || msg!("tile-is-split", a, b));
        }
    }
}
