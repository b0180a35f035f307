//! Nurikabe.

mod chart;
mod coasts;
mod draft;
mod finishing;
mod owners;
mod reaching;
mod rehearsal;
mod sea;
mod steps;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::islands::{check_areas, check_clues_apart, checked_islands, islands};
use enpitsu_rules::marks::{NO_2X2, SHADE_FREE_CELLS, SHADED_CONNECTED, marked};

pub static SPEC: Spec = Spec {
    id: "nurikabe",
    name: "Nurikabe",
    japanese: "ぬりかべ",
    notes: Some(phrase!("nurikabe-notes")),
    clues: &[ANCHORED_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[ONE_CLUE, AREA, SHADED_CONNECTED, NO_2X2],
    codec: Some(&Pzpr::new(&["nurikabe"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS_AND_SHADING])),
    recipe: Recipe { draft: draft::fresh, vary: draft::vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("nurikabe"),
    glances: GLANCES,
    lesson_examples: lessons!("nurikabe"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] =
    &[Glance::new("pool-escape", phrase!("nurikabe-pool-escape"), &[NO_2X2.id], &[AREA.id, ONE_CLUE.id, REACH])];

const ONE_CLUE: Rule = Rule::new("one-clue", phrase!("nurikabe-one-clue"), &check_one_clue, &owners::state_one_clue);

fn check_one_clue(check: &mut Check) {
    let (puzzle, islands) = (check.puzzle, checked_islands(check));
    for (id, cells) in islands.iter().enumerate() {
        if cells.iter().all(|cell| puzzle.clue(cell).is_none()) {
            check.fail([cells, &islands.surroundings(id)].concat(), || msg!("nurikabe-no-clue", cell = cells[0]));
        }
    }
    check_clues_apart(check);
}

const ISLAND_AREA: &str = "island-area";
const REACH: &str = "reach";

const AREA: Rule = Rule::new(ISLAND_AREA, phrase!("nurikabe-area"), &check_areas, &owners::state_pieces)
    .needing(&[ONE_CLUE.id])
    .revealing(&reveal)
    .aided(AREA_AIDS);

const AREA_AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &steps::state).replacing(&[ONE_CLUE.id, ISLAND_AREA]),
    Aid::new(Use::Search, &owners::limit_reach),
    Aid::technique(REACH, phrase!("nurikabe-reach"), &reaching::state_unreached),
    Aid::technique("last-cell", phrase!("nurikabe-last-cell"), &finishing::state_last_cell),
    Aid::technique("lone-reacher", phrase!("nurikabe-lone-reacher"), &reaching::state_strays),
    Aid::technique("island-fit", phrase!("nurikabe-fit"), &finishing::state_fit),
    Aid::technique("pool", phrase!("nurikabe-pool"), &reaching::state_pools).needing(&[NO_2X2.id]),
    Aid::new(Use::Always, &total),
    coasts::COASTS,
];

fn total(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let taken: Option<usize> = puzzle.cell_clues().map(|(_, clue)| Some(clue.number()? as usize)).sum();
    if let Some(count) = taken.and_then(|taken| size.area().checked_sub(taken)) {
        let mut here = model.everywhere(|| msg!("nurikabe-leave", count));
        puzzle.cell_clues().for_each(|(cell, _)| here.cite(cell));
        here.exactly(size.cells().map(|cell| shaded[cell]), count);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let islands = islands(answer);
    puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(islands.holding(cell).len() as u32))).collect()
}
