//! Kanaore. Each symbol of each word chooses a cell; only the symbols in the cells tell solutions apart.

mod draft;
mod routes;
mod text;

use super::grids::{self, is_white, white_cells};
use crate::genres::prelude::*;

const ALL_FILLED: Rule = FILLED.worded("Each cell holds one symbol.");
const ROUTE: Rule = Rule::new(
    "route",
    "Each word starts at its number, takes its first step along its arrow, and winds on through adjacent cells \
    without using one twice. Words may share cells.",
);
const ALL_USED: Rule = Rule::new("all-used", "Every cell is used by at least one word.");

/// More than a word in a dictionary has.
const NAMED_SYMBOLS: usize = 40;
const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

static SPEC: Spec = Spec {
    id: "kanaore",
    name: "Kanaore",
    japanese: "カナオレ",
    aliases: &[],
    rules: &[&ALL_FILLED, &ROUTE, &ALL_USED],
    notes: Some(phrase!("kanaore-notes")),
    clues: &[],
    walls: Walls::None,
    variants: &[super::KANA],
    formats: Formats::Sheet(&text::Text),
    grid: GridStyle::Solid,
    key: KeyStyle::Own,
    recipe: Recipe { geometric: false, words: true, min_side: 3, ..Recipe::new(6, Symmetry::None, Thinning::Keep) },
    example: example!("kanaore"),
};

pub(super) struct Kanaore;
pub(super) static GENRE: Kanaore = Kanaore;

#[derive(Clone)]
struct Word {
    label: u32,
    start: Cell,
    dir: Dir,
    symbols: Vec<char>,
}

impl Word {
    fn text(&self) -> String {
        self.symbols.iter().collect()
    }

    /// The word as a sentence names it. Each of its symbols has sentences, so a long word is cut short.
    fn name(&self) -> String {
        self.symbols.iter().take(NAMED_SYMBOLS).chain((self.symbols.len() > NAMED_SYMBOLS).then_some(&'…')).collect()
    }

    fn line(&self) -> String {
        format!("{} {} {}", self.label, ARROWS[self.dir as usize], self.text())
    }
}

/// A given symbol is a clue in its cell.
struct Words {
    words: Vec<Word>,
    /// The symbols of the words, sorted. The value of a cell is an index into this.
    alphabet: Vec<char>,
    labels: Grid<Option<u32>>,
}

impl Words {
    fn new(size: Size, words: Vec<Word>) -> Words {
        let mut alphabet: Vec<char> = words.iter().flat_map(|word| word.symbols.iter().copied()).collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        let mut labels = Grid::filled(size, None);
        words.iter().for_each(|word| labels[word.start] = Some(word.label));
        Words { words, alphabet, labels }
    }

    fn value(&self, symbol: char) -> Option<i32> {
        self.alphabet.binary_search(&symbol).ok().map(|index| index as i32)
    }
}

fn given(puzzle: &Puzzle, cell: Cell) -> Option<char> {
    if let Some(Clue::Symbol(symbol, _)) = puzzle.clue(cell) { Some(symbol) } else { None }
}

