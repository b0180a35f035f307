//! The plain check that the words can be traced so that they use every cell between them.
//!
//! Cells that a word cannot avoid are used already. The others fall into groups that share no word. In each group, the
//! search takes the unused cell that the fewest words can reach, and tries every route of each of them through it.

use std::cmp::Reverse;

use enpitsu_core::prelude::*;

use super::routes::{self, Spend, Trace, Walk};
use super::{Word, Words};
use crate::grids::white_cells;

/// The steps that a draft may take to find its routes again, which is far more than words of a language need.
const DRAFT_STEPS: u64 = 100_000;

struct Cover<'a> {
    words: &'a [Word],
    /// See [`routes::places`].
    places: Vec<Vec<Vec<Cell>>>,
    /// The words that can reach each cell.
    visitors: Grid<Vec<usize>>,
    /// The cells that each word can reach and no word is sure to use.
    gains: Vec<Vec<Cell>>,
    /// How many words are sure to use each cell, or are laid through it.
    uses: Grid<u32>,
    laid: Vec<Option<Vec<Cell>>>,
}

/// Unused cells and the words that can reach them.
#[derive(Default)]
struct Group {
    cells: Vec<Cell>,
    words: Vec<usize>,
}

/// The search for a route through one cell.
struct Attempt<'a> {
    target: Cell,
    /// The words that are left to try. The last is under way.
    words: Vec<usize>,
    walk: Option<Walk<'a>>,
    /// The unused cells of the group, less the most that all of its free words could use.
    shortfall: isize,
}

