use enpitsu_core::model::{Choice, Constraints, Lit};
use enpitsu_kernel::Pace;
use enpitsu_rules::constraints::arithmetic::{Arithmetic, Expr, Part, Reasons, Sight};

use crate::harness::{Dice, NO_BOARD, check, for_seeds};

const DIGITS: usize = 3;
/// How many of the ten values each digit may have.
const VALUES: usize = 3;

/// A digit, or the product of two, that is added or taken away a number of times.
struct Term {
    digits: Vec<usize>,
    times: i64,
}

struct Equation {
    /// The values of each digit, ascending.
    values: Vec<Vec<usize>>,
    terms: Vec<Term>,
    total: i64,
}

impl Equation {
    fn random(dice: &mut Dice, count: usize) -> Equation {
        let values = (0..DIGITS).map(|_| vec![dice.among(0..=2), dice.among(3..=6), dice.among(7..=9)]).collect();
        let term = |index: usize| Term {
            digits: (0..dice.among(1..=2)).map(|_| dice.below(DIGITS)).collect(),
            times: dice.among(1..=9) as i64 * if index.is_multiple_of(2) { 1 } else { -1 },
        };
        let mut equation = Equation { values, terms: (0..count).map(term).collect(), total: 0 };
        let planted: Vec<usize> = equation.values.iter().map(|own| own[dice.below(VALUES)]).collect();
        equation.total = equation.value(&planted) + i64::from(dice.one_in(8));
        equation
    }

    fn value(&self, digits: &[usize]) -> i64 {
        let product = |term: &Term| term.digits.iter().map(|&index| digits[index] as i64).product::<i64>();
        self.terms.iter().map(|term| term.times * product(term)).sum()
    }

    fn holds(&self, on: &[bool]) -> bool {
        let mut digits = Vec::new();
        for (values, on) in self.values.iter().zip(on.chunks(VALUES)) {
            let [only] = Vec::from_iter((0..VALUES).filter(|&index| on[index]))[..] else { return false };
            digits.push(values[only]);
        }
        self.value(&digits) == self.total
    }

    fn state(&self, model: &mut Constraints, lits: &[Lit], sight: Sight, reasons: Reasons) {
        let mut digits = Vec::new();
        for (values, lits) in self.values.iter().zip(lits.chunks(VALUES)) {
            model.exactly(lits.iter().copied(), 1);
            let lit = |value| values.iter().position(|&own| own == value).map_or(Lit::FALSE, |index| lits[index]);
            digits.push(Choice::new(0, (0..10).map(lit).collect()));
        }
        let part = |digits: &[usize], times: i64| {
            let factors = digits.iter().map(|&index| Expr::Operand(index));
            let factors = factors.chain([Expr::Constant(times.unsigned_abs().into())]);
            Part { is_inverse: times < 0, expr: Expr::Product(factors.map(Part::plain).collect()) }
        };
        let left = Expr::Sum(self.terms.iter().map(|term| part(&term.digits, term.times)).collect());
        let mut arithmetic = Arithmetic::new(digits, (0..DIGITS).map(|index| vec![index]), reasons);
        let difference = arithmetic.difference(model, &left, &Expr::Sum(vec![part(&[], self.total)]));
        for column in arithmetic.columns(model, &difference, |model, _, _| model.helper()) {
            column.require_carry(model);
            column.balance(model, sight, reasons, Pace::Local);
        }
    }
}

#[test]
fn columns_add_up() {
    for sight in [Sight::Written, Sight::Candidates] {
        for reasons in [Reasons::Quick, Reasons::Thorough] {
            for_seeds(10, 8, |dice| {
                // The longer sums have totals that need the wider bit sets.
                let count = dice.among(1..=8);
                let equation = Equation::random(dice, count);
                let state = |model: &mut Constraints, lits: &[Lit]| equation.state(model, lits, sight, reasons);
                check(NO_BOARD, DIGITS * VALUES, state, |on| equation.holds(on))
            });
        }
    }
}
