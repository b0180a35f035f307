//! Tatamibari.

mod codec;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::tiling::{
    self, ONE_CLUE, RECTANGLES, Shapes, Tiling, checked_regions, only_clue, regions, sides_of,
};

use crate::blocks::Cut;

const HIGH: Clue = Clue::Symbol('|', None);
const WIDE: Clue = Clue::Symbol('-', None);
const SQUARE: Clue = Clue::Symbol('+', None);

pub static SPEC: Spec = Spec {
    id: "tatamibari",
    name: "Tatamibari",
    japanese: "タタミバリ",
    notes: Some(phrase!("tatamibari-notes")),
    clues: &[
        ClueForm::new("square", Site::Cells, ClueKind::Symbol('+', None), Spare::Blank),
        ClueForm::new("wide", Site::Cells, ClueKind::Symbol('-', None), Spare::Blank).facing(&[Dir::Left, Dir::Right]),
        ClueForm::new("high", Site::Cells, ClueKind::Symbol('|', None), Spare::Blank).facing(&[Dir::Up, Dir::Down]),
        ClueForm::new("any shape", Site::Cells, ClueKind::UNKNOWN, Spare::Never),
    ],
    filling: tiling::clued_rectangles::<BySign>(),
    rules: &[RECTANGLES, ONE_CLUE, PROPORTION, FOUR_CORNERS],
    glances: &[tiling::STRANDED_CELL],
    lesson_examples: lessons!("tatamibari"),
    codec: Some(&Pzpr::new(&["tatamibari"], &[&codec::Signs], &[&codec::SIGNS, &file::BORDERS])),
    look: Look { clue: draw_sign, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::RegionRuns,
    // A long walk mostly ends at a hard board, and short ones seldom do.
    recipe: Recipe { draft, vary, patience: 400, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Sparingly) },
    example: example!("tatamibari"),
    ..Spec::DEFAULTS
};

const PROPORTION: Rule =
    Rule::new("proportion", phrase!("tatamibari-proportion"), &check_proportions, &tiling::choose_one_each::<BySign>)
        .revealing(&reveal)
        .essential();

fn sign(width: i32, height: i32) -> Clue {
    [HIGH, SQUARE, WIDE][((width - height).signum() + 1) as usize]
}

struct BySign;

impl Shapes for BySign {
    fn fits(clue: Clue, width: i32, height: i32) -> bool {
        clue == Clue::Unknown || clue == sign(width, height)
    }

    fn noun(clue: Clue) -> Phrase {
        match clue {
            HIGH => phrase!("tatamibari-high"),
            WIDE => phrase!("tatamibari-wide"),
            SQUARE => phrase!("tatamibari-square"),
            _ => phrase!("rectangle-count"),
        }
    }
}

fn check_proportions(check: &mut Check) {
    for region in checked_regions(check).iter() {
        let Some(cell) = only_clue(check.puzzle, region) else { continue };
        let rect = Rect::around(region);
        let (width, height) = (rect.width(), rect.height());
        let holds = match check.puzzle.clue(cell) {
            Some(HIGH) => height > width,
            Some(WIDE) => width > height,
            Some(SQUARE) => width == height,
            _ => true,
        };
        if !holds && rect.area() == region.len() {
            check.fail(sides_of(region), || msg!("tatamibari-wrong-shape", cell, width, height));
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let regions = regions(answer);
    let blocks = puzzle.cell_clues().map(|(cell, _)| (cell, Rect::around(regions.holding(cell))));
    blocks.map(|(cell, rect)| (cell.into(), sign(rect.width(), rect.height()))).collect()
}

const FOUR_CORNERS: Rule =
    Rule::new("four-corners", phrase!("tatamibari-four-corners"), &check_corners, &state_corners);

fn check_corners(check: &mut Check) {
    for corner in check.size.inner_corners() {
        if corner.edges().iter().all(|edge| check.answer.on(edge)) {
            check.fail(corner.edges(), || msg!("tatamibari-four-meet", corner));
        }
    }
}

fn state_corners(puzzle: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    for corner in puzzle.size.inner_corners() {
        model
            .at(corner, || msg!("tatamibari-four-may-not-meet", corner))
            .forbid(corner.edges().map(|edge| tiling.borders[edge]));
    }
}

fn draw_sign(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let (x, y) = centre(place);
    let (symbol, size) = match clue {
        SQUARE => ('+', 0.9),
        WIDE => ('−', 0.9),
        HIGH => ('|', 0.56),
        _ => return painter.clue(place, clue),
    };
    painter.text(Layer::Clues, Tone::Ink, (x, y - 0.03), symbol, size, 1.0);
}

/// The largest rectangle of most published boards has 6 to 16 cells.
const CUT: Cut = Cut { clue: sign, least: 1, most: 16, may_four_meet: false };

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    // Fewer clues make larger rectangles, which have more ways to lie.
    // Most published boards have 28 to 35 in 100 cells, and are not hard.
    let per_hundred = match drafting.difficulty {
        Difficulty::Hard => 24,
        // A large board would always have some place where one rule at a time is not enough.
        Difficulty::Easy if drafting.size.area() > 400 => 42,
        _ => drafting.leaning(Aspect::Clues, 29, 36) as usize,
    };
    match &drafting.theme.pattern {
        Some(pattern) => {
            let size = drafting.size;
            size.cells().filter(|&cell| pattern.is_dark(cell, size)).for_each(|cell| puzzle.set(cell, Clue::Unknown));
        }
        None => drafting.scatter(&mut puzzle, Clue::Unknown, per_hundred, has_elbow_room),
    }
    let answer = drafting.solve(&puzzle, 0.5)?;
    Some(CUT.groomed(&Draft::revealed(puzzle, answer), drafting))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    CUT.varied(draft, near, drafting)
}

/// Three clues round one grid point leave few ways to keep four rectangles from meeting there.
fn has_elbow_room(puzzle: &Puzzle, cell: Cell) -> bool {
    let clues = |corner: &Corner| corner.cells().iter().filter(|&cell| puzzle.clue(cell).is_some()).count();
    cell.corners().iter().all(|corner| clues(corner) < 3)
}
