//! Finding a model's solutions one after another.

use enpitsu_kernel::{Budget, Outcome};

use super::{DEFINITION, Lit, Model};

/// The work that a search under a model's hunches may take before the plain search starts: about a second.
const HUNCH_WORK: u64 = 30_000_000;
/// The work for each cell that a search may take before a model's reserves join it. Most need far less.
const LEAN_WORK: u64 = 1500;
/// The work for each cell that looking ahead may take. On a large board with few clues it could take the area squared.
const LOOK_AHEAD_WORK: u64 = 200;

/// How a search departs from the usual one. It changes the time and the order of solutions, and never which there are.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub skips_hunches: bool,
    pub starts_reinforced: bool,
    pub is_reversed: bool,
}

impl Model<'_> {
    /// For a model that has not searched yet.
    pub fn tune(&mut self, tuning: Tuning) {
        if tuning.skips_hunches {
            self.builder.hunches.clear();
        }
        if tuning.starts_reinforced {
            self.reinforce();
        }
        if tuning.is_reversed {
            self.builder.solver.reverse_order();
        }
    }

    /// Settles the places that have two values, of which one fails at once. Places with more have too many to try.
    pub fn look_ahead(&mut self, budget: &Budget) {
        let budget = budget.clone().with_work(LOOK_AHEAD_WORK * self.puzzle.size.area() as u64);
        let two_valued = self.builder.facts.iter().filter(|fact| fact.otherwise.is_some());
        self.builder.solver.look_ahead(two_valued.map(|fact| fact.lit), DEFINITION, &budget);
    }

    /// Finds a solution that has not been excluded. Only solutions that it has found may be excluded.
    pub fn search(&mut self, budget: &Budget) -> Outcome {
        let outcome = self.search_in_stages(budget);
        let builder = &mut self.builder;
        if outcome == Outcome::Satisfied
            && let Some(restriction) = &builder.restriction
            && let Some(hunches) = (restriction.slack)(&builder.solver)
        {
            builder.hunches = hunches;
            builder.restriction = None;
        }
        outcome
    }

    fn search_in_stages(&mut self, budget: &Budget) -> Outcome {
        let builder = &mut self.builder;
        if !builder.hunches.is_empty() {
            if builder.solver.solve(&builder.hunches, &budget.clone().with_work(HUNCH_WORK)) == Outcome::Satisfied {
                return Outcome::Satisfied;
            }
            builder.hunches.clear();
        }
        let guard = builder.restriction.as_ref().map(|restriction| restriction.guard);
        if !self.reserves.is_empty() {
            let lean = budget.clone().with_work(LEAN_WORK * self.puzzle.size.area() as u64);
            match builder.solver.solve(guard.as_slice(), &lean) {
                Outcome::Unknown => self.reinforce(),
                outcome => return outcome,
            }
        }
        // A model that was abandoned part way may hold constraints on variables that it never got.
        if self.builder.spend(0) { self.builder.solver.solve(guard.as_slice(), budget) } else { Outcome::Unknown }
    }

    /// The literals of the last solution that search has not proved for all solutions.
    pub fn unproved(&self) -> Vec<Lit> {
        let open = self.answer_facts().filter(|fact| self.solver().value(fact.lit).is_none());
        open.map(|fact| fact.lit.is(self.solver().in_model(fact.lit))).collect()
    }

    pub fn exclude_solution(&mut self) {
        self.exclude(&self.unproved());
        self.builder.solver.shun_model();
    }

    /// From now on, this literal holds.
    pub fn require(&mut self, lit: Lit) {
        // The class of solutions that search keeps to may have none in which it does.
        self.builder.restriction = None;
        self.exclude(&[!lit]);
    }

    /// From now on, these literals do not all hold.
    pub fn exclude(&mut self, lits: &[Lit]) {
        let differs: Vec<Lit> = lits.iter().map(|&lit| !lit).collect();
        self.builder.solver.add_clause(&differs, DEFINITION);
    }
}
