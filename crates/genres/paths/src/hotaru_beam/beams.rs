//! The turns of the beams. A numbered beam is a walk through states: a step along a line, with the turns still to come.
//!
//! Only the states on some whole walk get a literal. They form no cycle, since a walk either goes straight on or uses
//! up a turn. So each true state has a true state before it and after it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_rules::paths::{Flow, tell_runs};

use super::{BEAM, dots, may_leave};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The point that is left.
    cell: Cell,
    dir: Dir,
    /// The turns to come. Beams with no number have none counted.
    turns: Option<u32>,
}

/// What a state weighs against the size of a model, besides its literal and clauses.
const STATE_WEIGHT: usize = 16;

/// The states that some first states lead to, each with those that can follow it.
struct Walks {
    states: Vec<State>,
    next: Vec<Vec<usize>>,
}

impl Walks {
    fn from(puzzle: &Puzzle, first: Vec<State>, model: &mut Builder) -> Option<Walks> {
        let mut index: BTreeMap<State, usize> = first.iter().copied().zip(0..).collect();
        let mut walks = Walks { states: first, next: Vec::new() };
        while let Some(&State { cell, dir, turns }) = walks.states.get(walks.next.len()) {
            if !model.spend(STATE_WEIGHT) {
                return None;
            }
            let (point, [left, right], mut next) = (cell.step(dir), dir.sideways(), Vec::new());
            for onward in [dir, left, right] {
                let cost = u32::from(onward != dir);
                if puzzle.clue(point).is_none()
                    && turns.is_none_or(|turns| turns >= cost)
                    && may_leave(puzzle, point, onward)
                {
                    let state = State { cell: point, dir: onward, turns: turns.map(|turns| turns - cost) };
                    next.push(*index.entry(state).or_insert_with(|| {
                        walks.states.push(state);
                        walks.states.len() - 1
                    }));
                }
            }
            walks.next.push(next);
        }
        Some(walks)
    }

    /// States the walks, of which the first `starts` are taken. Returns the literals of the states on each step.
    fn state(&self, puzzle: &Puzzle, starts: usize, model: &mut Constraints) -> BTreeMap<(Cell, Dir), Vec<Lit>> {
        let count = self.states.len();
        let mut before: Vec<Vec<usize>> = vec![Vec::new(); count];
        (0..count).for_each(|state| self.next[state].iter().for_each(|&next| before[next].push(state)));
        let arrives =
            |state: &State| puzzle.clue(state.cell.step(state.dir)).is_some() && state.turns.unwrap_or(0) == 0;
        let (mut lits, mut open): (Vec<Lit>, Vec<usize>) =
            (vec![Lit::FALSE; count], (0..count).filter(|&state| arrives(&self.states[state])).collect());
        while let Some(state) = open.pop()
            && model.spend(1)
        {
            if lits[state] == Lit::FALSE {
                lits[state] = if state < starts { Lit::TRUE } else { model.helper() };
                open.extend(&before[state]);
            }
        }
        lits[..starts].iter().for_each(|&lit| model.require(lit));
        if starts == 1 {
            model.any((0..count).filter(|&state| arrives(&self.states[state])).map(|state| lits[state]));
        }
        let mut steps: BTreeMap<(Cell, Dir), Vec<Lit>> = BTreeMap::new();
        for (index, state) in self.states.iter().enumerate().filter(|&(index, _)| lits[index] != Lit::FALSE) {
            steps.entry((state.cell, state.dir)).or_default().push(lits[index]);
            if index >= starts {
                model.implies_any(lits[index], before[index].iter().map(|&other| lits[other]));
            }
            if !arrives(state) {
                model.implies_any(lits[index], self.next[index].iter().map(|&other| lits[other]));
            }
        }
        steps
    }
}

/// The beams that have been stated.
struct Beams {
    /// Whether a player can pencil in the steps that a beam may take.
    is_traced: bool,
    /// By point and direction: the literals that say which beam takes that step.
    users: RefCell<Grid<[Vec<Lit>; 4]>>,
}

