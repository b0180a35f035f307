//! Places as people say them, where that is not the name that they have in JSON.

use super::{Arg, Join, Message, list};
use crate::board::{Cell, Dir, Edge, Place, Puzzle, Site};
use crate::genre::Medium;
use crate::msg;

/// `None` for a cell, and for a line between two cells.
pub(super) fn describe(puzzle: &Puzzle, place: Place) -> Option<Message> {
    let cell = place.nearest_cell(puzzle.size);
    match place {
        Place::Room(cell) => Some(msg!("room-of", cell)),
        Place::Whole => Some(msg!("the-heading")),
        Place::Item(index) => Some((puzzle.genre.filling.item_name)(puzzle, index)),
        Place::Edge(edge) if is_a_side(puzzle, edge) => Some(sides_of(cell, &[edge])),
        Place::Corner(corner) => {
            let (top, left) = (corner.row == cell.row, corner.col == cell.col);
            Some(msg!("corner-of", cell, top, left))
        }
        _ => None,
    }
}

/// Whether a player thinks of an edge as a side of one cell, and not as the way between two.
fn is_a_side(puzzle: &Puzzle, edge: Edge) -> bool {
    puzzle.uses(Medium::GridLoops) || !Site::InnerEdges.contains(edge.into(), puzzle.size)
}

fn sides_of(cell: Cell, edges: &[Edge]) -> Message {
    let dirs: Vec<Dir> = Dir::ALL.into_iter().filter(|&dir| edges.contains(&cell.side(dir))).collect();
    msg!("sides-of", cell, count = dirs.len(), sides = list(dirs.into_iter().map(|dir| msg!("side", dir))))
}

/// A list of edges in fewer words: sides by their cell, and lines that follow on as one path.
pub(super) fn gather(puzzle: &Puzzle, join: Join, items: &[Arg]) -> Option<Vec<Arg>> {
    if join != Join::And || items.len() < 2 {
        return None;
    }
    let edge = |item: &Arg| if let Arg::Place(Place::Edge(edge)) = item { Some(*edge) } else { None };
    let edges: Vec<Edge> = items.iter().map(edge).collect::<Option<_>>()?;
    let (sides, ways): (Vec<Edge>, Vec<Edge>) = edges.into_iter().partition(|&edge| is_a_side(puzzle, edge));
    if !ways.is_empty() && !puzzle.uses(Medium::CentreLoops) {
        return None;
    }
    Some([by_cell(puzzle, sides), paths(ways)].concat())
}

fn by_cell(puzzle: &Puzzle, mut edges: Vec<Edge>) -> Vec<Arg> {
    let mut groups = Vec::new();
    loop {
        let cells = edges.iter().flat_map(|edge| edge.cells()).filter(|&cell| puzzle.size.contains(cell));
        let merit = |cell: &Cell| {
            let shared = edges.iter().filter(|edge| cell.sides().contains(edge)).count();
            (shared, puzzle.clue(cell).is_some())
        };
        let Some(cell) = cells.rev().max_by_key(merit) else { return groups };
        groups.push(sides_of(cell, &edges).into());
        edges.retain(|edge| !cell.sides().contains(edge));
    }
}

fn paths(edges: Vec<Edge>) -> Vec<Arg> {
    let mut paths: Vec<Vec<Cell>> = Vec::new();
    for [a, b] in edges.into_iter().map(Edge::cells) {
        let has_end = |path: &Vec<Cell>, end| path.first() == Some(&end) || path.last() == Some(&end);
        let Some(path) = paths.iter_mut().find(|path| has_end(path, a) || has_end(path, b)) else {
            paths.push(vec![a, b]);
            continue;
        };
        let (end, next) = if has_end(path, a) { (a, b) } else { (b, a) };
        path.insert(if path[0] == end { 0 } else { path.len() }, next);
    }
    paths.iter().map(|path| path.iter().map(Cell::to_string).collect::<Vec<_>>().join("-").into()).collect()
}
