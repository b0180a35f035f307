//! Plain evaluation of expressions, for the checkers. Fractions are never reduced, which keeps long ones cheap.

use enpitsu_rules::constraints::arithmetic::Expr;
use num_bigint::BigInt;
use num_traits::{Signed, Zero};

/// A numerator over a positive denominator.
#[derive(Clone)]
pub(super) struct Fraction {
    over: BigInt,
    under: BigInt,
}

impl Fraction {
    fn whole(value: impl Into<BigInt>) -> Fraction {
        Fraction { over: value.into(), under: 1.into() }
    }

    fn compare(&self, other: &Fraction) -> std::cmp::Ordering {
        (&self.over * &other.under).cmp(&(&other.over * &self.under))
    }

    fn plus(&self, other: &Fraction, minus: bool) -> Fraction {
        let (own, more) = (&self.over * &other.under, &other.over * &self.under);
        Fraction { over: if minus { own - more } else { own + more }, under: &self.under * &other.under }
    }

    fn times(&self, other: &Fraction, divides: bool) -> Fraction {
        match divides {
            true => Fraction {
                over: &self.over * &other.under * other.over.signum(),
                under: &self.under * other.over.abs(),
            },
            false => Fraction { over: &self.over * &other.over, under: &self.under * &other.under },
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
        parts.iter().fold(start, |value, part| value.with(&Value::of(&part.expr, operand), is_sum, part.is_inverse))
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
            (_, Value::Exactly(b)) if divides && b.over.is_zero() => Value::Undefined,
            (_, Value::Between(low, high)) if divides && !low.over.is_positive() && !high.over.is_negative() => {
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
