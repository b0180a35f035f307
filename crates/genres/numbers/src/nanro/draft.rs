//! Drafting a Nanro: winding rooms of a style, and a solution that writes in as many cells as it can.

use enpitsu_core::prelude::*;

pub(super) const RECIPE: Recipe = Recipe {
    draft,
    // A 1 settles its whole room, and published boards give hardly any.
    dull: &[Clue::Number(1)],
    // Published boards have 10 to 30 givens in 100 cells.
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(12, 28))
};

/// The areas of rooms on most published boards.
const SMALL: &[usize] = &[2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7];
/// Those on the roomier ones.
const MIXED: &[usize] = &[2, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12];
/// The area of a few rooms that stand out, on one board in four. The largest published ones have 36 cells.
const HALLS: &[usize] = &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 13, 17, 24, 36];
/// Hardly any published number is higher.
const HIGHEST: usize = 9;
/// A room with no 2x2 block can be written full, so the numbers vary more.
const WINDING: f64 = 0.7;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let area = drafting.size.area();
    let areas = drafting.favoured(Aspect::Regions, &[SMALL, SMALL, SMALL, SMALL, SMALL, MIXED]);
    // A hall and its images leave half of the board to the other rooms.
    let images = drafting.orbit(Cell::new(0, 1)).len();
    let hall = drafting.favoured(Aspect::Layout, HALLS).min(area / 2 / images);
    let halls = vec![hall; if hall > 0 { (area / 100 / images).max(1) } else { 0 }];
    let puzzle = drafting.grown_rooms(&halls, areas, WINDING);
    // A large room that is written full takes a given in nearly every cell, so a signpost keeps it sparse for now.
    let mut signed = puzzle.clone();
    for room in puzzle.rooms().iter().filter(|room| room.len() > HIGHEST) {
        let count =
            drafting.between((room.len() as i32 / 4).min(HIGHEST as i32), (HIGHEST as i32).min(room.len() as i32 / 2));
        signed.set(Place::Room(room[0]), Clue::Number(count as u32));
    }
    let answer = drafting.solve(&signed, f64::from(drafting.leaning(Aspect::Ink, 65, 90)) / 100.0)?;
    Some(Draft::revealed(puzzle, answer))
}
