//! Logic and counting.

use enpitsu_kernel::{TruthTable, truth_table};

use super::{Builder, Choice, Constraints, Lit};

/// Up to this many possible counts each get bounds of their own, which propagate more and grow with the square.
const FEW_COUNTS: usize = 12;

static EVEN: TruthTable = truth_table!(|ones| ones.count_ones() % 2 == 0);
/// One to four of five literals hold.
static EXACTLY: [TruthTable; 4] = [
    truth_table!(|ones| ones.count_ones() == 1),
    truth_table!(|ones| ones.count_ones() == 2),
    truth_table!(|ones| ones.count_ones() == 3),
    truth_table!(|ones| ones.count_ones() == 4),
];

impl Builder {
    /// A literal defined as "one or more of these hold".
    pub fn or(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let mut open = std::mem::take(&mut self.scratch);
        open.clear();
        lits.into_iter().filter(|&lit| self.known(lit) != Some(false)).for_each(|lit| open.push(lit));
        let any = match open[..] {
            [] => Lit::FALSE,
            [only] => only,
            _ if open.iter().any(|&lit| self.known(lit) == Some(true)) => Lit::TRUE,
            _ => {
                let result = self.helper();
                self.definitions().equal_any(result, open.iter().copied());
                result
            }
        };
        self.scratch = open;
        any
    }

    /// A literal defined as "all of these hold".
    pub fn and(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.or(lits.into_iter().map(|lit| !lit))
    }

    /// A literal defined as "the two have the same value", for choices that each have one.
    pub fn same_value(&mut self, a: &Choice, b: &Choice) -> Lit {
        if a.options().all(|(value, _)| b.is(value) == Lit::FALSE) {
            return Lit::FALSE;
        }
        for (certain, other) in [(a, b), (b, a)] {
            if let Some((value, _)) = certain.options().find(|&(_, lit)| lit == Lit::TRUE) {
                return other.is(value);
            }
        }
        let same = self.helper();
        let mut model = self.definitions();
        for (value, lit) in a.options() {
            model.any([!lit, !b.is(value), same]);
            model.any([!same, !lit, b.is(value)]);
        }
        b.options().for_each(|(value, lit)| model.any([!same, !lit, a.is(value)]));
        same
    }
}

