//! Fillomino.

mod chart;
mod draft;
mod finishing;
mod gaps;
mod last_number;
pub(crate) mod sizes;
mod steps;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Needs, Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{self, FILLED};

use self::draft::draft;

const SMALL_VARIANT: char = 't';

/// That game takes no number above the longer side, except up to 3.
const FILLING: Game = Game::new(
    "filling",
    &[
        &Needs(|puzzle| {
            puzzle.cell_numbers().all(|(_, number)| number as i32 <= puzzle.size.rows.max(puzzle.size.cols).max(3))
        }),
        &Runs(Site::Cells, Spelling::Digits(" 123456789")),
    ],
);

pub static SPEC: Spec = Spec {
    id: "fillomino",
    name: "Fillomino",
    japanese: "フィルオミノ",
    notes: Some(phrase!("fillomino-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::Loose,
    filling: Filling { complete, ..Filling::new(slots, sizes::declare::<9>).with_givens() },
    rules: &[ALL_FILLED, AREA, BORDER],
    variants: &[Variant { flag: SMALL_VARIANT, name: "small", text: phrase!("fillomino-small") }],
    codec: Some(
        &Pzpr::new(
            &["fillomino", "fillomino01"],
            &[
                &link::Numbers(Site::Cells),
                &link::Optional { part: &link::Walls, needed: |puzzle| puzzle.walls.entries().next().is_some() },
            ],
            &[&file::VariantLine(SMALL_VARIANT), &file::NUMBERS, &file::WRITTEN_NUMBERS, &BORDERS],
        )
        .in_tatham(FILLING),
    ),
    look: Look { answer: draw_answer, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Values,
    // A draft already has few givens. Published boards have up to 48 in 100 cells.
    recipe: Recipe { draft, vary: Recipe::UNVARIED, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::To(48)) },
    habits: Habits::COPYING,
    example: example!("fillomino"),
    glances: GLANCES,
    lesson_examples: lessons!("fillomino"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[Glance::new("dead-gap", phrase!("fillomino-dead-gap"), &[], &[FILLED.id])];

// A cell has a variable only for the areas that could fit there, and borders follow from numbers, so all are essential.
const ALL_FILLED: Rule = Rule::new(FILLED.id, phrase!("fillomino-filled"), &check_filled, &sizes::state_filled)
    .known_as("only-number", phrase!("fillomino-only-number"))
    .revealing(&digits::reveal_digits)
    .essential();
const REGION_AREA: &str = "region-area";
const AREA: Rule =
    Rule::new(REGION_AREA, phrase!("fillomino-area"), &check_areas, &sizes::state_areas).aided(AREA_AIDS).essential();
const AREA_AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &steps::state).replacing(&[REGION_AREA]),
    Aid::technique("region-fit", phrase!("fillomino-fit"), &finishing::state),
    Aid::technique("shared-gap", phrase!("fillomino-shared-gap"), &gaps::state_shares),
    Aid::technique("bottleneck", phrase!("fillomino-bottleneck"), &gaps::state_bottlenecks).needing(&[FILLED.id]),
];
const BORDER: Rule =
    Rule::new("border", phrase!("fillomino-border"), &check_borders, &sizes::state_borders).essential();

/// `X` is a given border.
const BORDERS: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match token {
        "X" | "-X" => {
            puzzle.walls[place] = true;
            Some(())
        }
        _ => (file::BORDERS.read)(token, place, puzzle, answer),
    },
    write: |place, puzzle, answer| {
        if puzzle.walls[place] { "X".into() } else { (file::BORDERS.write)(place, puzzle, answer) }
    },
    ..file::BORDERS
};

fn largest(puzzle: &Puzzle) -> usize {
    if puzzle.has_variant(SMALL_VARIANT) { 3 } else { puzzle.size.area() }
}

fn number_in(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Option<i32> {
    puzzle.number(cell).map(|number| number as i32).or(answer.get(cell))
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let cells = puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none());
    let edges = puzzle.size.inner_edges().filter(|&edge| !puzzle.walls[edge]);
    [Slot::ranges(cells, Ink::Number, 1, largest(puzzle) as i32), Slot::flags(edges, Ink::Border)].concat()
}

fn check_filled(check: &mut Check) {
    let most = largest(check.puzzle) as i32;
    digits::check_filled_within(check, |_| most);
}

fn check_areas(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let number = |cell| number_in(puzzle, answer, cell);
    let groups = Rooms::of(puzzle.size, |cell| number(cell).is_some(), |a, b| number(a) == number(b));
    for (id, cells) in groups.iter().enumerate() {
        let wanted = number(cells[0]).unwrap_or(0) as usize;
        if cells.len() != wanted {
            let around = if cells.len() < wanted { groups.surroundings(id) } else { Vec::new() };
            check.fail(cells.iter().chain(&around), || {
                msg!("fillomino-wrong-area", wanted, cell = cells[0], count = cells.len())
            });
        }
    }
}

fn check_borders(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for edge in puzzle.size.inner_edges() {
        let [a, b] = edge.cells();
        let drawn = if puzzle.walls[edge] { Some(true) } else { answer.get(edge).map(|value| value == 1) };
        if let (Some(first), Some(second), Some(drawn)) =
            (number_in(puzzle, answer, a), number_in(puzzle, answer, b), drawn)
            && (first != second) != drawn
        {
            check.fail([a.into(), b.into(), Place::Edge(edge)], || msg!("fillomino-wrong-border", a, b, drawn));
        }
    }
}

/// Closed regions give their numbers, and numbers give their borders.
fn complete(puzzle: &Puzzle, answer: &mut Answer) {
    let (size, written) = (puzzle.size, answer.clone());
    let number = |cell| number_in(puzzle, &written, cell);
    let drawn = size.inner_edges().any(|edge| written.on(edge));
    if size.cells().any(|cell| number(cell) < Some(0)) && !written.is_empty() {
        // With borders, a blank cell joins the number beside it. With numbers alone, blank cells form regions.
        let differ = |a, b| number(a) != number(b) && !(drawn && number(a).zip(number(b)).is_none());
        let regions =
            Rooms::of(size, |_| true, |a, b| !(written.on(a.edge_to(b)) || puzzle.walls[a.edge_to(b)] || differ(a, b)));
        let area = |cell: Cell| regions.holding(cell).len() as i32;
        let agrees =
            |cells: &[Cell]| cells.iter().all(|&cell| number(cell).is_none_or(|own| Answer::agrees(own, area(cell))));
        let clash = |edge: Edge| regions.separates(edge) && area(edge.cells()[0]) == area(edge.cells()[1]);
        let finished = regions.iter().all(agrees) && !size.inner_edges().any(clash);
        let surrounded =
            |id: usize| regions[id].iter().chain(&regions.surroundings(id)).all(|&cell| number(cell).is_some());
        let closed = |id: usize| regions[id].iter().any(|&cell| number(cell) > Some(0)) || surrounded(id);
        for id in (0..regions.len()).filter(|&id| finished || (agrees(&regions[id]) && closed(id))) {
            regions[id]
                .iter()
                .filter(|&&cell| puzzle.number(cell).is_none())
                .for_each(|&cell| answer.set(cell, area(cell)));
        }
    }
    for edge in size.inner_edges().filter(|&edge| !puzzle.walls[edge] && written.get(edge).is_none()) {
        let [a, b] = edge.cells().map(|cell| number_in(puzzle, answer, cell).filter(|&number| number > 0));
        answer.set(edge, a.zip(b).map(|(a, b)| i32::from(a != b)));
    }
}

/// The mark that two cells are joined is not drawn.
fn draw_answer(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    let mut shown = answer.clone();
    puzzle.size.inner_edges().filter(|&edge| !answer.on(edge)).for_each(|edge| shown.set(edge, None));
    painter.answer(puzzle, &shown);
}
