//! Drafting a Shimaguni. Narrow rooms keep the islands small, since most of their cells lie on a wall.

use enpitsu_core::prelude::*;

use super::archipelago::Archipelago;
use crate::room_by_room::mended;

pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    // Few published numbers are over 5.
    dull: &[Clue::Number(6), Clue::Number(7), Clue::Number(8), Clue::Number(9), Clue::Number(10), Clue::Number(11)],
    // Published boards have 3 to 12 numbers in 100 cells.
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(2, 9))
};

/// The areas of rooms, about as often as published boards have them.
const AREAS: &[usize] = &[3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10];
/// The chance that a room keeps narrow as it grows.
const WINDING: f64 = 0.9;
/// Only one published number in a hundred is higher.
const LARGEST: usize = 6;
/// Up to this area, it takes little time to keep every island that small.
const SMALL_BOARD: usize = 120;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let area = drafting.size.area();
    // The largest room of a published board has 9 to 19 cells.
    let hall = (drafting.leaning(Aspect::Regions, 9, 18) as usize).min(area / 5);
    let puzzle = drafting.grown_rooms(&vec![hall; area.div_ceil(200)], AREAS, WINDING);
    // The largest island of most published boards has 4 to 6 cells. A large board needs all sizes to keep them unequal.
    let largest = if area > SMALL_BOARD { LARGEST } else { drafting.favoured(Aspect::Values, &[4, 5, 5, LARGEST]) };
    let plan = Archipelago::new(&puzzle, largest, drafting)?;
    Some(mended(plan, drafting).draft(drafting.blank()))
}

/// Drops a draft with an island far larger than published ones. A large board would always have one somewhere.
fn modest(draft: Draft) -> Option<Draft> {
    let size = draft.puzzle.size;
    let islands = Rooms::groups(size, |cell| draft.answer.on(cell));
    (size.area() > SMALL_BOARD || islands.iter().all(|island| island.len() <= LARGEST)).then_some(draft)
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
