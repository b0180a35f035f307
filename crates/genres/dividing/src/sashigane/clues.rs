//! A circle is the bend of its L and may give its size, and an arrow is an end that points to the bend.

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
            let evidence =
                sides_of(region).into_iter().filter(|&side| check.answer.on(side) == (region.len() < number as usize));
            let evidence: Vec<Place> = evidence.collect();
            check.fail(evidence, || msg!("sashigane-wrong-size", cell, number, count = region.len()));
        }
    }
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
