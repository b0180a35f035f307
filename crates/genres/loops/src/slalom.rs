//! Slalom.

mod codec;
mod draft;
mod gates;
mod order;

use self::gates::{Gate, gates};
use crate::checks::paths::Passage;
use crate::genres::prelude::*;
use crate::scene::{Shape, centre};
use crate::vocabulary::crossings::{straight_across, within_reach};
use crate::vocabulary::loops::{Lattice, lines_at, simple_loop, visited_if};
use crate::vocabulary::paths::TRAVELLED_LINES;

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of white cells.");
const THROUGH_START: Rule = Rule::new("start", "The loop passes through the circle.");
const GATE: Rule = Rule::new("gate", "The loop crosses every dashed gate exactly once, straight and at right angles.");
const ORDER: Rule = Rule::new(
    "gate-order",
    "Going one way or the other from the circle, a gate with a number is that gate in the order of passing.",
);

const START: Clue = Clue::Symbol('o', None);
const UPRIGHT: Clue = Clue::Symbol('|', None);
const LEVEL: Clue = Clue::Symbol('-', None);
const BLACK: Clue = Clue::Block(None);

static SPEC: Spec = Spec {
    id: "slalom",
    name: "Slalom",
    japanese: "スラローム",
    aliases: &[],
    rules: &[&LOOP, &LINE, &THROUGH_START, &GATE, &ORDER],
    notes: Some(phrase!("slalom-notes")),
    clues: &[
        ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4095)), Spare::Blank),
        ClueForm::new("black cell with an arrow", Site::Cells, ClueKind::Arrow, Spare::Blank),
        ClueForm::new("upright gate", Site::Cells, ClueKind::Symbol('|', None), Spare::Never),
        ClueForm::new("level gate", Site::Cells, ClueKind::Symbol('-', None), Spare::Never),
        ClueForm::new("start", Site::Cells, ClueKind::Symbol('o', None), Spare::Never),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["slalom", "suraromu"],
        link: &[&codec::Course],
        file_id: FileId::new("slalom", 3),
        file: &[&codec::Course, &TRAVELLED_LINES],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::None, Thinning::Keep),
    example: example!("slalom"),
};

pub(super) struct Slalom;
pub(super) static GENRE: Slalom = Slalom;

fn is_black(puzzle: &Puzzle, cell: Cell) -> bool {
    matches!(puzzle.clue(cell), Some(Clue::Block(_) | Clue::Arrow(..)))
}

fn starts(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.cell_clues().filter(|clue| clue.1 == START).map(|clue| clue.0)
}

/// The edges that lead into no black cell, and not along a gate.
fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| {
        let along = if edge.is_vertical() { LEVEL } else { UPRIGHT };
        edge.cells().iter().all(|&cell| !is_black(puzzle, cell) && puzzle.clue(cell) != Some(along))
    })
}

impl Rules for Slalom {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Line)
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        match starts(puzzle).take(2).collect::<Vec<Cell>>()[..] {
            [] => Err(Error::new("a Slalom needs a start circle, `o`")),
            [first, second] => Err(Error::new(format!("{first} and {second} are both starts, and a Slalom has one"))),
            _ => Ok(()),
        }
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, gates) = (check.puzzle, check.answer, gates(check.puzzle));
        check.simple_loop(Lattice::Centres);
        check.visits(&THROUGH_START, starts(puzzle));
        for gate in &gates {
            let sides = gate.cells.iter().flat_map(|cell| cell.sides());
            match gate.cells.iter().filter(|&&cell| check.exits(cell).next().is_some()).count() {
                0 => check.fail(&GATE, sides, || format!("the loop misses {gate}")),
                1 => {}
                _ => {
                    check.fail(&GATE, sides.filter(|side| answer.on(side)), || format!("the loop crosses {gate} again"))
                }
            }
        }
        check_order(check, &gates);
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (lines, gates) = (model.flags(open_edges(puzzle), &Words::LOOP), gates(puzzle));
        for cell in starts(puzzle) {
            model.rule(&THROUGH_START, cell, || format!("the loop passes through the circle at {cell}"));
            visited_if(model, Lit::TRUE, lines_at(&lines, cell));
        }
        for gate in &gates {
            model.rule(&GATE, gate.cells[0], || format!("the loop goes straight through {gate} exactly once"));
            gate.cells.iter().for_each(|&cell| straight_across(model, &lines, cell));
            model.exactly(gate.cells.iter().map(|cell| lines[cell.side(gate.across()[0])]), 1);
        }
        let inside = simple_loop(model, Lattice::Centres, &lines);
        if model.explaining() {
            within_reach(model, &lines, |_| false);
        }
        order::model(puzzle, &gates, &lines, &inside, model);
        model.in_reserve(move |model| within_reach(model, &lines, |_| false));
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::draft(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        draft::reveal(puzzle, answer)
    }

    fn draw_clue(&self, puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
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
                count.into_iter().for_each(|_| painter.arrow_clue((x, y), dir, count, Tone::Paper));
            }
            _ => painter.clue(place, clue),
        }
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        draft::sample(drafting)
    }
}

/// Along each piece of the loop, the numbers are as far apart as their gates. The circle counts as gate 0.
fn check_order(check: &mut Check, gates: &[Gate]) {
    let (mut stops, round) = (Grid::filled(check.size, None), gates.len() as i64 + 1);
    starts(check.puzzle).for_each(|cell| stops[cell] = Some(Some(0)));
    for gate in gates {
        gate.cells.iter().for_each(|&cell| stops[cell] = Some(gate.number.map(i64::from)));
        if let Some(number) = gate.number.filter(|&number| number as usize > gates.len()) {
            check.fail(&ORDER, &gate.cells, || format!("{gate} has the number {number}, and there are fewer gates"));
        }
    }
    for piece in check.pieces(|_| Passage::Free) {
        let passed = piece.cells[usize::from(piece.closed)..].iter().filter_map(|&cell| Some((cell, stops[cell]?)));
        let numbered: Vec<(Cell, i64, i64)> =
            passed.zip(0..).filter_map(|((cell, number), index)| Some((cell, number?, index))).collect();
        let fitting = |way: i64| {
            let offset = |stop: &(Cell, i64, i64)| (stop.1 - way * stop.2).rem_euclid(round);
            numbered.iter().take_while(|stop| offset(stop) == offset(&numbered[0])).count()
        };
        if let Some(&(cell, ..)) = numbered.get(fitting(1).max(fitting(-1))) {
            check.fail(&ORDER, piece.edges(), || format!("the loop reaches {cell} out of order"));
        }
    }
}
