//! A draft with some of its clues hidden, and the setter's way of mending it: to show a clue wherever logic stops.

use enpitsu_core::prelude::*;

/// Clues that go together, each with what is left of it when it is hidden.
pub(super) type Group = Vec<(Place, Option<Clue>)>;

/// Places this many steps apart seldom stall for one reason, so each gets a clue in the same round.
const APART: i32 = 7;

/// The spare clues in the groups that go together.
pub(super) fn orbits(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Group> {
    let mut clues = puzzle.spare_clues();
    let first_image = |&(place, _): &(Place, Option<Clue>)| symmetry.orbit(place, puzzle.size)[0];
    clues.sort_by_cached_key(first_image);
    clues.chunk_by(|a, b| first_image(a) == first_image(b)).map(<[_]>::to_vec).collect()
}

/// Shows groups of `hidden` again, as they are in `full`, until `judge` finds no place open. Returns those groups, or
/// `None` if even all are not enough. If `all_suffice`, the judge is not asked about that.
///
/// Each round serves every part of the board, so a larger board takes hardly more rounds.
pub(super) fn mend(
    puzzle: &mut Puzzle,
    full: &Puzzle,
    hidden: &mut Vec<Group>,
    all_suffice: bool,
    mut judge: impl FnMut(&Puzzle) -> Option<Vec<Place>>,
) -> Option<Vec<Group>> {
    let mut shown = Vec::new();
    while !(all_suffice && hidden.is_empty()) {
        // A board that the judge gives up on is open everywhere.
        let open = judge(puzzle).unwrap_or_else(|| puzzle.size.cells().map(Place::from).collect());
        if open.is_empty() {
            break;
        }
        if hidden.is_empty() {
            return None;
        }
        for group in take_nearest(hidden, &open, puzzle.size) {
            group.iter().for_each(|&(place, _)| puzzle.set(place, full.clue(place)));
            shown.push(group);
        }
    }
    Some(shown)
}

/// Takes out the groups that are nearest to the open places, and far from each other. There is at least one.
fn take_nearest(hidden: &mut Vec<Group>, open: &[Place], size: Size) -> Vec<Group> {
    let steps = steps_from(open, size);
    let nearest_cell = |group: &Group| {
        let cells = group.iter().map(|&(place, _)| place.nearest_cell(size));
        cells.min_by_key(|&cell| steps[cell]).expect("a group has a clue")
    };
    // Of two that are as near, the one that was hidden later is more likely to have been the last straw.
    hidden.reverse();
    hidden.sort_by_cached_key(|group| steps[nearest_cell(group)]);
    let reach = steps[nearest_cell(&hidden[0])] + 1;
    let mut served: Vec<Cell> = Vec::new();
    let is_taken = |group: &mut Group| {
        let cell = nearest_cell(group);
        let is_taken = steps[cell] <= reach && served.iter().all(|other| other.distance(cell) >= APART);
        if is_taken {
            served.extend(group.iter().map(|&(place, _)| place.nearest_cell(size)));
        }
        is_taken
    };
    let taken = hidden.extract_if(.., is_taken).collect();
    hidden.reverse();
    taken
}

/// By cell: how many steps away the nearest of some places is.
fn steps_from(places: &[Place], size: Size) -> Grid<i32> {
    let mut steps = Grid::filled(size, size.rows + size.cols);
    places.iter().for_each(|place| steps[place.nearest_cell(size)] = 0);
    let cells: Vec<Cell> = size.cells().collect();
    for &cell in cells.iter().chain(cells.iter().rev()) {
        steps[cell] = size.neighbours(cell).map(|other| steps[other] + 1).fold(steps[cell], i32::min);
    }
    steps
}
