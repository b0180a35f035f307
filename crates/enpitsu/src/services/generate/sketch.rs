//! A quick estimate of how far logic up to a tier gets.
//!
//! The explainer takes the easiest step at every moment and words its reasons. A generator that tries a hundred boards
//! for each one it keeps only needs to know where the steps end. So this propagates freely, takes any refutation that
//! looks short enough, and tries again only near what has changed. It can be wrong either way, and only steers: the
//! explainer has the last word on every puzzle.

use enpitsu_kernel::{Budget, Conflict, Label, Outcome, Pace};

use super::trial::share;
use crate::board::{Answer, Place, Puzzle};
use crate::model::{Lit, Model, Purpose};
use crate::services::explain::{CHAIN, Changes, TOGETHER};
use crate::services::grade::Difficulty;

/// Chains are measured loosely here, so the longest ones are left to the explainer.
const SAFE_CHAIN: u32 = CHAIN - 2;

/// A place for each fact that stays open. `None` if the puzzle has no solution or the budget runs out. Knowing one
/// `solution` spares the suppositions that are true.
pub(super) fn sketch(puzzle: &Puzzle, solution: &Answer, ceiling: Difficulty, budget: &Budget) -> Option<Vec<Place>> {
    let mut model = propagated(puzzle, ceiling, budget)?;
    if ceiling > Difficulty::Easy && !open_places(&model).is_empty() {
        let links = if ceiling > Difficulty::Medium { SAFE_CHAIN } else { 0 };
        Prober::new(&mut model, solution, Limit { weight: TOGETHER, links }).run(&share(puzzle, budget))?;
    }
    Some(open_places(&model))
}

/// How many facts ever stronger logic leaves open, up to a `ceiling` of easy or medium. The strongest comes first.
pub(super) fn resistance(
    puzzle: &Puzzle,
    solution: &Answer,
    ceiling: Difficulty,
    budget: &Budget,
) -> Option<[usize; 4]> {
    let (mut model, mut left) = (propagated(puzzle, ceiling, budget)?, [0; 4]);
    let mut open = open_places(&model).len();
    if ceiling == Difficulty::Easy {
        return Some([open, 0, 0, 0]);
    }
    for (weight, left) in (1..=TOGETHER).zip(left.iter_mut().rev()) {
        if open > 0 && weight > 1 {
            Prober::new(&mut model, solution, Limit { weight, links: 0 }).run(&share(puzzle, budget))?;
            open = open_places(&model).len();
        }
        *left = open;
    }
    Some(left)
}

fn propagated(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Model> {
    let mut model = Model::sketched(puzzle, ceiling > Difficulty::Easy, budget)?;
    model.solver.propagate(if ceiling > Difficulty::Easy { Pace::Last } else { Pace::Global }).ok()?;
    Some(model)
}

/// Whether logic seems to solve a puzzle. The lean model that search uses settles most cases: either it propagates to
/// the end, or it finds a second solution.
pub(super) fn seems_solved(puzzle: &Puzzle, solution: &Answer, ceiling: Difficulty, budget: &Budget) -> bool {
    if ceiling > Difficulty::Easy {
        let Some(mut model) = Model::build(puzzle, Purpose::Solve, budget) else { return false };
        if model.solver.propagate(Pace::Last).is_ok() && open_places(&model).is_empty() {
            return true;
        }
        let truth: Vec<Lit> = model.literals(solution).into_iter().map(|literal| literal.0).collect();
        truth.iter().for_each(|&lit| model.solver.prefer(lit));
        model.any(truth.iter().map(|&lit| !lit));
        let quick = budget.clone().with_work(50 * puzzle.size.area() as u64);
        if model.solver.solve(&[], &quick) == Outcome::Satisfied {
            return false;
        }
    }
    sketch(puzzle, solution, ceiling, budget).is_some_and(|open| open.is_empty())
}

fn open_places(model: &Model) -> Vec<Place> {
    model.answer_facts().filter(|fact| model.solver.value(fact.lit).is_none()).map(|fact| fact.place).collect()
}

/// A refutation is taken if it has at most this many rule instances, or at most this many links.
#[derive(Clone, Copy)]
struct Limit {
    weight: u32,
    links: u32,
}

struct Prober<'a> {
    model: &'a mut Model,
    limit: Limit,
    changes: Changes,
    /// By literal: the round in which supposing it led nowhere.
    tried: Vec<u32>,
    /// By variable: where its fact stands.
    places: Vec<Option<Place>>,
    /// By literal: whether it is a step of a chain, and not a helper or a pencil mark rubbed out.
    written: Vec<bool>,
    seen: Vec<bool>,
}

