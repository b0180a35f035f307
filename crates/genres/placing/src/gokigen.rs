//! Gokigen Naname.

mod pairs;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::forest::no_cycle;

use crate::strokes::{ONE_EACH, declare_strokes, first_strokes};

pub static SPEC: Spec = Spec {
    id: "gokigen",
    name: "Gokigen Naname",
    japanese: "ごきげんななめ",
    aliases: &["slant", "gokigen-naname"],
    notes: Some(phrase!("gokigen-notes")),
    clues: &[ClueForm::new("number", Site::Corners, ClueKind::Number(4), Spare::Remove)],
    filling: Filling {
        value_text: |_, _, value| if value == FALLING { "\\" } else { "/" }.into(),
        ..Filling::new(slots, declare)
    },
    rules: &[ONE_EACH.worded(phrase!("gokigen-filled")), COUNT, NO_LOOP],
    codec: Some(
        &Pzpr::new(&["gokigen"], &[&link::POINT_NUMBERS], &[&file::POINT_NUMBERS, &file::STROKES])
            .in_penpa(Penpa::PLAIN.tagged(&["slant (gokigen)"]))
            .in_tatham(Game::new("slant", &[&Runs(Site::Corners, Spelling::Digits("01234"))])),
    ),
    look: Look::on(GridStyle::Dashed),
    key: KeyStyle::Values,
    // Most published boards have 49 to 59 numbers for 100 cells, and few 0s.
    recipe: Recipe { draft, dull: &[Clue::Number(0)], ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(44, 54)) },
    example: example!("gokigen"),
    lesson_examples: lessons!("gokigen"),
    patterns: patterns!("gokigen"),
    glances: &[Glance::new("forced-loop", phrase!("gokigen-forced-loop"), &[COUNT.id], &[NO_LOOP.id])],
    ..Spec::DEFAULTS
};

const FALLING: i32 = 1;
const RISING: i32 = 2;
/// The diagonal that reaches a point from each of the cells around it.
const TOWARD: [i32; 4] = [FALLING, RISING, RISING, FALLING];

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.size.cells(), Ink::Slash, FALLING, RISING)
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    declare_strokes(puzzle, model, const { &phrase!("gokigen-slant") });
}

fn numbers(puzzle: &Puzzle) -> impl Iterator<Item = (Corner, u32)> {
    puzzle.size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?)))
}

/// The two ends of the diagonal that is drawn in a cell.
fn ends(answer: &Answer, cell: Cell) -> Option<[Corner; 2]> {
    let [a, b, c, d] = cell.corners();
    answer.get(cell).map(|value| if value == FALLING { [a, d] } else { [b, c] })
}

fn reaches(answer: &Answer, cell: Cell, point: Corner) -> bool {
    ends(answer, cell).is_some_and(|ends| ends.contains(&point))
}

const COUNT: Rule = Rule::new("point-count", phrase!("gokigen-count"), &check_counts, &state_counts)
    .aided(&[pairs::PAIRS])
    .revealing(&reveal);

