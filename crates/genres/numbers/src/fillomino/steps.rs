//! The rule about areas as a player applies it, from the numbers on the board and with no pencil marks.

use std::rc::Rc;

use enpitsu_core::model::Detail;
use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};

use super::chart::{Chance, Chart, Walk};
use super::sizes::{Layer, Sizes, state_large};

/// Only this many of the nearest cells are tested for being needed, since each test is a walk. The next step goes on.
const NEAREST: usize = 24;

pub(super) fn state(puzzle: &Puzzle, model: &mut Stating) {
    argue(model, Looked::AtOnce, |reader, sight| {
        let mut walk = Walk::default();
        // Within a supposition a new number is written at once, and has this look again.
        if !reader.chart.numbered_groups().any(|(body, number)| reader.grow(sight, body, number, &mut walk)) {
            reader.rule_out(sight, &mut walk);
        }
    });
    state_large(puzzle, model);
}

/// Opens an instance that reads the whole board whenever it changes.
pub(super) fn argue(model: &mut Stating, looked: Looked, look: impl Fn(&Reader, &mut Sight) + 'static) {
    let (size, sizes) = (model.size(), model.get::<Sizes>());
    let watched = either_way(size.cells().flat_map(|cell| sizes.lits(cell)));
    findings(&mut model.everywhere(|| msg!("fillomino-regions-fit")), looked, watched, move |sight| {
        sight.spend(4 * size.area());
        let chart = sizes.chart(|lit| sight.is_true(lit));
        look(&Reader { sizes: sizes.clone(), chart }, sight);
    });
}

pub(super) struct Reader {
    pub sizes: Rc<Sizes>,
    pub chart: Chart,
}

/// As in "the 5 at r1c2".
pub(super) fn name(cell: Cell, number: usize) -> Message {
    msg!("clue-at", clue = number, place = cell)
}

impl Reader {
    /// Makes premises of the numbers in some cells.
    pub fn cite(&self, sight: &mut Sight, cells: &[Cell]) {
        for &cell in cells {
            sight.sees(match self.chart.numbers[cell] {
                Some(Chart::LARGE) => self.sizes.large[cell],
                Some(number) => self.sizes.is(cell, number),
                None => Lit::TRUE,
            });
        }
    }

    /// Makes premises of all that ended a walk.
    pub fn cite_walk(&self, sight: &mut Sight, walk: &Walk, number: usize) {
        self.cite(sight, &walk.fence);
        walk.ruled_out.iter().for_each(|&cell| _ = sight.sees(!self.sizes.is(cell, number)));
    }

    /// A group takes each cell without which it has too little room. Returns whether one was written at once.
    fn grow(&self, sight: &mut Sight, body: &[Cell], number: usize, walk: &mut Walk) -> bool {
        let (chart, is) = (&self.chart, |cell: Cell| self.sizes.is(cell, number));
        sight.afresh();
        if body.len() == number {
            return false;
        }
        self.cite(sight, body);
        if body.len() > number {
            sight.conclude([Lit::FALSE], || msg!("fillomino-too-many", number, cell = body[0]));
            return true;
        }
        if !chart.has_room(body, number, |cell| sight.is_true(!is(cell)), walk) {
            self.cite_walk(sight, walk, number);
            sight.conclude_in_detail([Lit::FALSE], || growing(body, number, &[], walk.overfull.clone(), false));
            return true;
        }
        let empty = walk.room.iter().copied().filter(|&cell| chart.numbers[cell].is_none());
        let (mut needed, mut overfull, mut is_one_way) = (Vec::new(), Vec::new(), true);
        for tested in empty.take(NEAREST).collect::<Vec<Cell>>() {
            sight.spend(number);
            if !chart.has_room(body, number, |cell| cell == tested || sight.is_true(!is(cell)), walk) {
                self.cite_walk(sight, walk, number);
                is_one_way &= walk.room.iter().all(|&cell| chart.numbers[cell].is_some() || needed.contains(&cell));
                overfull.extend(&walk.overfull);
                needed.push(tested);
            }
        }
        sight.conclude_in_detail(needed.iter().map(|&cell| is(cell)), || {
            growing(body, number, &needed, overfull, is_one_way)
        });
        needed.iter().any(|&cell| !sight.is_open(is(cell)))
    }

    /// An empty cell loses each number that can neither reach it nor start there.
    fn rule_out(&self, sight: &mut Sight, walk: &mut Walk) {
        let chart = &self.chart;
        for Layer { area: number, cells, lits } in &self.sizes.layers {
            let is_left = |&(&cell, &lit): &(&Cell, &Lit)| chart.numbers[cell].is_none() && sight.is_open(lit);
            let left: Vec<Cell> = cells.iter().zip(lits).filter(is_left).map(|(&cell, _)| cell).collect();
            sight.spend(left.len());
            let (number, is) = (*number, |cell: Cell| self.sizes.is(cell, *number));
            for cell in chart.hopeless(left, number) {
                // A reason from the numbers alone takes no step.
                if chart.chance(cell, number, |_| false, walk) != Chance::None
                    && chart.chance(cell, number, |other| sight.is_true(!is(other)), walk) != Chance::None
                {
                    continue;
                }
                sight.afresh();
                self.cite_walk(sight, walk, number);
                sight.conclude([!is(cell)], || match walk.ruled_out[..] {
                    [] => msg!("fillomino-cannot-be", cell, number),
                    _ => msg!("fillomino-cannot-be-without", cell, number, lost = either(walk.ruled_out.clone())),
                });
            }
        }
    }
}

/// Words for a group that needs some cells, or with none, that is shut in.
fn growing(body: &[Cell], number: usize, needed: &[Cell], mut overfull: Vec<Cell>, is_one_way: bool) -> Detail {
    let nearest = body.iter().min_by_key(|cell| needed.first().map(|&first| cell.distance(first)));
    let region = name(*nearest.unwrap_or(&body[0]), number);
    overfull.sort_unstable();
    overfull.dedup();
    Box::new(move |occasion| {
        let empty: Vec<Cell> = overfull.iter().copied().filter(|&cell| occasion.board.get(cell).is_none()).collect();
        let region = region.clone();
        match empty.is_empty() {
            true => msg!("fillomino-must-grow", region, is_one_way),
            false => msg!("fillomino-must-grow-clear", region, is_one_way, number, overfull = either(empty)),
        }
    })
}

/// The boards that all genres are tested on are too small for the techniques.
#[test]
fn steps_are_sound_on_boards_with_gaps() {
    let sample = |drafting: &mut Drafting| {
        drafting.size = Size::of(5, 4);
        let mut puzzle = super::draft(drafting)?.puzzle;
        for cell in puzzle.size.cells().filter(|_| drafting.chance(0.5)) {
            puzzle.set(cell, None);
        }
        Some(puzzle)
    };
    enpitsu_harness::steps_are_sound(enpitsu_harness::Subject { genre: Genre(&super::SPEC), sample, data: "" });
}
