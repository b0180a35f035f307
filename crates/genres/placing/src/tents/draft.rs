//! Random boards: trees are planted one by one, each with its tent.

use enpitsu_core::prelude::*;
use enpitsu_rules::objects::touching;

use super::matching::matching;
use super::{TREE, trees};

/// With all of its numbers a board is hardly ever hard, so a walk toward that is cut short, and numbers go instead.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, patience: 3, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Sparingly) };

/// Published boards have about one tree in five cells.
const CELLS_A_TREE: usize = 5;
/// Trees that find no place at first may find one when others have moved. This many in 100 may still be missing.
const MISSING: usize = 10;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut draft = Draft { puzzle: drafting.blank(), answer: Answer::new(drafting.size) };
    let (wanted, mut planted) = (drafting.size.area() / CELLS_A_TREE, 0);
    for cell in drafting.shuffled(drafting.size.cells()) {
        if planted < wanted && plant(&mut draft, cell, drafting) {
            planted += drafting.orbit(cell).len();
        }
    }
    let slack = if drafting.size.area() > 200 { 2 * MISSING } else { MISSING };
    (100 * planted >= (100 - slack) * wanted).then(|| counted(draft))
}

fn counted(Draft { puzzle, mut answer }: Draft) -> Draft {
    answer.finish(&puzzle);
    Draft::revealed(puzzle, answer)
}

/// Plants a tree at a cell and at each of its images, if there is room for all of their tents.
fn plant(draft: &mut Draft, cell: Cell, drafting: &mut Drafting) -> bool {
    let (Draft { puzzle, answer }, orbit) = (draft, drafting.orbit(cell));
    if orbit.iter().any(|cell| puzzle.clue(cell).is_some() || answer.on(cell)) {
        return false;
    }
    let mut pitched = Vec::new();
    for &tree in &orbit {
        let is_free = |spot: &Cell| {
            let is_apart = !answer.on(spot) && !touching(*spot).any(|other| answer.on(other));
            puzzle.clue(spot).is_none() && !orbit.contains(spot) && is_apart
        };
        let Some(spot) = drafting.pick(&Vec::from_iter(puzzle.size.neighbours(tree).filter(is_free))) else {
            pitched.iter().for_each(|spot| answer.set(spot, None));
            return false;
        };
        answer.set(spot, 1);
        pitched.push(spot);
    }
    for tree in orbit {
        puzzle.set(tree, TREE);
        answer.set(tree, None);
    }
    true
}

/// Fells the tree nearest to a place, and plants one again there or close by.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut varied, size, spot) = (draft.clone(), drafting.size, drafting.cell_near(near, 1));
    let felled = trees(&draft.puzzle).min_by_key(|tree| tree.distance(spot))?;
    let owners = matching(size, trees(&draft.puzzle), |cell| draft.answer.on(cell)).taken_by;
    for tree in drafting.orbit(felled) {
        varied.puzzle.set(tree, None);
        size.neighbours(tree).filter(|&cell| owners[cell] == Some(tree)).for_each(|tent| varied.answer.set(tent, None));
    }
    let close = drafting.shuffled(size.cells().filter(|cell| cell.distance(felled) <= 2));
    close.into_iter().any(|cell| plant(&mut varied, cell, drafting)).then(|| counted(varied))
}
