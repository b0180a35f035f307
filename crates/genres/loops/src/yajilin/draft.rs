//! Random boards: clue cells are scattered, search finds a loop round them, and the arrows point where they tell most.

use enpitsu_core::prelude::*;

use super::BLANK;

pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, density: 0.4, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) };

/// How often a change may exceed the clues of the style, and by how many in 100 cells. Some boards never come right
/// with few.
const OVERDRAWING: f64 = 0.1;
const OVERDRAFT: usize = 6;
/// Chance adds up to this much to what a direction tells, so that arrows do not all point the long way.
const WHIM: i32 = 3;

/// The most clues for each 100 cells. Most published boards have 8 to 18.
fn most_clues(drafting: &Drafting) -> usize {
    // A large board has more places that can get stuck, and needs more room for mending them.
    if drafting.size.area() > 200 {
        return 21;
    }
    // The fewer clues, the harder the steps.
    let fewest = [12, 10, 8][drafting.difficulty as usize];
    drafting.leaning(Aspect::Clues, fewest, fewest + 5) as usize
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    // On about half of published boards next to no clue has another beside it.
    let most_beside = drafting.favoured(Aspect::Layout, &[0, 1]);
    let is_roomy = |puzzle: &Puzzle, cell: Cell| {
        puzzle.size.neighbours(cell).filter(|&next| puzzle.clue(next).is_some()).count() <= most_beside
    };
    // `vary` adds the rest where they are needed.
    drafting.scatter(&mut puzzle, BLANK, most_clues(drafting) * 3 / 4, is_roomy);
    let answer = drafting.solve(&puzzle, RECIPE.density)?;
    Some(aimed(puzzle, answer, drafting))
}

/// Turns an arrow toward a spot, only solves again, adds a clue or moves one.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, spot) = (draft.puzzle.clone(), drafting.cell_near(near, 1));
    let percent = most_clues(drafting) + if drafting.chance(OVERDRAWING) { OVERDRAFT } else { 0 };
    let has_room = puzzle.cell_clues().count() * 100 < percent * puzzle.size.area().max(25);
    match drafting.below(4) {
        0 => {
            let in_line = Dir::ALL.iter().flat_map(|&dir| puzzle.size.ray(spot, dir).map(move |cell| (cell, dir)));
            let watchers: Vec<(Cell, Dir)> = in_line.filter(|(cell, _)| puzzle.clue(cell).is_some()).collect();
            let (cell, away) = drafting.pick(&watchers)?;
            puzzle.set(cell, Clue::Arrow(Some(away.opposite()), None));
            return Some(Draft::revealed(puzzle, draft.answer.clone()));
        }
        1 => {}
        2 if has_room => drafting.orbit(spot).iter().for_each(|cell| puzzle.set(cell, BLANK)),
        _ => _ = drafting.shift_clue(&mut puzzle, near, BLANK)?,
    }
    // The arrows nearby are aimed anew, to suit the new solution.
    for (cell, _) in draft.puzzle.cell_clues().filter(|&(cell, _)| cell.distance(spot) <= 2) {
        puzzle.set(cell, puzzle.clue(cell).and(Some(BLANK)));
    }
    let mut uncounted = puzzle.clone();
    uncounted.weaken_all();
    let answer = drafting.solve_like(&uncounted, &draft.answer, near)?;
    Some(aimed(puzzle, answer, drafting))
}

/// Gives each arrow with no direction one, and every arrow its number.
fn aimed(mut puzzle: Puzzle, answer: Answer, drafting: &mut Drafting) -> Draft {
    for cell in puzzle.size.cells() {
        if puzzle.clue(cell) == Some(BLANK) {
            let best = drafting.shuffled(Dir::ALL).into_iter().max_by_key(|&dir| {
                let line = puzzle.size.ray(cell, dir).filter(|other| puzzle.clue(other).is_none());
                telling(line.clone().count() as i32, line.filter(|other| answer.on(other)).count() as i32)
                    + drafting.between(0, WHIM)
            });
            puzzle.set(cell, Clue::Arrow(best, None));
        }
    }
    Draft::revealed(puzzle, answer)
}

/// How much a number tells of a line of cells: much if they are nearly as full as they can be, or if all are clear.
fn telling(cells: i32, shaded: i32) -> i32 {
    match (cells, shaded) {
        (0, _) => i32::MIN / 2,
        // A fifth of published numbers are 0.
        (_, 0) => cells.min(9) / 4,
        // Up to one shaded cell in six is what a line has by chance.
        _ => 6 * shaded - cells,
    }
}
