//! The most that a room can hold. Each 2x2 block needs an empty cell, so blocks that share no open cell need one each.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};

use super::{Board, COUNT, Progress};

/// Only so many of a room's blocks are weighed, since each set of them is tried.
const MOST_BLOCKS: usize = 12;

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("room-capacity", phrase!("nanro-capacity"), &state::<false>).needing(&[COUNT.id]),
    Aid::technique("spare-cells", phrase!("nanro-spare-cells"), &state::<true>).needing(&[COUNT.id]),
];

/// A 2x2 block whose empty cell must be one of a room's.
struct Block {
    cells: [Cell; 4],
    open: Vec<Cell>,
}

fn state<const FILLS: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let board = model.get::<Board>();
    for (id, room) in board.rooms.iter().enumerate() {
        let mut corners: Vec<Corner> = room.iter().flat_map(|cell| cell.corners()).collect();
        corners.sort_unstable();
        corners.dedup();
        let is_shared = |cells: &[Cell; 4]| {
            cells.iter().all(|&cell| puzzle.size.contains(cell))
                && cells.iter().filter(|&&cell| board.rooms.id(cell) == id).count() > 1
        };
        let squares: Vec<[Cell; 4]> = corners.into_iter().map(Corner::cells).filter(is_shared).collect();
        if squares.is_empty() || (!FILLS && board.numbers[id].clue.is_some()) {
            continue;
        }
        let cells = squares.iter().flatten().chain(room).map(|cell| board.written[cell]);
        let mut watched = either_way(cells.chain(board.numbers[id].number.lits()));
        watched.sort_unstable();
        watched.dedup();
        let mut here = model.at(Place::Room(room[0]), || msg!("nanro-numbers-tell", cell = room[0]));
        board.numbers[id].clue.into_iter().for_each(|clue| here.cite(clue));
        let board = board.clone();
        findings(&mut here, Looked::WhenStuck, watched, move |sight| look(&board, id, &squares, FILLS, sight));
    }
}

fn look(board: &Board, id: usize, squares: &[[Cell; 4]], fills: bool, sight: &mut Sight) {
    let Progress { written, open } = board.progress(id, sight);
    let block = |&cells: &[Cell; 4]| {
        let is_live = cells.iter().all(|cell| open.contains(cell) || sight.is_true(board.written[cell]));
        is_live.then(|| Block { cells, open: cells.into_iter().filter(|cell| open.contains(cell)).collect() })
    };
    let blocks: Vec<Block> = squares.iter().filter_map(block).take(MOST_BLOCKS).collect();
    let (room, cell, mark) = (&board.numbers[id], board.rooms[id][0], sight.mark());
    let most_spare = room.least(sight).map_or(0, |least| (written.len() + open.len()) as i32 - least);
    if fills && most_spare > blocks.len() as i32 {
        return;
    }
    let mut packings = packings(&blocks);
    sight.spend(packings.len());
    // The largest says the most of the room's number.
    packings.sort_by_key(|packing| std::cmp::Reverse(packing.len()));
    for packing in packings.iter().take(if fills { usize::MAX } else { 1 }).filter(|packing| !packing.is_empty()) {
        sight.back_to(mark);
        packing.iter().flat_map(|block| block.cells).for_each(|cell| _ = sight.sees(board.written[cell]));
        let (count, most) = (packing.len(), (written.len() + open.len() - packing.len()) as i32);
        let blocks = || list(packing.iter().map(|block| Rect::around(&block.cells)));
        if !fills {
            let too_high = room.number.options().filter(|&(value, _)| value > most).map(|(_, lit)| !lit);
            return sight.conclude(too_high, || msg!("nanro-capacity-found", cell, blocks = blocks(), count, most));
        }
        let Some(least) = room.least(sight).filter(|&least| least >= most) else { return };
        let outside = open.iter().filter(|cell| packing.iter().all(|block| !block.open.contains(cell)));
        let follows = outside.map(|cell| board.written[cell]).chain((least > most).then_some(Lit::FALSE));
        sight.conclude_apart(follows, || msg!("nanro-spare-cells-found", cell, blocks = blocks(), count, least));
    }
}

/// Each set of blocks that share no open cell.
fn packings(blocks: &[Block]) -> Vec<Vec<&Block>> {
    let mut all = vec![Vec::new()];
    for block in blocks {
        let is_apart = |other: &&Block| other.open.iter().all(|cell| !block.open.contains(cell));
        let grown = all.iter().filter(|packing| packing.iter().all(is_apart));
        let grown: Vec<Vec<&Block>> = grown.map(|packing| [&packing[..], &[block]].concat()).collect();
        all.extend(grown);
    }
    all
}
