//! How far the plainest reasoning gets on a draft, as a setter checks it by hand.
//!
//! It knows the solution, so it only asks of each cell whether there is a reason for it yet, and after a change it
//! looks again only nearby. That is far cheaper than a model. It proves nothing: the generator judges every draft.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::sea::Sea;

/// Most reasons for a cell lie within this many steps of it.
const NEARBY: i32 = 2;

/// What a solver has found.
#[derive(Clone)]
pub(super) struct Rehearsal {
    known: Grid<bool>,
    /// The known cells of islands that are joined to their clue.
    joined: Grid<bool>,
    /// By the cell of a clue: how many cells its island lacks.
    lacking: Grid<i32>,
}

impl Rehearsal {
    pub fn new(sea: &Sea, follows_reach: bool, cuts: &mut Cuts) -> Rehearsal {
        let known = Grid::filled(sea.size(), false);
        Solver::resume(sea, known, sea.size().cells().collect(), follows_reach, cuts)
    }

    /// The same after a change. What rested on the change from afar is kept, so this may be too hopeful.
    pub fn revised(&self, old: &Sea, sea: &Sea, follows_reach: bool, cuts: &mut Cuts) -> Rehearsal {
        let (size, mut known, mut doubted) = (sea.size(), self.known.clone(), Vec::new());
        let clue = |sea: &Sea, cell: Cell| sea.roots[cell].map(|root| (root, sea.areas[root]));
        let mut is_doubted = Grid::filled(size, false);
        for changed in size.cells().filter(|&cell| clue(old, cell) != clue(sea, cell)) {
            let reach = if sea.areas[changed] > old.areas[changed] { sea.areas[changed] - 1 } else { 0 };
            for cell in within(size, changed, reach.max(NEARBY)) {
                known[cell] = false;
                doubted.extend((!std::mem::replace(&mut is_doubted[cell], true)).then_some(cell));
            }
        }
        Solver::resume(sea, known, doubted, follows_reach, cuts)
    }

    pub fn open(&self) -> Vec<Cell> {
        self.known.size().cells().filter(|&cell| !self.known[cell]).collect()
    }
}

fn within(size: Size, middle: Cell, steps: i32) -> impl Iterator<Item = Cell> {
    let rows = (middle.row - steps).max(0)..=(middle.row + steps).min(size.rows - 1);
    rows.flat_map(move |row| {
        let spare = steps - (row - middle.row).abs();
        ((middle.col - spare).max(0)..=(middle.col + spare).min(size.cols - 1)).map(move |col| Cell::new(row, col))
    })
}

struct Solver<'a> {
    sea: &'a Sea,
    clues: Vec<Cell>,
    found: Rehearsal,
    /// Whether it measures an island's reach around what is shaded, which an easy puzzle does not ask.
    follows_reach: bool,
}

/// A cell that a walk has come to, and how many cells it has passed, both ends included.
#[derive(Clone, Copy)]
struct Stop {
    cell: Cell,
    length: i32,
}

