//! Slitherlink.

use crate::genres::prelude::*;
use crate::vocabulary::loops::{Lattice, lines_at, simple_loop, visited_if};

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop along the grid lines.");
const SIDES: Rule = Rule::new("sides", "A number is how many of its cell's four sides are on the loop.");
const EVERY_POINT: Rule = Rule::new("every-point", "In the variant `full`, the loop visits every grid point.");

static SPEC: Spec = Spec {
    id: "slitherlink",
    name: "Slitherlink",
    japanese: "スリザーリンク",
    aliases: &[],
    rules: &[&LOOP, &LINE, &SIDES, &EVERY_POINT],
    notes: Some(phrase!("slitherlink-notes")),
    clues: &[ClueForm { kind: ClueKind::Number(4), ..CELL_NUMBER }],
    walls: Walls::None,
    variants: &[Variant { flag: 'f', name: "full", text: "The loop visits every grid point." }],
    formats: Formats::Grid {
        names: &["slither", "slitherlink"],
        link: &[&link::UpToFour::numbers(Site::Cells)],
        file_id: FileId::new("slither", 1),
        file: &[
            &file::VariantLine('f'),
            &file::NUMBERS,
            &file::Versioned { old: &[], new: &[&file::MARKS] },
            &file::Layer { layout: file::Layout::AllEdges, ..file::LINES },
        ],
    },
    grid: GridStyle::Dots,
    key: KeyStyle::InsideRuns,
    recipe: Recipe { dull: &[Clue::Number(2)], ..Recipe::new(10, Symmetry::HalfTurn, Thinning::To(42)) },
    example: example!("slitherlink"),
};

pub(super) struct Slitherlink;
pub(super) static GENRE: Slitherlink = Slitherlink;

impl Rules for Slitherlink {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.edges(), Ink::Border)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        check.simple_loop(Lattice::Corners);
        for (cell, number) in puzzle.cell_numbers() {
            check.count(
                &SIDES,
                cell.sides(),
                |side| answer.on(side),
                number as usize,
                "line",
                || format!("the {number} at {cell}"),
            );
        }
        for corner in puzzle.size.corners().filter(|_| puzzle.has_variant('f')) {
            if check.exits(corner).next().is_none() {
                check.fail(&EVERY_POINT, corner.edges(), || format!("the loop misses {}", puzzle.name(corner)));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let lines = model.flags(puzzle.size.edges(), &Words::LOOP);
        for (cell, number) in puzzle.cell_numbers() {
            model.rule(&SIDES, cell, || format!("the {number} at {cell} has {} on the loop", counted(number, "side")));
            model.exactly(cell.sides().map(|side| lines[side]), number as usize);
        }
        for corner in puzzle.size.corners().filter(|_| puzzle.has_variant('f')) {
            model.rule(&EVERY_POINT, corner, || format!("the loop must visit {}", puzzle.name(corner)));
            visited_if(model, Lit::TRUE, lines_at(&lines, corner));
        }
        simple_loop(model, Lattice::Corners, &lines);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.blank();
        if puzzle.has_variant('f') && drafting.size.corners().count() % 2 == 1 {
            return drafting.refuse("no loop visits an odd number of points; make one side odd");
        }
        let answer = if puzzle.has_variant('f') {
            drafting.solve(&puzzle, 0.5)?
        } else {
            drafting.random_loop(Lattice::Corners)?
        };
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        if draft.puzzle.has_variant('f') {
            return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
        }
        Some(Draft::revealed(draft.puzzle.clone(), drafting.nudge_loop(Lattice::Corners, &draft.answer, near)?))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let sides = |cell: Cell| cell.sides().iter().filter(|side| answer.on(side)).count() as u32;
        puzzle.size.cells().map(|cell| (cell.into(), Clue::Number(sides(cell)))).collect()
    }
}
