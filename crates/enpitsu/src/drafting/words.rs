//! Words and grids for them.

use std::ops::RangeInclusive;

use super::Drafting;
use crate::board::{Cell, Dir, Grid, Rooms};

const ENGLISH: &str = include_str!("words/english.txt");
const KANA: &str = include_str!("words/kana.txt");

impl Drafting<'_> {
    /// The user's words, or else the built-in ones, as far as their lengths and symbols suit the genre. Each occurs
    /// once. The variant `k` chooses kana.
    pub fn vocabulary(&mut self, lengths: RangeInclusive<usize>, allowed: fn(char) -> bool) -> Option<Vec<Vec<char>>> {
        let built_in = if self.variants.contains(&'k') { KANA } else { ENGLISH }.split_whitespace();
        let all = self.words.iter().map(String::as_str).chain(built_in.filter(|_| self.words.is_empty()));
        let suits = |word: &Vec<char>| lengths.contains(&word.len()) && word.iter().all(|&symbol| allowed(symbol));
        let mut words: Vec<Vec<char>> = all.map(|word| word.chars().collect()).filter(suits).collect();
        words.sort_unstable();
        words.dedup();
        if words.is_empty() {
            return self.refuse(format!(
                "no word has {} to {} letters; give other words",
                lengths.start(),
                lengths.end()
            ));
        }
        Some(words)
    }

    /// The white cells of a symmetric crossword grid. They are connected, and no run is longer than `longest`.
    pub fn crossword(&mut self, longest: usize) -> Option<Grid<bool>> {
        let size = self.size;
        let mut white = Grid::filled(size, true);
        let run = |white: &Grid<bool>, cell: Cell, dir: Dir| {
            1 + [dir, dir.opposite()]
                .map(|dir| size.ray(cell, dir).take_while(|&own| white[own]).count())
                .iter()
                .sum::<usize>()
        };
        let too_long = |white: &Grid<bool>, cell: Cell| {
            [Dir::Right, Dir::Down].iter().filter(|&&dir| white[cell] && run(white, cell, dir) > longest).count()
        };
        let mut wanted = size.area() / 5;
        // Cells that cut two long runs go first, then those that cut one, then any.
        for need in [2, 1, 0] {
            for cell in self.shuffled(size.cells()) {
                if white[cell] && too_long(&white, cell) >= need && (need > 0 || wanted > 0) {
                    let orbit = self.orbit(cell);
                    orbit.iter().for_each(|&cell| white[cell] = false);
                    let joined = Rooms::groups(size, |cell| white[cell]);
                    match joined.len() == 1 && joined[0].len() > 2 {
                        true => wanted = wanted.saturating_sub(orbit.len()),
                        false => orbit.iter().for_each(|&cell| white[cell] = true),
                    }
                }
            }
        }
        let used = size.lines().all(|line| line.iter().any(|&cell| white[cell]));
        (used && size.cells().all(|cell| too_long(&white, cell) == 0)).then_some(white)
    }
}
