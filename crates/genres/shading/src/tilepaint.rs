//! Tilepaint.

mod codec;
mod draft;
mod lines;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{Marked, NOT_BLANK, SHADE_FREE_CELLS};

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
    filling: Filling { declare, reading_off: Some(phrase!("tilepaint-one-stroke")), ..SHADE_FREE_CELLS },
    rules: &[TILE, lines::COUNT, NOT_BLANK],
    codec: Some(&Pzpr::new(
        &["tilepaint"],
        &[&link::Walls, &codec::Counts],
        &[&file::RoomLabels, &file::SUMS, &SHADING],
    )),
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

/// The tiles, as [`declare`] provides them.
struct Tiles {
    cells: Rooms,
}

/// Says that the cells of a tile may share a variable. A step needs one for each cell.
struct OneFlagATile;

/// A tile is painted in one stroke, so its cells only restate one another.
fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (tiles, mut shaded) = (tiles(puzzle), PlaceMap::new(puzzle.size));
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

/// The variables are built on it, so there is nothing to state.
const TILE: Rule = Rule::new("whole-tiles", phrase!("tilepaint-tile"), &check_tiles, &|_, _| {})
    .aided(&[Aid::new(Use::Search, &|_, model| _ = model.provide(OneFlagATile)).first()])
    .essential();

fn check_tiles(check: &mut Check) {
    let answer = check.answer;
    for tile in tiles(check.puzzle).iter() {
        let unshaded = || tile.iter().filter(|cell| !answer.on(cell));
        let dotted = unshaded().find(|cell| answer.get(*cell).is_some()).or(unshaded().next());
        if let (Some(a), Some(b)) = (tile.iter().find(|cell| answer.on(cell)), dotted) {
            check.fail([a, b], || msg!("tilepaint-split", a, b));
        }
    }
}
