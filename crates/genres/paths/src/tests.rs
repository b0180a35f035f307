//! Samplers, and tests of what is particular to one genre.

mod detours;
mod routes;
mod shortcuts;

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_formats::{Format, write};
use enpitsu_harness::read;
use enpitsu_rules::paths::ways;

use crate::hotaru_beam::{DOTLESS, dot};
use crate::icebarn::{IN, OUT, arrow};
use crate::numberlink::FULL;
use crate::{hashi, hotaru_beam, icebarn, numberlink};

pub fn hashi_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, density) = (drafting.blank(), drafting.between(30, 55) as usize);
    drafting.scatter(&mut puzzle, Clue::Unknown, density, |_, _| true);
    let answer = drafting.solve(&puzzle, 0.5).unwrap_or(puzzle.blank_answer());
    for (place, clue) in puzzle.reveal(&answer) {
        match drafting.below(25) {
            0 => puzzle.set(place, Clue::Number(drafting.below(6) as u32)),
            1..=3 => {}
            _ => puzzle.set(place, clue),
        }
    }
    Some(puzzle)
}

pub fn hotaru_beam_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, density) = (drafting.blank(), drafting.between(8, 35) as usize);
    drafting.scatter(&mut puzzle, DOTLESS, density, |_, _| true);
    aim(&mut puzzle, drafting);
    let answer = drafting.solve(&puzzle, 0.5);
    for (place, clue) in answer.map_or(Vec::new(), |answer| puzzle.reveal(&answer)) {
        let Clue::Arrow(dir, _) = clue else { continue };
        match drafting.below(16) {
            0 => puzzle.set(place, Clue::Arrow(None, Some(1))),
            1 | 2 => puzzle.set(place, Clue::Arrow(dir, Some(drafting.below(5) as u32))),
            3..=7 => {}
            _ => puzzle.set(place, clue),
        }
    }
    Some(puzzle)
}

/// Gives each circle with no dot one, which faces no point that another dot faces.
fn aim(puzzle: &mut Puzzle, drafting: &mut Drafting) -> Option<()> {
    let dotless = puzzle.cell_clues().filter(|&(_, clue)| clue == DOTLESS).map(|(cell, _)| cell);
    for cell in drafting.shuffled(dotless) {
        let is_faced = |point: Cell| Dir::ALL.iter().any(|&dir| dot(puzzle, point.step(dir)) == Some(dir.opposite()));
        let is_free = |&dir: &Dir| match puzzle.clue(cell.step(dir)) {
            Some(_) => dot(puzzle, cell.step(dir)) != Some(dir.opposite()),
            None => puzzle.size.contains(cell.step(dir)) && !is_faced(cell.step(dir)),
        };
        let dir = drafting.shuffled(Dir::ALL).into_iter().find(is_free)?;
        puzzle.set(cell, Clue::Arrow(Some(dir), None));
    }
    Some(())
}

pub fn icebarn_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let frame = drafting.shuffled(Site::Frame.places(size));
    puzzle.set(frame[0], IN);
    puzzle.set(frame[1], OUT);
    for cell in size.cells() {
        let chance = if size.neighbours(cell).count() == 4 { 0.6 } else { 0.15 };
        puzzle.set(cell, drafting.chance(chance).then_some(Clue::ICE));
    }
    for edge in drafting.shuffled(size.inner_edges()).into_iter().take(drafting.below(4)) {
        puzzle.set(edge, drafting.pick(&ways(edge)).map(arrow));
    }
    Some(puzzle)
}

pub fn kaero_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.size.cols.min(4), drafting.size.rows.min(3));
    let mut puzzle = (drafting.genre.recipe.draft)(drafting)?.puzzle;
    let cell = drafting.pick(&puzzle.size.cells().collect::<Vec<Cell>>())?;
    let copies: Vec<Cell> =
        puzzle.cell_clues().filter(|&(_, clue)| clue < Clue::Label(3, None)).map(|(cell, _)| cell).collect();
    match drafting.below(6) {
        0 => copies.iter().for_each(|copy| puzzle.set(copy, Clue::Unknown)),
        1 => puzzle.set(cell, Clue::Label(drafting.between(1, 3) as u32, None)),
        2 | 3 => puzzle.set(cell, None),
        _ => {}
    }
    Some(puzzle)
}

/// Pairs anywhere or at the ends of a weave, and at times two pairs with one number.
pub fn numberlink_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let mut puzzle =
        if drafting.chance(0.5) { (drafting.genre.recipe.draft)(drafting)?.puzzle } else { drafting.blank() };
    if puzzle.cell_clues().next().is_none() {
        let count = 2 * drafting.between(1, 4) as usize + usize::from(drafting.chance(0.05));
        for (index, cell) in drafting.shuffled(puzzle.size.cells()).into_iter().take(count).enumerate() {
            puzzle.set(cell, Clue::Number(1 + index as u32 / 2));
        }
    }
    let second = drafting.pick(&[None, Some(Clue::Unknown), Some(Clue::Number(1)), Some(Clue::Number(2))])?;
    let cells: Vec<Cell> = puzzle.cell_numbers().filter(|&(_, number)| number == 2).map(|(cell, _)| cell).collect();
    cells.iter().for_each(|cell| puzzle.set(cell, second));
    Some(puzzle)
}

#[test]
fn only_arukone_asks_for_every_cell() {
    let is_full = |link: &str| read(&numberlink::SPEC, link).puzzle.has_variant(FULL);
    let links = ["arukone/2/2/11h", "arukone/e/2/2/11h", "numlin/2/2/11h", "numlin/f/2/2/11h"];
    assert_eq!(links.map(is_full), [true, false, false, false]);
}

fn icebarn_text(text: &str) -> String {
    let puzzle = read(&icebarn::SPEC, text).puzzle;
    write(&puzzle, &puzzle.blank_answer(), Format::Text).unwrap().text
}

#[test]
fn every_icebarn_link_form_reads_alike() {
    let text = "icebarn\n[grid]\n. ~ .\n. . .\n[clues]\nr1c1n=I r2c3e=O r2c1-r2c2=> r1c3-r2c3=^";
    let expected = icebarn_text(text);
    for link in [
        "https://puzz.link/p?icebarn/3/2/80624/0/9",
        "http://indi.s58.xrea.com/icebarn/sa/q.html?c/3/2/0/9/80b3b0",
        "http://indi.s58.xrea.com/icebarn/sa/q.html?/3/2/40/2///3/0/9",
    ] {
        assert_eq!(icebarn_text(link), expected, "{link}");
    }
}

#[test]
fn networks_built_without_search_are_solutions() {
    let budget = Budget::unlimited();
    for (genre, index) in [&hashi::SPEC, &hotaru_beam::SPEC].map(Genre).into_iter().cycle().zip(0..12) {
        let order = Order::new(genre);
        let mut drafting = Drafting::new(&order, index, &budget).unwrap();
        drafting.restyle();
        let mut draft = (0..20).find_map(|_| (genre.recipe.draft)(&mut drafting)).unwrap();
        for near in drafting.shuffled(drafting.size.cells()).into_iter().take(30) {
            assert!(is_solution(&draft.puzzle, &draft.answer), "{} {index}", genre.name);
            draft = (genre.recipe.vary)(&draft, near.into(), &mut drafting).unwrap_or(draft);
        }
    }
}
