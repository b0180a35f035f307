//! The harness passes a sound propagator, and catches each kind of flaw.

use super::{Tally, check};
use crate::{Conflict, Context, Label, Lit, Pace, Past, Propagator, Solver};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    /// Allows a third true literal.
    Lax,
    /// Allows only one.
    Strict,
    /// Deduces rightly, but names only one of its two premises.
    ShortReason,
    /// Blames literals that became true after the deduction.
    LateReason,
    /// Looks only when it has changes, which postponement loses.
    NeedsChanges,
}

/// At most two of the literals are true.
struct AtMostTwo {
    lits: Vec<Lit>,
    flaw: Flaw,
}

impl Propagator for AtMostTwo {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if context.postpones(1) || (self.flaw == Flaw::NeedsChanges && changes.is_empty()) {
            return Ok(());
        }
        let most = match self.flaw {
            Flaw::Lax => 3,
            Flaw::Strict => 1,
            _ => 2,
        };
        let chosen: Vec<Lit> = self.lits.iter().copied().filter(|&lit| context.is_true(lit)).collect();
        if chosen.len() > most {
            return context.fail(0, &chosen);
        }
        if chosen.len() == most {
            for &lit in self.lits.iter().filter(|lit| !chosen.contains(lit)) {
                context.imply_lazily(!lit, 1)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, _: u32, past: Past, premises: &mut Vec<Lit>) {
        let named = if self.flaw == Flaw::ShortReason { 1 } else { 2 };
        premises.extend(self.lits.iter().filter(|&&other| past.is_true(other)).take(named));
        if self.flaw == Flaw::LateReason {
            premises.push(lit);
        }
    }
}

fn add_at_most_two(solver: &mut Solver, lits: &[Lit], flaw: Flaw) -> u32 {
    let propagator = Box::new(AtMostTwo { lits: lits.to_vec(), flaw });
    solver.add_propagator(propagator, Pace::Global, lits.iter().map(|&lit| (lit, 0)), Label(0))
}

fn check_with(flaw: Flaw) -> Tally {
    check(
        6,
        |solver, lits| assert_eq!(add_at_most_two(solver, lits, flaw), 0),
        |values| values.iter().filter(|&&value| value).count() <= 2,
    )
}

#[test]
fn passes_a_sound_propagator() {
    // Each of the 15 pairs excludes the 4 other literals.
    assert_eq!(check_with(Flaw::None), Tally { models: 1 + 6 + 15, reasons: 15 * 4 });
}

#[test]
fn sees_through_helper_variables() {
    let build = |solver: &mut Solver, lits: &[Lit]| {
        let helpers: Vec<Lit> = lits.iter().map(|_| solver.new_lit()).collect();
        for (&lit, &helper) in lits.iter().zip(&helpers) {
            solver.add_clause(&[!lit, helper], Label(0));
        }
        add_at_most_two(solver, &helpers, Flaw::None);
    };
    let tally = check(4, build, |values| values.iter().filter(|&&value| value).count() <= 2);
    assert_eq!(tally, Tally { models: 1 + 4 + 6, reasons: 6 * 2 });
}

#[test]
#[should_panic(expected = "which the twin rejects")]
fn catches_an_extra_model() {
    check_with(Flaw::Lax);
}

#[test]
#[should_panic(expected = "search misses")]
fn catches_a_lost_model() {
    check_with(Flaw::Strict);
}

#[test]
#[should_panic(expected = "which does not follow")]
fn catches_a_missing_premise() {
    check_with(Flaw::ShortReason);
}

#[test]
#[should_panic(expected = "was not true")]
fn catches_a_late_premise() {
    check_with(Flaw::LateReason);
}

#[test]
#[should_panic(expected = "search with postponement accepts")]
fn catches_a_propagator_that_cannot_be_postponed() {
    check_with(Flaw::NeedsChanges);
}
