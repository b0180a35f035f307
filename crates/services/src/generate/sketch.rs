//! A quick estimate of how far logic up to a tier gets.
//!
//! The explainer takes the easiest step at every moment and words its reasons. A generator that tries a hundred boards
//! for each one it keeps only needs to know where the steps end. So this propagates freely, takes any refutation that
//! looks short enough, and tries again only near what has changed. It can be wrong either way, and only steers: the
//! explainer has the last word on every puzzle.

use enpitsu_kernel::{Budget, Conflict, Label, Outcome, Pace};

use super::trial::paid_cells;
use crate::explain::{CHAIN, Changes, TOGETHER};
use enpitsu_core::Difficulty;
use enpitsu_core::board::{Answer, Place, Puzzle};
use enpitsu_core::model::{Lit, Model, Purpose};

/// Chains are measured loosely here, so the longest ones are left to the explainer.
const SAFE_CHAIN: u32 = CHAIN - 2;
/// How many of the first facts that logic finds a walk aims at: about those of its first two or three steps.
const FOOTHOLDS: usize = 12;
/// The work a cell for finding another solution. One that takes more is sooner noticed by logic's stopping.
const SEARCH_WORK: u64 = 100;
/// Where a search with this work a cell proves a puzzle unique, the explainer nearly always gets through by supposing.
const SUPPOSING_WORK: u64 = 300;
/// A round looks for another solution for each so many cells. A second search costs far less than a second model.
const CELLS_AN_AMBIGUITY: usize = 30;

/// A place for each fact that stays open. `None` if the puzzle has no solution or the budget runs out. Knowing one
/// `solution` spares the suppositions that are true.
///
/// Nothing is supposed while over `tame` facts are open. On a wide open board each supposition reaches everywhere.
pub(super) fn sketch(
    puzzle: &Puzzle,
    solution: &Answer,
    ceiling: Difficulty,
    tame: usize,
    budget: &Budget,
) -> Option<Vec<Place>> {
    let mut model = propagated(puzzle, ceiling, budget)?;
    if ceiling > Difficulty::Easy && (1..=tame).contains(&open_places(&model).len()) {
        let links = if ceiling > Difficulty::Medium { SAFE_CHAIN } else { 0 };
        Prober::new(&mut model, solution, Limit { weight: TOGETHER, links }).run(&glance(puzzle, budget))?;
    }
    Some(open_places(&model))
}

/// How many facts ever weaker logic leaves open, from the strongest. The last entry is how long the weakest takes, if
/// it leaves none.
pub(super) type Left = [usize; 6];

/// How well a puzzle with one solution holds out against logic up to some tier.
pub(super) struct Resistance {
    pub left: Left,
    /// Where the strongest logic that is needed gets its first hold.
    pub footholds: Vec<Place>,
}

impl Resistance {
    /// Whether even the strongest logic that was tried leaves something open.
    pub fn resists_all(&self) -> bool {
        self.left[0] > 0
    }
}

/// The `ceiling` is easy or medium. `None` if a second solution turns up.
pub(super) fn resistance(
    puzzle: &Puzzle,
    solution: &Answer,
    ceiling: Difficulty,
    budget: &Budget,
) -> Option<Resistance> {
    let mut lean = Model::build(puzzle, Purpose::Solve, budget)?;
    lean.solver_mut().propagate(Pace::Last).ok()?;
    let mut found = Resistance { left: [0; 6], footholds: first_places(&lean, 0) };
    found.left[4] = open_places(&lean).len();
    if found.left[4] == 0 {
        found.left[5] = depth(&mut lean);
        if ceiling > Difficulty::Easy {
            return Some(found);
        }
    } else if matches!(others(lean, solution, 1, SEARCH_WORK, budget), Others::At(_)) {
        return None;
    }
    let mut model = propagated(puzzle, ceiling, budget)?;
    let mut open = open_places(&model).len();
    if ceiling == Difficulty::Easy {
        found.left[0] = open;
        return Some(found);
    }
    for (weight, left) in (1..=TOGETHER).zip(found.left[..4].iter_mut().rev()) {
        if open > 0 && weight > 1 {
            let start = model.solver().trail().len();
            Prober::new(&mut model, solution, Limit { weight, links: 0 }).run(&glance(puzzle, budget))?;
            (open, found.footholds) = (open_places(&model).len(), first_places(&model, start));
        }
        *left = open;
    }
    Some(found)
}

