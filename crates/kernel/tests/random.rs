//! The kernel against batsat and against brute force, on seeded random problems.

use batsat::{SolverInterface, lbool};
use enpitsu_kernel::{Budget, Conflict, Context, Label, Lit, Outcome, Pace, Past, Propagator, Solver};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn random_lits(rng: &mut Pcg64Mcg, vars: usize, count: usize) -> Vec<Lit> {
    (0..count).map(|_| Lit::of_var(rng.random_range(1..=vars)).is(rng.random())).collect()
}

fn with_vars(mut solver: Solver, vars: usize) -> Solver {
    while solver.var_count() <= vars {
        solver.new_lit();
    }
    solver
}

#[test]
fn agrees_with_batsat_under_assumptions() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut satisfied = 0;
    for round in 0..200 {
        // The last rounds are hard enough to restart and delete clauses.
        let vars = if round < 196 { rng.random_range(5..90) } else { 190 };
        let mut ours = with_vars(Solver::new(), vars);
        let mut theirs = batsat::BasicSolver::default();
        let peers: Vec<_> = (0..=vars).map(|_| theirs.new_var_default()).collect();
        let translate = |lits: &[Lit]| -> Vec<_> {
            lits.iter().map(|lit| batsat::Lit::new(peers[lit.var()], lit.is_positive())).collect()
        };
        let clauses: Vec<_> = (0..vars * 42 / 10).map(|_| random_lits(&mut rng, vars, 3)).collect();
        for clause in &clauses {
            ours.add_clause(clause, Label(0));
            theirs.add_clause_reuse(&mut translate(clause));
        }
        if round % 2 == 1 {
            ours.look_ahead((1..=vars).map(Lit::of_var), Label(0), &Budget::unlimited());
        }
        for assumed in [2, 0, 1] {
            let assumptions = random_lits(&mut rng, vars, assumed);
            let expected = theirs.solve_limited(&translate(&assumptions)) == lbool::TRUE;
            let outcome = ours.solve(&assumptions, &Budget::unlimited());
            assert_eq!(outcome, if expected { Outcome::Satisfied } else { Outcome::Refuted }, "round {round}");
            if expected {
                satisfied += 1;
                assert!(assumptions.iter().all(|&lit| ours.in_model(lit)));
                assert!(clauses.iter().all(|clause| clause.iter().any(|&lit| ours.in_model(lit))));
            }
        }
    }
    assert!((100..500).contains(&satisfied), "{satisfied} of 600 were satisfiable");
}

#[test]
fn looking_ahead_settles_only_what_fails_at_once() {
    let mut solver = with_vars(Solver::new(), 2);
    let [a, b] = [1, 2].map(Lit::of_var);
    solver.add_clause(&[a, b], Label(0));
    solver.add_clause(&[a, !b], Label(0));
    solver.look_ahead([a, b].into_iter(), Label(0), &Budget::unlimited());
    assert_eq!([a, b].map(|lit| solver.value(lit)), [Some(true), None]);
}

/// An odd number of the literals is true.
struct Odd {
    lits: Vec<Lit>,
    may_wait: bool,
}

impl Propagator for Odd {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        // At this cost it waits for every full assignment.
        if self.may_wait && context.postpones(1 << 30) {
            return Ok(());
        }
        let odd = self.lits.iter().filter(|&&lit| context.is_true(lit)).count() % 2 == 1;
        match self.lits.iter().copied().filter(|&lit| context.is_open(lit)).collect::<Vec<_>>()[..] {
            [] if !odd => context.imply_lazily(Lit::FALSE, 0),
            [last] => context.imply_lazily(last.is(!odd), 0),
            _ => Ok(()),
        }
    }

    fn explain(&mut self, lit: Lit, _: u32, past: Past, premises: &mut Vec<Lit>) {
        premises.extend(self.lits.iter().filter(|other| other.var() != lit.var()).map(|&l| l.is(past.is_true(l))));
    }
}

#[test]
fn counts_the_models_of_bounds_and_propagators() {
    const VARS: usize = 10;
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    for round in 0..400 {
        let mut solver = with_vars(Solver::new(), VARS);
        let mut bounds = Vec::new();
        for _ in 0..4 {
            let terms: Vec<_> =
                random_lits(&mut rng, VARS, 6).into_iter().map(|l| (l, rng.random_range(0..5))).collect();
            let bound = rng.random_range(3..10);
            solver.add_at_most(terms.iter().copied(), bound, Label(0));
            bounds.push((terms, bound));
        }
        let odd = random_lits(&mut rng, VARS, 4);
        let watches = odd.iter().flat_map(|&lit| [(lit, 0), (!lit, 0)]);
        solver.add_propagator(
            Box::new(Odd { lits: odd.clone(), may_wait: round % 2 == 0 }),
            Pace::Local,
            watches,
            Label(0),
        );

        let expected = (0u32..1 << VARS).filter(|bits| {
            let holds = |lit: Lit| (bits >> (lit.var() - 1) & 1 == 1) == lit.is_positive();
            let weight = |terms: &[(Lit, u32)]| {
                terms.iter().filter(|&&(lit, _)| holds(lit)).map(|&(_, weight)| i64::from(weight)).sum::<i64>()
            };
            odd.iter().filter(|&&lit| holds(lit)).count() % 2 == 1
                && bounds.iter().all(|(t, bound)| weight(t) <= *bound)
        });
        let mut count = 0;
        while solver.solve(&[], &Budget::unlimited()) == Outcome::Satisfied {
            count += 1;
            let other: Vec<_> = (1..=VARS).map(Lit::of_var).map(|lit| lit.is(!solver.in_model(lit))).collect();
            solver.add_clause(&other, Label(0));
        }
        assert_eq!(count, expected.count(), "round {round}");
    }
}

