//! Whether a connected set of cells can spare one, at a cost that does not grow with the board.

use crate::board::{Cell, Grid, Size};

/// Walks from two sides of a cell in step, so that it ends when they meet or the smaller side is used up.
pub struct Cuts {
    /// By cell: the last walk that came by. The two sides of a trial have consecutive numbers.
    visits: Grid<usize>,
    walks: usize,
    sides: [Vec<Cell>; 2],
}

impl Cuts {
    pub fn new(size: Size) -> Cuts {
        Cuts { visits: Grid::filled(size, 0), walks: 0, sides: Default::default() }
    }

    /// A piece that breaks off the `member` cells if they lose `cell`, if any does.
    pub fn piece(&mut self, cell: Cell, member: impl Fn(Cell) -> bool) -> Option<&[Cell]> {
        let stays = |other: Cell| other != cell && member(other);
        let mut ends = self.visits.size().neighbours(cell).filter(|&next| stays(next));
        let first = ends.next()?;
        let side = ends.find_map(|other| self.shut_in([first, other], stays))?;
        Some(&self.sides[side])
    }

    /// The side that is used up before it meets the other.
    fn shut_in(&mut self, starts: [Cell; 2], member: impl Fn(Cell) -> bool) -> Option<usize> {
        let (size, walks) = (self.visits.size(), [self.walks + 1, self.walks + 2]);
        self.walks += 2;
        for side in 0..2 {
            self.sides[side].clear();
            self.sides[side].push(starts[side]);
            self.visits[starts[side]] = walks[side];
        }
        let mut done = 0;
        loop {
            for side in 0..2 {
                let Some(&cell) = self.sides[side].get(done) else { return Some(side) };
                for next in size.neighbours(cell).filter(|&next| member(next)) {
                    match std::mem::replace(&mut self.visits[next], walks[side]) {
                        walk if walk == walks[1 - side] => return None,
                        walk if walk == walks[side] => {}
                        _ => self.sides[side].push(next),
                    }
                }
            }
            done += 1;
        }
    }
}
