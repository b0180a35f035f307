//! Drafting a Shimaguni. Narrow rooms keep the islands small, since most of their cells lie on a wall.

use enpitsu_core::prelude::*;

pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    // Few published numbers are over 5.
    dull: &[Clue::Number(6), Clue::Number(7), Clue::Number(8), Clue::Number(9), Clue::Number(10), Clue::Number(11)],
    // Published boards have 3 to 12 numbers in 100 cells.
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(3, 10))
};

/// The areas of rooms, about as often as published boards have them.
const AREAS: &[usize] = &[2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10];
/// The chance that a room keeps narrow as it grows.
const WINDING: f64 = 0.9;
/// Only one published number in a hundred is higher.
const LARGEST: usize = 6;
/// Passes over the board that wear large islands down.
const PASSES: usize = 2;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let area = drafting.size.area();
    // The largest room of a published board has 9 to 19 cells.
    let hall = (drafting.leaning(Aspect::Regions, 9, 18) as usize).min(area / 5);
    let puzzle = drafting.grown_rooms(&vec![hall; area.div_ceil(200)], AREAS, WINDING);
    let answer = drafting.solve(&puzzle, 1.0)?;
    let mut draft = Draft { puzzle, answer };
    // Published islands have 3 cells on average, and the largest on a board has 3 to 6.
    let largest = drafting.leaning(Aspect::Values, 3, 5) as usize;
    for _ in 0..PASSES {
        let mut islands = Rooms::groups(drafting.size, |cell| draft.answer.on(cell));
        for cell in drafting.shuffled(drafting.size.cells()) {
            if islands.find(cell).is_some_and(|island| islands[island].len() > largest)
                && let Some(worn) = worn_away(&draft, cell, drafting)
            {
                islands = Rooms::groups(drafting.size, |cell| worn.answer.on(cell));
                draft = worn;
            }
        }
    }
    modest(Draft::revealed(draft.puzzle, draft.answer))
}

/// Drops a draft with an island far larger than published ones. A large board would always have one somewhere.
fn modest(draft: Draft) -> Option<Draft> {
    let size = draft.puzzle.size;
    let islands = Rooms::groups(size, |cell| draft.answer.on(cell));
    (size.area() > 120 || islands.iter().all(|island| island.len() <= LARGEST)).then_some(draft)
}

/// Hands a cell of an island to the next room. It lies across a wall from the island then, so it stays unshaded.
fn worn_away(draft: &Draft, cell: Cell, drafting: &mut Drafting) -> Option<Draft> {
    cell.sides().iter().any(|&side| draft.puzzle.walls[side]).then_some(())?;
    let (puzzle, mut answer) = (drafting.hand_over(&draft.puzzle, cell, |_| true)?, draft.answer.clone());
    drafting.orbit(cell).into_iter().for_each(|image| answer.set(image, 0));
    let keeps_rooms = puzzle.rooms().len() == draft.puzzle.rooms().len();
    (keeps_rooms && is_solution(&puzzle, &answer)).then_some(Draft { puzzle, answer })
}

/// Shades more cells near a place, sometimes after a cell there has changed rooms.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = draft.puzzle.clone();
    puzzle.clues = drafting.blank().clues;
    if drafting.chance(0.3) {
        let cell = drafting.cell_near(near, 0);
        puzzle = drafting.hand_over(&puzzle, cell, |_| true).filter(|new| new.rooms().len() == puzzle.rooms().len())?;
    }
    if puzzle.walls != draft.puzzle.walls && is_solution(&puzzle, &draft.answer) {
        return Some(Draft::revealed(puzzle, draft.answer.clone()));
    }
    let answer = drafting.solve_fuller(&puzzle, &draft.answer, near)?;
    modest(Draft::revealed(puzzle, answer))
}
