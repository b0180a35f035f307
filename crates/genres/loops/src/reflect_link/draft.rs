//! Random loops that cross themselves here and there.

use enpitsu_core::prelude::*;
use enpitsu_rules::crossings::CROSS;

use super::{code, reveal, triangle};

/// Most published boards have 14 to 21 marks in 100 cells, crosses included.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(7, 14)) };

/// The worth of a turn that can have a triangle. It is more than that of a straight cell, so that numbers stay small.
const TRIANGLE: i32 = 3;
const STRAIGHT: i32 = 2;
/// A cross cannot be left out for want of a partner, as a triangle can, and published ones seldom touch.
const STRAY_CROSS: i32 = -3;

fn is_crossed(answer: &Answer, cell: Cell) -> bool {
    cell.sides().iter().all(|side| answer.on(side))
}

fn turns(answer: &Answer, cell: Cell) -> bool {
    answer.on(cell.side(Dir::Up)) != answer.on(cell.side(Dir::Down))
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let orbits = Grid::from_fn(size, |cell| drafting.orbit(cell));
    // From none to half of the marks of a published board are crosses.
    let cross = drafting.leaning(Aspect::Layout, 3, 7);
    let worth = |answer: &Answer, cell: Cell| {
        let holds_all = |test: fn(&Answer, Cell) -> bool| orbits[cell].iter().all(|&image| test(answer, image));
        let is_apart = || !size.neighbours(cell).any(|next| is_crossed(answer, next));
        match cell.sides().map(|side| answer.on(side)) {
            [false, false, false, false] => 0,
            [true, true, true, true] if holds_all(is_crossed) && is_apart() => cross,
            [true, true, true, true] => STRAY_CROSS,
            [up, down, ..] if up == down => STRAIGHT,
            _ if holds_all(turns) => TRIANGLE,
            _ => 0,
        }
    };
    // On a large board some cross would always be left with no partner.
    let may_cross = drafting.symmetry == Symmetry::None || size.area() <= 200;
    let answer = drafting.shaped_loop(may_cross, worth)?;
    marked(answer, None, drafting)
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let mut bare = draft.puzzle.clone();
    bare.weaken_all();
    let answer = drafting.solve_like(&bare, &draft.answer, near)?;
    marked(answer, Some(&draft.puzzle), drafting)
}

/// A cross wherever the loop crosses, and a triangle at each turn. One that was in an `old` puzzle stays as it was.
fn marked(answer: Answer, old: Option<&Puzzle>, drafting: &mut Drafting) -> Option<Draft> {
    drafting.uses_board(Lattice::Centres, &answer).then_some(())?;
    let mut puzzle = drafting.blank();
    puzzle.size.cells().filter(|&cell| is_crossed(&answer, cell)).for_each(|cell| puzzle.set(cell, CROSS));
    // Thinning removes whole triangles, so those that are to have no number lose it here.
    // Published boards run from no numbers at all to one on most triangles. A large one needs many.
    let percent = if drafting.size.area() > 200 { 80 } else { drafting.leaning(Aspect::Values, -10, 80) };
    for (place, clue) in reveal(&puzzle, &answer) {
        let is_numbered = match old.and_then(|old| old.clue(place)) {
            Some(old) => old.number().is_some(),
            None => drafting.between(1, 100) <= percent,
        };
        let partners_turn = drafting.orbit(place.cell()?).into_iter().all(|image| turns(&answer, image));
        if partners_turn {
            puzzle.set(place, if is_numbered { Some(clue) } else { triangle(code(clue)? as u32, 0) });
        }
    }
    Some(Draft { puzzle, answer })
}
