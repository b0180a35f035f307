//! On which side of each path the other numbers lie, so that search can learn about routes and not only about lines.
//!
//! A pair's path and a fixed *tether* between its ends form a closed curve, and each grid point is inside that or
//! outside. Two laws then tie the paths together, neither of which clause learning finds from the lines:
//!
//! - Closed curves cross an even number of times, and paths never cross. So if one path parts the ends of another, the
//!   other parts the ends of the first, or else their tethers cross. This is the parity of Hanani and Tutte.
//! - A path that parts two numbers, or a number from the frame, takes one of the cells between them.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::{Lines, lines};
use enpitsu_rules::paths::Owners;

use super::model::{Marks, Taut, Used, twos};
use super::{LINE, LINK};

pub(super) const SIDES: Aid = Aid::new(Use::Reserve, &state).needing(&[LINK.id, LINE.id]);

/// With this many cells times pairs, the sides take about a third of what a model may weigh. Larger boards go without.
const MOST_CLAIMS: usize = 100_000;

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let pairs: Vec<[Cell; 2]> = twos(puzzle).into_iter().map(|(_, ends)| ends).collect();
    let Some(marks) = model.provided::<Marks>() else { return };
    if pairs.len() < 2 || pairs.len() * puzzle.size.area() > MOST_CLAIMS {
        return;
    }
    let (lines, mut model) = (lines(model), model.definitions());
    let owners = owners(puzzle, &pairs, &marks, &mut model);
    if let Some(taut) = model.provided::<Taut>() {
        take_shortcuts(puzzle, taut.0, &owners, &mut model);
    }
    let curves: Vec<Curve> =
        pairs.iter().zip(0..).map(|(&ends, path)| Curve::new(ends, path, &owners, &lines, &mut model)).collect();
    for (index, curve) in curves.iter().enumerate() {
        curves[..index].iter().for_each(|other| never_cross(curve, other, &mut model));
    }
    for cells in gaps(puzzle.size, &pairs) {
        share_gap(&cells, &curves, &mut model);
    }
}

/// Which of the pairs each cell belongs to.
fn owners(puzzle: &Puzzle, pairs: &[[Cell; 2]], marks: &Marks, model: &mut Constraints) -> Owners {
    let (size, used, lines) = (puzzle.size, model.get::<Used>(), lines(model));
    let mut owners = Owners::new(size.area());
    for (ends, path) in pairs.iter().zip(0..) {
        ends.iter().for_each(|&end| owners.add(size.index(end), path, Lit::TRUE));
        for cell in puzzle.free_cells() {
            let own = model.helper();
            owners.add(size.index(cell), path, own);
            // No number has all the marks of another, so its own marks are enough to name it.
            let code = marks.0.options(size.index(ends[0])).iter().map(|&(mark, _)| marks.0.is(size.index(cell), mark));
            code.clone().for_each(|mark| model.implies(own, mark));
            model.any(code.map(|mark| !mark).chain([!used[cell], own]));
        }
    }
    let has_others = puzzle.cell_clues().count() > 2 * pairs.len();
    for cell in puzzle.free_cells() {
        let states = owners.lits(size.index(cell)).chain([!used[cell]]);
        if has_others { model.at_most(states, 1) } else { model.exactly(states, 1) }
    }
    size.inner_edges().for_each(|edge| owners.carry(model, lines.link(size, edge)));
    owners
}

/// One more move that makes paths taut: where a path passes next to itself, or one empty cell away, it cuts across.
/// That leaves fewer cells used, and an empty area that touches the path twice.
fn take_shortcuts(puzzle: &Puzzle, taut: Lit, owners: &Owners, model: &mut Constraints) {
    let (size, lines, used) = (puzzle.size, lines(model), model.get::<Used>());
    for (cell, dir) in size.cells().flat_map(|cell| [(cell, Dir::Down), (cell, Dir::Right)]) {
        // The next cell is joined to this one, and the one after it has no empty cell between.
        let excuses = [lines[cell.side(dir)], used.get(cell.step(dir)).copied().unwrap_or(Lit::TRUE)];
        for (other, excuse) in size.ray(cell, dir).zip(excuses) {
            for &(path, own) in owners.options(size.index(cell)) {
                model.any([!taut, !own, !owners.is(size.index(other), path), excuse]);
            }
        }
    }
}

/// A pair's path, closed by its tether.
struct Curve {
    /// In reading order. The tether runs down from the first, and then along the row of the second.
    ends: [Cell; 2],
    /// By the cell below and to the right of each grid point.
    inside: Grid<Lit>,
}

impl Curve {
    fn new(ends: [Cell; 2], path: u32, owners: &Owners, lines: &Lines, model: &mut Constraints) -> Curve {
        let size = model.size();
        let mut curve = Curve { ends, inside: Grid::filled(Size::of(size.cols + 1, size.rows + 1), Lit::FALSE) };
        // The path takes an edge when all of these hold.
        let taking = |edge: Edge| {
            let [a, b] = edge.cells().map(|cell| owners.is(size.index(cell), path));
            [lines[edge], a, b]
        };
        for corner in size.inner_corners() {
            // Points that the path cannot part share a variable, as those around another number do.
            let mut behind = corner.edges().into_iter().filter(|edge| edge.corners()[1] == corner);
            let shut = behind.find(|&edge| taking(edge).contains(&Lit::FALSE));
            curve.inside[Cell::new(corner.row, corner.col)] =
                shut.map_or_else(|| model.helper(), |edge| curve.at(edge.corners()[0]).is(!curve.is_tether(edge)));
        }
        for edge in size.inner_edges() {
            let ([near, far], taking) = (edge.corners().map(|corner| curve.at(corner)), taking(edge));
            let far = far.is(!curve.is_tether(edge));
            for (near, far) in [(near, far), (!near, !far)] {
                taking.into_iter().for_each(|lit| model.any([!near, far, lit]));
                model.any([!taking[0], !taking[1], near, far]);
            }
        }
        curve
    }

