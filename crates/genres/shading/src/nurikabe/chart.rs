//! The board as a player reads it: the islands so far, and where each could still go.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::marks::marked;

use crate::argument::View;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Island {
    pub root: Cell,
    pub clue: Clue,
}

impl Island {
    pub fn area(self) -> Option<usize> {
        self.clue.number().map(|area| area as usize)
    }

    pub fn name(self) -> Message {
        msg!("clue-at", clue = self.clue, place = self.root)
    }

    /// The cells that it could take or border.
    pub fn range(self, size: Size) -> impl Iterator<Item = Cell> {
        let most = self.area().unwrap_or(usize::MAX);
        size.cells().filter(move |cell| cell.distance(self.root) as usize <= most)
    }
}

/// The clues of a puzzle, and the chart of the solver's board, which all the arguments share.
pub(super) struct Charts {
    pub size: Size,
    pub islands: Rc<[Island]>,
    current: Rc<RefCell<Option<Rc<Chart>>>>,
}

impl Charts {
    pub fn of(puzzle: &Puzzle, model: &mut Builder) -> Rc<Charts> {
        model.shared(|model| {
            let (shaded, current) = (marked(model), Rc::<RefCell<_>>::default());
            let watches = puzzle.free_cells().flat_map(|cell| [(shaded[cell], 0), (!shaded[cell], 0)]).collect();
            model.definitions().propagator(Eraser { chart: current.clone() }, Pace::Incremental, watches);
            let islands = puzzle.cell_clues().map(|(root, clue)| Island { root, clue }).collect();
            Charts { size: puzzle.size, islands, current }
        })
    }

    /// For a view of the solver's board.
    pub fn read(&self, view: View) -> Rc<Chart> {
        self.current.borrow_mut().get_or_insert_with(|| Rc::new(self.draw(view))).clone()
    }

    /// For any view.
    pub fn draw(&self, view: View) -> Chart {
        let state =
            |cell: Cell| if view.is_shaded(cell) { Some(true) } else { view.is_unshaded(cell).then_some(false) };
        Chart::new(Grid::from_fn(self.size, state), self.islands.clone())
    }
}

/// Drops the chart whenever the board changes. Its pace puts it ahead of every argument.
struct Eraser {
    chart: Rc<RefCell<Option<Rc<Chart>>>>,
}

impl Propagator for Eraser {
    fn propagate(&mut self, _: &[u32], _: &mut Context) -> std::result::Result<(), Conflict> {
        self.chart.take();
        Ok(())
    }

    fn backtrack(&mut self, _: u32) {
        self.chart.take();
    }
}

pub(super) struct Chart {
    pub size: Size,
    pub islands: Rc<[Island]>,
    /// Whether each cell is shaded, if that is known.
    shading: Grid<Option<bool>>,
    /// The groups of unshaded cells.
    pub groups: Rooms,
    /// By group: its first clue. A group with none is a stray.
    pub owners: Vec<Option<Island>>,
    reaches: OnceCell<Vec<Reach>>,
}

/// The cells that an island can reach, nearest first, starting with its own.
pub(super) struct Reach {
    pub island: Island,
    /// How many cells the island still lacks.
    pub spare: usize,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub cell: Cell,
    /// The new cells that it takes to get here.
    pub cost: usize,
    /// The index of the stop before.
    pub from: usize,
}

impl Chart {
    pub fn new(shading: Grid<Option<bool>>, islands: Rc<[Island]>) -> Chart {
        let groups = Rooms::groups(shading.size(), |cell| shading[cell] == Some(false));
        let mut owners = vec![None; groups.len()];
        islands.iter().rev().for_each(|&island| owners[groups.id(island.root)] = Some(island));
        Chart { size: shading.size(), islands, shading, groups, owners, reaches: OnceCell::new() }
    }

    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.shading[cell] == Some(true)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.shading[cell].is_none()
    }

    pub fn body(&self, island: Island) -> &[Cell] {
        self.groups.holding(island.root)
    }

    pub fn strays(&self) -> impl Iterator<Item = &[Cell]> {
        self.groups.iter().zip(&self.owners).filter(|(_, owner)| owner.is_none()).map(|(cells, _)| cells)
    }

    /// The open cells beside some cells, each once.
    pub fn exits(&self, cells: &[Cell]) -> Vec<Cell> {
        let around = cells.iter().flat_map(|&cell| self.size.neighbours(cell));
        let mut exits: Vec<Cell> = around.filter(|&next| self.is_open(next)).collect();
        exits.sort_unstable();
        exits.dedup();
        exits
    }

    /// The cells of the strays beside a cell, each once.
    pub fn strays_beside(&self, cell: Cell) -> Vec<Cell> {
        let ids = self.size.neighbours(cell).filter_map(|next| self.groups.find(next));
        let mut cells: Vec<Cell> =
            ids.filter(|&id| self.owners[id].is_none()).flat_map(|id| &self.groups[id]).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Another island that a cell is beside.
    pub fn rival(&self, island: Island, cell: Cell) -> Option<Island> {
        let own = self.groups.id(island.root);
        let ids = self.size.neighbours(cell).filter_map(|next| self.groups.find(next));
        ids.filter(|&id| id != own).find_map(|id| self.owners[id])
    }

    pub fn can_take(&self, island: Island, cell: Cell) -> bool {
        !self.is_shaded(cell) && self.rival(island, cell).is_none()
    }

    /// Adds the cells that keep an island from a cell, if any do.
    pub fn blame_bar(&self, island: Island, cell: Cell, because: &mut Vec<Cell>) {
        match self.rival(island, cell) {
            _ if self.is_shaded(cell) => because.push(cell),
            Some(rival) => because.extend(self.body(rival)),
            None => {}
        }
    }

    /// Where an island can go without the cell `avoid`. The walk ends early once it has `enough` stops.
    pub fn reach(&self, island: Island, avoid: Option<Cell>, enough: usize) -> Reach {
        let body = self.body(island);
        let spare = island.area().unwrap_or(self.size.area()).saturating_sub(body.len());
        let mut stops: Vec<Stop> = body.iter().map(|&cell| Stop { cell, cost: 0, from: 0 }).collect();
        let mut seen = Grid::filled(self.size, false);
        body.iter().chain(&avoid).for_each(|&cell| seen[cell] = true);
        for from in 0.. {
            let Some(&Stop { cell, cost, .. }) =
                stops.get(from).filter(|stop| stop.cost < spare && stops.len() < enough)
            else {
                break;
            };
            for next in self.size.neighbours(cell) {
                if !std::mem::replace(&mut seen[next], true) && self.can_take(island, next) {
                    stops.push(Stop { cell: next, cost: cost + 1, from });
                }
            }
        }
        Reach { island, spare, stops }
    }

    /// Where each island can go.
    pub fn reaches(&self) -> &[Reach] {
        self.reaches.get_or_init(|| self.islands.iter().map(|&island| self.reach(island, None, usize::MAX)).collect())
    }

    /// Adds the cells that keep an island from some targets: its own, and the bars on each way that is short enough.
    pub fn blame_distance(&self, reach: &Reach, targets: &[Cell], because: &mut Vec<Cell>) {
        let Reach { island, spare, ref stops } = *reach;
        let distance = |cell: Cell| targets.iter().map(|target| target.distance(cell) as usize).min().unwrap_or(0);
        if island.area().is_some_and(|area| distance(island.root) >= area) {
            return;
        }
        because.extend(self.body(island));
        for stop in stops {
            for next in self.size.neighbours(stop.cell).filter(|&next| stop.cost + distance(next) < spare) {
                self.blame_bar(island, next, because);
            }
        }
    }
}
