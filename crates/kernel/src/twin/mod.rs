//! Testing a constraint against its naive twin: a plain predicate over a full assignment.

mod reasons;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::{Budget, Label, Lit, Outcome, Solver};

/// Brute force doubles with each variable, and takes seconds at this many.
const MOST_VARIABLES: usize = 20;
/// More models than this means that helper variables are left free, and listing them would not end.
const MOST_MODELS: usize = 1 << MOST_VARIABLES;

/// A value for each variable in order, without the constant.
type Assignment = Vec<bool>;

/// How much [`check`] checked, so that a test can assert that it bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The assignments that the twin accepts.
    pub models: usize,
    /// The different inferences and conflicts of propagators whose premises were checked.
    pub reasons: usize,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.models += other.models;
        self.reasons += other.reasons;
    }
}

/// Checks the constraint that `build` adds over `variables` fresh literals against its twin, `holds`. It is quick
/// up to about 16 variables.
///
/// Search must find exactly the twin's models, with and without postponement. Then, along seeded random probes,
/// each deduction of a propagator must follow from the premises that it gives, which must have been true before it.
///
/// `build` may add helper variables. The twin does not see them, so reasons are checked against the values that
/// search finds for them in each of the twin's models.
///
/// # Panics
///
/// With a counter-example, in which `x1` is the first literal.
pub fn check(variables: usize, build: impl Fn(&mut Solver, &[Lit]), holds: impl Fn(&[bool]) -> bool) -> Tally {
    assert!(variables <= MOST_VARIABLES, "{variables} variables are too many for brute force");
    let built = |mut solver: Solver| {
        let lits: Vec<Lit> = (0..variables).map(|_| solver.new_lit()).collect();
        build(&mut solver, &lits);
        solver
    };
    let expected: BTreeSet<Assignment> = assignments(variables).filter(|values| holds(values)).collect();
    compare("search", &models(built(Solver::new()), variables), &expected);

    compare("a solver for search", &models(built(Solver::for_search(variables)), variables), &expected);

    let mut postponing = built(Solver::new());
    postponing.postpone_always();
    compare("search with postponement", &models(postponing, variables), &expected);

    let traced = built(Solver::traced());
    let with_helpers = traced.var_count() - 1;
    let extended = models(traced, with_helpers);
    compare("traced search", &extended.iter().map(|model| model[..variables].to_vec()).collect(), &expected);

    let reasons = reasons::check(|| built(Solver::traced()), variables, &Vec::from_iter(extended));
    Tally { models: expected.len(), reasons }
}

fn assignments(variables: usize) -> impl Iterator<Item = Assignment> {
    (0..1u32 << variables).map(move |bits| (0..variables).map(|index| bits >> index & 1 == 1).collect())
}

/// The positive literals of the first variables.
fn first_lits(variables: usize) -> impl Iterator<Item = Lit> {
    (1..=variables).map(Lit::of_var)
}

/// The literals that an assignment makes true.
fn true_lits(assignment: &[bool]) -> Vec<Lit> {
    first_lits(assignment.len()).zip(assignment).map(|(lit, &value)| lit.is(value)).collect()
}

/// Every assignment to the first variables that search extends to a model.
fn models(mut solver: Solver, variables: usize) -> BTreeSet<Assignment> {
    let mut found = BTreeSet::new();
    while solver.solve(&[], &Budget::unlimited()) == Outcome::Satisfied {
        let model: Assignment = first_lits(variables).map(|lit| solver.in_model(lit)).collect();
        // A traced solver does not drop the literals that are false for good, and must not watch them.
        let differs: Vec<Lit> =
            true_lits(&model).into_iter().filter(|&lit| solver.value(lit).is_none()).map(|lit| !lit).collect();
        solver.add_clause(&differs, Label::default());
        assert!(found.insert(model), "search found a model twice");
        assert!(found.len() <= MOST_MODELS, "the helper variables have too many values to list");
    }
    found
}

fn compare(search: &str, found: &BTreeSet<Assignment>, expected: &BTreeSet<Assignment>) {
    if let Some(extra) = found.difference(expected).next() {
        panic!("{search} accepts {:?}, which the twin rejects", true_lits(extra));
    }
    if let Some(missed) = expected.difference(found).next() {
        panic!("{search} misses {:?}, which the twin accepts", true_lits(missed));
    }
}
