//! Yajisan-Kazusan.

mod draft;
mod path;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::{ARROW_COUNT, NOT_BLANK, SHADE_ANY_CELL, UNSHADED_CONNECTED, check_arrow, marked};

use crate::apart::{NO_TOUCH, escape_glance, neighbours_glance};
use crate::argument::settled;

/// The techniques look this many cells along an arrow. A longer line has too many ways to list.
const SHORT: usize = 16;
/// Each wrong arrow cites its line, so only this many are reported.
const MOST_REPORTED: usize = 1000;

pub static SPEC: Spec = Spec {
    id: "yajisan-kazusan",
    name: "Yajisan-Kazusan",
    japanese: "やじさんかずさん",
    notes: Some(phrase!("yajisan-kazusan-notes")),
    clues: &[ClueForm::new("arrow", Site::Cells, ClueKind::Arrow, Spare::Remove)],
    filling: SHADE_ANY_CELL,
    rules: &[NO_TOUCH.worded(phrase!("yajisan-kazusan-apart")), UNSHADED_CONNECTED, ARROW, NOT_BLANK],
    codec: Some(
        &Pzpr::new(
            &["yajikazu"],
            &[&link::Arrows],
            &[&file::ARROWS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
        )
        .in_penpa(Penpa::PLAIN.tagged(&["yajikazu (yajisan-kazusan)"])),
    ),
    key: KeyStyle::UnshadedRuns,
    // Published boards have 16 to 28 arrows in 100 cells.
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::varied,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(16, 26))
    },
    example: example!("yajisan-kazusan"),
    patterns: patterns!("yajisan-kazusan"),
    glances: GLANCES,
    lesson_examples: lessons!("yajisan-kazusan"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    neighbours_glance(&[ARROW.id, ARROW_FIT, ARROW_PAIR]),
    Glance::new(
        "arrow-touch",
        phrase!("yajisan-kazusan-arrow-touch"),
        &[NO_TOUCH.id, ARROW.id, ARROW_FIT],
        &[NO_TOUCH.id],
    ),
    Glance::new(
        "arrow-cut",
        phrase!("yajisan-kazusan-arrow-cut"),
        &[NO_TOUCH.id, ARROW.id, ARROW_FIT],
        &[UNSHADED_CONNECTED.id],
    ),
    escape_glance(&[ARROW.id, ARROW_FIT, ARROW_PAIR]),
];

const ARROW: Rule = Rule::new(ARROW_COUNT.id, phrase!("yajisan-kazusan-arrow"), &check_arrows, &state_arrows)
    .revealing(&draft::reveal)
    .aided(ARROW_AIDS);

const ARROW_FIT: &str = "arrow-fit";
const ARROW_PAIR: &str = "arrow-pair";
const ARROW_AIDS: &[Aid] = &[
    Aid::technique(ARROW_FIT, phrase!("yajisan-kazusan-fit"), &fit).used(Use::Always).needing(&[NO_TOUCH.id]),
    Aid::technique(ARROW_PAIR, phrase!("yajisan-kazusan-pair"), &pairs).used(Use::Always),
];

fn shaded_beyond(size: Size, answer: &Answer, cell: Cell, dir: Dir) -> u32 {
    size.ray(cell, dir).filter(|other| answer.on(other)).count() as u32
}

fn check_arrows(check: &mut Check) {
    let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
    let is_unmarked = |cell: Cell| answer.get(cell).is_none();
    let mut wrong = Vec::new();
    for (cell, dir, count) in puzzle.arrows().filter(|(cell, ..)| !answer.on(cell)) {
        let found = shaded_beyond(size, answer, cell, dir);
        if found != count {
            let could_come_right = is_unmarked(cell) || found < count && size.ray(cell, dir).any(is_unmarked);
            wrong.push((could_come_right, cell, dir, count));
        }
    }
    wrong.sort_by_key(|&(could_come_right, ..)| could_come_right);
    wrong.truncate(MOST_REPORTED);
    wrong.sort_by_key(|&(_, cell, ..)| cell);
    wrong.into_iter().for_each(|(_, cell, dir, count)| check_arrow(check, cell, dir, count));
}

fn settles(occasion: &Occasion, cell: Cell) -> bool {
    settled(occasion).any(|other| other == cell)
}

fn state_arrows(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, dir, count) in puzzle.arrows() {
        let line: Vec<Lit> = puzzle.size.ray(cell, dir).map(|other| shaded[other]).collect();
        if !model.spend(line.len()) {
            return;
        }
        let mut here = model.at(cell, || msg!("arrow-points-at", cell, count));
        here.detail(|| {
            Box::new(move |occasion| {
                let is_over = shaded_beyond(occasion.puzzle.size, occasion.board, cell, dir) > count;
                match occasion.sets.is_empty() || settles(occasion, cell) {
                    true => msg!("yajisan-kazusan-false", cell, count, is_over),
                    false => msg!("arrow-points-at", cell, count),
                }
            })
        });
        here.exactly_if(!shaded[cell], line.iter().copied(), count as usize);
    }
}

fn fit(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, dir, count) in puzzle.arrows() {
        let line: Vec<Lit> = puzzle.size.ray(cell, dir).take(SHORT + 1).map(|other| shaded[other]).collect();
        // A line that is at most a quarter shaded has room to spare.
        if line.len() > SHORT || 4 * count as usize <= line.len() || !model.spend(line.len()) {
            continue;
        }
        let mut ways = Ways::default();
        ways.add([shaded[cell]]);
        let mut open: Vec<(u32, usize)> = vec![(0, 0)];
        while let Some((set, next)) = open.pop() {
            if set.count_ones() == count {
                ways.add(
                    line.iter().enumerate().map(|(index, lit)| lit.is(set >> index & 1 == 1)).chain([!shaded[cell]]),
                );
            } else {
                open.extend((next..line.len()).map(|index| (set | 1 << index, index + 2)));
            }
        }
        let mut here = model.at(cell, || msg!("yajisan-kazusan-needs-room", cell, count));
        here.detail(|| {
            Box::new(move |occasion| match settles(occasion, cell) {
                true => msg!("yajisan-kazusan-no-room", cell, count),
                false => msg!("yajisan-kazusan-needs-room", cell, count),
            })
        });
        one_of(&mut here, ways, [], Pace::Last);
    }
}

fn pairs(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (cell, dir, count) in puzzle.arrows() {
        let line = puzzle.size.ray(cell, dir);
        for (index, other) in line.clone().enumerate().take(SHORT) {
            let Some(Clue::Arrow(Some(way), Some(fewer))) = puzzle.clue(other) else { continue };
            if way == dir {
                let both = model.and([!shaded[cell], !shaded[other]]);
                let between = i64::from(count) - i64::from(fewer);
                let differ = move || msg!("yajisan-kazusan-differ", cell, other, count = between);
                let mut here = model.at(cell, differ);
                here.cite(other);
                here.detail(|| {
                    Box::new(move |occasion| match between < 0 {
                        true => msg!("yajisan-kazusan-behind", cell, other),
                        false if settles(occasion, cell) || settles(occasion, other) => {
                            msg!("yajisan-kazusan-not-both", cell, other, count = between)
                        }
                        false => differ(),
                    })
                });
                match count.checked_sub(fewer) {
                    Some(between) => {
                        here.exactly_if(both, line.clone().take(index).map(|cell| shaded[cell]), between as usize)
                    }
                    None => here.require(!both),
                }
            }
        }
    }
}
