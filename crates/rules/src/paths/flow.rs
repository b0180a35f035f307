//! The way in which each line is travelled.

use enpitsu_core::prelude::*;

use crate::loops::Lines;

/// In the order of [`Dir::ALL`].
static TRAVELLED: [Phrase; 4] = [
    phrase!("is-travelled-up"),
    phrase!("is-travelled-down"),
    phrase!("is-travelled-left"),
    phrase!("is-travelled-right"),
];

/// The two ways across an edge: up or left, then down or right.
pub fn ways(edge: Edge) -> [Dir; 2] {
    if edge.is_vertical() { [Dir::Left, Dir::Right] } else { [Dir::Up, Dir::Down] }
}

/// The direction of each line.
pub struct Flow {
    /// Up or left, then down or right.
    ways: PlaceMap<[Lit; 2]>,
}

impl Flow {
    /// Gives each line one of the directions in which it `may_leave` a cell. It has at least one.
    pub fn new(model: &mut Builder, lines: &Lines, may_leave: impl Fn(Cell, Dir) -> bool) -> Flow {
        let mut lits: PlaceMap<[Lit; 2]> = PlaceMap::new(model.size());
        let mut model = model.definitions();
        for edge in model.size().edges().filter(|&edge| lines[edge] != Lit::FALSE) {
            let ([first, second], line) = (edge.cells(), lines[edge]);
            let dirs = ways(edge);
            lits[edge] = match (may_leave(second, dirs[0]), may_leave(first, dirs[1])) {
                (true, true) => {
                    let both = dirs.map(|dir| model.fact(edge.into(), 1, None, Role::Note, &TRAVELLED[dir as usize]));
                    model.equal_any(line, both);
                    model.forbid(both);
                    both
                }
                (true, false) => [line, Lit::FALSE],
                (false, _) => [Lit::FALSE, line],
            };
        }
        Flow { ways: lits }
    }

    /// The line leaves `cell` in a direction.
    pub fn leaves(&self, cell: Cell, dir: Dir) -> Lit {
        self.ways[cell.side(dir)][dir as usize & 1]
    }

    /// The line enters `cell` by a side.
    pub fn enters(&self, cell: Cell, side: Dir) -> Lit {
        self.ways[cell.side(side)][!(side as usize) & 1]
    }

    /// At most one line enters a cell and at most one leaves, and none leaves unless one enters.
    pub fn passes_or_ends(&self, model: &mut Constraints, cell: Cell) {
        feeds(model, Dir::ALL.map(|dir| self.enters(cell, dir)), Dir::ALL.map(|dir| self.leaves(cell, dir)));
        at_most_one(model, Dir::ALL.map(|dir| self.enters(cell, dir)));
    }

    /// One line enters a cell and one leaves, or neither.
    pub fn passes(&self, model: &mut Constraints, cell: Cell) {
        let (ins, outs) = (Dir::ALL.map(|dir| self.enters(cell, dir)), Dir::ALL.map(|dir| self.leaves(cell, dir)));
        feeds(model, ins, outs);
        feeds(model, outs, ins);
    }
}

/// At most one of `to` holds, and only with one of `from` on another side.
fn feeds(model: &mut Constraints, from: [Lit; 4], to: [Lit; 4]) {
    at_most_one(model, to);
    for side in 0..4 {
        model.implies_any(to[side], [1, 2, 3].map(|step| from[(side + step) % 4]));
    }
}

/// At most one of the four sides of a cell.
pub fn at_most_one(model: &mut Constraints, sides: [Lit; 4]) {
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        model.forbid([sides[a], sides[b]]);
    }
}
