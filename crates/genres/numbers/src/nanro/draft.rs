//! Drafting a Nanro: winding rooms of a style, and a solution that writes in as many cells as it can.

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_rules::marks::TWO_GROUPS;

use super::{DOUBLEBACK, OUTSIDE, SIGNPOST};

pub(super) const RECIPE: Recipe =
    Recipe { variants: &[(DOUBLEBACK, DOUBLED_BACK), (SIGNPOST, SIGNPOSTED), (OUTSIDE, FROM_OUTSIDE)], ..PLAIN };

/// With no givens to fall back on, the rooms are redrawn until logic gets through. A board has about 20 rooms in 100 cells,
/// and published ones leave a few of them blank.
const SIGNPOSTED: Recipe =
    Recipe { vary: best_redrawing, withheld: &[Site::Cells], thinning: Thinning::Within(14, 22), ..PLAIN };

/// Likewise, at the size of the published boards.
const DOUBLED_BACK: Recipe = Recipe { size: Size::of(8, 8), ..SIGNPOSTED };

/// Most places outside keep their number. Those say little of the middle, so the board is small and may need a given.
const FROM_OUTSIDE: Recipe =
    Recipe { size: Size::of(8, 8), dull_sites: &[Site::Cells], thinning: Thinning::Within(48, 58), ..PLAIN };

const PLAIN: Recipe = Recipe {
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
/// A room needs three cells in a line for two groups, and is dull with so few.
const FOR_TWO_GROUPS: &[usize] = &[4, 5, 5, 6, 6, 7, 8];
/// But an easy board needs rooms whose groups are seen at a glance.
const FOR_TWO_EASY_GROUPS: &[usize] = &[3, 3, 4, 4, 5];
/// How many changes to a board without givens are compared.
const REDRAWINGS: usize = 5;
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
    let puzzle = match (areas_for_two_groups(drafting), drafting.recipe.withheld) {
        (Some(areas), _) => drafting.grown_rooms(&[], areas, WINDING),
        (None, []) => drafting.grown_rooms(&halls, areas, WINDING),
        // Without givens, logic cannot settle a hall.
        (None, _) => drafting.grown_rooms(&[], SMALL, WINDING),
    };
    let puzzle = drafting.ruled(puzzle);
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

/// `None` unless rooms must have two groups.
fn areas_for_two_groups(drafting: &Drafting) -> Option<&'static [usize]> {
    let areas = if drafting.difficulty == Difficulty::Easy { FOR_TWO_EASY_GROUPS } else { FOR_TWO_GROUPS };
    drafting.ruled(drafting.blank()).has_rule(TWO_GROUPS.id).then_some(areas)
}

/// Of a few changes, the one that the plain rules settle most of. They cost far less than the logic that judges it then.
fn best_redrawing(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let changes: Vec<Draft> = (0..REDRAWINGS).filter_map(|_| redraw(draft, near, drafting)).collect();
    changes.into_iter().min_by_key(|changed| {
        let mut puzzle = changed.puzzle.clone();
        puzzle.size.cells().for_each(|cell| puzzle.set(cell, None));
        let Some(mut model) = Model::build(&puzzle, Purpose::Solve, drafting.budget) else { return usize::MAX };
        _ = model.solver_mut().propagate(Pace::Last);
        model.answer_facts().filter(|fact| model.solver().value(fact.lit).is_none()).count()
    })
}

/// Solves the board again near a place, half the time with other rooms there.
fn redraw(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    if drafting.chance(0.5) {
        return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
    }
    let areas = areas_for_two_groups(drafting).unwrap_or(SMALL);
    let (least, most) = (areas[0], areas[areas.len() - 2]);
    let rooms = drafting.rework_rooms(&draft.puzzle, near, RoomShape { least, most, rectangles: false });
    // A room that is too small has no solution or else always helps logic, so that they would multiply.
    let crumbs = |puzzle: &Puzzle| puzzle.rooms().iter().filter(|room| room.len() < least).count();
    (crumbs(&rooms) <= crumbs(&draft.puzzle)).then_some(())?;
    drafting.resolve(drafting.ruled(rooms), &draft.answer, near)
}
