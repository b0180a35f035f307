//! One simple loop, through cell centres or along the grid lines.
//!
//! Clauses give each point no line or two. A propagator follows the two ends of each piece, and keeps a piece from
//! closing while any line lies outside it. Redundant clauses colour the faces inside and outside.

use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use super::connectivity::connected;
use super::graph::Graph;
use crate::board::{Dir, Place, PlaceMap, Site, Size};
use crate::genre::Rule;
use crate::genre::common::{LINE, ONE_LOOP};
use crate::model::{Lit, Model};

pub(crate) const INSIDE_OUTSIDE: Rule =
    Rule::technique("inside-outside", "Each crossing of the loop leads from outside it to inside, or back.");

/// Where a line runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lattice {
    /// From centre to centre, across edges.
    Centres,
    /// From corner to corner, along edges.
    Corners,
}

impl Lattice {
    pub fn points(self, size: Size) -> Vec<Place> {
        if self == Lattice::Centres { Site::Cells } else { Site::Corners }.places(size)
    }

    /// The areas between the lines that can lie inside a loop.
    pub fn faces(self, size: Size) -> Vec<Place> {
        if self == Lattice::Centres { Site::InnerCorners } else { Site::Cells }.places(size)
    }
}

/// The lines at a point, in the order of [`Dir::ALL`].
pub(crate) fn lines_at(lines: &PlaceMap<Lit>, point: impl Into<Place>) -> [Lit; 4] {
    let point = point.into();
    Dir::ALL.map(|dir| lines[point.half_step(dir)])
}

/// The lines form one simple loop. Returns, for each face, whether it lies inside.
pub(crate) fn simple_loop(model: &mut Model, lattice: Lattice, lines: &PlaceMap<Lit>) -> PlaceMap<Lit> {
    let size = model.size;
    for point in lattice.points(size) {
        model.rule(&LINE, point, || format!("the loop cannot branch or stop at {}", point.name(size)));
        none_or_two(model, lines_at(lines, point));
    }
    closes_once(model, lattice, lines);
    let inside = inside(model, lattice, lines);
    let sides = inside.clone();
    model.in_reserve(move |model| two_sides(model, lattice, &sides));
    inside
}

/// The faces inside a simple loop are connected, and so are those outside, where all beyond the board is one face.
fn two_sides(model: &mut Model, lattice: Lattice, inside: &PlaceMap<Lit>) {
    let faces = lattice.faces(model.size);
    let mut links = Vec::with_capacity(2 * faces.len());
    for (index, face) in faces.iter().enumerate() {
        let beyond =
            Dir::ALL.map(|dir| faces.binary_search(&face.half_step(dir).half_step(dir)).unwrap_or(faces.len()));
        links.extend(beyond.into_iter().filter(|&other| other > index).map(|other| (index, other, Lit::TRUE)));
    }
    for within in [true, false] {
        let nodes = faces.iter().map(|face| inside[face]).chain([Lit::FALSE]).map(|lit| lit.is(within));
        connected(model, Graph::new(nodes.collect(), links.iter().copied()));
    }
}

/// No line or exactly two.
pub(crate) fn none_or_two(model: &mut Model, lines: [Lit; 4]) {
    for skip in 0..4 {
        let others = [1, 2, 3].map(|step| lines[(skip + step) % 4]);
        model.forbid(others);
        model.implies_any(lines[skip], others);
    }
}

/// Two or more of the lines are drawn while `condition` holds.
pub(crate) fn visited_if(model: &mut Model, condition: Lit, lines: [Lit; 4]) {
    for skip in 0..4 {
        model.implies_any(condition, [1, 2, 3].map(|step| lines[(skip + step) % 4]));
    }
}

/// There is a line, and no loop closes while a line lies outside it.
pub(crate) fn closes_once(model: &mut Model, lattice: Lattice, lines: &PlaceMap<Lit>) {
    let points = lattice.points(model.size);
    let per_row = model.size.width() + usize::from(lattice == Lattice::Corners);
    let mut edges = Vec::with_capacity(2 * points.len());
    for (index, point) in points.iter().enumerate() {
        for (dir, step) in [(Dir::Right, 1), (Dir::Down, per_row)] {
            edges.push((index, index + step, lines[point.half_step(dir)]));
        }
    }
    edges.retain(|edge| edge.2 != Lit::FALSE);
    model.global_rule(&ONE_LOOP, || "there must be a loop".into());
    model.any(edges.iter().map(|edge| edge.2));
    model.global_rule(&ONE_LOOP, || "all lines belong to one loop".into());
    single_cycle(model, points.len(), &edges);
}

/// For the faces of closed lines: whether an odd number of lines parts each from the outside.
pub(crate) fn inside(model: &mut Model, lattice: Lattice, lines: &PlaceMap<Lit>) -> PlaceMap<Lit> {
    let (faces, mut inside) = (lattice.faces(model.size), PlaceMap::new(model.size));
    faces.iter().for_each(|face| inside[face] = model.helper());
    model.global_rule(&INSIDE_OUTSIDE, || "each crossing of the loop leads from outside it to inside, or back".into());
    for (face, dir) in faces.iter().flat_map(|&face| Dir::ALL.map(|dir| (face, dir))) {
        let (edge, beyond) = (face.half_step(dir), inside[face.half_step(dir).half_step(dir)]);
        if beyond < inside[face] {
            model.equal_differ(lines[edge], inside[face], beyond);
        }
    }
    inside
}

