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

/// The longest chain of a hard step takes about this many rounds.
const MOST_ROUNDS: usize = 5;

pub(super) fn outlook(board: &Blocks, wanted: Difficulty) -> Outlook {
    // It takes more than an easy step to see that two rectangles would make four meet.
    let pencil = Pencil::new(board, !board.cut.may_four_meet && wanted > Difficulty::Easy);
    let mut left = Left { rects: vec![u64::MAX; pencil.over.words], cells: (0..board.size.area()).collect() };
    let cells = |left: &Left| left.cells.iter().map(|&index| board.size.cell(index)).collect();
    wanted.easier().into_iter().for_each(|easier| pencil.settle(&mut left, easier));
    let (knot, mut depth) = (cells(&left), 0);
    pencil.settle(&mut left, wanted);
    while wanted == Difficulty::Hard
        && (1..=MOST_SUPPOSED).contains(&left.cells.len())
        && let Some(rounds) = pencil.refute(&mut left, board)
    {
        depth += rounds * rounds;
        pencil.settle(&mut left, Difficulty::Medium);
    }
    Outlook { open: cells(&left), knot, depth }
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

fn cross_out(rects: &mut [u64], gone: &[u64]) {
    rects.iter_mut().zip(gone).for_each(|(own, gone)| *own &= !gone);
}

/// What is not settled yet.
#[derive(Clone)]
struct Left {
    rects: Vec<u64>,
    /// The indices of the cells whose rectangle is not laid.
    cells: Vec<usize>,
}

#[derive(PartialEq)]
enum Round {
    Fruitful,
    Idle,
    /// A cell has no rectangle left.
    Failed,
}

struct Pencil {
    blocks: Vec<Block>,
    /// By cell.
    over: Sets,
    /// By rectangle: those that cannot be laid with it.
    clashes: Sets,
}

impl Pencil {
    fn new(board: &Blocks, heeds_corners: bool) -> Pencil {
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
        if heeds_corners {
            // By grid point and side of it: the rectangles that have a corner there. Opposite sides add up to 3.
            let mut cornered = Sets::new(4 * size.corners().count(), blocks.len());
            let corners = |Rect { top, left, bottom, right }| {
                let points = [(top, left), (top, right), (bottom, left), (bottom, right)];
                points.map(|(row, col)| 4 * (row * (size.cols + 1) + col) as usize).into_iter().enumerate()
            };
            for (index, block) in blocks.iter().enumerate() {
                corners(block.rect).for_each(|(side, point)| cornered.insert(point + side, index));
            }
            for (index, block) in blocks.iter().enumerate() {
                corners(block.rect).for_each(|(side, point)| clashes.add(index, cornered.get(point + 3 - side)));
            }
        }
        Pencil { blocks, over, clashes }
    }

    /// Crosses out all that logic finds on the board as it stands.
    fn round(&self, left: &mut Left, logic: Difficulty) -> Round {
        let (mut kept, mut shared, mut is_possible) = (left.rects.clone(), left.rects.clone(), true);
        left.cells.retain(|&cell| {
            let there = self.over.get(cell);
            let count = common(there, &left.rects).take(2).count();
            is_possible &= count > 0;
            if count == 1 || logic > Difficulty::Easy {
                shared.copy_from_slice(&kept);
                for rect in common(there, &left.rects) {
                    shared.iter_mut().zip(self.clashes.get(rect)).for_each(|(own, other)| *own &= other);
                }
                cross_out(&mut kept, &shared);
            }
            count > 1
        });
        match std::mem::replace(&mut left.rects, kept) {
            _ if !is_possible => Round::Failed,
            before if before == left.rects => Round::Idle,
            _ => Round::Fruitful,
        }
    }

    fn settle(&self, left: &mut Left, logic: Difficulty) {
        while self.round(left, logic) == Round::Fruitful {}
    }

    /// Crosses out the rectangles that fail soonest when they are laid, and returns the rounds before they do.
    fn refute(&self, left: &mut Left, board: &Blocks) -> Option<usize> {
        let is_wrong = |&rect: &usize| self.blocks.get(rect).is_some_and(|block| !board.blocks.contains(block));
        let suppose = |rect: usize| {
            let mut supposed = left.clone();
            cross_out(&mut supposed.rects, self.clashes.get(rect));
            (rect, supposed)
        };
        let mut chains: Vec<(usize, Left)> = common(&left.rects, &left.rects).filter(is_wrong).map(suppose).collect();
        for rounds in 0..=MOST_ROUNDS {
            let mut has_failed = false;
            chains.retain_mut(|(rect, supposed)| {
                let round = self.round(supposed, Difficulty::Easy);
                if round == Round::Failed {
                    left.rects[*rect / 64] &= !(1 << (*rect % 64));
                    has_failed = true;
                }
                round == Round::Fruitful
            });
            if has_failed {
                return Some(rounds);
            }
        }
        None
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
