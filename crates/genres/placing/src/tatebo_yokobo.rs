//! Tatebo-Yokobo. Each number chooses among its bars.

mod codec;
mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::rooms::reveal_areas;

use crate::strokes::{ONE_EACH, declare_strokes, first_strokes};

pub static SPEC: Spec = Spec {
    id: "tatebo-yokobo",
    name: "Tatebo-Yokobo",
    japanese: "タテボーヨコボー",
    notes: Some(phrase!("tatebo-yokobo-notes")),
    clues: &[
        ClueForm::new("length", Site::Cells, ClueKind::Number(LONGEST), Spare::Remove),
        ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4)), Spare::Blank),
    ],
    filling: Filling {
        value_text: |_, _, value| if value == UPRIGHT { "|" } else { "-" }.into(),
        ..Filling::new(slots, declare)
    },
    rules: &[ONE_EACH.worded(phrase!("tatebo-yokobo-filled")), LENGTH, ONE_CLUE, ENDS],
    codec: Some(&Pzpr::new(&["tateyoko"], &[&codec::Clues], &[&codec::CLUES, &file::STROKES])),
    look: Look { answer: draw_bars, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: Recipe { draft: draft::fresh, vary: draft::varied, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("tatebo-yokobo"),
    lesson_examples: lessons!("tatebo-yokobo"),
    ..Spec::DEFAULTS
};

const UPRIGHT: i32 = 1;
const LEVEL: i32 = 2;
/// The longest bar that a link can hold.
const LONGEST: u32 = 255;

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.size.cells().filter(|&cell| is_white(puzzle, cell)), Ink::Bar, UPRIGHT, LEVEL)
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    declare_strokes(puzzle, model, const { &phrase!("tatebo-yokobo-stroke") });
}

/// Whether the cell so many steps from another in a direction has a stroke along that direction.
fn strokes<'a>(puzzle: &'a Puzzle, model: &Builder) -> impl Fn(Cell, Dir, i32) -> Lit + use<'a> {
    let upright = first_strokes(model);
    move |from, dir, steps| {
        let (down, right) = dir.delta();
        let cell = Cell::new(from.row + steps * down, from.col + steps * right);
        if is_white(puzzle, cell) { upright[cell].is(!dir.is_horizontal()) } else { Lit::FALSE }
    }
}

fn white_clues(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    puzzle.cell_clues().map(|(cell, _)| cell).filter(|&cell| is_white(puzzle, cell))
}

const LENGTH_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &state_lengths::<true>).needing(&[ONE_CLUE.id]).replacing(&["bar-length"]),
    Aid::technique("room-for-bar", phrase!("tatebo-yokobo-room-for-bar"), &state_lengths::<true>)
        .needing(&[ONE_CLUE.id]),
];

const LENGTH: Rule = Rule::new("bar-length", phrase!("tatebo-yokobo-length"), &check_lengths, &state_lengths::<false>)
    .aided(LENGTH_AIDS)
    .revealing(&reveal_lengths);

fn check_lengths(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let bars = check.shared(|_| bars(puzzle.size, answer));
    for cell in white_clues(puzzle).filter(|cell| answer.on(cell)) {
        let bar = bars.holding(cell);
        let Some(length) = length(puzzle, cell).filter(|&length| length != bar.len()) else { continue };
        let dir = if answer.get(cell) == Some(UPRIGHT) { Dir::Down } else { Dir::Right };
        let beyond = [bar[0].step(dir.opposite()), bar[bar.len() - 1].step(dir)];
        let stops = beyond.into_iter().filter(|&end| bar.len() < length && puzzle.size.contains(end));
        check.fail(bar.iter().copied().chain(stops), || {
            msg!("tatebo-yokobo-wrong-length", length, cell, count = bar.len())
        });
    }
}

/// For search, and as a technique, a bar also stops short of other clues. In a plain step that is its own rule's work.
fn state_lengths<const SHUNS_CLUES: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let stroke = strokes(puzzle, model);
    let is_open = |other: &Cell| is_white(puzzle, *other) && !(SHUNS_CLUES && puzzle.clue(other).is_some());
    for (cell, count) in white_clues(puzzle).filter_map(|cell| Some((cell, length(puzzle, cell)? as i32))) {
        let (mut ways, mut bars) = (Ways::default(), Vec::new());
        let lits = |&Bar { dir, first }: &Bar| {
            let (stroke, ends) = (&stroke, [first - 1, first + count].map(|steps| !stroke(cell, dir, steps)));
            (first..first + count).map(move |steps| stroke(cell, dir, steps)).chain(ends)
        };
        for dir in [Dir::Down, Dir::Right] {
            let room = |dir| puzzle.size.ray(cell, dir).take(count as usize).take_while(is_open).count() as i32;
            for first in (-room(dir.opposite())).max(1 - count)..=(room(dir) + 1 - count).min(0) {
                if !model.spend(count as usize) {
                    return;
                }
                ways.add(lits(&Bar { dir, first }));
                bars.push(Bar { dir, first });
            }
        }
        let mut here = model.at(cell, || msg!("tatebo-yokobo-on-bar", cell, count));
        here.detail(|| {
            let bars: Vec<Vec<Lit>> = bars.iter().map(|bar| lits(bar).collect()).collect();
            Box::new(move |occasion| {
                let fitting = bars.iter().filter(|lits| !lits.iter().any(|&lit| (occasion.is_known)(!lit))).count();
                msg!("tatebo-yokobo-bars-left", cell, count, fitting, shuns_clues = SHUNS_CLUES)
            })
        });
        one_of(&mut here, ways, [], Pace::Local);
    }
}

