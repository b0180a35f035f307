//! The tetrominoes, and for search each room's choice among them.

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

/// Those that lie in a room and cross no wall.
pub(super) fn tetrominoes_in(puzzle: &Puzzle, rooms: &Rooms, id: usize) -> Vec<Tetromino> {
    let walled = |a: Cell, b: Cell| a.distance(b) == 1 && puzzle.walls[a.edge_to(b)];
    let inside = |Tetromino { cells, .. }: &Tetromino| {
        cells.iter().all(|&cell| rooms.find(cell) == Some(id))
            && !cells.iter().any(|&a| cells.iter().any(|&b| walled(a, b)))
    };
    rooms[id].iter().flat_map(|&cell| tetrominoes_from(cell)).filter(inside).collect()
}

/// Whether a room holds each letter. [`choose`] provides one for each room.
struct Options {
    letters: [Lit; 4],
}

pub(super) fn choose(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, shaded, mut all) = (model.rooms(puzzle), marked(model), Vec::new());
    for (id, room) in rooms.iter().enumerate() {
        if !model.spend(room.len() * room.len() / 2) {
            return;
        }
        let (pieces, mut ways) = (tetrominoes_in(puzzle, &rooms, id), Ways::default());
        let letters = [L, I, T, S].map(|letter| match pieces.iter().any(|piece| piece.letter == letter) {
            true => model.helper(),
            false => Lit::FALSE,
        });
        for piece in &pieces {
            ways.add(piece.cells.map(|cell| shaded[cell]).into_iter().chain([letters[piece.letter as usize]]));
        }
        one_of(&mut model.definitions(), ways, room.iter().map(|cell| shaded[cell]).chain(letters), Pace::Local);
        all.push(Options { letters });
    }
    model.provide(all);
}

pub(super) fn state_unlike(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, shaded, options) = (model.rooms(puzzle), marked(model), model.get::<Vec<Options>>());
    for edge in puzzle.size.inner_edges().filter(|&edge| rooms.separates(edge)) {
        let [a, b] = edge.cells();
        let mut here = model.definitions();
        for (ours, theirs) in options[rooms.id(a)].letters.into_iter().zip(options[rooms.id(b)].letters) {
            here.forbid([shaded[a], shaded[b], ours, theirs]);
        }
    }
}
