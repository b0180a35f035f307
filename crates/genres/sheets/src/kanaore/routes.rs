//! The plain check that each word can be traced through the grid.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::{Word, Words, symbol_at};
use crate::grids::is_white;

/// The steps of a first try at tracing a word. Only a grid of nearly one symbol, or a blank one, needs more.
const FIRST_TRY: u64 = 5000;
/// Looking through this many cells of a route counts as one step.
const CELLS_A_STEP: u64 = 16;

/// Counts steps, and returns false once a search must end. A search that it ends returns `None`.
pub(super) type Spend<'a> = &'a mut dyn FnMut(u64) -> bool;

/// A depth-first search that gives the routes of a word one after another. It keeps its own stack, as words can be long.
pub(super) struct Walk<'a> {
    word: &'a Word,
    pub route: Vec<Cell>,
    /// The cells that are yet to be tried for each symbol so far.
    untried: Vec<Vec<Cell>>,
}

impl<'a> Walk<'a> {
    pub fn new(word: &'a Word) -> Walk<'a> {
        Walk { word, route: Vec::new(), untried: Vec::new() }
    }

    /// Whether there is another route. `sift` gets the route so far and the cells that could come next. It removes
    /// those that must not, and puts the most promising last.
    pub fn advance(&mut self, spend: Spend, mut sift: impl FnMut(&[Cell], &mut Vec<Cell>)) -> Option<bool> {
        self.route.pop();
        while spend(1 + self.route.len() as u64 / CELLS_A_STEP) {
            let index = self.route.len();
            if self.untried.len() == index {
                let mut cells = match self.route[..] {
                    [] => vec![self.word.start],
                    [start] => vec![start.step(self.word.dir)],
                    [.., last] => Dir::ALL.iter().rev().map(|&dir| last.step(dir)).collect(),
                };
                cells.retain(|cell| !self.route.contains(cell));
                sift(&self.route, &mut cells);
                self.untried.push(cells);
            }
            if let Some(cell) = self.untried[index].pop() {
                self.route.push(cell);
                if self.route.len() == self.word.symbols.len() {
                    return Some(true);
                }
            } else {
                self.untried.pop();
                if self.route.pop().is_none() {
                    return Some(false);
                }
            }
        }
        None
    }
}

/// The cells of a full grid, sorted, where each symbol of a word could stand if the word might cross itself.
pub(super) fn places(puzzle: &Puzzle, answer: &Answer, word: &Word, spend: Spend) -> Option<Vec<Vec<Cell>>> {
    let (opening, size) = ([word.start, word.start.step(word.dir)], puzzle.size);
    let mut places: Vec<Vec<Cell>> = Vec::new();
    for (index, &symbol) in word.symbols.iter().enumerate() {
        let mut cells: Vec<Cell> = match opening.get(index) {
            Some(&cell) => vec![cell],
            None => places[index - 1]
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .filter(|cell| !opening.contains(cell))
                .collect(),
        };
        if !spend(1 + cells.len() as u64) {
            return None;
        }
        cells.retain(|&cell| is_white(puzzle, cell) && symbol_at(puzzle, answer, cell) == Some(symbol));
        cells.sort_unstable();
        cells.dedup();
        places.push(cells);
    }
    for index in (1..places.len()).rev() {
        let (before, after) = places.split_at_mut(index);
        before[index - 1].retain(|&cell| size.neighbours(cell).any(|next| after[0].binary_search(&next).is_ok()));
    }
    Some(places)
}

pub(super) enum Trace {
    Route(Vec<Cell>),
    /// The cells whose symbols bar every route.
    Barred(Vec<Cell>),
}

fn is_full(puzzle: &Puzzle, answer: &Answer) -> bool {
    puzzle.free_cells().all(|cell| answer.get(cell).is_some())
}

/// A blank cell may hold anything. While there is one, a word that is hard to trace is left undecided.
pub(super) fn trace(puzzle: &Puzzle, answer: &Answer, word: &Word, spend: Spend) -> Option<Trace> {
    let (mut walk, mut barred, mut steps) = (Walk::new(word), Vec::new(), 0);
    let mut spend_briefly = |more: u64| {
        steps += 1;
        spend(more) && steps <= FIRST_TRY
    };
    let first_try = walk.advance(&mut spend_briefly, |route, cells| {
        let is_wrong =
            |cell: &mut Cell| symbol_at(puzzle, answer, *cell).is_some_and(|own| own != word.symbols[route.len()]);
        cells.retain(|&cell| is_white(puzzle, cell));
        barred.extend(cells.extract_if(.., is_wrong));
    });
    let is_traced = match first_try {
        Some(is_traced) => is_traced,
        None if !is_full(puzzle, answer) => return None,
        None => {
            (walk, barred) = (Walk::new(word), puzzle.free_cells().collect());
            let places = places(puzzle, answer, word, spend)?;
            let mut reached = Grid::filled(puzzle.size, false);
            places.iter().flatten().for_each(|&cell| reached[cell] = true);
            let has_room = reached.values().iter().filter(|&&is_reached| is_reached).count() >= word.symbols.len();
            let sift = |route: &[Cell], cells: &mut Vec<Cell>| {
                cells.retain(|cell| places[route.len()].binary_search(cell).is_ok());
                // A long word fits best if it takes the cell with the fewest ways out.
                let ways_out = |cell: Cell| {
                    puzzle.size.neighbours(cell).filter(|next| reached[*next] && !route.contains(next)).count()
                };
                cells.sort_by_key(|&cell| std::cmp::Reverse(ways_out(cell)));
            };
            has_room && walk.advance(spend, sift)?
        }
    };
    barred.sort_unstable();
    barred.dedup();
    Some(if is_traced { Trace::Route(walk.route) } else { Trace::Barred(barred) })
}

fn traces(check: &mut Check) -> Rc<Vec<Option<Trace>>> {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let words = puzzle.sheet::<Words>().words.iter();
    check.shared(|check| words.map(|word| trace(puzzle, answer, word, &mut |steps| check.spend(steps))).collect())
}

/// Whether the grid is full and each word has a route.
pub(super) fn are_all_traced(check: &mut Check) -> bool {
    is_full(check.puzzle, check.answer) && traces(check).iter().all(|trace| matches!(trace, Some(Trace::Route(_))))
}

pub(super) fn check(check: &mut Check) {
    for (word, trace) in check.puzzle.sheet::<Words>().words.iter().zip(traces(check).iter()) {
        if let Some(Trace::Barred(cells)) = trace {
            check.fail(cells, || msg!("kanaore-untraced", word = word.name(), cell = word.start));
        }
    }
}
