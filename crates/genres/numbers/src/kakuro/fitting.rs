//! Digits that a cell loses because the other cells of its run, with the digits that they can still take, could not make
//! up the sum.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};
use enpitsu_rules::digits::{Digits, digits};

use super::rest::{Limit, Rest, Runs, Set, only, spelt};
use super::steps::{seen_rest, still_noted, watched};
use super::{digit_sets, members};

/// A player weighs the candidates of at most this many cells at once.
const FEW_LIMITS: usize = 3;

pub(super) const PARTNER: Aid =
    Aid::technique("partner", phrase!("kakuro-partner"), &|puzzle, model| state(puzzle, model, &[Argument::Partner]));
pub(super) const PAIR: Aid =
    Aid::technique("naked-pair", phrase!("kakuro-pair"), &|puzzle, model| state(puzzle, model, &[Argument::Pair]));
pub(super) const EXTREMES: Aid = Aid::technique("extremes", phrase!("kakuro-extremes"), &|puzzle, model| {
    state(puzzle, model, &[Argument::AtMost, Argument::AtLeast])
});
pub(super) const MISFIT: Aid =
    Aid::technique("misfit", phrase!("kakuro-misfit"), &|puzzle, model| state(puzzle, model, &[Argument::Misfit]));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Argument {
    /// The only other cell cannot take the difference.
    Partner,
    /// Two other cells have the same two candidates.
    Pair,
    /// The other cells add up to too little, or to too much.
    AtMost,
    AtLeast,
    /// No way to make the sum fits them, for no simpler reason.
    Misfit,
}

fn state(puzzle: &Puzzle, model: &mut Stating, arguments: &'static [Argument]) {
    let (numbers, runs) = (digits(model), model.shared(|_| Runs::of(puzzle)));
    let looked = if arguments == [Argument::Partner] { Looked::WhenStuck } else { Looked::OnPaper };
    for (index, run) in runs.all.iter().enumerate() {
        let Some(sum) = run.sum else { continue };
        let fitting = Fitting { runs: runs.clone(), numbers: numbers.clone(), index };
        let mut here = model.at(run.head, || msg!("kakuro-adds-up", run = run.name(), sum));
        findings(&mut here, looked, watched(&numbers, run), move |sight| fitting.look(arguments, sight));
    }
}

/// Whether each cell can take a different digit of a set that has as many.
fn fits(set: Set, cells: &[Set]) -> bool {
    let [first, others @ ..] = cells else { return true };
    let is_hopeful =
        cells.iter().all(|cell| cell & set != 0) && set & !cells.iter().fold(0, |all, cell| all | cell) == 0;
    is_hopeful && members(first & set).any(|digit| fits(set & !only(digit), others))
}

/// The first of some sums that the cells can make.
fn first_made(mut sums: impl Iterator<Item = u32>, cells: &[Set]) -> Option<i32> {
    sums.find(|&sum| digit_sets(cells.len(), sum).iter().any(|&set| fits(set, cells))).map(|sum| sum as i32)
}

fn least(cells: &[Set]) -> Option<i32> {
    first_made(1..=45, cells)
}

fn most(cells: &[Set]) -> Option<i32> {
    first_made((1..=45).rev(), cells)
}

fn set_of(digits: impl Iterator<Item = i32>) -> Set {
    digits.fold(0, |set, digit| set | only(digit))
}

impl Argument {
    /// Those of a cell's `digits` that it rules out, given the candidates of the other empty cells.
    fn rules_out(self, digits: Set, rest: &Rest, others: &[Set]) -> Set {
        let those = |is_out: &dyn Fn(i32) -> bool| set_of(members(digits).filter(|&digit| is_out(digit)));
        match self {
            Argument::Pair => digits & pair_among(others),
            Argument::AtMost => most(others).map_or(0, |most| those(&|digit| digit + most < rest.sum)),
            Argument::AtLeast => least(others).map_or(0, |least| those(&|digit| digit + least > rest.sum)),
            Argument::Partner | Argument::Misfit => {
                those(&|digit| !rest.ways().any(|way| way & only(digit) != 0 && fits(way & !only(digit), others)))
            }
        }
    }

    /// The same, less those that a simpler argument is for.
    fn claims(self, digits: Set, rest: &Rest, others: &[Set]) -> Set {
        let unfit = Argument::Misfit.rules_out(digits, rest, others);
        match self {
            _ if unfit == 0 => 0,
            Argument::Partner => unfit,
            Argument::Misfit => [Argument::Pair, Argument::AtMost, Argument::AtLeast]
                .iter()
                .fold(unfit, |left, simpler| left & !simpler.rules_out(left, rest, others)),
            _ => self.rules_out(unfit, rest, others),
        }
    }
}

/// The two digits that two of the cells are both down to, or none.
fn pair_among(cells: &[Set]) -> Set {
    let is_pair = |set: &Set| set.count_ones() == 2 && cells.iter().filter(|&other| other == set).count() > 1;
    cells.iter().copied().find(is_pair).unwrap_or(0)
}

#[derive(Clone)]
struct Fitting {
    runs: Rc<Runs>,
    numbers: Rc<Digits>,
    /// Of the run.
    index: usize,
}

