//! Two pairs whose ends alternate along one wall cannot both be joined.
//!
//! The edges that are not crossed out form a plane graph, and a wall is one of its faces. A path between two cells on
//! a face parts the rest of that face in two, so no other path can lead from one part to the other.

use std::rc::Rc;
use std::result::Result;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::constraints::graph::NodeSet;
use enpitsu_rules::loops::lines;

use super::model::twos;
use super::{LINE, LINK};

pub(super) const ID: &str = "alternating-ends";
pub(super) const TEXT: Phrase = phrase!("numberlink-alternating-ends");

/// It only ever breaks, so a step uses it by way of the glance with the same id.
pub(super) const ALTERNATING: Aid = Aid::technique(ID, TEXT, &state).needing(&[LINK.id, LINE.id]);

const CLOCKWISE: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

/// A side of a cell, as four times the cell's index and then its place in [`CLOCKWISE`].
type Side = u32;

struct Board {
    /// By side: its line, and the same edge as a side of the cell beyond.
    sides: Vec<(Lit, Side)>,
    /// By cell: the number, if it occurs just twice.
    numbers: Vec<Option<Clue>>,
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, lines) = (puzzle.size, lines(model));
    let mut board = Board { sides: Vec::new(), numbers: vec![None; size.area()] };
    for (clue, ends) in twos(puzzle) {
        ends.iter().for_each(|&end| board.numbers[size.index(end)] = Some(clue));
    }
    for (cell, (turn, dir)) in size.cells().flat_map(|cell| (0..).zip(CLOCKWISE).map(move |side| (cell, side))) {
        let beyond = if size.contains(cell.step(dir)) { cell.step(dir) } else { cell };
        board.sides.push((lines[cell.side(dir)], 4 * size.index(beyond) as Side + (turn + 2) % 4));
    }
    let crosses = board.sides.iter().zip(0..).map(|(&(line, _), side)| (!line, side));
    let watches = crosses.filter(|(cross, _)| !cross.is_constant()).collect();
    let (board, mut everywhere) = (Rc::new(board), model.everywhere(|| msg!("numberlink-cannot-cross")));
    everywhere.propagator(Walker::on(&board), Pace::Last, watches);
    everywhere.detail(|| {
        Box::new(move |occasion| {
            let is_crossed = |line: Lit| line == Lit::FALSE || occasion.premises.contains(&!line);
            match Walker::on(&board).find(0..board.sides.len() as Side, is_crossed) {
                Some([a, b]) => msg!("numberlink-would-cross", a, b),
                None => msg!("numberlink-cannot-cross"),
            }
        })
    });
}

struct Walker {
    board: Rc<Board>,
    walked: NodeSet,
    /// Along the last wall: its crosses, and the cells with a number in order.
    crosses: Vec<Lit>,
    ends: NodeSet,
}

impl Walker {
    fn on(board: &Rc<Board>) -> Walker {
        let (walked, ends) = (NodeSet::new(board.sides.len()), NodeSet::new(board.numbers.len()));
        Walker { board: board.clone(), walked, crosses: Vec::new(), ends }
    }

    /// Two numbers that alternate along a wall at one of the sides.
    fn find(&mut self, starts: impl IntoIterator<Item = Side>, is_crossed: impl Fn(Lit) -> bool) -> Option<[Clue; 2]> {
        self.walked.clear();
        starts.into_iter().find_map(|start| {
            self.walk(start, &is_crossed);
            self.alternating()
        })
    }

    /// Goes round with one hand on the wall: it turns at each cross, and passes to the next cell by any other side.
    fn walk(&mut self, mut side: Side, is_crossed: impl Fn(Lit) -> bool) {
        self.crosses.clear();
        self.ends.clear();
        while self.walked.insert(side) {
            if self.board.numbers[side as usize / 4].is_some() {
                self.ends.insert(side / 4);
            }
            let (line, beyond) = self.board.sides[side as usize];
            if !is_crossed(line) {
                side = beyond;
            } else if line != Lit::FALSE {
                self.crosses.push(!line);
            }
            side = side - side % 4 + (side + 1) % 4;
        }
    }

    /// Two numbers that come in the order a, b, a, b.
    fn alternating(&self) -> Option<[Clue; 2]> {
        if self.ends.members.len() < 4 {
            return None;
        }
        let numbers = || self.ends.members.iter().filter_map(|&end| self.board.numbers[end as usize]);
        let mut waiting: Vec<Clue> = Vec::new();
        for number in numbers().filter(|&number| numbers().filter(|&other| other == number).count() == 2) {
            if !waiting.contains(&number) {
                waiting.push(number);
            } else if let Some(inner) = waiting.pop().filter(|&inner| inner != number) {
                return Some([number.min(inner), number.max(inner)]);
            }
        }
        None
    }
}

/// It looks only at the walls that have a new cross.
impl Propagator for Walker {
    fn propagate(&mut self, sides: &[Side], context: &mut Context) -> Result<(), Conflict> {
        let found = self.find(sides.iter().copied(), |line| context.is_false(line));
        context.spend(self.walked.members.len());
        if found.is_some() { context.fail(0, &self.crosses) } else { Ok(()) }
    }
}
