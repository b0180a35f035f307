//! Masyu.

mod draft;
mod steps;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::crossings::IN_REACH;
use enpitsu_rules::loops::{
    CENTRE_LOOP, EVERY_CELL, LINE, ONE_LOOP, TWO_SIDES, check_visited, closing_early, dead_end, lines, visited_if,
};

const FULL: char = 'f';
const WHITE: Clue = Clue::Symbol('o', None);
const BLACK: Clue = Clue::Symbol('*', None);

pub static SPEC: Spec = Spec {
    id: "masyu",
    name: "Masyu",
    japanese: "ましゅ",
    notes: Some(phrase!("masyu-notes")),
    clues: &[
        ClueForm::new("white pearl", Site::Cells, ClueKind::Symbol('o', None), Spare::Remove),
        ClueForm::new("black pearl", Site::Cells, ClueKind::Symbol('*', None), Spare::Remove),
        ClueForm::new("question mark", Site::Cells, ClueKind::UNKNOWN, Spare::Remove),
    ],
    filling: CENTRE_LOOP,
    rules: &[
        ONE_LOOP.worded(phrase!("masyu-loop")).aided(&[TWO_SIDES, IN_REACH]),
        LINE,
        Rule::new("white-pearl", phrase!("masyu-white"), &check_white, &state_white)
            .aided(&[Aid::new(Use::Steps, &steps::white_pearls).replacing(&["white-pearl"])])
            .revealing(&|puzzle, answer| reveal(puzzle, answer, WHITE)),
        Rule::new("black-pearl", phrase!("masyu-black"), &check_black, &state_black)
            .aided(&[Aid::new(Use::Steps, &steps::black_pearls).replacing(&["black-pearl"])])
            .revealing(&|puzzle, answer| reveal(puzzle, answer, BLACK)),
        Rule::new("question-mark", phrase!("masyu-unknown"), &check_unknown, &state_unknown),
        EVERY_CELL.worded(phrase!("masyu-every-cell")).in_variant(FULL),
    ],
    variants: &[Variant { flag: FULL, name: "full", text: EVERY_CELL.text }],
    codec: Some(
        &Pzpr::new(
            &["mashu", "masyu", "pearl"],
            &[&link::Packed(&[None, Some(WHITE), Some(BLACK)])],
            &[&file::VariantLine(FULL), &PEARLS, &file::LINES],
        )
        .in_tatham(Game::new("pearl", &[&Runs(Site::Cells, Spelling::Table(&[('W', WHITE), ('B', BLACK)]))])),
    ),
    look: Look { clue: draw_pearl, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("masyu"),
    patterns: patterns!("masyu"),
    glances: &[
        closing_early(FORCING),
        dead_end(FORCING),
        Glance::new("blocked-pearl", phrase!("masyu-blocked-pearl"), FORCING, &["white-pearl", "black-pearl"]),
    ],
    lesson_examples: lessons!("masyu"),
    ..Spec::DEFAULTS
};

/// The rules by which a player follows a line at a glance.
const FORCING: &[&str] = &[LINE.id, "white-pearl", "black-pearl"];

const TOKENS: [(&str, Option<Clue>); 4] =
    [(".", None), ("1", Some(WHITE)), ("2", Some(BLACK)), ("-", Some(Clue::Unknown))];

const PEARLS: file::Layer = file::Layer {
    what: phrase!("masyu-pearls"),
    read: |token, place, puzzle, _| file::value_of(token, &TOKENS).map(|clue| puzzle.set(place, clue)),
    write: |place, puzzle, _| {
        TOKENS.iter().find(|&&(_, clue)| clue == puzzle.clue(place)).map_or(".", |&(token, _)| token).into()
    },
    ..file::NUMBERS
};

fn cells_with(puzzle: &Puzzle, wanted: Clue) -> impl Iterator<Item = Cell> + '_ {
    puzzle.cell_clues().filter(move |&(_, clue)| clue == wanted).map(|(cell, _)| cell)
}

/// The second segment of a straight arm.
fn beyond(cell: Cell, dir: Dir) -> Edge {
    cell.step(dir).side(dir)
}

