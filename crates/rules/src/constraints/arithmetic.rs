//! Exact equations between numbers whose digits are hidden.
//!
//! An equation is cleared of fractions, and helper numbers bring it down to products of two numbers at most. It is
//! then stated as on paper, a column at a time with carries. So no length overflows, and nothing is rounded.

mod column;
mod columns;

use std::rc::Rc;

use enpitsu_core::prelude::*;
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, Signed, Zero};

pub use self::column::{Reasons, Sight};
pub use self::columns::{Carry, Column, Factors};

#[derive(Clone, Debug)]
pub enum Expr {
    /// A number of the puzzle, by its index.
    Operand(usize),
    Constant(BigUint),
    Sum(Vec<Part>),
    Product(Vec<Part>),
}

/// A term of a sum, or a factor of a product.
#[derive(Clone, Debug)]
pub struct Part {
    /// It is subtracted, or it divides.
    pub is_inverse: bool,
    pub expr: Expr,
}

impl Part {
    pub fn plain(expr: Expr) -> Part {
        Part { is_inverse: false, expr }
    }

    pub fn inverse(expr: Expr) -> Part {
        Part { is_inverse: true, expr }
    }
}

impl Expr {
    pub fn operands(&self) -> Vec<usize> {
        match self {
            Expr::Operand(index) => vec![*index],
            Expr::Constant(_) => Vec::new(),
            Expr::Sum(parts) | Expr::Product(parts) => parts.iter().flat_map(|part| part.expr.operands()).collect(),
        }
    }

    /// This times a power of ten.
    pub fn shifted(self, places: usize) -> Expr {
        let power = Expr::Constant(BigUint::from(10u8).pow(places as u32));
        Expr::Product(vec![Part::plain(self), Part::plain(power)])
    }
}

/// The indices of a number's digits, units first.
type Number = Rc<[usize]>;

/// A whole coefficient times up to two numbers.
#[derive(Clone)]
struct Term {
    coefficient: BigInt,
    factors: Vec<Number>,
}

type Polynomial = Vec<Term>;

fn constant(value: impl Into<BigInt>) -> Polynomial {
    vec![Term { coefficient: value.into(), factors: Vec::new() }]
}

fn as_constant(polynomial: &[Term]) -> Option<BigInt> {
    polynomial.iter().all(|term| term.factors.is_empty()).then(|| polynomial.iter().map(|term| &term.coefficient).sum())
}

fn negated(polynomial: Polynomial) -> impl Iterator<Item = Term> {
    polynomial.into_iter().map(|term| Term { coefficient: -term.coefficient, ..term })
}

fn single(number: Number) -> Term {
    Term { coefficient: BigInt::one(), factors: vec![number] }
}

/// A digit that may have any value.
fn helper_digit(model: &mut Constraints) -> Choice {
    let digit = model.choice(0..=9, |model, _| model.helper());
    model.definitions().any(digit.lits());
    digit
}

/// A digit that is printed.
pub fn printed_digit(value: u32) -> Choice {
    Choice::new(value as i32, vec![Lit::TRUE])
}

/// The value of a digit that is printed.
fn printed_value(digit: &Choice) -> Option<i32> {
    digit.options().find(|&(_, lit)| lit == Lit::TRUE).map(|(value, _)| value)
}

/// The literals of the values that `wanted` accepts.
fn lits_where(digit: &Choice, wanted: impl Fn(i32) -> bool) -> impl Iterator<Item = Lit> {
    digit.options().filter(move |&(value, _)| wanted(value)).map(|(_, lit)| lit)
}

/// One side of an equation less the other, cleared of fractions.
pub struct Difference {
    terms: Polynomial,
    /// It has helper numbers, whose columns would mean nothing to a player.
    pub has_helpers: bool,
}

impl Difference {
    #[must_use]
    pub fn negated(self) -> Difference {
        Difference { terms: negated(self.terms).collect(), ..self }
    }
}

/// The digits and numbers of a puzzle.
pub struct Arithmetic {
    digits: Vec<Choice>,
    operands: Vec<Number>,
    reasons: Reasons,
}

