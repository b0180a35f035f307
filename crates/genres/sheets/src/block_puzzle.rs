//! Block Puzzle. The grid is tiled by the pieces that spell a word.

mod anagrams;
mod draft;
mod text;

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::OwnText;
use enpitsu_rules::tiling::{OUTLINES, Tile, Tiling, declare_tiling};

use self::anagrams::anagram_pieces;
use crate::grids::{self, is_white, white_cells};

pub static SPEC: Spec = Spec {
    id: "block-puzzle",
    name: "Block Puzzle",
    japanese: "ブロックパズル",
    aliases: &["burokku"],
    notes: Some(phrase!("block-puzzle-notes")),
    filling: Filling {
        reading_off: Some(phrase!("block-puzzle-borders")),
        ..Filling::new(|puzzle| Slot::flags(open_edges(puzzle), Ink::Border), declare)
    },
    rules: &[PIECES, SPELLING],
    variants: &[crate::KANA],
    codec: Some(&OwnText(&text::Text)),
    look: Look { board: draw, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::RegionRuns,
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        geometric: false,
        words: true,
        ..Recipe::new(8, Symmetry::None, Thinning::Keep)
    },
    glances: &[Glance::new("stranded-cell", phrase!("block-puzzle-stranded"), &[], &[SPELLING.id])],
    lesson_examples: lessons!("block-puzzle"),
    example: example!("block-puzzle"),
    ..Spec::DEFAULTS
};

/// The borders are defined as those of the tiles, so this has nothing more to state.
const PIECES: Rule = Rule::new("pieces", phrase!("block-puzzle-pieces"), &check_pieces, &|_, _| {}).essential();
/// The only tiles are those that spell a word.
const SPELLING: Rule = Rule::new("spelling", phrase!("block-puzzle-spelling"), &check_spelling, &state_spelling)
    .aided(&[OUTLINES])
    .essential();

struct Blocks {
    words: Vec<String>,
    /// A word for each distinct set of symbols, which are sorted.
    anagrams: BTreeMap<Vec<char>, String>,
    symbols: Grid<Option<char>>,
}

fn sorted(symbols: impl Iterator<Item = char>) -> Vec<char> {
    let mut symbols: Vec<char> = symbols.collect();
    symbols.sort_unstable();
    symbols
}

pub(crate) fn assemble(genre: Genre, words: Vec<String>, symbols: Grid<Option<char>>) -> Puzzle {
    let mut puzzle = Puzzle::blank(genre, symbols.size());
    symbols.size().cells().filter(|&cell| symbols[cell].is_none()).for_each(|cell| puzzle.set(cell, grids::BLACK));
    let anagrams = words.iter().rev().map(|word| (sorted(word.chars()), word.clone())).collect();
    puzzle.set_sheet(Blocks { words, anagrams, symbols });
    puzzle
}

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| is_white(puzzle, cell)))
}

fn pieces(puzzle: &Puzzle, answer: &Answer) -> Rooms {
    Rooms::of(puzzle.size, |cell| is_white(puzzle, cell), |a, b| !answer.on(a.edge_to(b)))
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (blocks, mut tiles): (&Blocks, Vec<Tile>) = (puzzle.sheet(), Vec::new());
    for (symbols, word) in &blocks.anagrams {
        for cells in anagram_pieces(model, &blocks.symbols, symbols) {
            let lit =
                model.possibility(cells[0], || msg!("block-puzzle-make", cells = list(&cells), word = word.clone()));
            tiles.push(Tile { lit, cells, owner: None });
        }
        if !model.spend(1) {
            return;
        }
    }
    declare_tiling(model, "piece", tiles, |cell| is_white(puzzle, cell));
}

fn sides_of(cells: &[Cell]) -> Vec<Place> {
    let mut sides: Vec<Place> = cells.iter().flat_map(|cell| cell.sides()).map(Place::from).collect();
    sides.sort_unstable();
    sides.dedup();
    sides
}

fn check_pieces(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let pieces = check.shared(|_| pieces(puzzle, answer));
    let mut is_reported = vec![false; pieces.len()];
    for edge in open_edges(puzzle).filter(|&edge| answer.on(edge) && !pieces.separates(edge)) {
        let piece = pieces.id(edge.cells()[0]);
        if !std::mem::replace(&mut is_reported[piece], true) {
            check.fail(sides_of(&pieces[piece]), || msg!("block-puzzle-stray-border", edge));
        }
    }
}

fn check_spelling(check: &mut Check) {
    let blocks: &Blocks = check.puzzle.sheet();
    for cells in check.shared(|check| pieces(check.puzzle, check.answer)).iter() {
        if !blocks.anagrams.contains_key(&sorted(cells.iter().filter_map(|&cell| blocks.symbols[cell]))) {
            check.fail(sides_of(cells), || msg!("block-puzzle-no-word", cell = cells[0]));
        }
    }
}

fn state_spelling(puzzle: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    for cell in white_cells(puzzle) {
        model.at(cell, || msg!("block-puzzle-in-one-piece", cell)).exactly(tiling.over(cell).map(|tile| tile.lit), 1);
    }
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let blocks: &Blocks = puzzle.sheet();
    painter.board(puzzle);
    for (cell, symbol) in puzzle.size.cells().filter_map(|cell| Some((cell, blocks.symbols[cell]?))) {
        painter.text(Layer::Clues, Tone::Ink, centre(cell), symbol, 0.58, 0.75);
    }
    grids::draw_list(painter, puzzle.size, &blocks.words);
}
