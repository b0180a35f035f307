//! Drafting a Yin-Yang. The border between the colours passes every inner grid point once, so a solution is a random
//! path through all those points that ends at the frame.

use enpitsu_core::prelude::*;

use super::stone;

/// Published boards give 30 to 36 circles in 100 cells.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(28, 36)) };

/// After this many moves for each point, nothing shows of the rows that the path began as.
const MOVES_A_POINT: usize = 25;
/// Only one published circle in ten is on the rim, where two of a colour give away all between them.
const SHOWN_ON_RIM: f64 = 0.3;

/// Joins the last point of a path to a random neighbour, and cuts the path just after that neighbour.
fn bite_back(path: &mut [Cell], drafting: &mut Drafting) {
    let target = path[path.len() - 1].step(Dir::ALL[drafting.below(4)]);
    if let Some(at) = path.iter().rposition(|&point| point == target) {
        path[at + 1..].reverse();
    }
}

/// The edges between unlike cells. A point is named by the cell at its top left.
fn border(drafting: &mut Drafting) -> Option<PlaceMap<bool>> {
    let (size, points) = (drafting.size, Size::of(drafting.size.cols - 1, drafting.size.rows - 1));
    let mut path: Vec<Cell> = points.cells().collect();
    path.chunks_mut(points.width()).step_by(2).for_each(<[Cell]>::reverse);
    let way_out = |point: Cell| Dir::ALL.into_iter().filter(move |&dir| !points.contains(point.step(dir)));
    for _ in 0..2 {
        let mut moves = drafting.in_time(0..);
        while moves.next()? < MOVES_A_POINT * points.area() || way_out(path[path.len() - 1]).next().is_none() {
            bite_back(&mut path, drafting);
        }
        path.reverse();
    }
    let corner = |point: Cell| Corner { row: point.row + 1, col: point.col + 1 };
    let mut border = PlaceMap::new(size);
    for pair in path.windows(2) {
        let [a, b] = [pair[0], pair[1]].map(corner);
        border[Edge { y: a.row + b.row, x: a.col + b.col }] = true;
    }
    for end in [path[0], path[path.len() - 1]] {
        border[corner(end).edges()[drafting.pick(&Vec::from_iter(way_out(end)))? as usize]] = true;
    }
    Some(border)
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (size, border) = (drafting.size, border(drafting)?);
    let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(size));
    let (halves, black) = (Rooms::of(size, |_| true, |a, b| !border[a.edge_to(b)]), drafting.below(2));
    size.cells().for_each(|cell| answer.set(cell, i32::from(halves.id(cell) == black)));
    for cell in drafting.in_time(size.cells()) {
        let is_shown =
            size.neighbours(cell).count() == 4 || !drafting.theme.is_plain() || drafting.chance(SHOWN_ON_RIM);
        if is_shown && drafting.orbit(cell)[0] == cell {
            show(&mut puzzle, &answer, cell, drafting);
        }
    }
    Some(Draft { puzzle, answer })
}

fn show(puzzle: &mut Puzzle, answer: &Answer, cell: Cell, drafting: &Drafting) {
    drafting.orbit(cell).into_iter().for_each(|image| puzzle.set(image, answer.get(image).map(stone)));
}

/// Shows a circle where logic stops. On a board that shows it already, the colours near there change.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (cell, mut varied) = (near.nearest_cell(drafting.size), draft.clone());
    if draft.puzzle.clue(cell).is_some() || !drafting.theme.is_plain() {
        return drafting.resolve(varied.puzzle, &draft.answer, near);
    }
    show(&mut varied.puzzle, &draft.answer, cell, drafting);
    Some(varied)
}
