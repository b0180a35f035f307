//! Each room chooses among its tetrominoes.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::marked;

use self::Letter::{I, L, S, T};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Letter {
    L,
    I,
    T,
    S,
}

impl Letter {
    pub fn name(self) -> Phrase {
        match self {
            L => phrase!("lits-l"),
            I => phrase!("lits-i"),
            T => phrase!("lits-t"),
            S => phrase!("lits-s"),
        }
    }
}

/// Each way to lay a shape: the shape, and the row and column of three cells from the first in reading order.
#[rustfmt::skip]
const FORMS: [(Letter, [(i32, i32); 3]); 18] = [
    (L, [(1, 0), (2, 0), (2, 1)]), (L, [(1, 0), (2, -1), (2, 0)]), (L, [(0, 1), (1, 0), (2, 0)]),
    (L, [(0, 1), (1, 1), (2, 1)]), (L, [(0, 1), (0, 2), (1, 0)]), (L, [(0, 1), (0, 2), (1, 2)]),
    (L, [(1, 0), (1, 1), (1, 2)]), (L, [(1, -2), (1, -1), (1, 0)]), (I, [(0, 1), (0, 2), (0, 3)]),
    (I, [(1, 0), (2, 0), (3, 0)]), (T, [(0, 1), (0, 2), (1, 1)]), (T, [(1, -1), (1, 0), (1, 1)]),
    (T, [(1, 0), (1, 1), (2, 0)]), (T, [(1, -1), (1, 0), (2, 0)]), (S, [(0, 1), (1, -1), (1, 0)]),
    (S, [(0, 1), (1, 1), (1, 2)]), (S, [(1, 0), (1, 1), (2, 1)]), (S, [(1, -1), (1, 0), (2, -1)]),
];

#[derive(Clone, Copy)]
pub(super) struct Tetromino {
    pub letter: Letter,
    pub cells: [Cell; 4],
}

pub(super) fn tetrominoes_from(first: Cell) -> impl Iterator<Item = Tetromino> {
    FORMS.iter().map(move |&(letter, others)| {
        let [b, c, d] = others.map(|(rows, cols)| Cell::new(first.row + rows, first.col + cols));
        Tetromino { letter, cells: [first, b, c, d] }
    })
}

/// What a room can hold. [`choose`] provides one for each room.
struct Options {
    pieces: Vec<Tetromino>,
    /// Whether it holds each letter.
    letters: [Lit; 4],
}

impl Options {
    /// The room holds one of its tetrominoes, each of which `asks` for some more literals.
    fn state<A: IntoIterator<Item = Lit>>(
        &self,
        model: &mut Constraints,
        room: &[Cell],
        asks: impl Fn(&Tetromino) -> A,
        pace: Pace,
    ) {
        let (shaded, mut ways) = (marked(model), Ways::default());
        for piece in &self.pieces {
            let own = piece.cells.map(|cell| shaded[cell]).into_iter().chain([self.letters[piece.letter as usize]]);
            ways.add(own.chain(asks(piece)));
        }
        one_of(model, ways, room.iter().map(|cell| shaded[cell]).chain(self.letters), pace);
    }
}

pub(super) fn choose(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, mut all) = (model.rooms(puzzle), Vec::new());
    for (id, room) in rooms.iter().enumerate() {
        if !model.spend(room.len() * room.len() / 2) {
            return;
        }
        let walled = |a: Cell, b: Cell| a.distance(b) == 1 && puzzle.walls[a.edge_to(b)];
        let inside = |Tetromino { cells, .. }: &Tetromino| {
            cells.iter().all(|&cell| rooms.find(cell) == Some(id))
                && !cells.iter().any(|&a| cells.iter().any(|&b| walled(a, b)))
        };
        let pieces: Vec<Tetromino> = room.iter().flat_map(|&cell| tetrominoes_from(cell)).filter(inside).collect();
        let (cell, place) = (room[0], Place::Room(room[0]));
        let letters = [L, I, T, S].map(|letter| match pieces.iter().any(|piece| piece.letter == letter) {
            true => model.possibility(place, || msg!("lits-holds", cell, value = letter.name())),
            false => Lit::FALSE,
        });
        let options = Options { pieces, letters };
        options.state(&mut model.at(place, || msg!("lits-holds-one", cell)), room, |_| [], Pace::Local);
        all.push(options);
    }
    model.provide(all);
}

pub(super) fn state_unlike(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, shaded, options) = (model.rooms(puzzle), marked(model), model.get::<Vec<Options>>());
    for edge in puzzle.size.inner_edges().filter(|&edge| rooms.separates(edge)) {
        let [a, b] = edge.cells();
        let mut here = model.at(edge, || msg!("lits-cannot-touch", a, b));
        for (ours, theirs) in options[rooms.id(a)].letters.into_iter().zip(options[rooms.id(b)].letters) {
            here.forbid([shaded[a], shaded[b], ours, theirs]);
        }
    }
}

pub(super) fn fit(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, shaded, options) = (model.rooms(puzzle), marked(model), model.get::<Vec<Options>>());
    // Whether a cell is part of each letter.
    let parts = Grid::from_fn(puzzle.size, |cell| {
        options[rooms.id(cell)].letters.map(|letter| model.and([letter, shaded[cell]]))
    });
    for (room, options) in rooms.iter().zip(options.iter()) {
        let mut here = model.at(Place::Room(room[0]), || msg!("lits-must-fit", cell = room[0]));
        options.state(&mut here, room, |piece| surroundings(piece, &rooms, &shaded, &parts), Pace::Last);
    }
}

/// What a tetromino asks of the cells of other rooms that it touches.
fn surroundings(piece: &Tetromino, rooms: &Rooms, shaded: &PlaceMap<Lit>, parts: &Grid<[Lit; 4]>) -> Vec<Lit> {
    let Tetromino { letter, cells } = piece;
    let around = cells.iter().flat_map(|&cell| parts.size().neighbours(cell));
    let ask = |cell: Cell| {
        let completes = |corner: &Corner| corner.cells().iter().filter(|other| cells.contains(other)).count() == 3;
        if cell.corners().iter().any(completes) { !shaded[cell] } else { !parts[cell][*letter as usize] }
    };
    around.filter(|&cell| rooms.id(cell) != rooms.id(cells[0])).map(ask).collect()
}
