//! What the genres with rooms or islands share.

use enpitsu_core::prelude::*;

/// For [`Spec::validate`].
pub fn one_number_a_room(puzzle: &Puzzle) -> Result<()> {
    for room in puzzle.rooms().iter() {
        let mut clued = room.iter().filter(|&&cell| puzzle.clue(Place::Room(cell)).is_some());
        if let (Some(first), Some(second)) = (clued.next(), clued.next()) {
            return Err(Error::puzzle(msg!("two-numbers-in-room", first, second)));
        }
    }
    Ok(())
}

/// The number of each room for an answer: at the room's clue if it has one, and else where a link puts it.
pub fn reveal_rooms(puzzle: &Puzzle, number: impl Fn(&[Cell]) -> usize) -> Vec<(Place, Clue)> {
    let place = |room: &[Cell]| {
        let clued = room.iter().map(|&cell| Place::Room(cell)).find(|&place| puzzle.clue(place).is_some());
        clued.unwrap_or(Place::Room(Rooms::top(room)))
    };
    puzzle.rooms().iter().map(|room| (place(room), Clue::Number(number(room) as u32))).collect()
}

/// The area of each group: at its clue if it has one, and else in its middle cell.
pub fn reveal_areas(puzzle: &Puzzle, groups: &Rooms) -> Vec<(Place, Clue)> {
    let place =
        |cells: &[Cell]| *cells.iter().find(|cell| puzzle.clue(cell).is_some()).unwrap_or(&cells[cells.len() / 2]);
    groups.iter().map(|cells| (place(cells).into(), Clue::Number(cells.len() as u32))).collect()
}
