//! There is exactly one loop.

use enpitsu_core::prelude::*;

use super::{LINE, TWO_SIDES, lattice, lines};
use crate::constraints::cycle::single_cycle;

pub const ONE_LOOP: Rule =
    Rule::new("one-loop", phrase!("one-loop"), &check, &state).aided(&[TWO_SIDES]).needing(&[LINE.id]);

/// A look along lines that the rules with the ids `through` force, to see them close too early.
pub const fn closing_early(through: &'static [&'static str]) -> Glance {
    Glance::new("closing-early", phrase!("closing-early"), through, &[ONE_LOOP.id])
}

/// Lines that hang together.
struct Network {
    start: Place,
    edges: Vec<Place>,
    /// Each of its points has two lines.
    is_closed: bool,
}

fn networks(check: &Check) -> Vec<Network> {
    let mut seen: PlaceMap<bool> = PlaceMap::new(check.size);
    let (mut networks, mut open) = (Vec::new(), Vec::new());
    for start in lattice(check.puzzle).points(check.size) {
        if check.exits(start).all(|dir| seen[start.half_step(dir)]) {
            continue;
        }
        let mut network = Network { start, edges: Vec::new(), is_closed: true };
        open.push(start);
        while let Some(point) = open.pop() {
            let exits = check.exits(point);
            network.is_closed &= exits.clone().count() == 2;
            for dir in exits {
                let edge = point.half_step(dir);
                if !std::mem::replace(&mut seen[edge], true) {
                    network.edges.push(edge);
                    open.push(edge.half_step(dir));
                }
            }
        }
        networks.push(network);
    }
    networks
}

fn check(check: &mut Check) {
    match &networks(check)[..] {
        [] => check.fail(check.size.edges(), || msg!("no-loop")),
        [_] => {}
        networks => {
            for (index, closed) in networks.iter().enumerate().filter(|(_, network)| network.is_closed) {
                let stray = networks[usize::from(index == 0)].edges[0];
                check.fail(closed.edges.iter().copied().chain([stray]), || {
                    msg!("loop-leaves-lines", point = closed.start)
                });
            }
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, lattice) = (lines(model), lattice(puzzle));
    let points = lattice.points(puzzle.size);
    let per_row = puzzle.size.width() + usize::from(lattice == Lattice::Corners);
    let mut edges = Vec::with_capacity(2 * points.len());
    for (index, point) in points.iter().enumerate() {
        for (dir, step) in [(Dir::Right, 1), (Dir::Down, per_row)] {
            edges.push((index, index + step, lines[point.half_step(dir)]));
        }
    }
    edges.retain(|&(_, _, line)| line != Lit::FALSE);
    model.everywhere(|| msg!("must-be-a-loop")).any(edges.iter().map(|&(_, _, line)| line));
    single_cycle(&mut model.everywhere(|| msg!("all-one-loop")), points.len(), &edges);
}
