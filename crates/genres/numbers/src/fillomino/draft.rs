//! Drafting a Fillomino as a setter does: the places of the givens come first, and regions are fitted to them.

mod board;
mod rehearsal;

use enpitsu_core::prelude::*;

use self::board::{Board, Spot, Square};
use super::SMALL_VARIANT;

/// The areas that regions aim at, on boards of low, usual and high numbers. One that is hemmed in gets less.
const AREAS: [&[u8]; 4] = [&[2, 3, 4, 4, 5, 5], &[3, 4, 4, 5, 5, 6, 6], &[3, 4, 5, 6, 7, 8], &[4, 5, 6, 7, 8, 9]];
/// Rounds of changes. Each starts with a rehearsal of the whole board.
const ROUNDS: i32 = 60;
/// What a cell costs while a solver cannot find it.
const OPEN: i32 = 4;
/// What a given costs in the first round: more than three open cells, so that regions are redrawn before one is added.
const GIVEN: i32 = 14;
/// What a cell of a 1, a 2 and a 3 costs. Small regions are the easiest to find, and would take over the board.
const SMALL: [i32; 3] = [8, 2, 1];
/// Changes tried in a round at each open cell.
const TRIES: usize = 2;

pub(super) fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    if puzzle.has_variant(SMALL_VARIANT) {
        return drafting.solve(&puzzle, 0.5).map(|answer| Draft::revealed(puzzle, answer));
    }
    // High numbers make each supposition slow, so a hard board does without the highest.
    let styles = if drafting.difficulty == Difficulty::Hard { &AREAS[..2] } else { &AREAS };
    let (mut board, areas) = (Board::new(size), drafting.favoured(Aspect::Values, styles));
    board.fill(board.spots().collect(), areas, size.area(), drafting)?;
    // A theme chooses among all cells. So does thinning on a hard board, since few sets of givens need suppositions.
    let has_pattern = drafting.theme.is_plain() && drafting.difficulty < Difficulty::Hard;
    let given = if has_pattern { pattern(drafting) } else { Grid::filled(size, true) };
    for cell in size.cells() {
        let spot = board.spot(cell);
        board[spot].is_given = given[cell];
    }
    let (board, mut answer) = (fitted(board, areas, drafting), puzzle.blank_answer());
    for cell in size.cells() {
        let Square { number, is_given, .. } = board[board.spot(cell)];
        answer.set(cell, i32::from(number));
        puzzle.set(cell, is_given.then_some(Clue::Number(u32::from(number))));
    }
    Some(Draft { puzzle, answer })
}

/// Changes a board where a rehearsal is stuck. Givens get cheaper by the round, so in the end it gets through.
fn fitted(mut board: Board, areas: &[u8], drafting: &mut Drafting) -> Board {
    for round in drafting.in_time(0..ROUNDS) {
        board.rehearse();
        let open: Vec<Cell> = drafting.size.cells().filter(|&cell| !board[board.spot(cell)].is_known).collect();
        if open.is_empty() {
            break;
        }
        let price = (GIVEN - round).max(0);
        let mut least = cost(&board, price);
        for cell in drafting.shuffled(open.repeat(TRIES)) {
            if board[board.spot(cell)].is_known {
                continue;
            }
            let mut next = board.clone();
            let changed = match drafting.chance(0.7) {
                true => redraw(&mut next, cell, areas, drafting),
                false => Some(give(&mut next, cell, drafting)),
            };
            let Some(changed) = changed else { continue };
            next.revise(&changed);
            let cost = cost(&next, price);
            if cost <= least {
                (board, least) = (next, cost);
            }
        }
    }
    board
}

fn cost(board: &Board, price: i32) -> i32 {
    let cost = |square: &Square| {
        let small = SMALL.get(usize::from(square.number) - 1).unwrap_or(&0);
        OPEN * i32::from(!square.is_known) + price * i32::from(square.is_given) + small
    };
    board.squares.iter().map(cost).sum()
}

/// Draws the regions at a cell afresh, and returns their spots.
fn redraw(board: &mut Board, cell: Cell, areas: &[u8], drafting: &mut Drafting) -> Option<Vec<Spot>> {
    let cleared = [0, 1, 1].map(|reach| board.clear(board.spot(drafting.cell_near(cell.into(), reach)))).concat();
    board.fill(cleared.clone(), areas, 0, drafting).map(|()| cleared)
}

/// Makes givens of a cell and its images, in place of one nearby if it hits on one. Returns the spots of all these.
fn give(board: &mut Board, cell: Cell, drafting: &mut Drafting) -> Vec<Spot> {
    let (old, mut changed) = (drafting.cell_near(cell.into(), 1), Vec::new());
    for (cell, is_given) in [(old, false), (cell, true)] {
        for image in drafting.orbit(cell) {
            let spot = board.spot(image);
            if std::mem::replace(&mut board[spot].is_given, is_given) != is_given {
                changed.push(spot);
            }
        }
    }
    changed
}

/// The cells of the givens: short bars, as on most published boards, spread so that no part of the board is bare.
fn pattern(drafting: &mut Drafting) -> Grid<bool> {
    let size = drafting.size;
    // Published boards have 28 to 48 givens in 100 cells. A few are added later.
    let mut wanted = size.area() * drafting.leaning(Aspect::Clues, 26, 40) as usize / 100;
    let longest = drafting.leaning(Aspect::Layout, 1, 4);
    let mut given = Grid::filled(size, false);
    // At first a bar keeps away from all others, and then from most.
    for company in 0..4 {
        for start in drafting.shuffled(size.cells()) {
            let (dir, length) = (Dir::ALL[drafting.below(4)], drafting.between((longest + 1) / 2, longest));
            let bar: Vec<Cell> = [start].into_iter().chain(size.ray(start, dir)).take(length as usize).collect();
            let beside = bar.iter().flat_map(|&cell| size.neighbours(cell)).filter(|&next| given[next]).count();
            if wanted > 0 && beside <= company {
                for image in bar.into_iter().flat_map(|cell| drafting.orbit(cell)) {
                    wanted = wanted.saturating_sub(usize::from(!std::mem::replace(&mut given[image], true)));
                }
            }
        }
    }
    given
}
