//! Masyu.

use crate::genres::prelude::*;
use crate::scene::centre;
use crate::vocabulary::crossings::within_reach;
use crate::vocabulary::loops::{Lattice, lines_at, simple_loop, visited_if};

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of cells.");
const WHITE_RULE: Rule = Rule::new(
    "white-pearl",
    "The loop runs straight through every white pearl, and turns in the cell before it, the cell after it, or both.",
);
const BLACK_RULE: Rule = Rule::new(
    "black-pearl",
    "The loop turns at every black pearl, and runs straight through the cell before it and the cell after it.",
);
const UNKNOWN_RULE: Rule = Rule::new("question-mark", "The loop visits every `?`.");
const EVERY_CELL: Rule = Rule::new("every-cell", "In the variant `full`, the loop visits every cell.");

const WHITE: Clue = Clue::Symbol('o', None);
const BLACK: Clue = Clue::Symbol('*', None);
const CODES: [Option<Clue>; 3] = [None, Some(WHITE), Some(BLACK)];
const TOKENS: [(&str, Option<Clue>); 4] =
    [(".", None), ("1", Some(WHITE)), ("2", Some(BLACK)), ("-", Some(Clue::Unknown))];

const PEARLS: file::Layer = file::Layer {
    what: "the pearls",
    read: |token, place, puzzle, _| TOKENS.iter().find(|own| own.0 == token).map(|own| puzzle.set(place, own.1)),
    write: |place, puzzle, _| TOKENS.iter().find(|own| own.1 == puzzle.clue(place)).map_or(".", |own| own.0).into(),
    ..file::NUMBERS
};

