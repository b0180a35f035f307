//! Clauses in one arena, and their watch lists.
//!
//! A clause of three or more literals is watched through its first two. A binary clause lives in its two watches
//! alone. `watches[l]` is visited when `l` becomes true, so it holds the clauses that contain `!l`.

use crate::lit::{Label, Lit};
use crate::trail::{Conflict, Reason, Trail};

/// Set in a watch that is a whole binary clause.
const BINARY: u32 = 1 << 31;

// A clause in the arena is three words and then its literals.
/// The number of literals.
const LENGTH: usize = 0;
/// The label, or for a learnt clause its glue: the number of levels that it spanned.
const LABEL: usize = 1;
/// Where the last look for a literal to watch ended. Looking on from there keeps a long clause from costing the square
/// of its length (Gent 2013).
const RESUME: usize = 2;
const HEADER: usize = 3;

/// Set in the glue word of a learnt clause that took part in a conflict since the last reduction.
const USED: u32 = 1 << 30;
/// Learnt clauses with no more glue than this are the last to go, since they link one decision to one other
/// (Audemard and Simon 2009).
const CORE_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true the clause need not be read.
    blocker: Lit,
    /// The clause's offset, or `BINARY` and a label.
    clause: u32,
}

#[derive(Default)]
pub(crate) struct Clauses {
    /// The clauses of three or more literals. A clause is known by its offset here.
    arena: Vec<Lit>,
    watches: Vec<Vec<Watch>>,
    /// Offsets of the learnt clauses, ascending.
    learnt: Vec<u32>,
}

/// What became of a clause after one of its watched literals turned false.
enum Visit {
    /// Its other watched literal is true.
    Satisfied,
    /// It now watches another literal, and has left this list.
    Moved,
    /// All its literals are false but the watch's blocker.
    Unit(Reason),
}

/// The index of a literal that is not false, looking from `start` round to `start` again.
#[inline(always)]
fn find_open(lits: &[Lit], start: usize, trail: &Trail) -> Option<usize> {
    let (early, late) = lits.split_at(start);
    let is_open = |&lit: &Lit| trail.value(lit) >= 0;
    late.iter().position(is_open).map(|index| start + index).or_else(|| early.iter().position(is_open))
}

/// The literals of the clause at `start`.
#[inline]
fn lits_at(arena: &[Lit], start: usize) -> &[Lit] {
    &arena[start + HEADER..][..arena[start + LENGTH].index()]
}

impl Clauses {
    /// Makes room for the watches of this many variables. Adding a clause needs it, and a solver with none is spared it.
    #[inline]
    pub fn cover(&mut self, vars: usize) {
        if self.watches.len() < 2 * vars {
            self.watches.resize_with(2 * vars, Vec::new);
        }
    }

    #[inline]
    pub fn lits(&self, clause: u32) -> &[Lit] {
        lits_at(&self.arena, clause as usize)
    }

    #[inline]
    pub fn label(&self, clause: u32) -> Label {
        Label(self.arena[clause as usize + LABEL].code)
    }

    pub fn learnt_count(&self) -> usize {
        self.learnt.len()
    }

    /// Adds a clause of two or more literals, and returns the reason it gives for its first.
    pub fn add(&mut self, lits: &[Lit], label: Label) -> Reason {
        let Label(label_word) = label;
        let (clause, reason) = if lits.len() == 2 {
            (BINARY | label_word, Reason::Binary { premise: !lits[1], label })
        } else {
            let start = self.arena.len() as u32;
            self.arena.extend([lits.len() as u32, label_word, 0].map(Lit::word));
            self.arena.extend_from_slice(lits);
            (start, Reason::Clause(start))
        };
        self.watches[(!lits[0]).index()].push(Watch { blocker: lits[1], clause });
        self.watches[(!lits[1]).index()].push(Watch { blocker: lits[0], clause });
        reason
    }

    /// Adds a clause that [`Clauses::reduce`] may delete, unless it is binary.
    pub fn learn(&mut self, lits: &[Lit], glue: u32) -> Reason {
        let reason = self.add(lits, Label(glue | USED));
        if let Reason::Clause(clause) = reason {
            self.learnt.push(clause);
        }
        reason
    }