impl Fitting {
    fn look(&self, arguments: &[Argument], sight: &mut Sight) {
        let rest = seen_rest(&self.runs.all[self.index], &self.numbers, sight);
        if rest.empty.len() < 2 || (rest.empty.len() == 2) != (arguments == [Argument::Partner]) {
            return;
        }
        let left =
            |&cell: &Cell| set_of(members(rest.allowed).filter(|&digit| !sight.is_true(!self.numbers[cell].is(digit))));
        let candidates: Vec<Set> = rest.empty.iter().map(left).collect();
        let mark = sight.mark();
        for (target, &argument) in
            (0..candidates.len()).flat_map(|target| arguments.iter().map(move |own| (target, own)))
        {
            sight.back_to(mark);
            sight.spend(9 * candidates.len());
            self.narrow(&rest, &candidates, target, argument, sight);
        }
    }

    /// Takes from one empty cell what an argument rules out, and cites as few of the other cells as that needs.
    fn narrow(&self, rest: &Rest, candidates: &[Set], target: usize, argument: Argument, sight: &mut Sight) {
        let (mut cells, mut others) = (rest.empty.clone(), candidates.to_vec());
        let cell = cells.remove(target);
        let lost = argument.claims(others.remove(target), rest, &others);
        if lost == 0 {
            return;
        }
        let mut widest_first = Vec::from_iter(0..others.len());
        widest_first.sort_by_key(|&index| std::cmp::Reverse(others[index].count_ones()));
        for index in widest_first {
            let known = std::mem::replace(&mut others[index], rest.allowed);
            if argument.rules_out(lost, rest, &others) != lost {
                others[index] = known;
            }
        }
        let limited = cells.iter().zip(&others).filter(|&(_, &digits)| digits != rest.allowed);
        let limits: Vec<Limit> = limited.map(|(&cell, &digits)| Limit { cell, digits }).collect();
        if !(1..=FEW_LIMITS).contains(&limits.len()) {
            return;
        }
        for limit in &limits {
            members(rest.allowed & !limit.digits).for_each(|digit| _ = sight.sees(!self.numbers[limit.cell].is(digit)));
        }
        let digit_at =
            |cell: Cell| self.numbers[cell].options().find(|&(_, lit)| sight.is_true(lit)).map(|(digit, _)| digit);
        let crossed = limits.iter().flat_map(|limit| &self.runs.crossing(rest.run, limit.cell).cells);
        let written = crossed.chain(&rest.run.cells).filter_map(|&cell| Some((cell, digit_at(cell)?))).collect();
        let found =
            Found { argument, limits, free: others.iter().filter(|&&digits| digits == rest.allowed).count(), written };
        sight.conclude_apart_in_detail(members(lost).map(|digit| !self.numbers[cell].is(digit)), || {
            let fitting = self.clone();
            Box::new(move |occasion| fitting.words(&found, occasion))
        });
    }

    /// The limits leave out the digits that the reader has ruled out since the find.
    fn words(&self, Found { argument, limits, free, written }: &Found, occasion: &Occasion) -> Message {
        let digit_at = |cell: Cell| written.iter().find(|&&(own, _)| own == cell).map(|&(_, digit)| digit);
        let rest = Rest::of(&self.runs.all[self.index], digit_at);
        let candidates = |limits: &[Limit]| -> Vec<Set> {
            limits.iter().map(|limit| limit.digits).chain(std::iter::repeat_n(rest.allowed, *free)).collect()
        };
        let narrow = |&Limit { cell, digits }: &Limit| Limit {
            cell,
            digits: still_noted(digits, cell, &self.numbers, occasion),
        };
        let noted: Vec<Limit> = limits.iter().map(narrow).collect();
        let (said, name) = (self.runs.limits(&rest, &noted, digit_at), rest.name());
        match argument {
            Argument::Partner => msg!("kakuro-partner-found", limits = said, rest = name),
            Argument::Pair => {
                let (cells, digits) =
                    (list(limits.iter().map(|limit| limit.cell)), spelt(pair_among(&candidates(limits))));
                msg!("kakuro-pair-found", cells, digits, run = rest.run.short_name())
            }
            Argument::AtMost | Argument::AtLeast => {
                let is_most = *argument == Argument::AtMost;
                let extreme = if is_most { most } else { least };
                let bound = extreme(&candidates(&noted)).or_else(|| extreme(&candidates(limits))).unwrap_or(0);
                msg!("kakuro-extremes-found", limits = said, rest = name, is_most, bound)
            }
            Argument::Misfit => msg!("kakuro-misfit-found", limits = said, rest = name),
        }
    }
}

/// One use of an argument.
struct Found {
    argument: Argument,
    limits: Vec<Limit>,
    /// How many of the other empty cells may take any digit that the run allows.
    free: usize,
    /// The digits in the run, and in those that cross it at the limited cells.
    written: Vec<(Cell, i32)>,
}

#[test]
fn cells_make_sums_of_different_digits() {
    let cells = [set_of([1, 2].into_iter()), set_of([1, 2].into_iter()), set_of([1, 2, 7, 9].into_iter())];
    assert_eq!((least(&cells), most(&cells)), (Some(10), Some(12)));
    assert!(!fits(set_of([1, 7, 9].into_iter()), &cells));
}
