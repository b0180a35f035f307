//! When search starts afresh.
//!
//! It takes turns between two moods, as CaDiCaL does. A restless one restarts whenever recent clauses are worse than
//! usual, which suits proofs. A steady one follows the Luby sequence, which suits finding a solution.

/// Conflicts in the first turn of each mood: enough for most puzzles to end within the first. Later turns are longer.
const TURN: u64 = 1000;
/// Conflicts between steady restarts, multiplied by the Luby sequence. Of the order of MiniSat's 100.
const LUBY_UNIT: u64 = 64;
/// A restless restart needs this many conflicts, so that the recent glue says something about this run.
const SHORTEST_RUN: u64 = 8;
/// It also needs recent glue that is worse than usual by this factor, which is CaDiCaL's margin against noise.
const MARGIN: f64 = 1.1;
/// Conflicts that the two averages of glue span: about one run, and several turns.
const RECENT_SPAN: u64 = 32;
const USUAL_SPAN: u64 = 4096;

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
        self.recent += (f64::from(glue) - self.recent) / self.conflicts.min(RECENT_SPAN) as f64;
        self.usual += (f64::from(glue) - self.usual) / self.conflicts.min(USUAL_SPAN) as f64;
    }

    fn is_steady(&self) -> bool {
        self.turns.is_multiple_of(2)
    }

    /// Whether to restart now.
    pub fn is_due(&mut self) -> bool {
        let since = self.conflicts - self.last_restart;
        let is_due = if self.conflicts >= self.turn_ends {
            self.change_mood();
            true
        } else if self.is_steady() {
            let run_is_over = since >= LUBY_UNIT * luby(self.luby_index);
            if run_is_over {
                self.luby_index += 1;
            }
            run_is_over
        } else {
            since >= SHORTEST_RUN && self.recent >= MARGIN * self.usual
        };
        if is_due {
            self.last_restart = self.conflicts;
        }
        is_due
    }

    fn change_mood(&mut self) {
        self.turns += 1;
        let round = 1 + self.turns / 2;
        self.turn_ends = self.conflicts + TURN * round.pow(2);
        self.luby_index = 1;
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
