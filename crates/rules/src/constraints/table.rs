//! A choice among listed ways, each a set of literals that hold together.
//!
//! The ways get no variables. Each literal has the bit set of the ways that need it, a way is lost once one of its
//! literals is false, and a literal holds once all the ways that are left need it.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

/// The tag for a conflict. Any other tag is the column of the deduced literal.
const NO_WAY_LEFT: u32 = u32::MAX;

/// Most tables have no more literals, and these have indices close together.
const REMEMBERED: usize = 32;

/// The ways, while they are being listed.
#[derive(Default)]
pub struct Ways {
    /// Each literal with its column, sorted.
    columns: Vec<(Lit, u32)>,
    /// The last few of those that were looked up, each at its variable modulo [`REMEMBERED`].
    recent: [(Lit, u32); REMEMBERED],
    /// A column and a way that needs it.
    entries: Vec<(u32, u32)>,
    /// The ways that name [`Lit::TRUE`]. It gets a column only if it is among the exact literals.
    naming_true: Vec<u32>,
    count: u32,
}

impl Ways {
    fn len(&self) -> usize {
        self.count as usize
    }

    #[inline]
    fn column(&mut self, lit: Lit) -> u32 {
        let slot = lit.var() % REMEMBERED;
        if self.recent[slot].0 != lit || lit.is_constant() {
            self.recent[slot] = (lit, self.look_up(lit));
        }
        self.recent[slot].1
    }

    fn look_up(&mut self, lit: Lit) -> u32 {
        let index = self.columns.binary_search_by_key(&lit, |&(known, _)| known).unwrap_or_else(|index| {
            self.columns.insert(index, (lit, self.columns.len() as u32));
            index
        });
        let (_, column) = self.columns[index];
        column
    }

    /// Lists a way, unless it needs [`Lit::FALSE`].
    pub fn add(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let start = self.entries.len();
        let mut names_true = false;
        for lit in lits {
            if lit == Lit::TRUE {
                names_true = true;
                continue;
            }
            if lit == Lit::FALSE {
                return self.entries.truncate(start);
            }
            let column = self.column(lit);
            self.entries.push((column, self.count));
        }
        if names_true {
            self.naming_true.push(self.count);
        }
        self.count += 1;
    }
}

/// All the literals of one of the ways hold, and those of `exact` that it does not name are false.
pub fn one_of(model: &mut Constraints, mut ways: Ways, exact: impl IntoIterator<Item = Lit>, pace: Pace) {
    if ways.count == 0 {
        return model.require(Lit::FALSE);
    }
    let exact: Vec<Lit> = exact.into_iter().filter(|&lit| lit != Lit::FALSE).collect();
    if exact.contains(&Lit::TRUE) {
        let column = ways.column(Lit::TRUE);
        ways.entries.extend(ways.naming_true.iter().map(|&way| (column, way)));
    }
    let words = ways.len().div_ceil(64);
    if !model.spend((ways.columns.len() + 2 * exact.len()) * words) {
        return;
    }
    let pairs: Vec<[usize; 2]> = exact.iter().map(|&lit| [lit, !lit].map(|lit| ways.column(lit) as usize)).collect();
    let mut all = vec![u64::MAX; words];
    all[words - 1] >>= 64 * words - ways.len();
    let mut needs = vec![0u64; ways.columns.len() * words];
    for &(column, way) in &ways.entries {
        needs[column as usize * words + way as usize / 64] |= 1 << (way % 64);
    }
    for [named, unnamed] in pairs {
        for word in 0..words {
            needs[unnamed * words + word] |= all[word] & !needs[named * words + word];
        }
    }
    let mut lits = vec![Lit::TRUE; ways.columns.len()];
    ways.columns.iter().for_each(|&(lit, column)| lits[column as usize] = lit);
    if ways.count == 1 {
        for (&lit, need) in lits.iter().zip(needs) {
            if need != 0 {
                model.require(lit);
            }
        }
        return;
    }
    let watches = lits.iter().map(|&lit| (!lit, 0)).collect();
    model.propagator(Table { lits, needs, left: all.clone(), all }, pace, watches);
}

struct Table {
    lits: Vec<Lit>,
    /// For each literal, the ways that need it.
    needs: Vec<u64>,
    /// The set of every way.
    all: Vec<u64>,
    /// The ways that are not lost, worked out afresh in each call.
    left: Vec<u64>,
}

fn remove(set: &mut [u64], gone: &[u64]) {
    set.iter_mut().zip(gone).for_each(|(word, gone)| *word &= !gone);
}

impl Propagator for Table {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let Table { lits, needs, all, left } = self;
        context.spend(needs.len());
        left.copy_from_slice(all);
        let columns = || lits.iter().zip(needs.chunks_exact(all.len()));
        for (&lit, need) in columns() {
            if context.is_false(lit) {
                remove(left, need);
            }
        }
        if left.iter().all(|&word| word == 0) {
            return context.imply_lazily(Lit::FALSE, NO_WAY_LEFT);
        }
        for ((&lit, need), tag) in columns().zip(0..) {
            if context.is_open(lit) && left.iter().zip(need).all(|(left, need)| left & !need == 0) {
                context.imply_lazily(lit, tag)?;
            }
        }
        Ok(())
    }

    /// Picks false literals greedily, until they account for every way that does without the deduced one.
    fn explain(&mut self, _: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let Table { lits, needs, all, left } = self;
        left.copy_from_slice(all);
        let columns = || lits.iter().zip(needs.chunks_exact(all.len()));
        if let Some((_, need)) = columns().nth(tag as usize) {
            remove(left, need);
        }
        while left.iter().any(|&word| word != 0) {
            let gain = |need: &[u64]| need.iter().zip(&*left).map(|(a, b)| (a & b).count_ones()).sum::<u32>();
            let best = columns().filter(|&(&lit, _)| past.is_false(lit)).max_by_key(|&(_, need)| gain(need));
            let (&lit, need) = best.expect("every other way was lost");
            premises.push(!lit);
            remove(left, need);
        }
    }
}
