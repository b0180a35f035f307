//! Cells that stay empty because a bulb there would take every way to light some cell, or to serve some number.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{Marked, marked};

use super::{APART, COUNT, in_view};

/// A player keeps in mind at most this many cells from which a dark one could be lit.
const FEW_SOURCES: usize = 5;

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("left-dark", phrase!("akari-left-dark"), &state::<false>).needing(&[APART.id]),
    Aid::technique("last-bulb", phrase!("akari-last-bulb"), &state::<true>).needing(&[APART.id, COUNT.id]),
];

fn state<const FINISHES_NUMBER: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let board = Board { puzzle: puzzle.clone(), bulbs: marked(model) };
    let watched = either_way(puzzle.free_cells().map(|cell| board.bulbs[cell]));
    findings(&mut model.everywhere(|| msg!("akari-no-spoiling")), Looked::OnPaper, watched, move |sight| {
        for cell in board.puzzle.size.cells() {
            sight.afresh();
            let Some(need) = board.need_at(cell, sight) else { continue };
            if FINISHES_NUMBER {
                board.spoil_by_finishing(&need, sight);
            } else if need.number.is_none() {
                board.spoil_by_lighting(&need, sight);
            }
        }
    });
}

struct Board {
    puzzle: Puzzle,
    bulbs: Rc<Marked>,
}

/// A dark cell, or a number that lacks bulbs.
struct Need {
    cell: Cell,
    number: Option<u32>,
    lacks: usize,
    /// The open cells that could serve it.
    sources: Vec<Cell>,
}

impl Board {
    fn need_at(&self, cell: Cell, sight: &mut Sight) -> Option<Need> {
        let (number, mut sources) = (self.puzzle.number(cell), Vec::new());
        let mut lacks = number.unwrap_or(1) as usize;
        let mut count = |other: Cell| {
            if sight.sees(self.bulbs[other]) {
                lacks = lacks.saturating_sub(1);
            } else if !sight.sees(!self.bulbs[other]) {
                sources.push(other);
            }
            (lacks > 0 && sources.len() <= FEW_SOURCES).then_some(())
        };
        match self.puzzle.clue(cell) {
            None => in_view(&self.puzzle, cell).try_for_each(&mut count)?,
            Some(_) => number.and(Some(self.puzzle.size.neighbours(cell)))?.try_for_each(&mut count)?,
        }
        (sources.len() > lacks).then_some(Need { cell, number, lacks, sources })
    }

    fn lights(&self, bulb: Cell, other: Cell) -> bool {
        let is_clear = || Rect::around(&[bulb, other]).cells().all(|cell| self.puzzle.clue(cell).is_none());
        (bulb.row == other.row || bulb.col == other.col) && is_clear()
    }

    fn spoil_by_lighting(&self, need: &Need, sight: &mut Sight) {
        let spoils =
            |bulb: &Cell| !need.sources.contains(bulb) && need.sources.iter().all(|&source| self.lights(*bulb, source));
        let spoilers = in_view(&self.puzzle, need.sources[0]).filter(spoils).map(|bulb| !self.bulbs[bulb]);
        sight
            .conclude_apart(spoilers, || msg!("akari-would-darken", cell = need.cell, sources = either(&need.sources)));
    }

    /// A bulb beside a number that lacks only one empties the other cells beside that number too.
    fn spoil_by_finishing(&self, need: &Need, sight: &mut Sight) {
        let beside = need.sources.iter().flat_map(|&source| self.puzzle.size.neighbours(source));
        let mut numbers: Vec<Cell> =
            beside.filter(|&cell| cell != need.cell && self.puzzle.number(cell).is_some()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let mark = sight.mark();
        for cell in numbers {
            sight.back_to(mark);
            let Some(Need { number: Some(number), lacks: 1, sources, .. }) = self.need_at(cell, sight) else {
                continue;
            };
            let spoils = |&&bulb: &&Cell| {
                let is_left =
                    |&&source: &&Cell| source == bulb || !(sources.contains(&source) || self.lights(bulb, source));
                need.sources.iter().filter(is_left).count() < need.lacks
            };
            sight.conclude_apart(sources.iter().filter(spoils).map(|&bulb| !self.bulbs[bulb]), || {
                let loss = match need.number {
                    Some(clue) => msg!("akari-too-few-for", clue, cell = need.cell),
                    None => msg!("akari-no-light-for", cell = need.cell),
                };
                msg!("akari-would-finish", number, cell, loss)
            });
        }
    }
}
