//! Drafting a Nurimisaki: any shading that keeps the rules, with a circle on each of its capes.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::marked;

use super::{NO_OTHER_CAPE, ways_out};
use crate::clue_cells::without;

/// Published boards have 15 to 21 circles in 100 cells, and two in five have a number. The shading
/// decides where they stand, so none of those boards is symmetric, and search finds such a shading only for small ones.
pub(super) const RECIPE: Recipe = Recipe { draft, vary, ..Recipe::new(10, Symmetry::None, Thinning::Within(4, 10)) };

/// For drafting only. The sheet of the board holds the symmetry.
static SYMMETRIC_CAPES: Rule =
    Rule::new("symmetric-capes", Phrase::verbatim(""), &|_| {}, &state_symmetry).suiting(&[Medium::Shading]);

fn state_symmetry(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let is_cape = Grid::from_fn(size, |cell| {
        let only_by =
            |exit: Cell| size.neighbours(cell).chain([cell]).map(move |own| (own, own != exit && own != cell));
        let shapes = size.neighbours(cell).map(|exit| model.and(only_by(exit).map(|(own, is)| shaded[own].is(is))));
        let shapes: Vec<Lit> = shapes.collect();
        model.or(shapes)
    });
    for cell in size.cells() {
        for image in puzzle.sheet::<Symmetry>().orbit(cell, size).into_iter().filter_map(Place::cell) {
            model.definitions().implies(is_cape[cell], is_cape[image]);
        }
    }
}

/// A board on which a cape needs no circle.
fn bare(drafting: &Drafting) -> Option<Puzzle> {
    let mut puzzle = without(&drafting.blank(), &NO_OTHER_CAPE);
    if drafting.symmetry != Symmetry::None {
        puzzle.set_sheet(drafting.symmetry);
        puzzle.add_rule(&SYMMETRIC_CAPES).ok()?;
    }
    Some(puzzle)
}

fn is_cape(answer: &Answer, cell: Cell) -> bool {
    !answer.on(cell) && ways_out(answer, cell).count() == 1
}

/// Turns single cells over while that keeps the rules and loses no cape. A random shading has too few.
fn add_capes(puzzle: &Puzzle, answer: &mut Answer, drafting: &mut Drafting) {
    /// More passes over the board find hardly any more.
    const PASSES: usize = 6;
    let size = puzzle.size;
    let wanted = size.area() * drafting.leaning(Aspect::Layout, 16, 22) as usize / 100;
    let mut count = size.cells().filter(|&cell| is_cape(answer, cell)).count();
    for cell in drafting.shuffled(Vec::from_iter(size.cells()).repeat(PASSES)) {
        let near = |answer: &Answer| size.neighbours(cell).chain([cell]).filter(|&own| is_cape(answer, own)).count();
        let (before, value) = (near(answer), answer.get(cell));
        answer.set(cell, i32::from(!answer.on(cell)));
        let makes_block =
            |corner: &Corner| corner.cells().iter().all(|&own| size.contains(own) && answer.on(own) == answer.on(cell));
        let gains = count < wanted && near(answer) >= before && !cell.corners().iter().any(makes_block);
        match gains && is_solution(puzzle, answer) {
            true => count += near(answer) - before,
            false => answer.set(cell, value),
        }
    }
}

fn circled(mut answer: Answer, drafting: &Drafting) -> Draft {
    let mut puzzle = drafting.blank();
    for cell in Vec::from_iter(puzzle.size.cells().filter(|&cell| is_cape(&answer, cell))) {
        puzzle.set(cell, Clue::Unknown);
        answer.set(cell, None);
    }
    Draft::revealed(puzzle, answer)
}

/// Published solutions shade 38 to 48 cells in 100.
fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = bare(drafting)?;
    let mut answer = drafting.solve(&puzzle, 0.6)?;
    if drafting.symmetry == Symmetry::None {
        add_capes(&puzzle, &mut answer, drafting);
    }
    Some(circled(answer, drafting))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (puzzle, mut old) = (bare(drafting)?, draft.answer.clone());
    old.finish(&puzzle);
    let answer = drafting.solve_like(&puzzle, &old, near)?;
    Some(circled(answer, drafting))
}
