//! Tatamibari. Each clue chooses among its rectangles.

use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::genres::prelude::*;
use crate::vocabulary::tiling::{choose_rectangle, partition, rectangles_around};

const RECTANGLES: Rule = Rule::new("rectangles", "Cut the whole grid along its lines into rectangles.");
const ONE_CLUE: Rule = Rule::new("one-clue", "Each rectangle has exactly one clue.");
const PROPORTION: Rule = Rule::new(
    "proportion",
    "A rectangle with + is a square, one with - is wider than it is high, and one with | is higher than it is wide.",
);
const FOUR_CORNERS: Rule = Rule::new("four-corners", "No grid point is a corner of four rectangles.");

const HIGH: Clue = Clue::Symbol('|', None);
const WIDE: Clue = Clue::Symbol('-', None);
const SQUARE: Clue = Clue::Symbol('+', None);
/// Each clue, with its code in links and its token in files.
const CODES: [(Clue, &str, &str); 4] =
    [(HIGH, "1", "a"), (WIDE, "2", "b"), (SQUARE, "3", "c"), (Clue::Unknown, ".", "-")];

static SPEC: Spec = Spec {
    id: "tatamibari",
    name: "Tatamibari",
    japanese: "タタミバリ",
    aliases: &[],
    rules: &[&RECTANGLES, &ONE_CLUE, &PROPORTION, &FOUR_CORNERS],
    notes: Some(phrase!("tatamibari-notes")),
    clues: &[
        ClueForm::new("square", Site::Cells, ClueKind::Symbol('+', None), Spare::Blank),
        ClueForm::new("wide", Site::Cells, ClueKind::Symbol('-', None), Spare::Blank),
        ClueForm::new("high", Site::Cells, ClueKind::Symbol('|', None), Spare::Blank),
        ClueForm::new("any shape", Site::Cells, ClueKind::UNKNOWN, Spare::Never),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["tatamibari"],
        link: &[&Signs],
        file_id: FileId::new("tatamibari", 0),
        file: &[&SIGNS, &file::BORDERS],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::RegionRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Sparingly),
    example: example!("tatamibari"),
};

struct Signs;

impl LinkPart for Signs {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'g'..='z', |link, index, first| {
            let code = CODES.iter().find(|code| code.1.starts_with(first));
            puzzle.set(puzzle.size.cell(index), code.ok_or_else(|| link.unexpected("a sign or a gap"))?.0);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'g'..='z', |index| {
            let clue = puzzle.clue(puzzle.size.cell(index))?;
            CODES.iter().find(|code| code.0 == clue).map(|code| (code.1.into(), 1))
        });
    }
}

const SIGNS: file::Layer = file::Layer {
    what: "the signs",
    read: |token, place, puzzle, _| match token {
        "." => Some(()),
        _ => CODES.iter().find(|code| code.2 == token).map(|code| puzzle.set(place, code.0)),
    },
    write: |place, puzzle, _| {
        CODES.iter().find(|code| Some(code.0) == puzzle.clue(place)).map_or(".", |code| code.2).into()
    },
    ..file::NUMBERS
};

pub(super) struct Tatamibari;
pub(super) static GENRE: Tatamibari = Tatamibari;

fn sign(width: i32, height: i32) -> Clue {
    [HIGH, SQUARE, WIDE][((width - height).signum() + 1) as usize]
}

fn shape(clue: Clue) -> &'static str {
    match clue {
        HIGH => "high rectangle",
        WIDE => "wide rectangle",
        SQUARE => "square",
        _ => "rectangle",
    }
}

impl Rules for Tatamibari {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Border)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        check.rectangles(&RECTANGLES);
        let regions = check.regions();
        for (cell, rect, cells) in check.one_clue_each(&ONE_CLUE, &regions) {
            let holds = match puzzle.clue(cell) {
                Some(HIGH) => rect.height() > rect.width(),
                Some(WIDE) => rect.width() > rect.height(),
                Some(SQUARE) => rect.width() == rect.height(),
                _ => true,
            };
            if !holds && rect.area() == cells.len() {
                check.fail(&PROPORTION, Check::sides_of(cells), || {
                    format!("the rectangle of the clue at {cell} is {} wide and {} high", rect.width(), rect.height())
                });
            }
        }
        for corner in size.inner_corners().filter(|corner| corner.edges().iter().all(|edge| answer.on(edge))) {
            check.fail(&FOUR_CORNERS, corner.edges(), || format!("four rectangles meet at {}", puzzle.name(corner)));
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let mut tiles = Vec::new();
        for (cell, clue) in puzzle.cell_clues() {
            let fits = |width: i32, height: i32| clue == Clue::Unknown || clue == sign(width, height);
            let rects = rectangles_around(model, puzzle, cell, usize::MAX, fits);
            model.rule(&PROPORTION, cell, || {
                format!("the {clue} at {cell} has {} to choose from", counted(rects.len(), shape(clue)))
            });
            tiles.extend(choose_rectangle(model, cell, &rects));
            if !model.spend(1) {
                return;
            }
        }
        let borders = partition(model, &RECTANGLES, "rectangle", &tiles, |_| true);
        for corner in puzzle.size.inner_corners() {
            model.rule(&FOUR_CORNERS, corner, || format!("four rectangles may not meet at {}", puzzle.name(corner)));
            model.forbid(corner.edges().map(|edge| borders[edge]));
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        let density = [32, 30, 24][drafting.difficulty as usize];
        drafting.scatter(&mut puzzle, Clue::Unknown, density, has_elbow_room);
        drafting.solve(&puzzle, 0.5).map(|answer| Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = draft.puzzle.clone();
        if drafting.chance(0.8) {
            drafting.shift_clue(&mut puzzle, near, Clue::Unknown)?;
            // A clue that stays in its rectangle needs no search.
            if Check::run(&puzzle, &draft.answer, false).is_empty() {
                return Some(Draft::revealed(puzzle, draft.answer.clone()));
            }
        }
        // Only the signs nearby are free to change, which keeps the model small.
        let spots = drafting.orbit(near.nearest_cell(puzzle.size));
        for (cell, _) in draft.puzzle.cell_clues().filter(|clue| spots.iter().any(|spot| spot.distance(clue.0) <= 3)) {
            puzzle.set(cell, puzzle.clue(cell).map(|_| Clue::Unknown));
        }
        let answer = drafting.solve_like(&puzzle, &draft.answer, near)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let regions = Rooms::of(puzzle.size, |_| true, |a, b| !answer.on(a.edge_to(b)));
        let blocks = puzzle.cell_clues().map(|(cell, _)| (cell, Rect::around(regions.holding(cell))));
        blocks.map(|(cell, rect)| (cell.into(), sign(rect.width(), rect.height()))).collect()
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        let (x, y) = crate::scene::centre(place);
        match clue {
            SQUARE => painter.text(Layer::Clues, Tone::Ink, (x, y - 0.03), '+', 0.9, 1.0),
            WIDE => painter.text(Layer::Clues, Tone::Ink, (x, y - 0.03), '−', 0.9, 1.0),
            HIGH => painter.text(Layer::Clues, Tone::Ink, (x, y - 0.03), '|', 0.56, 1.0),
            _ => painter.clue(place, clue),
        }
    }
}

/// Three clues round one grid point leave few ways to keep four rectangles from meeting there.
fn has_elbow_room(puzzle: &Puzzle, cell: Cell) -> bool {
    let clues = |corner: &Corner| corner.cells().iter().filter(|&cell| puzzle.clue(cell).is_some()).count();
    cell.corners().iter().all(|corner| clues(corner) < 3)
}