impl Arithmetic {
    /// Each operand lists the indices of its digits as they are written. Each digit has exactly one value.
    pub fn new(digits: Vec<Choice>, operands: impl IntoIterator<Item = Vec<usize>>, reasons: Reasons) -> Arithmetic {
        let operands = operands.into_iter().map(|own| own.into_iter().rev().collect()).collect();
        Arithmetic { digits, operands, reasons }
    }

    /// The two sides are equal, and neither divides by zero.
    pub fn equate(&mut self, model: &mut Constraints, left: &Expr, right: &Expr) {
        let difference = self.difference(model, left, right);
        self.vanish(model, &difference);
    }

    /// States that neither side divides by zero. That the difference is zero is for the caller to state.
    pub fn difference(&mut self, model: &mut Constraints, left: &Expr, right: &Expr) -> Difference {
        let known = self.digits.len();
        let ((left_over, left_under), (right_over, right_under)) =
            (self.fraction(model, left), self.fraction(model, right));
        let mut terms = self.times(model, left_over, right_under);
        terms.extend(negated(self.times(model, right_over, left_under)));
        Difference { terms, has_helpers: self.digits.len() > known }
    }

    /// The difference is zero.
    pub fn vanish(&self, model: &mut Constraints, difference: &Difference) {
        for column in self.columns(model, difference, |model, _, _| model.helper()) {
            column.require_carry(model);
            column.balance(model, Sight::Candidates, self.reasons, Pace::Local);
        }
    }

    /// The columns of a difference, units first, for a caller who states each by itself. `carry` makes the variable for
    /// the column with an index passing on a value.
    pub fn columns(
        &self,
        model: &mut Builder,
        difference: &Difference,
        carry: impl Fn(&mut Builder, usize, i32) -> Lit,
    ) -> Vec<Column> {
        columns::lay_out(model, &self.digits, &difference.terms, carry)
    }

    /// One operand is less than another.
    pub fn less(&mut self, model: &mut Constraints, small: usize, large: usize) {
        let (small, large) = (self.operands[small].clone(), self.operands[large].clone());
        let zero = printed_digit(0);
        let digit = |number: &Number, place: usize| number.get(place).map_or(&zero, |&index| &self.digits[index]);
        // `open` holds while the digits to the left are equal.
        let mut open = Lit::TRUE;
        for place in (0..small.len().max(large.len())).rev() {
            let (low, high, next) = (digit(&small, place), digit(&large, place), model.helper());
            for (value, lit) in low.options() {
                model.implies_any(lit, lits_where(high, |other| other >= value).chain([!open]));
                model.any([!open, !lit, !high.is(value), next]);
                model.implies_any(lit, lits_where(high, |other| other > value).chain([!open, next]));
            }
            for (value, lit) in high.options() {
                model.implies_any(lit, lits_where(low, |other| other <= value).chain([!open]));
            }
            open = next;
        }
        model.require(!open);
    }

    /// A numerator and a denominator.
    fn fraction(&mut self, model: &mut Constraints, expr: &Expr) -> (Polynomial, Polynomial) {
        let (mut over, mut under) = (constant(1), constant(1));
        match expr {
            Expr::Operand(index) => over = self.operand(model, *index),
            Expr::Constant(value) => over = constant(value.clone()),
            Expr::Sum(parts) => {
                over.clear();
                for part in parts {
                    let (top, bottom) = self.fraction(model, &part.expr);
                    let top = self.times(model, top, under.clone());
                    over = self.times(model, over, bottom.clone());
                    under = self.times(model, under, bottom);
                    if part.is_inverse { over.extend(negated(top)) } else { over.extend(top) }
                }
            }
            Expr::Product(parts) => {
                for part in parts {
                    let (mut top, mut bottom) = self.fraction(model, &part.expr);
                    if part.is_inverse {
                        self.not_zero(model, &top);
                        std::mem::swap(&mut top, &mut bottom);
                    }
                    (over, under) = (self.times(model, over, top), self.times(model, under, bottom));
                }
            }
        }
        (over, under)
    }

