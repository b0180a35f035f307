//! Plain checks of shading within rooms.

use super::Check;
use crate::board::{Cell, Rooms};
use crate::genre::Rule;

impl Check<'_> {
    /// The shaded cells of each room are connected without crossing a wall. Returns the pieces that they form.
    pub fn one_piece_a_room(&mut self, rule: &'static Rule, rooms: &Rooms) -> Rooms {
        let (answer, size) = (self.answer, self.size);
        let pieces = Rooms::of(size, |cell| answer.on(cell), |a, b| !self.puzzle.walls[a.edge_to(b)]);
        for (id, room) in rooms.iter().enumerate() {
            let mut shaded = room.iter().copied().filter(|cell| answer.on(cell));
            let Some(first) = shaded.next() else { continue };
            if let Some(other) = shaded.find(|&cell| pieces.id(cell) != pieces.id(first)) {
                let fence = pieces.surroundings(pieces.id(first)).into_iter();
                let evidence = fence.filter(|&cell: &Cell| rooms.id(cell) == id).chain([first, other]);
                self.fail(rule, evidence, || format!("the shaded cells {first} and {other} are apart in their room"));
            }
        }
        pieces
    }
}
