//! Creek.

mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{NOT_BLANK, SHADE_ANY_CELL, UNSHADED_CONNECTED, marked};

pub static SPEC: Spec = Spec {
    id: "creek",
    name: "Creek",
    japanese: "クリーク",
    notes: Some(phrase!("creek-notes")),
    clues: &[ClueForm::new("number", Site::Corners, ClueKind::Number(4), Spare::Remove)],
    filling: SHADE_ANY_CELL,
    rules: &[COUNT, UNSHADED_CONNECTED, NOT_BLANK],
    codec: Some(&Pzpr::new(&["creek"], &[&link::POINT_NUMBERS], &[&file::POINT_NUMBERS, &file::SHADING])),
    // Published boards have 25 to 60 numbers for 100 cells, and hardly any is a 0.
    recipe: Recipe {
        draft: draft::along_path,
        dull: &[Clue::Number(0)],
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(18, 48))
    },
    example: example!("creek"),
    patterns: patterns!("creek"),
    glances: GLANCES,
    lesson_examples: lessons!("creek"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("way-out", phrase!("creek-way-out"), &[UNSHADED_CONNECTED.id], &[COUNT.id]),
    Glance::new("count-cut", phrase!("creek-count-cut"), &[COUNT.id, PAIR], &[UNSHADED_CONNECTED.id]),
    Glance::new("count-clash", phrase!("creek-count-clash"), &[COUNT.id], &[COUNT.id, PAIR]),
];

const PAIR: &str = "number-pair";

const COUNT: Rule =
    Rule::new("point-count", phrase!("creek-count"), &check_counts, &state_counts).aided(COUNT_AIDS).revealing(&reveal);

const COUNT_AIDS: &[Aid] = &[Aid::technique(PAIR, phrase!("creek-pair"), &compare_neighbours)];

fn numbers(puzzle: &Puzzle) -> impl Iterator<Item = (Corner, u32)> {
    puzzle.size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?)))
}

fn check_counts(check: &mut Check) {
    let size = check.size;
    for (corner, number) in numbers(check.puzzle) {
        let cells = corner.cells().into_iter().filter(|&cell| size.contains(cell));
        let subject = || msg!("clue-at", clue = number, place = corner);
        check.count(cells, check.marks(), number as usize, nouns::SHADED_CELLS, subject);
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (corner, count) in numbers(puzzle) {
        let mut here = model.at(corner, || msg!("creek-touches", corner, count, is_over = false));
        here.detail(|| {
            Box::new(move |Occasion { board, .. }| {
                let is_over = corner.cells().iter().filter(|cell| board.on(*cell)).count() > count as usize;
                msg!("creek-touches", corner, count, is_over)
            })
        });
        here.exactly(corner.cells().map(|cell| shaded[cell]), count as usize);
    }
}

/// Two numbers at the ends of an edge share its two cells, so they differ by their other cells.
fn compare_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for edge in puzzle.size.inner_edges() {
        let [Some(a), Some(b)] = edge.corners().map(|corner| Some((puzzle.number(corner)?, corner))) else { continue };
        let ((low, lesser), (high, greater)) = if a.0 <= b.0 { (a, b) } else { (b, a) };
        // A pattern tells a 1 beside a 3.
        if (low, high) == (1, 3) && !puzzle.has_dropped_rules() {
            continue;
        }
        let own = |corner: Corner| corner.cells().into_iter().filter(|cell| !edge.cells().contains(cell));
        let lits = own(greater).map(|cell| shaded[cell]).chain(own(lesser).map(|cell| !shaded[cell]));
        let [first, second] = edge.cells();
        let mut here = model.at(greater, || msg!("creek-differ", high, low, first, second, count = high - low));
        here.cite(lesser);
        here.exactly(lits.collect::<Vec<Lit>>(), (2 + high - low) as usize);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let number = |corner: Corner| corner.cells().iter().filter(|cell| answer.on(cell)).count() as u32;
    puzzle.size.corners().map(|corner| (corner.into(), Clue::Number(number(corner)))).collect()
}
