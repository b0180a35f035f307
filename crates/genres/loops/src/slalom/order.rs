//! The order of the gates. Leg `n` of the loop is the part after `n` gates, and each point may lie on one leg.
//!
//! The points are the plain cells, the two sides of each gate and the four sides of the circle. Every place in the
//! order is taken once, so the legs count up from the circle without any line having a direction.

use std::collections::VecDeque;

use enpitsu_core::model::Detail;
use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::loops::{ONE_LOOP, inside, lines};
use enpitsu_rules::paths::Owners;

use super::draft::reveal_numbers;
use super::gates::{Gate, gates};
use super::sequence::SEQUENCE;
use super::{GATE, THROUGH_START, open_edges, starts};

pub(super) const ORDER: Rule = Rule::new("gate-order", phrase!("slalom-order"), &check, &state)
    .needing(&[ONE_LOOP.id, THROUGH_START.id, GATE.id])
    .aided(&[SAME_HAND, SEQUENCE, LEG])
    .revealing(&reveal_numbers);

const LEG: Aid = Aid::technique("leg", phrase!("slalom-leg"), &connect_legs);

/// A look at the gates that an edge would lead to, which is how a step comes to use [`LEG`].
pub(super) const fn next_gate(through: &'static [&'static str]) -> Glance {
    Glance::new("leg", phrase!("slalom-leg"), through, &["gate-order", "leg"])
}

const SAME_HAND: Aid = Aid::technique("same-hand", phrase!("slalom-same-hand"), &same_hand).used(Use::Always);

const CLOCKWISE: Phrase = phrase!("slalom-is-clockwise");
const DOWNWARD: Phrase = phrase!("slalom-is-downward");
const RIGHTWARD: Phrase = phrase!("slalom-is-rightward");

/// Along each piece of the loop, the numbers are as far apart as their gates. The circle counts as gate 0.
fn check(check: &mut Check) {
    struct Numbered {
        cell: Cell,
        number: i64,
        /// How many gates come before it on its piece.
        index: i64,
    }
    let gates = check.shared(|check| gates(check.puzzle));
    let (mut stops, round) = (Grid::filled(check.size, None), gates.len() as i64 + 1);
    starts(check.puzzle).for_each(|cell| stops[cell] = Some(Some(0)));
    for gate in gates.iter() {
        gate.cells.iter().for_each(|&cell| stops[cell] = Some(gate.number.map(i64::from)));
        if let Some(number) = gate.number.filter(|&number| number as usize > gates.len()) {
            check.fail(&gate.cells, || msg!("slalom-number-too-high", cell = gate.cells[0], number));
        }
    }
    for piece in Piece::all(check.answer, check.size, |_| Passage::Free) {
        let passed = piece.cells[usize::from(piece.closed)..].iter().filter_map(|&cell| Some((cell, stops[cell]?)));
        let numbered: Vec<Numbered> = passed
            .zip(0..)
            .filter_map(|((cell, number), index)| Some(Numbered { cell, number: number?, index }))
            .collect();
        let fitting = |way: i64| {
            let offset = |stop: &Numbered| (stop.number - way * stop.index).rem_euclid(round);
            numbered.iter().take_while(|stop| offset(stop) == offset(&numbered[0])).count()
        };
        if let Some(misfit) = numbered.get(fitting(1).max(fitting(-1))) {
            check.fail(piece.edges(), || msg!("slalom-out-of-order", cell = misfit.cell));
        }
    }
}

/// No way leads there. A count of gates can be added to it without overflow.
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

