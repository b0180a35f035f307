//! One column of a sum: a few small numbers, scaled or multiplied in pairs, that come to zero.
//!
//! The totals that the addends can reach are followed forwards and backwards as bit sets, and a value stays only if
//! it joins the two. Positive addends go first, so no total that matters is negative, and 128 bits nearly always do.

use enpitsu_core::model::{Choice, Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};
use num_bigint::BigUint;

/// `scale` times the value of one choice, or of two.
#[derive(Clone, Copy)]
pub(super) struct Addend {
    pub scale: i64,
    pub first: usize,
    pub second: Option<usize>,
}

/// What a column takes into account.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Only the values that are written in, and whether a digit may be 0.
    Written,
    /// Every value that has been ruled out.
    Candidates,
}

/// How much care goes into the reason for a deduction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasons {
    Quick,
    /// Cut down to what a player would cite.
    Thorough,
}

/// Cutting a reason down takes a pass over the column for each choice. Past this many words in all, it is left whole.
const CHEAP_WORDS: usize = 200;
/// The tag of a conflict, which is about no choice in particular.
const NO_CHOICE: u32 = u32::MAX >> 2;

/// The addends and `fixed` come to zero. No choice has a negative value.
pub(super) fn balance(
    model: &mut Constraints,
    choices: &[Choice],
    mut addends: Vec<Addend>,
    fixed: i64,
    sight: Sight,
    reasons: Reasons,
    pace: Pace,
) {
    if addends.is_empty() {
        return model.require(Lit::TRUE.is(fixed == 0));
    }
    addends.sort_by_key(|addend| addend.scale < 0);
    let options: Options = choices.iter().map(|choice| choice.options().collect()).collect();
    let top = |index: usize| options[index].last().map_or(0, |&(value, _)| i64::from(value));
    let reach = |addend: &Addend| addend.scale * top(addend.first) * addend.second.map_or(1, top);
    let side = |sign: i64| addends.iter().map(reach).chain([fixed]).map(|part| (part * sign).max(0)).sum::<i64>();
    let (span, words) = (side(1).min(side(-1)), 1 + side(1) as usize / 64);
    // Wide totals are paid for here, since one pass over them cannot be interrupted.
    if span >= 512 && !model.spend(words * (addends.len() + side(1) as usize / 100)) {
        return;
    }
    let wakes = |&(value, lit): &(i32, Lit)| match sight {
        Sight::Written => [Some(lit), (value == 0).then_some(!lit)],
        Sight::Candidates => [Some(!lit), None],
    };
    let watches: Vec<(Lit, u32)> = options.iter().flatten().flat_map(wakes).flatten().map(|lit| (lit, 0)).collect();
    let column = Setting { options, addends, fixed, reasons, sight };
    match span {
        ..128 => model.propagator(Balance::<u128>::new(column, 1), pace, watches),
        128..512 => model.propagator(Balance::<[u64; 8]>::new(column, 4), pace, watches),
        _ => model.propagator(Balance::<BigUint>::new(column, 4 * words), pace, watches),
    }
}

/// A set of totals from 0 up. A type of fixed width drops those that it cannot hold.
trait Totals: Clone + Default + 'static {
    /// The set of just 0.
    fn origin() -> Self;
    /// Each total plus `by`.
    fn moved(&self, by: i64) -> Self;
    fn meets(&self, other: &Self) -> bool;
    fn absorb(&mut self, other: Self);
}

impl Totals for u128 {
    fn origin() -> u128 {
        1
    }

    #[inline]
    fn moved(&self, by: i64) -> u128 {
        match by {
            0..128 => self << by,
            -127..0 => self >> -by,
            _ => 0,
        }
    }

    #[inline]
    fn meets(&self, other: &u128) -> bool {
        self & other != 0
    }

    #[inline]
    fn absorb(&mut self, other: u128) {
        *self |= other;
    }
}

impl Totals for [u64; 8] {
    fn origin() -> [u64; 8] {
        std::array::from_fn(|index| u64::from(index == 0))
    }

