//! Counts for the halves of a large room, for their halves, and so on. A room that is nearly three quarters full is
//! settled by how much each part can hold, which clause learning finds only if it has a variable for that.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::marked;

pub(super) const IN_SEARCH: Aid =
    Aid::new(Use::Search, &|puzzle, model| state(puzzle, model, |_, _| puzzle.size.area() <= USUAL_BOARD));
pub(super) const IN_RESERVE: Aid =
    Aid::new(Use::Reserve, &|puzzle, model| state(puzzle, model, |_, _| puzzle.size.area() > USUAL_BOARD));
/// They give no step that the room's number does not. But trial and error searches too, so a hall that is at least two
/// thirds full has them.
pub(super) const IN_TRIALS: Aid =
    Aid::new(Use::Steps, &|puzzle, model| state(puzzle, model, |area, number| area >= 48 && 3 * number >= 2 * area));

/// On a board of more cells they could fill the memory, so there they wait until search proves to need them.
const USUAL_BOARD: usize = 1024;
/// A smaller room needs no help, and the clauses of a larger one grow with the square of its area.
const AREAS: std::ops::RangeInclusive<usize> = 16..=400;

/// A literal for each count from 1 to `most`, which holds if the cells have at least so many. `cells` is reordered.
fn ladder(model: &mut Builder, cells: &mut [Cell], lit: &dyn Fn(Cell) -> Lit, most: usize) -> Vec<Lit> {
    if let [only] = *cells {
        return vec![lit(only)];
    }
    let block = Rect::around(cells);
    let along = |cell: &Cell| if block.height() > 1 { cell.row } else { cell.col };
    cells.sort_unstable_by_key(|cell| (along(cell), *cell));
    let middle = (along(&cells[0]) + along(&cells[cells.len() - 1])) / 2;
    let (area, count) = (cells.len(), cells.len().min(most));
    let (first, second) = cells.split_at_mut(cells.partition_point(|cell| along(cell) <= middle));
    let [first, second] = [first, second].map(|half| ladder(model, half, lit, most));
    let whole: Vec<Lit> = (0..count).map(|_| model.helper()).collect();
    let at_least = |rungs: &[Lit], count: usize| match count.checked_sub(1) {
        Some(index) => rungs.get(index).copied().unwrap_or(Lit::FALSE),
        None => Lit::TRUE,
    };
    let mut model = model.definitions();
    if model.is_for_search() {
        // Search settles the counts of the largest parts first.
        whole.iter().for_each(|&rung| model.favour(rung, area as f64 / *AREAS.end() as f64));
    }
    for (a, b) in (0..=first.len()).flat_map(|a| (0..=second.len()).map(move |b| (a, b))) {
        model.any([!at_least(&first, a), !at_least(&second, b), at_least(&whole, (a + b).min(count))]);
        if a + b < count {
            model.any([at_least(&first, a + 1), at_least(&second, b + 1), !at_least(&whole, a + b + 1)]);
        }
    }
    whole
}

/// `is_needed` gets the area of a room and its number.
fn state(puzzle: &Puzzle, model: &mut Stating, is_needed: impl Fn(usize, usize) -> bool) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter().filter(|room| AREAS.contains(&room.len())) {
        let Some((place, number)) = puzzle.room_number(room) else { continue };
        let Some(unshaded) = room.len().checked_sub(number as usize) else { continue };
        // The rarer colour has the shorter ladders.
        let (count, is_shaded) = (unshaded.min(number as usize), number as usize <= unshaded);
        if count > 0 && is_needed(room.len(), number as usize) && model.spend(room.len()) {
            let rungs = ladder(model, &mut room.to_vec(), &|cell| shaded[cell].is(is_shaded), count + 1);
            let mut here = model.at(place, || msg!("room-has-shaded", room = Place::Room(room[0]), count = number));
            here.require(rungs[count - 1]);
            here.require(!rungs[count]);
        }
    }
}
