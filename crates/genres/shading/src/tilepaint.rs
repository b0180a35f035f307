//! Tilepaint.

mod codec;
mod draft;
mod lines;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::NOT_BLANK;
use enpitsu_rules::marks::tiles::{Tiles, check_tiles, declare_tiles, shade_tiles, whole_tiles};

pub static SPEC: Spec = Spec {
    id: "tilepaint",
    name: "Tilepaint",
    japanese: "タイルペイント",
    aliases: &["tile-paint"],
    notes: Some(phrase!("tilepaint-notes")),
    clues: &[
        ClueForm::new("count", Site::TopLeft, ClueKind::Sums(255), Spare::Remove),
        ClueForm::new("clue cell", Site::Cells, ClueKind::Sums(255), Spare::Blank),
    ],
    walls: Walls::Rooms,
    validate,
    filling: shade_tiles(|puzzle, model| declare_tiles(model, tiles(puzzle))),
    rules: &[TILE, lines::COUNT, NOT_BLANK],
    codec: Some(&Pzpr::new(
        &["tilepaint"],
        &[&link::Walls, &codec::Counts],
        &[&file::RoomLabels, &file::SUMS, &SHADING],
    )),
    habits: Habits {
        objects: |puzzle| puzzle.rooms().iter().map(|tile| tile.iter().map(Place::from).collect()).collect(),
        ..Habits::PLAIN
    },
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::varied,
        picture: true,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep)
    },
    example: example!("tilepaint"),
    lesson_examples: lessons!("tilepaint"),
    ..Spec::DEFAULTS
};

/// The shading, in which `-` is a working mark.
const SHADING: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| {
        (file::SHADING.read)(if token == "-" { "." } else { token }, place, puzzle, answer)
    },
    ..file::SHADING
};

fn validate(puzzle: &Puzzle) -> Result<()> {
    for (cell, clue) in puzzle.all_clues().filter_map(|(place, clue)| Some((place.cell()?, clue))) {
        let (down, across) = clue.sums();
        if cell.row < 0 && across.is_some() || cell.col < 0 && down.is_some() {
            return Err(Error::puzzle(msg!("tilepaint-counts-margin", clue, cell)));
        }
    }
    Ok(())
}

fn tiles(puzzle: &Puzzle) -> Rooms {
    Rooms::of(puzzle.size, |cell| puzzle.clue(cell).is_none(), |a, b| !puzzle.walls[a.edge_to(b)])
}

const TILE: Rule = whole_tiles(&|check| check_tiles(check, &tiles(check.puzzle)));
