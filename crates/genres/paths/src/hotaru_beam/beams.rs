//! The turns of the beams. A numbered beam is a walk through states: a step along a line, with the turns still to come.
//!
//! Only the states on some whole walk get a literal. They form no cycle, since a walk either goes straight on or uses
//! up a turn. So each true state has a true state before it and after it.

use std::collections::BTreeMap;

use super::{BEAM, TURNS, dots, may_leave};
use crate::genres::prelude::*;
use crate::vocabulary::paths::Flow;

/// The point that is left, the direction, and the turns to come. Beams with no number have none counted.
type State = (Cell, Dir, Option<u32>);

/// What a state weighs against the size of a model, besides its literal and clauses.
const STATE_WEIGHT: usize = 16;

/// The states that some first states lead to, each with those that can follow it.
struct Walks {
    states: Vec<State>,
    next: Vec<Vec<usize>>,
}

impl Walks {
    fn from(puzzle: &Puzzle, first: Vec<State>, model: &mut Model) -> Option<Walks> {
        let mut index: BTreeMap<State, usize> = first.iter().copied().zip(0..).collect();
        let mut walks = Walks { states: first, next: Vec::new() };
        while let Some(&(cell, dir, left)) = walks.states.get(walks.next.len()) {
            model.spend(STATE_WEIGHT).then_some(())?;
            let (point, mut next) = (cell.step(dir), Vec::new());
            let turns = dir.sideways().map(|side| (side, left.map(|left| left.wrapping_sub(1))));
            for (onward, left) in [(dir, left), turns[0], turns[1]] {
                if puzzle.clue(point).is_none() && left != Some(u32::MAX) && may_leave(puzzle, point, onward) {
                    next.push(*index.entry((point, onward, left)).or_insert_with(|| {
                        walks.states.push((point, onward, left));
                        walks.states.len() - 1
                    }));
                }
            }
            walks.next.push(next);
        }
        Some(walks)
    }

    /// States the walks, of which the first `starts` are taken. Each state's literal goes to the step that it uses.
    fn state(&self, puzzle: &Puzzle, starts: usize, flow: &Flow, model: &mut Model, users: &mut Grid<[Vec<Lit>; 4]>) {
        let count = self.states.len();
        let mut before: Vec<Vec<usize>> = vec![Vec::new(); count];
        (0..count).for_each(|state| self.next[state].iter().for_each(|&next| before[next].push(state)));
        let arrives = |state: &State| puzzle.clue(state.0.step(state.1)).is_some() && state.2.unwrap_or(0) == 0;
        let (mut lits, mut open): (Vec<Lit>, Vec<usize>) =
            (vec![Lit::FALSE; count], (0..count).filter(|&state| arrives(&self.states[state])).collect());
        while let Some(state) = open.pop().filter(|_| model.spend(1)) {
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
        for (index, state) in self.states.iter().enumerate().filter(|state| lits[state.0] != Lit::FALSE) {
            steps.entry((state.0, state.1)).or_default().push(lits[index]);
            if index >= starts {
                model.implies_any(lits[index], before[index].iter().map(|&other| lits[other]));
            }
            if !arrives(state) {
                model.implies_any(lits[index], self.next[index].iter().map(|&other| lits[other]));
            }
        }
        for ((cell, dir), mut states) in steps {
            if model.explaining() && !states.contains(&Lit::TRUE) {
                let numbered = self.states.first().filter(|first| first.2.is_some());
                let beam =
                    || numbered.map_or("a beam with no number".into(), |first| format!("the beam from {}", first.0));
                let text = || {
                    ["runs", "does not run"].map(|verb| format!("{} {verb} from {cell} to {}", beam(), cell.step(dir)))
                };
                let taken = model.possibility(cell.side(dir), text);
                model.equal_any(taken, std::mem::replace(&mut states, vec![taken]));
            }
            model.defining(|model| {
                states
                    .iter()
                    .filter(|&&lit| lit != Lit::TRUE)
                    .for_each(|&lit| model.implies(lit, flow.leaves(cell, dir)))
            });
            users[cell][dir as usize].extend(states);
        }
    }
}

pub(super) fn count_turns(puzzle: &Puzzle, flow: &Flow, model: &mut Model) {
    if puzzle.arrows().next().is_none() {
        return;
    }
    let mut users: Grid<[Vec<Lit>; 4]> = Grid::filled(puzzle.size, Default::default());
    for (cell, dir, number) in puzzle.arrows() {
        model.rule(&TURNS, cell, || format!("the beam from {cell} reaches a circle with {}", counted(number, "turn")));
        let Some(walks) = Walks::from(puzzle, vec![(cell, dir, Some(number))], model) else { return };
        walks.state(puzzle, 1, flow, model, &mut users);
    }
    // The rest only sharpens deductions, which does not pay for a search with one numbered beam.
    if !model.explaining() && puzzle.arrows().nth(1).is_none() {
        return;
    }
    let free: Vec<State> =
        dots(puzzle).filter(|dot| puzzle.number(dot.0).is_none()).map(|(cell, dir)| (cell, dir, None)).collect();
    model.global_rule(&BEAM, || "each beam with no number runs on to a circle".into());
    let starts = free.len();
    let Some(walks) = Walks::from(puzzle, free, model) else { return };
    walks.state(puzzle, starts, flow, model, &mut users);
    for (cell, dir) in puzzle.size.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
        if flow.leaves(cell, dir) != Lit::FALSE {
            model.rule(&BEAM, cell.side(dir), || {
                format!("a line from {cell} to {} is part of one beam", cell.step(dir))
            });
            model.implies_any(flow.leaves(cell, dir), users[cell][dir as usize].iter().copied());
            model.at_most(users[cell][dir as usize].iter().copied(), 1);
        }
    }
}