    fn operand(&self, model: &mut Constraints, index: usize) -> Polynomial {
        let number = &self.operands[index];
        model.spend(number.len());
        let printed = |&index: &usize| printed_value(&self.digits[index]).map(|value| value as u8);
        let digits: Option<Vec<u8>> = number.iter().map(printed).collect();
        digits.and_then(|digits| BigUint::from_radix_le(&digits, 10)).map_or(vec![single(number.clone())], constant)
    }

    fn times(&mut self, model: &mut Constraints, a: Polynomial, b: Polynomial) -> Polynomial {
        let (a, b) = match (as_constant(&a), as_constant(&b)) {
            (Some(one), _) if one.is_one() => return b,
            (_, Some(one)) if one.is_one() => return a,
            (Some(value), _) => (constant(value), b),
            (_, Some(value)) => (a, constant(value)),
            _ => (self.linear(model, a), self.linear(model, b)),
        };
        let mut product = Vec::new();
        for (x, y) in a.iter().flat_map(|x| b.iter().map(move |y| (x, y))) {
            if !model.spend(8 + (x.coefficient.bits() + y.coefficient.bits()) as usize / 8) {
                return Vec::new();
            }
            product.push(Term {
                coefficient: &x.coefficient * &y.coefficient,
                factors: [&x.factors[..], &y.factors].concat(),
            });
        }
        product
    }

    /// The same value in at most two terms, with no product of numbers.
    fn linear(&mut self, model: &mut Constraints, polynomial: Polynomial) -> Polynomial {
        if polynomial.len() <= 2 && polynomial.iter().all(|term| term.factors.len() < 2) {
            return polynomial;
        }
        let [plus, minus] = self.parts(model, &polynomial).map(|part| Some(part).filter(|part| !part.is_empty()));
        plus.map(single).into_iter().chain(negated(minus.map(single).into_iter().collect())).collect()
    }

    /// Numbers for the sum of the positive terms, and of the negative ones.
    fn parts(&mut self, model: &mut Constraints, polynomial: &[Term]) -> [Number; 2] {
        [Sign::Plus, Sign::Minus].map(|sign| {
            let terms = polynomial.iter().filter(|term| term.coefficient.sign() == sign);
            self.number(model, terms.map(|term| Term { coefficient: term.coefficient.abs(), ..term.clone() }).collect())
        })
    }

    /// A number that equals a sum of positive terms.
    fn number(&mut self, model: &mut Constraints, mut terms: Polynomial) -> Number {
        if let [Term { coefficient, factors }] = &terms[..]
            && let ([number], true) = (&factors[..], coefficient.is_one())
        {
            return number.clone();
        }
        let length = |term: &Term| term.factors.iter().map(|number| number.len()).sum::<usize>();
        if terms.is_empty() || !model.spend(10 * terms.iter().map(length).sum::<usize>()) {
            return Rc::new([]);
        }
        let above = |term: &Term| &term.coefficient * BigInt::from(10).pow(length(term) as u32);
        let strict = u8::from(terms.iter().any(|term| length(term) > 0));
        let count = (terms.iter().map(above).sum::<BigInt>() - strict).to_string().len();
        let number: Number = (self.digits.len()..self.digits.len() + count).collect();
        self.digits.extend((0..count).map(|_| helper_digit(model)));
        terms.extend(negated(vec![single(number.clone())]));
        self.vanish(model, &Difference { terms, has_helpers: true });
        number
    }

    fn not_zero(&mut self, model: &mut Constraints, polynomial: &[Term]) {
        if let Some(value) = as_constant(polynomial) {
            return model.require(Lit::TRUE.is(!value.is_zero()));
        }
        let ([plus, minus], zero) = (self.parts(model, polynomial), printed_digit(0));
        let digit = |number: &Number, place: usize| number.get(place).map_or(&zero, |&index| &self.digits[index]);
        let same = |place: usize| model.same_value(digit(&plus, place), digit(&minus, place));
        let same: Vec<Lit> = (0..plus.len().max(minus.len())).map(same).collect();
        model.forbid(same);
    }
}
