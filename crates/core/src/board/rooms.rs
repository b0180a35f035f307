//! Connected groups of cells.

use std::ops::Index;

use super::{Cell, Dir, Edge, Grid, Size};

const NONE: u32 = u32::MAX;

/// Groups are numbered, and their cells listed, in reading order.
#[derive(Clone, Debug)]
pub struct Rooms {
    ids: Grid<u32>,
    cells: Vec<Cell>,
    starts: Vec<usize>,
}

/// Follows links to the first cell of a group, and halves the way for the next time.
#[inline]
fn first_of(links: &mut [u32], mut index: u32) -> u32 {
    while links[index as usize] != index {
        links[index as usize] = links[links[index as usize] as usize];
        index = links[index as usize];
    }
    index
}

impl Rooms {
    /// The groups of `member` cells, where two adjacent members belong together if `joined`, which gets the earlier
    /// one first.
    pub fn of(size: Size, member: impl Fn(Cell) -> bool, joined: impl Fn(Cell, Cell) -> bool) -> Rooms {
        // Each member points at an earlier cell of its group, or if it is the first, at itself.
        let mut earlier = Grid::filled(size, NONE);
        for (cell, index) in size.cells().zip(0..).filter(|&(cell, _)| member(cell)) {
            let mut first = index;
            for other in [cell.step(Dir::Left), cell.step(Dir::Up)] {
                if earlier.get(other).is_some_and(|&link| link != NONE) && joined(other, cell) {
                    let links = earlier.values_mut();
                    let own = first_of(links, size.index(other) as u32);
                    links[first.max(own) as usize] = first.min(own);
                    first = first.min(own);
                }
            }
            earlier[cell] = first;
        }
        Rooms::numbering(earlier)
    }

    /// Turns each link to an earlier cell into the number of its group, and lists the cells by group.
    fn numbering(mut ids: Grid<u32>) -> Rooms {
        let (size, links, mut ends) = (ids.size(), ids.values_mut(), Vec::new());
        for index in 0..links.len() {
            let link = links[index];
            if link as usize == index {
                links[index] = ends.len() as u32;
                ends.push(1);
            } else if link != NONE {
                links[index] = links[link as usize];
                ends[links[index] as usize] += 1;
            }
        }
        // Each group's size becomes its start, which moves to its end as its cells are listed.
        let total = ends.iter_mut().fold(0, |start, end| start + std::mem::replace(end, start));
        let mut cells = vec![Cell::default(); total];
        for (cell, &id) in size.cells().zip(ids.values()).filter(|&(_, &id)| id != NONE) {
            cells[ends[id as usize]] = cell;
            ends[id as usize] += 1;
        }
        ends.insert(0, 0);
        Rooms { ids, cells, starts: ends }
    }

    /// The connected groups of `member` cells.
    pub fn groups(size: Size, member: impl Fn(Cell) -> bool) -> Rooms {
        Rooms::of(size, member, |_, _| true)
    }

    #[inline]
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
    #[inline]
    pub fn holding(&self, cell: Cell) -> &[Cell] {
        &self[self.id(cell)]
    }

    /// Whether an edge has different groups on its two sides.
    #[inline]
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

    #[inline]
    fn index(&self, id: usize) -> &[Cell] {
        &self.cells[self.starts[id]..self.starts[id + 1]]
    }
}
