//! Random boards: clue cells are scattered, a loop winds round them, and the arrows point where they tell most.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::is_visited;

use super::sides::crossed;
use super::{BLACK, GREY, WHITE, ahead};

/// Most published boards have 8 to 20 numbers in 100 cells.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(16, 22)) };

/// A clue cell that has no colour or arrow yet.
const BLANK: Clue = Clue::Symbol(GREY, None);
/// Chance adds up to this much to what a direction tells, so that arrows do not all point the long way.
const WHIM: i32 = 3;
/// Published boards have about one 0 in this many cells. A larger board, which is harder to mend, may have more.
const CELLS_A_ZERO: usize = 100;
/// Few published numbers are larger, so a larger one is not sought out.
const USUAL_LENGTH: i32 = 3;
/// Variations may add clues up to this many in 100 cells, which is about the most that are published.
const MOST_CLUES: usize = 26;

/// How many clues may stand beside one. On most published boards next to none do.
fn most_beside(drafting: &Drafting) -> usize {
    drafting.favoured(Aspect::Layout, &[0, 0, 1])
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    let most_beside = most_beside(drafting);
    let shunned = Grid::from_fn(drafting.size, |_| drafting.chance(0.2));
    let is_roomy = |puzzle: &Puzzle, cell: Cell| {
        // A third of published clues stand on the rim. Here they would be more, since the loop seldom runs over those.
        let is_shunned = puzzle.size.neighbours(cell).count() < 4 && shunned[cell];
        !is_shunned && puzzle.size.neighbours(cell).filter(|next| puzzle.clue(next).is_some()).count() <= most_beside
    };
    drafting.scatter(&mut puzzle, BLANK, drafting.leaning(Aspect::Clues, 17, 27) as usize, is_roomy);
    // The loop keeps off the clues, and else fills the board with long straight lines, which arrows can pin down.
    let worth = |answer: &Answer, cell: Cell| {
        let [up, down, left, right] = cell.sides().map(|side| answer.on(side));
        match puzzle.clue(cell) {
            Some(_) => -24 * i32::from(up || down || left || right),
            None => 2 * i32::from(up || down || left || right) + i32::from((up && down) || (left && right)),
        }
    };
    let answer = drafting.shaped_loop(false, worth)?;
    aimed(puzzle, answer, drafting)
}

/// Turns an arrow toward a spot, adds a clue there, or moves the loop.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, mut answer, spot) = (draft.puzzle.clone(), draft.answer.clone(), drafting.cell_near(near, 1));
    let is_sparse = 100 * puzzle.cell_clues().count() < MOST_CLUES * puzzle.size.area().max(25);
    let beside = puzzle.size.neighbours(spot).filter(|next| puzzle.clue(next).is_some()).count();
    // A large board has more places that need mending.
    let has_room = is_sparse && (beside <= most_beside(drafting) || puzzle.size.area() > 200);
    match drafting.below(4) {
        0 | 1 => {
            let spot = near.nearest_cell(puzzle.size);
            let in_line = Dir::ALL.iter().flat_map(|&dir| puzzle.size.ray(spot, dir).map(move |cell| (cell, dir)));
            let (cell, away) =
                drafting.pick(&Vec::from_iter(in_line.filter(|(cell, _)| puzzle.clue(cell).is_some())))?;
            puzzle.set(cell, Clue::Pointer(GREY, away.opposite(), None));
        }
        2 if has_room && drafting.orbit(spot).iter().all(|&cell| !is_visited(&answer, cell)) => {
            drafting.orbit(spot).iter().for_each(|cell| puzzle.set(cell, BLANK));
        }
        _ => answer = drafting.nudge_loop(Lattice::Centres, &answer, near)?,
    }
    let varied = aimed(puzzle, answer, drafting)?;
    let zeros = |draft: &Draft| draft.puzzle.cell_numbers().filter(|&(_, number)| number == 0).count();
    let keeps_clues = varied.puzzle.cell_clues().count() >= draft.puzzle.cell_clues().count();
    (keeps_clues && zeros(&varied) <= zeros(draft).max((draft.puzzle.size.area() / CELLS_A_ZERO).pow(2)))
        .then_some(varied)
}

/// Drops the clues that the loop runs over, and gives the others their colours, directions and numbers.
fn aimed(old: Puzzle, mut answer: Answer, drafting: &mut Drafting) -> Option<Draft> {
    let (size, mut puzzle) = (drafting.size, drafting.blank());
    for (cell, clue) in drafting.in_time(old.cell_clues()) {
        if drafting.orbit(cell).into_iter().any(|image| is_visited(&answer, image)) {
            continue;
        }
        let length = |dir: Dir| ahead(size, cell, dir).filter(|edge| answer.on(edge)).count();
        let dir = match clue {
            Clue::Pointer(_, dir, _) => dir,
            _ => drafting.shuffled(Dir::ALL).into_iter().max_by_key(|&dir| {
                let is_free = |edge: &Edge| edge.cells().iter().all(|cell| old.clue(cell).is_none());
                telling(ahead(size, cell, dir).filter(is_free).count() as i32, length(dir) as i32)
                    + drafting.between(0, WHIM)
            })?,
        };
        let is_inside = crossed(size, cell, Dir::Left).filter(|edge| answer.on(edge)).count() % 2 == 1;
        puzzle.set(cell, Clue::Pointer(if is_inside { WHITE } else { BLACK }, dir, Some(length(dir) as u32)));
    }
    size.inner_edges().for_each(|edge| answer.set(edge, answer.on(edge).then_some(1)));
    answer.finish(&puzzle);
    Some(Draft { puzzle, answer })
}

/// How much a number tells of a row of edges: much if they are nearly all drawn. Published boards have few 0s.
fn telling(edges: i32, drawn: i32) -> i32 {
    match (edges, drawn) {
        (0, _) => i32::MIN / 2,
        (_, 0) => -edges - WHIM,
        _ => 2 * drawn.min(USUAL_LENGTH) - edges,
    }
}
