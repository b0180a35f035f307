//! Any condition on up to five literals, given by its truth table.
//!
//! One look in a table does the work of all the clauses that would state the condition. A gate has no label, so this is
//! only for a solver that searches.

use crate::chains::Chains;
use crate::lit::Lit;
use crate::propagator::Past;
use crate::trail::{Conflict, Reason, Trail};

/// The most literals of a gate.
pub const WIDTH: usize = 5;
/// Each literal is a digit of a state: 0 if it is false, 1 if it is open and 2 if it is true.
const PLACES: [usize; WIDTH] = [1, 3, 9, 27, 81];
const STATES: usize = 243;
/// What follows in a state is a bit set: bit `i` if literal `i` is true, bit `WIDTH + i` if it is false, or else this.
const BROKEN: u32 = 2 * WIDTH as u32;

/// What a condition forces, for each way in which its literals can be true, false or open.
pub struct TruthTable {
    forced: [u16; STATES],
}

/// A [`TruthTable`] for `|ones| condition`, where bit `i` of `ones` says whether literal `i` is true.
#[macro_export]
macro_rules! truth_table {
    (|$ones:ident| $holds:expr) => {{
        let (mut allowed, mut $ones) = (0u32, 0u32);
        while $ones < u32::BITS {
            allowed |= ($holds as u32) << $ones;
            $ones += 1;
        }
        $crate::TruthTable::new(allowed)
    }};
}

impl TruthTable {
    /// Bit `ones` of `allowed` says whether the condition holds when the literals in the bit set `ones` do.
    pub const fn new(allowed: u32) -> TruthTable {
        /// For each literal, the rows of a truth table in which it is true.
        const ROWS: [u32; WIDTH] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
        let (mut forced, mut state) = ([0; STATES], 0);
        while state < STATES {
            let (mut rows, mut slot) = (allowed, 0);
            while slot < WIDTH {
                rows &= [!ROWS[slot], u32::MAX, ROWS[slot]][state / PLACES[slot] % 3];
                slot += 1;
            }
            while slot > 0 && rows != 0 {
                slot -= 1;
                if state / PLACES[slot] % 3 == 1 {
                    forced[state] |= ((rows & !ROWS[slot] == 0) as u16) << slot;
                    forced[state] |= ((rows & ROWS[slot] == 0) as u16) << (WIDTH + slot);
                }
            }
            forced[state] |= ((rows == 0) as u16) << BROKEN;
            state += 1;
        }
        TruthTable { forced }
    }
}

#[derive(Clone, Copy)]
struct Gate {
    lits: [Lit; WIDTH],
    table: &'static TruthTable,
}

impl Gate {
    #[inline(always)]
    fn state(&self, value: impl Fn(Lit) -> i8) -> usize {
        (0..WIDTH).map(|slot| (value(self.lits[slot]) + 1) as usize * PLACES[slot]).sum()
    }
}

#[derive(Default)]
pub(crate) struct Gates {
    all: Vec<Gate>,
    /// The gates of each variable, under its positive literal.
    pub around: Chains<u32>,
}

impl Gates {
    /// Adds a gate at level 0, and makes its first deductions.
    pub fn add(&mut self, lits: [Lit; WIDTH], table: &'static TruthTable, trail: &mut Trail) -> Result<(), Conflict> {
        let index = self.all.len() as u32;
        self.all.push(Gate { lits, table });
        for lit in lits {
            if trail.value(lit) == 0 {
                self.around.push(Lit::of_var(lit.var()), index);
            }
        }
        self.visit(index, trail)
    }

    #[inline]
    pub fn propagate(&self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        self.around.of(Lit::of_var(lit.var())).try_for_each(|(_, &index)| self.visit(index, trail))
    }

    #[inline(always)]
    fn visit(&self, index: u32, trail: &mut Trail) -> Result<(), Conflict> {
        let gate = &self.all[index as usize];
        let mut forced = gate.table.forced[gate.state(|lit| trail.value(lit))];
        while forced != 0 {
            let bit = forced.trailing_zeros();
            let lit =
                if bit == BROKEN { Lit::FALSE } else { gate.lits[bit as usize % WIDTH].is((bit as usize) < WIDTH) };
            trail.force(lit, Reason::Gate { index, bit })?;
            forced &= forced - 1;
        }
        Ok(())
    }

    /// The gate's literals that had values, less each one without which the deduction still follows.
    pub fn premises(&self, index: u32, bit: u32, past: Past, premises: &mut Vec<Lit>) {
        let gate = &self.all[index as usize];
        let mut state = gate.state(|lit| i8::from(past.is_true(lit)) - i8::from(past.is_false(lit)));
        for (lit, place) in gate.lits.into_iter().zip(PLACES).filter(|(lit, _)| !lit.is_constant()) {
            let digit = state / place % 3;
            let opened = state + place - digit * place;
            if digit == 1 || gate.table.forced[opened] & (1 << bit | 1 << BROKEN) != 0 {
                state = opened;
            } else {
                premises.push(lit.is(digit == 2));
            }
        }
    }
}