/// One way to lay a number's bar.
struct Bar {
    dir: Dir,
    /// How many steps from the number it starts, which is 0 or less.
    first: i32,
}

fn reveal_lengths(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    reveal_areas(puzzle, &bars(puzzle.size, answer))
        .into_iter()
        .filter(|(_, clue)| clue.number() <= Some(LONGEST))
        .collect()
}

const ONE_CLUE: Rule = Rule::new("one-clue", phrase!("tatebo-yokobo-one-clue"), &check_one_clue, &state_one_clue);

fn check_one_clue(check: &mut Check) {
    for bar in check.shared(|check| bars(check.size, check.answer)).iter() {
        let mut clues = bar.iter().filter(|cell| check.puzzle.clue(*cell).is_some());
        if let (Some(a), Some(b)) = (clues.next(), clues.next()) {
            check.fail(bar, || msg!("tatebo-yokobo-two-clues", a, b));
        }
    }
}

fn state_one_clue(puzzle: &Puzzle, model: &mut Stating) {
    let stroke = strokes(puzzle, model);
    for (cell, dir) in white_clues(puzzle).flat_map(|cell| [(cell, Dir::Down), (cell, Dir::Right)]) {
        if let Some(other) = puzzle.size.ray(cell, dir).find(|other| puzzle.clue(other).is_some())
            && is_white(puzzle, other)
        {
            let mut here = model.at(cell, || msg!("tatebo-yokobo-not-both", cell, other));
            here.cite(other);
            here.forbid((0..=cell.distance(other)).map(|steps| stroke(cell, dir, steps)));
        }
    }
}

const ENDS: Rule =
    Rule::new("bar-ends", phrase!("tatebo-yokobo-ends"), &check_ends, &state_ends).revealing(&reveal_ends);

fn black_numbers(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, u32)> {
    puzzle.cell_numbers().filter(|&(cell, _)| !is_white(puzzle, cell))
}

fn check_ends(check: &mut Check) {
    let answer = check.answer;
    for (cell, count) in black_numbers(check.puzzle) {
        let subject = || msg!("tatebo-yokobo-black", cell, count);
        check.count(
            check.size.neighbours(cell),
            |next| points_at(answer, next, cell),
            count as usize,
            phrase!("tatebo-yokobo-bars"),
            subject,
        );
    }
}

fn state_ends(puzzle: &Puzzle, model: &mut Stating) {
    let stroke = strokes(puzzle, model);
    for (cell, count) in black_numbers(puzzle) {
        let ending = Dir::ALL.map(|dir| stroke(cell, dir, 1));
        let mut here = model.at(cell, || msg!("tatebo-yokobo-ending", cell, count, is_full = false));
        here.exactly(ending, count as usize);
        here.detail(|| {
            Box::new(move |occasion| {
                let found = ending.iter().filter(|&&lit| (occasion.is_known)(lit)).count();
                msg!("tatebo-yokobo-ending", cell, count, is_full = found >= count as usize)
            })
        });
    }
}

fn reveal_ends(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let ends = |cell: Cell| puzzle.size.neighbours(cell).filter(|&next| points_at(answer, next, cell)).count() as u32;
    puzzle
        .size
        .cells()
        .filter(|&cell| !is_white(puzzle, cell))
        .map(|cell| (cell.into(), Clue::Block(Some(ends(cell)))))
        .collect()
}

/// Each bar is one line, which passes behind its number and stays under the frame.
fn draw_bars(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    for bar in bars(puzzle.size, answer).iter() {
        let ((left, top), (right, bottom)) = (centre(bar[0]), centre(bar[bar.len() - 1]));
        let (dx, dy) = if answer.get(bar[0]) == Some(UPRIGHT) { (0.0, 0.38) } else { (0.38, 0.0) };
        painter.line(Layer::Grid, Tone::Answer, (left - dx, top - dy), (right + dx, bottom + dy), Painter::DRAWN);
        for cell in bar.iter().filter(|cell| puzzle.clue(*cell).is_some()) {
            painter.circle(Layer::Answer, Tone::Paper, centre(cell), 0.28, Some(Tone::Paper));
        }
    }
}

fn is_white(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.size.contains(cell) && !matches!(puzzle.clue(cell), Some(Clue::Block(_)))
}

fn length(puzzle: &Puzzle, cell: Cell) -> Option<usize> {
    puzzle.number(cell).filter(|&length| length > 0).map(|length| length as usize)
}

/// Whether a cell's stroke points at an adjacent cell.
fn points_at(answer: &Answer, cell: Cell, other: Cell) -> bool {
    answer.get(cell) == Some(if cell.col == other.col { UPRIGHT } else { LEVEL })
}

fn bars(size: Size, answer: &Answer) -> Rooms {
    Rooms::of(size, |cell| answer.on(cell), |a, b| points_at(answer, a, b) && points_at(answer, b, a))
}
