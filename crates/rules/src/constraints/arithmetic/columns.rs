//! A sum of products that comes to zero, written out in columns with carries.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use num_bigint::Sign;

use super::column::{Addend, Reasons, Sight, balance};
use super::{Term, printed_value};

/// Up to two digits that are multiplied, by index, the later first.
pub type Factors = [Option<usize>; 2];

/// The coefficient of each product.
type Products = BTreeMap<Factors, i64>;

/// The least and the most that can pass from a column to the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Carry {
    pub low: i64,
    pub high: i64,
}

/// The products and what is carried in come to ten times what is carried out.
pub struct Column {
    pub products: Products,
    pub carried_in: Carry,
    pub carried_out: Carry,
    /// By how much the carry out is above its least. `None` if it is certain.
    excess: Option<Choice>,
    choices: Vec<Choice>,
    addends: Vec<Addend>,
    fixed: i64,
}

impl Column {
    /// The column passes something on.
    pub fn require_carry(&self, model: &mut Constraints) {
        if let Some(excess) = &self.excess {
            model.any(excess.lits());
        }
    }

    /// The column adds up.
    pub fn balance(&self, model: &mut Constraints, sight: Sight, reasons: Reasons, pace: Pace) {
        balance(model, &self.choices, self.addends.clone(), self.fixed, sight, reasons, pace);
    }
}

fn spread(model: &mut Builder, digits: &[Choice], terms: &[Term]) -> Vec<Products> {
    let mut columns: Vec<Products> = Vec::new();
    // Each digit of a factor, as a printed multiplier or as an index.
    let factor = |term: &Term, which: usize| -> Vec<(i64, Option<usize>)> {
        let entry = |&index: &usize| match printed_value(&digits[index]) {
            Some(value) => (i64::from(value), None),
            None => (1, Some(index)),
        };
        term.factors.get(which).map_or(vec![(1, None)], |number| number.iter().map(entry).collect())
    };
    for term in terms {
        if !model.spend(term.coefficient.bits() as usize) {
            return Vec::new();
        }
        let ((sign, scale), first, second) = (term.coefficient.to_radix_le(10), factor(term, 0), factor(term, 1));
        for (shift, &scale) in scale.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
            if !model.spend(first.len().saturating_mul(second.len()).saturating_mul(12)) {
                return Vec::new();
            }
            let scale = i64::from(scale) * if sign == Sign::Minus { -1 } else { 1 };
            columns.resize(columns.len().max((shift + first.len() + second.len()).saturating_sub(1)), Products::new());
            for (i, &(x, a)) in first.iter().enumerate() {
                for (j, &(y, b)) in second.iter().enumerate() {
                    *columns[shift + i + j].entry([a.max(b), a.min(b)]).or_default() += scale * x * y;
                }
            }
        }
    }
    columns
}

/// See [`super::Arithmetic::columns`].
pub(super) fn lay_out(
    model: &mut Builder,
    digits: &[Choice],
    terms: &[Term],
    carry_lit: impl Fn(&mut Builder, usize, i32) -> Lit,
) -> Vec<Column> {
    let all_products = spread(model, digits, terms);
    let (count, mut columns) = (all_products.len(), Vec::<Column>::new());
    for (place, products) in all_products.into_iter().enumerate() {
        let carried_in = columns.last().map_or(Carry::default(), |before| before.carried_out);
        // The least and the most that the column can come to.
        let Carry { mut low, mut high } = carried_in;
        let (mut addends, mut choices, mut fixed) = (Vec::new(), Vec::new(), low);
        let mut indices: BTreeMap<usize, usize> = BTreeMap::new();
        for (&[first, second], &scale) in products.iter().filter(|&(_, &scale)| scale != 0) {
            let mut local = |index: usize| {
                *indices.entry(index).or_insert_with(|| {
                    choices.push(digits[index].clone());
                    choices.len() - 1
                })
            };
            match first {
                Some(first) => {
                    addends.push(Addend { scale, first: local(first), second: second.map(local) });
                    let reach = scale * if second.is_some() { 9 * 9 } else { 9 };
                    (low, high) = (low + reach.min(0), high + reach.max(0));
                }
                None => (fixed, low, high) = (fixed + scale, low + scale, high + scale),
            }
        }
        let mut carried_out = Carry::default();
        if place + 1 < count {
            carried_out.low = (low + 9).div_euclid(10);
            carried_out.high = high.div_euclid(10).max(carried_out.low);
        }
        let (least, spread) = (carried_out.low, carried_out.high - carried_out.low);
        if !model.spend(10 * spread as usize) {
            return Vec::new();
        }
        let excess = (spread > 0)
            .then(|| model.choice(0..=spread as i32, |model, step| carry_lit(model, place, least as i32 + step)));
        for (carry, scale) in [(columns.last().and_then(|before| before.excess.as_ref()), 1), (excess.as_ref(), -10)] {
            if let Some(carry) = carry {
                addends.push(Addend { scale, first: choices.len(), second: None });
                choices.push(carry.clone());
            }
        }
        columns.push(Column { products, carried_in, carried_out, excess, choices, addends, fixed: fixed - 10 * least });
    }
    columns
}
