//! Where words can lie on a grid of symbols.

use enpitsu_core::prelude::*;

/// What each cell of a piece will cost the model: its place in a list, a count and the clauses of four borders.
const WEIGHT_A_CELL: usize = 12;

/// The connected sets of cells that hold exactly the symbols of a word, each sorted. A cell with `None` is in none.
///
/// Each set is found once, from its first cell, by Redelmeier's method: a cell that was offered and passed over is not
/// offered again further down.
pub(super) fn anagram_pieces(model: &mut Builder, symbols: &Grid<Option<char>>, word: &[char]) -> Vec<Vec<Cell>> {
    let size = symbols.size();
    let mut search = Search {
        symbols,
        needed: word.to_vec(),
        offered: Grid::filled(size, false),
        piece: Vec::new(),
        found: Vec::new(),
    };
    if model.spend(size.area()) {
        for first in size.cells() {
            search.offered[first] = true;
            search.extend(model, &[first]);
        }
    }
    search.found
}

struct Search<'a> {
    symbols: &'a Grid<Option<char>>,
    needed: Vec<char>,
    offered: Grid<bool>,
    piece: Vec<Cell>,
    found: Vec<Vec<Cell>>,
}

impl Search<'_> {
    fn extend(&mut self, model: &mut Builder, offers: &[Cell]) {
        let mut next: Vec<Cell> = Vec::new();
        for (index, &cell) in offers.iter().enumerate() {
            let Some(at) = self.needed.iter().position(|&symbol| Some(symbol) == self.symbols[cell]) else { continue };
            if !model.spend(1) {
                return;
            }
            let symbol = self.needed.swap_remove(at);
            self.piece.push(cell);
            if self.needed.is_empty() {
                model.spend(WEIGHT_A_CELL * self.piece.len());
                let mut piece = self.piece.clone();
                piece.sort_unstable();
                self.found.push(piece);
            } else {
                next.clear();
                next.extend(&offers[index + 1..]);
                let old = next.len();
                next.extend(self.symbols.size().neighbours(cell).filter(|&other| !self.offered[other]));
                next[old..].iter().for_each(|&other| self.offered[other] = true);
                self.extend(model, &next);
                next[old..].iter().for_each(|&other| self.offered[other] = false);
            }
            self.piece.pop();
            self.needed.push(symbol);
        }
    }
}
