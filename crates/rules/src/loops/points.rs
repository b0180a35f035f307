//! What a line does at each point: it runs on, and perhaps it must be there.

use enpitsu_core::prelude::*;
use enpitsu_kernel::{TruthTable, truth_table};

use super::{INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, lattice, lines};

pub const LINE: Rule = Rule::new("line", phrase!("line"), &check_line, &state_line)
    .aided(&[INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH])
    .essential();

/// A look along lines that the rules with the ids `through` force, to see one of them stop or branch.
pub const fn dead_end(through: &'static [&'static str]) -> Glance {
    Glance::new("dead-end", phrase!("dead-end"), through, &[LINE.id])
}

fn check_line(check: &mut Check) {
    lattice(check.puzzle).points(check.size).into_iter().for_each(|point| check_unbroken(check, point));
}

fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for point in lattice(puzzle).points(puzzle.size) {
        none_or_two(&mut at_point(model, point, phrase!("loop-runs-on")), lines.at(point));
    }
}

/// Opens an instance whose words get `$point`, and `$lines` for how many lines meet there so far.
pub fn at_point<'a>(model: &'a mut Stating, point: impl Into<Place>, words: Phrase) -> Constraints<'a> {
    let point = point.into();
    let mut here = model.at(point, || words.with("point", point));
    here.detail(|| {
        Box::new(move |occasion| {
            let lines = Dir::ALL.iter().filter(|&&dir| occasion.board.on(point.half_step(dir))).count();
            words.with("point", point).with("lines", lines)
        })
    });
    here
}

pub const EVERY_CELL: Rule = Rule::new("every-cell", phrase!("every-cell"), &check_everywhere, &state_everywhere)
    .aided(&[Aid::new(Use::Always, &even_length)])
    .needing(&[LINE.id])
    .suiting(&[Medium::CentreLoops]);

pub const EVERY_POINT: Rule = EVERY_CELL.renamed("every-point", phrase!("every-point")).suiting(&[Medium::GridLoops]);

fn check_everywhere(check: &mut Check) {
    lattice(check.puzzle).points(check.size).into_iter().for_each(|point| check_visited(check, point));
}

fn state_everywhere(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for point in lattice(puzzle).points(puzzle.size) {
        visited_if(&mut model.at(point, || msg!("loop-must-visit", point)), Lit::TRUE, lines.at(point));
    }
}

/// A closed line alternates between the colours of a chessboard. Clause learning cannot count, and would not see it.
fn even_length(puzzle: &Puzzle, model: &mut Stating) {
    let is_even = lattice(puzzle).points(puzzle.size).len().is_multiple_of(2);
    let text = || msg!("loop-is-even", centres = lattice(puzzle) == Lattice::Centres);
    model.everywhere(text).require(Lit::TRUE.is(is_even));
}

/// At most two lines meet at a point.
pub fn check_unbranched(check: &mut Check, point: impl Into<Place>) {
    let point = point.into();
    let exits = check.exits(point);
    if exits.clone().count() > 2 {
        check.fail(exits.map(|dir| point.half_step(dir)), || msg!("line-branches", point));
    }
}

/// A point has no line or two.
pub fn check_unbroken(check: &mut Check, point: impl Into<Place>) {
    let point = point.into();
    match check.exits(point).count() {
        0 | 2 => {}
        1 => check.fail(Dir::ALL.map(|dir| point.half_step(dir)), || msg!("line-stops", point)),
        _ => check_unbranched(check, point),
    }
}

/// A line passes a point.
pub fn check_visited(check: &mut Check, point: impl Into<Place>) {
    let point = point.into();
    if check.exits(point).next().is_none() {
        check.fail(Dir::ALL.map(|dir| point.half_step(dir)), || msg!("no-line-passes", point));
    }
}

/// No line or exactly two.
pub fn none_or_two(model: &mut Constraints, lines: [Lit; 4]) {
    static TABLE: TruthTable = truth_table!(|ones| matches!(ones.count_ones(), 0 | 2));
    if model.is_for_search() {
        return model.gate(&lines, &TABLE);
    }
    for [own, a, b, c] in turns(lines) {
        model.any([!a, !b, !c]);
        model.any([a, b, c, !own]);
    }
}

/// Two or more of the lines are drawn while `condition` holds.
pub fn visited_if(model: &mut Constraints, condition: Lit, lines: [Lit; 4]) {
    static TABLE: TruthTable = truth_table!(|ones| ones & 1 == 0 || (ones >> 1).count_ones() >= 2);
    if model.is_for_search() {
        return model.gate(&[condition, lines[0], lines[1], lines[2], lines[3]], &TABLE);
    }
    for [_, a, b, c] in turns(lines) {
        model.any([a, b, c, !condition]);
    }
}

/// For search: exactly two of the lines are drawn while `is_visited` holds, and otherwise none.
pub fn two_if_visited(model: &mut Constraints, is_visited: Lit, [a, b, c, d]: [Lit; 4]) {
    static TABLE: TruthTable = truth_table!(|ones| (ones >> 1).count_ones() == 2 * (ones & 1));
    model.gate(&[is_visited, a, b, c, d], &TABLE);
}

/// Each line, followed by the others.
#[inline]
fn turns([a, b, c, d]: [Lit; 4]) -> [[Lit; 4]; 4] {
    [[a, b, c, d], [b, c, d, a], [c, d, a, b], [d, a, b, c]]
}
