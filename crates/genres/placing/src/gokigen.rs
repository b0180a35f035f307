//! Gokigen Naname.

use crate::genres::prelude::*;
use crate::vocabulary::forest::no_cycle;

const ONE_EACH: Rule = FILLED.worded("Draw one of its two diagonals in every cell.");
const COUNT: Rule = Rule::new("point-count", "A number is how many diagonals end at its point.");
const NO_LOOP: Rule = Rule::new("no-loop", "The diagonals form no loop.");
const SLANT: Words = Words { yes: "slanted `\\`", no: "slanted `/`" };
/// The diagonal that reaches a point from each of the cells around it.
const TOWARD: [i32; 4] = [1, 2, 2, 1];

static SPEC: Spec = Spec {
    id: "gokigen",
    name: "Gokigen Naname",
    japanese: "ごきげんななめ",
    aliases: &["slant", "gokigen-naname"],
    rules: &[&ONE_EACH, &COUNT, &NO_LOOP],
    notes: Some(phrase!("gokigen-notes")),
    clues: &[ClueForm::new("number", Site::Corners, ClueKind::Number(4), Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["gokigen"],
        link: &[&link::POINT_NUMBERS],
        file_id: FileId::new("gokigen", 0),
        file: &[&file::POINT_NUMBERS, &file::STROKES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(52)),
    example: example!("gokigen"),
};

pub(super) struct Gokigen;

pub(super) static GENRE: Gokigen = Gokigen;

impl Rules for Gokigen {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.size.cells(), Ink::Slash, 1, 2)
    }

    fn value_text(&self, _: &Puzzle, _: Place, value: i32) -> String {
        if value == 1 { "\\" } else { "/" }.into()
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        check.filled();
        for (corner, number) in size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?))) {
            let cells = corner.cells().into_iter().filter(|&cell| size.contains(cell));
            let reaches = |cell: Cell| ends(answer, cell).is_some_and(|ends| ends.contains(&corner));
            check.count(&COUNT, cells, reaches, number as usize, "diagonal", || {
                format!("the {number} at {}", puzzle.name(corner))
            });
        }
        // Diagonals with a loose end are rubbed out until only loops are left.
        let (mut left, mut points): (Answer, Vec<Corner>) = (answer.clone(), size.corners().collect());
        while let Some(point) = points.pop() {
            let mut reaching = point
                .cells()
                .into_iter()
                .filter_map(|cell| Some((cell, ends(&left, cell).filter(|ends| ends.contains(&point))?)));
            if let (Some((cell, ends)), None) = (reaching.next(), reaching.next()) {
                left.set(cell, None);
                points.extend(ends.into_iter().filter(|&end| end != point));
            }
        }
        if let Some(first) = size.cells().find(|cell| left.on(cell)) {
            check.fail(&NO_LOOP, size.cells().filter(|cell| left.on(cell)), || {
                format!("the diagonals form a loop through {first}")
            });
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, mut falls) = (puzzle.size, PlaceMap::<Lit>::new(puzzle.size));
        size.cells().for_each(|cell| falls[cell] = model.fact(cell.into(), 1, Some(2), Role::Answer, &SLANT));
        for (corner, number) in size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?))) {
            let cells = corner.cells().into_iter().zip(TOWARD).filter(|pair| size.contains(pair.0));
            model.rule(&COUNT, corner, || {
                format!("the {number} at {} is touched by {}", puzzle.name(corner), counted(number, "diagonal"))
            });
            model.exactly(cells.map(|(cell, toward)| falls[cell].is(toward == 1)), number as usize);
        }
        let links = size.cells().flat_map(|cell| {
            let [a, b, c, d] = cell.corners().map(|corner| (corner.row * (size.cols + 1) + corner.col) as usize);
            [(falls[cell], [a, d]), (!falls[cell], [b, c])]
        });
        model.global_rule(&NO_LOOP, || "the diagonals must not close a loop".into());
        no_cycle(model, (size.width() + 1) * (size.height() + 1), links.collect());
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        // A random filling has few 4s, which say most. Two that are close would make a loop.
        let (mut fours, is_hard) = (drafting.blank(), drafting.difficulty == crate::Difficulty::Hard);
        for corner in drafting.shuffled(drafting.size.inner_corners()).into_iter().filter(|_| !is_hard) {
            let around = |corner: Corner| corner.cells().into_iter().flat_map(|cell| cell.corners());
            if around(corner).flat_map(around).all(|near| fours.clue(near).is_none()) {
                fours.set(corner, Clue::Number(4));
            }
        }
        let answer = drafting.solve(&fours, 0.5)?;
        Some(Draft::revealed(drafting.blank(), answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let number = |corner: Corner| {
            corner.cells().iter().zip(TOWARD).filter(|&(cell, toward)| answer.get(cell) == Some(toward)).count() as u32
        };
        puzzle.size.corners().map(|corner| (corner.into(), Clue::Number(number(corner)))).collect()
    }
}

/// The two ends of the diagonal that is drawn in a cell.
fn ends(answer: &Answer, cell: Cell) -> Option<[Corner; 2]> {
    let [a, b, c, d] = cell.corners();
    answer.get(cell).map(|value| if value == 1 { [a, d] } else { [b, c] })
}