/// What the rule leaves for its techniques, on a course with numbers that can be met.
struct Route {
    start: Cell,
    links: Vec<Link>,
    legs: Owners,
    /// By gate: whether it is passed downward or to the right.
    onward: Vec<Lit>,
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let gates = model.shared(|_| gates(puzzle));
    let mut numbered: Vec<(u32, usize)> =
        gates.iter().enumerate().filter_map(|(index, gate)| Some((gate.number?, index))).collect();
    let Some(start) = starts(puzzle).next() else { return };
    if numbered.is_empty() {
        return;
    }
    let (last, course) = (gates.len() as u32, Course::new(puzzle, &gates, start, &lines(model)));
    numbered.sort_unstable();
    let is_repeated = numbered.chunk_by(|(a, _), (b, _)| a == b).any(|alike| alike.len() > 1);
    if is_repeated || numbered.iter().any(|&(number, _)| number > last) {
        return model.everywhere(|| msg!("slalom-numbers-once", last)).require(Lit::FALSE);
    }
    let Some(legs) = legs(model, &course, &gates, &numbered) else { return };
    carry_legs(&mut model.everywhere(|| msg!("slalom-in-order")), &course, &legs);
    let mut circle = model.at(start, || msg!("slalom-first-and-last", last));
    circle.detail(|| unless_broken(msg!("slalom-first-and-last", last)));
    for leg in [0, last] {
        circle.exactly((0..4).map(|side| legs.is(course.first_exit + side, leg)), 1);
    }
    let onward = cross_gates(model, &course, &gates, &legs);
    model.provide(Route { start, links: course.links, legs, onward });
}

/// On a course with more numbered gates, a sentence that named all those behind it could pass 60 words. It then names
/// those within [`NEAR`] cells of what it settles, and the picture shows the rest.
const GATES_NAMED: usize = 3;
const NEAR: i32 = 4;

fn only_near(gate: Cell, clause: Message) -> Detail {
    Box::new(move |occasion| {
        let mut places = occasion.sets.iter().filter_map(|&lit| Some((occasion.fact)(lit)?.place));
        let is_near = places.any(|place| place.nearest_cell(occasion.puzzle.size).distance(gate) <= NEAR);
        if is_near { clause.clone() } else { msg!("slalom-in-order") }
    })
}

/// Where the order breaks, the clauses that use this are said as one.
fn unless_broken(clause: Message) -> Detail {
    Box::new(move |occasion| if occasion.sets.is_empty() { msg!("slalom-in-order") } else { clause.clone() })
}

fn carry_legs(model: &mut Constraints, course: &Course, legs: &Owners) {
    for &(a, b, line) in &course.links {
        legs.carry(model, (a, b, line));
        for point in [a, b].into_iter().filter(|&point| point >= course.first_exit) {
            model.equal_any(line, legs.lits(point));
        }
    }
    for (point, around) in course.around.iter().enumerate() {
        model.at_most(legs.lits(point), 1);
        for &(leg, lit) in legs.options(point) {
            model.implies_any(lit, around.iter().map(|&next| legs.is(next, leg)));
        }
    }
}

fn same_hand(puzzle: &Puzzle, model: &mut Stating) {
    let Some(route) = model.provided::<Route>() else { return };
    let (gates, lines, inside) = (model.get::<Vec<Gate>>(), lines(model), inside(puzzle, model));
    let clockwise = model.note(route.start, &CLOCKWISE);
    let mut model = model.everywhere(|| msg!("slalom-keeps-hand"));
    for (gate, &onward) in gates.iter().zip(&route.onward) {
        for cell in &gate.cells {
            // The top left corner of the cell is on the right hand going down, and on the left going right.
            let (line, right) =
                (lines[cell.side(gate.across()[0])], inside[cell.corners()[0]].is(gate.along == Dir::Right));
            for (way, hand) in [(true, true), (true, false), (false, true), (false, false)] {
                model.any([!line, !onward.is(way), !right.is(hand), clockwise.is(way == hand)]);
            }
        }
    }
}