    #[inline]
    fn moved(&self, by: i64) -> [u64; 8] {
        let word = |index: i64| u128::from(self.get(index as usize).copied().unwrap_or(0));
        let (words, bits) = (by.div_euclid(64), by.rem_euclid(64));
        std::array::from_fn(|index| {
            ((word(index as i64 - words) << 64 | word(index as i64 - words - 1)) << bits >> 64) as u64
        })
    }

    #[inline]
    fn meets(&self, other: &[u64; 8]) -> bool {
        self.iter().zip(other).any(|(a, b)| a & b != 0)
    }

    #[inline]
    fn absorb(&mut self, other: [u64; 8]) {
        self.iter_mut().zip(other).for_each(|(own, more)| *own |= more);
    }
}

impl Totals for BigUint {
    fn origin() -> BigUint {
        1u8.into()
    }

    fn moved(&self, by: i64) -> BigUint {
        if by < 0 { self >> -by } else { self << by }
    }

    fn meets(&self, other: &BigUint) -> bool {
        self.iter_u64_digits().zip(other.iter_u64_digits()).any(|(a, b)| a & b != 0)
    }

    fn absorb(&mut self, other: BigUint) {
        *self |= other;
    }
}

/// The values and literals of each choice.
type Options = Vec<Vec<(i32, Lit)>>;

struct Setting {
    options: Options,
    addends: Vec<Addend>,
    fixed: i64,
    reasons: Reasons,
    sight: Sight,
}

struct Balance<T> {
    options: Options,
    addends: Vec<Addend>,
    start: T,
    end: T,
    /// Whether reasons are cut down to what a player would cite.
    thorough: bool,
    sight: Sight,
    /// What one set of totals costs, in machine words.
    words: usize,
    /// The values that each choice may still have.
    values: Vec<Vec<i32>>,
    /// The totals before each addend, and after the last.
    totals: Vec<T>,
    supported: [Vec<bool>; 2],
}

/// Calls `visit` with what an addend comes to, and the positions of the values that make it so.
#[inline]
fn each(values: &[Vec<i32>], addend: Addend, mut visit: impl FnMut(i64, usize, usize)) {
    for (i, &value) in values[addend.first].iter().enumerate() {
        let scaled = addend.scale * i64::from(value);
        match addend.second {
            None => visit(scaled, i, 0),
            Some(second) if second == addend.first => visit(scaled * i64::from(value), i, i),
            Some(second) => values[second].iter().enumerate().for_each(|(j, &by)| visit(scaled * i64::from(by), i, j)),
        }
    }
}

impl<T: Totals> Balance<T> {
    fn new(Setting { options, addends, fixed, reasons, sight }: Setting, words: usize) -> Self {
        let thorough = reasons == Reasons::Thorough;
        let (start, end) = (T::origin().moved(fixed.max(0)), T::origin().moved((-fixed).max(0)));
        let (values, totals, supported) = (vec![Vec::new(); options.len()], Vec::new(), Default::default());
        Balance { options, addends, start, end, thorough, sight, words, values, totals, supported }
    }

    fn load(&mut self, choice: usize, is_open: impl Fn(Lit) -> bool) {
        self.values[choice].clear();
        self.values[choice]
            .extend(self.options[choice].iter().filter(|&&(_, lit)| is_open(lit)).map(|&(value, _)| value));
    }

    /// Loads what is in sight of an assignment.
    fn look(&mut self, is_true: impl Fn(Lit) -> bool) {
        for choice in 0..self.options.len() {
            if self.sight == Sight::Candidates {
                self.load(choice, |lit| !is_true(!lit));
            } else if self.options[choice].iter().any(|&(_, lit)| is_true(lit)) {
                self.load(choice, &is_true);
            } else {
                let zero = self.lit(choice, 0);
                self.load(choice, |lit| lit != zero || !is_true(!lit));
            }
        }
    }

    /// Fills `totals`, and returns whether the column can balance.
    fn forward(&mut self) -> bool {
        self.totals.clear();
        let mut reached = self.start.clone();
        for &addend in &self.addends {
            let mut next = T::default();
            each(&self.values, addend, |amount, _, _| next.absorb(reached.moved(amount)));
            self.totals.push(std::mem::replace(&mut reached, next));
        }
        reached.meets(&self.end)
    }

