//! Hitori.

mod draft;

use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::genres::prelude::*;
use crate::vocabulary::shading::{not_blank, sparse_and_connected};

const NO_REPEAT: Rule = Rule::new("no-repeat", "Shade cells so that no number is unshaded twice in a row or column.");

static SPEC: Spec = Spec {
    id: "hitori",
    name: "Hitori",
    japanese: "ひとりにしてくれ",
    aliases: &["singles"],
    rules: &[&NO_REPEAT, &NO_TOUCH, &UNSHADED_CONNECTED, &NOT_BLANK],
    notes: Some(phrase!("hitori-notes")),
    clues: &[ClueForm::new("number", Site::Cells, ClueKind::Number(1295), Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["hitori"],
        link: &[&Base36],
        file_id: FileId::new("hitori", 0),
        file: file::SHADED_NUMBERS,
    },
    grid: GridStyle::Solid,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::None, Thinning::Keep),
    example: example!("hitori"),
};

pub(super) struct Hitori;

pub(super) static GENRE: Hitori = Hitori;

impl Rules for Hitori {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        for line in puzzle.size.lines() {
            let shown = line.into_iter().filter(|cell| !answer.on(cell) && puzzle.number(cell) > Some(0));
            check.distinct(&NO_REPEAT, &shown.collect::<Vec<Cell>>());
        }
        check.no_touch();
        check.unshaded_connected();
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.size.cells(), &Words::SHADED);
        let mut numbers: Vec<(u32, Cell)> = Vec::new();
        for (index, line) in puzzle.size.lines().enumerate() {
            let name = || match index.checked_sub(puzzle.size.height()) {
                None => format!("row {}", index + 1),
                Some(column) => format!("column {}", column + 1),
            };
            numbers.clear();
            numbers.extend(
                line.iter().filter_map(|&cell| Some((puzzle.number(cell).filter(|&number| number > 0)?, cell))),
            );
            numbers.sort_unstable();
            for twins in numbers.chunk_by(|a, b| a.0 == b.0).filter(|twins| twins.len() > 1) {
                let (number, cells) = (twins[0].0, twins.iter().map(|twin| twin.1));
                model.rule(&NO_REPEAT, twins[0].1, || format!("{} keeps at most one {number} unshaded", name()));
                cells.clone().for_each(|cell| model.cite(cell));
                model.at_most(cells.map(|cell| !shaded[cell]), 1);
                openings(model, twins, &shaded);
            }
        }
        sparse_and_connected(model, &shaded);
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    /// A blank cell takes the lowest number that its lines do not show, or if it is shaded the nearest that they do.
    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let mut full = puzzle.clone();
        let mut blank: Vec<Cell> = puzzle.size.cells().filter(|cell| puzzle.number(cell).is_none()).collect();
        blank.sort_by_key(|cell| answer.on(cell));
        for &cell in &blank {
            let shown = shown_from(&full, answer, cell);
            let fresh = (1..).find(|&number| shown.iter().all(|other| other.1 != number));
            let nearest = shown.iter().min().filter(|_| answer.on(cell)).map(|other| other.1);
            full.set(cell, nearest.or(fresh).map(Clue::Number));
        }
        blank.into_iter().filter_map(|cell| Some((cell.into(), full.clue(cell)?))).collect()
    }
}

/// What equal numbers in one line decide on an empty board.
fn openings(model: &mut Model, twins: &[(u32, Cell)], shaded: &PlaceMap<Lit>) {
    for pair in twins.windows(2) {
        let ((number, a), (_, b)) = (pair[0], pair[1]);
        if a.distance(b) == 2 {
            let between = Cell::new((a.row + b.row) / 2, (a.col + b.col) / 2);
            model.rule(&NO_REPEAT, a, || {
                format!("one of the {number}s at {a} and {b} is shaded, and the cell between them touches both")
            });
            model.cite(b);
            model.require(!shaded[between]);
        } else if a.distance(b) == 1 && twins.len() > 2 {
            model.rule(&NO_REPEAT, a, || {
                format!("the {number}s at {a} and {b} touch, so one of them is the unshaded {number} of their line")
            });
            model.cite(b);
            twins.iter().filter(|twin| twin.1 != a && twin.1 != b).for_each(|twin| model.require(shaded[twin.1]));
        }
    }
}

/// The unshaded numbers in a cell's row and column, each with its distance first.
fn shown_from(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Vec<(i32, u32)> {
    let cells = Dir::ALL.into_iter().flat_map(|dir| puzzle.size.ray(cell, dir)).filter(|other| !answer.on(other));
    cells.filter_map(|other| Some((other.distance(cell), puzzle.number(other)?))).collect()
}

/// One base-36 digit for each cell, or `-` and two.
struct Base36;

impl LinkPart for Base36 {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        for cell in puzzle.size.cells() {
            let clue = match link.next() {
                None | Some('.') => continue,
                Some('@' | '%') => Clue::Unknown,
                Some('-') => Clue::Number(link.digits(2, 36)?),
                Some(digit) => Clue::Number(digit.to_digit(36).ok_or_else(|| link.unexpected("a number or `.`"))?),
            };
            puzzle.set(cell, clue);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        for cell in puzzle.size.cells() {
            match puzzle.clue(cell) {
                Some(Clue::Number(number @ ..36)) => link.digit(number),
                Some(Clue::Number(number)) => {
                    link.data.push('-');
                    link.digit(number / 36);
                    link.digit(number % 36);
                }
                clue => link.data.push(if clue.is_some() { '@' } else { '.' }),
            }
        }
    }
}

#[test]
fn links_count_in_base_36() {
    let puzzle: Puzzle = "hitori/5/1/z-10.%1".parse().unwrap();
    assert_eq!(puzzle.to_text(), "hitori\n[grid]\n35 36  .  ?  1\n");
    assert_eq!(puzzle.to_portable(), "https://puzz.link/p?hitori/5/1/z-10.@1");
}
