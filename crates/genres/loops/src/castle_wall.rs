//! Castle Wall.

mod codec;
mod draft;
mod sides;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::loops::{CENTRE_LOOP, INSIDE_OUTSIDE_FOR_SEARCH, LINE, ONE_LOOP, closing_early, dead_end, lines};

use self::sides::SIDES;

const GREY: char = 'g';
const WHITE: char = 'w';
const BLACK: char = 'b';

const LOCAL_RULES: &[&str] = &[LINE.id, LENGTHS.id, SIDES.id, "arrow-difference", "inside-outside"];

pub static SPEC: Spec = Spec {
    id: "castle-wall",
    name: "Castle Wall",
    japanese: "キャッスルウォール",
    notes: Some(phrase!("castle-wall-notes")),
    clues: &[
        ClueForm::new("white arrow", Site::Cells, ClueKind::Pointer(WHITE), Spare::Blank),
        ClueForm::new("black arrow", Site::Cells, ClueKind::Pointer(BLACK), Spare::Blank),
        ClueForm::new("grey arrow", Site::Cells, ClueKind::Pointer(GREY), Spare::Blank),
        ClueForm::new("white cell", Site::Cells, ClueKind::Symbol(WHITE, Some(ClueKind::MAX_ARROW)), Spare::Blank),
        ClueForm::new("black cell", Site::Cells, ClueKind::Symbol(BLACK, Some(ClueKind::MAX_ARROW)), Spare::Blank),
        ClueForm::new("grey cell", Site::Cells, ClueKind::Symbol(GREY, Some(ClueKind::MAX_ARROW)), Spare::Blank),
    ],
    filling: Filling { slots: |puzzle| Slot::flags(puzzle.free_edges(), Ink::Line), ..CENTRE_LOOP },
    rules: &[ONE_LOOP.worded(phrase!("castle-wall-loop")), LINE.aided(&[INSIDE_OUTSIDE_FOR_SEARCH]), SIDES, LENGTHS],
    glances: &[
        closing_early(&[LINE.id, LENGTHS.id]),
        dead_end(&[LINE.id, LENGTHS.id]),
        Glance::new(
            "counting-ahead",
            phrase!("castle-wall-counting-ahead"),
            LOCAL_RULES,
            &[LENGTHS.id, "arrow-difference"],
        ),
        Glance::new("wrong-side", phrase!("castle-wall-wrong-side"), LOCAL_RULES, LOCAL_RULES),
    ],
    codec: Some(
        &Pzpr::new(&["castle"], &[&codec::Clues], &[&codec::CLUES, &file::LINES])
            .in_penpa(Penpa::PLAIN.tagged(&["castlewall"])),
    ),
    look: Look { clue: draw_clue, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("castle-wall"),
    lesson_examples: lessons!("castle-wall"),
    ..Spec::DEFAULTS
};

fn colour(clue: Clue) -> char {
    if let Clue::Pointer(colour, ..) | Clue::Symbol(colour, _) = clue { colour } else { GREY }
}

fn aim(clue: Clue) -> Option<Dir> {
    if let Clue::Pointer(_, dir, _) = clue { Some(dir) } else { None }
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let Some(cell) = place.cell() else { return };
    let (ground, ink) = match colour(clue) {
        WHITE => (Tone::Paper, Tone::Ink),
        BLACK => (Tone::Ink, Tone::Paper),
        _ => (Tone::Tint, Tone::Ink),
    };
    painter.fill(Layer::Ground, ground, cell);
    cell.sides().into_iter().for_each(|side| painter.along(Layer::Walls, Tone::Ink, side, 2.0 * Painter::THIN));
    if aim(clue).is_some() || clue.number().is_some() {
        painter.arrow_clue(centre(cell), aim(clue), clue.number(), ink);
    }
}

const LENGTHS: Rule =
    Rule::new("arrow-length", phrase!("castle-wall-lengths"), &check_lengths, &state_lengths)
        .aided(
            const {
                &[Aid::technique("arrow-difference", phrase!("castle-wall-difference"), &differences).used(Use::Always)]
            },
        )
        .revealing(&reveal);

fn arrows(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Dir, u32)> + '_ {
    puzzle.cell_clues().filter_map(|(cell, clue)| {
        if let Clue::Pointer(_, dir, count) = clue { Some((cell, dir, count?)) } else { None }
    })
}

/// The numbers that have no arrow, which no loop satisfies.
fn aimless(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.cell_clues().filter(|&(_, clue)| matches!(clue, Clue::Symbol(_, Some(_)))).map(|(cell, _)| cell)
}

/// The edges that a line would cross on its way from a cell to the frame.
fn ahead(size: Size, cell: Cell, dir: Dir) -> impl Iterator<Item = Edge> + Clone {
    size.ray(cell, dir).map(move |other| other.side(dir.opposite()))
}

fn check_lengths(check: &mut Check) {
    let answer = check.answer;
    aimless(check.puzzle).for_each(|cell| check.fail([cell], || msg!("castle-wall-no-arrow", cell)));
    for (cell, dir, count) in arrows(check.puzzle) {
        let (edges, noun) = (ahead(check.size, cell, dir), phrase!("castle-wall-segments"));
        check.given(cell, |check| {
            check.count(edges, |edge| answer.on(edge), count as usize, noun, || msg!("arrow-at", cell))
        });
    }
}

/// Exactly `count` of some edges are drawn. `words` gets whether too many are.
fn count_lines(
    model: &mut Stating,
    cell: Cell,
    edges: Vec<Edge>,
    count: usize,
    words: impl Fn(bool) -> Message + 'static,
) {
    let lines = lines(model);
    let mut here = model.at(cell, || words(false));
    here.exactly(edges.iter().map(|edge| lines[edge]), count);
    here.detail(|| {
        Box::new(move |occasion| words(edges.iter().filter(|edge| occasion.board.on(*edge)).count() > count))
    });
}

fn state_lengths(puzzle: &Puzzle, model: &mut Stating) {
    aimless(puzzle).for_each(|cell| model.at(cell, || msg!("castle-wall-no-arrow", cell)).require(Lit::FALSE));
    for (cell, dir, count) in arrows(puzzle) {
        let words = move |is_over: bool| msg!("castle-wall-arrow", cell, count, is_over);
        count_lines(model, cell, ahead(puzzle.size, cell, dir).collect(), count as usize, words);
    }
}

fn differences(puzzle: &Puzzle, model: &mut Stating) {
    for (cell, dir, total) in arrows(puzzle) {
        let beyond = |next: Cell| match puzzle.clue(next)? {
            Clue::Pointer(_, aim, count) if aim == dir => Some((next, total.checked_sub(count?)?)),
            _ => None,
        };
        if let Some((next, count)) = puzzle.size.ray(cell, dir).find_map(beyond) {
            let between = ahead(puzzle.size, cell, dir).take(cell.distance(next) as usize).collect();
            count_lines(model, cell, between, count as usize, move |is_over| {
                msg!("castle-wall-between", cell, next, count, is_over)
            });
        }
    }
}

/// The count of each arrow. A clue with no arrow gets one for each way that it could point.
fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let mut clues = Vec::new();
    for ((cell, clue), dir) in puzzle.cell_clues().flat_map(|own| Dir::ALL.map(|dir| (own, dir))) {
        if !matches!(clue, Clue::Pointer(_, aim, _) if aim != dir) && puzzle.size.contains(cell.step(dir)) {
            let count = ahead(puzzle.size, cell, dir).filter(|edge| answer.on(edge)).count();
            clues.push((cell.into(), Clue::Pointer(colour(clue), dir, Some(count as u32))));
        }
    }
    clues
}
