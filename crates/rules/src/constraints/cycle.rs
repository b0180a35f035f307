//! The lines form at most one cycle, and nothing else once it has closed.
//!
//! The propagator follows the two ends of each piece, and keeps a piece from closing while any line lies outside it.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::phrase;
use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use super::graph::{Arc, Graph};

/// No point has three lines, and a cycle holds every line. Each edge is two points and a literal.
pub fn single_cycle(model: &mut Constraints, points: usize, edges: &[(usize, usize, Lit)]) {
    let around = Graph::new(vec![Lit::TRUE; points], edges.iter().copied());
    let pieces = Pieces {
        edges: edges.iter().map(|&(a, b, lit)| Edge { ends: [a as u32, b as u32], lit }).collect(),
        around,
        points: (0..points as u32).map(|point| End { far: point, length: 0, lines: [NONE; 2] }).collect(),
        drawn: Vec::with_capacity(points),
        undo: Vec::with_capacity(CHANGES_PER_JOIN * points),
        closed: None,
    };
    let watches = edges.iter().enumerate().map(|(index, &(_, _, lit))| (lit, index as u32)).collect();
    model.remarking_propagator(pieces, Pace::Incremental, watches, remark);
}

const NONE: u32 = u32::MAX;
/// The tag for a piece that must not close. Any other tag is a point of the finished cycle.
const TOO_EARLY: u32 = NONE;
/// Joining two pieces changes the edge's two points and then the two far ends.
const CHANGES_PER_JOIN: usize = 4;

#[derive(Clone, Copy)]
struct Edge {
    ends: [u32; 2],
    lit: Lit,
}

/// A point. `far` and `length` describe its piece, and hold only while it is an end.
#[derive(Clone, Copy)]
struct End {
    far: u32,
    length: u32,
    lines: [u32; 2],
}

/// An edge that has been taken in.
struct Drawn {
    level: u32,
    edge: u32,
}

struct Undo {
    level: u32,
    point: u32,
    before: End,
}

#[derive(Clone, Copy)]
struct Cycle {
    level: u32,
    /// Any point on it.
    point: u32,
    length: u32,
}

struct Pieces {
    edges: Vec<Edge>,
    /// The edges at each point.
    around: Graph,
    points: Vec<End>,
    drawn: Vec<Drawn>,
    undo: Vec<Undo>,
    /// The first cycle to close.
    closed: Option<Cycle>,
}

impl Pieces {
    fn change(&mut self, point: u32, level: u32) -> &mut End {
        self.undo.push(Undo { level, point, before: self.points[point as usize] });
        &mut self.points[point as usize]
    }

    /// The edges of the piece that starts at `start`, or of the cycle through it.
    fn walk(&self, start: u32) -> Vec<u32> {
        let (mut edges, mut point) = (Vec::new(), start);
        while let Some(&edge) =
            self.points[point as usize].lines.iter().find(|&e| *e != NONE && Some(e) != edges.last())
        {
            edges.push(edge);
            let ends = self.edges[edge as usize].ends;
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
        let Some(&Drawn { edge: stray, .. }) =
            self.drawn.iter().find(|drawn| piece.binary_search(&drawn.edge).is_err())
        else {
            return Ok(());
        };
        let premises: Vec<Lit> = piece.iter().chain([&stray]).map(|&edge| self.edges[edge as usize].lit).collect();
        context.imply(!closing, TOO_EARLY, &premises)
    }

    fn keep_open(&self, point: u32, context: &mut Context) -> Result<(), Conflict> {
        let End { far, length, lines } = self.points[point as usize];
        if lines[1] != NONE || length == 0 || length as usize == self.drawn.len() {
            return Ok(());
        }
        for &Arc { to, lit } in self.around.arcs(point) {
            if to == far && context.is_open(lit) {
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
        let lone_end = self.undo.last().map(|undo| undo.point);
        for &edge in changes {
            let Edge { ends: [a, b], lit } = self.edges[edge as usize];
            let ends = [a, b].map(|point| self.points[point as usize]);
            if let Some(full) = ends.iter().find(|end| end.lines[1] != NONE) {
                return context.imply(!lit, 0, &full.lines.map(|line| self.edges[line as usize].lit));
            }
            for (point, end) in [a, b].into_iter().zip(ends) {
                self.change(point, level).lines[usize::from(end.lines[0] != NONE)] = edge;
            }
            self.drawn.push(Drawn { level, edge });
            let length = ends[0].length + ends[1].length + 1;
            if ends[0].far == b {
                self.closed.get_or_insert(Cycle { level, point: a, length: ends[0].length + 1 });
                continue;
            }
            for (near, far) in [(ends[0].far, ends[1].far), (ends[1].far, ends[0].far)] {
                let end = self.change(near, level);
                (end.far, end.length) = (far, length);
            }
        }
        match self.closed {
            Some(Cycle { point, length, .. }) if length as usize != self.drawn.len() => {
                self.too_early(Lit::TRUE, point, context)
            }
            Some(Cycle { point, .. }) => {
                for edge in &self.edges {
                    if context.is_open(edge.lit) {
                        context.imply_lazily(!edge.lit, point)?;
                    }
                }
                Ok(())
            }
            None => {
                // The last change of each join is to an end of the joined piece.
                let joins = self.undo[first_undo..].chunks_exact(CHANGES_PER_JOIN);
                let moved = joins.map(|join| join[CHANGES_PER_JOIN - 1].point);
                moved.chain(lone_end).try_for_each(|point| self.keep_open(point, context))
            }
        }
    }

    fn explain(&mut self, _: Lit, point: u32, _: Past, premises: &mut Vec<Lit>) {
        premises.extend(self.walk(point).iter().map(|&edge| self.edges[edge as usize].lit));
    }

    fn backtrack(&mut self, level: u32) {
        while let Some(Undo { point, before, .. }) = self.undo.pop_if(|undo| undo.level > level) {
            self.points[point as usize] = before;
        }
        self.closed = self.closed.filter(|closed| closed.level <= level);
        while self.drawn.pop_if(|drawn| drawn.level > level).is_some() {}
    }
}

fn remark(_: Lit, tag: u32) -> Option<Phrase> {
    Some(if tag == TOO_EARLY { phrase!("closes-too-early") } else { phrase!("loop-complete") })
}