    fn at(&self, corner: Corner) -> Lit {
        self.inside[Cell::new(corner.row, corner.col)]
    }

    fn is_tether(&self, edge: Edge) -> bool {
        let ([from, to], [first, second]) = (self.ends, edge.cells());
        match edge.is_vertical() {
            true => first.row == to.row && from.col.min(to.col) <= first.col && second.col <= from.col.max(to.col),
            false => first.col == from.col && from.row <= first.row && second.row <= to.row,
        }
    }

    /// Whether the tether crosses an odd number of the edges.
    fn is_tether_across(&self, edges: &[Edge]) -> bool {
        edges.iter().filter(|&&edge| self.is_tether(edge)).count() % 2 == 1
    }

    /// A literal for the two points being on different sides.
    fn parts(&self, points: [Corner; 2], model: &mut Constraints) -> Lit {
        let [a, b] = points.map(|point| self.at(point));
        for (fixed, other) in [(a, b), (b, a)] {
            if fixed.is_constant() {
                return other.is(fixed == Lit::FALSE);
            }
        }
        let differ = model.helper();
        model.equal_differ(differ, a, b);
        // A proof is shorter if it starts from the routes than from the lines.
        [a, b, differ].into_iter().for_each(|lit| model.favour(lit, 1.0));
        differ
    }
}

/// The edges from one grid point up or down to the row of another, and then along that row.
fn walk(from: Corner, to: Corner) -> impl Iterator<Item = Edge> {
    let upright = (from.row.min(to.row)..from.row.max(to.row)).map(move |row| Cell::new(row, from.col).side(Dir::Left));
    let level = (from.col.min(to.col)..from.col.max(to.col)).map(move |col| Cell::new(to.row, col).side(Dir::Up));
    upright.chain(level)
}

/// Moved half a cell up and to the left, the second curve runs along grid lines, where its path still misses the first
/// path. So the first curve parts the second's ends by that path crossing its tether. Seen from the second curve, the
/// first has moved down and to the right, and its tether is crossed by that same path and by the second tether.
fn never_cross(first: &Curve, second: &Curve, model: &mut Constraints) {
    let moved = second.ends.map(|end| end.corners()[0]);
    let tethers_cross = first.is_tether_across(&walk(moved[0], moved[1]).collect::<Vec<_>>());
    let is_parted = first.parts(moved, model);
    let [a, b] = first.ends.map(|end| second.at(end.corners()[3]));
    model.equal_differ(is_parted.is(!tethers_cross), a, b);
}

/// The shortest chains of cells, joined at sides or corners, from a number to another or to beyond the frame. Those
/// with room for all paths are left out, and so are those that are no shorter than two others by way of a third number.
fn gaps(size: Size, pairs: &[[Cell; 2]]) -> Vec<Vec<Cell>> {
    let ends = pairs.as_flattened();
    let moves = |a: Cell, b: Cell| (a.row - b.row).abs().max((a.col - b.col).abs());
    let mut gaps = Vec::new();
    for (index, &from) in ends.iter().enumerate() {
        let frame = [(-1, from.col), (size.rows, from.col), (from.row, -1), (from.row, size.cols)];
        for to in ends[..index].iter().copied().chain(frame.map(|(row, col)| Cell::new(row, col))) {
            let is_between =
                |&end: &Cell| end != from && end != to && moves(from, end) + moves(end, to) <= moves(from, to);
            if (2..=pairs.len() as i32).contains(&moves(from, to)) && !ends.iter().any(is_between) {
                let toward =
                    |at: &Cell| Cell::new(at.row + (to.row - at.row).signum(), at.col + (to.col - at.col).signum());
                gaps.push(std::iter::successors(Some(from), |at| (*at != to).then(|| toward(at))).collect());
            }
        }
    }
    gaps
}

/// The paths that cross a walk along the inner cells of a chain each take one of those cells.
fn share_gap(chain: &[Cell], curves: &[Curve], model: &mut Constraints) {
    let shared = |pair: &[Cell]| Cell::new(pair[0].row.max(pair[1].row), pair[0].col.max(pair[1].col)).corners()[0];
    let points: Vec<Corner> = chain.windows(2).map(shared).collect();
    let edges: Vec<Edge> = points.windows(2).flat_map(|pair| walk(pair[0], pair[1])).collect();
    let tips = [points[0], points[points.len() - 1]];
    let crosses = |curve: &Curve| curve.parts(tips, model).is(!curve.is_tether_across(&edges));
    let crossing: Vec<Lit> = curves.iter().map(crosses).collect();
    model.at_most(crossing, chain.len() - 2);
}