    fn lit(&self, choice: usize, value: i32) -> Lit {
        let options = &self.options[choice];
        let Ok(found) = options.binary_search_by_key(&value, |&(own, _)| own) else { return Lit::FALSE };
        let (_, lit) = options[found];
        lit
    }
}

impl<T: Totals> Propagator for Balance<T> {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        self.look(|lit| context.is_true(lit));
        context.spend(10 * self.words * self.addends.len());
        if !self.forward() {
            return context.imply_lazily(Lit::FALSE, NO_CHOICE);
        }
        let mut needed = self.end.clone();
        for (index, &addend) in self.addends.iter().enumerate().rev() {
            let (mut earlier, [firsts, seconds]) = (T::default(), &mut self.supported);
            for (marks, choice) in [(&mut *firsts, Some(addend.first)), (&mut *seconds, addend.second)] {
                marks.clear();
                marks.resize(choice.map_or(1, |choice| self.values[choice].len()), false);
            }
            each(&self.values, addend, |amount, i, j| {
                let before = needed.moved(-amount);
                if before.meets(&self.totals[index]) {
                    (firsts[i], seconds[j]) = (true, true);
                    earlier.absorb(before);
                }
            });
            needed = earlier;
            for (marks, choice) in self.supported.iter().zip([Some(addend.first), addend.second]) {
                let Some(choice) = choice else { continue };
                if !marks.contains(&false) {
                    continue;
                }
                let only = self.thorough && marks.iter().filter(|&&kept| kept).count() == 1;
                for (&value, &kept) in self.values[choice].iter().zip(marks).filter(|&(_, &kept)| only || !kept) {
                    context.imply_lazily(self.lit(choice, value).is(kept), choice as u32)?;
                }
            }
        }
        Ok(())
    }

    /// Starts from all that was known, and drops each choice, then each rubbed-out value, that is not needed.
    fn explain(&mut self, lit: Lit, subject: u32, past: Past, premises: &mut Vec<Lit>) {
        let (count, subject) = (self.options.len(), subject as usize);
        self.look(|own| past.is_true(own));
        let denied = self.options.get(subject).is_some_and(|options| options.iter().any(|&(_, own)| own == !lit));
        if denied {
            self.load(subject, |own| own == !lit);
        } else if let Some(&(value, _)) =
            self.options.get(subject).and_then(|options| options.iter().find(|&&(_, own)| own == lit))
        {
            self.values[subject].retain(|&own| own != value);
        }
        for choice in (0..count).filter(|&choice| !denied || choice != subject) {
            let narrow = self.values[choice].clone();
            if narrow.len() == self.options[choice].len() {
                continue;
            }
            let cheap = self.words * count < CHEAP_WORDS;
            if cheap {
                self.load(choice, |own| own != lit);
                if !self.forward() {
                    continue;
                }
                self.values[choice].clone_from(&narrow);
            }
            if let Some(&(_, written)) = self.options[choice].iter().find(|&&(_, own)| past.is_true(own)) {
                premises.push(written);
                self.load(choice, |own| own == written);
                continue;
            }
            for index in 0..self.options[choice].len() {
                let (value, own) = self.options[choice][index];
                if own == lit || narrow.contains(&value) {
                    continue;
                }
                self.values[choice].push(value);
                if !(cheap && self.thorough) || self.forward() {
                    self.values[choice].pop();
                    premises.push(!own);
                }
            }
        }
    }
}

#[test]
fn all_widths_move_totals_alike() {
    for (first, second) in [(0, 0), (5, 59), (64, -1), (70, -70), (127, 300), (500, -437), (3, -4)] {
        let expected = BigUint::origin().moved(first).moved(second).to_u64_digits();
        let found = <[u64; 8]>::origin().moved(first).moved(second);
        assert_eq!(found.to_vec(), [&expected[..], &[0; 8][expected.len()..]].concat());
    }
}