/// The places of the first few facts that hold from this position of the trail on.
fn first_places(model: &Model, start: usize) -> Vec<Place> {
    let decided = model.facts().iter().filter(|fact| model.solver().value(fact.lit).is_some());
    let mut facts: Vec<(usize, Place)> = decided
        .map(|fact| (model.solver().position(fact.lit), fact.place))
        .filter(|&(position, _)| position >= start)
        .collect();
    facts.sort_unstable();
    facts.into_iter().take(FOOTHOLDS).map(|(_, place)| place).collect()
}

/// The lengths of the chains of deductions that lead to each fact, added up. A propagator's reasons cost too much to
/// ask for, so each run of its deductions is taken to rest on all that came before.
fn depth(model: &mut Model) -> usize {
    let (mut depths, mut premises) = (vec![0; model.solver().var_count()], Vec::new());
    let (mut deepest, mut run) = (0, None);
    for lit in model.solver().trail().to_vec() {
        let Some(inference) = model.solver().inference(lit) else { continue };
        run = model.solver().source(inference).propagator.is_some().then(|| run.unwrap_or(deepest));
        depths[lit.var()] = 1 + run.unwrap_or_else(|| {
            model.solver_mut().premises(inference, &mut premises);
            premises.drain(..).map(|premise| depths[premise.var()]).max().unwrap_or(0)
        });
        deepest = deepest.max(depths[lit.var()]);
    }
    model.answer_facts().map(|fact| depths[fact.lit.var()]).sum()
}

/// What short searches say of a puzzle's other solutions.
enum Others {
    None,
    /// The places in which some differ.
    At(Vec<Place>),
    Unknown,
}

/// Looks for up to `most` other solutions, each of which differs in other places than those before it. Each search gets
/// `work` for a cell.
fn others(mut model: Model, solution: &Answer, most: usize, work: u64, budget: &Budget) -> Others {
    let facts = model.literals(solution);
    let truth: Vec<Lit> = facts.iter().map(|&(lit, _)| lit).collect();
    model.exclude(&truth);
    let quick = budget.clone().with_work(work * model.size().area() as u64);
    let mut places = Vec::new();
    for _ in 0..most {
        truth.iter().for_each(|&lit| model.solver_mut().prefer(lit));
        match model.solver_mut().solve(&[], &quick) {
            Outcome::Satisfied => {}
            _ if !places.is_empty() => break,
            Outcome::Refuted => return Others::None,
            Outcome::Unknown => return Others::Unknown,
        }
        let differing: Vec<_> = facts.iter().filter(|&&(lit, _)| !model.solver().in_model(lit)).collect();
        for &(lit, place) in differing {
            model.exclude(&[!lit]);
            places.push(place);
        }
    }
    Others::At(places)
}

/// A board that takes more work than this is passed over, since many others can be tried in that time.
fn glance(puzzle: &Puzzle, budget: &Budget) -> Budget {
    let area = paid_cells(puzzle.size);
    budget.clone().with_work(area * area * 50)
}

fn propagated<'p>(puzzle: &'p Puzzle, ceiling: Difficulty, budget: &Budget) -> Option<Model<'p>> {
    let mut model = Model::build(puzzle, Purpose::Sketch { techniques: ceiling > Difficulty::Easy }, budget)?;
    model.solver_mut().propagate(if ceiling > Difficulty::Easy { Pace::Last } else { Pace::Global }).ok()?;
    Some(model)
}

/// Whether logic seems to solve a puzzle.
pub(super) fn seems_solved(puzzle: &Puzzle, solution: &Answer, ceiling: Difficulty, budget: &Budget) -> bool {
    stalls(puzzle, solution, ceiling, budget).is_some_and(|open| open.is_empty())
}

/// Places that logic seems not to reach. The lean model that search uses settles most cases: it propagates to the end,
/// finds other solutions, or shows so soon that there are none that suppositions will too.
pub(super) fn stalls(puzzle: &Puzzle, solution: &Answer, ceiling: Difficulty, budget: &Budget) -> Option<Vec<Place>> {
    if ceiling > Difficulty::Easy {
        let mut model = Model::build(puzzle, Purpose::Solve, budget)?;
        if model.solver_mut().propagate(Pace::Last).is_ok() && open_places(&model).is_empty() {
            return Some(Vec::new());
        }
        let may_suppose = ceiling > Difficulty::Medium;
        let work = if may_suppose { SUPPOSING_WORK } else { SEARCH_WORK };
        match others(model, solution, puzzle.size.area().div_ceil(CELLS_AN_AMBIGUITY), work, budget) {
            Others::At(places) => return Some(places),
            Others::None if may_suppose => return Some(Vec::new()),
            Others::None | Others::Unknown => {}
        }
    }
    sketch(puzzle, solution, ceiling, usize::MAX, budget)
}

