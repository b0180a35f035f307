//! Random ice, and a loop over it. Symmetric ice and walls can have only one loop if that is symmetric too.

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::Outcome;

/// Walls for each 100 cells. Thinning seldom gets below the fewest.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(10, 18)) };

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    /// Ice on the rim can be crossed in only one way, and so gives lines away.
    const ICE_ON_RIM: usize = 2;
    let mut puzzle = drafting.blank();
    // For each 100 cells. Every cell must be visited, so a board with much ice seldom has a loop.
    let ice = drafting.leaning(Aspect::Regions, 10, 16) as usize;
    drafting.freeze(&mut puzzle, ice, ICE_ON_RIM);
    let answer = symmetric_loop(&puzzle, drafting)?;
    Some(Draft::revealed(puzzle, answer))
}

/// A random solution with the symmetry asked for. `None` if there is none, or if finding one takes long.
fn symmetric_loop(puzzle: &Puzzle, drafting: &mut Drafting) -> Option<Answer> {
    /// The work for each cell after which other ice is the quicker way.
    const WORK: u64 = 10_000;
    let mut model = Model::build(puzzle, Purpose::Solve, drafting.budget)?;
    let facts: Vec<(Place, Lit)> = model.answer_facts().map(|fact| (fact.place, fact.lit)).collect();
    let mut lines: PlaceMap<Option<Lit>> = PlaceMap::new(puzzle.size);
    facts.iter().for_each(|&(place, line)| lines[place] = Some(line));
    for (place, line) in drafting.in_time(facts) {
        for image in drafting.symmetry.orbit(place, puzzle.size).into_iter().filter(|&image| image != place) {
            model.exclude(&[line, !lines[image]?]);
        }
        model.solver_mut().prefer(line.is(drafting.chance(RECIPE.density)));
        model.solver_mut().favour(line, f64::from(drafting.between(1, 1000)) / 1000.0);
    }
    let budget = drafting.budget.clone().with_work(WORK * puzzle.size.area() as u64);
    (model.solver_mut().solve(&[], &budget) == Outcome::Satisfied).then(|| model.solution())
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// Most changes keep the ice, since other ice may leave the board with no loop.
    const NEW_ICE: f64 = 0.3;
    let mut puzzle = draft.puzzle.clone();
    if drafting.chance(NEW_ICE) {
        drafting.toggle_ice(&mut puzzle, near);
    }
    drafting.resolve(puzzle, &draft.answer, near)
}
