//! Drafting an Aqre. A number says most where its room is nearly empty or nearly full, so the shading follows the rooms.

use enpitsu_core::prelude::*;

/// Published boards have 9 to 28 numbers in 100 cells, and 13 in the median.
pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    // One published number in seven is a 0.
    dull: &[Clue::Number(0)],
    variants: &[(super::BORDERS, WITH_BORDERS)],
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(9, 17))
};

/// Borders can only follow the shading, so they seldom close a room, and they are the clues.
const WITH_BORDERS: Recipe =
    Recipe { draft: draft_borders, vary: vary_borders, ..Recipe::new(10, Symmetry::None, Thinning::Keep) };

/// How often a change may add a room or shrink the largest.
const SPLITTING: f64 = 0.1;

/// Published boards have 11 to 32 rooms in 100 cells, and most have up to six cells.
fn shape(drafting: &Drafting) -> RoomShape {
    let rectangles = drafting.favoured(Aspect::Layout, &[false, false, true]);
    RoomShape { least: 2, most: drafting.leaning(Aspect::Regions, 9, 22) as usize, rectangles }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.rooms(shape(drafting));
    let mut wish = puzzle.blank_answer();
    for room in puzzle.rooms().iter() {
        // Published solutions shade 51 to 65 cells in 100.
        let value = i32::from(drafting.chance(0.58));
        room.iter().for_each(|cell| wish.set(cell, value));
    }
    let anywhere = puzzle.size.cell(drafting.below(puzzle.size.area()));
    let answer = drafting.solve_like(&puzzle, &wish, anywhere.into())?;
    Some(Draft::revealed(puzzle, answer))
}

/// Moves a border near a place, or solves again toward one colour in the room there.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, cell, shape) = (draft.puzzle.clone(), drafting.cell_near(near, 1), shape(drafting));
    puzzle.weaken_all();
    let mut wish = draft.answer.clone();
    if drafting.chance(0.5) {
        let value = i32::from(drafting.chance(0.5));
        puzzle.rooms().holding(cell).iter().for_each(|other| wish.set(other, value));
    } else {
        let changed = match shape.rectangles || drafting.chance(0.2) {
            true => drafting.rework_rooms(&puzzle, near, shape),
            false => drafting.hand_over(&puzzle, cell, |_| true)?,
        };
        // Smaller rooms always say more, so changes would grind them all down.
        let largest = |rooms: &Rooms| rooms.iter().map(<[_]>::len).max();
        let (old, new) = (puzzle.rooms(), changed.rooms());
        if (new.len() > old.len() || largest(&new) < largest(&old)) && !drafting.chance(SPLITTING) {
            return None;
        }
        puzzle = changed;
        if is_solution(&puzzle, &wish) {
            return Some(Draft::revealed(puzzle, wish));
        }
    }
    let answer = drafting.solve_like(&puzzle, &wish, near)?;
    Some(Draft::revealed(puzzle, answer))
}

/// Draws or rubs out a border and its images, if they all part the colours.
fn toggle_border(Draft { puzzle, answer }: &mut Draft, edge: Edge, drafting: &Drafting) -> Option<()> {
    let parts_colours =
        |place: &Place| matches!(place, Place::Edge(own) if answer.on(own.cells()[0]) != answer.on(own.cells()[1]));
    let (images, is_drawn) = (drafting.symmetry.orbit(edge, drafting.size), puzzle.walls[edge]);
    images.iter().all(parts_colours).then(|| images.iter().for_each(|image| puzzle.walls[image] = !is_drawn))
}

fn draft_borders(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.blank();
    let mut draft = Draft { answer: drafting.solve(&puzzle, 0.6)?, puzzle };
    for edge in drafting.shuffled(drafting.size.inner_edges()).into_iter().step_by(2) {
        toggle_border(&mut draft, edge, drafting);
    }
    // Borders alone do not say which colour is which.
    Some(Draft::revealed(draft.puzzle, draft.answer))
}

fn vary_borders(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut draft, cell) = (old.clone(), drafting.cell_near(near, 1));
    draft.puzzle.weaken_all();
    if drafting.chance(0.3) {
        draft.answer = drafting.solve_like(&draft.puzzle, &old.answer, near)?;
    }
    let next = drafting.pick(&Vec::from_iter(drafting.size.neighbours(cell)))?;
    toggle_border(&mut draft, cell.edge_to(next), drafting)?;
    Some(Draft::revealed(draft.puzzle, draft.answer))
}
