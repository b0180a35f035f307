//! Chains in which some links are steps of tier 2 that only a probe finds, such as two diagonal 3s forcing a line.
//!
//! Each such link is a short refutation inside the supposition. Looking for them multiplies the cost of a round, so
//! it is done last, only near what the supposition has changed, and only up to a fixed amount of work.

use super::reasoner::{Deduction, Reasoner, Status};
use super::refutation::Depth;
use super::support::Support;
use enpitsu_core::board::{Grid, Place, Rect};
use enpitsu_core::model::Lit;

/// How often the search for links goes round under one supposition.
const PASSES: usize = 5;
/// The work that one explanation may spend here.
const WORK: u64 = 60_000_000;

#[derive(Default)]
pub(super) struct Deep {
    /// By literal: the round in which it was last supposed.
    tried: Vec<u32>,
    spent: u64,
    /// The links found under the current supposition.
    links: Vec<(Lit, Support)>,
}

impl Deep {
    /// Why a literal holds, if it is one of the links.
    pub fn support_of(&self, wanted: Lit) -> Option<&Support> {
        self.links.iter().find(|(lit, _)| *lit == wanted).map(|(_, support)| support)
    }
}

impl Reasoner<'_> {
    /// Takes a step of tier 3 that has such links. The known solution only spares it the suppositions that are true.
    pub(super) fn deep_step(&mut self) -> bool {
        self.deep.tried.resize(2 * self.status.len(), 0);
        let mut wrong: Vec<Lit> = self.probes.truth.iter().map(|&lit| !lit).collect();
        wrong.extend(self.model.facts().iter().filter(|fact| fact.otherwise.is_none()).map(|fact| fact.lit));
        wrong.retain(|&lit| self.model.solver().value(lit).is_none() && self.probes.truth.binary_search(&lit).is_err());
        let is_stale = |lit: Lit| {
            self.fact(lit).is_some_and(|fact| self.deep.tried[lit.index()] < self.probes.changes.near(fact.place))
        };
        wrong.sort_by_cached_key(|&lit| (!is_stale(lit), std::cmp::Reverse(self.probes.reach[lit.index()])));
        wrong.dedup();
        // Once trial and error has been needed, the grade no longer depends on looking everywhere.
        wrong.retain(|&lit| self.top_tier < 4 || is_stale(lit));
        for lit in wrong {
            let before = self.model.solver().work();
            if self.deep.spent > WORK || self.is_out_of_budget() {
                break;
            }
            self.deep.tried[lit.index()] = self.probes.changes.round();
            let step = self.suppose_deeply(lit);
            self.deep.spent += self.model.solver().work() - before;
            if let Some(step) = step.filter(|step| step.tier <= 3) {
                self.take(Deduction { tier: 3, ..step });
                return true;
            }
        }
        false
    }

    fn suppose_deeply(&mut self, supposed: Lit) -> Option<Deduction> {
        let start = self.model.solver().trail().len();
        let conflict = self.extend(supposed, start).err();
        let step = conflict.map(|conflict| self.refutation(supposed, conflict, start, Depth::Whole));
        self.retreat(start, 0);
        self.deep.links.clear();
        step
    }

    /// Adds links until a rule breaks or there are no more.
    fn extend(&mut self, supposed: Lit, start: usize) -> Result<(), enpitsu_kernel::Conflict> {
        self.suppose_and_classify(supposed)?;
        let mut looked = start;
        for _ in 0..PASSES {
            let end = self.model.solver().trail().len();
            for lit in self.open_near(std::mem::replace(&mut looked, end)) {
                let (inner, level) = (self.model.solver().trail().len(), self.deep.links.len() as u32 + 1);
                if self.model.solver().value(lit).is_some() {
                    continue;
                }
                let step = self
                    .model
                    .solver_mut()
                    .probe(lit)
                    .err()
                    .and_then(|conflict| self.short_refutation(lit, conflict, inner));
                self.retreat(inner, level);
                if let Some(Deduction { link, size, .. }) = step {
                    let Support { pencil_causes: causes, facts, .. } = link.support;
                    self.deep.links.push((!lit, Support { causes, facts, weight: size, ..Support::default() }));
                    self.suppose_and_classify(!lit)?;
                }
            }
        }
        Ok(())
    }

    /// Probes, and marks the facts that follow as written, so that inner refutations stop at them.
    fn suppose_and_classify(&mut self, lit: Lit) -> Result<(), enpitsu_kernel::Conflict> {
        let start = self.model.solver().trail().len();
        self.status[lit.var()] = Status::Written;
        self.model.solver_mut().probe(lit)?;
        for position in start + 1..self.model.solver().trail().len() {
            let lit = self.model.solver().trail()[position];
            if let Some(inference) = self.fact(lit).and(self.model.solver().inference(lit)) {
                let support = self.support(inference, None);
                self.status[lit.var()] = self.quiet(lit, &support).unwrap_or(Status::Written);
            }
        }
        Ok(())
    }

    /// Both literals of each open fact next to a fact from this position of the trail on.
    fn open_near(&self, position: usize) -> Vec<Lit> {
        let (size, trail) = (self.model.size(), &self.model.solver().trail()[position..]);
        let mut near = Grid::filled(size, false);
        for cell in trail.iter().filter_map(|&lit| self.fact(lit)).map(|fact| fact.place.nearest_cell(size)) {
            let around = Rect { top: cell.row - 1, left: cell.col - 1, bottom: cell.row + 2, right: cell.col + 2 };
            around.cells().filter(|&cell| size.contains(cell)).for_each(|cell| near[cell] = true);
        }
        let is_near =
            |place: Place| !trail.is_empty() && (matches!(place, Place::Item(_)) || near[place.nearest_cell(size)]);
        let open = self
            .model
            .facts()
            .iter()
            .filter(|fact| self.model.solver().value(fact.lit).is_none() && is_near(fact.place));
        open.flat_map(|fact| [fact.lit, !fact.lit]).collect()
    }
}
