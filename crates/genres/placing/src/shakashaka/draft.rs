//! Random boards. Few layouts of black cells have a solution, so search chooses them together with the triangles.

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Outcome, Solver};
use enpitsu_rules::objects::touching;

use super::pieces::{Contents, Pieces, state_rectangles};
use super::{BLACK, RECTANGLES};

/// Most published boards have 7 to 12 numbers in 100 cells.
pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    dull: &[Clue::Block(Some(0))],
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(6, 12))
};

/// The work a cell that search gets for a board.
const WORK: u64 = 20_000;
/// A variation may change the cells up to this many steps from its place.
const REACH: i32 = 3;

/// In 100 cells. Few published boards have over 18, but a large one has more places that need mending.
fn most_black(size: Size) -> usize {
    if size.area() > 200 { 26 } else { 18 }
}

/// A board on which any cell may be black.
struct Canvas {
    solver: Solver,
    pieces: Pieces,
    black: PlaceMap<Lit>,
}

impl Canvas {
    /// The cells that are not `loose` keep what they have in the `old` draft.
    fn new(old: &Draft, loose: &Grid<bool>, drafting: &Drafting) -> Canvas {
        let size = drafting.size;
        let (mut solver, mut pieces, mut black) = (Solver::new(), Pieces::new(size), PlaceMap::new(size));
        Builder::borrowing(&mut solver, size, |model| {
            for cell in drafting.in_time(size.cells()) {
                let [is_empty, triangles @ ..] = [0, 1, 2, 3, 4].map(|value| match loose[cell] {
                    true => model.helper(),
                    false => Lit::TRUE.is(old.answer.get(cell) == Some(value)),
                });
                pieces[cell] = Contents { has_triangle: model.or(triangles), is_empty, triangles };
                if loose[cell] {
                    let first = drafting.orbit(cell)[0];
                    black[cell] = if first == cell { model.helper() } else { black[first] };
                    model.exactly(triangles.into_iter().chain([is_empty, black[cell]]), 1);
                } else {
                    black[cell] = Lit::TRUE.is(old.puzzle.clue(cell).is_some());
                }
            }
            let is_near =
                Grid::from_fn(size, |cell| loose[cell] || touching(cell).any(|next| loose.get(next) == Some(&true)));
            if !drafting.budget.is_stopped() {
                state_rectangles(&pieces, &mut model.for_rule(RECTANGLES.id), |cell| is_near[cell]);
            }
            // On most published boards next to no black cell has another beside it.
            let most_beside = drafting.favoured(Aspect::Regions, &[1, 0, 0]);
            for cell in size.cells().filter(|&cell| is_near[cell]) {
                model.at_most_if(black[cell], size.neighbours(cell).map(|next| black[next]), most_beside);
            }
        });
        Canvas { solver, pieces, black }
    }

    /// Has search try a literal first, and the sooner the higher its rank.
    fn wish(&mut self, lit: Lit, rank: i32, drafting: &mut Drafting) {
        if !lit.is_constant() {
            self.solver.prefer(lit);
            self.solver.favour(lit, f64::from(100 * rank + drafting.between(1, 99)));
        }
    }

    fn finish(mut self, assumed: &[Lit], drafting: &Drafting) -> Option<Draft> {
        let budget = drafting.budget.clone().with_work(WORK * drafting.size.area() as u64);
        (self.solver.solve(assumed, &budget) == Outcome::Satisfied).then_some(())?;
        let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(drafting.size));
        for cell in drafting.size.cells() {
            let triangle = self.pieces[cell].triangles.iter().position(|&lit| self.solver.in_model(lit));
            match self.solver.in_model(self.black[cell]) {
                true => puzzle.set(cell, BLACK),
                false => answer.set(cell, triangle.map_or(0, |index| index as i32 + 1)),
            }
        }
        // Published solutions have a triangle in about half of their cells.
        let is_lively = 5 * drafting.size.cells().filter(|cell| answer.on(cell)).count() >= 2 * drafting.size.area();
        let is_open = 100 * puzzle.cell_clues().count() <= most_black(drafting.size) * drafting.size.area().max(100);
        ((is_lively && is_open) || drafting.size.area() < 36).then(|| Draft::revealed(puzzle, answer))
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let blank = Draft { puzzle: drafting.blank(), answer: Answer::new(drafting.size) };
    let mut canvas = Canvas::new(&blank, &Grid::filled(drafting.size, true), drafting);
    // The shapes between these black cells force about as many again.
    let seeded = f64::from(drafting.leaning(Aspect::Layout, 4, 10)) / 100.0;
    for cell in drafting.shuffled(drafting.size.cells()) {
        if drafting.orbit(cell)[0] == cell {
            let is_seed = drafting.chance(seeded);
            canvas.wish(canvas.black[cell].is(is_seed), 1 + i32::from(is_seed), drafting);
        }
        canvas.wish(canvas.pieces[cell].triangles[drafting.below(4)], 0, drafting);
    }
    canvas.finish(&[], drafting)
}

/// Turns a cell near a place black or white, and lays the shapes round it and its images anew.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let spot = drafting.cell_near(near, 1);
    let (spots, was_black) = (drafting.orbit(spot), |cell: Cell| draft.puzzle.clue(cell).is_some());
    let loose = Grid::from_fn(drafting.size, |cell| spots.iter().any(|spot| spot.distance(cell) <= REACH));
    let mut canvas = Canvas::new(draft, &loose, drafting);
    for cell in drafting.shuffled(drafting.size.cells().filter(|&cell| loose[cell])) {
        canvas.wish(canvas.black[cell].is(was_black(cell)), 1, drafting);
        canvas.wish(canvas.pieces[cell].triangles[drafting.below(4)], 0, drafting);
    }
    let turned = canvas.black[spot].is(!was_black(spot));
    canvas.finish(&[turned], drafting)
}
