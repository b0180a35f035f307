//! A sum of products that comes to zero, written out in columns with carries.

use std::collections::BTreeMap;

use enpitsu_kernel::Pace;
use num_bigint::Sign;

use super::Term;
use super::column::{Addend, Sight, balance};
use crate::board::Place;
use crate::genre::Rule;
use crate::model::{Choice, Lit, Model, Role, Words};

const NARROWING: Rule = Rule::technique(
    "column-candidates",
    "A digit or carry must suit the candidates that are left for the rest of its column.",
);

/// How the columns of an equation are shown to a player.
pub(crate) struct Workings<'a> {
    pub rule: &'static Rule,
    /// Follows "the units column", as in " of the first product". May be empty.
    pub of: &'a str,
    /// It is a subtraction, so what passes between its columns is borrowed.
    pub borrows: bool,
    /// What stands for a digit that is not printed.
    pub symbol: &'a dyn Fn(usize) -> String,
    /// The place of what a column passes on.
    pub carry: &'a dyn Fn(usize) -> Place,
    /// The clues that the equation holds.
    pub clues: &'a [Place],
}

/// "units" for 0, "tens" for 1, and "10^9" far out.
pub(crate) fn place_name(place: usize) -> String {
    const NAMES: [&str; 7] =
        ["units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"];
    NAMES.get(place).map_or_else(|| format!("10^{place}"), |name| name.to_string())
}

/// The coefficient of each product of up to two digits, which are named by index.
type Column = BTreeMap<[Option<usize>; 2], i64>;

fn spread(model: &mut Model, digits: &[Choice], terms: &[Term]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    // Each digit of a factor, as a printed multiplier or as an index.
    let factor = |term: &Term, which: usize| -> Vec<(i64, Option<usize>)> {
        let entry = |&index: &usize| match digits[index].options().find(|option| option.1 == Lit::TRUE) {
            Some((value, _)) => (i64::from(value), None),
            None => (1, Some(index)),
        };
        term.factors.get(which).map_or(vec![(1, None)], |number| number.iter().map(entry).collect())
    };
    for term in terms {
        if !model.spend(term.coefficient.bits() as usize) {
            return Vec::new();
        }
        let ((sign, scale), first, second) = (term.coefficient.to_radix_le(10), factor(term, 0), factor(term, 1));
        for (shift, &scale) in scale.iter().enumerate().filter(|digit| *digit.1 > 0) {
            if !model.spend(first.len().saturating_mul(second.len()).saturating_mul(12)) {
                return Vec::new();
            }
            let scale = i64::from(scale) * if sign == Sign::Minus { -1 } else { 1 };
            columns.resize(columns.len().max((shift + first.len() + second.len()).saturating_sub(1)), Column::new());
            for (i, &(x, a)) in first.iter().enumerate() {
                for (j, &(y, b)) in second.iter().enumerate() {
                    *columns[shift + i + j].entry([a.max(b), a.min(b)]).or_default() += scale * x * y;
                }
            }
        }
    }
    columns
}

/// The terms add up to zero.
pub(super) fn vanish(model: &mut Model, digits: &[Choice], terms: &[Term], workings: Option<&Workings>) {
    let columns = spread(model, digits, terms);
    // The carry into the column, and its least and greatest value.
    let (mut carry, mut low, mut high): (Option<Choice>, i64, i64) = (None, 0, 0);
    for (place, column) in columns.iter().enumerate() {
        let (mut addends, mut fixed, carried) = (Vec::new(), low, (low, high));
        let mut choices: Vec<Choice> = Vec::new();
        let mut indices: BTreeMap<usize, usize> = BTreeMap::new();
        for (&[first, second], &scale) in column.iter().filter(|entry| *entry.1 != 0) {
            let mut local = |index: usize| {
                *indices.entry(index).or_insert_with(|| {
                    choices.push(digits[index].clone());
                    choices.len() - 1
                })
            };
            let reach = scale * [first, second].iter().flatten().map(|_| 9).product::<i64>();
            match first {
                Some(first) => {
                    addends.push(Addend { scale, first: local(first), second: second.map(local) });
                    (low, high) = (low + reach.min(0), high + reach.max(0));
                }
                None => (fixed, low, high) = (fixed + scale, low + scale, high + scale),
            }
        }
        let is_last = place + 1 == columns.len();
        (low, high) = if is_last { (0, 0) } else { ((low + 9).div_euclid(10), high.div_euclid(10)) };
        high = high.max(low);
        if !model.spend(10 * (high - low) as usize) {
            return;
        }
        let open = |model: &mut Model, workings: &Workings, rule: &'static Rule| {
            model.rule(rule, (workings.carry)(place), || describe(workings, place, column, carried, (low, high)));
            workings.clues.iter().for_each(|clue| model.cite(clue));
        };
        workings.into_iter().for_each(|workings| open(model, workings, workings.rule));
        let next = (low < high).then(|| {
            let lit = |model: &mut Model, step: i32| match workings {
                Some(own) => model.fact((own.carry)(place), low as i32 + step, None, Role::Note, &Words::VALUE),
                None => model.helper(),
            };
            model.choice(0..=(high - low) as i32, lit)
        });
        next.iter().for_each(|next| model.any(next.lits()));
        for (choice, scale) in [(carry, 1), (next.clone(), -10)].into_iter().filter_map(|own| Some((own.0?, own.1))) {
            addends.push(Addend { scale, first: choices.len(), second: None });
            choices.push(choice);
        }
        match workings.filter(|_| model.explaining()) {
            Some(workings) => {
                balance(model, &choices, addends.clone(), fixed - 10 * low, Sight::Written, Pace::Local);
                open(model, workings, &NARROWING);
                balance(model, &choices, addends, fixed - 10 * low, Sight::Candidates, Pace::Last);
            }
            None => balance(model, &choices, addends, fixed - 10 * low, Sight::Candidates, Pace::Local),
        }
        carry = next;
    }
}

/// "the tens column reads N + R + carry = E + 10 × its own carry".
fn describe(workings: &Workings, place: usize, column: &Column, carried: (i64, i64), passed: (i64, i64)) -> String {
    let noun = if workings.borrows { "borrow" } else { "carry" };
    let mut sides: [Vec<String>; 2] = Default::default();
    for (digits, &scale) in column.iter().rev().filter(|entry| *entry.1 != 0) {
        let count = (scale.abs() != 1 || digits[0].is_none()).then(|| scale.abs().to_string());
        let factors = count.into_iter().chain(digits.iter().rev().flatten().map(|&index| (workings.symbol)(index)));
        sides[usize::from(scale < 0)].push(factors.collect::<Vec<_>>().join(" × "));
    }
    sides.iter_mut().for_each(|side| side.reverse());
    for (side, range, unknown, scale) in
        [(0, carried, noun.to_string(), 1), (1, passed, format!("10 × its own {noun}"), 10)]
    {
        sides[side].extend(
            (range != (0, 0)).then(|| if range.0 == range.1 { (scale * range.0).to_string() } else { unknown }),
        );
    }
    let [left, right] = sides.map(|side| if side.is_empty() { "0".into() } else { side.join(" + ") });
    format!("the {} column{} reads {left} = {right}", place_name(place), workings.of)
}
