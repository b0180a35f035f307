//! Drafting a Fillomino as a setter does: the places of the givens come first, and regions are fitted to them.

mod rehearsal;

use enpitsu_core::prelude::*;

use self::rehearsal::Rehearsal;
use super::SMALL_VARIANT;

/// The areas that regions aim at, on boards of low, usual and high numbers. One that is hemmed in gets less.
const AREAS: [&[usize]; 4] = [&[2, 3, 3, 4, 4, 5], &[2, 3, 4, 4, 5, 5, 6], &[2, 3, 4, 5, 6, 7], &[3, 4, 5, 6, 7, 8, 9]];
/// Rounds of changes. Each starts with a rehearsal of the whole board.
const ROUNDS: usize = 40;
/// From this round on, givens are added where the changes have not helped.
const LATE: usize = 16;

/// The number of each cell, or 0 while it has none.
type Numbers = Grid<usize>;

pub(super) fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (puzzle, size) = (drafting.blank(), drafting.size);
    if puzzle.has_variant(SMALL_VARIANT) {
        return drafting.solve(&puzzle, 0.5).map(|answer| Draft::revealed(puzzle, answer));
    }
    let mut numbers = Grid::filled(size, 0);
    fill(&mut numbers, size.cells().collect(), size.area(), drafting)?;
    // Few sets of givens need suppositions, and thinning finds one soonest if it has all cells to choose from.
    if drafting.difficulty == Difficulty::Hard {
        return Some(drafted(puzzle, &numbers, &Grid::filled(size, true)));
    }
    let mut given = pattern(drafting);
    for round in 0..ROUNDS {
        let rehearsal = Rehearsal::new(&numbers, &given);
        if rehearsal.open().is_empty() || drafting.budget.is_stopped() {
            break;
        }
        let open = refit(&mut numbers, &given, rehearsal, drafting);
        // One given opens up about this many cells.
        let added = if round >= LATE { open.len().div_ceil(16) } else { 0 };
        for cell in drafting.shuffled(open).into_iter().take(added) {
            drafting.orbit(cell).into_iter().for_each(|image| given[image] = true);
        }
    }
    Some(drafted(puzzle, &numbers, &given))
}

fn drafted(mut puzzle: Puzzle, numbers: &Numbers, given: &Grid<bool>) -> Draft {
    let mut answer = puzzle.blank_answer();
    for cell in puzzle.size.cells() {
        answer.set(cell, numbers[cell] as i32);
        puzzle.set(cell, given[cell].then_some(Clue::Number(numbers[cell] as u32)));
    }
    Draft { puzzle, answer }
}

/// The cells of the givens: short bars, as on most published boards, spread so that no part of the board is bare.
fn pattern(drafting: &mut Drafting) -> Grid<bool> {
    let size = drafting.size;
    // Published boards have 28 to 48 givens in 100 cells. A few are added later.
    let mut wanted = size.area() * drafting.leaning(Aspect::Clues, 27, 42) as usize / 100;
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

/// Draws the regions afresh where a rehearsal is stuck, and keeps what leaves no more open. Returns what still is.
fn refit(numbers: &mut Numbers, given: &Grid<bool>, mut rehearsal: Rehearsal, drafting: &mut Drafting) -> Vec<Cell> {
    let mut open = rehearsal.open();
    for _ in drafting.in_time(0..drafting.size.area()) {
        let Some(spot) = drafting.pick(&open) else { break };
        let mut next = numbers.clone();
        let cleared = [0, 1, 1].map(|reach| clear(&mut next, drafting.cell_near(spot.into(), reach))).concat();
        if fill(&mut next, cleared.clone(), 0, drafting).is_some() {
            let revised = rehearsal.revised(&next, given, &cleared);
            let still_open = revised.open();
            if still_open.len() <= open.len() {
                (*numbers, rehearsal, open) = (next, revised, still_open);
            }
        }
    }
    open
}

/// The cells that are connected to `start` and are `alike`.
fn group(size: Size, start: Cell, alike: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut cells, mut done) = (vec![start], 0);
    while let Some(&cell) = cells.get(done) {
        for next in size.neighbours(cell) {
            if alike(next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    cells
}

fn region(numbers: &Numbers, cell: Cell) -> Vec<Cell> {
    group(numbers.size(), cell, |other| numbers[other] == numbers[cell])
}

/// Takes away the region of a cell, if it has one, and returns its cells.
fn clear(numbers: &mut Numbers, cell: Cell) -> Vec<Cell> {
    let cells = if numbers[cell] > 0 { region(numbers, cell) } else { Vec::new() };
    cells.iter().for_each(|&cell| numbers[cell] = 0);
    cells
}

/// Covers the empty cells with regions. Where none fits, one nearby gives way, but at most `clearings` times.
fn fill(numbers: &mut Numbers, mut empty: Vec<Cell>, mut clearings: usize, drafting: &mut Drafting) -> Option<()> {
    let size = drafting.size;
    while !empty.is_empty() {
        // Nooks come first, or they would be left as crumbs.
        let mut seeds = drafting.shuffled(std::mem::take(&mut empty));
        seeds.sort_by_key(|&cell| size.neighbours(cell).filter(|&next| numbers[next] == 0).count());
        for seed in seeds {
            if numbers[seed] == 0 && lay_region(numbers, seed, drafting).is_none() {
                clearings = clearings.checked_sub(1)?;
                empty.extend(clear(numbers, drafting.cell_near(seed.into(), 1)));
                empty.push(seed);
            }
        }
    }
    (!drafting.budget.is_stopped()).then_some(())
}

/// Grows a region from an empty cell, and cuts it back until it touches none of its own area.
fn lay_region(numbers: &mut Numbers, seed: Cell, drafting: &mut Drafting) -> Option<()> {
    // High numbers make each supposition slow, so the harder boards do without them.
    let styles = &AREAS[..[4, 3, 2, 2][drafting.difficulty as usize]];
    let (size, area) = (drafting.size, drafting.pick(drafting.favoured(Aspect::Values, styles))?);
    let mut cells = vec![seed];
    while cells.len() < area {
        let around = cells.iter().flat_map(|&cell| size.neighbours(cell));
        let free: Vec<Cell> = around.filter(|next| numbers[*next] == 0 && !cells.contains(next)).collect();
        let Some(next) = drafting.pick(&free) else { break };
        cells.push(next);
    }
    while cells.iter().flat_map(|&cell| size.neighbours(cell)).any(|next| numbers[next] == cells.len()) {
        cells.pop();
    }
    cells.iter().for_each(|&cell| numbers[cell] = cells.len());
    (!cells.is_empty()).then_some(())
}