impl<'a> Cover<'a> {
    /// For a full grid in which each word has a route.
    fn new(puzzle: &'a Puzzle, answer: &Answer, spend: Spend) -> Option<Cover<'a>> {
        let words = &puzzle.sheet::<Words>().words;
        let places: Vec<_> =
            words.iter().map(|word| routes::places(puzzle, answer, word, spend)).collect::<Option<_>>()?;
        let mut uses = Grid::filled(puzzle.size, 0);
        places.iter().flatten().filter(|cells| cells.len() == 1).for_each(|cells| uses[cells[0]] += 1);
        let (mut visitors, mut gains) = (Grid::filled(puzzle.size, Vec::new()), vec![Vec::new(); words.len()]);
        for (word, own) in places.iter().enumerate() {
            for &cell in own.iter().flatten() {
                if visitors[cell].last() != Some(&word) {
                    visitors[cell].push(word);
                    gains[word].extend((uses[cell] == 0).then_some(cell));
                }
            }
        }
        Some(Cover { words, places, visitors, gains, uses, laid: vec![None; words.len()] })
    }

    fn groups(&self, puzzle: &Puzzle) -> Vec<Group> {
        let (mut has_cell, mut has_word) = (Grid::filled(puzzle.size, false), vec![false; self.words.len()]);
        let mut groups = Vec::new();
        for first in white_cells(puzzle).filter(|&cell| self.uses[cell] == 0) {
            let (mut group, mut waiting) = (Group::default(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if std::mem::replace(&mut has_cell[cell], true) {
                    continue;
                }
                group.cells.push(cell);
                for &word in &self.visitors[cell] {
                    if !std::mem::replace(&mut has_word[word], true) {
                        group.words.push(word);
                        waiting.extend(&self.gains[word]);
                    }
                }
            }
            groups.push(group);
        }
        // A small group is quick to fail.
        groups.sort_by_key(|group| group.cells.len());
        groups
    }

    /// The most unused cells that a word could take. Its first two are sure.
    fn capacity(&self, word: usize) -> isize {
        self.gains[word].len().min(self.words[word].symbols.len() - 2) as isize
    }

    /// `None` once the whole group is used.
    fn next_attempt(&self, group: &Group) -> Option<Attempt<'a>> {
        let is_free = |word: &usize| self.laid[*word].is_none();
        let free_visitors = |cell: Cell| self.visitors[cell].iter().copied().filter(is_free);
        let unused = group.cells.iter().copied().filter(|&cell| self.uses[cell] == 0);
        let target = unused.clone().min_by_key(|&cell| free_visitors(cell).count())?;
        let capacity: isize = group.words.iter().copied().filter(is_free).map(|word| self.capacity(word)).sum();
        let shortfall = unused.count() as isize - capacity;
        Some(Attempt { target, words: free_visitors(target).collect(), walk: None, shortfall })
    }

    /// Takes up the attempt's route, and lays its next one if it has another.
    fn retry(&mut self, attempt: &mut Attempt<'a>, spend: Spend) -> Option<bool> {
        let (target, size) = (attempt.target, self.uses.size());
        while let Some(&word) = attempt.words.last() {
            self.laid[word].take().into_iter().flatten().for_each(|cell| self.uses[cell] -= 1);
            let (places, is_unused) = (&self.places[word], |cell: &Cell| self.uses[*cell] == 0);
            let deadline = places.iter().rposition(|cells| cells.binary_search(&target).is_ok()).unwrap_or(0);
            let needed = attempt.shortfall + self.capacity(word);
            let sift = |route: &[Cell], cells: &mut Vec<Cell>| {
                let (index, is_past_target) = (route.len(), route.contains(&target));
                let at_best = route.iter().copied().filter(is_unused).count() + places.len() - index - 1;
                cells.retain(|cell| {
                    places[index].binary_search(cell).is_ok()
                        && (is_past_target || index + cell.distance(target) as usize <= deadline)
                        && (at_best + usize::from(is_unused(cell))) as isize >= needed
                });
                // Unused cells come first, and of those the one that is most nearly shut in.
                let ways_out =
                    |cell: Cell| size.neighbours(cell).filter(|next| is_unused(next) && !route.contains(next)).count();
                cells.sort_by_key(|cell| (is_unused(cell), Reverse(ways_out(*cell))));
            };
            let walk = attempt.walk.get_or_insert_with(|| Walk::new(&self.words[word]));
            if attempt.shortfall <= 0 && walk.advance(spend, sift)? {
                walk.route.iter().for_each(|&cell| self.uses[cell] += 1);
                self.laid[word] = Some(walk.route.clone());
                return Some(true);
            }
            attempt.words.pop();
            attempt.walk = None;
        }
        Some(false)
    }

    /// Whether routes can be laid so that every cell is used. A word that is not laid may take any route.
    fn search(&mut self, puzzle: &Puzzle, spend: Spend) -> Option<bool> {
        for group in self.groups(puzzle) {
            let mut attempts = Vec::new();
            while let Some(mut attempt) = self.next_attempt(&group) {
                if !spend(group.cells.len() as u64) {
                    return None;
                }
                while !self.retry(&mut attempt, spend)? {
                    let Some(earlier) = attempts.pop() else { return Some(false) };
                    attempt = earlier;
                }
                attempts.push(attempt);
            }
        }
        Some(true)
    }
}

pub(super) fn check(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    if !routes::are_all_traced(check) {
        return;
    }
    let Some(mut cover) = Cover::new(puzzle, answer, &mut |steps| check.spend(steps)) else { return };
    if let Some(cell) = white_cells(puzzle).find(|&cell| cover.visitors[cell].is_empty()) {
        check.fail(puzzle.free_cells(), || msg!("kanaore-none-passes", cell));
    } else if cover.search(puzzle, &mut |steps| check.spend(steps)) == Some(false) {
        check.fail(puzzle.free_cells(), || msg!("kanaore-no-cover"));
    }
}

/// A route for each word of a solution, such that they cover the grid.
pub(super) fn chosen(puzzle: &Puzzle, answer: &Answer) -> Option<Vec<Vec<Cell>>> {
    let mut steps = 0;
    let spend = &mut |more: u64| {
        steps += more;
        steps <= DRAFT_STEPS
    };
    let mut cover = Cover::new(puzzle, answer, spend)?;
    if !cover.search(puzzle, spend)? {
        return None;
    }
    let mut any_route = |word: &Word| match routes::trace(puzzle, answer, word, spend)? {
        Trace::Route(route) => Some(route),
        Trace::Barred(_) => None,
    };
    cover.words.iter().zip(cover.laid).map(|(word, laid)| laid.or_else(|| any_route(word))).collect()
}
