//! The techniques that assume one solution must never contradict it, even where it leaves cells empty.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_core::words::{Language, Speaker};
use enpitsu_harness::{read, solved};
use enpitsu_rules::loops::is_visited;
use enpitsu_services::explain::{Ending, explain, explain_assuming_uniqueness};

use crate::numberlink::SPEC;

const BOARDS: u64 = 3000;

/// A draft, at times with one pair taken out, or pairs anywhere.
pub(super) fn board(seed: u64) -> Option<Puzzle> {
    let (order, budget) = (Order::new(Genre(&SPEC)), Budget::unlimited());
    let mut drafting = Drafting::new(&order, seed, &budget).unwrap();
    drafting.size = Size::of(drafting.between(3, 7), drafting.between(3, 6));
    if drafting.chance(0.1) {
        let mut puzzle = (SPEC.recipe.draft)(&mut drafting)?.puzzle;
        let pair: Vec<Cell> = puzzle.cell_numbers().filter(|&(_, number)| number == 1).map(|(cell, _)| cell).collect();
        if drafting.chance(0.3) {
            pair.iter().for_each(|cell| puzzle.set(cell, None));
        }
        return Some(puzzle);
    }
    let (mut puzzle, pairs) = (drafting.blank(), drafting.between(2, 4) as usize);
    for (cell, index) in drafting.shuffled(puzzle.size.cells()).into_iter().take(2 * pairs).zip(0..) {
        puzzle.set(cell, Clue::Number(1 + index / 2));
    }
    Some(puzzle)
}

#[test]
fn assuming_one_solution_finds_that_solution() {
    let (mut with_empty_cells, mut assuming) = (0, 0);
    for puzzle in (0..BOARDS).filter_map(board) {
        let [solution] = &solved(&puzzle, 2).solutions[..] else { continue };
        let explanation = explain_assuming_uniqueness(&puzzle, &Budget::unlimited()).unwrap();
        assert_eq!((explanation.ending, &explanation.answer), (Ending::Solved, solution));
        with_empty_cells += usize::from(puzzle.size.cells().any(|cell| !is_visited(solution, cell)));
        for step in explanation.steps.iter().filter(|step| step.strides.is_empty()) {
            let [english, japanese] =
                Language::ALL.map(|tongue| Speaker::about(&puzzle).speaking(tongue).say(&step.text));
            let is_assumed = |lesson: &Lesson| lesson.assumes_uniqueness && Some(lesson.technique.id) == step.technique;
            if SPEC.lessons().iter().any(is_assumed) {
                assert!(english.contains("one solution") && japanese.contains("唯一解"), "{english} {japanese}");
                assuming += 1;
            }
        }
    }
    assert!(with_empty_cells >= 10 && assuming >= 10, "{with_empty_cells} with empty cells, {assuming} assumptions");
}

#[test]
fn nothing_is_assumed_where_every_cell_must_be_used() {
    // Its one solution makes U-turns.
    let puzzle = read(&SPEC, "arukone/3/2/1h1h").puzzle;
    let assumed = explain_assuming_uniqueness(&puzzle, &Budget::unlimited()).unwrap();
    assert_eq!(assumed.ending, Ending::Solved);
    assert_eq!(assumed.answer, explain(&puzzle, &Budget::unlimited()).unwrap().answer);
}
