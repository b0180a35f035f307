//! A sum as a player uses it in a plain step: the digits that can still make it, its last cell, its last two cells, and a
//! digit that it needs and only one cell can take.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, Scope, point_at};
use enpitsu_rules::digits::{Digits, digits};

use super::rest::{Limit, Rest, Runs, Set, only, spelt};
use super::{Run, members};

pub(super) fn state_sums(puzzle: &Puzzle, model: &mut Stating) {
    let (numbers, runs) = (digits(model), model.shared(|_| Runs::of(puzzle)));
    for (index, run) in runs.all.iter().enumerate() {
        let Some(sum) = run.sum else { continue };
        let mut here = model.at(run.head, || msg!("kakuro-adds-up", run = run.name(), sum));
        let (own, own_numbers) = (run.clone(), numbers.clone());
        findings(&mut here, Looked::AtOnce, watched(&numbers, run), move |sight| look(&own, &own_numbers, sight));
        here.detail(|| {
            let (runs, numbers) = (runs.clone(), numbers.clone());
            Box::new(move |occasion| word(&runs, &runs.all[index], &numbers, occasion))
        });
    }
}

pub(super) fn watched(numbers: &Digits, run: &Run) -> Vec<Lit> {
    either_way(run.cells.iter().flat_map(|&cell| numbers[cell].lits()))
}

/// The digits that are written become premises.
pub(super) fn seen_rest<'a>(run: &'a Run, numbers: &Digits, sight: &mut Sight) -> Rest<'a> {
    Rest::of(run, |cell| numbers[cell].options().find(|&(_, lit)| sight.sees(lit)).map(|(digit, _)| digit))
}

fn look(run: &Run, numbers: &Digits, sight: &mut Sight) {
    // The instance has words of its own for each occasion.
    let unsaid = || Message::from(phrase!("kakuro-sum"));
    let rest = seen_rest(run, numbers, sight);
    let Some(needed) = rest.ways().reduce(|common, way| common & way) else {
        return sight.conclude([Lit::FALSE], unsaid);
    };
    if let [last] = rest.empty[..] {
        return sight.conclude([numbers[last].is(rest.sum)], unsaid);
    }
    let unfit = |&cell: &Cell| members(!rest.allowed).map(move |digit| !numbers[cell].is(digit));
    sight.conclude(rest.empty.iter().flat_map(unfit), unsaid);

    if let [a, b] = rest.empty[..] {
        // A cell with one digit left is a simpler step, and its partner is then the last cell.
        let choices =
            |cell: Cell| members(rest.allowed).filter(|&digit| !sight.is_true(!numbers[cell].is(digit))).count();
        if choices(a) < 2 || choices(b) < 2 {
            return;
        }
        let fillings = members(rest.allowed).map(|digit| [numbers[a].is(digit), numbers[b].is(rest.sum - digit)]);
        let left: Vec<[Lit; 2]> = fillings.filter(|lits| !lits.iter().any(|&lit| sight.sees(!lit))).collect();
        return match left[..] {
            [] => sight.conclude([Lit::FALSE], unsaid),
            [filling] => sight.conclude(filling, unsaid),
            _ => {}
        };
    }
    let mark = sight.mark();
    for digit in members(needed) {
        sight.back_to(mark);
        let places = rest.empty.iter().map(|&cell| numbers[cell].is(digit));
        match Vec::from_iter(places.filter(|&lit| !sight.sees(!lit)))[..] {
            [] => sight.conclude_apart([Lit::FALSE], unsaid),
            [place] => sight.conclude_apart([place], unsaid),
            _ => {}
        }
    }
}

/// Those of some digits that the reader of a step has not ruled out in a cell.
pub(super) fn still_noted(digits: Set, cell: Cell, numbers: &Digits, occasion: &Occasion) -> Set {
    members(digits)
        .filter(|&digit| !(occasion.is_known)(!numbers[cell].is(digit)))
        .fold(0, |set, digit| set | only(digit))
}

