//! Words are wound through the emptiest corner left, sharing what symbols they can, until the grid is full.

use super::{Word, Words, routes};
use crate::genres::prelude::*;

/// How many ways of winding a word through a cell are tried, of which the best is kept.
const TRIES: usize = 150;
/// The most steps of one try.
const STEPS: usize = 60;

struct Filling {
    placed: Vec<(Vec<char>, Vec<Cell>)>,
    symbols: Grid<Option<char>>,
}

fn vocabulary(drafting: &mut Drafting) -> Option<Vec<Vec<char>>> {
    drafting.vocabulary(2..=16, char::is_alphabetic)
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let words = vocabulary(drafting)?;
    if words.iter().map(Vec::len).sum::<usize>() < drafting.size.area() * 3 / 2 {
        return drafting
            .refuse(format!("these words are too few to fill {}; give more, or choose a smaller size", drafting.size));
    }
    Filling { placed: Vec::new(), symbols: Grid::filled(drafting.size, None) }.filled(&words, drafting)
}

pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let words = old.puzzle.sheet::<Words>().words.iter().map(|word| word.symbols.clone());
    let placed = words.zip(routes::chosen(&old.puzzle, &old.answer)?).collect();
    let mut filling = Filling { placed, symbols: Grid::filled(drafting.size, None) };
    filling.lift(near.nearest_cell(drafting.size), drafting);
    filling.filled(&vocabulary(drafting)?, drafting)
}

impl Filling {
    /// Takes away a word that passes through a cell.
    fn lift(&mut self, cell: Cell, drafting: &mut Drafting) {
        let passing: Vec<usize> =
            (0..self.placed.len()).filter(|&index| self.placed[index].1.contains(&cell)).collect();
        if let Some(index) = drafting.pick(&passing) {
            self.placed.swap_remove(index);
        }
        self.write();
    }

    fn write(&mut self) {
        self.symbols = Grid::filled(self.symbols.size(), None);
        for (word, route) in &self.placed {
            route.iter().zip(word).for_each(|(&cell, &symbol)| self.symbols[cell] = Some(symbol));
        }
    }

    fn room(&self, cell: Cell, taken: &[Cell]) -> usize {
        self.symbols
            .size()
            .neighbours(cell)
            .filter(|&other| self.symbols[other].is_none() && !taken.contains(&other))
            .count()
    }

    fn filled(mut self, words: &[Vec<char>], drafting: &mut Drafting) -> Option<Draft> {
        let size = drafting.size;
        for _ in 0..2 * size.area() {
            let empty = size.cells().filter(|&cell| self.symbols[cell].is_none());
            let Some(target) = empty.min_by_key(|&cell| self.room(cell, &[])) else {
                return Some(self.draft(drafting));
            };
            let tries: Vec<(Vec<char>, Vec<Cell>)> =
                (0..TRIES).filter_map(|_| self.wound(words, target, drafting)).collect();
            match tries.into_iter().max_by_key(|own| self.merit(&own.1)) {
                _ if drafting.budget.is_stopped() => break,
                Some(best) => self.placed.push(best),
                None => self.lift(drafting.cell_near(target.into(), 1), drafting),
            }
            self.write();
        }
        None
    }

    /// Shared cells make the puzzle, and a lone empty cell is hard to fill.
    fn merit(&self, route: &[Cell]) -> i32 {
        let shared = route.iter().filter(|&&cell| self.symbols[cell].is_some()).count() as i32;
        let around = route.iter().flat_map(|&cell| self.symbols.size().neighbours(cell));
        let stranded = around
            .filter(|&cell| self.symbols[cell].is_none() && !route.contains(&cell) && self.room(cell, route) == 0);
        2 * shared + route.len() as i32 - 2 * stranded.count() as i32
    }

    /// A new word with one of its symbols at `target`.
    fn wound(&self, words: &[Vec<char>], target: Cell, drafting: &mut Drafting) -> Option<(Vec<char>, Vec<Cell>)> {
        let word = &words[drafting.below(words.len())];
        let anchor = drafting.below(word.len());
        // The symbols are laid from the anchor to the end, then back to the start.
        let order: Vec<usize> = (anchor + 1..word.len()).chain((0..anchor).rev()).collect();
        let mut route = vec![None; word.len()];
        route[anchor] = Some(target);
        self.extend(word, &order, &mut route, &mut { STEPS }, drafting).then_some(())?;
        let route: Vec<Cell> = route.into_iter().flatten().collect();
        self.placed.iter().all(|other| other.0 != *word && other.1[0] != route[0]).then(|| (word.clone(), route))
    }

    fn extend(
        &self,
        word: &[char],
        order: &[usize],
        route: &mut [Option<Cell>],
        steps: &mut usize,
        drafting: &mut Drafting,
    ) -> bool {
        let Some((&index, rest)) = order.split_first() else { return true };
        let Some(from) = route.get(index.wrapping_sub(1)).copied().flatten().or_else(|| route[index + 1]) else {
            return false;
        };
        let mut cells = Dir::ALL.map(|dir| from.step(dir));
        cells.rotate_left(drafting.below(4));
        for wanted in [Some(word[index]), None] {
            for cell in cells {
                if *steps > 0 && self.symbols.get(cell) == Some(&wanted) && !route.contains(&Some(cell)) {
                    (route[index], *steps) = (Some(cell), *steps - 1);
                    if self.extend(word, rest, route, steps, drafting) {
                        return true;
                    }
                    route[index] = None;
                }
            }
        }
        false
    }

    fn draft(mut self, drafting: &Drafting) -> Draft {
        self.placed.sort_by_key(|word| word.1[0]);
        let word = |((symbols, route), label): ((Vec<char>, Vec<Cell>), u32)| {
            let dir = Dir::ALL.into_iter().find(|&dir| route[0].step(dir) == route[1]).unwrap_or(Dir::Up);
            Word { label, start: route[0], dir, symbols }
        };
        let sheet = Words::new(drafting.size, self.placed.into_iter().zip(1..).map(word).collect());
        let mut puzzle = Puzzle::blank(drafting.genre, drafting.size);
        let mut answer = puzzle.blank_answer();
        drafting
            .size
            .cells()
            .for_each(|cell| answer.set(cell, self.symbols[cell].and_then(|symbol| sheet.value(symbol))));
        puzzle.set_sheet(sheet);
        Draft { puzzle, answer }
    }
}

/// A grid filled with words of three symbols, which may lose a word, or gain a given symbol or a black cell.
#[cfg(test)]
pub(super) fn sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, 2);
    let mut word = |_| (0..drafting.between(2, 5)).filter_map(|_| drafting.pick(&['A', 'B', 'C'])).collect();
    let words: Vec<Vec<char>> = (0..8).map(&mut word).collect();
    let filling = Filling { placed: Vec::new(), symbols: Grid::filled(drafting.size, None) };
    let mut puzzle = filling.filled(&words, drafting)?.puzzle;
    let mut words = puzzle.sheet::<Words>().words.clone();
    words.truncate(words.len() - usize::from(words.len() > 1 && drafting.chance(0.2)));
    let (sheet, cell) = (Words::new(drafting.size, words), drafting.size.cell(drafting.below(6)));
    if sheet.labels[cell].is_none() && drafting.chance(0.3) {
        puzzle.set(cell, drafting.pick(&[Clue::Block(None), Clue::Symbol('A', None), Clue::Symbol('B', None)]));
    }
    puzzle.set_sheet(sheet);
    Some(puzzle)
}
