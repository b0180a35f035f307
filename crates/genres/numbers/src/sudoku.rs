//! Sudoku, in the five sizes that puzz.link has.

mod bare;

use crate::genres::prelude::*;
use crate::vocabulary::numbers::{latin_square, numbers_with_givens, permutation};

const ALL_FILLED: Rule = FILLED.worded("Every cell of the N by N grid gets a number from 1 to N.");
const LINES: Rule = Rule::new("line-distinct", "No number occurs twice in a row or column.");
const BOXES: Rule = Rule::new("box-distinct", "No number occurs twice in a box.");
const POINTING: Rule = Rule::technique(
    "pointing",
    "A number that a box or a line can hold only where the two meet is gone from the rest of the other.",
);

/// The side of the grid, and the height and width of a box.
const SHAPES: [(i32, i32, i32); 5] = [(4, 2, 2), (6, 2, 3), (9, 3, 3), (16, 4, 4), (25, 5, 5)];
const SIZES: &str = "a Sudoku is 4x4, 6x6, 9x9, 16x16 or 25x25";

static SPEC: Spec = Spec {
    id: "sudoku",
    name: "Sudoku",
    japanese: "数独",
    aliases: &["number-place"],
    rules: &[&ALL_FILLED, &LINES, &BOXES],
    notes: Some(phrase!("sudoku-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["sudoku"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId { square: true, ..FileId::new("sudoku", 0) },
        file: &[&file::NUMBERS, &file::WRITTEN_NUMBERS],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(9, Symmetry::HalfTurn, Thinning::To(36)),
    example: example!("sudoku"),
};

pub(super) struct Sudoku;
pub(super) static GENRE: Sudoku = Sudoku;

fn boxes(size: Size) -> Option<Vec<Rect>> {
    let &(side, high, wide) = SHAPES.iter().find(|shape| Size::of(shape.0, shape.0) == size)?;
    let corner = |index: i32| (index / (side / wide) * high, index % (side / wide) * wide);
    Some((0..side).map(corner).map(|(top, left)| Rect { top, left, bottom: top + high, right: left + wide }).collect())
}

impl Rules for Sudoku {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        boxes(puzzle.size).map(drop).ok_or_else(|| Error::new(format!("the size is {}, but {SIZES}", puzzle.size)))
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(
            puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none()),
            Ink::Number,
            1,
            puzzle.size.rows,
        )
    }

    fn check(&self, check: &mut Check) {
        let side = check.size.rows;
        check.filled();
        check.givens_within(|_| side);
        check.size.lines().for_each(|cells| check.distinct(&LINES, &cells));
        boxes(check.size)
            .into_iter()
            .flatten()
            .for_each(|rect| check.distinct(&BOXES, &rect.cells().collect::<Vec<_>>()));
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let numbers = numbers_with_givens(model, puzzle, |_| Some(puzzle.size.rows));
        latin_square(model, &LINES, &numbers);
        for (index, rect) in boxes(puzzle.size).into_iter().flatten().enumerate() {
            permutation(model, &BOXES, &numbers, &rect.cells().collect::<Vec<_>>(), || format!("box {}", index + 1));
            if model.explaining() {
                pointing(model, &numbers, rect, index + 1);
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        if boxes(drafting.size).is_none() {
            return drafting.refuse(format!("{SIZES}; choose one of those sizes"));
        }
        let puzzle = drafting.blank();
        let answer = drafting.solve(&puzzle, 0.5)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, _: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        answer.entries().map(|(place, value)| (place, Clue::Number(value as u32))).collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        let (mut boxed, boxes) = (puzzle.clone(), boxes(puzzle.size).unwrap_or_default());
        boxed.set_rooms(|cell| boxes.iter().position(|rect| rect.contains(cell)));
        painter.board(&boxed);
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.clue(place.cell().filter(|_| clue == Clue::Unknown).map_or(place, Place::Room), clue);
    }

    fn recognise(&self, text: &str) -> Option<Result<Puzzle>> {
        bare::read(text, false)
    }

    fn read_bare(&self, text: &str) -> Option<Result<Puzzle>> {
        bare::read(text, true)
    }

    fn is_blank(&self, token: &str) -> bool {
        token == "0"
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(4, 4);
        crate::harness::sample(drafting)
    }
}

fn pointing(model: &mut Model, numbers: &Grid<Choice>, rect: Rect, box_number: usize) {
    let side = model.size.rows;
    let rows =
        (rect.top..rect.bottom).map(|row| ("row", row, Rect { top: row, left: 0, bottom: row + 1, right: side }));
    let columns =
        (rect.left..rect.right).map(|col| ("column", col, Rect { top: 0, left: col, bottom: side, right: col + 1 }));
    for ((kind, index, line), value) in rows.chain(columns).flat_map(|line| (1..=side).map(move |value| (line, value)))
    {
        for (from, to) in [(rect, line), (line, rect)] {
            let rest = |of: Rect, without: Rect| {
                of.cells().filter(move |&cell| !without.contains(cell)).map(|cell| numbers[cell].is(value))
            };
            let name =
                |group: Rect| if group == rect { format!("box {box_number}") } else { format!("{kind} {}", index + 1) };
            model.global_rule(&POINTING, || {
                format!("{} can have its {value} only where it meets {}", name(from), name(to))
            });
            let confined = model.helper();
            model.any(rest(from, to).chain([confined]));
            rest(to, from).for_each(|lit| model.forbid([confined, lit]));
        }
    }
}