fn open_places(model: &Model) -> Vec<Place> {
    model.answer_facts().filter(|fact| model.solver().value(fact.lit).is_none()).map(|fact| fact.place).collect()
}

/// A refutation is taken if it has at most this many rule instances, or at most this many links.
#[derive(Clone, Copy)]
struct Limit {
    weight: u32,
    links: u32,
}

struct Prober<'a, 'p> {
    model: &'a mut Model<'p>,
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

impl<'a, 'p> Prober<'a, 'p> {
    fn new(model: &'a mut Model<'p>, solution: &Answer, limit: Limit) -> Self {
        let count = model.solver().var_count();
        let (mut tried, mut places, mut written) = (vec![0; 2 * count], vec![None; count], vec![false; 2 * count]);
        for (lit, _) in model.literals(solution) {
            tried[lit.index()] = u32::MAX;
        }
        for fact in model.facts() {
            places[fact.lit.var()] = Some(fact.place);
            written[fact.lit.index()] = true;
            written[(!fact.lit).index()] = fact.otherwise.is_some();
        }
        Prober { changes: Changes::new(model.size()), model, limit, tried, places, written, seen: vec![false; count] }
    }

    fn run(&mut self, budget: &Budget) -> Option<()> {
        let mut open: Vec<(Lit, Place)> =
            self.model.facts().iter().flat_map(|fact| [(fact.lit, fact.place), (!fact.lit, fact.place)]).collect();
        loop {
            open.retain(|&(lit, _)| self.model.solver().value(lit).is_none());
            let round = self.changes.round();
            for &(lit, place) in &open {
                let is_stale = self.tried[lit.index()] < self.changes.near(place);
                if is_stale && self.model.solver().value(lit).is_none() {
                    if budget.is_stopped() {
                        return None;
                    }
                    if self.refutes(lit) {
                        self.write(!lit)?;
                    }
                }
            }
            if self.model.solver_mut().settle_up(budget) {
                return None;
            }
            if self.changes.round() == round {
                return Some(());
            }
        }
    }

    fn write(&mut self, lit: Lit) -> Option<()> {
        let solver = self.model.solver_mut();
        let start = solver.trail().len();
        solver.accept(lit);
        solver.propagate(Pace::Last).ok()?;
        self.changes.note(solver.trail()[start..].iter().filter_map(|lit| self.places[lit.var()]));
        Some(())
    }

    fn refutes(&mut self, lit: Lit) -> bool {
        let (start, round) = (self.model.solver().trail().len(), self.changes.round());
        self.tried[lit.index()] = round;
        let refuted = match self.model.solver_mut().probe(lit) {
            Err(conflict) => self.is_short(conflict, start),
            Ok(()) => {
                for followed in &self.model.solver().trail()[start..] {
                    self.tried[followed.index()] = self.tried[followed.index()].max(round);
                }
                false
            }
        };
        self.model.solver_mut().backtrack(0);
        refuted
    }

    /// Counts the rule instances behind a conflict, and those of them that write something.
    fn is_short(&mut self, Conflict(broken): Conflict, start: usize) -> bool {
        let mut labels: Vec<Label> = Vec::new();
        let (mut weight, mut links, mut cone, mut premises) = (0, 0, Vec::new(), vec![!broken.lit]);
        let mut next = Some((broken, true));
        let is_within = |weight, links| weight <= self.limit.weight || links <= self.limit.links;
        while let Some((inference, is_link)) = next
            && is_within(weight, links)
        {
            let source = self.model.solver().source(inference);
            if source.propagator.is_some() || !labels.contains(&source.label) {
                let instance = self.model.instance(source.label);
                weight += instance.map_or(0, |instance| if instance.technique.is_some() { 2 } else { 1 });
                links += u32::from(is_link);
                labels.extend(instance.map(|_| source.label));
            } else if !is_link && self.places[inference.lit.var()].is_some() {
                // The explainer counts each pencil mark that is rubbed out.
                weight += 1;
            }
            self.model.solver_mut().premises(inference, &mut premises);
            let solver = self.model.solver();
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