fn connect_legs(_: &Puzzle, model: &mut Stating) {
    let Some(route) = model.provided::<Route>() else { return };
    let last = route.onward.len() as u32;
    let stop = move |number: u32| {
        if number == 0 || number > last { msg!("slalom-circle") } else { msg!("slalom-gate-number", number) }
    };
    let mut board = model.everywhere(|| msg!("slalom-needs-ways"));
    for leg in 0..=last {
        if board.spend(route.links.len()) {
            connected(&mut board, route.legs.graph(leg, &route.links));
        }
    }
    board.detail(|| {
        Box::new(move |occasion| match occasion.premises.iter().find_map(|&lit| route.legs.path_of(lit)) {
            Some(leg) => msg!("slalom-needs-way", from = stop(leg), to = stop(leg + 1)),
            None => msg!("slalom-needs-ways"),
        })
    });
}

/// A literal for each leg that a point is near enough to the numbered gates before and after it to lie on.
fn legs(model: &mut Builder, course: &Course, gates: &[Gate], numbered: &[(u32, usize)]) -> Option<Owners> {
    let (last, exits) = (gates.len() as u32, [0, 1, 2, 3].map(|side| course.first_exit + side));
    let mut legs = Owners::new(course.around.len());
    let (mut from, mut behind) = (0, course.distances(gates, &exits));
    for (to, sources) in
        numbered.iter().map(|&(number, gate)| (number, course.sides(gate).to_vec())).chain([(last + 1, exits.to_vec())])
    {
        let ahead = course.distances(gates, &sources);
        for point in (0..course.around.len()).filter(|&point| !course.around[point].is_empty()) {
            for leg in from + behind[point]..to.saturating_sub(ahead[point]) {
                if point < course.first_exit || leg == 0 || leg == last {
                    legs.add(point, leg, model.helper());
                }
            }
            if !model.spend(1) {
                return None;
            }
        }
        (from, behind) = (to, ahead);
    }
    Some(legs)
}

/// Each gate takes one place in the order, and leads from the leg before that place to the leg after it. Returns,
/// for each gate, whether it is passed downward or to the right.
fn cross_gates(model: &mut Stating, course: &Course, gates: &[Gate], legs: &Owners) -> Vec<Lit> {
    let mut onward: Vec<Lit> = Vec::with_capacity(gates.len());
    let mut takers: Vec<Vec<Lit>> = vec![Vec::new(); gates.len() + 1];
    let numbered = gates.iter().filter(|gate| gate.number.is_some()).count();
    let mut fixed = vec![false; gates.len() + 1];
    gates.iter().filter_map(|gate| gate.number).for_each(|number| fixed[number as usize] = true);
    for (index, gate) in gates.iter().enumerate() {
        let cell = gate.cells[0];
        let text = || match gate.number {
            Some(number) => msg!("slalom-gate-is", cell, number),
            None => msg!("slalom-gaps-filled"),
        };
        let mut model = model.at(cell, text);
        if gate.number.is_none() {
            model.detail(|| unless_broken(text()));
        } else if numbered > GATES_NAMED {
            model.detail(|| only_near(cell, text()));
        }
        if gate.number.is_some() {
            gate.posts().into_iter().for_each(|post| model.cite(post.cell));
        }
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
        onward.push(model.note(cell, if gate.along == Dir::Right { &DOWNWARD } else { &RIGHTWARD }));
        for (side, &point) in sides.iter().enumerate() {
            model.equal_any(onward[index].is(side == 0), ways.lits(side));
            ways.options(side).iter().for_each(|&(place, way)| takers[place as usize].push(way));
            for &(leg, lit) in legs.options(point) {
                model.equal_any(lit, [ways.is(side, leg + 1), ways.is(1 - side, leg)]);
            }
        }
    }
    for place in (1..=gates.len()).filter(|&place| !fixed[place]) {
        let mut gap = model.everywhere(|| msg!("slalom-gaps-filled"));
        gap.detail(|| unless_broken(msg!("slalom-gaps-filled")));
        gap.exactly(takers[place].iter().copied(), 1);
    }
    onward
}
