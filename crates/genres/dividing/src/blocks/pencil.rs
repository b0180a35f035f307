//! An estimate of a solving path, by crossing out the rectangles that clues could take.
//!
//! | Difficulty | A rectangle is crossed out if |
//! | --- | --- |
//! | Easy | It clashes with the last one left over some cell |
//! | Medium | It clashes with all that are left over some cell |
//! | Hard | Laying it leads by easy steps to a cell with none |

use enpitsu_core::prelude::*;

use super::{Block, Blocks, Patch, Spot};
use crate::grooming::Outlook;

/// With more cells open than this, a board nearly always has a second solution, and suppositions are wasted on it.
const MOST_SUPPOSED: usize = 60;

pub(super) fn outlook(board: &Blocks, wanted: Difficulty) -> Outlook {
    let pencil = Pencil::new(board);
    let mut left = Left { rects: vec![u64::MAX; pencil.over.words], cells: (0..board.size.area()).collect() };
    let mut toil = pencil.settle(&mut left, Difficulty::Easy).unwrap_or(0);
    let mut resists = !left.cells.is_empty();
    if wanted >= Difficulty::Medium {
        let medium_toil = pencil.settle(&mut left, Difficulty::Medium).unwrap_or(0);
        if wanted >= Difficulty::Hard {
            (toil, resists) = (medium_toil, !left.cells.is_empty());
            while (1..=MOST_SUPPOSED).contains(&left.cells.len()) && pencil.refute_one(&mut left, board) {
                pencil.settle(&mut left, Difficulty::Medium);
            }
        }
    }
    Outlook { open: left.cells.into_iter().map(|index| board.size.cell(index)).collect(), resists, toil }
}

/// Sets of rectangles, each a row of bits. They share one allocation, since thousands of boards are judged.
struct Sets {
    words: usize,
    bits: Vec<u64>,
}

impl Sets {
    fn new(sets: usize, members: usize) -> Sets {
        let words = members.div_ceil(64);
        Sets { words, bits: vec![0; sets * words] }
    }

    fn get(&self, set: usize) -> &[u64] {
        &self.bits[set * self.words..][..self.words]
    }

    fn insert(&mut self, set: usize, member: usize) {
        self.bits[set * self.words + member / 64] |= 1 << (member % 64);
    }

    fn add(&mut self, set: usize, members: &[u64]) {
        self.bits[set * self.words..].iter_mut().zip(members).for_each(|(own, other)| *own |= other);
    }
}

/// The members of both sets.
fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    a.iter().zip(b).enumerate().flat_map(|(index, (a, b))| {
        let rests = std::iter::successors(Some(a & b), |word| Some(word & word.wrapping_sub(1)));
        rests.take_while(|&word| word != 0).map(move |word| 64 * index + word.trailing_zeros() as usize)
    })
}

/// Returns whether any was there.
fn cross_out(rects: &mut [u64], gone: &[u64]) -> bool {
    let were_there = rects.iter_mut().zip(gone).map(|(own, gone)| std::mem::replace(own, *own & !gone) & gone);
    were_there.fold(0, |all, word| all | word) != 0
}

/// What is not settled yet.
#[derive(Clone)]
struct Left {
    rects: Vec<u64>,
    /// The indices of the cells whose rectangle is not laid.
    cells: Vec<usize>,
}

struct Pencil {
    blocks: Vec<Block>,
    /// By cell.
    over: Sets,
    /// By rectangle: those that cannot be laid with it.
    clashes: Sets,
}

impl Pencil {
    fn new(board: &Blocks) -> Pencil {
        let (size, blocks) = (board.size, candidates(board));
        let mut over = Sets::new(size.area(), blocks.len());
        for (index, block) in blocks.iter().enumerate() {
            block.rect.cells().for_each(|cell| over.insert(size.index(cell), index));
        }
        let mut clashes = Sets::new(blocks.len(), blocks.len());
        for (index, block) in blocks.iter().enumerate() {
            block.rect.cells().for_each(|cell| clashes.add(index, over.get(size.index(cell))));
            clashes.bits[index * clashes.words + index / 64] &= !(1 << (index % 64));
        }
        for (index, &Block { rect, .. }) in blocks.iter().enumerate().filter(|_| !board.cut.may_four_meet) {
            for below in [rect.left - 1, rect.right].map(|col| Cell::new(rect.bottom, col)) {
                let there = if size.contains(below) { over.get(size.index(below)) } else { &[] };
                for other in common(there, there).filter(|&other| super::are_diagonal(rect, blocks[other].rect)) {
                    clashes.insert(index, other);
                    clashes.insert(other, index);
                }
            }
        }
        Pencil { blocks, over, clashes }
    }

    /// Crosses out in rounds, and returns the open cells of all rounds added up. `None` if a cell has no rectangle.
    fn settle(&self, left: &mut Left, logic: Difficulty) -> Option<usize> {
        let (mut toil, mut gone, mut shared) = (0, left.rects.clone(), left.rects.clone());
        loop {
            toil += left.cells.len();
            gone.fill(0);
            let mut is_possible = true;
            left.cells.retain(|&cell| {
                let there = self.over.get(cell);
                let count: u32 = there.iter().zip(&left.rects).map(|(a, b)| (a & b).count_ones()).sum();
                is_possible &= count > 0;
                if count == 1 || logic > Difficulty::Easy {
                    shared.copy_from_slice(&left.rects);
                    for rect in common(there, &left.rects) {
                        shared.iter_mut().zip(self.clashes.get(rect)).for_each(|(own, other)| *own &= other);
                    }
                    gone.iter_mut().zip(&shared).for_each(|(own, other)| *own |= other);
                }
                count > 1
            });
            if !is_possible || !cross_out(&mut left.rects, &gone) {
                return is_possible.then_some(toil);
            }
        }
    }

    /// Crosses out a rectangle that fails when it is laid. Returns whether there was one.
    fn refute_one(&self, left: &mut Left, board: &Blocks) -> bool {
        let fails = |&rect: &usize| {
            let mut supposed = left.clone();
            cross_out(&mut supposed.rects, self.clashes.get(rect));
            self.settle(&mut supposed, Difficulty::Easy).is_none()
        };
        let is_wrong = |&rect: &usize| self.blocks.get(rect).is_some_and(|block| !board.blocks.contains(block));
        let refuted = common(&left.rects, &left.rects).filter(is_wrong).find(fails);
        refuted.inspect(|rect| left.rects[rect / 64] &= !(1 << (rect % 64))).is_some()
    }
}

/// Every rectangle that a clue allows.
fn candidates(board: &Blocks) -> Vec<Block> {
    let mut patch = Patch { spots: Grid::filled(board.size, Spot::Bare), tries: 0 };
    let mut clues = Grid::filled(board.size, None);
    let clue_of = |rect: Rect| Some((board.cut.clue)(rect.width(), rect.height()));
    for block in &board.blocks {
        (patch.spots[block.clue], clues[block.clue]) = (Spot::Clue, clue_of(block.rect));
    }
    let any_size = super::Cut { least: 1, most: usize::MAX, ..board.cut };
    let mut all = Vec::new();
    board.size.cells().for_each(|cell| patch.add_choices(cell, any_size, &mut all));
    all.retain(|block| clues[block.clue] == clue_of(block.rect));
    all
}
