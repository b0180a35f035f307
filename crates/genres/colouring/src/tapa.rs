//! Tapa.

mod codec;
mod draft;
mod ring;
mod techniques;

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{NO_2X2, NOT_BLANK, SHADE_FREE_CELLS, SHADED_CONNECTED};

use crate::flood::around;
use crate::glances::forced_exit;

pub static SPEC: Spec = Spec {
    id: "tapa",
    name: "Tapa",
    japanese: "Tapa",
    notes: Some(phrase!("tapa-notes")),
    clues: &[ClueForm::new("numbers", Site::Cells, ClueKind::List(8), Spare::Remove)],
    filling: SHADE_FREE_CELLS,
    rules: &[SHADED_CONNECTED.worded(phrase!("tapa-wall")), NO_2X2, RUNS, NOT_BLANK],
    codec: Some(&codec::CODEC),
    recipe: draft::RECIPE,
    example: example!("tapa"),
    glances: GLANCES,
    lesson_examples: lessons!("tapa"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    forced_exit(&[RUNS.id, NO_2X2.id]),
    Glance::new("run-cut", phrase!("tapa-run-cut"), &[RUNS.id, NO_2X2.id], &[SHADED_CONNECTED.id, RUNS.id, NO_2X2.id]),
];

const RUNS: Rule = Rule::new("runs-around", phrase!("tapa-runs"), &check_runs, &ring::state)
    .aided(techniques::AIDS)
    .revealing(&reveal);

/// The lengths of the runs in a ring of eight cells, shortest first.
fn runs(mut ring: [bool; 8]) -> Vec<u32> {
    let gap = ring.iter().position(|&is_shaded| !is_shaded).unwrap_or(0);
    ring.rotate_left(gap);
    let runs = ring.split(|&is_shaded| !is_shaded).filter(|run| !run.is_empty());
    let mut lengths: Vec<u32> = runs.map(|run| run.len() as u32).collect();
    lengths.sort_unstable();
    if lengths.is_empty() { vec![0] } else { lengths }
}

fn fits(numbers: &[Option<u32>], ring: [bool; 8]) -> bool {
    let mut lengths = runs(ring);
    let mut takes =
        |number: &u32| lengths.iter().position(|run| run == number).map(|run| lengths.remove(run)).is_some();
    runs(ring).len() == numbers.len() && numbers.iter().flatten().all(&mut takes)
}

fn check_runs(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, clue) in puzzle.cell_clues() {
        let (numbers, ring) = (clue.listed(), around(cell));
        let shading = ring.map(|other| answer.on(other));
        if fits(&numbers, shading) {
            continue;
        }
        let is_free = |other: Cell| puzzle.size.contains(other) && puzzle.clue(other).is_none();
        let blanks: Vec<usize> = (0..8).filter(|&at| is_free(ring[at]) && answer.get(ring[at]).is_none()).collect();
        let may_yet_fit = (1..1 << blanks.len()).any(|added: u32| {
            let mut fuller = shading;
            blanks.iter().enumerate().for_each(|(bit, &at)| fuller[at] = added >> bit & 1 == 1);
            fits(&numbers, fuller)
        });
        let evidence = ring.into_iter().filter(|&other| is_free(other) && (may_yet_fit || answer.get(other).is_some()));
        check.fail(evidence.chain([cell]), || msg!("tapa-wrong-runs", clue, cell, found = clue_of(shading)));
    }
}

fn clue_of(ring: [bool; 8]) -> Clue {
    let numbers: Vec<Option<u32>> = runs(ring).into_iter().map(Some).collect();
    Clue::listing(&numbers).expect("eight cells hold at most four runs")
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let unshaded = puzzle.size.cells().filter(|cell| !answer.on(cell));
    unshaded.map(|cell| (cell.into(), clue_of(around(cell).map(|other| answer.on(other))))).collect()
}
