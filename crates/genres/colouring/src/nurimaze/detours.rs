//! The route needs a way from S to G that avoids the triangles, and a way into and out of each circle.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};

use super::route::Maze;

pub(super) const ID: &str = "way-through";
pub(super) const WAY_THROUGH: Aid = Aid::technique(ID, phrase!("nurimaze-way-through"), &state);

/// Each tile is tried with a walk over the whole board. On a board of more cells than this, suppositions serve instead.
const MOST_CELLS: usize = 900;

/// A stop that the route cannot pass, with the one cell by which it may still be reached.
struct Pocket {
    stop: Cell,
    door: Option<Cell>,
}

/// What a depth-first walk from G knows of a cell.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// When it was reached, from 1.
    order: u32,
    /// The earliest cell that those reached through it lie beside.
    low: u32,
    from: Cell,
}

/// Taken together with a jump from G back to S, the route is a ring. So no one cell may part a circle from both.
fn pocket(maze: &Maze, enters: impl Fn(Cell) -> bool) -> Option<Pocket> {
    let ([start, goal], mut visits) = (maze.ends, Grid::filled(maze.size, Visit::default()));
    visits[start] = Visit { order: 1, low: 1, from: start };
    visits[goal] = Visit { order: 2, low: 2, from: start };
    let (mut path, mut count) = (vec![(goal, maze.size.neighbours(goal))], 2);
    while let Some((cell, sides)) = path.last_mut() {
        let cell = *cell;
        match sides.next() {
            Some(next) if visits[next].order > 0 => visits[cell].low = visits[cell].low.min(visits[next].order),
            Some(next) if enters(next) && !maze.is_triangle[next] => {
                count += 1;
                visits[next] = Visit { order: count, low: count, from: cell };
                path.push((next, maze.size.neighbours(next)));
            }
            Some(_) => {}
            None => {
                let Visit { low, from, .. } = visits[cell];
                visits[from].low = visits[from].low.min(low);
                path.pop();
            }
        }
    }
    if visits[goal].low > 1 {
        return Some(Pocket { stop: goal, door: None });
    }
    let door_of = |stop: Cell| {
        if visits[stop].order == 0 {
            return Some(start);
        }
        let back = std::iter::successors(Some(stop), |&cell| Some(visits[cell].from)).take_while(|&cell| cell != goal);
        back.map(|cell| visits[cell]).find(|visit| visit.low >= visits[visit.from].order).map(|visit| visit.from)
    };
    maze.stops[2..].iter().find_map(|&stop| Some(Pocket { stop, door: Some(door_of(stop)?) }))
}

/// Concludes `lit` if the route would be stuck without the cells that are `barred`. Returns whether it would.
fn argue(maze: &Maze, barred: &[Cell], lit: Lit, sight: &mut Sight) -> bool {
    sight.spend(maze.size.area());
    let found = pocket(maze, |cell| !sight.is_true(maze.shaded[cell]) && !barred.contains(&cell));
    let Some(Pocket { stop, door }) = found else { return false };
    sight.afresh();
    let is_free = |cell: Cell| Some(cell) != door && !maze.is_triangle[cell] && !barred.contains(&cell);
    maze.flood.spread(stop, usize::MAX, |cell| is_free(cell) && !sight.sees(maze.shaded[cell]));
    sight.conclude_apart([lit], || match door {
        Some(_) => msg!("nurimaze-in-and-out", cell = stop),
        None => msg!("nurimaze-around-triangles"),
    });
    true
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let Some(maze) = Maze::of(puzzle, model) else { return };
    let (own, mut here) = (maze.clone(), model.everywhere(|| msg!("nurimaze-around-triangles")));
    findings(&mut here, Looked::WhenStuck, maze.watched(), move |sight| _ = argue(&own, &[], Lit::FALSE, sight));
    if puzzle.size.area() > MOST_CELLS {
        return;
    }
    let mut here = model.everywhere(|| msg!("nurimaze-around-triangles"));
    findings(&mut here, Looked::OnPaper, maze.watched(), move |sight| {
        if sight.is_supposing() || pocket(&maze, |cell| !sight.is_true(maze.shaded[cell])).is_some() {
            return;
        }
        for tile in maze.tiles.cells.iter() {
            if sight.is_open(maze.shaded[tile[0]]) {
                argue(&maze, tile, !maze.shaded[tile[0]], sight);
            }
        }
    });
}
