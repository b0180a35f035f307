//! Plain checks of loops.

use super::Check;
use crate::board::{Dir, Place, PlaceMap};
use crate::genre::common::{LINE, ONE_LOOP};
use crate::vocabulary::loops::Lattice;

impl Check<'_> {
    /// The directions in which a line leaves a cell's centre or a grid point.
    pub fn exits<P: Into<Place>>(&self, point: P) -> impl Iterator<Item = Dir> + Clone + use<P> {
        let point = point.into();
        let drawn = Dir::ALL.map(|dir| self.answer.on(point.half_step(dir)));
        Dir::ALL.into_iter().filter(move |&dir| drawn[dir as usize])
    }

    pub fn simple_loop(&mut self, lattice: Lattice) {
        let (size, answer) = (self.size, self.answer);
        let points = lattice.points(size);
        for &point in &points {
            let exits = self.exits(point);
            match exits.clone().count() {
                1 => self.fail(&LINE, Dir::ALL.map(|dir| point.half_step(dir)), || {
                    format!("the line stops at {}", point.name(size))
                }),
                3.. => self.fail(&LINE, exits.map(|dir| point.half_step(dir)), || {
                    format!("the line branches at {}", point.name(size))
                }),
                _ => {}
            }
        }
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
