//! The order of the gates. Leg `n` of the loop is the part after `n` gates, and each point may lie on one leg.
//!
//! The points are the plain cells, the two sides of each gate and the four sides of the circle. Every place in the
//! order is taken once, so the legs count up from the circle without any line having a direction.

use std::collections::VecDeque;

use super::gates::Gate;
use super::{ORDER, open_edges, starts};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::paths::Owners;

const LEG: Rule = Rule::technique("leg", "From one gate to the next the loop finds a way that passes no other gate.");

const SAME_HAND: Rule = Rule::technique("same-hand", "The inside of the loop stays on the same hand at every gate.");

const CLOCKWISE: Words = Words { yes: "the start of a clockwise loop", no: "the start of an anticlockwise loop" };
const DOWNWARD: Words = Words { yes: "in a gate passed downward", no: "in a gate passed upward" };
const RIGHTWARD: Words = Words { yes: "in a gate passed to the right", no: "in a gate passed to the left" };

const FAR: u32 = u32::MAX / 2;

type Link = (usize, usize, Lit);

/// Points are numbered: cells, then sides of gates, then sides of the circle.
struct Course {
    first_gate: usize,
    first_exit: usize,
    links: Vec<Link>,
    /// By point: the points that a line may lead to.
    around: Vec<Vec<usize>>,
}

impl Course {
    fn new(puzzle: &Puzzle, gates: &[Gate], start: Cell, lines: &PlaceMap<Lit>) -> Course {
        let size = puzzle.size;
        let (first_gate, first_exit) = (size.area(), size.area() + 2 * gates.len());
        let mut points = Grid::from_fn(size, |cell| [size.index(cell); 4]);
        for (index, gate) in gates.iter().enumerate() {
            gate.cells.iter().for_each(|&cell| points[cell] = [0, 1, 0, 1].map(|side| first_gate + 2 * index + side));
        }
        points[start] = [0, 1, 2, 3].map(|side| first_exit + side);
        let (mut links, mut around) = (Vec::new(), vec![Vec::new(); first_exit + 4]);
        for edge in open_edges(puzzle) {
            let (cells, dir) = (edge.cells(), if edge.is_vertical() { Dir::Right } else { Dir::Down });
            let (a, b) = (points[cells[0]][dir as usize], points[cells[1]][dir.opposite() as usize]);
            links.push((a, b, lines[edge]));
            around[a].push(b);
            around[b].push(a);
        }
        Course { first_gate, first_exit, links, around }
    }

    fn sides(&self, gate: usize) -> [usize; 2] {
        [0, 1].map(|side| self.first_gate + 2 * gate + side)
    }

    /// By point: the fewest gates on a way from `sources` that passes no numbered gate.
    fn distances(&self, gates: &[Gate], sources: &[usize]) -> Vec<u32> {
        let mut distance = vec![FAR; self.around.len()];
        let mut open: VecDeque<(usize, u32)> = sources.iter().map(|&point| (point, 0)).collect();
        while let Some((point, passed)) = open.pop_front() {
            if distance[point] == FAR {
                distance[point] = passed;
                self.around[point].iter().for_each(|&next| open.push_front((next, passed)));
                let side = point.wrapping_sub(self.first_gate);
                if gates.get(side / 2).is_some_and(|gate| gate.number.is_none()) {
                    open.push_back((self.first_gate + (side ^ 1), passed + 1));
                }
            }
        }
        distance
    }
}

pub(super) fn model(puzzle: &Puzzle, gates: &[Gate], lines: &PlaceMap<Lit>, inside: &PlaceMap<Lit>, model: &mut Model) {
    let mut numbered: Vec<(u32, usize)> =
        gates.iter().enumerate().filter_map(|(index, gate)| Some((gate.number?, index))).collect();
    let (Some(start), false) = (starts(puzzle).next(), numbered.is_empty()) else { return };
    let (last, course) = (gates.len() as u32, Course::new(puzzle, gates, start, lines));
    numbered.sort_unstable();
    if numbered.windows(2).any(|pair| pair[0].0 == pair[1].0) || numbered.iter().any(|gate| gate.0 > last) {
        model.global_rule(&ORDER, || format!("the gates take the numbers 1 to {last}, once each"));
        return model.require(Lit::FALSE);
    }
    let Some(legs) = legs(model, &course, gates, &numbered) else { return };
    model.global_rule(&ORDER, || "the count of gates passed changes only at a gate".into());
    for &link in &course.links {
        legs.carry(model, link);
        for point in [link.0, link.1].into_iter().filter(|&point| point >= course.first_exit) {
            model.equal_any(link.2, legs.lits(point));
        }
    }
    for (point, around) in course.around.iter().enumerate() {
        model.at_most(legs.lits(point), 1);
        for &(leg, lit) in legs.options(point) {
            model.implies_any(lit, around.iter().map(|&next| legs.is(next, leg)));
        }
    }
    model.rule(&ORDER, start, || format!("the loop leaves the circle for gate 1 and comes back from gate {last}"));
    for leg in [0, last] {
        model.exactly((0..4).map(|side| legs.is(course.first_exit + side, leg)), 1);
    }
    let onward = cross_gates(model, &course, gates, &legs);
    let clockwise = model.note(start, &CLOCKWISE);
    model.global_rule(&SAME_HAND, || "the inside of the loop stays on the same hand at every gate".into());
    for (gate, &onward) in gates.iter().zip(&onward) {
        for cell in &gate.cells {
            // The top left corner of the cell is on the right hand going down, and on the left going right.
            let (line, right) =
                (lines[cell.side(gate.across()[0])], inside[cell.corners()[0]].is(gate.along == Dir::Right));
            for (way, hand) in [(true, true), (true, false), (false, true), (false, false)] {
                model.any([!line, !onward.is(way), !right.is(hand), clockwise.is(way == hand)]);
            }
        }
    }
    for leg in 0..=last {
        if model.explaining() && model.spend(course.links.len()) {
            let stop = |number: u32| {
                if number.is_multiple_of(last + 1) { "the circle".into() } else { format!("gate {number}") }
            };
            model.global_rule(&LEG, || format!("the loop needs a way from {} to {}", stop(leg), stop(leg + 1)));
            connected(model, legs.graph(leg, &course.links));
        }
    }
}

