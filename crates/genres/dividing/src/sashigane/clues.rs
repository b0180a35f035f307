//! A circle is the bend of its L and may give its size, and an arrow is an end that points to the bend.

use std::collections::{BTreeSet, VecDeque};

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::tiling::{checked_regions, regions, sides_of};

use super::ways::{Marks, Survey, ways_of_numbers};
use super::{CIRCLE, Joins, aim, arrow, exits, is_bend, is_circle};

pub(super) const CIRCLES: Rule =
    Rule::new("circle-bends", phrase!("sashigane-circles"), &check_circles, &state_circles);

fn circles(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.cell_clues().filter(|&(_, clue)| is_circle(clue)).map(|(cell, _)| cell)
}

fn check_circles(check: &mut Check) {
    let answer = check.answer;
    for cell in circles(check.puzzle) {
        let is_wrong = |pair: &[Dir; 2]| exits(answer, cell).iter().filter(|dir| pair.contains(dir)).count() != 1;
        if let Some(pair) = [Dir::Up, Dir::Left].map(Dir::sideways).into_iter().find(is_wrong) {
            check.fail(pair.map(|dir| cell.side(dir)), || msg!("sashigane-not-a-bend", cell));
        }
    }
}

fn state_circles(puzzle: &Puzzle, model: &mut Stating) {
    let joins = Joins::of(model);
    for (cell, across) in circles(puzzle).flat_map(|cell| [(cell, Dir::Up), (cell, Dir::Left)]) {
        let [a, b] = joins.beside(cell, across);
        model.at(cell, || msg!("sashigane-one-arm", cell, is_level = across == Dir::Up)).equal(a, !b);
    }
}

const SIZE: &str = "circle-size";

pub(super) const SIZES: Rule = Rule::new(SIZE, phrase!("sashigane-sizes"), &check_sizes, &state_sizes)
    .aided(&[Aid::new(Use::Steps, &ways_of_numbers).replacing(&[SIZE])])
    .needing(&[CIRCLES.id])
    .revealing(&reveal_circles);

fn check_sizes(check: &mut Check) {
    let regions = checked_regions(check);
    for (cell, number) in check.puzzle.cell_numbers() {
        let region = regions.holding(cell);
        if region.len() != number as usize {
            let evidence = match region.len() < number as usize {
                true => sides_of(region).into_iter().filter(|&side| check.answer.on(side)).collect(),
                false => nearest_joins(check.answer, cell, number as usize),
            };
            check.fail(evidence, || msg!("sashigane-wrong-size", cell, number, count = region.len()));
        }
    }
}

/// The open sides by which `count` more cells hang on a cell. A whole region for each of its numbers would take the
/// square of a blank board's area.
fn nearest_joins(answer: &Answer, start: Cell, count: usize) -> Vec<Place> {
    let (mut seen, mut open, mut joins) = (BTreeSet::from([start]), VecDeque::from([start]), Vec::new());
    while let Some(cell) = open.pop_front().filter(|_| joins.len() < count) {
        for dir in exits(answer, cell).into_iter().filter(|&dir| seen.insert(cell.step(dir))) {
            open.push_back(cell.step(dir));
            joins.push(cell.side(dir).into());
        }
    }
    joins.truncate(count);
    joins
}

fn state_sizes(puzzle: &Puzzle, model: &mut Stating) {
    let (joins, marks) = (Joins::of(model), Marks::of(puzzle));
    for (cell, number) in puzzle.cell_numbers() {
        let (mut ways, mut survey) =
            (Ways::default(), Survey { marks: &marks, joins: &joins, sees: |lit| lit == Lit::TRUE });
        survey.bending_at(cell, None).iter().for_each(|way| ways.add(way.along_arms(&joins)));
        one_of(&mut model.at(cell, || msg!("sashigane-sized", cell, number, count = 0)), ways, [], Pace::Local);
    }
}

fn reveal_circles(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let regions = regions(answer);
    let circle = |cell: Cell| (cell.into(), Clue::Symbol(CIRCLE, Some(regions.holding(cell).len() as u32)));
    puzzle.size.cells().filter(|&cell| is_bend(answer, cell)).map(circle).collect()
}

pub(super) const ARROWS: Rule =
    Rule::new("arrow-ends", phrase!("sashigane-arrows"), &check_arrows, &state_arrows).revealing(&reveal_arrows);

fn arrows(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Dir)> + '_ {
    puzzle.cell_clues().filter_map(|(cell, clue)| Some((cell, aim(clue)?)))
}

fn check_arrows(check: &mut Check) {
    for (cell, aim) in arrows(check.puzzle) {
        let exits = exits(check.answer, cell);
        let wrong = Dir::ALL.into_iter().filter(|dir| exits.contains(dir) != (*dir == aim)).map(|dir| cell.side(dir));
        if let Some(side) = wrong.min_by_key(|side| check.answer.get(side).is_none()) {
            check.fail([Place::Cell(cell), side.into()], || msg!("sashigane-not-an-end", cell));
        }
    }
}

fn state_arrows(puzzle: &Puzzle, model: &mut Stating) {
    let joins = Joins::of(model);
    for (cell, aim) in arrows(puzzle) {
        let mut here = model.at(cell, || msg!("sashigane-end", cell));
        Dir::ALL.into_iter().for_each(|dir| here.require(joins.toward(cell, dir).is(dir == aim)));
    }
}

fn reveal_arrows(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let end = |cell: Cell| if let [dir] = exits(answer, cell)[..] { Some((cell.into(), arrow(dir))) } else { None };
    puzzle.size.cells().filter_map(end).collect()
}

#[test]
fn a_region_that_is_too_large_is_shown_by_as_many_sides_as_its_number() {
    use enpitsu_core::check::{Wanted, findings};

    let mut puzzle = Puzzle::blank(Genre(&super::SPEC), Size::of(30, 30));
    puzzle.set(Cell::new(9, 9), Clue::Symbol(CIRCLE, Some(5)));
    let found =
        findings(&puzzle, &puzzle.blank_answer(), Wanted::Evidence, &enpitsu_core::Budget::unlimited()).unwrap();
    let sizes = found.iter().filter(|finding| finding.rule == SIZE).map(|finding| finding.evidence.len());
    assert_eq!(sizes.collect::<Vec<_>>(), [5]);
}
