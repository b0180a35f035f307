//! Mending a draft that is solved a room at a time, until plain reasoning gets through it.
//!
//! The rehearsal knows the solution, and after a change it looks again only nearby, which is far cheaper than a model.
//! It proves nothing: the generator judges every draft.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

/// Each round starts with a rehearsal of the whole board, since one that looks only nearby may be too hopeful.
const ROUNDS: usize = 60;
/// Changes tried in a round at each open cell. The last few open cells get more, up to one for each so many cells.
const TRIES: usize = 2;
const CELLS_A_TRY: usize = 4;
/// After a round that gained nothing, the first changes of the next may open this many cells, to leave the dead end.
const RISK: usize = 5;

/// A solved board with rooms.
pub(crate) trait Plan: Sized {
    /// The cells of the room that holds a cell, that one first.
    fn room(&self, cell: Cell) -> Vec<Cell>;

    /// The cells of a room that are not `known`, and that a solver can settle now.
    fn findings(&self, room: &[Cell], known: &Grid<bool>, cuts: &mut Cuts) -> Vec<Cell>;

    /// A board that differs near a cell.
    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Change<Self>>;
}

pub(crate) struct Change<P> {
    pub plan: P,
    /// The cells of the rooms that may differ.
    pub cells: Vec<Cell>,
}

/// Keeps the changes that leave no more cells open, until none is or the rounds are over.
pub(crate) fn mended<P: Plan>(mut plan: P, drafting: &mut Drafting) -> P {
    let (size, mut cuts) = (drafting.size, Cuts::new(drafting.size));
    let mut before = usize::MAX;
    for _ in drafting.in_time(0..ROUNDS) {
        let mut known = solved_afresh(&plan, size, &mut cuts);
        let open = open_cells(&known);
        if open.is_empty() {
            break;
        }
        let tries = (size.area() / CELLS_A_TRY / open.len()).max(TRIES);
        let is_stalled = std::mem::replace(&mut before, open.len()) == open.len();
        let risky_tries = if is_stalled { open.len() * tries / 3 } else { 0 };
        for (index, spot) in drafting.shuffled(open.repeat(tries)).into_iter().enumerate() {
            let Some(change) = (!known[spot]).then(|| plan.changed(spot, drafting)).flatten() else { continue };
            let revised = revised(&change, known.clone(), &mut cuts);
            let risk = if index < risky_tries { RISK } else { 0 };
            if count(&revised) + risk >= count(&known) {
                (plan, known) = (change.plan, revised);
            }
        }
    }
    plan
}

fn count(known: &Grid<bool>) -> usize {
    known.values().iter().filter(|&&is_known| is_known).count()
}

fn open_cells(known: &Grid<bool>) -> Vec<Cell> {
    known.size().cells().filter(|&cell| !known[cell]).collect()
}

/// Goes over the whole board until it finds no more, since a reason may come from afar.
fn solved_afresh(plan: &impl Plan, size: Size, cuts: &mut Cuts) -> Grid<bool> {
    let mut known = Grid::filled(size, false);
    loop {
        let (open, before) = (open_cells(&known), count(&known));
        rehearse(plan, &mut known, open, cuts);
        if count(&known) == before {
            return known;
        }
    }
}

/// Forgets the rooms that changed and those beside them, and solves them again.
fn revised<P: Plan>(change: &Change<P>, mut known: Grid<bool>, cuts: &mut Cuts) -> Grid<bool> {
    let (size, mut doubted) = (known.size(), change.cells.clone());
    doubted.iter().for_each(|&cell| known[cell] = false);
    for next in change.cells.iter().flat_map(|&cell| size.neighbours(cell)) {
        if known[next] {
            change.plan.room(next).into_iter().for_each(|cell| known[cell] = false);
            doubted.push(next);
        }
    }
    rehearse(&change.plan, &mut known, doubted, cuts);
    known
}

/// Looks at the rooms of the `waiting` cells, and again around each room in which it finds something.
fn rehearse(plan: &impl Plan, known: &mut Grid<bool>, mut waiting: Vec<Cell>, cuts: &mut Cuts) {
    let mut is_waiting = Grid::filled(known.size(), false);
    waiting.iter().for_each(|&cell| is_waiting[cell] = true);
    while let Some(cell) = waiting.pop() {
        if !is_waiting[cell] {
            continue;
        }
        let room = plan.room(cell);
        room.iter().for_each(|&cell| is_waiting[cell] = false);
        let found = plan.findings(&room, known, cuts);
        found.iter().for_each(|&cell| known[cell] = true);
        if found.is_empty() {
            continue;
        }
        for near in room.iter().flat_map(|cell| cell.corners()).flat_map(Corner::cells) {
            if known.get(near) == Some(&false) && !std::mem::replace(&mut is_waiting[near], true) {
                waiting.push(near);
            }
        }
    }
}

/// The `member` cells that are connected to `start`, that one first.
pub(crate) fn flood(size: Size, start: Cell, member: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut cells, mut done) = (Vec::with_capacity(16), 0);
    cells.push(start);
    while let Some(&cell) = cells.get(done) {
        for next in size.neighbours(cell) {
            if member(next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    cells
}
