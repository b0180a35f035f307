//! When search starts afresh.
//!
//! It takes turns between two moods, as CaDiCaL does. A restless one restarts whenever recent clauses are worse than
//! usual, which suits proofs. A steady one follows the Luby sequence, which suits finding a solution.

/// Conflicts in the first turn of each mood. Later turns are longer.
const TURN: u64 = 1000;
/// Conflicts between steady restarts, multiplied by the Luby sequence.
const LUBY_UNIT: u64 = 64;
/// A restless restart needs this many conflicts, and recent glue that is worse than usual by this factor.
const SHORTEST_RUN: u64 = 8;
const MARGIN: f64 = 1.1;

pub(crate) struct Restarts {
    conflicts: u64,
    last_restart: u64,
    turns: u64,
    turn_ends: u64,
    luby_index: u64,
    /// Moving averages of the glue of learnt clauses.
    recent: f64,
    usual: f64,
}

impl Restarts {
    pub fn new() -> Restarts {
        Restarts { conflicts: 0, last_restart: 0, turns: 0, turn_ends: TURN, luby_index: 1, recent: 0.0, usual: 0.0 }
    }

    pub fn note_conflict(&mut self, glue: u32) {
        self.conflicts += 1;
        self.recent += (f64::from(glue) - self.recent) / self.conflicts.min(32) as f64;
        self.usual += (f64::from(glue) - self.usual) / self.conflicts.min(4096) as f64;
    }

    fn is_steady(&self) -> bool {
        self.turns.is_multiple_of(2)
    }

    /// Whether to restart now.
    pub fn is_due(&mut self) -> bool {
        let since = self.conflicts - self.last_restart;
        if self.conflicts >= self.turn_ends {
            self.turns += 1;
            self.turn_ends = self.conflicts + TURN * (1 + self.turns / 2).pow(2);
            self.luby_index = 1;
        } else if self.is_steady() && since >= LUBY_UNIT * luby(self.luby_index) {
            self.luby_index += 1;
        } else if self.is_steady() || since < SHORTEST_RUN || self.recent < MARGIN * self.usual {
            return false;
        }
        self.last_restart = self.conflicts;
        true
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., counted from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

#[test]
fn luby_sequence() {
    assert_eq!((1..=15).map(luby).collect::<Vec<_>>(), [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