#[test]
fn a_propagator_added_after_a_search_without_decisions_still_gets_its_last_look() {
    let mut solver = Solver::new();
    for _ in 0..2 {
        // The spare variable is decided last, so the propagator is postponed and not woken again.
        let [a, b, spare] = [(); 3].map(|()| solver.new_lit());
        let watches = [a, !a, b, !b].map(|lit| (lit, 0));
        solver.add_propagator(Box::new(Odd { lits: vec![a, b], may_wait: true }), Pace::Local, watches, Label(0));
        assert_eq!(solver.solve(&[a, b], &Budget::unlimited()), Outcome::Refuted);
        solver.add_clause(&[a], Label(0));
        solver.add_clause(&[spare], Label(0));
        assert_eq!(solver.solve(&[], &Budget::unlimited()), Outcome::Satisfied);
    }
}

/// Thirteen pigeons in twelve holes, which clause learning cannot refute in any reasonable time.
fn hard_problem() -> Solver {
    let mut solver = Solver::new();
    let pigeons: Vec<Vec<Lit>> = (0..13).map(|_| (0..12).map(|_| solver.new_lit()).collect()).collect();
    pigeons.iter().for_each(|holes| solver.add_clause(holes, Label(0)));
    (0..12).for_each(|hole| solver.add_at_most(pigeons.iter().map(|holes| (holes[hole], 1)), 1, Label(0)));
    solver
}

#[test]
fn a_pool_is_shared_by_clones_and_derived_budgets() {
    let whole = Budget::unlimited().with_total_work(100_000);
    let part = whole.clone().with_total_work(20_000);
    let mut first = hard_problem();
    assert_eq!(first.solve(&[], &part), Outcome::Unknown);
    assert!(part.is_stopped() && !whole.is_stopped());
    assert_eq!([part.work_spent(), whole.work_spent()], [Some(first.work()); 2]);

    let mut second = hard_problem();
    assert_eq!(second.solve(&[], &whole.clone().with_work(10_000)), Outcome::Unknown);
    assert!(!whole.is_stopped());
    assert_eq!(second.solve(&[], &whole.clone().with_total_work(u64::MAX)), Outcome::Unknown);
    assert!(whole.is_stopped());
    assert_eq!(whole.work_spent(), Some(first.work() + second.work()));
    assert!(first.work() + second.work() < 105_000);
    assert_eq!(Budget::unlimited().with_work(1).work_spent(), None);
}

#[test]
fn probing_is_charged_once() {
    let (mut solver, budget) = (hard_problem(), Budget::unlimited().with_total_work(1000));
    solver.propagate(Pace::Last).unwrap();
    solver.probe(Lit::of_var(1)).unwrap();
    assert!(!solver.settle_up(&budget) && !solver.settle_up(&budget));
    assert_eq!(budget.work_spent(), Some(solver.work()));
    assert!(solver.settle_up(&budget.clone().with_work(1)));
    budget.charge(1000);
    assert!(solver.settle_up(&budget));
}

#[test]
fn a_budget_ends_a_hard_search() {
    let mut solver = hard_problem();
    assert_eq!(solver.solve(&[], &Budget::unlimited().with_work(50_000)), Outcome::Unknown);
    assert_eq!(solver.solve(&[], &Budget::unlimited().with_stop(|| true)), Outcome::Unknown);
}

#[test]
fn held_deductions_wait_and_name_their_source() {
    let mut solver = Solver::traced();
    let [a, b, c] = [(); 3].map(|()| solver.new_lit());
    solver.hold(b);
    solver.add_clause(&[a], Label(1));
    solver.add_clause(&[!a, b], Label(2));
    solver.add_at_most([(a, 1), (b, 1), (c, 1)], 2, Label(3));
    solver.propagate(Pace::Last).unwrap();
    let offer = solver.take_offers()[0];
    let mut premises = Vec::new();
    solver.premises(offer, &mut premises);
    assert_eq!((offer.lit, solver.source(offer).label, premises, solver.value(b)), (b, Label(2), vec![a], None));

    assert!(solver.probe(!b).is_err());
    solver.backtrack(0);
    solver.accept(b);
    solver.propagate(Pace::Last).unwrap();
    assert_eq!(solver.source(solver.inference(!c).unwrap()).label, Label(3));
}
