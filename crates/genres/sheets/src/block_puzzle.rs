//! Block Puzzle. The grid is tiled by the pieces that spell a word.

mod draft;

use std::collections::BTreeMap;

use super::grids::{self, is_white};
use crate::formats::Sheet;
use crate::formats::document::{Document, list_section};
use crate::genres::prelude::*;
use crate::phrase::list;
use crate::vocabulary::tiling::{Tile, partition};
use crate::vocabulary::words::anagram_pieces;

const PIECES: Rule = Rule::new("pieces", "Cut the grid along its lines into connected pieces.");
const SPELLING: Rule = Rule::new("spelling", "Each piece holds exactly the symbols of one listed word, in any order.");

/// Pieces are found by recursion, a level for each symbol.
const LONGEST_WORD: usize = 300;

static SPEC: Spec = Spec {
    id: "block-puzzle",
    name: "Block Puzzle",
    japanese: "ブロックパズル",
    aliases: &["burokku"],
    rules: &[&PIECES, &SPELLING],
    notes: Some(phrase!("block-puzzle-notes")),
    clues: &[],
    walls: Walls::None,
    variants: &[super::KANA],
    formats: Formats::Sheet(&GENRE),
    grid: GridStyle::Dashed,
    key: KeyStyle::RegionRuns,
    recipe: Recipe { geometric: false, words: true, ..Recipe::new(8, Symmetry::None, Thinning::Keep) },
    example: example!("block-puzzle"),
};

pub(super) struct BlockPuzzle;
pub(super) static GENRE: BlockPuzzle = BlockPuzzle;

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

fn assemble(genre: Genre, words: Vec<String>, symbols: Grid<Option<char>>) -> Puzzle {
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

impl Rules for BlockPuzzle {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Border)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let (blocks, pieces): (&Blocks, Rooms) = (puzzle.sheet(), pieces(puzzle, answer));
        check.stray_borders(
            &PIECES,
            &pieces,
            open_edges(puzzle).filter(|&edge| answer.on(edge) && !pieces.separates(edge)),
        );
        for cells in pieces.iter() {
            if !blocks.anagrams.contains_key(&sorted(cells.iter().filter_map(|&cell| blocks.symbols[cell]))) {
                check.fail(&SPELLING, Check::sides_of(cells), || format!("the piece of {} spells no word", cells[0]));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (blocks, mut tiles): (&Blocks, Vec<Tile>) = (puzzle.sheet(), Vec::new());
        for (symbols, word) in &blocks.anagrams {
            for cells in anagram_pieces(model, &blocks.symbols, symbols) {
                let text = || ["make", "do not make"].map(|verb| format!("{} {verb} one {word}", list(&cells)));
                tiles.push(Tile { lit: model.possibility(cells[0], text), cells, owner: None });
            }
            if !model.spend(1) {
                return;
            }
        }
        partition(model, &SPELLING, "piece that spells a word", &tiles, |cell| is_white(puzzle, cell));
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(old, near, drafting)
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        let blocks: &Blocks = puzzle.sheet();
        painter.board(puzzle);
        for (cell, symbol) in puzzle.size.cells().filter_map(|cell| Some((cell, blocks.symbols[cell]?))) {
            painter.text(Layer::Clues, Tone::Ink, crate::scene::centre(cell), symbol, 0.58, 0.75);
        }
        grids::draw_list(painter, puzzle.size, &blocks.words);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(drafting.between(2, 4), drafting.between(2, 3));
        let mut words = drafting.shuffled(["A", "AB", "BA", "AAB", "ABB", "ABAB", "BB"].map(String::from));
        words.truncate(1 + drafting.below(3));
        let symbols =
            Grid::from_fn(drafting.size, |_| if drafting.chance(0.1) { None } else { drafting.pick(&['A', 'B']) });
        Some(assemble(drafting.genre, words.to_vec(), symbols))
    }
}

impl Sheet for BlockPuzzle {
    fn sections(&self) -> &'static [&'static str] {
        &["words", "grid"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let (section, tokens) = (document.required("words")?, document.required("grid")?.grid()?);
        let words = section.words();
        let unfit = |text: &str| {
            text.chars().count() > LONGEST_WORD || text.contains(|c: char| c.is_control() || "#.[".contains(c))
        };
        if let Some(word) = words.iter().find(|word| unfit(word.text) || word.text.starts_with("//")) {
            return Err(word.unexpected(&format!("a word of at most {LONGEST_WORD} symbols, with no `#`, `.` or `[`")));
        }
        if words.is_empty() {
            return Err(section.name.error("expected a word in [words]"));
        }
        let symbol = |text: &str| grids::symbol(text).filter(|&symbol| !".[".contains(symbol));
        if let Some(token) = tokens.values().iter().find(|token| symbol(token.text).is_none()) {
            return Err(token.unexpected("one symbol or `#`"));
        }
        let symbols = Grid::from_fn(tokens.size(), |cell| symbol(tokens[cell].text).filter(|&symbol| symbol != '#'));
        Ok(assemble(genre, words.iter().map(|word| word.text.into()).collect(), symbols))
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let blocks: &Blocks = puzzle.sheet();
        list_section("words", &blocks.words) + &grids::write_grid(puzzle, |cell| blocks.symbols[cell].map(String::from))
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let pieces = pieces(puzzle, answer);
        let labels = Grid::from_fn(puzzle.size, |cell| pieces.find(cell).map_or("#".into(), |id| (id + 1).to_string()));
        labels.values().chunks(puzzle.size.width()).map(|row| row.join(" ")).collect()
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (labels, mut answer) = (grids::tokens(puzzle.size, strings, true)?, puzzle.blank_answer());
        if let Some(cell) = puzzle.size.cells().find(|&cell| is_white(puzzle, cell) == (labels[cell] == "#")) {
            return Err(grids::misfit(cell, &labels[cell]));
        }
        open_edges(puzzle)
            .for_each(|edge| answer.set(edge, i32::from(labels[edge.cells()[0]] != labels[edge.cells()[1]])));
        let mut seen: BTreeMap<&str, Cell> = BTreeMap::new();
        for first in pieces(puzzle, &answer).iter().map(|cells| cells[0]) {
            if let Some(other) = seen.insert(&labels[first], first) {
                return Err(Error::new(format!("{other} and {first} have one label, and are not connected")));
            }
        }
        Ok(answer)
    }
}
