//! What a connected sea means for the coasts, as counts. They serve where the islands are few and large, so that the
//! sea is barely long enough to part them.
//!
//! Islands that meet at a corner, or touch the frame, never close a ring, which would cut the sea in two. So by Euler's
//! formula, the pairs of adjacent shaded cells, the chequered blocks and the islands on the frame add up to one less
//! than the shaded cells and the islands. A *strip* is two adjacent rows or columns, and such a pair or block *crosses*
//! it. An island's area says how many strips it lies in, and each of those is crossed wherever it parts the island from
//! the frame.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::ladder::Ladder;
use enpitsu_rules::marks::{NO_2X2, SHADED_CONNECTED, marked};

use super::ONE_CLUE;
use super::owners::{Island, islands};

pub(super) const COASTS: Aid = Aid::new(Use::Reserve, &state).needing(&[ONE_CLUE.id, SHADED_CONNECTED.id, NO_2X2.id]);

/// How many crossings are counted in each strip. A sea with more than this for each is not short of cells.
const COUNTED: usize = 4;

/// For the rows, and then for the columns.
type BothWays<T> = [Vec<T>; 2];

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded, islands) = (puzzle.size, marked(model), islands(puzzle, model));
    let sea = islands.iter().try_fold(size.area(), |left, island| left.checked_sub(island.area?));
    let Some(sea) = sea.filter(|sea| (1..=COUNTED * (size.width() + size.height())).contains(sea)) else { return };
    let (shaded, mut model) = (Grid::from_fn(size, |cell| shaded[cell]), model.definitions());

    let (strips, chequers) = crossings(&shaded, &mut model);
    let chequers = Ladder::new(&mut model, chequers, islands.len() + 1).rungs;
    span_sea(&shaded, &strips, &mut model);
    let (rim, mut on_frame) = (rim(size), Vec::new());
    for island in islands.iter() {
        forbid_own_chequers(island, &shaded, &mut model);
        span_island(island, &strips, &mut model);
        on_frame.push(land_once(island, &rim, &mut model));
    }
    // With the frame, these join the islands into a forest.
    model.at_most(on_frame.iter().chain(&chequers).copied(), islands.len());
    // A chequered block crosses two strips, so it is taken off once.
    let crossed = strips.iter().flatten().flat_map(|strip| strip.rungs.iter().copied());
    let terms = crossed.chain(on_frame).chain(chequers.iter().map(|&rung| !rung));
    model.at_most(terms, sea + islands.len() - 1 + chequers.len());
}

/// How often each strip is crossed, and a literal for each way in which a block can be chequered.
fn crossings(shaded: &Grid<Lit>, model: &mut Constraints) -> (BothWays<Ladder>, Vec<Lit>) {
    let (size, mut chequers) = (shaded.size(), Vec::new());
    let [mut rows, mut columns] = [size.height(), size.width()].map(|lines| vec![Vec::new(); lines - 1]);
    for corner in size.inner_corners() {
        let [a, b, c, d] = corner.cells().map(|cell| shaded[cell]);
        let both = [model.and([a, !b, !c, d]), model.and([!a, b, c, !d])];
        for list in [&mut rows[corner.row as usize - 1], &mut columns[corner.col as usize - 1], &mut chequers] {
            list.extend(both);
        }
    }
    for edge in size.inner_edges() {
        let [first, second] = edge.cells();
        let strip = if edge.is_vertical() { &mut columns[first.col as usize] } else { &mut rows[first.row as usize] };
        strip.push(model.and([shaded[first], shaded[second]]));
    }
    let counted = |strips: Vec<Vec<Lit>>| strips.into_iter().map(|lits| Ladder::new(model, lits, COUNTED)).collect();
    ([rows, columns].map(counted), chequers)
}

/// Whether each row and column has one of the cells.
fn occupied(cells: impl Iterator<Item = (Cell, Lit)>, model: &mut Constraints) -> BothWays<Lit> {
    let [mut rows, mut columns] = [model.size().height(), model.size().width()].map(|lines| vec![Vec::new(); lines]);
    for (cell, lit) in cells {
        rows[cell.row as usize].push(lit);
        columns[cell.col as usize].push(lit);
    }
    [rows, columns].map(|lines| lines.into_iter().map(|lits| model.or(lits)).collect())
}

/// A strip is crossed just if the sea is in both of its lines.
fn span_sea(shaded: &Grid<Lit>, strips: &BothWays<Ladder>, model: &mut Constraints) {
    let lines = occupied(shaded.size().cells().map(|cell| (cell, shaded[cell])), model);
    for (pair, strip) in lines.iter().zip(strips).flat_map(|(lines, strips)| lines.windows(2).zip(strips)) {
        model.equal_any(!strip.at_least(1), [!pair[0], !pair[1]]);
    }
}

