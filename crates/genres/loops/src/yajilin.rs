//! Yajilin.

mod arrows;
mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::loops::{
    LINE, ONE_LOOP, closing_early, dead_end, declare_loop, inside, lines, two_if_visited, visited_if,
};
use enpitsu_rules::marks::{ARROW_COUNT, Marked, NO_TOUCH, marked};

const BLANK: Clue = Clue::Arrow(None, None);
const OUTSIDE: char = 'o';
const GREY: char = 'b';

pub static SPEC: Spec = Spec {
    id: "yajilin",
    name: "Yajilin",
    japanese: "ヤジリン",
    notes: Some(phrase!("yajilin-notes")),
    clues: &[
        ClueForm::new("arrow", Site::Cells, ClueKind::Arrow, Spare::Blank),
        ClueForm::new("block", Site::Cells, ClueKind::Block(None), Spare::Never),
    ],
    filling: Filling::new(slots, declare).with_media(&[Medium::Shading, Medium::CentreLoops]),
    rules: &[
        ONE_LOOP.worded(phrase!("yajilin-loop")),
        LINE,
        SHADED_OR_LOOP,
        NO_TOUCH,
        ARROW_COUNT.aided(&[arrows::DIFFERENCE, arrows::PACKING]),
        Rule::new("shaded-outside", phrase!("yajilin-shaded-outside"), &check_outside, &state_outside)
            .needing(&[SHADED_OR_LOOP.id])
            .in_variant(OUTSIDE),
    ],
    variants: &[
        Variant { flag: OUTSIDE, name: "outside", text: phrase!("yajilin-outside") },
        Variant { flag: GREY, name: "grey", text: phrase!("yajilin-grey") },
    ],
    codec: Some(&Pzpr::new(
        &["yajilin", "yajirin"],
        &[&link::Arrows],
        &[&file::VariantLine(OUTSIDE), &file::ARROWS, &file::SHADING, &file::LINES],
    )),
    look: Look { clue: draw_clue, ..Look::PLAIN },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("yajilin"),
    patterns: patterns!("yajilin"),
    glances: &[
        closing_early(&[LINE.id, SHADED_OR_LOOP.id]),
        Glance::new(
            "stranded-cell",
            phrase!("yajilin-stranded-cell"),
            &[LINE.id, SHADED_OR_LOOP.id, NO_TOUCH.id, ARROW_COUNT.id],
            &[SHADED_OR_LOOP.id],
        ),
        dead_end(&[LINE.id, SHADED_OR_LOOP.id]),
    ],
    lesson_examples: lessons!("yajilin"),
    ..Spec::DEFAULTS
};

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let is_free = |cell: Cell| puzzle.size.contains(cell) && puzzle.clue(cell).is_none();
    let mut slots = Vec::with_capacity(3 * puzzle.size.area());
    let mut add = |place: Place, ink| slots.push(Slot { place, ink, low: 0, high: 1 });
    for row in 0..puzzle.size.rows {
        let cells = (0..puzzle.size.cols).map(|col| Cell { row, col }).filter(|&cell| is_free(cell));
        for cell in cells.clone() {
            add(cell.into(), Ink::Shade);
            if is_free(cell.step(Dir::Right)) {
                add(cell.side(Dir::Right).into(), Ink::Line);
            }
        }
        cells.filter(|cell| is_free(cell.step(Dir::Down))).for_each(|cell| add(cell.side(Dir::Down).into(), Ink::Line));
    }
    slots
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const SHADED: Phrase = phrase!("yajilin-is-shaded");
    let words = if puzzle.has_rule(SHADED_OR_LOOP.id) { &SHADED } else { &said::SHADED };
    let shaded = model.flags(puzzle.free_cells(), words);
    model.provide(Marked(shaded));
    declare_loop(puzzle, model);
}

const SHADED_OR_LOOP: Rule =
    Rule::new(EITHER, phrase!("yajilin-shaded-or-loop"), &check_either, &state_either).aided(EITHER_AIDS);

const EITHER_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &pass_unshaded_cells).replacing(&[EITHER, LINE.id]),
    Aid::new(Use::Search, &keep_ways_open).needing(&[NO_TOUCH.id]),
];

const EITHER: &str = "shaded-or-loop";

fn pass_unshaded_cells(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, lines) = (marked(model), lines(model));
    puzzle.free_cells().for_each(|cell| two_if_visited(&mut model.definitions(), !shaded[cell], lines.at(cell)));
}

/// A cell beside a shaded one is on the loop, by two of its other sides. So if any neighbour of a cell is shaded, two
/// that are not clues are unshaded.
fn keep_ways_open(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, mut here) = (marked(model), model.definitions());
    for cell in puzzle.free_cells() {
        let ways = puzzle.size.neighbours(cell).filter(|&next| puzzle.clue(next).is_none()).map(|next| shaded[next]);
        if let count @ ..4 = ways.clone().count() {
            here.at_most(ways, count.saturating_sub(2));
        }
    }
}

fn check_either(check: &mut Check) {
    for cell in check.puzzle.free_cells() {
        match (check.answer.on(cell), check.exits(cell).next()) {
            (true, Some(dir)) => check.fail([Place::Cell(cell), cell.side(dir).into()], || msg!("yajilin-both", cell)),
            (false, None) => {
                let evidence = cell.sides().map(Place::Edge).into_iter().chain([cell.into()]);
                check.fail(evidence, || msg!("yajilin-neither", cell));
            }
            _ => {}
        }
    }
}

fn state_either(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, lines) = (marked(model), lines(model));
    for cell in puzzle.free_cells() {
        let sides = lines.at(cell);
        let mut here = model.at(cell, || msg!("yajilin-either", cell, state = "open"));
        here.detail(|| {
            Box::new(move |occasion| {
                let state = occasion.board.get(cell).map_or("open", |value| if value == 0 { "loop" } else { "shaded" });
                msg!("yajilin-either", cell, state)
            })
        });
        sides.into_iter().for_each(|line| here.forbid([line, shaded[cell]]));
        visited_if(&mut here, !shaded[cell], sides);
    }
}

fn check_outside(check: &mut Check) {
    let answer = check.answer;
    for cell in check.puzzle.free_cells().filter(|cell| answer.on(cell)) {
        let crossings = check.size.ray(cell, Dir::Left).map(|other| other.side(Dir::Down));
        if crossings.clone().filter(|edge| answer.on(edge)).count() % 2 == 1 {
            check.fail(crossings.map(Place::Edge).chain([cell.into()]), || msg!("yajilin-shaded-inside", cell));
        }
    }
}

fn state_outside(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, inside) = (marked(model), inside(puzzle, model));
    for cell in puzzle.free_cells() {
        model.at(cell, || msg!("yajilin-lies-outside", cell)).forbid([shaded[cell], inside[cell.corners()[0]]]);
    }
}

fn draw_clue(puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let is_block = clue == Clue::Block(None);
    if let Some(cell) = place.cell()
        && (is_block || puzzle.has_variant(GREY))
    {
        painter.fill(Layer::Ground, Tone::Tint, cell);
    }
    if !is_block {
        painter.clue(place, clue);
    }
}
