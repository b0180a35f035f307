//! How many objects fit in some cells without touching, and what follows when they only just do.

use enpitsu_core::prelude::*;

use crate::marks::Marked;

/// Past this many objects, cells that are no strip are taken to have room, since finding out could take long.
const MOST_PACKED: usize = 6;
/// Cells that are alike in whether their row and their column are even never touch, so one of any this many fits.
const CLASSES: usize = 4;
/// An object covers or touches this many cells.
const CLEARED: usize = 9;
/// In a strip it takes the room of at most this many others.
const CLEARED_IN_A_STRIP: usize = 2;

/// The eight cells round one. Some may lie outside the frame.
pub fn touching(cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    let offsets = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    offsets.into_iter().map(move |(down, right)| Cell::new(cell.row + down, cell.col + right))
}

fn are_near(a: Cell, b: Cell) -> bool {
    (a.row - b.row).abs() <= 1 && (a.col - b.col).abs() <= 1
}

/// The cells that are still open to some objects.
pub struct Ground {
    cells: Vec<Cell>,
    /// They lie in two adjacent lines, and are sorted along those.
    is_strip: bool,
}

/// What objects that only just fit force.
pub enum Squeeze {
    TooTight,
    Needed(Vec<Cell>),
    /// An object in one of these, which may lie beside the ground, would leave too little room.
    Spoiling(Vec<Cell>),
}

impl Ground {
    /// The cells are in reading order.
    pub fn new(mut cells: Vec<Cell>) -> Ground {
        let block = (!cells.is_empty()).then(|| Rect::around(&cells));
        if block.is_some_and(|block| block.height() <= 2) {
            cells.sort_unstable_by_key(|cell| cell.col);
        }
        Ground { cells, is_strip: block.is_none_or(|block| block.height().min(block.width()) <= 2) }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How many objects fit in the cells that are `kept`, up to `enough`. It never says too few.
    pub fn capacity(&self, kept: impl Fn(Cell) -> bool, enough: usize) -> usize {
        let cells = self.cells.iter().copied().filter(|&cell| kept(cell));
        if self.is_strip {
            let mut last = None;
            let fits = |&cell: &Cell| {
                let is_clear = last.is_none_or(|last| !are_near(last, cell));
                last = if is_clear { Some(cell) } else { last };
                is_clear
            };
            return cells.filter(fits).take(enough).count();
        }
        let count = cells.clone().count();
        if enough > MOST_PACKED || count.div_ceil(CLASSES) >= enough {
            return enough.min(count);
        }
        let mut few = [Cell::default(); CLASSES * MOST_PACKED];
        few.iter_mut().zip(cells).for_each(|(slot, cell)| *slot = cell);
        most_apart(&few[..count], (1 << count) - 1, enough)
    }

    /// What follows if the ground must hold `wanted` objects.
    pub fn squeeze(&self, wanted: usize) -> Option<Squeeze> {
        let is_roomy = match self.is_strip {
            true => self.capacity(|_| true, wanted + CLEARED_IN_A_STRIP) == wanted + CLEARED_IN_A_STRIP,
            false => self.cells.len().saturating_sub(CLEARED).div_ceil(CLASSES) >= wanted,
        };
        if wanted == 0 || is_roomy {
            return None;
        }
        if self.capacity(|_| true, wanted) < wanted {
            return Some(Squeeze::TooTight);
        }
        let is_needed = |&cell: &Cell| self.capacity(|other| other != cell, wanted) < wanted;
        let needed: Vec<Cell> = self.cells.iter().copied().filter(is_needed).collect();
        if !needed.is_empty() {
            return Some(Squeeze::Needed(needed));
        }
        let mut around: Vec<Cell> = self.cells.iter().flat_map(|&cell| touching(cell)).collect();
        around.sort_unstable();
        around.dedup();
        around.retain(|&cell| {
            let others = wanted - usize::from(self.cells.contains(&cell));
            self.capacity(|other| !are_near(cell, other), others) < others
        });
        Some(Squeeze::Spoiling(around))
    }
}

impl Squeeze {
    pub fn literals(&self, marked: &Marked) -> Vec<Lit> {
        match self {
            Squeeze::TooTight => vec![Lit::FALSE],
            Squeeze::Needed(cells) => cells.iter().map(|cell| marked[cell]).collect(),
            Squeeze::Spoiling(cells) => cells.iter().map(|cell| !marked[cell]).collect(),
        }
    }
}

/// `left` is a bit set of the cells. Some fullest packing has the first of them, or a cell that touches it.
fn most_apart(cells: &[Cell], left: u32, enough: usize) -> usize {
    if left == 0 || enough == 0 {
        return 0;
    }
    let near = |index: usize| {
        let members = (0..cells.len()).filter(move |&other| left >> other & 1 == 1);
        members.filter(move |&other| are_near(cells[index], cells[other]))
    };
    let mut best = 0;
    for taken in near(left.trailing_zeros() as usize) {
        let rest = near(taken).fold(left, |rest, other| rest & !(1 << other));
        best = best.max(1 + most_apart(cells, rest, enough - 1));
        if best == enough {
            break;
        }
    }
    best
}

#[test]
fn capacity_is_that_of_the_fullest_packing() {
    for size in [Size::of(4, 3), Size::of(5, 2), Size::of(2, 5)] {
        let cells_of = |bits: u32| Vec::from_iter(size.cells().filter(|&cell| bits >> size.index(cell) & 1 == 1));
        let is_apart = |&bits: &u32| {
            let cells = cells_of(bits);
            cells.iter().all(|&cell| touching(cell).all(|other| !cells.contains(&other)))
        };
        let packings: Vec<u32> = (0..1 << size.area()).filter(is_apart).collect();
        for open in 0..1 << size.area() {
            let fullest = packings.iter().filter(|&&bits| bits & !open == 0).map(|bits| bits.count_ones()).max();
            for enough in 0..=MOST_PACKED {
                let capacity = Ground::new(cells_of(open)).capacity(|_| true, enough);
                assert_eq!(Some(capacity), fullest.map(|most| enough.min(most as usize)), "{open:b} of {size}");
            }
        }
    }
}
