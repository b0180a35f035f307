//! Random boards: the ends of the paths of a weave. Symmetric numbers come from symmetric paths.

use enpitsu_core::prelude::*;

use super::weave::{Strand, Weave};

/// Symmetric numbers give a symmetric solution, of which a solver need find only half. So that is not the default.
pub(super) const RECIPE: Recipe = Recipe { draft, vary, ..Recipe::new(8, Symmetry::None, Thinning::Keep) };

/// The fewest cells of a path.
const SHORTEST: usize = 3;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    /// A weave starts as single cells, and needs many moves to join them into long paths.
    const MOVES_A_CELL: usize = 200;
    let (size, cost) = (drafting.size, cost(drafting));
    let mut weave = Weave::new(&Answer::new(size));
    let images = drafting.symmetry.images(Cell::new(0, 0).into(), size).len();
    for _ in drafting.in_time(0..MOVES_A_CELL * size.area() / images) {
        weave.extend(size.cell(drafting.below(size.area())), drafting, cost);
    }
    // A large board always has a few stubs, so the last moves go to those.
    for _ in drafting.in_time(0..MOVES_A_CELL) {
        let stubs: Vec<Strand> = weave.strands().into_iter().filter(|strand| strand.cells < SHORTEST).collect();
        if stubs.is_empty() {
            break;
        }
        drafting.in_time(stubs).for_each(|stub| stir(&mut weave, stub.ends[0].into(), drafting));
    }
    numbered(weave, drafting)
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// A cut adds a pair, which makes a puzzle easier, so it is rare.
    const CUTTING: f64 = 0.04;
    let mut weave = Weave::new(&draft.answer);
    if drafting.chance(CUTTING) {
        weave.cut(drafting.cell_near(near, 1), drafting.symmetry);
    }
    stir(&mut weave, near, drafting);
    numbered(weave, drafting).filter(|varied| varied.answer != draft.answer)
}

/// Moves the ends near a place about. Most cells are no end, and most moves would lay a path beside itself.
fn stir(weave: &mut Weave, near: Place, drafting: &mut Drafting) {
    let cost = cost(drafting);
    for _ in 0..drafting.between(20, 120) {
        weave.extend(drafting.cell_near(near, 2), drafting, cost);
    }
}

/// Each path has a cost, so that paths grow long, and so has each cell that one is too short or too long.
fn cost(drafting: &Drafting) -> impl Fn(Strand) -> i32 + Copy + use<> {
    let size = drafting.size;
    // Easy logic clears a large board only if the numbers wall one another in.
    let is_packed = drafting.difficulty == Difficulty::Easy && size.area() > 400;
    let longest = if is_packed { 5 } else { usize::MAX };
    // The dearer a path, the fewer there are. Most published boards have 6 to 10 for 100 cells.
    let each = if size.area() <= 150 { drafting.favoured(Aspect::Clues, &[3, 4, 6]) } else { 1 };
    // Many setters keep their numbers off the rim, so that paths run round them.
    let on_rim = if size.area() <= 150 { drafting.favoured(Aspect::Layout, &[0, 1, 2]) } else { 0 };
    move |Strand { ends, cells }| {
        let misfit = (3 + each) * SHORTEST.saturating_sub(cells) + 2 * cells.saturating_sub(longest);
        (each + misfit + on_rim * ends.iter().filter(|&&end| size.neighbours(end).count() < 4).count()) as i32
    }
}

/// The puzzle whose paths are those of a weave. `None` if one is too short.
fn numbered(mut weave: Weave, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, strands) = (drafting.blank(), weave.strands());
    strands.iter().all(|strand| strand.cells >= SHORTEST).then_some(())?;
    for (strand, number) in drafting.shuffled(strands).into_iter().zip(1..) {
        strand.ends.iter().for_each(|end| puzzle.set(end, Clue::Number(number)));
    }
    Some(Draft { puzzle, answer: weave.answer() })
}