impl Beams {
    fn numbered(puzzle: &Puzzle, model: &mut Stating, is_traced: bool) -> Option<Beams> {
        puzzle.arrows().next()?;
        let beams = Beams { is_traced, users: RefCell::new(Grid::filled(puzzle.size, Default::default())) };
        for (cell, dir, count) in puzzle.arrows() {
            let text = move || msg!("hotaru-beam-reaches", cell, count);
            let (flow, mut circle) = (model.get::<Flow>(), model.at(cell, text));
            tell_runs(&mut circle, &flow, move |_| text());
            beams.add(puzzle, vec![State { cell, dir, turns: Some(count) }], &mut circle)?;
        }
        Some(beams)
    }

    /// One numbered beam, or all those with no number. `None` if the model has grown too large.
    fn add(&self, puzzle: &Puzzle, first: Vec<State>, model: &mut Constraints) -> Option<()> {
        let (flow, starts) = (model.get::<Flow>(), first.len());
        let walks = Walks::from(puzzle, first, model)?;
        let name = || match walks.states[0] {
            State { cell, turns: Some(_), .. } => msg!("hotaru-beam-beam-from", cell),
            _ => msg!("hotaru-beam-unnumbered-beam"),
        };
        for ((cell, dir), mut states) in walks.state(puzzle, starts, model) {
            if self.is_traced && !states.contains(&Lit::TRUE) {
                let text = || msg!("hotaru-beam-runs", beam = name(), subject = format!("{cell}-{}", cell.step(dir)));
                let taken = model.possibility(cell.side(dir), text);
                model.equal_any(taken, std::mem::replace(&mut states, vec![taken]));
            }
            for &lit in states.iter().filter(|&&lit| lit != Lit::TRUE) {
                model.definitions().implies(lit, flow.leaves(cell, dir));
            }
            self.users.borrow_mut()[cell][dir as usize].extend(states);
        }
        Some(())
    }

    /// Adds the beams with no number, so that each line can be said to belong to one beam. It only sharpens deductions.
    fn account_for_lines(&self, puzzle: &Puzzle, model: &mut Builder) {
        let (flow, mut model) = (model.get::<Flow>(), model.for_rule(BEAM.id));
        let free = dots(puzzle).filter(|(cell, _)| puzzle.number(cell).is_none());
        let first = free.map(|(cell, dir)| State { cell, dir, turns: None }).collect();
        let mut board = model.everywhere(|| msg!("hotaru-beam-runs-on"));
        tell_runs(&mut board, &flow, |_| msg!("hotaru-beam-runs-on"));
        if self.add(puzzle, first, &mut board).is_none() {
            return;
        }
        let users = self.users.borrow();
        for (cell, dir) in puzzle.size.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
            if flow.leaves(cell, dir) != Lit::FALSE {
                let mut line = model.at(cell.side(dir), || msg!("hotaru-beam-one-beam", cell, next = cell.step(dir)));
                line.implies_any(flow.leaves(cell, dir), users[cell][dir as usize].iter().copied());
                line.at_most(users[cell][dir as usize].iter().copied(), 1);
            }
        }
    }
}

pub(super) fn count_turns(puzzle: &Puzzle, model: &mut Stating) {
    if let Some(beams) = Beams::numbered(puzzle, model, false) {
        model.provide(beams);
    }
}

/// This does not pay for a search with one numbered beam.
pub(super) fn share_lines(puzzle: &Puzzle, model: &mut Stating) {
    if let Some(beams) = model.provided::<Beams>()
        && puzzle.arrows().nth(1).is_some()
    {
        beams.account_for_lines(puzzle, model);
    }
}

/// Both of those, in a form that steps can speak of.
pub(super) fn trace(puzzle: &Puzzle, model: &mut Stating) {
    if let Some(beams) = Beams::numbered(puzzle, model, true) {
        beams.account_for_lines(puzzle, model);
    }
}
