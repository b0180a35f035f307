//! Clauses in one arena, and their watch lists.
//!
//! A clause of three or more literals is watched through its first two. A binary clause lives in its two watches
//! alone. `watches[l]` is visited when `l` becomes true, so it holds the clauses that contain `!l`.

use crate::lit::{Label, Lit};
use crate::trail::{Conflict, Reason, Trail};

const BINARY: u32 = 1 << 31;
/// A clause starts with its length, its label (or for a learnt clause its glue), and where the last look for a literal
/// to watch ended. Looking on from there keeps a long clause from costing the square of its length (Gent 2013).
const HEADER: usize = 3;
/// Set in the glue word of a learnt clause that took part in a conflict since the last reduction.
const USED: u32 = 1 << 30;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true the clause need not be read.
    blocker: Lit,
    /// The clause's offset, or `BINARY` and a label.
    clause: u32,
}

#[derive(Default)]
pub(crate) struct Clauses {
    arena: Vec<Lit>,
    watches: Vec<Vec<Watch>>,
    /// Offsets of the learnt clauses, ascending.
    learnt: Vec<u32>,
}

/// The index of a literal that is not false, looking from `start` round to `start` again.
#[inline(always)]
fn find_open(lits: &[Lit], start: usize, trail: &Trail) -> Option<usize> {
    let (early, late) = lits.split_at(start);
    let is_open = |&lit: &Lit| trail.value(lit) >= 0;
    late.iter().position(is_open).map(|index| start + index).or_else(|| early.iter().position(is_open))
}

impl Clauses {
    pub fn add_var(&mut self) {
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    pub fn lits(&self, clause: u32) -> &[Lit] {
        let start = clause as usize;
        &self.arena[start + HEADER..][..self.arena[start].index()]
    }

    pub fn label(&self, clause: u32) -> Label {
        Label(self.arena[clause as usize + 1].0)
    }

    pub fn learnt_count(&self) -> usize {
        self.learnt.len()
    }

    /// Adds a clause of two or more literals, and returns the reason it gives for its first.
    pub fn add(&mut self, lits: &[Lit], label: Label) -> Reason {
        let (clause, reason) = if lits.len() == 2 {
            (BINARY | label.0, Reason::Binary { premise: !lits[1], label })
        } else {
            let start = self.arena.len() as u32;
            self.arena.extend([Lit(lits.len() as u32), Lit(label.0), Lit(0)]);
            self.arena.extend_from_slice(lits);
            (start, Reason::Clause(start))
        };
        self.watches[(!lits[0]).index()].push(Watch { blocker: lits[1], clause });
        self.watches[(!lits[1]).index()].push(Watch { blocker: lits[0], clause });
        reason
    }

    pub fn learn(&mut self, lits: &[Lit], glue: u32) -> Reason {
        let reason = self.add(lits, Label(glue | USED));
        if let Reason::Clause(clause) = reason {
            self.learnt.push(clause);
        }
        reason
    }

    pub fn mark_used(&mut self, clause: u32) {
        // A clause that was given after the first was learnt gets the mark too. Its label is never read again.
        if self.learnt.first().is_some_and(|&first| clause >= first) {
            self.arena[clause as usize + 1].0 |= USED;
        }
    }

    /// Visits the clauses in which `lit`, now true, falsifies a watched literal.
    #[inline]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let mut list = std::mem::take(&mut self.watches[lit.index()]);
        let (watches, mut kept, mut next, mut result) = (&mut list[..], 0, 0, Ok(()));
        while let Some(&(mut watch)) = watches.get(next) {
            next += 1;
            if trail.value(watch.blocker) <= 0 {
                let reason = if watch.clause & BINARY != 0 {
                    Some(Reason::Binary { premise: lit, label: Label(watch.clause & !BINARY) })
                } else {
                    let start = watch.clause as usize;
                    let len = self.arena[start].index();
                    let [resume, first, second, rest @ ..] = &mut self.arena[start + HEADER - 1..][..len + 1] else {
                        unreachable!()
                    };
                    watch.blocker = Lit(first.0 ^ second.0 ^ (!lit).0);
                    (*first, *second) = (watch.blocker, !lit);
                    if trail.value(watch.blocker) > 0 {
                        None
                    } else if let Some(open) = find_open(rest, resume.index(), trail) {
                        *resume = Lit(open as u32);
                        std::mem::swap(second, &mut rest[open]);
                        self.watches[(!*second).index()].push(watch);
                        continue;
                    } else {
                        Some(Reason::Clause(watch.clause))
                    }
                };
                if let Some(Err(conflict)) = reason.map(|reason| trail.force(watch.blocker, reason)) {
                    result = Err(conflict);
                    watches[kept] = watch;
                    watches.copy_within(next.., kept + 1);
                    kept += 1 + watches.len() - next;
                    break;
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        list.truncate(kept);
        self.watches[lit.index()] = list;
        result
    }

    /// Deletes the less useful half of the learnt clauses. Call at level 0, whose reasons search never reads.
    pub fn reduce(&mut self) {
        let Some(&first) = self.learnt.first() else { return };
        let mut ranked = self.learnt.clone();
        ranked.sort_by_key(|&clause| {
            let (glue, used) = (self.label(clause).0 & !USED, self.label(clause).0 & USED != 0);
            (glue > 2, !used, glue, std::cmp::Reverse(clause))
        });
        let mut doomed = ranked.split_off(ranked.len() / 2);
        doomed.sort_unstable();

        let tail = self.arena.split_off(first as usize);
        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause & BINARY != 0 || watch.clause < first);
        }
        let learnt = std::mem::take(&mut self.learnt);
        let mut at = 0;
        while at < tail.len() {
            let (old, word) = (first + at as u32, tail[at + 1].0);
            let lits = &tail[at + HEADER..][..tail[at].index()];
            if learnt.binary_search(&old).is_err() {
                self.add(lits, Label(word));
            } else if doomed.binary_search(&old).is_err() {
                self.learnt.push(self.arena.len() as u32);
                self.add(lits, Label(word & !USED));
            }
            at += HEADER + lits.len();
        }
    }
}
