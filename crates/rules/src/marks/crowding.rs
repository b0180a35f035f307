//! How many shaded cells fit in an area, when none may touch and the unshaded cells stay connected. Players know this
//! count as the theory of penalties.
//!
//! A shaded cell ties the grid points at its corners together, with the whole frame as one point, and the ties form a
//! forest. So the ties and the points left untouched add up to fewer than the points. An inner cell makes three ties,
//! one on the rim two and one in a corner one, which is why a crowded room must use the rim and touch every point.

use enpitsu_core::prelude::*;

use super::{NO_TOUCH, UNSHADED_CONNECTED, marked};

pub const CROWDING: Aid = Aid::technique("crowding", phrase!("crowding"), &state)
    .used(Use::Always)
    .needing(&[NO_TOUCH.id, UNSHADED_CONNECTED.id]);

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter() {
        if let Some((clue, count)) = puzzle.room_number(room) {
            bound_waste(model, &shaded, room, count, clue);
        }
    }
}

/// Bounds the waste in a room with `count` shaded cells, if it can afford little. The cells are in reading order.
fn bound_waste(model: &mut Stating, shaded: &PlaceMap<Lit>, room: &[Cell], count: u32, clue: Place) {
    let size = model.size();
    // Search and players settle a small or sparse room without counting.
    if size.rows.min(size.cols) < 2 || room.len() < 12 || 5 * (count as usize) < room.len() {
        return;
    }
    // The cells of other rooms in the same block compete for the same points.
    let block = Rect::around(room);
    let mut areas = vec![room.to_vec()];
    if (room.len() + 1..2 * room.len()).contains(&block.area()) {
        areas.push(block.cells().collect());
    }
    let gaps = rim_gaps(size, room);
    for area in areas {
        let mut points: Vec<Corner> = area.iter().flat_map(|cell| cell.corners()).collect();
        points.sort_unstable();
        points.dedup();
        let all = points.len();
        points.retain(|&point| is_inner(size, point));
        let most_ties = (points.len() + usize::from(points.len() < all)) as i64 - 1;
        let spare = most_ties - (3 * i64::from(count) - gaps.len() as i64);
        let others: Vec<Cell> = area.iter().copied().filter(|cell| room.binary_search(cell).is_err()).collect();
        if spare > (area.len() / 3 + others.len()) as i64 {
            continue;
        }
        let mut waste: Vec<(Lit, u32)> = others.iter().map(|&cell| (shaded[cell], ties(size, cell))).collect();
        let in_area = |cell: &Cell| area.binary_search(cell).is_ok();
        let around = points.iter().map(|point| point.cells().into_iter().filter(in_area).collect::<Vec<_>>());
        for cells in around.chain(gaps.iter().cloned()) {
            waste.push((!model.or(cells.iter().map(|cell| shaded[cell])), 1));
        }
        let text = || msg!("crowded-room", shaded = count, cell = room[0], count = spare);
        model.at(clue, text).weigh_at_most(waste, spare);
    }
}

fn is_inner(size: Size, point: Corner) -> bool {
    point.cells().iter().all(|&cell| size.contains(cell))
}

fn ties(size: Size, cell: Cell) -> u32 {
    (cell.corners().into_iter().filter(|&point| is_inner(size, point)).count() as u32).min(3)
}

/// The ties that the rim can save, each as the one or two adjacent cells of which one must be shaded to save it.
fn rim_gaps(size: Size, room: &[Cell]) -> Vec<Vec<Cell>> {
    let mut savings: Vec<u32> = room.iter().map(|&cell| 3 - ties(size, cell)).collect();
    let mut order: Vec<usize> = (0..room.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(savings[index]));
    let mut gaps = Vec::new();
    for index in order {
        let mut partners = size.neighbours(room[index]).filter_map(|cell| room.binary_search(&cell).ok());
        for _ in 0..std::mem::take(&mut savings[index]) {
            let partner = partners.find(|&other| savings[other] > 0);
            partner.iter().for_each(|&other| savings[other] -= 1);
            gaps.push([index].into_iter().chain(partner).map(|index| room[index]).collect());
        }
    }
    gaps
}

#[test]
fn loses_no_shading() {
    use enpitsu_core::Budget;
    use enpitsu_core::model::{Model, Purpose};
    use enpitsu_kernel::Outcome;

    use super::counts::ROOM_COUNT;

    /// Only the room with the clue can be shaded.
    const FILLING: Filling = Filling::new(
        |puzzle| {
            Slot::flags(puzzle.rooms().iter().filter(|room| puzzle.room_number(room).is_some()).flatten(), Ink::Shade)
        },
        super::declare_shading,
    );
    static BOUNDED: Spec = Spec {
        filling: FILLING,
        rules: &[NO_TOUCH, UNSHADED_CONNECTED, ROOM_COUNT.aided(&[CROWDING])],
        ..Spec::DEFAULTS
    };
    static PLAIN: Spec = Spec { rules: &[NO_TOUCH, UNSHADED_CONNECTED, ROOM_COUNT.aided(&[])], ..BOUNDED };

    let budget = Budget::unlimited();
    let shadings = |spec: &'static Spec, size: Size, room: &[Cell], count: u32| {
        let mut puzzle = Puzzle::blank(Genre(spec), size);
        puzzle.set_rooms(|cell| room.contains(&cell));
        puzzle.set(Place::Room(room[0]), Clue::Number(count));
        let mut model = Model::build(&puzzle, Purpose::Solve, &budget).unwrap();
        std::iter::from_fn(|| (model.search(&budget) == Outcome::Satisfied).then(|| model.exclude_solution())).count()
    };
    let block = |top, left, bottom, right| Rect { top, left, bottom, right }.cells().collect::<Vec<_>>();
    let mut holed = block(0, 0, 4, 5);
    holed.drain(6..8);
    for (size, room, fullest) in [
        (Size::of(5, 4), block(0, 0, 4, 5), 7),
        (Size::of(7, 2), block(0, 0, 2, 7), 4),
        (Size::of(6, 6), block(1, 1, 5, 5), 8),
        (Size::of(6, 6), block(0, 0, 3, 5), 6),
        (Size::of(5, 4), holed, 7),
    ] {
        for count in fullest - 1..=fullest + 1 {
            assert_eq!(
                shadings(&BOUNDED, size, &room, count),
                shadings(&PLAIN, size, &room, count),
                "{count} in {room:?}"
            );
        }
        assert!(shadings(&BOUNDED, size, &room, fullest - 1) > 0);
    }
}