impl Prober<'_> {
    fn new<'a>(model: &'a mut Model, solution: &Answer, limit: Limit) -> Prober<'a> {
        let count = model.solver.var_count();
        let (mut tried, mut places, mut written) = (vec![0; 2 * count], vec![None; count], vec![false; 2 * count]);
        for (lit, _) in model.literals(solution) {
            tried[lit.index()] = u32::MAX;
        }
        for fact in &model.facts {
            places[fact.lit.var()] = Some(fact.place);
            written[fact.lit.index()] = true;
            written[(!fact.lit).index()] = fact.otherwise.is_some();
        }
        Prober { changes: Changes::new(model.size), model, limit, tried, places, written, seen: vec![false; count] }
    }

    fn run(&mut self, budget: &Budget) -> Option<()> {
        let mut open: Vec<(Lit, Place)> =
            self.model.facts.iter().flat_map(|fact| [(fact.lit, fact.place), (!fact.lit, fact.place)]).collect();
        loop {
            open.retain(|&(lit, _)| self.model.solver.value(lit).is_none());
            let round = self.changes.round();
            for &(lit, place) in &open {
                let is_stale = self.tried[lit.index()] < self.changes.near(place);
                if is_stale && self.model.solver.value(lit).is_none() && self.refutes(lit) {
                    self.write(!lit)?;
                }
            }
            if self.changes.round() == round {
                return Some(());
            }
            if budget.is_spent(self.model.solver.work()) {
                return None;
            }
        }
    }

    fn write(&mut self, lit: Lit) -> Option<()> {
        let solver = &mut self.model.solver;
        let start = solver.trail().len();
        solver.accept(lit);
        solver.propagate(Pace::Last).ok()?;
        self.changes.note(solver.trail()[start..].iter().filter_map(|lit| self.places[lit.var()]));
        Some(())
    }

    fn refutes(&mut self, lit: Lit) -> bool {
        let (start, round) = (self.model.solver.trail().len(), self.changes.round());
        self.tried[lit.index()] = round;
        let refuted = match self.model.solver.probe(lit) {
            Err(conflict) => self.is_short(conflict, start),
            Ok(()) => {
                for followed in &self.model.solver.trail()[start..] {
                    self.tried[followed.index()] = self.tried[followed.index()].max(round);
                }
                false
            }
        };
        self.model.solver.backtrack(0);
        refuted
    }

    /// Counts the rule instances behind a conflict, and those of them that write something.
    fn is_short(&mut self, conflict: Conflict, start: usize) -> bool {
        let mut labels: Vec<Label> = Vec::new();
        let (mut weight, mut links, mut cone, mut premises) = (0, 0, Vec::new(), vec![!conflict.0.lit]);
        let mut next = Some((conflict.0, true));
        let is_within = |weight, links| weight <= self.limit.weight || links <= self.limit.links;
        while let Some((inference, is_link)) = next.filter(|_| is_within(weight, links)) {
            let source = self.model.solver.source(inference);
            if source.propagator || !labels.contains(&source.label) {
                let instance = self.model.instance(source.label);
                weight += instance.map_or(0, |instance| if instance.rule.technique { 2 } else { 1 });
                links += u32::from(is_link);
                labels.extend(instance.map(|_| source.label));
            }
            self.model.solver.premises(inference, &mut premises);
            let solver = &self.model.solver;
            let is_new = |lit: &Lit| solver.position(*lit) > start && !self.seen[lit.var()];
            let lit = std::iter::from_fn(|| premises.pop()).find(is_new);
            next = lit.and_then(|lit| Some((solver.inference(lit)?, self.written[lit.index()])));
            lit.iter().for_each(|lit| self.seen[lit.var()] = true);
            cone.extend(lit);
        }
        cone.iter().for_each(|lit| self.seen[lit.var()] = false);
        is_within(weight, links)
    }
}
