//! Inside and outside as a step tells it: each edge is settled by its two faces, and each face by the lines between it
//! and the frame.

use std::collections::VecDeque;
use std::rc::Rc;
use std::result::Result;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};

use super::{Lines, inside, lattice, lines};

/// A way to the frame with more turns than this is left to the picture.
const TURNS_NAMED: usize = 2;

pub(super) fn tell_sides(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, inside) = (lines(model), inside(puzzle, model));
    let crossings = super::faces::crossings(puzzle, &lines, &inside);
    let watches = crossings.iter().zip(0..).flat_map(|(lits, key)| {
        lits.iter().filter(|lit| !lit.is_constant()).flat_map(move |&lit| [(lit, key), (!lit, key)])
    });
    let watches = watches.collect();
    let mut board = model.everywhere(|| msg!("crossing-changes-side"));
    board.propagator(Parity { crossings }, Pace::Local, watches);
    board.detail(|| {
        let map = Map { lines, inside, lattice: lattice(puzzle) };
        Box::new(move |occasion| map.words(occasion).unwrap_or_else(|| msg!("crossing-changes-side")))
    });
}

/// Of a line and the insides of its two faces, an even number hold. Clauses would say the same, but all that they
/// conclude at one moment would be one step.
struct Parity {
    crossings: Vec<[Lit; 3]>,
}

impl Parity {
    fn settle(lits: [Lit; 3], context: &mut Context) -> Result<(), Conflict> {
        let is_odd = lits.iter().filter(|&&lit| context.is_true(lit)).count() % 2 == 1;
        let [a, b, c] = lits.map(|lit| lit.is(context.is_true(lit)));
        match lits.map(|lit| context.is_open(lit)) {
            [false, false, false] if is_odd => context.fail(0, &[a, b, c]),
            [true, false, false] => context.imply(lits[0].is(is_odd), 0, &[b, c]),
            [false, true, false] => context.imply(lits[1].is(is_odd), 0, &[a, c]),
            [false, false, true] => context.imply(lits[2].is(is_odd), 0, &[a, b]),
            _ => Ok(()),
        }
    }
}

impl Propagator for Parity {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if changes.is_empty() {
            return self.crossings.iter().try_for_each(|&lits| Parity::settle(lits, context));
        }
        changes.iter().try_for_each(|&key| Parity::settle(self.crossings[key as usize], context))
    }
}

struct Map {
    lines: Rc<Lines>,
    inside: Rc<PlaceMap<Lit>>,
    lattice: Lattice,
}

/// From a face to the frame, across edges that are settled.
struct WayOut {
    last_heading: Dir,
    turns: Vec<Place>,
    lines_crossed: usize,
}

impl Map {
    /// `None` if the instance only helps another, or if a side is known by some other rule.
    fn words(&self, occasion: &Occasion) -> Option<Message> {
        let is_broken = occasion.sets.is_empty();
        let lit = if is_broken { occasion.premises } else { occasion.sets }
            .iter()
            .find(|&&lit| (occasion.fact)(lit).is_some_and(|fact| self.lines[fact.place] == fact.lit))?;
        let edge = (occasion.fact)(*lit)?.place;
        let (Place::Edge(own), is_drawn) = (edge, self.lines[edge] == *lit) else { return None };
        let is_across_rows = own.is_vertical() == (self.lattice == Lattice::Centres);
        let dirs = if is_across_rows { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        let [(first, first_inside), (second, second_inside)] =
            [self.side(edge, dirs[0], occasion)?, self.side(edge, dirs[1], occasion)?];
        let fits = (first_inside != second_inside) == is_drawn;
        (fits != is_broken).then(|| msg!("sides-known", first, second, edge, is_drawn))
    }

    /// The clause for the face next to an edge, and whether it is inside.
    fn side(&self, edge: Place, dir: Dir, occasion: &Occasion) -> Option<(Message, bool)> {
        let place = edge.half_step(dir);
        let face: Arg = match self.lattice {
            Lattice::Centres => msg!("face-beside", dir = dir.name()).into(),
            Lattice::Corners => place.into(),
        };
        if self.inside[place] == Lit::FALSE {
            return Some((msg!("frame-is-outside", face, centres = self.lattice == Lattice::Centres), false));
        }
        let WayOut { last_heading, turns, lines_crossed } = self.way_out(place, edge, occasion)?;
        let way = match turns.len() {
            0 => "straight",
            1..=TURNS_NAMED if self.lattice == Lattice::Corners => "named",
            _ => "winding",
        };
        let (is_inside, turns) = (lines_crossed % 2 == 1, list(turns));
        let clause =
            msg!("face-has-side", face, is_inside, count = lines_crossed, dir = last_heading.name(), way, turns);
        Some((clause, is_inside))
    }

    /// The way with the fewest turns that does not cross `avoided`.
    fn way_out(&self, start: Place, avoided: Place, occasion: &Occasion) -> Option<WayOut> {
        let mut seen: PlaceMap<bool> = PlaceMap::new(self.inside.size());
        let mut open = VecDeque::from([(start, Vec::new(), 0)]);
        seen[start] = true;
        while let Some((from, turns, crossed)) = open.pop_front() {
            for dir in Dir::ALL {
                let (mut face, mut lines_crossed) = (from, crossed);
                loop {
                    let edge = face.half_step(dir);
                    let is_drawn = (occasion.is_known)(self.lines[edge]);
                    if edge == avoided || !(is_drawn || (occasion.is_known)(!self.lines[edge])) {
                        break;
                    }
                    (face, lines_crossed) = (edge.half_step(dir), lines_crossed + usize::from(is_drawn));
                    if self.inside[face] == Lit::FALSE {
                        return Some(WayOut { last_heading: dir, turns, lines_crossed });
                    }
                    if !std::mem::replace(&mut seen[face], true) {
                        open.push_back((face, [&turns[..], &[face]].concat(), lines_crossed));
                    }
                }
            }
        }
        None
    }
}
