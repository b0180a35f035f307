//! The plain checks. Values for the unknowns are sought by halving their ranges, in exact arithmetic.

use std::collections::BTreeSet;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::arithmetic::Expr;

use super::{Entries, Formula, LARGEST_UNKNOWN, in_force};
use crate::exact::Value;
use crate::grids::white_cells;

/// Working out a clue takes about as long, for each byte of its text, as this many steps of search.
const STEPS_A_BYTE: u64 = 10;

/// The values that an unknown may still have.
#[derive(Clone, Copy)]
struct Bounds {
    low: u32,
    high: u32,
}

struct Equation {
    entry: usize,
    expr: Expr,
    steps: u64,
    /// The cells of its entry, and of those that it names.
    cells: Vec<Cell>,
    unknowns: BTreeSet<usize>,
}

impl Equation {
    /// Exact once each of its unknowns has one value.
    fn may_hold(&self, check: &Check, bounds: &[Bounds]) -> bool {
        let entries = &check.puzzle.sheet::<Entries>().entries;
        let operand = |operand: usize| match entries.get(operand) {
            Some(entry) => Value::of_digits(entry.run.cells.iter().filter_map(|cell| check.answer.get(cell))),
            None => {
                let Bounds { low, high } = bounds[operand - entries.len()];
                Value::within(low, high)
            }
        };
        Value::of(&self.expr, &operand).may_equal(&operand(self.entry))
    }
}

pub(super) fn no_leading_zero(check: &mut Check) {
    for entry in &check.puzzle.sheet::<Entries>().entries {
        if check.answer.get(entry.run.cells[0]) == Some(0) {
            check.fail([entry.run.cells[0]], || msg!("sheet-begins-with-zero", number = entry.name()));
        }
    }
}

pub(super) fn clues(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let Entries { entries, unknowns: letters, .. } = puzzle.sheet();
    let widest = vec![Bounds { low: 1, high: LARGEST_UNKNOWN }; letters.len()];
    let (mut with_unknowns, mut is_broken) = (Vec::new(), false);
    for (entry, Formula { text, expr }) in in_force(puzzle) {
        let operands = expr.operands();
        let named = operands.iter().chain([&entry]).filter_map(|&operand| entries.get(operand));
        let cells = named.flat_map(|entry| entry.run.cells.iter().copied()).collect();
        let unknowns = operands.iter().filter_map(|operand| operand.checked_sub(entries.len())).collect();
        let equation = Equation { entry, expr, steps: STEPS_A_BYTE * text.len() as u64, cells, unknowns };
        if equation.cells.iter().any(|cell| answer.get(cell).is_none()) {
            continue;
        }
        if !equation.may_hold(check, &widest) {
            is_broken = true;
            check.fail(equation.cells, || msg!("makkuro-differs", entry = entries[entry].name(), text));
        } else if !equation.unknowns.is_empty() {
            with_unknowns.push(equation);
        }
    }
    if is_broken || white_cells(puzzle).any(|cell| answer.get(cell).is_none()) {
        return;
    }
    for system in systems(&with_unknowns) {
        let Some(is_solvable) = bisect(check, &system, widest.clone()) else { return };
        if !is_solvable {
            let evidence = with_unknowns.iter().flat_map(|equation| &equation.cells);
            return check.fail(evidence, || msg!("makkuro-no-choice", unknowns = list(letters.iter().copied())));
        }
    }
}

/// Equations that share no unknown with any others.
struct System<'a> {
    equations: Vec<&'a Equation>,
    unknowns: BTreeSet<usize>,
}

/// Those with the fewest unknowns come first, as they are the quickest to settle.
fn systems(equations: &[Equation]) -> Vec<System<'_>> {
    let mut systems: Vec<System> = Vec::new();
    for equation in equations {
        let mut joined = System { equations: vec![equation], unknowns: equation.unknowns.clone() };
        for linked in systems.extract_if(.., |system| !system.unknowns.is_disjoint(&equation.unknowns)) {
            joined.equations.extend(linked.equations);
            joined.unknowns.extend(linked.unknowns);
        }
        systems.push(joined);
    }
    systems.sort_by_key(|system| system.unknowns.len());
    systems
}

/// Whether some values within the bounds solve a system. `None` if the budget runs out.
fn bisect(check: &mut Check, system: &System, widest: Vec<Bounds>) -> Option<bool> {
    let steps = system.equations.iter().map(|equation| equation.steps).sum();
    let mut open = vec![widest];
    while let Some(bounds) = open.pop() {
        if !check.spend(steps) {
            return None;
        }
        if !system.equations.iter().all(|equation| equation.may_hold(check, &bounds)) {
            continue;
        }
        let width = |unknown: &usize| bounds[*unknown].high - bounds[*unknown].low;
        let unsettled = system.unknowns.iter().copied().filter(|unknown| width(unknown) > 0);
        let Some(split) = unsettled.max_by_key(width) else { return Some(true) };
        let Bounds { low, high } = bounds[split];
        let middle = low.midpoint(high);
        for half in [Bounds { low: middle + 1, high }, Bounds { low, high: middle }] {
            let mut narrower = bounds.clone();
            narrower[split] = half;
            open.push(narrower);
        }
    }
    Some(false)
}
