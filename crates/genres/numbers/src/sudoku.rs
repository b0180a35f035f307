//! Sudoku, in the five sizes that puzz.link has.

mod bare;
mod houses;
mod links;
mod wings;

use enpitsu_core::prelude::*;
use enpitsu_formats::pzpr::FileId;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{
    self, FILLED, Group, Groups, LATIN_SQUARE, SWORDFISH, hidden_sets, naked_sets, permutations,
};

pub static SPEC: Spec = Spec {
    id: "sudoku",
    name: "Sudoku",
    japanese: "数独",
    aliases: &["number-place"],
    notes: Some(phrase!("sudoku-notes")),
    clues: &[CELL_NUMBER],
    validate,
    has_grain: |puzzle| boxes(puzzle.size).first().is_some_and(|own| own.bottom != own.right),
    filling: Filling::new(slots, |puzzle, model| {
        digits::declare_with_givens(puzzle, model, |_| Some(puzzle.size.rows))
    })
    .with_media(&[Medium::Digits])
    .with_givens(),
    rules: &[ALL_FILLED, LINES, BOX_DISTINCT],
    codec: Some(&Pzpr {
        file_id: FileId { square: true, ..FileId::new("sudoku", 0) },
        recognise: |text| bare::read(text, false),
        read_bare: Some(|text| bare::read(text, true)),
        is_blank: |token| token == "0",
        ..Pzpr::new(&["sudoku"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::WRITTEN_NUMBERS])
    }),
    look: Look { board: draw_board, clue: digits::draw_given, ..Look::PLAIN },
    key: KeyStyle::Values,
    // That is 24 to 34 givens on a 9x9 board, as is usual in print.
    recipe: Recipe { draft, vary: Recipe::UNVARIED, ..Recipe::new(9, Symmetry::HalfTurn, Thinning::Within(30, 42)) },
    example: example!("sudoku"),
    lesson_examples: lessons!("sudoku"),
    ..Spec::DEFAULTS
};

/// The boxes that there are. A grid has as many cells a side as its box has in all.
const BOXES: [Size; 5] = [Size::of(2, 2), Size::of(3, 2), Size::of(3, 3), Size::of(4, 4), Size::of(5, 5)];

const ALL_FILLED: Rule = Rule { check: &check_filled, ..FILLED }
    .worded(phrase!("sudoku-filled"))
    .revealing(&digits::reveal_digits)
    .known_as("naked-single", phrase!("sudoku-naked-single"));

const LINES: Rule = LATIN_SQUARE.known_as("hidden-single", phrase!("sudoku-hidden-single"));

const BOX_DISTINCT: Rule = permutations::<Boxes>("box-distinct", phrase!("sudoku-boxes"))
    .known_as("hidden-single", phrase!("sudoku-hidden-single"));

fn check_filled(check: &mut Check) {
    let side = check.size.rows;
    digits::check_filled_within(check, |_| side);
}

/// Empty for a size that no Sudoku has.
fn boxes(size: Size) -> Vec<Rect> {
    let Some(&Size { rows, cols }) = BOXES.iter().find(|shape| [size.width(), size.height()] == [shape.area(); 2])
    else {
        return Vec::new();
    };
    let corners = size.cells().filter(|cell| cell.row % rows == 0 && cell.col % cols == 0);
    corners.map(|Cell { row, col }| Rect { top: row, left: col, bottom: row + rows, right: col + cols }).collect()
}

fn validate(puzzle: &Puzzle) -> Result<()> {
    if boxes(puzzle.size).is_empty() {
        Err(Error::puzzle(msg!("sudoku-wrong-size", size = puzzle.size)))
    } else {
        Ok(())
    }
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none()), Ink::Number, 1, puzzle.size.rows)
}

struct Boxes;

impl Groups for Boxes {
    const AIDS: &'static [Aid] = &[
        houses::POINT_AT_TWINS,
        houses::POINTING,
        houses::CLAIMING,
        naked_sets::<Self>(),
        hidden_sets::<Self>(),
        SWORDFISH,
        links::TURBOT_FISH,
        links::COLOURING,
        wings::XY_WING,
        wings::XYZ_WING,
    ];

    fn of(puzzle: &Puzzle) -> Vec<Group> {
        boxes(puzzle.size)
            .into_iter()
            .zip(1..)
            .map(|(rect, number)| Group { cells: rect.cells().collect(), name: phrase!("sudoku-box"), number })
            .collect()
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    if boxes(drafting.size).is_empty() {
        return drafting.refuse(msg!("sudoku-choose-size"));
    }
    let puzzle = drafting.blank();
    let answer = drafting.solve(&puzzle, 0.5)?;
    Some(Draft::revealed(puzzle, answer))
}

fn draw_board(puzzle: &Puzzle, painter: &mut Painter) {
    let (mut boxed, boxes) = (puzzle.clone(), boxes(puzzle.size));
    boxed.set_rooms(|cell| boxes.iter().position(|rect| rect.contains(cell)));
    painter.board(&boxed);
}
