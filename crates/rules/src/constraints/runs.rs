//! The true literals of a line form runs of given lengths, in order.
//!
//! An automaton reads the line. It has a state for each cell of each run, and one for each gap before, between and
//! after them, which it may stay in. A set of states is a bit set, so one pass each way finds all that a line forces.

use std::ops::{BitAnd, BitOr};

use enpitsu_core::board::Size;
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

/// Words enough for the states of the longest line: one for each cell, and a gap at each end.
const WIDE: usize = (Size::MAX_SIDE + 2).div_ceil(64);

#[derive(Clone, Copy, PartialEq, Eq)]
struct States<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> States<WORDS> {
    const NONE: Self = States([0; WORDS]);

    fn only(state: usize) -> Self {
        States(std::array::from_fn(|word| u64::from(word == state / 64) << (state % 64)))
    }

    fn later(self) -> Self {
        States(std::array::from_fn(|word| self.0[word] << 1 | if word > 0 { self.0[word - 1] >> 63 } else { 0 }))
    }

    fn earlier(self) -> Self {
        States(std::array::from_fn(|word| self.0[word] >> 1 | self.0.get(word + 1).map_or(0, |next| next << 63)))
    }

    fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }
}

impl<const WORDS: usize> BitAnd for States<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        States(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for States<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        States(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

struct Automaton<const WORDS: usize> {
    on: States<WORDS>,
    off: States<WORDS>,
    /// The last gap, and the last cell of the last run.
    accepting: States<WORDS>,
}

impl<const WORDS: usize> Automaton<WORDS> {
    fn new(lengths: &[usize]) -> Self {
        let (mut on, mut off, mut gap) = (States::NONE, States::only(0), 0);
        for length in lengths {
            on = (1..=*length).fold(on, |on, cell| on | States::only(gap + cell));
            gap += length + 1;
            off = off | States::only(gap);
        }
        Automaton { on, off, accepting: States::only(gap) | States::only(gap).earlier() }
    }

    fn allowed(&self, value: Option<bool>) -> States<WORDS> {
        value.map_or(self.on | self.off, |is_on| if is_on { self.on } else { self.off })
    }

    /// The states of the next cell, whatever it holds.
    fn onward(&self, states: States<WORDS>) -> States<WORDS> {
        (states.later() | (states & self.off)) & self.allowed(None)
    }

    /// For each cell: the states from which the cells after it can be read to the end.
    fn look_back(&self, value: impl Fn(usize) -> Option<bool>, viable: &mut [States<WORDS>]) {
        let mut states = self.accepting;
        for cell in (0..viable.len()).rev() {
            viable[cell] = states;
            states = states & self.allowed(value(cell));
            states = states.earlier() | (states & self.off);
        }
    }

    /// For each cell: the states that it has in some reading of the whole line.
    fn read(&self, value: impl Fn(usize) -> Option<bool>, possible: &mut [States<WORDS>]) {
        self.look_back(&value, possible);
        let mut states = States::only(0);
        for (cell, own) in possible.iter_mut().enumerate() {
            states = self.onward(states) & self.allowed(value(cell)) & *own;
            *own = states;
        }
    }
}

/// The cells that runs take when they are packed together.
pub fn packed_length(lengths: &[usize]) -> usize {
    (lengths.iter().sum::<usize>() + lengths.len()).saturating_sub(1)
}

/// No length is 0, and the line has from one literal to [`Size::MAX_SIDE`].
pub fn runs(model: &mut Constraints, lits: Vec<Lit>, lengths: &[usize]) {
    match packed_length(lengths) {
        packed if packed > lits.len() => model.require(Lit::FALSE),
        packed if packed + 2 <= 64 => add::<1>(model, lits, lengths),
        _ => add::<WIDE>(model, lits, lengths),
    }
}

fn add<const WORDS: usize>(model: &mut Constraints, lits: Vec<Lit>, lengths: &[usize]) {
    let watches = lits.iter().flat_map(|&lit| [(lit, 0), (!lit, 0)]).collect();
    let (automaton, states) = (Automaton::<WORDS>::new(lengths), vec![States::NONE; lits.len()]);
    model.propagator(Runs { automaton, lits, states }, Pace::Local, watches);
}

struct Runs<const WORDS: usize> {
    automaton: Automaton<WORDS>,
    lits: Vec<Lit>,
    states: Vec<States<WORDS>>,
}

/// The tag of a conflict. Any other is the cell that was settled.
const NO_READING: u32 = u32::MAX;

impl<const WORDS: usize> Propagator for Runs<WORDS> {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let Runs { automaton, lits, states } = self;
        context.spend(lits.len());
        automaton.read(|cell| (!context.is_open(lits[cell])).then(|| context.is_true(lits[cell])), states);
        if states[0] == States::NONE {
            return context.imply_lazily(Lit::FALSE, NO_READING);
        }
        for ((&lit, own), cell) in lits.iter().zip(states).zip(0..) {
            if context.is_open(lit) && own.meets(automaton.on) != own.meets(automaton.off) {
                context.imply_lazily(lit.is(own.meets(automaton.on)), cell)?;
            }
        }
        Ok(())
    }

    /// With the conclusion denied there is no reading. Each known cell in turn is let go, if that leaves none.
    fn explain(&mut self, concluded: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let Runs { automaton, lits, states } = self;
        let value = |cell: usize| match cell as u32 == tag {
            true => Some(concluded != lits[cell]),
            false => [true, false].into_iter().find(|&is_on| past.is_true(lits[cell].is(is_on))),
        };
        automaton.look_back(value, states);
        let mut reached = States::only(0);
        for (cell, &viable) in states.iter().enumerate() {
            reached = automaton.onward(reached);
            if cell as u32 == tag {
                reached = reached & automaton.allowed(value(cell));
            } else if let Some(is_on) = value(cell).filter(|_| reached.meets(viable)) {
                reached = reached & automaton.allowed(Some(is_on));
                premises.push(lits[cell].is(is_on));
            }
        }
    }
}

/// All that a line still allows.
pub struct Layouts {
    /// For each run: the cells at which it can start, in order.
    pub starts: Vec<Vec<usize>>,
    /// For each cell: its value, if it has the same one in every layout.
    pub forced: Vec<Option<bool>>,
}

impl Layouts {
    /// `None` if the runs cannot be laid on what is `known`.
    pub fn of(lengths: &[usize], known: &[Option<bool>]) -> Option<Layouts> {
        match packed_length(lengths) {
            packed if packed > known.len() => None,
            packed if packed + 2 <= 64 => Layouts::read::<1>(lengths, known),
            _ => Layouts::read::<WIDE>(lengths, known),
        }
    }

    fn read<const WORDS: usize>(lengths: &[usize], known: &[Option<bool>]) -> Option<Layouts> {
        let (automaton, mut states) = (Automaton::<WORDS>::new(lengths), vec![States::NONE; known.len()]);
        automaton.read(|cell| known[cell], &mut states);
        (states[0] != States::NONE).then_some(())?;
        let firsts = lengths.iter().scan(1, |first, length| Some(std::mem::replace(first, *first + length + 1)));
        let starts = |first| (0..known.len()).filter(|&cell| states[cell].meets(States::only(first))).collect();
        let forced =
            |own: &States<WORDS>| Some(own.meets(automaton.on)).filter(|&is_on| is_on != own.meets(automaton.off));
        Some(Layouts { starts: firsts.map(starts).collect(), forced: states.iter().map(forced).collect() })
    }
}