impl Solver<'_> {
    fn resume(sea: &Sea, known: Grid<bool>, mut watched: Vec<Cell>, follows_reach: bool, cuts: &mut Cuts) -> Rehearsal {
        let size = sea.size();
        let found = Rehearsal { known, joined: Grid::filled(size, false), lacking: sea.areas.clone() };
        let mut solver = Solver { sea, clues: sea.clues().collect(), found, follows_reach };
        for root in sea.clues() {
            solver.found.known[root] = true;
            solver.join(root, root);
        }
        let mut is_watched = Grid::filled(size, false);
        watched.iter().for_each(|&cell| is_watched[cell] = true);
        let mut is_stuck = false;
        while !std::mem::replace(&mut is_stuck, true) {
            watched.retain(|&cell| !solver.found.known[cell]);
            for index in 0..watched.len() {
                let cell = watched[index];
                if solver.has_reason(cell, cuts) {
                    solver.learn(cell);
                    let near = within(size, cell, NEARBY);
                    watched.extend(near.filter(|&near| !std::mem::replace(&mut is_watched[near], true)));
                    is_stuck = false;
                }
            }
        }
        solver.found
    }

    fn learn(&mut self, cell: Cell) {
        self.found.known[cell] = true;
        if let Some(root) = self.sea.roots[cell]
            && self.shores(cell).next().is_some()
        {
            self.join(cell, root);
        }
    }

    fn join(&mut self, cell: Cell, root: Cell) {
        self.found.joined[cell] = true;
        self.found.lacking[root] -= 1;
        for next in self.sea.size().neighbours(cell) {
            if self.is_stray(next) {
                self.join(next, root);
            }
        }
    }

    fn is_shaded(&self, cell: Cell) -> bool {
        self.sea.is_sea(cell) && self.found.known[cell]
    }

    fn is_stray(&self, cell: Cell) -> bool {
        self.found.known[cell] && !self.found.joined[cell] && !self.sea.is_sea(cell)
    }

    /// The clues of the islands that are known to lie beside a cell.
    fn shores(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let joined = self.sea.size().neighbours(cell).filter(|&next| self.found.joined[next]);
        joined.filter_map(|next| self.sea.roots[next])
    }

    fn has_reason(&self, cell: Cell, cuts: &mut Cuts) -> bool {
        match self.sea.roots[cell] {
            None => self.is_out_of_reach(cell) || self.links_sea(cell, cuts),
            Some(root) => self.drains_pool(cell) || self.gives_room(cell, root) || self.frees_stray(cell, root),
        }
    }

    fn is_out_of_reach(&self, cell: Cell) -> bool {
        match self.shores(cell).next() {
            Some(root) => self.found.lacking[root] == 0 || self.shores(cell).any(|other| other != root),
            None if self.follows_reach => !self.is_reached(cell, None),
            None => {
                self.clues.iter().all(|&root| root.distance(cell) >= self.sea.areas[root])
                    || self.sea.size().neighbours(cell).all(|next| self.is_shaded(next))
            }
        }
    }

    /// Whether some island can stretch to a cell without passing the one to `avoid`.
    fn is_reached(&self, cell: Cell, avoid: Option<Cell>) -> bool {
        let (mut stops, mut done) = (vec![Stop { cell, length: 1 }], 0);
        while let Some(&Stop { cell, length }) = stops.get(done).filter(|stop| stop.length < self.sea.largest) {
            done += 1;
            if let Some(root) = self.shores(cell).next() {
                if length <= self.found.lacking[root] && self.shores(cell).all(|other| other == root) {
                    return true;
                }
                continue;
            }
            for next in self.sea.size().neighbours(cell) {
                if !self.is_shaded(next) && Some(next) != avoid && stops.iter().all(|stop| stop.cell != next) {
                    stops.push(Stop { cell: next, length: length + 1 });
                }
            }
        }
        false
    }

    fn links_sea(&self, cell: Cell, cuts: &mut Cuts) -> bool {
        let piece = cuts.piece(cell, |other| !self.found.known[other] || self.sea.roots[other].is_none());
        piece.is_some_and(|piece| piece.iter().any(|&other| self.is_shaded(other)))
    }

    fn drains_pool(&self, cell: Cell) -> bool {
        cell.corners().iter().any(|corner| corner.cells().iter().all(|&other| other == cell || self.is_shaded(other)))
    }

    /// Whether an island has too little room without a cell.
    fn gives_room(&self, cell: Cell, root: Cell) -> bool {
        let (mut room, mut done, area) = (vec![root], 0, self.sea.areas[root] as usize);
        while let Some(&from) = room.get(done).filter(|_| room.len() < area) {
            for next in self.sea.size().neighbours(from) {
                let is_free = next != cell && !self.is_shaded(next) && !room.contains(&next);
                if is_free && self.shores(next).all(|other| other == root) {
                    room.push(next);
                }
            }
            done += 1;
        }
        room.len() < area
    }

    /// Whether an unshaded cell that has no clue yet can get one only through this cell.
    fn frees_stray(&self, cell: Cell, root: Cell) -> bool {
        let size = self.sea.size();
        if self.follows_reach {
            let mut island = self.sea.island(root).into_iter();
            return island.any(|own| self.is_stray(own) && !self.is_reached(own, Some(cell)));
        }
        size.neighbours(cell).filter(|&next| self.is_stray(next)).any(|next| {
            let (mut stray, mut done) = (vec![next], 0);
            while let Some(&from) = stray.get(done).filter(|&&from| self.found.known[from]) {
                for next in size.neighbours(from) {
                    if next != cell && !self.is_shaded(next) && !stray.contains(&next) {
                        stray.push(next);
                    }
                }
                done += 1;
            }
            done == stray.len()
        })
    }
}
