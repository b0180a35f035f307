//! Which variable to decide next (VSIDS), and with which value (the one it last had).
//!
//! Once search has started, every open variable with any activity is in the heap. In a short search most have none, and
//! those are found by a scan.

use crate::lit::Lit;
use crate::trail::Trail;

/// The slot of a variable that is not in the heap.
const ABSENT: u32 = u32::MAX;
/// What a conflict leaves of older activity. Below MiniSat's 0.95, so that search stays near its latest conflicts.
const DECAY: f64 = 0.92;
/// Activities are multiplied by `RESCALE` when the bump passes `BUMP_LIMIT`, long before a float would overflow.
const BUMP_LIMIT: f64 = 1e100;
const RESCALE: f64 = 1e-100;

#[derive(Default)]
pub(crate) struct Order {
    activity: Vec<f64>,
    /// The value to try first.
    phase: Vec<bool>,
    heap: Vec<u32>,
    /// Each variable's index in `heap`. Empty until search starts, so that probing pays nothing for the heap.
    slot: Vec<u32>,
    /// Every variable before this one is assigned, or in the heap.
    scanned: usize,
    /// What a conflict adds to an activity. Raising it stands for decaying all the others.
    bump: f64,
}

impl Order {
    #[inline]
    fn reserve(&mut self, var_count: usize) {
        if self.phase.len() < var_count {
            self.phase.resize(var_count, false);
            self.activity.resize(var_count, 0.0);
        }
    }

    /// Takes in the variables that were added since the last search.
    pub fn start(&mut self, trail: &Trail) {
        let (known, count) = (self.slot.len(), trail.assigned.len());
        self.reserve(count);
        self.slot.resize(count, ABSENT);
        self.bump = self.bump.max(1.0);
        for var in (known..count).filter(|&var| trail.value(Lit::of_var(var)) == 0) {
            if self.activity[var] > 0.0 {
                self.insert(var);
            }
        }
    }

    #[inline]
    pub fn prefer(&mut self, lit: Lit) {
        self.reserve(lit.var() + 1);
        self.phase[lit.var()] = lit.is_positive();
    }

    pub fn favour(&mut self, var: usize, weight: f64) {
        self.reserve(var + 1);
        self.activity[var] += weight * self.bump.max(1.0);
        match self.slot.get(var) {
            Some(&ABSENT) => self.insert(var),
            Some(&slot) => self.sift_up(slot as usize),
            None => {}
        }
    }

    /// Notes that an assigned variable took part in a conflict.
    #[inline]
    pub fn bump(&mut self, var: usize) {
        self.activity[var] += self.bump;
        if self.slot[var] != ABSENT {
            self.sift_up(self.slot[var] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > BUMP_LIMIT {
            self.activity.iter_mut().for_each(|activity| *activity *= RESCALE);
            self.bump *= RESCALE;
        }
    }

    /// Takes back a variable that backtracking has opened, and remembers its value.
    #[inline]
    pub fn release(&mut self, lit: Lit) {
        if let Some(&slot) = self.slot.get(lit.var()) {
            self.phase[lit.var()] = lit.is_positive();
            self.scanned = self.scanned.min(lit.var());
            if slot == ABSENT && self.activity[lit.var()] > 0.0 {
                self.insert(lit.var());
            }
        }
    }

    /// The open variable that comes first.
    pub fn peek(&mut self, trail: &Trail) -> Option<u32> {
        if trail.is_full() {
            return None;
        }
        let is_assigned = |var: usize| trail.value(Lit::of_var(var)) != 0;
        while let Some(&var) = self.heap.first() {
            if !is_assigned(var as usize) {
                return Some(var);
            }
            self.heap.swap_remove(0);
            self.slot[var as usize] = ABSENT;
            if !self.heap.is_empty() {
                self.sift_down();
            }
        }
        while is_assigned(self.scanned) {
            self.scanned += 1;
        }
        Some(self.scanned as u32)
    }

    pub fn pick(&mut self, trail: &Trail) -> Option<Lit> {
        let var = self.peek(trail)? as usize;
        Some(Lit::of_var(var).is(self.phase[var]))
    }

    fn insert(&mut self, var: usize) {
        self.heap.push(var as u32);
        self.sift_up(self.heap.len() - 1);
    }

    /// Ties go to the older variable, which keeps early decisions close together on a board.
    #[inline]
    pub fn before(&self, a: u32, b: u32) -> bool {
        let (x, y) = (self.activity[a as usize], self.activity[b as usize]);
        x > y || (x == y && a < b)
    }

    #[inline]
    fn put(&mut self, at: usize, var: u32) {
        self.heap[at] = var;
        self.slot[var as usize] = at as u32;
    }

    fn sift_up(&mut self, mut at: usize) {
        let var = self.heap[at];
        while at > 0 && self.before(var, self.heap[(at - 1) / 2]) {
            self.put(at, self.heap[(at - 1) / 2]);
            at = (at - 1) / 2;
        }
        self.put(at, var);
    }

    fn sift_down(&mut self) {
        let (var, mut at) = (self.heap[0], 0);
        while 2 * at + 1 < self.heap.len() {
            let mut child = 2 * at + 1;
            if child + 1 < self.heap.len() && self.before(self.heap[child + 1], self.heap[child]) {
                child += 1;
            }
            if !self.before(self.heap[child], var) {
                break;
            }
            self.put(at, self.heap[child]);
            at = child;
        }
        self.put(at, var);
    }
}
