//! The route from S to G passes every circle and no triangle. It means something only in a maze, where there is exactly
//! one way between any two unshaded cells.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::tiles::Tiles;
use enpitsu_rules::marks::{Marked, NO_2X2_UNSHADED, UNSHADED_CONNECTED, marked};

use super::{CIRCLE, NO_LOOP, TRIANGLE, cells_with, detours, ends};
use crate::flood::{Flood, Trails};

const ID: &str = "route";
pub(super) const ROUTE: Rule = Rule::new(ID, phrase!("nurimaze-route"), &check, &state)
    .needing(&[UNSHADED_CONNECTED.id, NO_2X2_UNSHADED.id, NO_LOOP.id])
    .aided(AIDS)
    .revealing(&reveal);
const AIDS: &[Aid] = &[Aid::new(Use::Steps, &state_steps).replacing(&[ID]), detours::WAY_THROUGH];

/// A shortest way from G back to S through the cells that `enters`. It is empty if there is none.
pub(super) fn way(puzzle: &Puzzle, enters: impl Fn(Cell) -> bool) -> Vec<Cell> {
    ends(puzzle).map_or(Vec::new(), |[start, goal]| Trails::new(puzzle.size, start, enters).back_from(goal).collect())
}

fn check(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let dotted = way(puzzle, |cell| answer.get(cell) == Some(0) || puzzle.clue(cell).is_some());
    let mut route = if dotted.is_empty() { way(puzzle, |cell| !answer.on(cell)) } else { dotted };
    route.sort_unstable();
    let is_wrong = |&(cell, clue): &(Cell, Clue)| route.binary_search(&cell).is_ok() == (clue == TRIANGLE);
    if let Some((cell, clue)) = puzzle.cell_clues().find(is_wrong).filter(|_| !route.is_empty()) {
        check.fail(route.iter().chain([&cell]), || match clue {
            TRIANGLE => msg!("nurimaze-passes-triangle", cell),
            _ => msg!("nurimaze-misses-circle", cell),
        });
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let mut route = way(puzzle, |cell| !answer.on(cell));
    route.sort_unstable();
    let mark = |cell: Cell| if route.binary_search(&cell).is_ok() { CIRCLE } else { TRIANGLE };
    puzzle.free_cells().filter(|cell| !answer.on(cell)).map(|cell| (cell.into(), mark(cell))).collect()
}

/// With no loops, the unshaded cells that each have two neighbours among themselves, and S and G one, are the route.
fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let Some(ends) = ends(puzzle) else { return };
    let on_route = Grid::from_fn(size, |cell| match puzzle.clue(cell) {
        Some(mark) => Lit::TRUE.is(mark != TRIANGLE),
        None if model.known(shaded[cell]) == Some(true) => Lit::FALSE,
        None => model.helper(),
    });
    let mut here = model.everywhere(|| msg!("nurimaze-keeps-marks"));
    for cell in size.cells() {
        here.forbid([on_route[cell], shaded[cell]]);
        let beside = size.neighbours(cell).map(|next| on_route[next]);
        here.exactly_if(on_route[cell], beside, if ends.contains(&cell) { 1 } else { 2 });
    }
}

/// The board as the arguments of steps see it. They draw no route, and speak only of shading.
pub(super) struct Maze {
    pub size: Size,
    pub ends: [Cell; 2],
    /// The cells that the route must pass: S, G and the circles.
    pub stops: Vec<Cell>,
    pub is_triangle: Grid<bool>,
    pub shaded: Rc<Marked>,
    pub tiles: Rc<Tiles>,
    pub flood: Rc<Flood>,
}

/// What is wrong with the passages that join some stops, and the cells of those.
struct Fault {
    words: Message,
    cells: Vec<Cell>,
}

impl Maze {
    pub fn of(puzzle: &Puzzle, model: &mut Builder) -> Option<Rc<Maze>> {
        let (size, ends) = (puzzle.size, ends(puzzle)?);
        Some(model.shared(|model| Maze {
            size,
            ends,
            stops: ends.into_iter().chain(cells_with(puzzle, CIRCLE)).collect(),
            is_triangle: Grid::from_fn(size, |cell| puzzle.clue(cell) == Some(TRIANGLE)),
            shaded: marked(model),
            tiles: model.get(),
            flood: Flood::shared(model),
        }))
    }

