//! Connected groups of cells.

use std::ops::Index;

use super::{Cell, Edge, Grid, Size};

const NONE: u32 = u32::MAX;

/// Groups are numbered, and their cells listed, in reading order.
#[derive(Clone, Debug)]
pub struct Rooms {
    ids: Grid<u32>,
    cells: Vec<Cell>,
    starts: Vec<usize>,
}

impl Rooms {
    /// The groups of `member` cells, where two adjacent members belong together if `joined`.
    pub fn of(size: Size, member: impl Fn(Cell) -> bool, joined: impl Fn(Cell, Cell) -> bool) -> Rooms {
        let mut rooms =
            Rooms { ids: Grid::filled(size, NONE), cells: Vec::with_capacity(size.area()), starts: vec![0] };
        for first in size.cells() {
            if rooms.ids[first] != NONE || !member(first) {
                continue;
            }
            let (id, start) = (rooms.len() as u32, rooms.cells.len());
            rooms.ids[first] = id;
            rooms.cells.push(first);
            let mut next = start;
            while let Some(&cell) = rooms.cells.get(next) {
                next += 1;
                for other in size.neighbours(cell) {
                    if rooms.ids[other] == NONE && member(other) && joined(cell, other) {
                        rooms.ids[other] = id;
                        rooms.cells.push(other);
                    }
                }
            }
            rooms.cells[start..].sort_unstable();
            rooms.starts.push(rooms.cells.len());
        }
        rooms
    }

    /// The connected groups of `member` cells.
    pub fn groups(size: Size, member: impl Fn(Cell) -> bool) -> Rooms {
        Rooms::of(size, member, |_, _| true)
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        (0..self.len()).map(|id| &self[id])
    }

    /// `None` outside the frame, and for a cell in no group.
    #[inline]
    pub fn find(&self, cell: Cell) -> Option<usize> {
        self.ids.get(cell).filter(|&&id| id != NONE).map(|&id| id as usize)
    }

    /// The group of a cell that is in one.
    #[inline]
    pub fn id(&self, cell: Cell) -> usize {
        self.ids[cell] as usize
    }

    /// The cells of the group of a cell that is in one.
    pub fn holding(&self, cell: Cell) -> &[Cell] {
        &self[self.id(cell)]
    }

    /// Whether an edge has different groups on its two sides.
    pub fn separates(&self, edge: Edge) -> bool {
        self.find(edge.cells()[0]) != self.find(edge.cells()[1])
    }

    /// The cells outside a group that touch it, each once.
    pub fn surroundings(&self, id: usize) -> Vec<Cell> {
        let around = self[id].iter().flat_map(|&cell| self.ids.size().neighbours(cell));
        let mut cells: Vec<Cell> = around.filter(|&cell| self.id(cell) != id).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The cell that shows a room's number in links: the highest of its leftmost column.
    pub fn top(room: &[Cell]) -> Cell {
        room.iter().copied().min_by_key(|cell| (cell.col, cell.row)).unwrap_or_default()
    }
}

impl Index<usize> for Rooms {
    type Output = [Cell];

    fn index(&self, id: usize) -> &[Cell] {
        &self.cells[self.starts[id]..self.starts[id + 1]]
    }
}
