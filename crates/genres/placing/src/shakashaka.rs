//! Shakashaka.

mod angles;
mod draft;
mod pieces;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};

use self::pieces::{Pieces, beside_walls, declare, state_rectangles};

const BLACK: Clue = Clue::Block(None);

const ALL_RULES: &[&str] = &[RECTANGLES.id, COUNT.id, "upright-area"];

/// What breaks when a slope has no way on, or a cell no triangle.
const DEAD_ENDS: &[&str] = &[RECTANGLES.id, "upright-area", IN_PLACE];

pub static SPEC: Spec = Spec {
    id: "shakashaka",
    name: "Shakashaka",
    japanese: "シャカシャカ",
    notes: Some(phrase!("shakashaka-notes")),
    clues: &[ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4)), Spare::Blank)],
    filling: Filling {
        value_text: |_, _, value| if value == 0 { "none".into() } else { value.to_string() },
        reading_off: Some(phrase!("shakashaka-nothing-else")),
        ..Filling::new(|puzzle| Slot::ranges(puzzle.free_cells(), Ink::Triangle, 0, 4), declare)
    },
    rules: &[RECTANGLES, COUNT, NOT_BLANK],
    glances: &[
        Glance::new("no-room-left", phrase!("shakashaka-no-room-left"), &[], DEAD_ENDS),
        Glance::new("slope-ahead", phrase!("shakashaka-slope-ahead"), ALL_RULES, DEAD_ENDS),
        Glance::new("number-ahead", phrase!("shakashaka-number-ahead"), ALL_RULES, ALL_RULES),
    ],
    codec: Some(&Pzpr::new(
        &["shakashaka"],
        &[&link::UpToFour { site: Site::Cells, clue: Clue::Block }],
        &[&BLACK_CELLS, &TRIANGLES],
    )),
    key: KeyStyle::FilledRuns,
    recipe: draft::RECIPE,
    example: example!("shakashaka"),
    lesson_examples: lessons!("shakashaka"),
    ..Spec::DEFAULTS
};

/// A 5 is a black cell with no number.
const BLACK_CELLS: file::Layer = file::Layer {
    read: |token, place, puzzle, _| {
        let clue = file::read_number(token)?;
        puzzle.set(place, clue.map(|clue| Clue::Block(clue.number().filter(|&number| number != 5))));
        Some(())
    },
    write: |place, puzzle, _| puzzle.clue(place).map_or(".".into(), |clue| file::token(clue.number().unwrap_or(5))),
    ..file::NUMBERS
};

/// A file counts the triangles from 2. A `-` only ticks a number off.
const TRIANGLES: file::Layer = file::Layer {
    read: |token, place, _, answer| {
        let values = [("+", 0), ("2", 1), ("3", 2), ("4", 3), ("5", 4)];
        let is_blank = [".", "-"].contains(&token);
        answer.set(place, if is_blank { None } else { Some(file::value_of(token, &values)?) });
        Some(())
    },
    write: |place, _, answer| match answer.get(place) {
        Some(0) => "+".into(),
        Some(value @ 1..=4) => file::token(value + 1),
        _ => ".".into(),
    },
    ..file::STROKES
};

const RECTANGLES: Rule =
    Rule::new("white-rectangles", phrase!("shakashaka-rectangles"), &angles::check, &|_, model| {
        state_rectangles(&model.get(), model, |_| true)
    })
    .aided(const { &[Aid::technique("upright-area", phrase!("shakashaka-upright-area"), &beside_walls)] })
    .essential();

const COUNT: Rule =
    Rule::new("triangle-count", phrase!("shakashaka-count"), &check_counts, &state_counts).revealing(&reveal);

fn check_counts(check: &mut Check) {
    for (place, clue) in check.puzzle.cell_numbers() {
        let (beside, noun) = (check.size.neighbours(place), phrase!("shakashaka-triangles"));
        check.count(beside, check.marks(), clue as usize, noun, || msg!("clue-at", clue, place));
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let pieces = model.get::<Pieces>();
    for (cell, count) in puzzle.cell_numbers() {
        let beside = Dir::ALL.map(|dir| pieces[cell.step(dir)].has_triangle);
        let mut here = model.at(cell, || msg!("shakashaka-beside", cell, count, is_over = false));
        here.exactly(beside, count as usize);
        here.detail(|| {
            Box::new(move |occasion| {
                let is_over = count == 0 || occasion.premises.iter().any(|premise| beside.contains(premise));
                msg!("shakashaka-beside", cell, count, is_over)
            })
        });
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let count = |cell: Cell| puzzle.size.neighbours(cell).filter(|next| answer.on(next)).count() as u32;
    puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Block(Some(count(cell))))).collect()
}

const NOT_BLANK: Rule = Rule::new("not-blank", phrase!("shakashaka-not-blank"), &check_not_blank, &state_not_blank);

fn check_not_blank(check: &mut Check) {
    if !check.size.cells().any(check.marks()) {
        check.fail(check.puzzle.free_cells(), || msg!("shakashaka-no-triangle"));
    }
}

fn state_not_blank(puzzle: &Puzzle, model: &mut Stating) {
    let pieces = model.get::<Pieces>();
    model
        .everywhere(|| msg!("shakashaka-some-triangle"))
        .any(puzzle.free_cells().map(|cell| pieces[cell].has_triangle));
}
