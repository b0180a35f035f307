//! Kanaore. Each symbol of each word chooses a cell; only the symbols in the cells tell solutions apart.

mod cover;
pub(crate) mod draft;
mod routes;
mod text;
mod winding;

use enpitsu_core::prelude::*;
use enpitsu_core::words::Speaker;
use enpitsu_formats::OwnText;
use enpitsu_rules::digits::FILLED;

use crate::grids;

pub static SPEC: Spec = Spec {
    id: "kanaore",
    name: "Kanaore",
    japanese: "カナオレ",
    notes: Some(phrase!("kanaore-notes")),
    filling: Filling { value_text, ..Filling::new(slots, winding::declare).with_givens() },
    rules: &[ALL_FILLED, ROUTE, ALL_USED],
    variants: &[crate::KANA],
    codec: Some(&OwnText(&text::Text)),
    look: Look { board: draw, answer: grids::draw_below_labels, ..Look::PLAIN },
    key: KeyStyle::Own(key),
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        geometric: false,
        words: true,
        min_side: 3,
        ..Recipe::new(6, Symmetry::None, Thinning::Keep)
    },
    example: example!("kanaore"),
    ..Spec::DEFAULTS
};

const ALL_FILLED: Rule =
    Rule { state: &winding::state_filled, ..FILLED }.worded(phrase!("kanaore-filled")).revealing(&reveal);
const ROUTE: Rule = Rule::new("route", phrase!("kanaore-route"), &routes::check, &winding::state_routes);
/// A cell that is used holds a symbol, so this also does the work of `filled`.
const ALL_USED: Rule = Rule::new("all-used", phrase!("kanaore-all-used"), &cover::check, &winding::state_all_used)
    .needing(&[ROUTE.id])
    .aided(&[Aid::new(Use::Always, &winding::keep_to_visits).first().replacing(&[FILLED.id])]);

/// More than a word in a dictionary has.
const NAMED_SYMBOLS: usize = 40;
const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

#[derive(Clone)]
pub(crate) struct Word {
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
pub(crate) struct Words {
    pub words: Vec<Word>,
    /// The symbols of the words, sorted. The value of a cell is an index into this.
    alphabet: Vec<char>,
    pub labels: Grid<Option<u32>>,
}

impl Words {
    pub fn new(size: Size, words: Vec<Word>) -> Words {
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

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.free_cells(), Ink::Symbol, 0, puzzle.sheet::<Words>().alphabet.len() as i32 - 1)
}

fn value_text(puzzle: &Puzzle, _: Place, value: i32) -> String {
    puzzle.sheet::<Words>().alphabet.get(value as usize).map_or("?".into(), char::to_string)
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let unlabelled = puzzle.free_cells().filter(|&cell| puzzle.sheet::<Words>().labels[cell].is_none());
    let symbols = unlabelled.filter_map(|cell| Some((cell, symbol_at(puzzle, answer, cell)?)));
    symbols
        .filter(|(_, symbol)| symbol.is_alphabetic())
        .map(|(cell, symbol)| (cell.into(), Clue::Symbol(symbol, None)))
        .collect()
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let sheet: &Words = puzzle.sheet();
    painter.board(puzzle);
    for (cell, label) in puzzle.size.cells().filter_map(|cell| Some((cell, sheet.labels[cell]?))) {
        grids::draw_label(painter, cell, label);
    }
    // The font of the pictures has no arrows.
    let line = |word: &Word| {
        Speaker::default().say(&msg!("kanaore-listed", label = word.label, word = word.text(), dir = word.dir))
    };
    grids::draw_list(painter, puzzle.size, &sheet.words.iter().map(line).collect::<Vec<_>>());
}

fn key(puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
    let line = grids::line(puzzle.size, index, column)?;
    Some(line.into_iter().filter_map(|cell| symbol_at(puzzle, answer, cell)).collect())
}
