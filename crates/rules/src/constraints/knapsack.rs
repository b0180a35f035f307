//! Exact sums of weights: a literal is settled when no selection that makes the total has it the other way.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

/// Adds the argument, unless the total is past 127. It backs up [`Constraints::weigh_exactly`], which sees only bounds.
pub fn exact_sum(model: &mut Constraints, terms: Vec<(Lit, u32)>, total: i64, pace: Pace) {
    if (0..i64::from(u128::BITS)).contains(&total) {
        let watches = terms.iter().flat_map(|&(lit, _)| [(lit, 0), (!lit, 0)]).collect();
        let sum = ExactSum { terms, goal: 1 << total, open: Vec::new(), premises: Vec::new() };
        model.propagator(sum, pace, watches);
    }
}

struct OpenTerm {
    lit: Lit,
    weight: u32,
    /// The sums from which the open terms before this one can reach the goal.
    useful: u128,
}

/// Sets of sums are bit sets.
struct ExactSum {
    terms: Vec<(Lit, u32)>,
    goal: u128,
    open: Vec<OpenTerm>,
    premises: Vec<Lit>,
}

impl Propagator for ExactSum {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        context.spend(self.terms.len());
        self.open.clear();
        self.premises.clear();
        let (mut sums, mut useful) = (1u128, self.goal);
        for &(lit, weight) in &self.terms {
            if context.is_open(lit) {
                self.open.push(OpenTerm { lit, weight, useful });
                useful |= useful.unbounded_shr(weight);
            } else {
                self.premises.push(lit.is(context.is_true(lit)));
                sums = sums.unbounded_shl(if context.is_true(lit) { weight } else { 0 });
            }
        }
        if sums & useful == 0 {
            return context.fail(0, &self.premises);
        }
        for &OpenTerm { lit, weight, useful } in self.open.iter().rev() {
            let with = sums.unbounded_shl(weight);
            let (can_take, can_leave) = (with & useful != 0, sums & useful != 0);
            if !can_take || !can_leave {
                context.imply(lit.is(can_take), 0, &self.premises)?;
            }
            sums |= with;
        }
        Ok(())
    }
}
