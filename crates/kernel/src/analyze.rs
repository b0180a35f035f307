//! Learning a clause from a conflict: the first unique implication point, then minimisation.

use crate::lit::{Label, Lit};
use crate::solver::Solver;
use crate::trail::{Conflict, Reason};

/// How far minimisation follows reasons back. It bounds the recursion, and giving up only leaves a clause longer.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by literals of the clause.
    Covered,
    /// Known not to follow from the clause.
    Needed,
}

/// Buffers that are kept between conflicts.
#[derive(Default)]
pub(crate) struct Analysis {
    /// By variable.
    marks: Vec<Mark>,
    /// The variables whose marks must be wiped.
    marked: Vec<u32>,
    /// A stack of true literals still to be looked at.
    premises: Vec<Lit>,
    /// The clause being learnt. Its first literal is the one that it asserts.
    clause: Vec<Lit>,
    levels: Vec<u32>,
}

/// A set of levels that may have false members, since levels 64 apart share a bit.
#[derive(Clone, Copy, Default)]
struct LevelSet {
    bits: u64,
}

impl LevelSet {
    fn with(self, level: u32) -> LevelSet {
        LevelSet { bits: self.bits | 1 << (level % u64::BITS) }
    }

    fn may_contain(self, level: u32) -> bool {
        self.bits >> (level % u64::BITS) & 1 == 1
    }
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
    pub(crate) fn learn(&mut self, Conflict(failed): Conflict) -> Option<u32> {
        let mut analysis = std::mem::take(&mut self.analysis);
        analysis.marks.resize(self.var_count(), Mark::Unseen);
        analysis.premises.clear();
        self.premises(failed, &mut analysis.premises);
        analysis.premises.push(!failed.lit);
        // A propagator may notice a conflict some levels after it arose.
        let level = analysis.premises.iter().map(|&lit| self.level_of(lit)).max().unwrap_or(0);
        self.backtrack(level);
        let glue = (level > 0).then(|| {
            self.resolve(&mut analysis, level);
            self.minimise(&mut analysis);
            self.assert_learnt(&mut analysis)
        });
        self.analysis = analysis;
        glue
    }

    /// Replaces the premises at `level` by their own premises, newest first, until only one of them is left.
    fn resolve(&mut self, analysis: &mut Analysis, level: u32) {
        analysis.clause.clear();
        // The first place is kept for the literal that is left.
        analysis.clause.push(Lit::FALSE);
        let mut unresolved = 0;
        let mut position = self.trail.lits.len();
        loop {
            self.work += analysis.premises.len() as u64;
            while let Some(lit) = analysis.premises.pop() {
                if analysis.marks[lit.var()] == Mark::Unseen && self.level_of(lit) > 0 {
                    analysis.mark(lit, Mark::Covered);
                    self.order.bump(lit.var());
                    if self.level_of(lit) == level { unresolved += 1 } else { analysis.clause.push(!lit) }
                }
            }
            position -= 1;
            while analysis.marks[self.trail.lits[position].var()] == Mark::Unseen {
                position -= 1;
            }
            let lit = self.trail.lits[position];
            unresolved -= 1;
            if unresolved == 0 {
                analysis.clause[0] = !lit;
                return;
            }
            let inference = self.trail.inference(lit);
            if let Reason::Clause(clause) = inference.reason {
                self.clauses.mark_used(clause);
            }
            self.premises(inference, &mut analysis.premises);
        }
    }

    /// Drops the literals that follow from the rest of the clause, and wipes the marks.
    fn minimise(&mut self, analysis: &mut Analysis) {
        let mut clause = std::mem::take(&mut analysis.clause);
        let levels = clause.iter().fold(LevelSet::default(), |set, &lit| set.with(self.level_of(lit)));
        let asserted = clause[0];
        clause.retain(|&lit| lit == asserted || !self.follows(!lit, levels, 0, analysis));
        analysis.clause = clause;
        for var in analysis.marked.drain(..) {
            analysis.marks[var as usize] = Mark::Unseen;
        }
    }

    /// Whether the premises of `lit` are covered by the clause. Lazy reasons cost too much to ask for here.
    fn follows(&mut self, lit: Lit, levels: LevelSet, depth: u32, analysis: &mut Analysis) -> bool {
        let inference = self.trail.inference(lit);
        if depth > MAX_DEPTH || matches!(inference.reason, Reason::Decision | Reason::Lazy { .. }) {
            return false;
        }
        let start = analysis.premises.len();
        self.premises(inference, &mut analysis.premises);
        let covered = (start..analysis.premises.len()).all(|index| {
            let premise = analysis.premises[index];
            let level = self.level_of(premise);
            if level == 0 {
                return true;
            }
            if analysis.marks[premise.var()] != Mark::Unseen {
                return analysis.marks[premise.var()] == Mark::Covered;
            }
            let covered = levels.may_contain(level) && self.follows(premise, levels, depth + 1, analysis);
            analysis.mark(premise, if covered { Mark::Covered } else { Mark::Needed });
            covered
        });
        analysis.premises.truncate(start);
        covered
    }

    /// Jumps back to the level at which the clause forces its first literal, and assigns it. Returns the glue.
    fn assert_learnt(&mut self, analysis: &mut Analysis) -> u32 {
        let clause = &mut analysis.clause;
        analysis.levels.clear();
        analysis.levels.extend(clause.iter().map(|&lit| self.level_of(lit)));
        let Some(second) = (1..clause.len()).max_by_key(|&index| analysis.levels[index]) else {
            self.backtrack(0);
            self.trail.assign(clause[0], Reason::Unit(Label::default()));
            return 1;
        };
        clause.swap(1, second);
        self.backtrack(analysis.levels[second]);
        analysis.levels.sort_unstable();
        analysis.levels.dedup();
        let glue = analysis.levels.len() as u32;
        self.clauses.cover(self.var_count());
        let reason = self.clauses.learn(clause, glue);
        self.trail.assign(clause[0], reason);
        glue
    }
}
