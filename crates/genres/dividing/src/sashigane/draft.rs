//! Random boards: search divides a blank board, and each bend and end is a clue until it is thinned away.

use enpitsu_core::prelude::*;
use enpitsu_rules::tiling::regions;

use super::{CIRCLE, arrow};

/// Most published boards have 14 to 23 clues in 100 cells. The density is that of borders, and gives Ls of about five cells.
pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    density: 0.2,
    // An L has two ends for its one bend, and published boards have as many circles as arrows.
    dull: &[arrow(Dir::Up), arrow(Dir::Down), arrow(Dir::Left), arrow(Dir::Right)],
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(14, 21))
};

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let answer = drafting.solve(&drafting.blank(), RECIPE.density)?;
    Some(clued(answer, drafting))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let answer = drafting.solve_like(&drafting.blank(), &draft.answer, near)?;
    Some(clued(answer, drafting))
}

/// Many published circles have no number. Here they are those of every so many regions.
fn clued(answer: Answer, drafting: &Drafting) -> Draft {
    let every = drafting.favoured(Aspect::Values, &[2, 3, 3, 5]);
    let mut draft = Draft::revealed(drafting.blank(), answer);
    for &cell in regions(&draft.answer).iter().skip(1).step_by(every).flatten() {
        if draft.puzzle.number(cell).is_some() {
            draft.puzzle.set(cell, Clue::Symbol(CIRCLE, None));
        }
    }
    draft
}
