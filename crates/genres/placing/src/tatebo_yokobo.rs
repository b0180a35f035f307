//! Tatebo-Yokobo. Each number chooses among its bars.

mod codec;
mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::scene::centre;
use crate::vocabulary::shading::reveal_areas;
use crate::vocabulary::table::{Ways, one_of};

const ONE_EACH: Rule = FILLED.worded(
    "Draw a vertical or a horizontal stroke in every white cell. Strokes that continue one another form a bar.",
);
const LENGTH: Rule = Rule::new("bar-length", "A number in a white cell is the length of its bar.");
const ONE_CLUE: Rule = Rule::new("one-clue", "A bar covers at most one clue.");
const ENDS: Rule = Rule::new("bar-ends", "A number in a black cell is how many bars end against it.");
const STROKE: Words = Words { yes: "vertical", no: "horizontal" };

static SPEC: Spec = Spec {
    id: "tatebo-yokobo",
    name: "Tatebo-Yokobo",
    japanese: "タテボーヨコボー",
    aliases: &[],
    rules: &[&ONE_EACH, &LENGTH, &ONE_CLUE, &ENDS],
    notes: Some(phrase!("tatebo-yokobo-notes")),
    clues: &[
        ClueForm::new("length", Site::Cells, ClueKind::Number(255), Spare::Remove),
        ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4)), Spare::Blank),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["tateyoko"],
        link: &[&codec::Clues],
        file_id: FileId::new("tateyoko", 0),
        file: &[&codec::CLUES, &file::STROKES],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("tatebo-yokobo"),
};

pub(super) struct TateboYokobo;

pub(super) static GENRE: TateboYokobo = TateboYokobo;

impl Rules for TateboYokobo {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.size.cells().filter(|&cell| is_white(puzzle, cell)), Ink::Bar, 1, 2)
    }

    fn value_text(&self, _: &Puzzle, _: Place, value: i32) -> String {
        if value == 1 { "|" } else { "-" }.into()
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        check.filled();
        for bar in bars(size, answer).iter() {
            let mut clues = bar.iter().filter(|cell| puzzle.clue(cell).is_some());
            let Some(&clue) = clues.next() else { continue };
            if let Some(other) = clues.next() {
                check.fail(&ONE_CLUE, bar, || format!("{clue} and {other} are clues of one bar"));
            } else if let Some(length) = length(puzzle, clue).filter(|&length| length != bar.len()) {
                let dir = if answer.get(clue) == Some(1) { Dir::Down } else { Dir::Right };
                let beyond = [bar[0].step(dir.opposite()), bar[bar.len() - 1].step(dir)]
                    .into_iter()
                    .filter(|&cell| bar.len() < length && size.contains(cell));
                check.fail(&LENGTH, bar.iter().copied().chain(beyond), || {
                    format!("the bar of the {length} at {clue} has {}", counted(bar.len(), "cell"))
                });
            }
        }
        for (cell, number) in puzzle.cell_numbers().filter(|clue| !is_white(puzzle, clue.0)) {
            check.count(
                &ENDS,
                size.neighbours(cell),
                |next| points_at(answer, next, cell),
                number as usize,
                "bar",
                || format!("the black {number} at {cell}"),
            );
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, mut upright) = (puzzle.size, PlaceMap::<Lit>::new(puzzle.size));
        for cell in size.cells().filter(|&cell| is_white(puzzle, cell)) {
            upright[cell] = model.fact(cell.into(), 1, Some(2), Role::Answer, &STROKE);
        }
        let runs = |cell: Cell, dir: Dir| {
            if is_white(puzzle, cell) { upright[cell].is(!dir.is_horizontal()) } else { Lit::FALSE }
        };
        for (cell, clue) in puzzle.cell_clues() {
            if let Clue::Block(number) = clue {
                let Some(number) = number else { continue };
                model.rule(&ENDS, cell, || {
                    format!("the black {number} at {cell} has {} ending against it", counted(number, "bar"))
                });
                model.exactly(Dir::ALL.map(|dir| runs(cell.step(dir), dir)), number as usize);
                continue;
            }
            // For search, a bar also stops short of other clues. In steps, that is the work of its own rule.
            let strict = !model.explaining();
            let open = |other: &Cell| is_white(puzzle, *other) && !(strict && puzzle.clue(other).is_some());
            let mut ways = Ways::default();
            for dir in [Dir::Down, Dir::Right] {
                let at = |steps: i32| Cell::new(cell.row + steps * dir.delta().0, cell.col + steps * dir.delta().1);
                let after = size.ray(cell, dir).take_while(|other| puzzle.clue(other).is_none()).count() as i32;
                if is_white(puzzle, at(after + 1)) {
                    model.rule(&ONE_CLUE, cell, || format!("one bar cannot cover both {cell} and {}", at(after + 1)));
                    model.cite(at(after + 1));
                    model.forbid((0..=after + 1).map(|steps| runs(at(steps), dir)));
                }
                let Some(length) = length(puzzle, cell).map(|length| length as i32) else { continue };
                let [before, after] = [dir.opposite(), dir]
                    .map(|dir| size.ray(cell, dir).take(length as usize).take_while(open).count() as i32);
                for first in (-before).max(1 - length)..=(after + 1 - length).min(0) {
                    if !model.spend(length as usize) {
                        return;
                    }
                    let ends = [first - 1, first + length].map(|steps| !runs(at(steps), dir));
                    ways.add((first..first + length).map(|steps| runs(at(steps), dir)).chain(ends));
                }
            }
            if let Some(length) = length(puzzle, cell) {
                model.rule(&LENGTH, cell, || {
                    format!("the {length} at {cell} lies on a bar of {}", counted(length, "cell"))
                });
                one_of(model, ways, [], Pace::Local);
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let ends =
            |cell: Cell| puzzle.size.neighbours(cell).filter(|&next| points_at(answer, next, cell)).count() as u32;
        let blocks = puzzle.size.cells().filter(|&cell| !is_white(puzzle, cell));
        let lengths =
            reveal_areas(puzzle, &bars(puzzle.size, answer)).into_iter().filter(|clue| clue.1.number() < Some(256));
        blocks.map(|cell| (cell.into(), Clue::Block(Some(ends(cell))))).chain(lengths).collect()
    }

    /// Each bar is one line, which passes behind its number and stays under the frame.
    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        for bar in bars(puzzle.size, answer).iter() {
            let (first, last) = (centre(bar[0]), centre(bar[bar.len() - 1]));
            let (dx, dy) = if answer.get(bar[0]) == Some(1) { (0.0, 0.38) } else { (0.38, 0.0) };
            painter.line(
                Layer::Grid,
                Tone::Answer,
                (first.0 - dx, first.1 - dy),
                (last.0 + dx, last.1 + dy),
                Painter::DRAWN,
            );
            for cell in bar.iter().filter(|cell| puzzle.clue(cell).is_some()) {
                painter.circle(Layer::Answer, Tone::Paper, centre(cell), 0.28, Some(Tone::Paper));
            }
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
    answer.get(cell) == Some(if cell.col == other.col { 1 } else { 2 })
}

fn bars(size: Size, answer: &Answer) -> Rooms {
    Rooms::of(size, |cell| answer.on(cell), |a, b| points_at(answer, a, b) && points_at(answer, b, a))
}
