//! Drafting a Heyawake. A number says most where its room is nearly full, so the solution shades all that it can.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    // One published number in eight is a 0.
    dull: &[Clue::Number(0)],
    // Published boards have 6 to 14 numbers in 100 cells.
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(5, 12))
};

/// In a larger room even the highest number leaves many ways.
const COMPACT: usize = 12;
/// How often a change may shrink the largest room, as it must where no numbers settle that room.
const WEAR: f64 = 0.1;

/// The largest room of a published board has 6 to 16 cells. Few rooms reach the most that they may have.
fn shape(drafting: &Drafting) -> RoomShape {
    RoomShape { least: 3, most: drafting.leaning(Aspect::Regions, 12, 22) as usize, rectangles: true }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.rooms(shape(drafting));
    let (size, rooms) = (puzzle.size, puzzle.rooms());
    let is_apart = |answer: &Answer, cell: Cell| size.neighbours(cell).all(|next| !answer.on(next));
    // Compact rooms are chequered first, which gives such numbers as the 5 in a 3x3 room.
    let is_chequer = |cell: Cell| {
        let (room, first) = (Rect::around(rooms.holding(cell)), rooms.holding(cell)[0]);
        room.width().min(room.height()) > 1 && room.area() <= COMPACT && cell.distance(first) % 2 == 0
    };
    let (mut wish, mut cuts) = (puzzle.blank_answer(), Cuts::new(size));
    for cell in drafting.shuffled(rooms.iter()).into_iter().flatten().copied().filter(|&cell| is_chequer(cell)) {
        let fits = is_apart(&wish, cell) && cuts.piece(cell, |other| !wish.on(other)).is_none();
        wish.set(cell, i32::from(fits));
    }
    drafting.sprinkle(&mut wish, 100, is_apart);
    let anywhere = size.cell(drafting.below(size.area()));
    let answer = drafting.solve_like(&puzzle, &wish, anywhere.into())?;
    Some(Draft::revealed(puzzle, answer))
}

/// Solves again near a place, sometimes with new rooms there.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    // New rooms come out smaller than the old, so they are the rarer change. A large board cannot wait as long.
    let chance = if drafting.size.area() > 300 { 0.45 } else { 0.25 };
    let mut puzzle = match drafting.chance(chance) {
        true => drafting.rework_rooms(&draft.puzzle, near, shape(drafting)),
        false => draft.puzzle.clone(),
    };
    // Large rooms are the last to be settled, so changes would wear them all away.
    let largest = |puzzle: &Puzzle| puzzle.rooms().iter().map(<[_]>::len).max();
    if largest(&puzzle) < largest(&draft.puzzle) && !drafting.chance(WEAR) {
        return None;
    }
    puzzle.weaken_all();
    let answer = drafting.solve_fuller(&puzzle, &draft.answer, near)?;
    Some(Draft::revealed(puzzle, answer))
}