fn exit_pairs(check: &Check, cell: Cell) -> impl Iterator<Item = (Dir, Dir)> + use<> {
    let exits = check.exits(cell);
    exits.clone().flat_map(move |a| exits.clone().filter(move |&b| a < b).map(move |b| (a, b)))
}

fn check_white(check: &mut Check) {
    for cell in cells_with(check.puzzle, WHITE) {
        check_visited(check, cell);
        for (a, b) in exit_pairs(check, cell) {
            let (sides, far) = ([cell.side(a), cell.side(b)], [beyond(cell, a), beyond(cell, b)]);
            if a != b.opposite() {
                check.fail(sides, || msg!("masyu-turns-at-white", cell));
            } else if far.iter().all(|edge| check.answer.on(edge)) {
                check.fail([sides, far].concat(), || msg!("masyu-no-turn-by-white", cell));
            }
        }
    }
}

fn state_white(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in cells_with(puzzle, WHITE) {
        let [up, down, left, right] = lines.at(cell);
        let mut pearl = model.at(cell, || msg!("masyu-white-at", cell, is_entered = false));
        pearl.equal(up, down);
        pearl.equal(left, right);
        pearl.equal(up, !left);
        for dir in [Dir::Up, Dir::Left] {
            pearl.forbid([cell.side(dir), beyond(cell, dir), beyond(cell, dir.opposite())].map(|edge| lines[edge]));
        }
    }
}

fn check_black(check: &mut Check) {
    let answer = check.answer;
    for cell in cells_with(check.puzzle, BLACK) {
        check_visited(check, cell);
        for (a, b) in exit_pairs(check, cell).filter(|&(a, b)| a == b.opposite()) {
            check.fail([cell.side(a), cell.side(b)], || msg!("masyu-straight-at-black", cell));
        }
        for dir in check.exits(cell).filter(|&dir| !answer.on(beyond(cell, dir))) {
            let next = cell.step(dir);
            let turn = dir.sideways().map(|side| next.side(side)).into_iter().find(|edge| answer.on(edge));
            check.fail([cell.side(dir), turn.unwrap_or(beyond(cell, dir))], || msg!("masyu-short-arm", next, cell));
        }
    }
}

fn state_black(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in cells_with(puzzle, BLACK) {
        let [up, down, left, right] = lines.at(cell);
        let mut pearl = model.at(cell, || msg!("masyu-black-at", cell));
        pearl.equal(up, !down);
        pearl.equal(left, !right);
        for dir in Dir::ALL {
            pearl.implies(lines[cell.side(dir)], lines[beyond(cell, dir)]);
            for side in dir.sideways() {
                pearl.forbid([lines[cell.side(dir)], lines[cell.step(dir).side(side)]]);
            }
        }
    }
}

fn check_unknown(check: &mut Check) {
    cells_with(check.puzzle, Clue::Unknown).for_each(|cell| check_visited(check, cell));
}

fn state_unknown(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in cells_with(puzzle, Clue::Unknown) {
        visited_if(&mut model.at(cell, || msg!("loop-must-visit", point = cell)), Lit::TRUE, lines.at(cell));
    }
}

/// The pearl that a loop allows in a cell.
fn pearl(answer: &Answer, cell: Cell) -> Option<Clue> {
    let mut exits = Dir::ALL.into_iter().filter(|&dir| answer.on(cell.side(dir)));
    let (first, second) = (exits.next()?, exits.next()?);
    let long_arms = [first, second].iter().all(|&dir| answer.on(beyond(cell, dir)));
    if first == second.opposite() { (!long_arms).then_some(WHITE) } else { long_arms.then_some(BLACK) }
}

fn reveal(puzzle: &Puzzle, answer: &Answer, colour: Clue) -> Vec<(Place, Clue)> {
    puzzle.size.cells().filter(|&cell| pearl(answer, cell) == Some(colour)).map(|cell| (cell.into(), colour)).collect()
}

fn draw_pearl(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let fill = if clue == WHITE { Tone::Paper } else { Tone::Ink };
    painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.34, Some(fill));
}
