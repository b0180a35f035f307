//! Words are wound through the emptiest corner left, sharing what symbols they can, until the grid is full.

use enpitsu_core::prelude::*;

use super::{Word, Words, cover};

/// How many ways of winding a word through a cell are tried, of which the best is kept.
const TRIES: usize = 150;
/// The most steps of one try.
const STEPS: usize = 60;

struct Placed {
    word: Vec<char>,
    route: Vec<Cell>,
}

struct Layout {
    placed: Vec<Placed>,
    symbols: Grid<Option<char>>,
}

fn vocabulary(drafting: &mut Drafting) -> Option<Vec<Vec<char>>> {
    drafting.vocabulary(2..=16, char::is_alphabetic)
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let words = vocabulary(drafting)?;
    if words.iter().map(Vec::len).sum::<usize>() < drafting.size.area() * 3 / 2 {
        return drafting.refuse(msg!("kanaore-too-few-words", size = drafting.size));
    }
    filled_with(&words, drafting)
}

pub(crate) fn filled_with(words: &[Vec<char>], drafting: &mut Drafting) -> Option<Draft> {
    Layout { placed: Vec::new(), symbols: Grid::filled(drafting.size, None) }.filled(words, drafting)
}

pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let words = old.puzzle.sheet::<Words>().words.iter().map(|word| word.symbols.clone());
    let placed =
        words.zip(cover::chosen(&old.puzzle, &old.answer)?).map(|(word, route)| Placed { word, route }).collect();
    let mut layout = Layout { placed, symbols: Grid::filled(drafting.size, None) };
    layout.lift(near.nearest_cell(drafting.size), drafting);
    layout.filled(&vocabulary(drafting)?, drafting)
}

impl Layout {
    /// Takes away a word that passes through a cell.
    fn lift(&mut self, cell: Cell, drafting: &mut Drafting) {
        let passing: Vec<usize> =
            (0..self.placed.len()).filter(|&index| self.placed[index].route.contains(&cell)).collect();
        if let Some(index) = drafting.pick(&passing) {
            self.placed.swap_remove(index);
        }
        self.write();
    }

    fn write(&mut self) {
        self.symbols = Grid::filled(self.symbols.size(), None);
        for Placed { word, route } in &self.placed {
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
            let tries: Vec<Placed> = (0..TRIES).filter_map(|_| self.wound(words, target, drafting)).collect();
            match tries.into_iter().max_by_key(|own| self.merit(&own.route)) {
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
    fn wound(&self, words: &[Vec<char>], target: Cell, drafting: &mut Drafting) -> Option<Placed> {
        let word = &words[drafting.below(words.len())];
        let anchor = drafting.below(word.len());
        // The symbols are laid from the anchor to the end, then back to the start.
        let order: Vec<usize> = (anchor + 1..word.len()).chain((0..anchor).rev()).collect();
        let mut route = vec![None; word.len()];
        route[anchor] = Some(target);
        self.extend(word, &order, &mut route, &mut { STEPS }, drafting).then_some(())?;
        let route: Vec<Cell> = route.into_iter().flatten().collect();
        self.placed
            .iter()
            .all(|other| other.word != *word && other.route[0] != route[0])
            .then(|| Placed { word: word.clone(), route })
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
        self.placed.sort_by_key(|placed| placed.route[0]);
        let word = |(Placed { word: symbols, route }, label): (Placed, u32)| {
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
