//! Random Mochikoro: rectangles hung on one another's corners.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::islands::islands;

use super::network::{around, networks};

/// The largest of this many rectangles is hung on a corner. Fewer leave the islands smaller than published ones.
const CHOICE: usize = 10;
/// Over this many cells more small islands are let through, since each redrawing looks at the whole board.
const LARGE_BOARD: usize = 400;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    if drafting.symmetry == Symmetry::Mirrors {
        return drafting.refuse(msg!("mochikoro-no-mirrors"));
    }
    let mut answer = Answer::new(drafting.size);
    drafting.size.cells().for_each(|cell| answer.set(cell, 1));
    let start = drafting.size.cell(drafting.below(drafting.size.area()));
    answer.set(start, 0);
    Some(numbered(drain(answer, start, drafting)?, Vec::new(), drafting))
}

/// Moves a clue near the place within its island, perhaps after drawing the islands there afresh.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let spot = drafting.cell_near(near, 1);
    let answer = if drafting.chance(0.6) { drain(draft.answer.clone(), spot, drafting)? } else { draft.answer.clone() };
    let kept = [spot].into_iter().chain(draft.puzzle.cell_clues().map(|(cell, _)| cell)).collect();
    Some(numbered(answer, kept, drafting))
}

/// A number in each island, where the symmetry allows one.
fn numbered(answer: Answer, first: Vec<Cell>, drafting: &mut Drafting) -> Draft {
    let cells = first.into_iter().chain(drafting.shuffled(drafting.size.cells()));
    let puzzle = drafting.anchor(drafting.blank(), &islands(&answer), cells);
    Draft { puzzle, answer }
}

/// Redraws the islands at a cell, and then at one flaw after another, until no 2x2 block is shaded and few islands
/// are single cells.
fn drain(mut answer: Answer, mut spot: Cell, drafting: &mut Drafting) -> Option<Answer> {
    let (size, mut least) = (drafting.size, usize::MAX);
    for _ in 0..10 * size.area() {
        let mut next = answer.clone();
        let mut starts = Vec::new();
        // The islands at the spot sink, and new ones hang on the corners of the others.
        for cell in around(size, spot).chain([spot]).filter(|cell| !answer.on(cell) && cell.distance(spot) < 2) {
            island_at(&answer, cell, size).cells().for_each(|cell| next.set(cell, 1));
        }
        let window = Rect { top: spot.row - 3, left: spot.col - 3, bottom: spot.row + 4, right: spot.col + 4 };
        for cell in window.cells().filter(|&cell| size.contains(cell) && !next.on(cell)) {
            starts.extend(corners_of(Rect::around(&[cell])));
        }
        if starts.is_empty() && size.cells().all(|cell| next.on(cell)) {
            starts.push((spot, 1, 1));
        }
        hang_islands(&mut next, starts, drafting);
        let is_pool = |corner: &Corner| corner.cells().iter().all(|cell| next.on(cell));
        let is_speck = |&cell: &Cell| !next.on(cell) && size.neighbours(cell).all(|near| next.on(near));
        let mut flaws: Vec<Cell> = size.inner_corners().filter(is_pool).map(|corner| corner.cells()[0]).collect();
        let specks = drafting.shuffled(size.cells().filter(is_speck));
        // One published number in seven is a 2, but the gaps between islands fill up with them.
        let is_domino = |&cell: &Cell| !next.on(cell) && island_at(&next, cell, size).area() == 2;
        let dominoes = drafting.shuffled(size.cells().filter(is_domino));
        let is_large = size.area() > LARGE_BOARD;
        flaws.extend(dominoes.into_iter().skip(2 + size.area() / if is_large { 12 } else { 25 }).step_by(2));
        // Up to a third of the published islands are single cells.
        let percent = if is_large { 6 } else { drafting.leaning(Aspect::Values, 1, 4) as usize };
        flaws.extend(specks.into_iter().skip(1 + size.area() * percent / 100));
        if (flaws.len() <= least || drafting.chance(0.03)) && networks(size, &next).len() == 1 {
            let Some(flaw) = drafting.pick(&flaws) else { return Some(next) };
            (answer, least, spot) = (next, flaws.len(), flaw);
        }
        spot = drafting.cell_near(spot.into(), 1);
        if drafting.budget.is_stopped() {
            break;
        }
    }
    None
}

fn island_at(answer: &Answer, cell: Cell, size: Size) -> Rect {
    Rect::around(&Dir::ALL.map(|dir| size.ray(cell, dir).take_while(|other| !answer.on(other)).last().unwrap_or(cell)))
}

/// The cells at the corners of a block, each with the steps down and right that lead away from it.
fn corners_of(rect: Rect) -> impl Iterator<Item = (Cell, i32, i32)> {
    [(rect.top - 1, -1), (rect.bottom, 1)].into_iter().flat_map(move |(row, down)| {
        [(rect.left - 1, -1), (rect.right, 1)].map(|(col, right)| (Cell::new(row, col), down, right))
    })
}

/// Hangs random rectangles on corners, and more on theirs, while any fit.
fn hang_islands(answer: &mut Answer, mut starts: Vec<(Cell, i32, i32)>, drafting: &mut Drafting) {
    let size = drafting.size;
    // The largest island of a published board has 6 to 12 cells.
    let largest = drafting.favoured(Aspect::Regions, &[6, 8, 9, 10, 12]);
    while !starts.is_empty() {
        let (start, down, right) = starts.swap_remove(drafting.below(starts.len()));
        let clear = |cell: Cell| size.contains(cell) && size.neighbours(cell).chain([cell]).all(|near| answer.on(near));
        if !clear(start) {
            continue;
        }
        let mut far =
            || Cell::new(start.row + down * drafting.between(0, 4), start.col + right * drafting.between(0, 4));
        let rects = std::iter::repeat_with(|| Rect::around(&[start, far()])).take(60);
        let fitting = rects.filter(|rect| (2..=largest).contains(&rect.area()) && rect.cells().all(clear)).take(CHOICE);
        let rect = fitting.max_by_key(|rect| rect.area()).unwrap_or(Rect::around(&[start]));
        rect.cells().for_each(|cell| answer.set(cell, 0));
        starts.extend(corners_of(rect));
    }
}