/// The island's height and width hold its area, and the sea passes it on each side that is not at the frame.
fn span_island(island: &Island, strips: &BothWays<Ladder>, model: &mut Constraints) {
    let lines = occupied(island.cells.iter().map(|&cell| (cell, island.has(cell))), model);
    let [height, width] = lines.each_ref().map(|lines| Ladder::new(model, lines.iter().copied(), usize::MAX));
    for rows in 1..=height.rungs.len() {
        model.any([height.at_least(rows + 1), width.at_least(island.area.unwrap_or(0).div_ceil(rows))]);
    }
    for (along, across) in [(0, 1), (1, 0)] {
        let [first, last] = [lines[across][0], lines[across][lines[across].len() - 1]];
        for (pair, strip) in lines[along].windows(2).zip(&strips[along]) {
            for &is_there in pair.iter().filter(|&&lit| lit != Lit::FALSE) {
                model.implies_any(is_there, [first, strip.at_least(1)]);
                model.implies_any(is_there, [last, strip.at_least(1)]);
                model.implies_any(is_there, [first, last, strip.at_least(2)]);
            }
        }
    }
}

/// An island does not meet itself at a corner between two shaded cells.
fn forbid_own_chequers(island: &Island, shaded: &Grid<Lit>, model: &mut Constraints) {
    for (&cell, dir) in island.cells.iter().flat_map(|cell| [(cell, Dir::Left), (cell, Dir::Right)]) {
        let (beside, below) = (cell.step(dir), cell.step(Dir::Down));
        if shaded.size().contains(below.step(dir)) {
            model.forbid([island.has(cell), island.has(below.step(dir)), shaded[beside], shaded[below]]);
        }
    }
}

/// An island has at most one stretch of the rim. Returns whether it has one.
fn land_once(island: &Island, rim: &[Cell], model: &mut Constraints) -> Lit {
    let own: Vec<Lit> = rim.iter().map(|&cell| island.has(cell)).collect();
    let ends: Vec<Lit> = (0..own.len()).map(|at| model.and([own[at], !own[(at + 1) % own.len()]])).collect();
    model.at_most(ends, 1);
    model.or(own)
}

/// The cells along the frame, clockwise.
fn rim(size: Size) -> Vec<Cell> {
    let mut rim = vec![Cell::new(0, 0)];
    for dir in [Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
        rim.extend(size.ray(rim[rim.len() - 1], dir));
    }
    rim.pop();
    rim
}

#[cfg(test)]
mod tests {
    use enpitsu_core::Budget;
    use enpitsu_core::drafting::Order;
    use enpitsu_core::model::{Model, Purpose};
    use enpitsu_core::prelude::*;
    use enpitsu_kernel::Outcome;

    /// A sea that grows at random, with a number on each island that it leaves.
    fn archipelago(dice: &mut Drafting) -> Option<(Puzzle, Answer)> {
        dice.size = Size::of(dice.between(1, 9), dice.between(2, 9));
        let (size, mut puzzle) = (dice.size, dice.blank());
        let mut sea = vec![size.cell(dice.below(size.area()))];
        for _ in 0..dice.below(2 * size.area()) {
            let next = sea[sea.len() - 1 - dice.below(sea.len().min(4))].step(dice.pick(&Dir::ALL)?);
            let is_pool = |corner: Corner| corner.cells().iter().all(|cell| *cell == next || sea.contains(cell));
            if size.contains(next) && !sea.contains(&next) && !next.corners().into_iter().any(is_pool) {
                sea.push(next);
            }
        }
        for island in Rooms::groups(size, |cell| !sea.contains(&cell)).iter() {
            puzzle.set(dice.pick(island)?, Clue::Number(island.len() as u32));
        }
        let mut answer = puzzle.blank_answer();
        sea.iter().for_each(|cell| answer.set(cell, 1));
        answer.finish(&puzzle);
        Some((puzzle, answer))
    }

    #[test]
    fn every_sea_keeps_to_the_counts() {
        let (order, budget) = (Order::new(Genre(&crate::nurikabe::SPEC)), Budget::unlimited());
        let mut dice = Drafting::new(&order, 0, &budget).unwrap();
        for _ in 0..1000 {
            let (puzzle, answer) = archipelago(&mut dice).unwrap();
            assert!(is_solution(&puzzle, &answer), "{puzzle:?}");
            let mut model = Model::build(&puzzle, Purpose::Solve, &budget).unwrap();
            model.reinforce();
            model.literals(&answer).into_iter().for_each(|(lit, _)| model.require(lit));
            assert_eq!(model.search(&budget), Outcome::Satisfied, "{puzzle:?} {answer:?}");
        }
    }
}