static SPEC: Spec = Spec {
    id: "masyu",
    name: "Masyu",
    japanese: "ましゅ",
    aliases: &[],
    rules: &[&LOOP, &LINE, &WHITE_RULE, &BLACK_RULE, &UNKNOWN_RULE, &EVERY_CELL],
    notes: Some(phrase!("masyu-notes")),
    clues: &[
        ClueForm::new("white pearl", Site::Cells, ClueKind::Symbol('o', None), Spare::Remove),
        ClueForm::new("black pearl", Site::Cells, ClueKind::Symbol('*', None), Spare::Remove),
        ClueForm::new("question mark", Site::Cells, ClueKind::UNKNOWN, Spare::Remove),
    ],
    walls: Walls::None,
    variants: &[Variant { flag: 'f', name: "full", text: "The loop visits every cell." }],
    formats: Formats::Grid {
        names: &["mashu", "masyu", "pearl"],
        link: &[&link::Packed(&CODES)],
        file_id: FileId::new("mashu", 0),
        file: &[&file::VariantLine('f'), &PEARLS, &file::LINES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::None, Thinning::To(23)),
    example: example!("masyu"),
};

pub(super) struct Masyu;
pub(super) static GENRE: Masyu = Masyu;

/// The pearl that a loop allows in a cell.
fn pearl(answer: &Answer, cell: Cell) -> Option<Clue> {
    let mut exits = Dir::ALL.into_iter().filter(|&dir| answer.on(cell.side(dir)));
    let (first, second) = (exits.next()?, exits.next()?);
    let long_arms = [first, second].iter().all(|&dir| answer.on(cell.step(dir).side(dir)));
    if first == second.opposite() { (!long_arms).then_some(WHITE) } else { long_arms.then_some(BLACK) }
}

impl Rules for Masyu {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Line)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        check.simple_loop(Lattice::Centres);
        check.visits(&EVERY_CELL, puzzle.size.cells().filter(|_| puzzle.has_variant('f')));
        for (cell, clue) in puzzle.cell_clues() {
            if clue == Clue::Unknown {
                check.visits(&UNKNOWN_RULE, [cell]);
                continue;
            }
            check.visits(if clue == WHITE { &WHITE_RULE } else { &BLACK_RULE }, [cell]);
            let (exits, beyond) = (check.exits(cell), |dir: Dir| cell.step(dir).side(dir));
            for (a, b) in exits.clone().flat_map(|a| exits.clone().map(move |b| (a, b))).filter(|pair| pair.0 < pair.1)
            {
                let (sides, far) = ([cell.side(a), cell.side(b)], [beyond(a), beyond(b)]);
                match (clue, a == b.opposite()) {
                    (WHITE, false) => {
                        check.fail(&WHITE_RULE, sides, || format!("the loop turns at the white pearl {cell}"))
                    }
                    (WHITE, true) if far.iter().all(|edge| answer.on(edge)) => {
                        check.fail(&WHITE_RULE, [sides, far].concat(), || {
                            format!("the loop turns on neither side of the white pearl {cell}")
                        })
                    }
                    (BLACK, true) => check
                        .fail(&BLACK_RULE, sides, || format!("the loop runs straight through the black pearl {cell}")),
                    _ => {}
                }
            }
            for dir in exits.filter(|&dir| clue == BLACK && !answer.on(beyond(dir))) {
                let next = cell.step(dir);
                let turn = dir.sideways().map(|side| next.side(side)).into_iter().find(|edge| answer.on(edge));
                check.fail(&BLACK_RULE, [cell.side(dir), turn.unwrap_or(beyond(dir))], || {
                    format!("the loop does not run straight through {next}, next to the black pearl {cell}")
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let lines = model.flags(puzzle.size.inner_edges(), &Words::LOOP);
        for (cell, clue) in puzzle.cell_clues() {
            if clue == Clue::Unknown {
                model.rule(&UNKNOWN_RULE, cell, || format!("the loop must visit the `?` at {cell}"));
                visited_if(model, Lit::TRUE, lines_at(&lines, cell));
                continue;
            }
            let [up, down, left, right] = lines_at(&lines, cell);
            let beyond = |dir: Dir| lines[cell.step(dir).side(dir)];
            if clue == WHITE {
                model.rule(&WHITE_RULE, cell, || {
                    format!("the loop runs straight through the white pearl {cell} and turns next to it")
                });
                model.equal(up, down);
                model.equal(left, right);
                model.equal(up, !left);
                model.forbid([up, beyond(Dir::Up), beyond(Dir::Down)]);
                model.forbid([left, beyond(Dir::Left), beyond(Dir::Right)]);
                continue;
            }
            model
                .rule(&BLACK_RULE, cell, || format!("the loop turns at the black pearl {cell} with two straight arms"));
            model.equal(up, !down);
            model.equal(left, !right);
            for dir in Dir::ALL {
                model.implies(lines[cell.side(dir)], beyond(dir));
                for side in dir.sideways() {
                    model.forbid([lines[cell.side(dir)], lines[cell.step(dir).side(side)]]);
                }
            }
        }
        for cell in puzzle.size.cells().filter(|_| puzzle.has_variant('f')) {
            model.rule(&EVERY_CELL, cell, || format!("the loop must visit {cell}"));
            visited_if(model, Lit::TRUE, lines_at(&lines, cell));
        }
        if puzzle.has_variant('f') {
            model.global_rule(&EVERY_CELL, || "a loop visits an even number of cells".into());
            model.require(Lit::TRUE.is(puzzle.size.area().is_multiple_of(2)));
        }
        simple_loop(model, Lattice::Centres, &lines);
        if model.explaining() {
            within_reach(model, &lines, |_| false);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.blank();
        if puzzle.has_variant('f') && drafting.size.area() % 2 == 1 {
            return drafting.refuse("no loop visits an odd number of cells; make one side even");
        }
        let worth = |answer: &Answer, cell: Cell| match pearl(answer, cell) {
            Some(BLACK) => 6,
            Some(_) => 3,
            None => i32::from(cell.sides().iter().any(|side| answer.on(side))),
        };
        let answer =
            if puzzle.has_variant('f') { drafting.solve(&puzzle, 0.5)? } else { drafting.shaped_loop(false, worth)? };
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        if draft.puzzle.has_variant('f') {
            return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
        }
        let answer = (0..8).find_map(|_| drafting.nudge_loop(Lattice::Centres, &draft.answer, near))?;
        Some(Draft::revealed(drafting.blank(), answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        puzzle.size.cells().filter_map(|cell| Some((cell.into(), pearl(answer, cell)?))).collect()
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        let fill = if clue == WHITE { Tone::Paper } else { Tone::Ink };
        painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.34, Some(fill));
    }
}