fn word(runs: &Runs, run: &Run, numbers: &Digits, occasion: &Occasion) -> Message {
    let digit_at = |cell: Cell| occasion.board.get(cell);
    let rest = Rest::of(run, digit_at);
    let lost = |cell: Cell| {
        let facts = occasion.premises.iter().filter_map(|&lit| (occasion.fact)(lit).filter(|fact| fact.lit != lit));
        facts.filter(|fact| fact.place == cell.into()).fold(0, |set, fact| set | only(fact.value))
    };
    match rest.empty[..] {
        _ if rest.allowed == 0 => {
            let (count, cell) = (rest.empty.len(), run.cells[0]);
            msg!("kakuro-cannot-make", run = run.short_name(), cell, count, left = rest.sum)
        }
        [cell] => {
            let crossing = Rest::of(runs.crossing(run, cell), digit_at);
            let objection = match obstacle_in(&crossing, rest.sum) {
                Some(words) => words.with("all", rest.sum).with("any", rest.sum),
                None => msg!("kakuro-lost-earlier", cells = cell, count = 1, digit = rest.sum),
            };
            msg!("kakuro-last-cell", so_far = rest.so_far(), run = run.short_name(), cell, digit = rest.sum, objection)
        }
        [a, b] if lost(a) | lost(b) != 0 => {
            let limited = [a, b].into_iter().filter(|&cell| lost(cell) != 0);
            let left = |cell: Cell| still_noted(rest.allowed & !lost(cell), cell, numbers, occasion);
            let limits = Vec::from_iter(limited.map(|cell| Limit { cell, digits: left(cell) }));
            msg!("kakuro-last-two", run = run.short_name(), limits = runs.limits(&rest, &limits, digit_at))
        }
        _ => match members(rest.empty.iter().fold(0, |set, &cell| set | lost(cell))).next() {
            Some(digit) => needed_digit(runs, &rest, digit, lost, occasion),
            None => msg!("kakuro-adds-up", run = run.name(), sum = run.sum.unwrap_or(0)),
        },
    }
}

/// For a digit that is in every way, and that all cells but one have lost.
fn needed_digit(runs: &Runs, rest: &Rest, digit: i32, lost: impl Fn(Cell) -> Set, occasion: &Occasion) -> Message {
    let is_barred = |&cell: &Cell| {
        Rest::of(runs.crossing(rest.run, cell), |other| occasion.board.get(other)).allowed & only(digit) == 0
    };
    let losers = rest.empty.iter().copied().filter(|&cell| lost(cell) & only(digit) != 0);
    let (barred, earlier): (Vec<Cell>, Vec<Cell>) = losers.partition(is_barred);
    let is_down = rest.run.dir != Dir::Down;
    let clauses = [
        Some(rest.few_ways().unwrap_or_else(|| msg!("kakuro-in-every-way", rest = rest.name(), digit))),
        (!barred.is_empty()).then(|| msg!("kakuro-barred", count = barred.len(), cells = list(barred), is_down, digit)),
        (!earlier.is_empty()).then(|| msg!("kakuro-lost-earlier", count = earlier.len(), cells = list(earlier), digit)),
    ];
    msg!("kakuro-needed-digit", reasons = joined(Join::Clauses, clauses.into_iter().flatten()), digit)
}

/// Why a run cannot take a digit, if it cannot.
fn obstacle_in(rest: &Rest, digit: i32) -> Option<Message> {
    if rest.used & only(digit) != 0 {
        return Some(phrase!("kakuro-already-has").with("run", rest.run.short_name()));
    }
    (rest.allowed & only(digit) == 0).then(|| cannot_hold(rest))
}

fn cannot_hold(rest: &Rest) -> Message {
    phrase!("kakuro-cannot-hold").with("rest", rest.name())
}

pub(super) fn point_at_sums(puzzle: &Puzzle, model: &mut Stating) {
    let runs = model.shared(|_| Runs::of(puzzle));
    point_at(model, Crossings { runs });
}

/// A cell's last digit is told from the run that allows it fewer, and then by the other.
struct Crossings {
    runs: Rc<Runs>,
}

impl Crossings {
    /// The run that allows fewer digits comes first.
    fn rests(&self, occasion: &Occasion, cell: Cell) -> [Rest<'_>; 2] {
        let mut rests = self.runs.through(cell).map(|run| Rest::of(run, |other| occasion.board.get(other)));
        rests.sort_by_key(|rest| rest.allowed.count_ones());
        rests
    }
}

impl Obstacles for Crossings {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        let [first, second] = self.rests(occasion, cell);
        // One clause serves for all the digits that the second run rules out, if any is not simply there already.
        let is_by_sum = first.allowed & !second.allowed & !second.used != 0 && second.allowed & only(value) == 0;
        let by_sum = is_by_sum.then(|| cannot_hold(&second));
        let words = obstacle_in(&first, value).or(by_sum).or_else(|| obstacle_in(&second, value))?;
        Some(Obstacle { words, twin: None })
    }

    fn scope(&self, occasion: &Occasion, cell: Cell) -> Option<Scope> {
        let [rest, _] = self.rests(occasion, cell);
        let words = match rest.empty[..] {
            _ if rest.allowed == 0 => return None,
            [_] if rest.run.sum.is_some() => rest.so_far(),
            _ => rest
                .few_ways()
                .unwrap_or_else(|| msg!("kakuro-takes-only", rest = rest.name(), digits = spelt(rest.allowed))),
        };
        Some(Scope { values: members(rest.allowed).collect(), words })
    }
}
