//! What one number says by itself: when it is full, which cells would overfill it, and which it cannot do without.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::constraints::reach::within;
use enpitsu_rules::marks::{Marked, marked};

use crate::flood::Flood;

pub(super) struct Circle {
    pub cell: Cell,
    pub number: u32,
    pub shaded: Rc<Marked>,
    pub flood: Rc<Flood>,
}

impl Circle {
    pub fn new(cell: Cell, number: u32, model: &mut Builder) -> Circle {
        Circle { cell, number, shaded: marked(model), flood: Flood::shared(model) }
    }

    /// The cells of its blocks when they are complete, and its own.
    pub fn whole(&self) -> usize {
        self.number as usize + 1
    }

    /// The literals of the cells that it could count, and of those that could overfill it.
    pub fn watched(&self, size: Size) -> Vec<Lit> {
        let near = within(size, self.cell, self.whole(), |cell| self.shaded[cell] != Lit::FALSE);
        either_way(near.into_iter().map(|cell| self.shaded[cell]))
    }

    /// Its own cell and those that `enters` joins to it, up to one too many.
    pub fn spread(&self, enters: impl FnMut(Cell) -> bool) -> Vec<Cell> {
        self.flood.spread(self.cell, self.whole(), enters)
    }

    fn look(&self, sight: &mut Sight) {
        let (cell, number, shaded) = (self.cell, self.number, &*self.shaded);
        let held = self.spread(|other| sight.sees(shaded[other]));
        if held.len() > self.whole() {
            return sight.conclude([Lit::FALSE], || msg!("kurotto-is-full", number, cell));
        }
        let mut exits = self.flood.rim(&held);
        exits.retain(|exit| sight.is_open(shaded[exit]));
        if held.len() == self.whole() {
            return sight.conclude(exits.iter().map(|exit| !shaded[exit]), || msg!("kurotto-is-full", number, cell));
        }
        let mark = sight.mark();
        for &exit in &exits {
            self.bar_if_too_many(exit, &held, sight);
            sight.back_to(mark);
        }
        // With an exit to spare for each cell that it lacks, it needs no cell in particular.
        if held.len() + exits.len() > self.whole() {
            return;
        }
        let space = self.spread(|other| !sight.sees(!shaded[other]));
        if space.len() <= self.whole() {
            let is_enough = space.len() == self.whole();
            let all = space[1..].iter().map(|other| shaded[other]).filter(|_| is_enough);
            return sight.conclude(all.chain([Lit::TRUE.is(is_enough)]), || msg!("kurotto-takes-all", number, cell));
        }
        for exit in exits {
            sight.back_to(mark);
            if self.spread(|other| other != exit && !sight.sees(!shaded[other])).len() < self.whole() {
                sight.conclude_apart([shaded[exit]], || msg!("kurotto-must-grow", number, cell));
            }
        }
    }

    fn bar_if_too_many(&self, exit: Cell, held: &[Cell], sight: &mut Sight) {
        let (cell, number, shaded) = (self.cell, self.number, &*self.shaded);
        if Dir::ALL.iter().all(|&dir| !sight.is_true(shaded[exit.step(dir)]) || held.contains(&exit.step(dir))) {
            return;
        }
        let joined = self.spread(|other| other == exit || sight.is_true(shaded[other]));
        if joined.len() > self.whole() {
            joined.iter().filter(|other| !held.contains(other)).for_each(|other| _ = sight.sees(shaded[other]));
            sight.conclude_apart([!shaded[exit]], || msg!("kurotto-joins-too-many", number, cell));
        }
    }
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Stating) {
    for (cell, number) in puzzle.cell_numbers() {
        let circle = Circle::new(cell, number, model);
        let watched = circle.watched(puzzle.size);
        if !model.spend(watched.len()) {
            return;
        }
        let mut here = model.at(cell, || msg!("kurotto-is-full", number, cell));
        findings(&mut here, Looked::AtOnce, watched, move |sight| circle.look(sight));
    }
}
