//! How search proves that a Numberlink has no other solution without trying every detour.
//!
//! Three moves turn a solution into another: cutting off a U-turn, pushing a corner down into an empty cell, and
//! lifting the bottom of a cup through a row of empty cells. Each leaves fewer cells used, or as many and lower ones.
//! So every solution leads by moves to a *taut* one, which allows none. The last move leaves an empty area that touches
//! one path in two cells. If no solution found so far has such an area, and there is no other taut solution, then there
//! is no other solution at all.

use enpitsu_kernel::Solver;

use super::{FULL, pieces};
use crate::genres::prelude::*;

/// Has search try taut solutions that fill the board, then all taut ones.
pub(super) fn guide(puzzle: &Puzzle, lines: PlaceMap<Lit>, used: Grid<Lit>, model: &mut Model) {
    let (taut, filled) = (model.helper(), model.helper());
    nest_turns(puzzle, &lines, &used, taut, model);
    prop_cups(puzzle, &lines, &used, taut, model);
    used.values().iter().for_each(|&cell| model.implies(filled, cell));
    model.hunches = vec![taut, filled];
    // A move would leave a cell empty.
    if !puzzle.has_variant(FULL) {
        let puzzle = puzzle.clone();
        let slack = Box::new(move |solver: &Solver| slack(&puzzle, &lines, solver));
        model.shortcut = Some(Shortcut { guard: taut, slack });
    }
}

/// The cell inside a turn is a number, or turns the same way, or is empty and lies above the turn.
fn nest_turns(puzzle: &Puzzle, lines: &PlaceMap<Lit>, used: &Grid<Lit>, taut: Lit, model: &mut Model) {
    for arms in [Dir::Up, Dir::Down].into_iter().flat_map(|upright| [[upright, Dir::Left], [upright, Dir::Right]]) {
        let turns = Grid::from_fn(puzzle.size, |cell| match puzzle.clue(cell) {
            Some(_) => Lit::FALSE,
            None => model.and(arms.map(|dir| lines[cell.side(dir)])),
        });
        for cell in puzzle.size.cells().filter(|&cell| turns[cell] != Lit::FALSE) {
            let inner = cell.step(arms[0]).step(arms[1]);
            arms.iter().for_each(|dir| model.forbid([taut, turns[cell], lines[inner.side(dir.opposite())]]));
            if puzzle.clue(inner).is_none() {
                let empty = if arms[0] == Dir::Up { !used[inner] } else { Lit::FALSE };
                model.any([!taut, !turns[cell], turns[inner], empty]);
            }
        }
    }
}

/// Where a path comes down, runs to the right and goes up again, some cell just above that run is in use.
fn prop_cups(puzzle: &Puzzle, lines: &PlaceMap<Lit>, used: &Grid<Lit>, taut: Lit, model: &mut Model) {
    // The path has come down and run right as far as this cell, with only empty cells above it.
    let mut hollow: PlaceMap<Lit> = PlaceMap::new(puzzle.size);
    for cell in puzzle.size.cells().filter(|cell| cell.row > 0 && cell.col > 0) {
        let (left, run) = (cell.step(Dir::Left), lines[cell.side(Dir::Left)]);
        model.forbid([taut, hollow[left], run, lines[cell.side(Dir::Up)]]);
        if puzzle.clue(cell).or(puzzle.clue(cell.step(Dir::Up))).is_none() {
            hollow[cell] = model.helper();
            for start in [lines[left.side(Dir::Up)], hollow[left]] {
                model.any([!start, !run, used[cell.step(Dir::Up)], hollow[cell]]);
            }
        }
    }
}

/// See [`Slack`]. Where an empty area touches one path in two cells, all other paths can stay as they are.
fn slack(puzzle: &Puzzle, lines: &PlaceMap<Lit>, solver: &Solver) -> Option<Vec<Lit>> {
    let (mut answer, mut path_of) = (puzzle.blank_answer(), Grid::filled(puzzle.size, None));
    lines.entries().filter(|line| solver.in_model(line.1)).for_each(|(edge, _)| answer.set(edge, 1));
    let mut paths = pieces(puzzle, &answer);
    paths.iter().enumerate().for_each(|(index, path)| path.cells.iter().for_each(|&cell| path_of[cell] = Some(index)));
    let empty = Rooms::groups(puzzle.size, |cell| path_of[cell].is_none());
    paths.swap_remove((0..empty.len()).find_map(|area| {
        let mut around: Vec<Option<usize>> = empty.surroundings(area).into_iter().map(|cell| path_of[cell]).collect();
        around.sort_unstable();
        around.windows(2).find(|pair| pair[0] == pair[1])?[0]
    })?);
    Some(paths.iter().flat_map(|path| path.edges()).map(|edge| lines[edge]).collect())
}