    /// Notes that a clause took part in a conflict.
    pub fn mark_used(&mut self, clause: u32) {
        // A clause that was given after the first was learnt gets the mark too. Its label is never read again.
        if self.learnt.first().is_some_and(|&first| clause >= first) {
            self.arena[clause as usize + LABEL].code |= USED;
        }
    }

    /// Visits the clauses in which `lit`, now true, falsifies a watched literal.
    #[inline]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let Some(list) = self.watches.get_mut(lit.index()).filter(|list| !list.is_empty()) else { return Ok(()) };
        let mut list = std::mem::take(list);
        // The list is compacted in place: watches are read at `next`, and those that stay are written at `kept`.
        let watches = &mut list[..];
        let (mut kept, mut next) = (0, 0);
        let mut result = Ok(());
        while let Some(&(mut watch)) = watches.get(next) {
            next += 1;
            match self.visit(&mut watch, lit, trail) {
                Visit::Satisfied => {}
                Visit::Moved => continue,
                Visit::Unit(reason) => {
                    if let Err(conflict) = trail.force(watch.blocker, reason) {
                        result = Err(conflict);
                        // This watch stays, and so do those not visited.
                        watches[kept] = watch;
                        watches.copy_within(next.., kept + 1);
                        kept += 1 + watches.len() - next;
                        break;
                    }
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        list.truncate(kept);
        self.watches[lit.index()] = list;
        result
    }

    /// Looks at one clause that watches `!lit`. If it reads the clause, the other watched literal becomes the blocker.
    #[inline(always)]
    fn visit(&mut self, watch: &mut Watch, lit: Lit, trail: &Trail) -> Visit {
        if trail.value(watch.blocker) > 0 {
            return Visit::Satisfied;
        }
        if watch.clause & BINARY != 0 {
            return Visit::Unit(Reason::Binary { premise: lit, label: Label(watch.clause & !BINARY) });
        }
        let start = watch.clause as usize;
        let length = self.arena[start + LENGTH].index();
        let [resume, first, second, rest @ ..] = &mut self.arena[start + RESUME..][..1 + length] else {
            unreachable!("a clause in the arena has three literals or more")
        };
        // One of the two watched literals is the false one, so this leaves the other without a branch.
        let other = Lit { code: first.code ^ second.code ^ (!lit).code };
        (*first, *second) = (other, !lit);
        watch.blocker = other;
        if trail.value(other) > 0 {
            return Visit::Satisfied;
        }
        let Some(open) = find_open(rest, resume.index(), trail) else {
            return Visit::Unit(Reason::Clause(watch.clause));
        };
        *resume = Lit::word(open as u32);
        std::mem::swap(second, &mut rest[open]);
        self.watches[(!*second).index()].push(*watch);
        Visit::Moved
    }

    /// Deletes the less useful half of the learnt clauses. Call at level 0, whose reasons search never reads.
    pub fn reduce(&mut self) {
        let Some(&first) = self.learnt.first() else { return };
        let doomed = self.less_useful_half();
        let learnt = std::mem::take(&mut self.learnt);

        // Every clause from the first learnt one on is taken out, and those that stay are added again.
        let tail = self.take_from(first);
        let mut start = 0;
        while start < tail.len() {
            let clause = first + start as u32;
            let (lits, label_word) = (lits_at(&tail, start), tail[start + LABEL].code);
            let was_given = learnt.binary_search(&clause).is_err();
            if was_given {
                self.add(lits, Label(label_word));
            } else if doomed.binary_search(&clause).is_err() {
                self.learnt.push(self.arena.len() as u32);
                self.add(lits, Label(label_word & !USED));
            }
            start += HEADER + lits.len();
        }
    }

    /// Offsets, ascending. Usefulness is core glue first, then recent use, then low glue, then youth.
    fn less_useful_half(&self) -> Vec<u32> {
        let mut ranked = self.learnt.clone();
        ranked.sort_by_key(|&clause| {
            let Label(word) = self.label(clause);
            let (glue, is_idle) = (word & !USED, word & USED == 0);
            (glue > CORE_GLUE, is_idle, glue, std::cmp::Reverse(clause))
        });
        let mut half = ranked.split_off(ranked.len() / 2);
        half.sort_unstable();
        half
    }

    /// Cuts the arena off at `first`, and drops the watches of the clauses cut off.
    fn take_from(&mut self, first: u32) -> Vec<Lit> {
        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause & BINARY != 0 || watch.clause < first);
        }
        self.arena.split_off(first as usize)
    }
}