/// No point has three lines, and a cycle holds every line. Each edge is two points and a literal.
pub(crate) fn single_cycle(model: &mut Model, points: usize, edges: &[(usize, usize, Lit)]) {
    let mut around = vec![Vec::new(); points];
    for (index, &(a, b, _)) in edges.iter().enumerate() {
        around[a].push(index as u32);
        around[b].push(index as u32);
    }
    let pieces = Pieces {
        edges: edges.iter().map(|&(a, b, lit)| ([a as u32, b as u32], lit)).collect(),
        around,
        points: (0..points as u32).map(|point| End { far: point, length: 0, lines: [NONE; 2] }).collect(),
        drawn: Vec::new(),
        undo: Vec::new(),
        closed: None,
    };
    let watches = edges.iter().enumerate().map(|(index, edge)| (edge.2, index as u32)).collect();
    model.propagator(pieces, Pace::Incremental, watches);
}

const NONE: u32 = u32::MAX;
const TOO_EARLY: u32 = NONE;

/// A point. `far` and `length` describe its piece, and hold only while it is an end.
#[derive(Clone, Copy)]
struct End {
    far: u32,
    length: u32,
    lines: [u32; 2],
}

struct Pieces {
    edges: Vec<([u32; 2], Lit)>,
    around: Vec<Vec<u32>>,
    points: Vec<End>,
    /// The level and index of each edge taken in.
    drawn: Vec<(u32, u32)>,
    undo: Vec<(u32, u32, End)>,
    /// The level, a point and the length of the first cycle.
    closed: Option<(u32, u32, u32)>,
}

impl Pieces {
    fn change(&mut self, point: u32, level: u32) -> &mut End {
        self.undo.push((level, point, self.points[point as usize]));
        &mut self.points[point as usize]
    }

    /// The edges of the piece that starts at `start`, or of the cycle through it.
    fn walk(&self, start: u32) -> Vec<u32> {
        let (mut edges, mut point) = (Vec::new(), start);
        while let Some(&edge) =
            self.points[point as usize].lines.iter().find(|&e| *e != NONE && Some(e) != edges.last())
        {
            edges.push(edge);
            let ends = self.edges[edge as usize].0;
            point ^= ends[0] ^ ends[1];
            if point == start {
                break;
            }
        }
        edges
    }

    /// Rules out `closing` because of the piece at `start` and one line that is not part of it.
    fn too_early(&self, closing: Lit, start: u32, context: &mut Context) -> Result<(), Conflict> {
        let mut piece = self.walk(start);
        piece.sort_unstable();
        context.spend(piece.len());
        let Some(&(_, stray)) = self.drawn.iter().find(|drawn| piece.binary_search(&drawn.1).is_err()) else {
            return Ok(());
        };
        let premises: Vec<Lit> = piece.iter().chain([&stray]).map(|&edge| self.edges[edge as usize].1).collect();
        context.imply(!closing, TOO_EARLY, &premises)
    }

    fn keep_open(&self, point: u32, context: &mut Context) -> Result<(), Conflict> {
        let End { far, length, lines } = self.points[point as usize];
        if lines[1] != NONE || length == 0 || length as usize == self.drawn.len() {
            return Ok(());
        }
        for &edge in self.around[point as usize].iter().filter(|&&edge| edge != lines[0]) {
            let (ends, lit) = self.edges[edge as usize];
            if ends.contains(&far) && context.is_open(lit) {
                self.too_early(lit, point, context)?;
            }
        }
        Ok(())
    }
}

impl Propagator for Pieces {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let (level, first_undo) = (context.level(), self.undo.len());
        // A piece that held every line may have been left free to close.
        let lone_end = self.undo.last().map(|undo| undo.1);
        for &edge in changes {
            let ([a, b], lit) = self.edges[edge as usize];
            let ends = [a, b].map(|point| self.points[point as usize]);
            if let Some(full) = ends.iter().find(|end| end.lines[1] != NONE) {
                return context.imply(!lit, 0, &full.lines.map(|line| self.edges[line as usize].1));
            }
            for (point, end) in [a, b].into_iter().zip(ends) {
                self.change(point, level).lines[usize::from(end.lines[0] != NONE)] = edge;
            }
            self.drawn.push((level, edge));
            let length = ends[0].length + ends[1].length + 1;
            if ends[0].far == b {
                self.closed.get_or_insert((level, a, ends[0].length + 1));
                continue;
            }
            for (near, far) in [(ends[0].far, ends[1].far), (ends[1].far, ends[0].far)] {
                let end = self.change(near, level);
                (end.far, end.length) = (far, length);
            }
        }
        match self.closed {
            Some((_, point, length)) if length as usize != self.drawn.len() => {
                self.too_early(Lit::TRUE, point, context)
            }
            Some((_, point, _)) => self.edges.iter().try_for_each(|&(_, lit)| match context.is_open(lit) {
                true => context.imply_lazily(!lit, point),
                false => Ok(()),
            }),
            None => {
                let moved = self.undo[first_undo..].iter().skip(3).step_by(4).map(|undo| undo.1);
                moved.chain(lone_end).try_for_each(|point| self.keep_open(point, context))
            }
        }
    }

    fn explain(&mut self, _: Lit, point: u32, _: Past, premises: &mut Vec<Lit>) {
        premises.extend(self.walk(point).iter().map(|&edge| self.edges[edge as usize].1));
    }

    fn backtrack(&mut self, level: u32) {
        while let Some((_, point, end)) = self.undo.pop_if(|undo| undo.0 > level) {
            self.points[point as usize] = end;
        }
        self.closed = self.closed.filter(|closed| closed.0 <= level);
        while self.drawn.pop_if(|drawn| drawn.0 > level).is_some() {}
    }

    fn remark(&self, _: Lit, tag: u32) -> Option<&'static str> {
        Some(if tag == TOO_EARLY { "a piece must not close too early" } else { "the loop is complete" })
    }
}
