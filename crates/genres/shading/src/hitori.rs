//! Hitori.

mod codec;
mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{EveryCell, Spelling};
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::digits::check_distinct;
use enpitsu_rules::marks::{NOT_BLANK, SHADE_ANY_CELL, UNSHADED_CONNECTED, marked};

use crate::apart::{NO_TOUCH, escape_glance};

pub static SPEC: Spec = Spec {
    id: "hitori",
    name: "Hitori",
    japanese: "ひとりにしてくれ",
    aliases: &["singles"],
    notes: Some(phrase!("hitori-notes")),
    // The most that two base-36 digits of a link hold.
    clues: &[ClueForm::new("number", Site::Cells, ClueKind::Number(1295), Spare::Remove)],
    filling: SHADE_ANY_CELL,
    rules: &[NO_REPEAT, NO_TOUCH, UNSHADED_CONNECTED, NOT_BLANK],
    codec: Some(
        &Pzpr::new(&["hitori"], &[&codec::Base36], file::SHADED_NUMBERS)
            .in_tatham(Game::new("singles", &[&EveryCell(Spelling::Digits(" 123456789abcdefghijklmnopqrstuvwxyz"))])),
    ),
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe { draft: draft::fresh, vary: draft::varied, ..Recipe::new(10, Symmetry::None, Thinning::Keep) },
    example: example!("hitori"),
    glances: GLANCES,
    lesson_examples: lessons!("hitori"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("twins-touch", phrase!("hitori-twins-touch"), &[NO_TOUCH.id, NO_REPEAT.id], &[NO_TOUCH.id]),
    Glance::new("twins-cut", phrase!("hitori-twins-cut"), &[NO_TOUCH.id, NO_REPEAT.id], &[UNSHADED_CONNECTED.id]),
    escape_glance(&[NO_REPEAT.id]),
];

const NO_REPEAT: Rule = Rule::new("no-repeat", phrase!("hitori-no-repeat"), &check_repeats, &state_repeats)
    .aided(&[Aid::new(Use::Always, &openings).needing(&[NO_TOUCH.id])])
    .revealing(&draft::reveal);

fn check_repeats(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for line in puzzle.size.lines() {
        let shown = line.into_iter().filter(|cell| !answer.on(cell) && puzzle.number(cell) > Some(0));
        check_distinct(check, &shown.collect::<Vec<Cell>>());
    }
}

/// The cells of one line that have the same number, in order. There are two or more.
struct Twins {
    number: u32,
    cells: Vec<Cell>,
}

impl Twins {
    fn all(puzzle: &Puzzle) -> Vec<Twins> {
        let (mut all, mut numbers) = (Vec::new(), Vec::new());
        for line in puzzle.size.lines() {
            numbers.clear();
            numbers.extend(
                line.iter().filter_map(|&cell| Some((puzzle.number(cell).filter(|&number| number > 0)?, cell))),
            );
            numbers.sort_unstable();
            for twins in numbers.chunk_by(|(a, _), (b, _)| a == b) {
                if let [(number, _), _, ..] = *twins {
                    all.push(Twins { number, cells: twins.iter().map(|&(_, cell)| cell).collect() });
                }
            }
        }
        all
    }

    fn line(&self) -> Message {
        let Cell { row, col } = self.cells[0];
        if row == self.cells[1].row { msg!("row", number = row + 1) } else { msg!("column", number = col + 1) }
    }
}

fn state_repeats(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for twins in model.shared(|_| Twins::all(puzzle)).iter() {
        let mut here =
            model.at(twins.cells[0], || msg!("hitori-keeps-one", line = twins.line(), number = twins.number));
        twins.cells.iter().for_each(|&cell| here.cite(cell));
        here.at_most(twins.cells.iter().map(|cell| !shaded[cell]), 1);
    }
}

/// What equal numbers in one line decide on an empty board.
fn openings(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for &Twins { number, ref cells } in model.shared(|_| Twins::all(puzzle)).iter() {
        for (&a, &b) in cells.iter().zip(&cells[1..]) {
            if a.distance(b) == 2 {
                let mut here = model.at(a, || msg!("hitori-between", number, a, b));
                here.cite(b);
                here.require(!shaded[Cell::new((a.row + b.row) / 2, (a.col + b.col) / 2)]);
            } else if a.distance(b) == 1 && cells.len() > 2 {
                let mut here = model.at(a, || msg!("hitori-adjacent", number, a, b));
                here.cite(b);
                cells.iter().filter(|&&cell| cell != a && cell != b).for_each(|cell| here.require(shaded[cell]));
            }
        }
    }
}
