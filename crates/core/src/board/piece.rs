//! Walking along the lines of an answer.

use super::{Answer, Cell, Dir, Edge, PlaceMap, Size};

/// What a line does in a cell that it has entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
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
pub struct Piece {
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
                Passage::Free => match (onward.next(), onward.next()) {
                    (only, None) => only,
                    _ => None,
                },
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
