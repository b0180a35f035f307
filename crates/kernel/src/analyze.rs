//! Learning a clause from a conflict: the first unique implication point, then minimisation.

use crate::lit::{Label, Lit};
use crate::solver::Solver;
use crate::trail::{Conflict, Reason};

const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by literals of the clause.
    Covered,
    /// Known not to follow from the clause.
    Needed,
}

#[derive(Default)]
pub(crate) struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<u32>,
    premises: Vec<Lit>,
    clause: Vec<Lit>,
    levels: Vec<u32>,
}

impl Analysis {
    fn mark(&mut self, lit: Lit, mark: Mark) {
        self.marks[lit.var()] = mark;
        self.marked.push(lit.var() as u32);
    }
}

impl Solver {
    fn level_of(&self, lit: Lit) -> u32 {
        self.trail.assigned[lit.var()].level
    }

    /// Learns from a conflict, jumps back and asserts what was learnt. Returns the clause's glue, or `None` if the
    /// conflict needs no decision.
    pub(crate) fn learn(&mut self, conflict: Conflict) -> Option<u32> {
        let mut work = std::mem::take(&mut self.analysis);
        work.marks.resize(self.var_count(), Mark::Unseen);
        work.premises.clear();
        self.premises(conflict.0, &mut work.premises);
        work.premises.push(!conflict.0.lit);
        // A propagator may notice a conflict some levels after it arose.
        let level = work.premises.iter().map(|&lit| self.level_of(lit)).max().unwrap_or(0);
        self.backtrack(level);
        let glue = (level > 0).then(|| {
            self.resolve(&mut work, level);
            self.minimise(&mut work);
            self.assert_learnt(&mut work)
        });
        self.analysis = work;
        glue
    }

    fn resolve(&mut self, work: &mut Analysis, level: u32) {
        work.clause.clear();
        work.clause.push(Lit::FALSE);
        let (mut open, mut position) = (0, self.trail.lits.len());
        loop {
            self.work += work.premises.len() as u64;
            while let Some(lit) = work.premises.pop() {
                if work.marks[lit.var()] == Mark::Unseen && self.level_of(lit) > 0 {
                    work.mark(lit, Mark::Covered);
                    self.order.favour(lit.var(), 1.0);
                    if self.level_of(lit) == level { open += 1 } else { work.clause.push(!lit) }
                }
            }
            position -= 1;
            while work.marks[self.trail.lits[position].var()] == Mark::Unseen {
                position -= 1;
            }
            let lit = self.trail.lits[position];
            open -= 1;
            if open == 0 {
                work.clause[0] = !lit;
                return;
            }
            let inference = self.trail.inference(lit);
            if let Reason::Clause(clause) = inference.reason {
                self.clauses.mark_used(clause);
            }
            self.premises(inference, &mut work.premises);
        }
    }

    fn minimise(&mut self, work: &mut Analysis) {
        let mut clause = std::mem::take(&mut work.clause);
        let levels = clause.iter().fold(0u64, |set, &lit| set | 1 << (self.level_of(lit) % 64));
        let asserted = clause[0];
        clause.retain(|&lit| lit == asserted || !self.follows(!lit, levels, 0, work));
        work.clause = clause;
        for var in work.marked.drain(..) {
            work.marks[var as usize] = Mark::Unseen;
        }
    }

    /// Whether the premises of `lit` are covered by the clause. Lazy reasons cost too much to ask for here.
    fn follows(&mut self, lit: Lit, levels: u64, depth: u32, work: &mut Analysis) -> bool {
        let inference = self.trail.inference(lit);
        if depth > MAX_DEPTH || matches!(inference.reason, Reason::Decision | Reason::Lazy { .. }) {
            return false;
        }
        let start = work.premises.len();
        self.premises(inference, &mut work.premises);
        let covered = (start..work.premises.len()).all(|index| {
            let premise = work.premises[index];
            let level = self.level_of(premise);
            if level == 0 || work.marks[premise.var()] != Mark::Unseen {
                return level == 0 || work.marks[premise.var()] == Mark::Covered;
            }
            let covered = levels >> (level % 64) & 1 == 1 && self.follows(premise, levels, depth + 1, work);
            work.mark(premise, if covered { Mark::Covered } else { Mark::Needed });
            covered
        });
        work.premises.truncate(start);
        covered
    }

    fn assert_learnt(&mut self, work: &mut Analysis) -> u32 {
        let clause = &mut work.clause;
        work.levels.clear();
        work.levels.extend(clause.iter().map(|&lit| self.level_of(lit)));
        let Some(second) = (1..clause.len()).max_by_key(|&index| work.levels[index]) else {
            self.backtrack(0);
            self.trail.assign(clause[0], Reason::Unit(Label::default()));
            return 1;
        };
        clause.swap(1, second);
        self.backtrack(work.levels[second]);
        work.levels.sort_unstable();
        work.levels.dedup();
        let glue = work.levels.len() as u32;
        let reason = self.clauses.learn(clause, glue);
        self.trail.assign(clause[0], reason);
        glue
    }
}
