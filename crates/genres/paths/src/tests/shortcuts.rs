//! Shortcuts for search, on boards too large to enumerate, against the model for steps, which has none of them.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::Outcome;

use super::detours::board;
use crate::numberlink::SPEC;

/// How many solutions a model has, up to `limit`.
fn count(mut model: Model, limit: usize) -> usize {
    let mut has_another = || {
        let is_found = model.search(&Budget::unlimited()) == Outcome::Satisfied;
        is_found.then(|| model.exclude_solution())
    };
    std::iter::from_fn(&mut has_another).take(limit).count()
}

fn plain(puzzle: &Puzzle) -> Model<'_> {
    Model::build(puzzle, Purpose::Audit { only: None }, &Budget::unlimited()).unwrap()
}

fn reinforced(puzzle: &Puzzle) -> Model<'_> {
    let mut model = Model::build(puzzle, Purpose::Solve, &Budget::unlimited()).unwrap();
    model.reinforce();
    model
}

/// On some of them, two pairs have one number.
fn boards(count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).filter_map(|seed| {
        let mut puzzle = board(seed)?;
        let merged = puzzle.cell_numbers().filter(|&(_, number)| number == 2 && seed % 5 == 0);
        merged.collect::<Vec<_>>().iter().for_each(|(cell, _)| puzzle.set(cell, Clue::Number(1)));
        Some(puzzle)
    })
}

#[test]
fn numberlink_sweep_counts_as_the_plain_model_does() {
    let mut tally = [0; 3];
    for puzzle in boards(1500) {
        let Some(found) = (SPEC.direct.unwrap().solutions)(&puzzle, &Budget::unlimited()) else { continue };
        assert_eq!(found.len(), count(plain(&puzzle), 2), "{puzzle:?}");
        assert!(found.iter().all(|solution| is_solution(&puzzle, solution)), "{puzzle:?}");
        tally[found.len()] += 1;
    }
    assert!(tally.iter().all(|&boards| boards >= 50), "{tally:?}");
}

#[test]
fn numberlink_sides_lose_no_solution() {
    let mut solutions = 0;
    for puzzle in boards(300) {
        let expected = count(plain(&puzzle), 20);
        assert_eq!(count(reinforced(&puzzle), 20), expected, "{puzzle:?}");
        solutions += expected;
    }
    assert!(solutions >= 1000, "{solutions}");
}

/// A weave fills every gap to the brim.
#[test]
fn numberlink_shortcuts_allow_a_large_weave() {
    let (order, budget) = (Order::new(Genre(&SPEC)), Budget::unlimited());
    for seed in 0..30 {
        let mut drafting = Drafting::new(&order, seed, &budget).unwrap();
        drafting.size = Size::of(drafting.between(7, 13), drafting.between(7, 13));
        let draft = (0..20).find_map(|_| (SPEC.recipe.draft)(&mut drafting)).unwrap();
        let mut model = reinforced(&draft.puzzle);
        model.literals(&draft.answer).into_iter().for_each(|(lit, _)| model.require(lit));
        assert_eq!(model.search(&budget), Outcome::Satisfied, "{seed}");
        if let Some(found) = (SPEC.direct.unwrap().solutions)(&draft.puzzle, &budget) {
            assert_eq!(found.len(), count(reinforced(&draft.puzzle), 2), "{seed}");
        }
    }
}

/// Boards with one or two circles, whose beams turn at most of the points.
#[test]
fn hotaru_beam_total_loses_no_solution() {
    let (order, budget) = (Order::new(Genre(&crate::hotaru_beam::SPEC)), Budget::unlimited());
    let (mut dice, mut solutions) = (Drafting::new(&order, 0, &budget).unwrap(), 0);
    for _ in 0..300 {
        dice.size = Size::of(dice.between(3, 5), dice.between(3, 5));
        let (mut puzzle, circles) = (dice.blank(), dice.between(1, 2) as usize);
        for cell in dice.shuffled(puzzle.size.cells()).into_iter().take(circles) {
            let turns = dice.below(puzzle.size.area() / circles) as u32;
            puzzle.set(cell, Clue::Arrow(dice.pick(&Dir::ALL), dice.chance(0.9).then_some(turns)));
        }
        let expected = count(plain(&puzzle), 50);
        assert_eq!(count(reinforced(&puzzle), 50), expected, "{puzzle:?}");
        solutions += expected;
    }
    assert!(solutions >= 500, "{solutions}");
}

/// Drafts, some with a letter less or with question marks.
#[test]
fn kaero_counts_as_the_plain_model_does() {
    let (order, budget, mut tally) = (Order::new(Genre(&crate::kaero::SPEC)), Budget::unlimited(), [0; 3]);
    for seed in 0..300 {
        let mut drafting = Drafting::new(&order, seed, &budget).unwrap();
        drafting.size = Size::of(drafting.between(4, 6), drafting.between(4, 5));
        let Some(Draft { mut puzzle, .. }) = (drafting.genre.recipe.draft)(&mut drafting) else { continue };
        let cell = puzzle.size.cell(drafting.below(puzzle.size.area()));
        let clues = [puzzle.clue(cell), None, Some(Clue::Label(1, None)), Some(Clue::Unknown)];
        puzzle.set(cell, drafting.pick(&clues).flatten());
        let expected = count(plain(&puzzle), 3);
        assert_eq!(count(reinforced(&puzzle), 3), expected, "{puzzle:?}");
        tally[expected.min(2)] += 1;
    }
    assert!(tally.iter().all(|&boards| boards >= 5), "{tally:?}");
}