    pub fn watched(&self) -> Vec<Lit> {
        either_way(self.size.cells().map(|cell| self.shaded[cell]))
    }

    /// The passages between the stops that can be reached from one are all part of the route.
    fn fault(&self, trails: &Trails) -> Option<Fault> {
        let (root, mut exits) = (trails.reached[0], Grid::filled(self.size, 0));
        let mut cells = vec![root];
        for &stop in self.stops.iter().filter(|&&stop| stop != root) {
            let way = trails.back_from(stop).zip(trails.back_from(stop).skip(1));
            let new: Vec<(Cell, Cell)> = way.take_while(|&(cell, _)| exits[cell] == 0).collect();
            for (cell, next) in new {
                exits[cell] += 1;
                exits[next] += 1;
                cells.push(cell);
            }
        }
        let is_fork = |cell: &&Cell| exits[**cell] > if self.ends.contains(cell) { 1 } else { 2 };
        let words = if let Some(cell) = cells.iter().find(|&&cell| self.is_triangle[cell]) {
            msg!("nurimaze-shuns-triangle", cell)
        } else if let Some(cell) = cells.iter().find(is_fork) {
            msg!("nurimaze-cannot-fork", cell, is_end = self.ends.contains(cell))
        } else {
            self.ends.iter().all(|&end| trails.reaches(end)).then_some(())?;
            msg!("nurimaze-needs-circle", cell = self.stops.iter().find(|&&stop| !trails.reaches(stop))?)
        };
        Some(Fault { words, cells })
    }

    fn conclude(&self, lit: Lit, Fault { words, cells }: Fault, sight: &mut Sight) {
        sight.afresh();
        cells.into_iter().for_each(|cell| _ = sight.sees(!self.shaded[cell]));
        sight.conclude_apart([lit], || words);
    }

    fn look(&self, sight: &mut Sight) {
        let is_passage = Grid::from_fn(self.size, |cell| sight.is_true(!self.shaded[cell]));
        // By cell: a stop in its group of passages.
        let mut homes: Grid<Option<Cell>> = Grid::filled(self.size, None);
        sight.spend(self.size.area());
        for &stop in &self.stops {
            if homes[stop].is_none() && is_passage[stop] {
                let trails = Trails::new(self.size, stop, |cell| is_passage[cell]);
                trails.reached.iter().for_each(|&cell| homes[cell] = Some(stop));
                if let Some(fault) = self.fault(&trails) {
                    return self.conclude(Lit::FALSE, fault, sight);
                }
            }
        }
        for (id, tile) in self.tiles.cells.iter().enumerate() {
            let mut beside = tile.iter().flat_map(|&cell| self.size.neighbours(cell)).filter_map(|next| homes[next]);
            let Some(home) = beside.next().filter(|_| sight.is_open(self.shaded[tile[0]])) else { continue };
            if beside.any(|other| other != home) {
                sight.spend(self.size.area());
                let trails = Trails::new(self.size, home, |cell| is_passage[cell] || self.tiles.cells.id(cell) == id);
                self.fault(&trails).into_iter().for_each(|fault| self.conclude(self.shaded[tile[0]], fault, sight));
            }
        }
    }
}

fn state_steps(puzzle: &Puzzle, model: &mut Stating) {
    let Some(maze) = Maze::of(puzzle, model) else { return };
    for &cell in &maze.stops {
        let is_end = maze.ends.contains(&cell);
        let sides = maze.size.neighbours(cell).filter(|&next| !maze.is_triangle[next]).map(|next| !maze.shaded[next]);
        model.at(cell, || msg!("nurimaze-needs-sides", cell, is_end)).at_least(sides, if is_end { 1 } else { 2 });
    }
    let mut here = model.everywhere(|| msg!("nurimaze-keeps-marks"));
    findings(&mut here, Looked::AtOnce, maze.watched(), move |sight| maze.look(sight));
}