impl Constraints<'_> {
    #[inline]
    pub fn require(&mut self, lit: Lit) {
        self.any([lit]);
    }

    /// The literals do not all hold.
    #[inline]
    pub fn forbid(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.any(lits.into_iter().map(|lit| !lit));
    }

    #[inline]
    pub fn implies(&mut self, condition: Lit, result: Lit) {
        self.any([!condition, result]);
    }

    pub fn implies_any(&mut self, condition: Lit, results: impl IntoIterator<Item = Lit>) {
        self.any(results.into_iter().chain([!condition]));
    }

    pub fn equal(&mut self, a: Lit, b: Lit) {
        self.implies(a, b);
        self.implies(b, a);
    }

    /// `result` holds exactly when one or more of the literals do.
    pub fn equal_any(&mut self, result: Lit, lits: impl IntoIterator<Item = Lit> + Clone) {
        lits.clone().into_iter().for_each(|lit| self.implies(lit, result));
        self.implies_any(result, lits);
    }

    /// `result` holds exactly when `a` and `b` differ.
    #[inline]
    pub fn equal_differ(&mut self, result: Lit, a: Lit, b: Lit) {
        if self.is_for_search() {
            return self.gate(&[result, a, b], &EVEN);
        }
        for clause in [[!result, a, b], [!result, !a, !b], [result, !a, b], [result, a, !b]] {
            self.any(clause);
        }
    }

    /// The literals follow one of the patterns, each a bit set of those that hold. At most 64 literals.
    pub fn one_of_patterns(&mut self, lits: &[Lit], patterns: &[u64]) {
        let chosen: Vec<Lit> =
            patterns.iter().map(|_| if patterns.len() == 1 { Lit::TRUE } else { self.helper() }).collect();
        self.any(chosen.iter().copied());
        for (index, &lit) in lits.iter().enumerate() {
            for holds in [true, false] {
                let agreeing = chosen.iter().zip(patterns).filter(|&(_, pattern)| (pattern >> index & 1 == 1) == holds);
                let agreeing = agreeing.map(|(&choice, _)| choice);
                if agreeing.clone().count() < patterns.len() {
                    self.implies_any(lit.is(holds), agreeing.clone());
                    agreeing.for_each(|choice| self.implies(choice, lit.is(holds)));
                }
            }
        }
    }

    pub fn at_most(&mut self, lits: impl IntoIterator<Item = Lit>, count: usize) {
        self.weigh_at_most(lits.into_iter().map(|lit| (lit, 1)), count as i64);
    }

    pub fn at_least(&mut self, lits: impl IntoIterator<Item = Lit> + Clone, count: usize) {
        let total = lits.clone().into_iter().count();
        self.weigh_at_most(lits.into_iter().map(|lit| (!lit, 1)), total as i64 - count as i64);
    }

    pub fn exactly(&mut self, lits: impl IntoIterator<Item = Lit> + Clone, count: usize) {
        if self.is_for_search() {
            return self.exactly_for_search(lits, count);
        }
        self.at_most(lits.clone(), count);
        if count == 1 { self.any(lits) } else { self.at_least(lits, count) }
    }

    /// Reads the literals once, and leaves out those that are settled.
    fn exactly_for_search(&mut self, lits: impl IntoIterator<Item = Lit>, count: usize) {
        let (mut open, mut wanted, mut total) = (std::mem::take(&mut self.scratch), count as i64, 0);
        open.clear();
        for lit in lits {
            total += 1;
            match self.known(lit) {
                Some(holds) => wanted -= i64::from(holds),
                None => open.push(lit),
            }
        }
        self.spend(total);
        self.count_open(&open, wanted);
        self.scratch = open;
    }

    fn count_open(&mut self, open: &[Lit], wanted: i64) {
        let spare = open.len() as i64 - wanted;
        if wanted < 0 || spare < 0 {
            self.require(Lit::FALSE);
        } else if wanted == 0 || spare == 0 {
            open.iter().for_each(|lit| self.require(lit.is(wanted > 0)));
        } else if open.len() <= EXACTLY.len() + 1 {
            self.gate(open, &EXACTLY[wanted as usize - 1]);
        } else {
            self.weigh_at_most(open.iter().map(|&lit| (lit, 1)), wanted);
            self.weigh_at_most(open.iter().map(|&lit| (!lit, 1)), spare);
        }
    }

    pub fn at_most_if(&mut self, condition: Lit, lits: impl IntoIterator<Item = Lit> + Clone, count: usize) {
        let total = lits.clone().into_iter().count();
        if total > count {
            // The condition weighs just enough to use up the room that the other literals would otherwise have.
            let terms = lits.into_iter().map(|lit| (lit, 1)).chain([(condition, (total - count) as u32)]);
            self.weigh_at_most(terms, total as i64);
        }
    }

    pub fn at_least_if(&mut self, condition: Lit, lits: impl IntoIterator<Item = Lit>, count: usize) {
        let off: Vec<Lit> = lits.into_iter().map(|lit| !lit).collect();
        match off.len().checked_sub(count) {
            Some(spare) => self.at_most_if(condition, off.iter().copied(), spare),
            None => self.require(!condition),
        }
    }

    pub fn exactly_if(&mut self, condition: Lit, lits: impl IntoIterator<Item = Lit> + Clone, count: usize) {
        if self.known(condition) != Some(false) {
            self.at_most_if(condition, lits.clone(), count);
            self.at_least_if(condition, lits, count);
        }
    }

    /// The weights of the true literals add up to `total`.
    pub fn weigh_exactly(&mut self, terms: &[(Lit, u32)], total: i64) {
        let all: i64 = terms.iter().map(|&(_, weight)| i64::from(weight)).sum();
        self.weigh_at_most(terms.iter().copied(), total);
        self.weigh_at_most(terms.iter().map(|&(lit, weight)| (!lit, weight)), all - total);
    }

    /// The number of true literals is the value of `count`, which has one.
    pub fn count_is(&mut self, lits: &[Lit], count: &Choice) {
        self.any(count.lits());
        let (values, options): (Vec<usize>, Vec<Lit>) =
            count.options().map(|(value, lit)| (value as usize, lit)).unzip();
        let (Some(&low), Some(&high)) = (values.first(), values.last()) else { return };
        self.at_most(lits.iter().copied(), high);
        self.at_least(lits.iter().copied(), low);
        if values.len() > FEW_COUNTS {
            return self.count_by_steps(lits, &values, &options);
        }
        for (&value, &option) in values.iter().zip(&options) {
            self.exactly_if(option, lits.iter().copied(), value);
        }
        // The bounds also tighten as values drop out, before any one value is certain.
        for split in 2..values.len() {
            let rest = values.len() - split;
            let not_high = !self.or(options[split..].iter().copied());
            self.at_most_if(not_high, lits.iter().copied(), values[split - 1]);
            let not_low = !self.or(options[..rest].iter().copied());
            self.at_least_if(not_low, lits.iter().copied(), values[rest]);
        }
    }

    /// One sum over the literals and a ladder of "the count is at least this", which stays linear in size.
    fn count_by_steps(&mut self, lits: &[Lit], values: &[usize], options: &[Lit]) {
        let mut terms: Vec<(Lit, u32)> = lits.iter().map(|&lit| (lit, 1)).collect();
        let mut at_least = Lit::FALSE;
        for rung in (1..values.len()).rev() {
            at_least = self.or([at_least, options[rung]]);
            self.definitions().forbid([at_least, options[rung - 1]]);
            terms.push((!at_least, (values[rung] - values[rung - 1]) as u32));
        }
        self.weigh_exactly(&terms, values[values.len() - 1] as i64);
    }
}
