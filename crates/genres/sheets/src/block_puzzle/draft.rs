//! A snake through the grid is cut into pieces, and neighbouring pieces are then cut afresh again and again.

use enpitsu_core::prelude::*;

use super::{Blocks, assemble, pieces};

/// Enough cuts for each cell that no trace of the snake is left.
const RECUTS: usize = 12;
/// The chance that words which leave cells over are given up for others.
const INSIST_ON_FIT: f64 = 0.9;
/// The chance that a variation changes the shape of a piece, and not only the order of its symbols.
const RESHAPE: f64 = 0.2;

struct Piece {
    cells: Vec<Cell>,
    symbols: Vec<char>,
}

struct Tiling {
    pieces: Vec<Piece>,
    owner: Grid<Option<usize>>,
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let (size, own_words) = (drafting.size, !drafting.words.is_empty());
    let is_hard = drafting.difficulty == Difficulty::Hard;
    let lengths = if own_words { 2..=12 } else { 4..=5 - usize::from(is_hard) };
    let mut words = drafting.vocabulary(lengths, char::is_alphanumeric)?;
    // A repeated letter lets pieces trade cells, which makes for long chains and for second solutions.
    let repeats = |word: &Vec<char>| (1..word.len()).filter(|&index| word[..index].contains(&word[index])).count();
    if !own_words {
        words.retain(|word| repeats(word) == usize::from(is_hard));
    }
    let first = drafting.pick(&words)?;
    let second = if size.area().is_multiple_of(first.len()) { first.clone() } else { drafting.pick(&words)? };
    // As few cells as possible are left over, with as even a mix as that allows.
    let left_over = |count: &usize| (size.area() - count * first.len()) % second.len();
    let most = size.area() / first.len();
    let count = (0..=most).min_by_key(|count| (left_over(count), count.abs_diff(most / 2)))?;
    if left_over(&count) > 0 && drafting.chance(INSIST_ON_FIT) {
        return None;
    }
    let rest = (size.area() - count * first.len()) / second.len();
    let order = drafting.shuffled(std::iter::repeat_n(&first, count).chain(std::iter::repeat_n(&second, rest)));
    let turned = |cell: Cell| if cell.row % 2 == 0 { cell } else { Cell::new(cell.row, size.cols - 1 - cell.col) };
    let mut snake = size.cells().map(turned);
    let piece = |word: &Vec<char>| Piece { cells: snake.by_ref().take(word.len()).collect(), symbols: word.clone() };
    let mut tiling = Tiling::new(size, order.into_iter().map(piece).collect());
    for _ in drafting.in_time(0..RECUTS * size.area()) {
        tiling.recut(size.cell(drafting.below(size.area())), drafting);
    }
    tiling.pieces.iter_mut().for_each(|piece| drafting.shuffle(&mut piece.symbols));
    let used = [(first, count), (second, rest)].into_iter().filter(|&(_, times)| times > 0);
    let mut words: Vec<String> = used.map(|(word, _)| word.into_iter().collect()).collect();
    words.dedup();
    (!words.is_empty()).then(|| tiling.draft(drafting.genre, words))
}

pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let blocks: &Blocks = old.puzzle.sheet();
    let piece = |cells: &[Cell]| Piece {
        cells: cells.to_vec(),
        symbols: cells.iter().filter_map(|&cell| blocks.symbols[cell]).collect(),
    };
    let mut tiling = Tiling::new(drafting.size, pieces(&old.puzzle, &old.answer).iter().map(piece).collect());
    let cell = drafting.cell_near(near, 1);
    if drafting.chance(RESHAPE) {
        tiling.recut(cell, drafting);
    }
    drafting.shuffle(&mut tiling.pieces[tiling.owner[cell]?].symbols);
    Some(tiling.draft(drafting.genre, blocks.words.clone()))
}

/// `count` of the cells, grown at random from the first, if they are connected to it.
fn grown(cells: &[Cell], count: usize, drafting: &mut Drafting) -> Option<Vec<Cell>> {
    let mut piece = vec![*cells.first()?];
    while piece.len() < count {
        let touches = |cell: &Cell| !piece.contains(cell) && piece.iter().any(|own| own.distance(*cell) == 1);
        piece.push(drafting.pick(&cells.iter().copied().filter(touches).collect::<Vec<_>>())?);
    }
    Some(piece)
}

impl Tiling {
    fn new(size: Size, pieces: Vec<Piece>) -> Tiling {
        let mut owner = Grid::filled(size, None);
        pieces.iter().enumerate().for_each(|(id, piece)| piece.cells.iter().for_each(|&cell| owner[cell] = Some(id)));
        Tiling { pieces, owner }
    }

    /// Shares out the cells of the piece at a cell and of a piece beside it in another way.
    fn recut(&mut self, cell: Cell, drafting: &mut Drafting) -> Option<()> {
        let (a, b) = (self.owner[cell]?, (*self.owner.get(cell.step(drafting.pick(&Dir::ALL)?))?)?);
        if a == b {
            return None;
        }
        let mut cells = drafting.shuffled([&self.pieces[a].cells[..], &self.pieces[b].cells].concat());
        let first = grown(&cells, self.pieces[a].cells.len(), drafting)?;
        cells.retain(|cell| !first.contains(cell));
        for (id, cells) in [(a, first), (b, grown(&cells, cells.len(), drafting)?)] {
            cells.iter().for_each(|&cell| self.owner[cell] = Some(id));
            self.pieces[id].cells = cells;
        }
        Some(())
    }

    fn draft(&self, genre: Genre, words: Vec<String>) -> Draft {
        let mut symbols = Grid::filled(self.owner.size(), None);
        for Piece { cells, symbols: word } in &self.pieces {
            cells.iter().zip(word).for_each(|(&cell, &symbol)| symbols[cell] = Some(symbol));
        }
        let puzzle = assemble(genre, words, symbols);
        let mut answer = puzzle.blank_answer();
        for edge in super::open_edges(&puzzle) {
            answer.set(edge, i32::from(self.owner[edge.cells()[0]] != self.owner[edge.cells()[1]]));
        }
        Draft { puzzle, answer }
    }
}