fn symbol_at(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Option<char> {
    given(puzzle, cell).or_else(|| puzzle.sheet::<Words>().alphabet.get(answer.get(cell)? as usize).copied())
}

impl Rules for Kanaore {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.free_cells(), Ink::Symbol, 0, puzzle.sheet::<Words>().alphabet.len() as i32 - 1)
    }

    fn value_text(&self, puzzle: &Puzzle, _: Place, value: i32) -> String {
        puzzle.sheet::<Words>().alphabet.get(value as usize).map_or("?".into(), char::to_string)
    }

    fn check(&self, check: &mut Check) {
        check.filled();
        routes::check(check);
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let sheet: &Words = puzzle.sheet();
        let mut visits: Grid<Vec<(char, Lit)>> = Grid::filled(puzzle.size, Vec::new());
        for word in &sheet.words {
            wind(model, puzzle, word, &mut visits);
        }
        for cell in white_cells(puzzle) {
            let here = &mut visits[cell];
            here.sort_unstable();
            model.rule(&ALL_USED, cell, || format!("some word must pass through {cell}"));
            model.any(here.iter().map(|visit| visit.1));
            if given(puzzle, cell).is_some() {
                continue;
            }
            let groups = || here.chunk_by(|a, b| a.0 == b.0);
            let symbols = model.candidates(cell, groups().filter_map(|same| sheet.value(same[0].0)));
            model.any(symbols.lits());
            for (same, lit) in groups().zip(symbols.lits()) {
                model.defining(|model| same.iter().for_each(|visit| model.implies(visit.1, lit)));
                model.implies_any(lit, same.iter().map(|visit| visit.1));
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(old, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let unlabelled = puzzle.free_cells().filter(|&cell| puzzle.sheet::<Words>().labels[cell].is_none());
        let symbols = unlabelled.filter_map(|cell| Some((cell, symbol_at(puzzle, answer, cell)?)));
        symbols
            .filter(|own| own.1.is_alphabetic())
            .map(|(cell, symbol)| (cell.into(), Clue::Symbol(symbol, None)))
            .collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        let sheet: &Words = puzzle.sheet();
        painter.board(puzzle);
        for (cell, label) in puzzle.size.cells().filter_map(|cell| Some((cell, sheet.labels[cell]?))) {
            grids::draw_label(painter, cell, label);
        }
        // The font of the pictures has no arrows.
        let line = |word: &Word| format!("{}. {} ({})", word.label, word.text(), word.dir.name());
        grids::draw_list(painter, puzzle.size, &sheet.words.iter().map(line).collect::<Vec<_>>());
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        grids::draw_below_labels(puzzle, answer, painter);
    }

    fn key(&self, puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
        (index < if column { puzzle.size.width() } else { puzzle.size.height() }).then_some(())?;
        let line = puzzle.size.lines().nth(index + usize::from(column) * puzzle.size.height())?;
        Some(line.into_iter().filter_map(|cell| symbol_at(puzzle, answer, cell)).collect())
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        draft::sample(drafting)
    }
}

/// The cells that each symbol of a word may take, of which it takes one, next to that of the symbol before.
fn wind(model: &mut Model, puzzle: &Puzzle, word: &Word, visits: &mut Grid<Vec<(char, Lit)>>) {
    let (size, second) = (puzzle.size, word.start.step(word.dir));
    let mut sorted = word.symbols.clone();
    sorted.sort_unstable();
    let name = |index: usize| {
        let first = sorted.partition_point(|&symbol| symbol < word.symbols[index]);
        let repeated = sorted.get(first + 1) == Some(&word.symbols[index]);
        let which = if repeated { format!(" (letter {})", index + 1) } else { String::new() };
        format!("the {}{which} of {}", word.symbols[index], word.name())
    };
    let mut layers: Vec<Vec<(Cell, Lit)>> = Vec::new();
    for (index, &symbol) in word.symbols.iter().enumerate() {
        let mut cells: Vec<Cell> = match layers.last() {
            None => vec![word.start],
            Some(_) if index == 1 => vec![second],
            Some(last) => last
                .iter()
                .flat_map(|own| size.neighbours(own.0))
                .filter(|&cell| cell != word.start && cell != second)
                .collect(),
        };
        cells.retain(|&cell| is_white(puzzle, cell) && given(puzzle, cell).is_none_or(|given| given == symbol));
        cells.sort_unstable();
        cells.dedup();
        if !model.spend(1 + 8 * cells.len()) {
            return;
        }
        let option = |cell: Cell| match index {
            0 | 1 => (cell, model.helper()),
            _ => (
                cell,
                model.possibility(cell, || ["is", "is not"].map(|verb| format!("{} {verb} at {cell}", name(index)))),
            ),
        };
        layers.push(cells.into_iter().map(option).collect());
    }
    let beside = |layer: &[(Cell, Lit)], cell: Cell| -> Vec<Lit> {
        let find = |other: Cell| layer.binary_search_by_key(&other, |own| own.0).ok();
        size.neighbours(cell).filter_map(find).map(|found| layer[found].1).collect()
    };
    for (index, layer) in layers.iter().enumerate() {
        model.rule(&ROUTE, word.start, || match index {
            0 | 1 => format!("{} starts at {} and goes {}", word.name(), word.start, word.dir.name()),
            _ => format!("{} goes next to {}", name(index), name(index - 1)),
        });
        model.any(layer.iter().map(|own| own.1));
        model.defining(|model| model.at_most(layer.iter().map(|own| own.1), 1));
        layer.iter().for_each(|&(cell, lit)| visits[cell].push((word.symbols[index], lit)));
        for (from, to) in
            [(index, index.wrapping_sub(1)), (index.wrapping_sub(1), index)].into_iter().filter(|_| index > 1)
        {
            layers[from].iter().for_each(|&(cell, lit)| model.implies_any(lit, beside(&layers[to], cell)));
        }
    }
    // Different symbols cannot share a cell anyway.
    let symbols = layers.iter().zip(&word.symbols);
    let mut repeats: Vec<(Cell, char, Lit)> =
        symbols.flat_map(|(layer, &symbol)| layer.iter().map(move |own| (own.0, symbol, own.1))).collect();
    repeats.sort_unstable();
    for same in repeats.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).filter(|same| same.len() > 1) {
        model.rule(&ROUTE, word.start, || format!("{} cannot use {} twice", word.name(), same[0].0));
        model.at_most(same.iter().map(|own| own.2), 1);
    }
}

#[test]
fn the_words_of_a_model_do_not_grow_with_a_long_word() {
    let text = format!("kanaore\n[grid]\n1 . .\n. . .\n[words]\n1 > {}", "AB".repeat(2000));
    let model =
        Model::build(&text.parse().unwrap(), crate::model::Purpose::Narrate, &crate::Budget::unlimited()).unwrap();
    let lengths = (2..).map_while(|label| Some(model.instance(enpitsu_kernel::Label(label))?.text.len()));
    assert!((40..200).contains(&lengths.max().unwrap()));
}
