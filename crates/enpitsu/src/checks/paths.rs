//! Plain checks of paths and networks, and the walk along a drawn line that they share.

use super::Check;
use crate::board::{Answer, Cell, Dir, Edge, Grid, PlaceMap, Rooms, Size};
use crate::genre::Rule;

/// What a line does in a cell that it has entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passage {
    /// It goes on if the cell has exactly one other line.
    Free,
    /// It goes on straight ahead, whatever crosses it.
    Straight,
    Stop,
}

impl Passage {
    pub fn straight_if(straight: bool) -> Passage {
        if straight { Passage::Straight } else { Passage::Free }
    }

    pub fn stop_if(stop: bool) -> Passage {
        if stop { Passage::Stop } else { Passage::Free }
    }
}

/// A drawn line from end to end. A closed one lists its first cell again at the end.
pub(crate) struct Piece {
    pub cells: Vec<Cell>,
    pub closed: bool,
}

impl Piece {
    /// The line that leaves `start` by a drawn side.
    pub fn follow(answer: &Answer, start: Cell, first: Dir, passage: impl Fn(Cell) -> Passage) -> Piece {
        let (mut cells, mut cell, mut heading) = (vec![start], start, first);
        loop {
            cell = cell.step(heading);
            cells.push(cell);
            let mut onward = Dir::ALL.into_iter().filter(|&dir| dir != heading.opposite() && answer.on(cell.side(dir)));
            let next = match passage(cell) {
                Passage::Free => onward.next().filter(|_| onward.next().is_none()),
                Passage::Straight => onward.find(|&dir| dir == heading),
                Passage::Stop => None,
            };
            match next {
                Some(dir) if (cell, dir) != (start, first) => heading = dir,
                _ => return Piece { cells, closed: next.is_some() },
            }
        }
    }

    /// Every piece of an answer.
    pub fn all(answer: &Answer, size: Size, passage: impl Fn(Cell) -> Passage) -> Vec<Piece> {
        let (mut seen, mut pieces): (PlaceMap<bool>, Vec<Piece>) = (PlaceMap::new(size), Vec::new());
        for edge in size.edges().filter(|edge| answer.on(edge)) {
            if seen[edge] {
                continue;
            }
            let ([first, second], dir) = (edge.cells(), if edge.is_vertical() { Dir::Right } else { Dir::Down });
            let mut piece = Piece::follow(answer, first, dir, &passage);
            if !piece.closed {
                let back = Piece::follow(answer, second, dir.opposite(), &passage);
                piece.cells.splice(..0, back.cells[2..].iter().rev().copied());
            }
            piece.edges().for_each(|edge| seen[edge] = true);
            pieces.push(piece);
        }
        pieces
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone + '_ {
        self.cells.windows(2).map(|pair| pair[0].edge_to(pair[1]))
    }

    pub fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    pub fn turns(&self) -> usize {
        self.cells.windows(3).filter(|three| three[0].row != three[2].row && three[0].col != three[2].col).count()
    }
}

impl Check<'_> {
    pub fn pieces(&self, passage: impl Fn(Cell) -> Passage) -> Vec<Piece> {
        Piece::all(self.answer, self.size, passage)
    }

    /// No piece is closed.
    pub fn no_ring(&mut self, rule: &'static Rule, pieces: &[Piece]) {
        for piece in pieces.iter().filter(|piece| piece.closed) {
            self.fail(rule, piece.edges(), || format!("the line through {} closes on itself", piece.cells[0]));
        }
    }

    /// The lines join all cells with a clue. `noun` reads as in "island".
    pub fn one_network(&mut self, rule: &'static Rule, noun: &str) {
        let (puzzle, answer) = (self.puzzle, self.answer);
        let groups = Rooms::of(self.size, |_| true, |a, b| answer.on(a.edge_to(b)));
        let mut seen = Grid::filled(self.size, false);
        let clued = puzzle.cell_clues().map(|clue| clue.0);
        let firsts: Vec<Cell> =
            clued.filter(|&cell| !std::mem::replace(&mut seen[groups.holding(cell)[0]], true)).collect();
        for (index, &cell) in firsts.iter().enumerate().filter(|_| firsts.len() > 1) {
            let fence =
                groups.holding(cell).iter().flat_map(|cell| cell.sides()).filter(|&side| groups.separates(side));
            let other = firsts[usize::from(index == 0)];
            self.fail(rule, fence, || format!("the {noun} at {cell} is cut off from the one at {other}"));
        }
    }
}
