//! Paths through cell centres: the way in which a line is travelled, and which path a point belongs to.

pub(crate) mod taut;

use super::forest::no_cycle;
use super::graph::Graph;
use crate::board::{Cell, Dir, Edge, PlaceMap, Size};
use crate::formats::pzpr_parts as file;
use crate::model::{Lit, Model, Role, Words};
use crate::scene::{Layer, Painter, Shape, Tone, centre};

pub(crate) const PATH: Words = Words { yes: "drawn", no: "crossed out" };

const TRAVELLED: [Words; 4] = [
    Words { yes: "travelled upward", no: "not travelled upward" },
    Words { yes: "travelled downward", no: "not travelled downward" },
    Words { yes: "travelled to the left", no: "not travelled to the left" },
    Words { yes: "travelled to the right", no: "not travelled to the right" },
];

/// Lines in a file, where a letter after one notes its direction, and -2 is a line that is also crossed out.
pub(crate) const TRAVELLED_LINES: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match token.strip_suffix(['u', 'd', 'l', 'r']).unwrap_or(token) {
        "" => Some(()),
        "-2" => (file::LINES.read)("1", place, puzzle, answer),
        plain => (file::LINES.read)(plain, place, puzzle, answer),
    },
    ..file::LINES
};

/// The direction of each line.
pub(crate) struct Flow {
    /// Up or left, then down or right.
    ways: PlaceMap<[Lit; 2]>,
}

impl Flow {
    /// Gives each line one of the directions in which it `may_leave` a cell. It has at least one.
    pub fn new(model: &mut Model, lines: &PlaceMap<Lit>, may_leave: impl Fn(Cell, Dir) -> bool) -> Flow {
        let mut ways: PlaceMap<[Lit; 2]> = PlaceMap::new(model.size);
        model.define();
        for edge in model.size.edges().filter(|&edge| lines[edge] != Lit::FALSE) {
            let ([first, second], line) = (edge.cells(), lines[edge]);
            let dirs = if edge.is_vertical() { [Dir::Left, Dir::Right] } else { [Dir::Up, Dir::Down] };
            ways[edge] = match (may_leave(second, dirs[0]), may_leave(first, dirs[1])) {
                (true, true) => {
                    let both = dirs.map(|dir| model.fact(edge.into(), 1, None, Role::Note, &TRAVELLED[dir as usize]));
                    model.equal_any(line, both);
                    model.forbid(both);
                    both
                }
                (true, false) => [line, Lit::FALSE],
                (false, _) => [Lit::FALSE, line],
            };
        }
        Flow { ways }
    }

    /// The line leaves `cell` in a direction.
    pub fn leaves(&self, cell: Cell, dir: Dir) -> Lit {
        self.ways[cell.side(dir)][dir as usize & 1]
    }

    /// The line enters `cell` by a side.
    pub fn enters(&self, cell: Cell, side: Dir) -> Lit {
        self.ways[cell.side(side)][!(side as usize) & 1]
    }

    /// At most one line enters a cell and at most one leaves, and none leaves unless one enters.
    pub fn passes_or_ends(&self, model: &mut Model, cell: Cell) {
        feeds(model, Dir::ALL.map(|dir| self.enters(cell, dir)), Dir::ALL.map(|dir| self.leaves(cell, dir)));
        at_most_one(model, Dir::ALL.map(|dir| self.enters(cell, dir)));
    }

    /// One line enters a cell and one leaves, or neither.
    pub fn passes(&self, model: &mut Model, cell: Cell) {
        let (ins, outs) = (Dir::ALL.map(|dir| self.enters(cell, dir)), Dir::ALL.map(|dir| self.leaves(cell, dir)));
        feeds(model, ins, outs);
        feeds(model, outs, ins);
    }
}

/// At most one of `to` holds, and only with one of `from` on another side.
fn feeds(model: &mut Model, from: [Lit; 4], to: [Lit; 4]) {
    at_most_one(model, to);
    for side in 0..4 {
        model.implies_any(to[side], [1, 2, 3].map(|step| from[(side + step) % 4]));
    }
}

/// At most one of the four sides of a cell.
pub(crate) fn at_most_one(model: &mut Model, sides: [Lit; 4]) {
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        model.forbid([sides[a], sides[b]]);
    }
}

/// No line closes on itself.
pub(crate) fn no_ring(model: &mut Model, lines: &PlaceMap<Lit>, edges: impl Iterator<Item = Edge>) {
    let size = model.size;
    no_cycle(model, size.area(), edges.map(|edge| (lines[edge], edge.cells().map(|cell| size.index(cell)))).collect());
}

/// For each point, the paths that it may belong to.
pub(crate) struct Owners {
    /// Sorted by path.
    points: Vec<Vec<(u32, Lit)>>,
}

impl Owners {
    pub fn new(points: usize) -> Owners {
        Owners { points: vec![Vec::new(); points] }
    }

    /// The paths of one point are added in ascending order.
    pub fn add(&mut self, point: usize, path: u32, lit: Lit) {
        debug_assert!(self.points[point].last().is_none_or(|last| last.0 < path));
        self.points[point].push((path, lit));
    }

    pub fn options(&self, point: usize) -> &[(u32, Lit)] {
        &self.points[point]
    }

    pub fn lits(&self, point: usize) -> impl Iterator<Item = Lit> + Clone + '_ {
        self.points[point].iter().map(|option| option.1)
    }

    pub fn is(&self, point: usize, path: u32) -> Lit {
        let options = &self.points[point];
        options.binary_search_by_key(&path, |option| option.0).map_or(Lit::FALSE, |index| options[index].1)
    }

    /// Two points belong to the same path while a line joins them.
    pub fn carry(&self, model: &mut Model, (a, b, line): (usize, usize, Lit)) {
        for (from, to) in [(a, b), (b, a)] {
            for &(path, lit) in &self.points[from] {
                model.any([!line, !lit, self.is(to, path)]);
            }
        }
    }

    /// The points of one path, and the lines that may join them.
    pub fn graph(&self, path: u32, links: &[(usize, usize, Lit)]) -> Graph {
        Graph::new((0..self.points.len()).map(|point| self.is(point, path)).collect(), links.iter().copied())
    }
}

/// Dashed lines through the centres of the cells, for a genre whose clues stand on grid points.
pub(crate) fn draw_tracks(size: Size, painter: &mut Painter) {
    for cells in size.lines() {
        let (from, to) = (centre(cells[0]), centre(cells[cells.len() - 1]));
        painter.push(Layer::Grid, Tone::Grid, Shape::Line { from, to, width: Painter::THIN, dashed: true });
    }
}
