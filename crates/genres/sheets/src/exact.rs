//! Plain evaluation of expressions, for the checkers. Fractions are never reduced, which keeps long ones cheap.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::vocabulary::arithmetic::Expr;

/// A numerator over a positive denominator.
#[derive(Clone)]
pub(super) struct Fraction(BigInt, BigInt);

impl Fraction {
    fn whole(value: impl Into<BigInt>) -> Fraction {
        Fraction(value.into(), 1.into())
    }

    fn compare(&self, other: &Fraction) -> std::cmp::Ordering {
        (&self.0 * &other.1).cmp(&(&other.0 * &self.1))
    }

    fn plus(&self, other: &Fraction, minus: bool) -> Fraction {
        let (own, more) = (&self.0 * &other.1, &other.0 * &self.1);
        Fraction(if minus { own - more } else { own + more }, &self.1 * &other.1)
    }

    fn times(&self, other: &Fraction, divides: bool) -> Fraction {
        match divides {
            true => Fraction(&self.0 * &other.1 * other.0.signum(), &self.1 * other.0.abs()),
            false => Fraction(&self.0 * &other.0, &self.1 * &other.1),
        }
    }
}

/// What an expression may come to.
pub(super) enum Value {
    Exactly(Fraction),
    Between(Fraction, Fraction),
    /// It divides by something that may be close to zero.
    Anything,
    /// It divides by zero.
    Undefined,
}

impl Value {
    /// A whole number from `low` to `high`.
    pub fn within(low: u32, high: u32) -> Value {
        if low == high {
            Value::Exactly(Fraction::whole(low))
        } else {
            Value::Between(Fraction::whole(low), Fraction::whole(high))
        }
    }

    /// The number that digits spell. No digits spell 0.
    pub fn of_digits(digits: impl Iterator<Item = i32>) -> Value {
        let digits: Vec<u8> = digits.map(|digit| digit as u8).collect();
        let value = BigInt::from_radix_be(num_bigint::Sign::Plus, &digits, 10);
        value.map_or(Value::Undefined, |value| Value::Exactly(Fraction::whole(value)))
    }

    pub fn of(expr: &Expr, operand: &dyn Fn(usize) -> Value) -> Value {
        let (parts, is_sum) = match expr {
            Expr::Operand(index) => return operand(*index),
            Expr::Constant(value) => return Value::Exactly(Fraction::whole(value.clone())),
            Expr::Sum(parts) => (parts, true),
            Expr::Product(parts) => (parts, false),
        };
        let start = Value::Exactly(Fraction::whole(u8::from(!is_sum)));
        parts.iter().fold(start, |value, (inverse, part)| value.with(&Value::of(part, operand), is_sum, *inverse))
    }

    fn ends(&self) -> Option<[&Fraction; 2]> {
        match self {
            Value::Exactly(value) => Some([value, value]),
            Value::Between(low, high) => Some([low, high]),
            Value::Anything | Value::Undefined => None,
        }
    }

    fn with(&self, other: &Value, is_sum: bool, inverse: bool) -> Value {
        let apply = |a: &Fraction, b: &Fraction| if is_sum { a.plus(b, inverse) } else { a.times(b, inverse) };
        let divides = inverse && !is_sum;
        match (self, other) {
            (Value::Undefined, _) | (_, Value::Undefined) => Value::Undefined,
            (_, Value::Exactly(b)) if divides && b.0.is_zero() => Value::Undefined,
            (_, Value::Between(low, high)) if divides && !low.0.is_positive() && !high.0.is_negative() => {
                Value::Anything
            }
            (Value::Exactly(a), Value::Exactly(b)) => Value::Exactly(apply(a, b)),
            _ => self.ends().zip(other.ends()).map_or(Value::Anything, |([a, b], [c, d])| {
                let mut corners = [apply(a, c), apply(a, d), apply(b, c), apply(b, d)];
                corners.sort_by(Fraction::compare);
                let [low, .., high] = corners;
                Value::Between(low, high)
            }),
        }
    }

    pub fn may_equal(&self, other: &Value) -> bool {
        let defined = !matches!(self, Value::Undefined) && !matches!(other, Value::Undefined);
        let overlap = |([a, b], [c, d]): ([&Fraction; 2], [&Fraction; 2])| a.compare(d).is_le() && c.compare(b).is_le();
        defined && self.ends().zip(other.ends()).is_none_or(overlap)
    }

    pub fn is_below(&self, other: &Value) -> bool {
        self.ends().zip(other.ends()).is_some_and(|([_, high], [low, _])| high.compare(low).is_lt())
    }
}
