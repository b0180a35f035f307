//! Plain checks of loops.

use super::Check;
use super::paths::Passage;
use crate::board::{Cell, Dir, Place, PlaceMap};
use crate::genre::Rule;
use crate::genre::common::{LINE, ONE_LOOP};
use crate::vocabulary::loops::Lattice;

impl Check<'_> {
    /// The directions in which a line leaves a cell's centre or a grid point.
    pub fn exits<P: Into<Place>>(&self, point: P) -> impl Iterator<Item = Dir> + Clone + use<P> {
        let point = point.into();
        let drawn = Dir::ALL.map(|dir| self.answer.on(point.half_step(dir)));
        Dir::ALL.into_iter().filter(move |&dir| drawn[dir as usize])
    }

    /// At most two lines meet at a point.
    pub fn unbranched(&mut self, point: impl Into<Place>) {
        let (point, size) = (point.into(), self.size);
        let exits = self.exits(point);
        if exits.clone().count() > 2 {
            let evidence = exits.map(|dir| point.half_step(dir));
            self.fail(&LINE, evidence, || format!("the line branches at {}", point.name(size)));
        }
    }

    /// A point has no line or two.
    pub fn unbroken(&mut self, point: impl Into<Place>) {
        let (point, size) = (point.into(), self.size);
        self.unbranched(point);
        if self.exits(point).count() == 1 {
            let evidence = Dir::ALL.map(|dir| point.half_step(dir));
            self.fail(&LINE, evidence, || format!("the line stops at {}", point.name(size)));
        }
    }

    /// A line passes each of the cells.
    pub fn visits(&mut self, rule: &'static Rule, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if self.exits(cell).next().is_none() {
                self.fail(rule, cell.sides(), || format!("no line passes {cell}"));
            }
        }
    }

    /// Each line that enters a cell leaves by the opposite side. `noun` reads as in "ice".
    pub fn straight_across(&mut self, rule: &'static Rule, cell: Cell, noun: &str) {
        for sides in [Dir::Up, Dir::Left].map(|dir| [cell.side(dir), cell.side(dir.opposite())]) {
            if self.answer.on(sides[0]) != self.answer.on(sides[1]) {
                self.fail(rule, sides, || format!("the line does not run straight across the {noun} at {cell}"));
            }
        }
    }

    /// One closed line through cell centres, which may cross itself in the `crossable` cells. What the line does in
    /// those is for the caller to check.
    pub fn crossing_loop(&mut self, crossable: impl Fn(Cell) -> bool) {
        let size = self.size;
        size.cells().filter(|&cell| !crossable(cell)).for_each(|cell| self.unbroken(cell));
        let pieces = self.pieces(|cell| Passage::straight_if(crossable(cell)));
        if pieces.is_empty() {
            self.fail(&ONE_LOOP, size.inner_edges(), || "there is no loop".into());
        }
        for (index, piece) in pieces.iter().enumerate().filter(|piece| piece.1.closed && pieces.len() > 1) {
            let evidence = piece.edges().chain(pieces[usize::from(index == 0)].edges().take(1));
            self.fail(&ONE_LOOP, evidence, || {
                format!("the loop through {} is closed, and other lines lie apart from it", piece.cells[0])
            });
        }
    }

    pub fn simple_loop(&mut self, lattice: Lattice) {
        let (size, answer) = (self.size, self.answer);
        let points = lattice.points(size);
        points.iter().for_each(|&point| self.unbroken(point));
        let Some(first) = size.edges().find(|&edge| answer.on(edge)) else {
            return self.fail(&ONE_LOOP, size.edges(), || "there is no loop".into());
        };
        let mut seen: PlaceMap<bool> = PlaceMap::new(size);
        let mut pieces = Vec::new();
        for &start in &points {
            let (mut open, mut edges, mut closed) = (vec![start], Vec::new(), true);
            while let Some(point) = open.pop() {
                closed &= self.exits(point).count() == 2;
                for dir in self.exits(point) {
                    if !std::mem::replace(&mut seen[point.half_step(dir)], true) {
                        edges.push(point.half_step(dir));
                        open.push(point.half_step(dir).half_step(dir));
                    }
                }
            }
            pieces.extend(edges.first().copied().map(|edge| (start, edge, edges, closed)));
        }
        for (index, (start, _, edges, _)) in pieces.iter().enumerate().filter(|piece| piece.1.3 && pieces.len() > 1) {
            let other = if index == 0 { pieces[1].1 } else { first.into() };
            let message =
                || format!("the loop through {} is closed, and other lines lie apart from it", start.name(size));
            self.fail(&ONE_LOOP, edges.iter().copied().chain([other]), message);
        }
    }
}
