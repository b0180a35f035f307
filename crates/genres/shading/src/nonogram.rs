//! Nonogram.

mod draft;
mod id;
mod steps;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::runs::runs;
use enpitsu_rules::marks::{SHADE_ANY_CELL, marked};

pub static SPEC: Spec = Spec {
    id: "nonogram",
    name: "Nonogram",
    japanese: "ののぐらむ",
    aliases: &["paint-by-numbers", "griddlers", "hanjie", "picross"],
    notes: Some(phrase!("nonogram-notes")),
    clues: &[ClueForm::new("number", Site::DeepMargin, ClueKind::Number(Size::MAX_SIDE as u32), Spare::Never)],
    validate,
    filling: SHADE_ANY_CELL,
    rules: &[RUNS],
    glances: &[Glance::new("crossing-lines", phrase!("nonogram-crossing-lines"), steps::ALL, steps::ALL)],
    codec: Some(
        &Pzpr::new(&["nonogram"], &[&link::Numbers(Site::DeepMargin)], &[&CELLS])
            .in_tatham(Game::new("pattern", &[&id::Lists])),
    ),
    look: Look { board: draw_board, ..Look::PLAIN },
    recipe: draft::RECIPE,
    example: example!("nonogram"),
    lesson_examples: lessons!("nonogram"),
    ..Spec::DEFAULTS
};

const CELLS: file::Layer = file::Layer {
    layout: file::Layout::DeepMargin,
    read: |token, place, puzzle, answer| match Site::Cells.contains(place, puzzle.size) {
        true => (file::SHADING.read)(token, place, puzzle, answer),
        false => file::read_margin_number(token, place, Site::DeepMargin, puzzle),
    },
    ..file::NUMBERS_AND_SHADING
};

fn validate(puzzle: &Puzzle) -> Result<()> {
    let is_hidden = |line: &Line| line.margin().any(|cell| puzzle.clue(cell) == Some(Clue::Unknown));
    Line::all(puzzle.size)
        .find(is_hidden)
        .map_or(Ok(()), |line| Err(Error::puzzle(msg!("nonogram-hidden-number", line))))
}

/// The numbers of a line, in order.
fn lengths(puzzle: &Puzzle, line: Line) -> Vec<usize> {
    line.margin()
        .filter_map(|cell| puzzle.number(cell))
        .filter(|&number| number > 0)
        .map(|number| number as usize)
        .collect()
}

fn drawn_lengths(answer: &Answer, line: Line) -> Vec<usize> {
    let cells: Vec<Cell> = line.cells().collect();
    cells.split(|cell| !answer.on(cell)).map(<[Cell]>::len).filter(|&length| length > 0).collect()
}

const RUNS: Rule = Rule::new(steps::RULE, phrase!("nonogram-runs"), &check, &state)
    .aided(steps::AIDS)
    .known_as("overlap", phrase!("nonogram-overlap"))
    .essential();

fn check(check: &mut Check) {
    let answer = check.answer;
    for line in Line::all(check.size) {
        let (wanted, found) = (lengths(check.puzzle, line), drawn_lengths(answer, line));
        if wanted != found {
            let written: Vec<Option<i32>> = line.cells().map(|cell| answer.get(cell)).collect();
            let is_lost = !can_be_finished(&written, &wanted);
            let evidence = line.cells().filter(|cell| !is_lost || answer.get(cell).is_some());
            check.fail(evidence, || msg!("nonogram-mismatch", line, is_lost));
        }
    }
}

/// Whether the blanks of a line can be filled so that it has these runs.
fn can_be_finished(written: &[Option<i32>], lengths: &[usize]) -> bool {
    let may_be_clear = |index: usize| written.get(index) != Some(&Some(1));
    // By position: whether the runs so far, each with the clear cell after it, can take up all the cells before it.
    let mut reached = vec![false; written.len() + 2];
    reached[0] = true;
    for length in lengths.iter().copied().map(Some).chain([None]) {
        (0..=written.len()).for_each(|index| reached[index + 1] |= reached[index] && may_be_clear(index));
        let Some(length) = length else { break };
        let fits = |start: usize| {
            reached[start] && !written[start..start + length].contains(&Some(0)) && may_be_clear(start + length)
        };
        reached = (0..reached.len()).map(|end| end.checked_sub(length + 1).is_some_and(fits)).collect();
    }
    reached[written.len() + 1]
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for line in Line::all(puzzle.size) {
        let lits = line.cells().map(|cell| shaded[cell]).collect();
        runs(&mut model.at(line.head(), || msg!("nonogram-line", line)), lits, &lengths(puzzle, line));
    }
}

/// Cells are counted along a line by a bolder grid line after each so many.
const BLOCK: usize = 5;

fn draw_board(puzzle: &Puzzle, painter: &mut Painter) {
    painter.board(puzzle);
    for line in Line::all(puzzle.size) {
        let depth = line.margin().skip_while(|cell| puzzle.clue(cell).is_none()).count().max(1);
        let point = |along: f32| if line.is_row { (along, line.index as f32) } else { (line.index as f32, along) };
        painter.reserve(point(-(depth as f32)), point(0.0));
        if line.index > 0 && (line.index as usize).is_multiple_of(BLOCK) {
            painter.line(Layer::Grid, Tone::Grid, point(0.0), point(line.length as f32), 2.5 * Painter::THIN);
        }
    }
}

/// The clues of a random shading, in which some lines may have those of another.
#[cfg(test)]
pub(crate) fn sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let [mut puzzle, other] = [(); 2].map(|()| {
        let mut answer = Answer::new(drafting.size);
        drafting.size.cells().for_each(|cell| answer.set(cell, i32::from(drafting.chance(0.4))));
        draft::clued(answer, drafting).puzzle
    });
    for line in Line::all(puzzle.size).filter(|_| drafting.chance(0.05)) {
        line.margin().for_each(|cell| puzzle.set(cell, other.clue(cell)));
    }
    Some(puzzle)
}
