//! Drafting a Nurikabe: islands grow out of a full sea until no 2x2 block of it is left.

use enpitsu_core::prelude::*;

/// Islands grow to this area, and larger only where nothing else drains a block.
const USUAL_AREA: usize = 4;
const ROUNDS: usize = 8;
/// From this round on, a new island may be started.
const LATE: usize = 2;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    let apart = |puzzle: &Puzzle, cell: Cell| {
        let around = Rect { top: cell.row - 2, left: cell.col - 2, bottom: cell.row + 3, right: cell.col + 3 };
        around.cells().all(|other| !(1..=2).contains(&other.distance(cell)) || puzzle.clue(other).is_none())
    };
    drafting.scatter(&mut puzzle, Clue::Unknown, 12, apart);
    let sea = Grid::from_fn(puzzle.size, |cell| puzzle.clue(cell).is_none());
    drain(puzzle, sea, drafting)
}

/// Moves a clue within its island, or floods some of an island and grows the islands again.
pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, size) = (draft.puzzle.clone(), drafting.size);
    let mut sea = Grid::from_fn(size, |cell| draft.answer.on(cell));
    let (islands, spot) = (Rooms::groups(size, |cell| !sea[cell]), drafting.cell_near(near, 1));
    let island = islands.iter().min_by_key(|cells| cells.iter().map(|cell| cell.distance(spot)).min())?;
    let root = *island.iter().find(|cell| puzzle.clue(cell).is_some())?;
    let is_tip = |&cell: &Cell| cell != root && size.neighbours(cell).filter(|&next| !sea[next]).count() == 1;
    match drafting.below(6) {
        0..=2 => {
            let to = drafting.pick(island).filter(|&to| to != root)?;
            puzzle = drafting.blank();
            let roots = drafting.anchors(&islands, Some(&draft.puzzle), Some(to))?;
            roots.into_iter().for_each(|cell| puzzle.set(cell, Clue::Unknown));
        }
        3 => {
            let tip = drafting.pick(&island.iter().copied().filter(is_tip).collect::<Vec<_>>())?;
            sea[tip] = true;
        }
        choice => {
            let gone = choice == 4;
            for root in drafting.orbit(root) {
                islands.holding(root).iter().for_each(|&cell| sea[cell] = gone || cell != root);
                puzzle.set(root, (!gone).then_some(Clue::Unknown));
            }
        }
    }
    drain(puzzle, sea, drafting).filter(|varied| varied.puzzle.clues != draft.puzzle.clues)
}

/// Grows islands, or starts new ones, until no 2x2 block is sea. The sea stays connected.
fn drain(mut puzzle: Puzzle, mut sea: Grid<bool>, drafting: &mut Drafting) -> Option<Draft> {
    let size = puzzle.size;
    let is_pool = |sea: &Grid<bool>, corner: Corner| corner.cells().iter().all(|&cell| sea[cell]);
    let is_connected = |sea: &Grid<bool>| Rooms::groups(size, |cell| sea[cell]).len() == 1;
    let mut pools: Vec<Corner> = size.inner_corners().filter(|&corner| is_pool(&sea, corner)).collect();
    let mut islands = Rooms::groups(size, |cell| !sea[cell]);
    for round in 0..ROUNDS {
        for corner in drafting.shuffled(pools.iter().copied()) {
            for cell in drafting.shuffled(corner.cells()) {
                if !is_pool(&sea, corner) {
                    break;
                }
                let mut touched: Vec<usize> = size.neighbours(cell).filter_map(|next| islands.find(next)).collect();
                touched.dedup();
                let (cells, new) = match touched[..] {
                    [island] if islands[island].len() < USUAL_AREA + round => (vec![cell], false),
                    [] if round >= LATE => (drafting.orbit(cell), true),
                    _ => continue,
                };
                let mut trial = sea.clone();
                cells.iter().for_each(|&cell| trial[cell] = false);
                let stands_alone = |&cell: &Cell| sea[cell] && size.neighbours(cell).all(|next| trial[next]);
                if (!new || cells.iter().all(stands_alone)) && is_connected(&trial) {
                    if new {
                        cells.iter().for_each(|cell| puzzle.set(cell, Clue::Unknown));
                    }
                    sea = trial;
                    islands = Rooms::groups(size, |cell| !sea[cell]);
                }
            }
        }
        pools.retain(|&corner| is_pool(&sea, corner));
    }
    let mut answer = puzzle.blank_answer();
    puzzle.free_cells().for_each(|cell| answer.set(cell, i32::from(sea[cell])));
    (pools.is_empty() && is_connected(&sea)).then(|| Draft::revealed(puzzle, answer))
}
