//! The absent cells of a grid, grouped into walls. Cells that meet at a corner are in one wall, and all beyond the frame is
//! a wall too.

use enpitsu_core::board::{Cell, Size};

use crate::constraints::graph::NodeSet;

/// The wall of a cell that is not absent.
const NONE: u32 = u32::MAX;
/// The wall beyond the frame, which is named by its top left cell.
const FRAME: u32 = 0;

/// A way out of a cell: a stretch of its eight neighbours that are not absent.
#[derive(Clone, Copy, Default)]
struct Exit {
    /// One of them that shares a side with the cell.
    start: u32,
    /// The absent neighbour that follows them clockwise.
    gap: u32,
}

/// What would be parted if a cell were absent.
#[derive(Default)]
pub(super) struct Cut {
    exits: [Exit; 4],
    /// The wall of each exit's gap.
    walls: [u32; 4],
    count: usize,
}

impl Cut {
    /// Two neighbours in one wall, whose ring through the cell would part two exits. `first` is the lower.
    pub fn ring_between(&self, first: usize, second: usize) -> Option<[u32; 2]> {
        (first..second).find_map(|near| {
            let far = (second..self.count).chain(0..first).find(|&far| self.walls[far] == self.walls[near])?;
            Some([self.exits[near].gap, self.exits[far].gap])
        })
    }

    /// One exit into each part.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|&exit| (0..exit).all(|earlier| self.ring_between(earlier, exit).is_some()))
    }

    pub fn start(&self, exit: usize) -> u32 {
        self.exits[exit].start
    }
}

enum Change {
    Removal { cell: u32 },
    Merge { small: u32, large: u32 },
}

/// A union-find with undo. Cells are numbered in reading order, with a margin of one all round.
pub(super) struct Walls {
    width: u32,
    /// For each absent cell, the cell that names its wall.
    wall: Vec<u32>,
    /// The cells of each wall form a circular list.
    next: Vec<u32>,
    sizes: Vec<u32>,
    history: Vec<(u32, Change)>,
}

impl Walls {
    pub fn new(size: Size) -> Walls {
        let (width, count) = (size.cols as u32 + 2, (size.width() + 2) * (size.height() + 2));
        let (next, history) = ((0..count as u32).collect(), Vec::with_capacity(count));
        let mut walls = Walls { width, wall: vec![FRAME; count], next, sizes: vec![1; count], history };
        for cell in size.cells() {
            let number = walls.number(cell);
            walls.wall[number as usize] = NONE;
        }
        // So it is never the smaller wall, and its cells need no list.
        walls.sizes[FRAME as usize] = count as u32;
        walls
    }

    pub fn count(&self) -> usize {
        self.wall.len()
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> u32 {
        (cell.row + 1) as u32 * self.width + (cell.col + 1) as u32
    }

    pub fn is_margin(&self, cell: u32) -> bool {
        let is_above_or_below = cell < self.width || (cell + self.width) as usize >= self.count();
        is_above_or_below || (cell + 1) % self.width < 2
    }

    #[inline]
    pub fn is_absent(&self, cell: u32) -> bool {
        self.wall[cell as usize] != NONE
    }

    #[inline]
    pub fn beside(&self, cell: u32) -> [u32; 4] {
        [cell - self.width, cell + 1, cell + self.width, cell - 1]
    }

    /// Clockwise from the one above.
    #[inline]
    pub fn around(&self, cell: u32) -> [u32; 8] {
        let (above, below) = (cell - self.width, cell + self.width);
        [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1]
    }

    /// `None` unless the cell would close a ring of absent cells with something on both sides.
    #[inline]
    pub fn cut_at(&self, cell: u32) -> Option<Cut> {
        const SIDES: u8 = 0b0101_0101;
        let around = self.around(cell);
        let absent = (0..8).fold(0, |bits, index| bits | u8::from(self.is_absent(around[index])) << index);
        // An exit ends at a side after which the corner or the next side is absent.
        let mut ends = SIDES & !absent & (absent >> 1 | absent.rotate_right(2));
        if ends & ends.wrapping_sub(1) == 0 {
            return None;
        }
        let (mut cut, mut closes_ring) = (Cut::default(), false);
        while ends != 0 {
            let side = ends.trailing_zeros() as usize;
            let gap = around[if absent >> (side + 1) & 1 == 1 { side + 1 } else { (side + 2) % 8 }];
            let wall = self.wall[gap as usize];
            closes_ring |= cut.walls[..cut.count].contains(&wall);
            (cut.exits[cut.count], cut.walls[cut.count]) = (Exit { start: around[side], gap }, wall);
            cut.count += 1;
            ends &= ends - 1;
        }
        closes_ring.then_some(cut)
    }

    /// Makes a cell absent, and adds to `suspects` the cells that may have become cuts.
    pub fn remove(&mut self, cell: u32, level: u32, suspects: &mut NodeSet) {
        self.wall[cell as usize] = cell;
        self.history.push((level, Change::Removal { cell }));
        for other in self.around(cell) {
            let (own, theirs) = (self.wall[cell as usize], self.wall[other as usize]);
            if theirs == NONE || theirs == own {
                continue;
            }
            let is_smaller = self.sizes[own as usize] <= self.sizes[theirs as usize];
            let (small, large) = if is_smaller { (own, theirs) } else { (theirs, own) };
            let mut member = small;
            for _ in 0..self.sizes[small as usize] {
                self.wall[member as usize] = large;
                for near in self.around(member) {
                    if !self.is_absent(near) {
                        suspects.insert(near);
                    }
                }
                member = self.next[member as usize];
            }
            self.next.swap(small as usize, large as usize);
            self.sizes[large as usize] += self.sizes[small as usize];
            self.history.push((level, Change::Merge { small, large }));
        }
    }

    pub fn backtrack(&mut self, level: u32) {
        while let Some((_, change)) = self.history.pop_if(|(made_at, _)| *made_at > level) {
            match change {
                Change::Removal { cell } => self.wall[cell as usize] = NONE,
                Change::Merge { small, large } => {
                    self.next.swap(small as usize, large as usize);
                    self.sizes[large as usize] -= self.sizes[small as usize];
                    let mut member = small;
                    for _ in 0..self.sizes[small as usize] {
                        self.wall[member as usize] = small;
                        member = self.next[member as usize];
                    }
                }
            }
        }
    }
}
