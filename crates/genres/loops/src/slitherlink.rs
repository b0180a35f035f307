//! Slitherlink.

mod shortcuts;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Dimensions, Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::loops::{EVERY_POINT, GRID_LOOP, LINE, ONE_LOOP, closing_early, dead_end, lines};

const FULL: char = 'f';

pub static SPEC: Spec = Spec {
    id: "slitherlink",
    name: "Slitherlink",
    japanese: "スリザーリンク",
    notes: Some(phrase!("slitherlink-notes")),
    clues: &[ClueForm { kind: ClueKind::Number(4), ..CELL_NUMBER }],
    filling: GRID_LOOP,
    rules: &[
        ONE_LOOP.worded(phrase!("slitherlink-loop")),
        LINE,
        SIDES,
        Rule { check: &check_every_point, ..EVERY_POINT }.worded(phrase!("slitherlink-every-point")).in_variant(FULL),
    ],
    variants: &[Variant { flag: FULL, name: "full", text: EVERY_POINT.text }],
    patterns: patterns!("slitherlink", "more-lines" = needs_lines_elsewhere),
    glances: &[closing_early(&[LINE.id, SIDES.id]), dead_end(&[LINE.id, SIDES.id])],
    lesson_examples: lessons!("slitherlink"),
    codec: Some(
        &Pzpr::new(
            &["slither", "slitherlink"],
            &[&link::UpToFour::numbers(Site::Cells)],
            &[
                &file::VariantLine(FULL),
                &file::NUMBERS,
                &file::Versioned { old: &[], new: &[&file::MARKS] },
                &file::Layer { layout: file::Layout::AllEdges, ..file::LINES },
            ],
        )
        .version_1()
        .in_tatham(Game {
            parameters: &Dimensions { setting: "t0", ..Dimensions::OBLONG },
            ..Game::new("loopy", &[&Runs(Site::Cells, Spelling::Digits("01234"))])
        }),
    ),
    look: Look::on(GridStyle::Dots),
    key: KeyStyle::InsideRuns,
    // Most published boards have 34 to 52 numbers in 100 cells, and thinning often stops short.
    recipe: Recipe {
        draft,
        vary,
        dull: &[Clue::Number(2)],
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(32, 48))
    },
    example: example!("slitherlink"),
    ..Spec::DEFAULTS
};

const SIDES: Rule = Rule::new("sides", phrase!("slitherlink-sides"), &check_sides, &state_sides)
    .aided(shortcuts::AIDS)
    .revealing(&reveal_sides);

fn check_sides(check: &mut Check) {
    let answer = check.answer;
    for (cell, number) in check.puzzle.cell_numbers() {
        let subject = || msg!("slitherlink-number", number, cell);
        check.count(cell.sides(), |side| answer.on(side), number as usize, nouns::LINES, subject);
    }
}

fn state_sides(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (cell, count) in puzzle.cell_numbers() {
        let mut number = model.at(cell, || msg!("slitherlink-has-sides", cell, count, is_over = false));
        number.exactly(cell.sides().map(|side| lines[side]), count as usize);
        number.detail(|| {
            Box::new(move |occasion| {
                let is_over = cell.sides().iter().filter(|side| occasion.board.on(side)).count() > count as usize;
                msg!("slitherlink-has-sides", cell, count, is_over)
            })
        });
    }
}

/// Some number asks for a line, and is too far from a block of cells for a loop round the block to give it one.
fn needs_lines_elsewhere(puzzle: &Puzzle, block: Rect) -> bool {
    puzzle.cell_numbers().any(|(cell, number)| number > 0 && block.cells().all(|own| own.distance(cell) > 1))
}

fn reveal_sides(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    puzzle.size.cells().map(|cell| (cell.into(), Clue::Number(drawn_sides(answer, cell)))).collect()
}

fn drawn_sides(answer: &Answer, cell: Cell) -> u32 {
    cell.sides().iter().filter(|side| answer.on(side)).count() as u32
}

fn check_every_point(check: &mut Check) {
    for corner in check.size.corners() {
        if check.exits(corner).next().is_none() {
            check.fail(corner.edges(), || msg!("slitherlink-misses", corner));
        }
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.blank();
    let answer = if !puzzle.has_variant(FULL) {
        winding_loop(drafting)?
    } else if drafting.size.corners().count() % 2 == 1 {
        return drafting.refuse(msg!("slitherlink-odd-board"));
    } else {
        drafting.solve(&puzzle, SPEC.recipe.density)?
    };
    Some(Draft::revealed(puzzle, answer))
}

/// A loop with some 0s, which are the usual way in: up to a fifth of published numbers.
fn winding_loop(drafting: &mut Drafting) -> Option<Answer> {
    let size = drafting.size;
    let zero = drafting.leaning(Aspect::Values, -1, 1);
    // The more 3s, the more the loop winds. They are a fifth to a half of published numbers.
    let three = drafting.leaning(Aspect::Ink, 1, 3);
    let worth = |answer: &Answer, cell: Cell| match drawn_sides(answer, cell) {
        // 0s side by side make a bare patch.
        0 if size.neighbours(cell).any(|next| drawn_sides(answer, next) == 0) => -1,
        0 => zero,
        3 => three,
        _ => 0,
    };
    drafting.shaped_grid_loop(worth).filter(|answer| drafting.uses_board(Lattice::Corners, answer))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    if draft.puzzle.has_variant(FULL) {
        return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
    }
    let answer = drafting.nudge_loop(Lattice::Corners, &draft.answer, near)?;
    drafting.uses_board(Lattice::Corners, &answer).then(|| Draft::revealed(draft.puzzle.clone(), answer))
}
