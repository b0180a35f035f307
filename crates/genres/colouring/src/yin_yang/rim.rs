//! Each colour holds one arc of the rim. If they took turns twice, the way that joins one would part the other.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{UNSHADED_CONNECTED, marked};

pub(super) const ID: &str = "rim";
pub(super) const TWO_ARCS: Aid =
    Aid::technique(ID, phrase!("yin-yang-rim"), &state).used(Use::Always).needing(&[UNSHADED_CONNECTED.id]);

/// Clockwise from the top left.
pub(super) fn rim(size: Size) -> Vec<Cell> {
    let mut cells = vec![Cell::new(0, 0)];
    for dir in [Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
        cells.extend(size.ray(cells[cells.len() - 1], dir));
    }
    cells.pop();
    cells
}

/// The first and the last known circle of a stretch of the rim in which all that are known have one colour.
#[derive(Clone, Copy)]
struct Arc {
    first: usize,
    last: usize,
    is_black: bool,
}

fn look(cells: &[Cell], lits: &[Lit], sight: &mut Sight) {
    let mut arcs: Vec<Arc> = Vec::new();
    for (at, &lit) in lits.iter().enumerate().filter(|&(_, &lit)| !sight.is_open(lit)) {
        let is_black = sight.is_true(lit);
        match arcs.last_mut().filter(|arc| arc.is_black == is_black) {
            Some(arc) => arc.last = at,
            None => arcs.push(Arc { first: at, last: at, is_black }),
        }
    }
    sight.spend(lits.len());
    if let [start, other, end] = arcs[..] {
        arcs = vec![Arc { first: end.first, ..start }, other];
    }
    if arcs.len() > 2 {
        arcs[..4].iter().for_each(|arc| _ = sight.sees(lits[arc.first].is(arc.is_black)));
        let places = list(arcs[..4].iter().map(|arc| cells[arc.first]));
        return sight.conclude([Lit::FALSE], || msg!("yin-yang-four-arcs", places));
    }
    let [one, other] = arcs[..] else { return };
    for (arc, rival) in [(one, other), (other, one)] {
        sight.afresh();
        [arc.first, arc.last].into_iter().for_each(|end| _ = sight.sees(lits[end].is(arc.is_black)));
        sight.sees(lits[rival.first].is(rival.is_black));
        let length = (arc.last + lits.len() - arc.first) % lits.len();
        let between = lits.iter().cycle().skip(arc.first).take(length).map(|lit| lit.is(arc.is_black));
        sight.conclude(between, || msg!("yin-yang-one-arc", a = cells[arc.first], b = cells[arc.last]));
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    if puzzle.size.rows.min(puzzle.size.cols) < 2 {
        return;
    }
    let (black, cells) = (marked(model), rim(puzzle.size));
    let lits: Vec<Lit> = cells.iter().map(|cell| black[cell]).collect();
    let mut here = model.everywhere(|| msg!("yin-yang-two-arcs"));
    findings(&mut here, Looked::AtOnce, either_way(lits.iter().copied()), move |sight| look(&cells, &lits, sight));
}