/// A literal for each leg that a point is near enough to the numbered gates before and after it to lie on.
fn legs(model: &mut Model, course: &Course, gates: &[Gate], numbered: &[(u32, usize)]) -> Option<Owners> {
    let (last, exits) = (gates.len() as u32, [0, 1, 2, 3].map(|side| course.first_exit + side));
    let mut legs = Owners::new(course.around.len());
    let (mut from, mut behind) = (0, course.distances(gates, &exits));
    for (to, sources) in
        numbered.iter().map(|gate| (gate.0, course.sides(gate.1).to_vec())).chain([(last + 1, exits.to_vec())])
    {
        let ahead = course.distances(gates, &sources);
        for point in (0..course.around.len()).filter(|&point| !course.around[point].is_empty()) {
            for leg in from + behind[point]..to.saturating_sub(ahead[point]) {
                if point < course.first_exit || leg == 0 || leg == last {
                    legs.add(point, leg, model.helper());
                }
            }
            model.spend(1).then_some(())?;
        }
        (from, behind) = (to, ahead);
    }
    Some(legs)
}

/// Each gate takes one place in the order, and leads from the leg before that place to the leg after it. Returns,
/// for each gate, whether it is passed downward or to the right.
fn cross_gates(model: &mut Model, course: &Course, gates: &[Gate], legs: &Owners) -> Vec<Lit> {
    let mut onward: Vec<Lit> = Vec::with_capacity(gates.len());
    let mut takers: Vec<Vec<Lit>> = vec![Vec::new(); gates.len() + 1];
    let mut fixed = vec![false; gates.len() + 1];
    gates.iter().filter_map(|gate| gate.number).for_each(|number| fixed[number as usize] = true);
    for (index, gate) in gates.iter().enumerate() {
        model.rule(&ORDER, gate.cells[0], || match gate.number {
            Some(number) => format!("{gate} is number {number}"),
            None => format!("{gate} takes a place in the order that no number has"),
        });
        gate.posts().into_iter().filter(|_| gate.number.is_some()).for_each(|post| model.cite(post.0));
        let may_be = |place: u32| gate.number.map_or(fixed.get(place as usize) == Some(&false), |own| own == place);
        // By the side that is entered: the place that the gate takes then.
        let (sides, mut ways) = (course.sides(index), Owners::new(2));
        for (side, &point) in sides.iter().enumerate() {
            for &(leg, _) in legs.options(point) {
                if may_be(leg + 1) && legs.is(sides[1 - side], leg + 1) != Lit::FALSE {
                    ways.add(side, leg + 1, model.helper());
                }
            }
        }
        model.exactly(ways.lits(0).chain(ways.lits(1)), 1);
        onward.push(model.note(gate.cells[0], if gate.along == Dir::Right { &DOWNWARD } else { &RIGHTWARD }));
        for (side, &point) in sides.iter().enumerate() {
            model.equal_any(onward[index].is(side == 0), ways.lits(side));
            ways.options(side).iter().for_each(|&(place, way)| takers[place as usize].push(way));
            for &(leg, lit) in legs.options(point) {
                model.equal_any(lit, [ways.is(side, leg + 1), ways.is(1 - side, leg)]);
            }
        }
    }
    for place in (1..=gates.len()).filter(|&place| !fixed[place]) {
        model.global_rule(&ORDER, || format!("exactly one gate is number {place}"));
        model.exactly(takers[place].iter().copied(), 1);
    }
    onward
}
