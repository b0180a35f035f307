//! Slalom.

mod codec;
mod draft;
pub(crate) mod gates;
mod order;
mod sequence;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Face, Glyph, Penpa};
use enpitsu_formats::{Pzpr, pzpr::FileId, pzpr_parts as file};
use enpitsu_rules::crossings::{IN_REACH, IN_REACH_FOR_SEARCH, straight_across};
use enpitsu_rules::loops::{
    CENTRE_LOOP, LINE, ONE_LOOP, TWO_SIDES, check_visited, closing_early, is_visited, lines, visited_if,
};

#[cfg(test)]
pub(crate) use self::draft::build_gate;
use self::gates::gates;

pub(crate) const START: Clue = Clue::Symbol('o', None);
pub(crate) const UPRIGHT: Clue = Clue::Symbol('|', None);
pub(crate) const LEVEL: Clue = Clue::Symbol('-', None);
pub(crate) const BLACK: Clue = Clue::Block(None);

/// The largest number that a link can hold.
const MOST_GATES: u32 = 4095;

pub static SPEC: Spec = Spec {
    id: "slalom",
    name: "Slalom",
    japanese: "スラローム",
    notes: Some(phrase!("slalom-notes")),
    clues: &[
        ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(MOST_GATES)), Spare::Blank),
        ClueForm::new("black cell with an arrow", Site::Cells, ClueKind::Arrow, Spare::Blank),
        ClueForm::new("upright gate", Site::Cells, ClueKind::Symbol('|', None), Spare::Never)
            .facing(&[Dir::Up, Dir::Down]),
        ClueForm::new("level gate", Site::Cells, ClueKind::Symbol('-', None), Spare::Never)
            .facing(&[Dir::Left, Dir::Right]),
        ClueForm::new("start", Site::Cells, ClueKind::Symbol('o', None), Spare::Never).single(),
    ],
    validate,
    filling: Filling { slots: |puzzle| Slot::flags(open_edges(puzzle), Ink::Line), ..CENTRE_LOOP },
    rules: &[
        ONE_LOOP.worded(phrase!("slalom-loop")).aided(&[TWO_SIDES, IN_REACH, IN_REACH_FOR_SEARCH.used(Use::Reserve)]),
        LINE.revealing(&draft::reveal_black_cells),
        THROUGH_START,
        GATE,
        order::ORDER,
    ],
    codec: Some(
        &Pzpr {
            file_id: FileId::new("slalom", 3),
            ..Pzpr::new(&["slalom", "suraromu"], &[&codec::Course], &[&codec::Course, &file::TRAVELLED_LINES])
        }
        .in_penpa(
            Penpa { face: Face::Dark, ..Penpa::PLAIN }
                .with_glyphs(&[('|', Glyph::Gate { is_upright: true }), ('-', Glyph::Gate { is_upright: false })]),
        ),
    ),
    look: Look { clue: draw_clue, ..Look::PLAIN },
    key: KeyStyle::Segments,
    recipe: Recipe { draft: draft::draft, vary: draft::vary, ..Recipe::new(10, Symmetry::None, Thinning::Keep) },
    example: example!("slalom"),
    glances: &[closing_early(&[LINE.id, GATE.id]), order::next_gate(&[]), order::next_gate(&[LINE.id, GATE.id])],
    lesson_examples: lessons!("slalom"),
    ..Spec::DEFAULTS
};

fn is_black(puzzle: &Puzzle, cell: Cell) -> bool {
    matches!(puzzle.clue(cell), Some(Clue::Block(_) | Clue::Arrow(..)))
}

fn starts(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.cell_clues().filter(|&(_, clue)| clue == START).map(|(cell, _)| cell)
}

/// The edges that lead into no black cell, and not along a gate.
fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| {
        let along = if edge.is_vertical() { LEVEL } else { UPRIGHT };
        edge.cells().iter().all(|&cell| !is_black(puzzle, cell) && puzzle.clue(cell) != Some(along))
    })
}

fn validate(puzzle: &Puzzle) -> Result<()> {
    match starts(puzzle).take(2).collect::<Vec<Cell>>()[..] {
        [] => Err(Error::puzzle(msg!("slalom-no-start"))),
        [first, second] => Err(Error::puzzle(msg!("slalom-two-starts", first, second))),
        _ => Ok(()),
    }
}

const THROUGH_START: Rule = Rule::new("start", phrase!("slalom-start"), &check_start, &state_start);

fn check_start(check: &mut Check) {
    starts(check.puzzle).for_each(|cell| check_visited(check, cell));
}

fn state_start(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in starts(puzzle) {
        visited_if(&mut model.at(cell, || msg!("slalom-start-at", cell)), Lit::TRUE, lines.at(cell));
    }
}

const GATE: Rule = Rule::new("gate", phrase!("slalom-gate"), &check_gates, &state_gates);

fn check_gates(check: &mut Check) {
    let answer = check.answer;
    for gate in check.shared(|check| gates(check.puzzle)).iter() {
        let (cell, sides) = (gate.cells[0], gate.cells.iter().flat_map(|cell| cell.sides()));
        match gate.cells.iter().filter(|&&cell| is_visited(answer, cell)).count() {
            0 => check.fail(sides, || msg!("slalom-misses", cell)),
            1 => {}
            _ => check.fail(sides.filter(|side| answer.on(side)), || msg!("slalom-crosses-again", cell)),
        }
    }
}

fn state_gates(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for gate in model.shared(|_| gates(puzzle)).iter() {
        let cell = gate.cells[0];
        gate.cells
            .iter()
            .for_each(|&cell| straight_across(&mut model.at(cell, || msg!("slalom-straight", cell)), &lines, cell));
        let mut here = model.at(cell, || msg!("slalom-through-gate", cell));
        here.exactly(gate.cells.iter().map(|cell| lines[cell.side(gate.across()[0])]), 1);
    }
}

fn draw_clue(puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let (x, y) = centre(place);
    match clue {
        START => {
            painter.circle(Layer::Clues, Tone::Ink, (x, y), 0.4, Some(Tone::Paper));
            // A draft may have any number of circles, and counting the gates for each would take long.
            if starts(puzzle).next() == place.cell() {
                painter.text(Layer::Clues, Tone::Ink, (x, y), gates(puzzle).len(), 0.52, 0.62);
            }
        }
        UPRIGHT | LEVEL => {
            let (dx, dy) = if clue == LEVEL { (0.5, 0.0) } else { (0.0, 0.5) };
            let (from, to) = ((x - dx, y - dy), (x + dx, y + dy));
            painter.push(Layer::Walls, Tone::Ink, Shape::Line { from, to, width: 0.06, dashed: true });
        }
        Clue::Arrow(dir, count) => {
            painter.clue(place, BLACK);
            if count.is_some() {
                painter.arrow_clue((x, y), dir, count, Tone::Paper);
            }
        }
        _ => painter.clue(place, clue),
    }
}
