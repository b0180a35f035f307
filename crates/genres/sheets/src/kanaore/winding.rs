//! The model: each symbol of a word takes one of the cells that it can reach, next to that of the symbol before.

use std::rc::Rc;

use enpitsu_core::prelude::*;

use super::{Word, Words, given};
use crate::grids::{is_white, white_cells};

/// What a visit will cost the model, in clauses with its neighbours and with its cell.
const VISIT_WEIGHT: usize = 8;

/// A symbol of a word in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    cell: Cell,
    symbol: char,
    lit: Lit,
}

struct Visits {
    /// For each symbol of each word, in the order of their cells.
    by_word: Vec<Vec<Vec<Visit>>>,
    /// In the order of their symbols.
    by_cell: Grid<Vec<Visit>>,
}

/// The symbol of each cell without a clue.
type Symbols = Grid<Choice>;

fn lits(visits: &[Visit]) -> impl Iterator<Item = Lit> {
    visits.iter().map(|visit| visit.lit)
}

/// Names the symbol at an index of a word, with its number if the word has it twice.
fn letter_names(word: &Word) -> impl Fn(usize) -> Message {
    let mut sorted = word.symbols.clone();
    sorted.sort_unstable();
    move |index| {
        let symbol = word.symbols[index];
        let repeated = sorted.get(sorted.partition_point(|&other| other < symbol) + 1) == Some(&symbol);
        msg!("kanaore-letter", symbol, repeated, number = index + 1, word = word.name())
    }
}

fn visits(puzzle: &Puzzle, model: &mut Builder) -> Rc<Visits> {
    model.shared(|model| {
        let by_word = Vec::from_iter(puzzle.sheet::<Words>().words.iter().map(|word| layers(puzzle, model, word)));
        let mut by_cell = Grid::filled(puzzle.size, Vec::new());
        by_word.iter().flatten().flatten().for_each(|&visit| by_cell[visit.cell].push(visit));
        puzzle.size.cells().for_each(|cell| by_cell[cell].sort_unstable());
        Visits { by_word, by_cell }
    })
}

fn layers(puzzle: &Puzzle, model: &mut Builder, word: &Word) -> Vec<Vec<Visit>> {
    let (opening, name) = ([word.start, word.start.step(word.dir)], letter_names(word));
    let mut layers: Vec<Vec<Visit>> = Vec::new();
    for (index, &symbol) in word.symbols.iter().enumerate() {
        let mut cells: Vec<Cell> = match opening.get(index) {
            Some(&cell) => vec![cell],
            None => {
                let around = layers[index - 1].iter().flat_map(|visit| puzzle.size.neighbours(visit.cell));
                around.filter(|cell| !opening.contains(cell)).collect()
            }
        };
        cells.retain(|&cell| is_white(puzzle, cell) && given(puzzle, cell).is_none_or(|given| given == symbol));
        cells.sort_unstable();
        cells.dedup();
        if !model.spend(1 + VISIT_WEIGHT * cells.len()) {
            break;
        }
        let visit = |cell: Cell| {
            let text = || msg!("kanaore-is-at", letter = name(index), cell);
            let lit = if index < opening.len() { model.helper() } else { model.possibility(cell, text) };
            Visit { cell, symbol, lit }
        };
        layers.push(cells.into_iter().map(visit).collect());
    }
    layers
}

/// Makes the visits before the symbols, so that a cell gets only the symbols that a word can bring to it.
pub(super) fn keep_to_visits(puzzle: &Puzzle, model: &mut Stating) {
    visits(puzzle, model);
}

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (sheet, visits): (&Words, _) = (puzzle.sheet(), model.provided::<Visits>());
    let mut symbols: Symbols = Grid::filled(puzzle.size, Choice::default());
    for cell in puzzle.free_cells() {
        symbols[cell] = match &visits {
            Some(visits) => {
                let alike = visits.by_cell[cell].chunk_by(|a, b| a.symbol == b.symbol);
                model.candidates(cell, alike.filter_map(|same| sheet.value(same[0].symbol)))
            }
            None => model.candidates(cell, 0..sheet.alphabet.len() as i32),
        };
    }
    model.provide(symbols);
}

pub(super) fn state_filled(puzzle: &Puzzle, model: &mut Stating) {
    let symbols = model.get::<Symbols>();
    for cell in puzzle.free_cells() {
        model.at(cell, || msg!("kanaore-needs-a-symbol", cell)).any(symbols[cell].lits());
    }
}

pub(super) fn state_routes(puzzle: &Puzzle, model: &mut Stating) {
    let (sheet, visits, symbols): (&Words, _, _) = (puzzle.sheet(), visits(puzzle, model), model.get::<Symbols>());
    for (word, layers) in sheet.words.iter().zip(&visits.by_word) {
        wind(model, word, layers);
    }
    for visit in puzzle.free_cells().flat_map(|cell| &visits.by_cell[cell]) {
        let written = sheet.value(visit.symbol).map_or(Lit::FALSE, |value| symbols[visit.cell].is(value));
        model.definitions().implies(visit.lit, written);
    }
}

fn wind(model: &mut Stating, word: &Word, layers: &[Vec<Visit>]) {
    let (size, name) = (model.size(), letter_names(word));
    let link = |model: &mut Constraints, from: &[Visit], to: &[Visit]| {
        let find = |cell: Cell| to.binary_search_by_key(&cell, |visit| visit.cell).ok().map(|found| to[found].lit);
        from.iter().for_each(|visit| model.implies_any(visit.lit, size.neighbours(visit.cell).filter_map(find)));
    };
    for (index, layer) in layers.iter().enumerate() {
        let mut here = model.at(word.start, || match index {
            0 | 1 => msg!("kanaore-starts", word = word.name(), cell = word.start, dir = word.dir),
            _ => msg!("kanaore-goes-next", letter = name(index), before = name(index - 1)),
        });
        here.any(lits(layer));
        here.definitions().at_most(lits(layer), 1);
        if index > 1 {
            link(&mut here, layer, &layers[index - 1]);
            link(&mut here, &layers[index - 1], layer);
        }
    }
    // Different symbols cannot share a cell anyway.
    let mut all = layers.concat();
    all.sort_unstable();
    for same in all.chunk_by(|a, b| a.cell == b.cell && a.symbol == b.symbol).filter(|same| same.len() > 1) {
        model
            .at(word.start, || msg!("kanaore-not-twice", word = word.name(), cell = same[0].cell))
            .at_most(lits(same), 1);
    }
}

pub(super) fn state_all_used(puzzle: &Puzzle, model: &mut Stating) {
    let (visits, symbols) = (visits(puzzle, model), model.get::<Symbols>());
    for cell in white_cells(puzzle) {
        let mut here = model.at(cell, || msg!("kanaore-must-pass", cell));
        here.any(lits(&visits.by_cell[cell]));
        if given(puzzle, cell).is_none() {
            here.any(symbols[cell].lits());
            // The cell has a candidate for each symbol that visits it, in the same order.
            for (same, lit) in visits.by_cell[cell].chunk_by(|a, b| a.symbol == b.symbol).zip(symbols[cell].lits()) {
                here.implies_any(lit, lits(same));
            }
        }
    }
}
