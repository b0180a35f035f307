//! Reading the gates along a piece of line, to see that joining it to another would put them out of order.

use std::rc::Rc;
use std::result::Result;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::loops::{Lines, lines};

use super::gates::gates;
use super::{open_edges, starts};

pub(super) const SEQUENCE: Aid = Aid::technique("gate-sequence", phrase!("slalom-sequence"), &read_gates);

/// A gate, or the circle, which counts as number 0.
#[derive(Clone, Copy)]
struct Stop {
    cell: Cell,
    number: Option<usize>,
}

struct Course {
    lines: Rc<Lines>,
    stops: Grid<Option<Stop>>,
    /// By place in the order: whether a number or the circle has it.
    is_taken: Vec<bool>,
}

/// Stops in a row that no order allows, and the lines that join them besides the edge that was asked about.
struct Clash {
    stops: Vec<Stop>,
    lines: Vec<Lit>,
}

/// What lies along a drawn line.
struct Walk {
    /// Each with how many of the lines lead to it.
    stops: Vec<(Stop, usize)>,
    lines: Vec<Lit>,
}

fn read_gates(puzzle: &Puzzle, model: &mut Stating) {
    let gates = model.shared(|_| gates(puzzle));
    let (mut stops, mut is_taken) = (Grid::filled(puzzle.size, None), vec![false; gates.len() + 1]);
    let cells = gates.iter().flat_map(|gate| gate.cells.iter().map(|&cell| (cell, gate.number)));
    for (cell, number) in cells.chain(starts(puzzle).map(|cell| (cell, Some(0)))) {
        let number = number.map(|number| number as usize);
        stops[cell] = Some(Stop { cell, number });
        match number.map(|number| is_taken.get_mut(number)) {
            Some(Some(taken)) => *taken = true,
            Some(None) => return,
            None => {}
        }
    }
    if !is_taken[1..].contains(&true) {
        return;
    }
    let course = Rc::new(Course { lines: lines(model), stops, is_taken });
    let edges: Vec<Edge> = open_edges(puzzle).collect();
    let watches = edges.iter().map(|edge| course.lines[edge]).zip(0..).collect();
    let mut board = model.everywhere(|| msg!("slalom-in-order"));
    board.propagator(Sequence { course: course.clone(), edges }, Pace::Last, watches);
    board.detail(|| Box::new(move |occasion| course.words(occasion).unwrap_or_else(|| msg!("slalom-in-order"))));
}

impl Course {
    /// Follows the drawn line that leads away from `edge` at `cell`.
    /// `None` if the line comes back to the edge, or does not end at the cell.
    fn walk(&self, edge: Edge, mut cell: Cell, is_drawn: &dyn Fn(Lit) -> bool) -> Option<Walk> {
        let (mut stops, mut lines, mut behind) = (Vec::new(), Vec::new(), edge);
        loop {
            stops.extend(self.stops[cell].map(|stop| (stop, lines.len())));
            let mut exits =
                Dir::ALL.into_iter().filter(|&dir| cell.side(dir) != behind && is_drawn(self.lines[cell.side(dir)]));
            let dir = match (exits.next(), exits.next()) {
                (None, _) => return Some(Walk { stops, lines }),
                (Some(dir), None) => dir,
                _ => return None,
            };
            (behind, cell) = (cell.side(dir), cell.step(dir));
            if edge.cells().contains(&cell) {
                return None;
            }
            lines.push(self.lines[behind]);
        }
    }

    /// Whether the stops can follow one another, counting up or down.
    fn allows(&self, stops: &[Stop]) -> bool {
        let round = self.is_taken.len();
        let Some((known, number)) = stops.iter().enumerate().find_map(|(index, stop)| Some((index, stop.number?)))
        else {
            return true;
        };
        [1, round - 1].into_iter().any(|stride| {
            stops.iter().enumerate().all(|(index, stop)| {
                let place = (number + stride * (index + round - known % round)) % round;
                stop.number.map_or(!self.is_taken[place], |own| own == place)
            })
        })
    }

    /// The fewest stops that a line at an edge would put out of order.
    fn clash(&self, edge: Edge, is_drawn: &dyn Fn(Lit) -> bool) -> Option<Clash> {
        let [first, second] = edge.cells();
        let Walk { stops: back, lines: back_lines } =
            self.walk(edge, first, is_drawn).filter(|walk| !walk.stops.is_empty())?;
        let Walk { stops: on, lines: on_lines } = self.walk(edge, second, is_drawn)?;
        let row: Vec<Stop> = back.iter().rev().chain(&on).map(|&(stop, _)| stop).collect();
        if self.allows(&row) {
            return None;
        }
        let splits = (2..=row.len()).flat_map(|length| (1..length).map(move |before| (before, length - before)));
        let mut splits = splits.filter(|&(before, after)| before <= back.len() && after <= on.len());
        splits.find_map(|(before, after)| {
            let (stops, (_, behind), (_, ahead)) =
                (&row[back.len() - before..back.len() + after], back[before - 1], on[after - 1]);
            (!self.allows(stops))
                .then(|| Clash { stops: stops.to_vec(), lines: [&back_lines[..behind], &on_lines[..ahead]].concat() })
        })
    }

    fn words(&self, occasion: &Occasion) -> Option<Message> {
        let edges = occasion.sets.iter().filter_map(|&lit| match (occasion.fact)(lit)?.place {
            Place::Edge(edge) => Some(edge),
            _ => None,
        });
        let clashes = edges.map(|edge| self.clash(edge, &|lit| occasion.premises.contains(&lit)));
        let mut orders: Vec<Arg> = Vec::new();
        for clash in clashes {
            let order = list(clash?.stops.chunk_by(|a, b| a.number.or(b.number).is_none()).map(name));
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        (!orders.is_empty()).then(|| msg!("slalom-wrong-order", order = either(orders)))
    }
}

/// One stop with a number, or a row of stops with none.
fn name(stops: &[Stop]) -> Message {
    match stops[0].number {
        Some(0) => msg!("slalom-circle"),
        Some(number) => msg!("slalom-gate-number", number),
        None => msg!("slalom-unnumbered", count = stops.len(), cell = stops[0].cell),
    }
}

struct Sequence {
    course: Rc<Course>,
    edges: Vec<Edge>,
}

impl Propagator for Sequence {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        for (&edge, key) in self.edges.iter().zip(0..) {
            let line = self.course.lines[edge];
            if (context.is_open(line) || changes.contains(&key))
                && let Some(clash) = self.course.clash(edge, &|lit| context.is_true(lit))
            {
                context.imply(!line, 0, &clash.lines)?;
            }
        }
        context.spend(self.edges.len());
        Ok(())
    }
}
