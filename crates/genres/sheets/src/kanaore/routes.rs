//! The plain check: each word is traced through the grid, and one route of each must cover it between them.
//!
//! On a grid of nearly one symbol the routes are too many to list, and there the model is asked instead.

use enpitsu_kernel::{Budget, Outcome};

use super::{ALL_USED, ROUTE, Word, Words, symbol_at};
use crate::genres::prelude::*;
use crate::genres::sheets::grids::{is_white, white_cells};

/// The most steps of tracing one word, and of covering the grid.
const STEPS: usize = 5000;
/// The longest word that is traced, and the most words that are tried in turn, since both recurse.
const DEPTH: usize = 300;

struct Tracing<'a> {
    puzzle: &'a Puzzle,
    answer: &'a Answer,
    word: &'a Word,
    /// Whether all routes are wanted, and not just one.
    all: bool,
    steps: usize,
    found: Vec<Vec<Cell>>,
    /// The cells that had the wrong symbol.
    blocked: Vec<Cell>,
}

impl Tracing<'_> {
    /// A blank cell may hold anything.
    fn step(&mut self, route: &mut Vec<Cell>, cell: Cell) {
        if !is_white(self.puzzle, cell)
            || route.contains(&cell)
            || self.steps == 0
            || (!self.all && !self.found.is_empty())
        {
            return;
        }
        self.steps -= 1;
        if symbol_at(self.puzzle, self.answer, cell).is_some_and(|own| own != self.word.symbols[route.len()]) {
            return self.blocked.push(cell);
        }
        route.push(cell);
        match route.len() {
            length if length == self.word.symbols.len() => self.found.push(route.clone()),
            1 => self.step(route, cell.step(self.word.dir)),
            _ => Dir::ALL.into_iter().for_each(|dir| self.step(route, cell.step(dir))),
        }
        route.pop();
    }
}

/// Every route of a word. `None` if there are too many. The error has the cells that bar all routes.
fn trace(
    puzzle: &Puzzle,
    answer: &Answer,
    word: &Word,
    all: bool,
) -> Option<std::result::Result<Vec<Vec<Cell>>, Vec<Cell>>> {
    let steps = if word.symbols.len() > DEPTH { 0 } else { STEPS };
    let mut tracing = Tracing { puzzle, answer, word, all, steps, found: Vec::new(), blocked: Vec::new() };
    tracing.step(&mut Vec::new(), word.start);
    tracing.blocked.sort_unstable();
    tracing.blocked.dedup();
    (tracing.steps > 0).then_some(if tracing.found.is_empty() { Err(tracing.blocked) } else { Ok(tracing.found) })
}

/// A route for each word of a solution, such that they cover the grid.
pub(super) fn chosen(puzzle: &Puzzle, answer: &Answer) -> Option<Vec<Vec<Cell>>> {
    let words = puzzle.sheet::<Words>().words.iter();
    cover(puzzle, &words.map(|word| trace(puzzle, answer, word, true)?.ok()).collect::<Option<Vec<_>>>()?)?
}

pub(super) fn check(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let (sheet, full): (&Words, bool) = (puzzle.sheet(), puzzle.free_cells().all(|cell| answer.get(cell).is_some()));
    let (mut routes, mut listed, mut broken) = (Vec::new(), true, false);
    for word in &sheet.words {
        match trace(puzzle, answer, word, full) {
            Some(Ok(found)) => routes.push(found),
            Some(Err(blocked)) => {
                broken = true;
                check.fail(&ROUTE, blocked, || format!("{} cannot be traced from {}", word.name(), word.start));
            }
            None => listed = false,
        }
    }
    if !full || broken {
        return;
    }
    let covered = listed.then(|| cover(puzzle, &routes)).flatten().map(|chosen| chosen.is_some());
    if !covered.unwrap_or_else(|| model_accepts(puzzle, answer)) {
        let mut reached = Grid::filled(puzzle.size, !listed);
        routes.iter().flatten().flatten().for_each(|&cell| reached[cell] = true);
        check.fail(&ALL_USED, puzzle.free_cells(), || match white_cells(puzzle).find(|&cell| !reached[cell]) {
            Some(cell) => format!("no word passes through {cell}"),
            None => "the words cannot be traced so that they use every cell".into(),
        });
    }
}

/// One route of each word such that every cell is used, if there is such a choice. `None` if it takes too long to say.
fn cover(puzzle: &Puzzle, routes: &[Vec<Vec<Cell>>]) -> Option<Option<Vec<Vec<Cell>>>> {
    let mut through: Grid<Vec<(usize, &[Cell])>> = Grid::filled(puzzle.size, Vec::new());
    let mut sure = Grid::filled(puzzle.size, false);
    for (word, own) in routes.iter().enumerate() {
        own.iter().for_each(|route| route.iter().for_each(|&cell| through[cell].push((word, route))));
        own[0].iter().filter(|cell| own.iter().all(|route| route.contains(cell))).for_each(|&cell| sure[cell] = true);
    }
    let mut open: Vec<Cell> = white_cells(puzzle).filter(|&cell| !sure[cell]).collect();
    open.sort_by_key(|&cell| !through[cell].is_empty());
    let (mut taken, mut steps) = (vec![None; routes.len()], STEPS);
    let found = open.len() <= DEPTH && take(&open, &through, &mut taken, &mut steps);
    let chosen = || taken.iter().zip(routes).map(|(taken, own)| taken.unwrap_or(&own[0]).to_vec()).collect();
    (found || (steps > 0 && open.len() <= DEPTH)).then(|| found.then(chosen))
}

fn take<'a>(
    open: &[Cell],
    through: &Grid<Vec<(usize, &'a [Cell])>>,
    taken: &mut [Option<&'a [Cell]>],
    steps: &mut usize,
) -> bool {
    let Some((&cell, rest)) = open.split_first() else { return true };
    if through[cell].iter().any(|&(word, route)| taken[word] == Some(route)) {
        return take(rest, through, taken, steps);
    }
    for &(word, route) in &through[cell] {
        if taken[word].is_none() && *steps > 0 {
            (taken[word], *steps) = (Some(route), *steps - 1);
            if take(rest, through, taken, steps) {
                return true;
            }
            taken[word] = None;
        }
    }
    false
}

/// Asks for routes with every symbol given.
fn model_accepts(puzzle: &Puzzle, answer: &Answer) -> bool {
    let (mut filled, budget) = (puzzle.clone(), Budget::unlimited().with_work(500_000_000));
    puzzle
        .free_cells()
        .for_each(|cell| filled.set(cell, symbol_at(puzzle, answer, cell).map(|own| Clue::Symbol(own, None))));
    Model::build(&filled, Purpose::Solve, &budget)
        .is_some_and(|mut model| model.solver.solve(&[], &budget) == Outcome::Satisfied)
}
