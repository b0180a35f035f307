//! Walks from a cell that cost only as much as they cover.

use std::cell::RefCell;
use std::rc::Rc;

use enpitsu_core::prelude::*;

/// Room for one walk at a time.
pub(crate) struct Flood {
    size: Size,
    visits: RefCell<Visits>,
}

struct Visits {
    /// By cell: the last walk that came by.
    last: Grid<u64>,
    walks: u64,
}

impl Flood {
    pub fn new(size: Size) -> Flood {
        Flood { size, visits: RefCell::new(Visits { last: Grid::filled(size, 0), walks: 0 }) }
    }

    /// The one that all the arguments of a model use in turn.
    pub fn shared(model: &mut Builder) -> Rc<Flood> {
        model.shared(|model| Flood::new(model.size()))
    }

    /// `start` and the cells that can be reached from it, nearest first. It stops on having more than `limit`. `enters`
    /// is asked once about each cell on the way.
    pub fn spread(&self, start: Cell, limit: usize, mut enters: impl FnMut(Cell) -> bool) -> Vec<Cell> {
        let Visits { last, walks } = &mut *self.visits.borrow_mut();
        *walks += 1;
        last[start] = *walks;
        let (mut cells, mut done) = (Vec::with_capacity(16), 0);
        cells.push(start);
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for dir in Dir::ALL {
                let next = cell.step(dir);
                if cells.len() > limit {
                    return cells;
                } else if self.size.contains(next)
                    && std::mem::replace(&mut last[next], *walks) != *walks
                    && enters(next)
                {
                    cells.push(next);
                }
            }
        }
        cells
    }

    /// The cells outside a group that share a side with it, each once.
    pub fn rim(&self, group: &[Cell]) -> Vec<Cell> {
        let Visits { last, walks } = &mut *self.visits.borrow_mut();
        *walks += 1;
        group.iter().for_each(|&cell| last[cell] = *walks);
        let around = group.iter().flat_map(|&cell| self.size.neighbours(cell));
        around.filter(|&cell| std::mem::replace(&mut last[cell], *walks) != *walks).collect()
    }
}

/// The eight cells around one, clockwise from the top left. Some may lie outside the frame.
pub(crate) fn around(cell: Cell) -> [Cell; 8] {
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
        .map(|(down, right)| Cell::new(cell.row + down, cell.col + right))
}

/// The shortest ways from one cell to all that can be reached from it.
pub(crate) struct Trails {
    /// By cell: the one before it. The start is before itself.
    before: Grid<Option<Cell>>,
    /// Nearest first.
    pub reached: Vec<Cell>,
}

impl Trails {
    pub fn new(size: Size, start: Cell, enters: impl Fn(Cell) -> bool) -> Trails {
        let (mut before, mut reached, mut done) = (Grid::filled(size, None), vec![start], 0);
        before[start] = Some(start);
        while let Some(&cell) = reached.get(done) {
            done += 1;
            for next in size.neighbours(cell) {
                if before[next].is_none() && enters(next) {
                    before[next] = Some(cell);
                    reached.push(next);
                }
            }
        }
        Trails { before, reached }
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.before[cell].is_some()
    }

    /// The way back from a cell to the start, both included. It is empty if there is none.
    pub fn back_from(&self, end: Cell) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(self.reaches(end).then_some(end), |&cell| self.before[cell].filter(|&next| next != cell))
    }
}
