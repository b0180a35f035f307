//! Random LITS: tetrominoes are packed by the rules, and rooms grow around them where they add the least choice.

use enpitsu_core::prelude::*;

use super::tetrominoes::{Tetromino, tetrominoes_from};
use crate::room_by_room::{Plan, mended};

/// What one more tetromino costs a room if it suits its surroundings, and if it does not.
const RIVAL: usize = 16;
const MISFIT: usize = 4;

#[derive(Clone)]
pub(super) struct Layout {
    pub size: Size,
    pub laid: Grid<Option<Tetromino>>,
    /// The first cell of the tetromino whose room a cell is in.
    pub owners: Grid<Option<Cell>>,
    /// Whether its solver tries each tetromino against its surroundings, which an easy puzzle does not ask.
    pub looks_ahead: bool,
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    if drafting.symmetry != Symmetry::None {
        return drafting.refuse(msg!("lits-no-symmetry"));
    }
    let layout = Layout::empty(drafting).filled(drafting)?;
    Some(mended(layout, drafting).draft(drafting.blank()))
}

/// Draws a few rooms afresh.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// Most tries leave the shaded cells in pieces.
    const TRIES: usize = 8;
    let mut layout = Layout::empty(drafting);
    for room in draft.puzzle.rooms().iter() {
        let first = *room.iter().find(|cell| draft.answer.on(cell))?;
        let own = |cell: &Cell| draft.answer.on(cell) && room.contains(cell);
        layout.lay(tetrominoes_from(first).find(|piece| piece.cells.iter().all(own))?);
        room.iter().for_each(|&cell| layout.owners[cell] = Some(first));
    }
    let loose = layout.rooms_near(near, drafting);
    Some((0..TRIES).find_map(|_| layout.without(&loose).filled(drafting))?.draft(drafting.blank()))
}

impl Layout {
    fn empty(drafting: &Drafting) -> Layout {
        let (size, looks_ahead) = (drafting.size, drafting.difficulty > Difficulty::Easy);
        Layout { size, laid: Grid::filled(size, None), owners: Grid::filled(size, None), looks_ahead }
    }

    fn draft(&self, mut puzzle: Puzzle) -> Draft {
        let mut answer = Answer::new(self.size);
        self.size.cells().for_each(|cell| answer.set(cell, i32::from(self.laid[cell].is_some())));
        puzzle.set_rooms(|cell| self.owners[cell]);
        Draft { puzzle, answer }
    }

    /// The cells of up to three rooms.
    pub fn rooms_near(&self, near: Place, drafting: &mut Drafting) -> Vec<Cell> {
        [0, 1, 2].map(|reach| self.room(drafting.cell_near(near, reach))).concat()
    }

    pub fn without(&self, loose: &[Cell]) -> Layout {
        let mut layout = self.clone();
        loose.iter().for_each(|&cell| (layout.laid[cell], layout.owners[cell]) = (None, None));
        layout
    }

    fn lay(&mut self, piece: Tetromino) {
        for cell in piece.cells {
            (self.laid[cell], self.owners[cell]) = (Some(piece), Some(piece.cells[0]));
        }
    }

    /// Whether a tetromino suits those of the rooms other than `owner`'s. `None` if it touches none of them.
    fn suits(&self, Tetromino { letter, cells }: Tetromino, owner: Option<Cell>) -> Option<bool> {
        let other = |cell: Cell| self.laid.get(cell).copied().flatten().filter(|piece| Some(piece.cells[0]) != owner);
        let mut touched =
            cells.iter().flat_map(|&cell| Dir::ALL.map(|dir| cell.step(dir))).filter_map(other).peekable();
        touched.peek()?;
        let pool = |corner: Corner| corner.cells().iter().all(|cell| cells.contains(cell) || other(*cell).is_some());
        Some(touched.all(|piece| piece.letter != letter) && !cells.iter().flat_map(|cell| cell.corners()).any(pool))
    }

    /// Lays tetrominoes on the cells that are in no room, each touching another, until no more fit.
    fn pack(&mut self, drafting: &mut Drafting) {
        let is_free =
            |layout: &Layout, piece: &Tetromino| piece.cells.iter().all(|&cell| layout.owners.get(cell) == Some(&None));
        let free = drafting.in_time(self.size.cells()).filter(|&cell| self.owners[cell].is_none());
        let mut waiting = drafting.shuffled(free.flat_map(tetrominoes_from).filter(|piece| is_free(self, piece)));
        let (mut first, mut before) = (self.laid.values().iter().all(Option::is_none), usize::MAX);
        while std::mem::replace(&mut before, waiting.len()) > waiting.len() && !drafting.budget.is_stopped() {
            waiting.retain(|&piece| {
                let suits = if is_free(self, &piece) { self.suits(piece, None) } else { Some(false) };
                if std::mem::take(&mut first) || suits == Some(true) {
                    self.lay(piece);
                }
                suits.is_none()
            });
        }
    }

    /// The choice that a room gains with a cell.
    fn cost(&self, cell: Cell, owner: Cell) -> usize {
        let through = tetrominoes_from(Cell::new(0, 0)).flat_map(|Tetromino { letter, cells }| {
            cells.map(|pivot| {
                let cells = cells.map(|own| Cell::new(cell.row + own.row - pivot.row, cell.col + own.col - pivot.col));
                Tetromino { letter, cells }
            })
        });
        let inside = |other: &Cell| *other == cell || self.owners.get(*other) == Some(&Some(owner));
        let gained = through.filter(|piece| piece.cells.iter().all(inside));
        let foreign = |other: &Cell| {
            self.laid.get(*other).is_some_and(|piece| piece.is_some_and(|piece| piece.cells[0] != owner))
        };
        // A cell that would complete a 2x2 block of other rooms is ruled out by one rule.
        let plain = cell.corners().iter().any(|corner| corner.cells().into_iter().filter(foreign).count() == 3);
        let other = if plain { 1 } else { MISFIT };
        gained.map(|piece| if self.suits(piece, Some(owner)) == Some(true) { RIVAL } else { other }).sum()
    }

    /// Puts every cell in a room. `None` if the tetrominoes are not connected.
    pub fn filled(mut self, drafting: &mut Drafting) -> Option<Layout> {
        self.pack(drafting);
        let size = self.size;
        (Rooms::groups(size, |cell| self.laid[cell].is_some()).len() == 1).then_some(())?;
        let (mut loose, mut limit) = (drafting.shuffled(size.cells().filter(|&cell| self.owners[cell].is_none())), 1);
        while !loose.is_empty() {
            (!drafting.budget.is_stopped()).then_some(())?;
            loose.retain(|&cell| {
                let offers = size.neighbours(cell).filter_map(|next| self.owners[next]);
                let best = offers.map(|owner| (self.cost(cell, owner), owner)).min_by_key(|&(cost, _)| cost);
                self.owners[cell] = best.filter(|&(cost, _)| cost <= limit).map(|(_, owner)| owner);
                self.owners[cell].is_none()
            });
            limit = limit.saturating_mul(2);
        }
        Some(self)
    }
}
