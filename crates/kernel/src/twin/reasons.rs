//! Checking propagators' reasons along random probes.

use std::collections::HashSet;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Assignment, first_lits, true_lits};
use crate::{Conflict, Inference, Lit, Pace, Solver};

/// Fresh solvers to walk with. Each aims at another model, and they take milliseconds together.
const WALKS: usize = 40;
/// Steps in a walk: enough to fill 16 variables and back out several times.
const STEPS: usize = 60;
/// The chance of backtracking with no conflict. Low, so that most walks get deep.
const RETREAT: f64 = 0.1;
/// The chance that a probe agrees with the walk's model. Random values alone would mostly fail near the top.
const ON_COURSE: f64 = 0.7;

/// Walks through solvers made by `built`, and returns how many different reasons held in all of `models`.
pub(super) fn check(built: impl Fn() -> Solver, variables: usize, models: &[Assignment]) -> usize {
    let mut audit = Audit { models, proved: HashSet::new() };
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for walk in 0..WALKS {
        let mut solver = built();
        // Every other walk starts as an explanation does, with deductions held back.
        if walk % 2 == 1 {
            first_lits(variables).for_each(|lit| solver.hold(lit));
        }
        if audit.start(&mut solver) {
            audit.walk(&mut solver, &mut rng);
        }
    }
    audit.proved.len()
}

fn is_true(model: &[bool], lit: Lit) -> bool {
    if lit.is_constant() { lit == Lit::TRUE } else { model[lit.var() - 1] == lit.is_positive() }
}

#[derive(PartialEq, Eq, Hash)]
struct Claim {
    premises: Vec<Lit>,
    conclusion: Lit,
}

struct Audit<'a> {
    models: &'a [Assignment],
    proved: HashSet<Claim>,
}

impl Audit<'_> {
    /// Reaches the fixed point of level 0, taking every offer. Returns false if there is a conflict instead.
    fn start(&mut self, solver: &mut Solver) -> bool {
        loop {
            let result = solver.propagate(Pace::Last);
            self.check_state(solver, result);
            if result.is_err() {
                return false;
            }
            let offers = solver.take_offers();
            if offers.is_empty() {
                return true;
            }
            for offer in offers {
                self.check_inference(solver, offer);
                match solver.value(offer.lit) {
                    None => solver.accept_offer(offer),
                    Some(true) => {}
                    Some(false) => return false,
                }
            }
        }
    }

    fn walk(&mut self, solver: &mut Solver, rng: &mut Pcg64Mcg) {
        let aim = self.models.choose(rng);
        for _ in 0..STEPS {
            let open = first_lits(solver.var_count() - 1).filter(|&lit| solver.value(lit).is_none()).choose(rng);
            let mut goes_on = false;
            if let Some(lit) = open {
                let value = match aim {
                    Some(model) if rng.random_bool(ON_COURSE) => is_true(model, lit),
                    _ => rng.random(),
                };
                let result = solver.probe(lit.is(value));
                self.check_state(solver, result);
                goes_on = result.is_ok() && !rng.random_bool(RETREAT);
            }
            if !goes_on && solver.trail.level() > 0 {
                solver.backtrack(rng.random_range(0..solver.trail.level()));
            }
        }
    }

    /// Checks the whole trail and not only its new part, since a lazy reason may be asked for at any later time.
    fn check_state(&mut self, solver: &mut Solver, result: Result<(), Conflict>) {
        for lit in solver.trail().to_vec() {
            if let Some(inference) = solver.inference(lit) {
                self.check_inference(solver, inference);
            }
        }
        if let Err(Conflict(inference)) = result {
            self.check_inference(solver, inference);
        } else if solver.trail.is_full() {
            let full: Assignment =
                first_lits(solver.var_count() - 1).map(|lit| solver.value(lit) == Some(true)).collect();
            assert!(self.models.contains(&full), "probing accepts {:?}, which is no model", solver.trail());
        }
    }

    fn check_inference(&mut self, solver: &mut Solver, inference: Inference) {
        let Some(firing) = solver.source(inference).propagator else { return };
        let mut premises = Vec::new();
        solver.premises(inference, &mut premises);
        let conclusion = inference.lit;
        let describe = |premises: &[Lit]| {
            let verdict = if conclusion == Lit::FALSE { "a conflict".to_owned() } else { format!("{conclusion:?}") };
            format!("propagator {} (tag {}) deduces {verdict} from {premises:?}", firing.index, firing.tag)
        };

        let before = &solver.trail()[..inference.position as usize];
        if let Some(late) = premises.iter().find(|premise| !before.contains(premise)) {
            panic!("{}, but {late:?} was not true before it, in {before:?}", describe(&premises));
        }

        premises.sort_unstable();
        let claim = Claim { premises, conclusion };
        if self.proved.contains(&claim) {
            return;
        }
        let refutes = |model: &&Assignment| {
            !is_true(model, conclusion) && claim.premises.iter().all(|&premise| is_true(model, premise))
        };
        if let Some(model) = self.models.iter().find(refutes) {
            panic!("{}, which does not follow: the twin accepts {:?}", describe(&claim.premises), true_lits(model));
        }
        self.proved.insert(claim);
    }
}
