//! Kurotto.

mod counting;
mod draft;
mod fitting;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{NOT_BLANK, SHADE_FREE_CELLS};

use crate::flood::Flood;

pub static SPEC: Spec = Spec {
    id: "kurotto",
    name: "Kurotto",
    japanese: "クロット",
    notes: Some(phrase!("kurotto-notes")),
    clues: &[ANCHORED_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[BLOCK_SUM, NOT_BLANK],
    codec: Some(
        &Pzpr::new(&["kurotto"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::SHADING])
            .in_penpa(Penpa::CIRCLED),
    ),
    look: Look { clue: draw_circled, ..Look::on(GridStyle::Dashed) },
    recipe: draft::RECIPE,
    example: example!("kurotto"),
    glances: GLANCES,
    lesson_examples: lessons!("kurotto"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[Glance::new("knock-on", phrase!("kurotto-knock-on"), &[BLOCK_SUM.id], &[BLOCK_SUM.id])];

const BLOCK_SUM: Rule = Rule::new("block-sum", phrase!("kurotto-sum"), &check_sums, &counting::state)
    .aided(fitting::AIDS)
    .revealing(&reveal);

fn check_sums(check: &mut Check) {
    let (puzzle, answer, flood) = (check.puzzle, check.answer, Flood::new(check.size));
    for (cell, number) in puzzle.cell_numbers() {
        let with_circle = flood.spread(cell, number as usize + 1, |other| answer.on(other));
        let count = with_circle.len() - 1;
        if !check.spend(count as u64) {
            return;
        } else if count > number as usize {
            check.fail(with_circle, || msg!("kurotto-too-many", number, cell));
        } else if count < number as usize {
            let fence = flood.rim(&with_circle).into_iter().chain([cell]);
            check.fail(fence, || msg!("kurotto-too-few", number, cell, count));
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let blocks = Rooms::groups(puzzle.size, |cell| answer.on(cell));
    let sum = |cell: Cell| {
        let mut touching: Vec<usize> = puzzle.size.neighbours(cell).filter_map(|next| blocks.find(next)).collect();
        touching.sort_unstable();
        touching.dedup();
        touching.into_iter().map(|block| blocks[block].len() as u32).sum()
    };
    puzzle.size.cells().filter(|cell| !answer.on(cell)).map(|cell| (cell.into(), Clue::Number(sum(cell)))).collect()
}

/// A circle, with its number if it has one.
pub(crate) fn draw_circled(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.4, Some(Tone::Paper));
    if let Some(number) = clue.number() {
        painter.text(Layer::Clues, Tone::Ink, centre(place), number, 0.56, 0.62);
    }
}
