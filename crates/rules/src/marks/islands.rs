//! Islands: the connected groups of unshaded cells, or of shaded cells within a room.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use crate::constraints::graph::Graph;

/// The groups of unshaded cells.
pub fn islands(answer: &Answer) -> Rooms {
    Rooms::groups(answer.size(), |cell| !answer.on(cell))
}

/// The same, worked out once for the checks of all rules.
pub fn checked_islands(check: &mut Check) -> Rc<Rooms> {
    struct Own(Rc<Rooms>);
    let Own(islands) = &*check.shared(|check| Own(Rc::new(islands(check.answer))));
    islands.clone()
}

/// No group of unshaded cells has two clues.
pub fn check_clues_apart(check: &mut Check) {
    let puzzle = check.puzzle;
    for cells in checked_islands(check).iter() {
        let mut clues = cells.iter().filter(|cell| puzzle.clue(*cell).is_some());
        if let (Some(a), Some(b)) = (clues.next(), clues.next()) {
            check.fail(cells, || msg!("island-has-two-clues", a, b));
        }
    }
}

/// A number that is the only clue of its group of unshaded cells is the group's area.
pub fn check_areas(check: &mut Check) {
    let (puzzle, islands) = (check.puzzle, checked_islands(check));
    for (id, cells) in islands.iter().enumerate() {
        let mut clues = cells.iter().filter(|cell| puzzle.clue(*cell).is_some());
        let (Some(cell), None) = (clues.next(), clues.next()) else { continue };
        if let Some(area) = puzzle.number(cell).filter(|&area| area as usize != cells.len()) {
            let fence = if cells.len() < area as usize { islands.surroundings(id) } else { Vec::new() };
            check.fail([cells, &fence].concat(), || msg!("island-has-area", area, cell, count = cells.len()));
        }
    }
}

/// The groups of shaded cells that are connected without crossing a wall, worked out once for the checks of all rules.
pub fn checked_pieces(check: &mut Check) -> Rc<Rooms> {
    struct Own(Rc<Rooms>);
    let (puzzle, answer) = (check.puzzle, check.answer);
    let pieces = || Rooms::of(puzzle.size, |cell| answer.on(cell), |a, b| !puzzle.walls[a.edge_to(b)]);
    let Own(pieces) = &*check.shared(|_| Own(Rc::new(pieces())));
    pieces.clone()
}

/// The shaded cells of each room are connected without crossing a wall.
pub fn check_one_piece_a_room(check: &mut Check) {
    let (answer, rooms, pieces) = (check.answer, check.rooms(), checked_pieces(check));
    for (id, room) in rooms.iter().enumerate() {
        let mut shaded = room.iter().copied().filter(|cell| answer.on(cell));
        let Some(first) = shaded.next() else { continue };
        if let Some(other) = shaded.find(|&cell| pieces.id(cell) != pieces.id(first)) {
            let fence = pieces.surroundings(pieces.id(first)).into_iter().filter(|&cell| rooms.id(cell) == id);
            check.fail(fence.chain([first, other]), || msg!("apart-in-room", first, other));
        }
    }
}

/// The shaded cells of a room, joined where no wall parts them.
pub fn room_graph(puzzle: &Puzzle, room: &[Cell], shaded: &PlaceMap<Lit>) -> Graph {
    let mut edges = Vec::with_capacity(2 * room.len());
    for (index, cell) in room.iter().enumerate() {
        let open = [Dir::Right, Dir::Down].into_iter().filter(|&dir| !puzzle.walls[cell.side(dir)]);
        let others = open.filter_map(|dir| room.binary_search(&cell.step(dir)).ok());
        edges.extend(others.map(|other| (index, other, Lit::TRUE)));
    }
    Graph::new(room.iter().map(|cell| shaded[cell]).collect(), edges)
}