fn check_counts(check: &mut Check) {
    let (answer, size) = (check.answer, check.size);
    for (place, clue) in numbers(check.puzzle) {
        let cells = place.cells().into_iter().filter(|&cell| size.contains(cell));
        check.count(
            cells,
            |cell| reaches(answer, cell, place),
            clue as usize,
            phrase!("gokigen-diagonals"),
            || msg!("clue-at", clue, place),
        );
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let falls = first_strokes(model);
    for (point, count) in numbers(puzzle) {
        let cells = point.cells().into_iter().zip(TOWARD).filter(|&(cell, _)| puzzle.size.contains(cell));
        let touching = cells.map(|(cell, toward)| falls[cell].is(toward == FALLING));
        let mut here = model.at(point, || msg!("gokigen-touched", point, count, is_full = false));
        here.exactly(touching.clone(), count as usize);
        here.detail(|| {
            let touching: Vec<Lit> = touching.collect();
            Box::new(move |occasion| {
                let found = touching.iter().filter(|&&lit| (occasion.is_known)(lit)).count();
                msg!("gokigen-touched", point, count, is_full = found >= count as usize)
            })
        });
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let number = |point: Corner| point.cells().into_iter().filter(|&cell| reaches(answer, cell, point)).count() as u32;
    puzzle.size.corners().map(|point| (point.into(), Clue::Number(number(point)))).collect()
}

const NO_LOOP: Rule = Rule::new("no-loop", phrase!("gokigen-no-loop"), &check_no_loop, &state_no_loop);

/// Diagonals with a loose end are rubbed out until only loops are left.
fn check_no_loop(check: &mut Check) {
    let (mut left, mut points): (Answer, Vec<Corner>) = (check.answer.clone(), check.size.corners().collect());
    while let Some(point) = points.pop() {
        let mut reaching = point.cells().into_iter().filter(|&cell| reaches(&left, cell, point));
        if let (Some(loose), None) = (reaching.next(), reaching.next()) {
            points.extend(ends(&left, loose).into_iter().flatten().filter(|&end| end != point));
            left.set(loose, None);
        }
    }
    let looped = check.size.cells().filter(|cell| left.on(cell));
    if let Some(cell) = looped.clone().next() {
        check.fail(looped, || msg!("gokigen-loop", cell));
    }
}

fn state_no_loop(puzzle: &Puzzle, model: &mut Stating) {
    let (size, falls) = (puzzle.size, first_strokes(model));
    let links = size.cells().flat_map(|cell| {
        let [a, b, c, d] = cell.corners().map(|corner| (corner.row * (size.cols + 1) + corner.col) as usize);
        [(falls[cell], [a, d]), (!falls[cell], [b, c])]
    });
    no_cycle(
        &mut model.everywhere(|| msg!("gokigen-must-not-close")),
        (size.width() + 1) * (size.height() + 1),
        links.collect(),
    );
}

/// A random filling has few 4s, which say most, so an easier puzzle gets more. Two that are close would make a loop.
/// Diagonals that give many 1s and 3s, which say more than 2s. Fewer numbers then suffice.
/// They may still close a loop.
fn telling_slants(drafting: &mut Drafting) -> Answer {
    let (size, mut answer) = (drafting.size, Answer::new(drafting.size));
    size.cells().for_each(|cell| answer.set(cell, drafting.between(FALLING, RISING)));
    for cell in drafting.shuffled(size.cells()) {
        let is_even = |corner: &Corner| {
            let around = corner.cells().into_iter().zip(TOWARD);
            around.filter(|&(cell, toward)| answer.get(cell) == Some(toward)).count() % 2 == 0
        };
        let inner = cell.corners().into_iter().filter(|corner| corner.cells().iter().all(|&cell| size.contains(cell)));
        // Turning a diagonal changes the number at each of its cell's corners by one.
        if inner.map(|corner| if is_even(&corner) { 1 } else { -1 }).sum::<i32>() > 0 {
            answer.set(cell, if answer.get(cell) == Some(FALLING) { RISING } else { FALLING });
        }
    }
    answer
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut fours = drafting.blank();
    // 4s give an easy puzzle ways in all over the board. A large one needs them.
    if drafting.difficulty == Difficulty::Easy
        && (drafting.size.area() > 200 || drafting.favoured(Aspect::Values, &[true, false]))
    {
        let around = |corner: Corner| corner.cells().into_iter().flat_map(|cell| cell.corners());
        for corner in drafting.shuffled(drafting.size.inner_corners()) {
            if around(corner).flat_map(around).all(|near| fours.clue(near).is_none()) {
                fours.set(corner, Clue::Number(4));
            }
        }
    }
    // Telling numbers make hard steps rare.
    let answer = if drafting.difficulty == Difficulty::Hard {
        drafting.solve(&fours, 0.5)?
    } else {
        let (wish, anywhere) = (telling_slants(drafting), drafting.size.cell(drafting.below(drafting.size.area())));
        drafting.solve_like(&fours, &wish, anywhere.into())?
    };
    let mut draft = Draft::revealed(drafting.blank(), answer);
    // Two thirds of published boards show no 4s.
    let hides_fours = drafting.favoured(Aspect::Values, &[false, true, true]);
    for corner in drafting.size.inner_corners() {
        if hides_fours && draft.puzzle.number(corner) == Some(4) && fours.clue(corner).is_none() {
            draft.puzzle.set(corner, None);
        }
    }
    Some(draft)
}
