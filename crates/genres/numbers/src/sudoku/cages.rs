//! Killer Sudoku: no number repeats in a cage, and its numbers add up to its sum.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, Scope, also_point_at, shown, twin_among};
use enpitsu_rules::digits::{Digits, FILLED, all_different, check_distinct, digits};

use super::sums;

/// Up to this side, search chooses among the sets of numbers that make a sum. A larger grid has too many.
const SETS_UP_TO: i32 = 9;

pub(super) struct Cage {
    pub cells: Vec<Cell>,
    /// The cell that shows its sum, and the sum.
    pub sum: Option<(Cell, i32)>,
}

impl Cage {
    pub fn all(puzzle: &Puzzle) -> Vec<Cage> {
        let cage = |cells: &[Cell]| {
            let sum = puzzle.room_number(cells).map(|(place, sum)| (place.nearest_cell(puzzle.size), sum as i32));
            Cage { cells: cells.to_vec(), sum }
        };
        puzzle.cages().iter().map(cage).collect()
    }

    /// As in "the 12 cage at r1c1".
    pub fn name(&self) -> Message {
        match self.sum {
            Some((cell, sum)) => msg!("sudoku-summed-cage", cell, sum),
            None => msg!("sudoku-cage", cell = self.cells[0]),
        }
    }

    /// `None` if it has no sum.
    fn rest(&self, side: i32, mut written: impl FnMut(Cell) -> Option<i32>) -> Option<Rest> {
        let mut rest = Rest { empty: Vec::new(), sum: self.sum?.1, free: (1 << (side + 1)) - 2 };
        for &cell in &self.cells {
            match written(cell) {
                Some(value) => {
                    (rest.sum, rest.free) = (rest.sum - value, rest.free & !1u32.unbounded_shl(value as u32))
                }
                None => rest.empty.push(cell),
            }
        }
        Some(rest)
    }
}

/// What is left to write in a cage. Sets of numbers have a bit for each.
struct Rest {
    empty: Vec<Cell>,
    sum: i32,
    /// The numbers that the cage does not have yet.
    free: u32,
}

impl Rest {
    /// The numbers that are in some way of making the sum.
    fn usable(&self) -> Vec<i32> {
        let others = self.empty.len().saturating_sub(1);
        members(self.free).filter(|&value| can_make(self.free & !(1 << value), others, self.sum - value)).collect()
    }
}

fn members(set: u32) -> impl DoubleEndedIterator<Item = i32> {
    (1..u32::BITS as i32).filter(move |value| set >> value & 1 == 1)
}

/// Whether `count` different numbers of a set add up to `sum`.
fn can_make(set: u32, count: usize, sum: i32) -> bool {
    if count == 0 || count > set.count_ones() as usize {
        return count == 0 && sum == 0;
    }
    let (highest, range) = (set.ilog2(), members(set).take(count).sum()..=members(set).rev().take(count).sum());
    let lower = set & !(1 << highest);
    range.contains(&sum) && (can_make(lower, count - 1, sum - highest as i32) || can_make(lower, count, sum))
}

pub(super) fn one_sum_a_cage(puzzle: &Puzzle) -> Result<()> {
    for cage in puzzle.cages().iter() {
        let mut clued = cage.iter().filter(|&&cell| puzzle.clue(Place::Room(cell)).is_some());
        if let (Some(first), Some(second)) = (clued.next(), clued.next()) {
            return Err(Error::puzzle(msg!("sudoku-two-sums", first, second)));
        }
    }
    Ok(())
}

pub(super) const DISTINCT: Rule =
    Rule::new("cage-distinct", phrase!("sudoku-cage-distinct"), &check_repeats, &state_repeats)
        .aided(&[Aid::new(Use::Steps, &|puzzle, model| also_point_at(model, Caged::of(puzzle))).first()])
        .needing(&[FILLED.id]);

fn check_repeats(check: &mut Check) {
    check.puzzle.cages().iter().for_each(|cells| check_distinct(check, cells));
}

fn state_repeats(puzzle: &Puzzle, model: &mut Stating) {
    let numbers = digits(model);
    for cage in Cage::all(puzzle) {
        let mut here = model.at(cage.cells[0], || msg!("no-repeat-in", group = cage.name()));
        all_different(&mut here, &numbers, &cage.cells, puzzle.size.rows);
    }
}

const SUM_ID: &str = "cage-sum";

pub(super) const SUM: Rule = Rule::new(SUM_ID, phrase!("sudoku-cage-sum"), &check_sums, &state_sets)
    .aided(&[
        Aid::new(Use::Steps, &state_rests).replacing(&[SUM_ID]),
        sums::CAGE_FIT,
        sums::RULE_OF_45,
        sums::FOR_SEARCH,
    ])
    .revealing(&reveal)
    .needing(&[DISTINCT.id]);

fn check_sums(check: &mut Check) {
    for cage in Cage::all(check.puzzle) {
        let Some((at, sum)) = cage.sum else { continue };
        let total: i32 = cage.cells.iter().filter_map(|&cell| check.number(cell)).sum();
        if total != sum {
            let counted =
                Vec::from_iter(cage.cells.iter().filter(|&&cell| total < sum || check.number(cell).is_some()));
            let evidence = counted.into_iter().map(Place::from).chain([Place::Room(at)]);
            check.fail(evidence, || msg!("sudoku-wrong-sum", cage = cage.name(), total));
        }
    }
}

fn state_sets(puzzle: &Puzzle, model: &mut Stating) {
    let (numbers, side) = (digits(model), puzzle.size.rows);
    for cage in Cage::all(puzzle) {
        let Some((at, sum)) = cage.sum else { continue };
        let used: Vec<Lit> =
            (1..=side).map(|value| model.or(cage.cells.iter().map(|&cell| numbers[cell].is(value)))).collect();
        let mut here = model.at(Place::Room(at), || msg!("sudoku-adds-up", cage = cage.name()));
        if side <= SETS_UP_TO {
            let fits =
                |&set: &u32| set.count_ones() as usize == cage.cells.len() && members(set << 1).sum::<i32>() == sum;
            here.one_of_patterns(&used, &Vec::from_iter((0..1 << side).filter(fits).map(u64::from)));
        } else {
            here.weigh_exactly(&Vec::from_iter(used.iter().copied().zip(1..)), sum.into());
            watch_rest(&mut here, Rc::new(cage), numbers.clone(), side);
        }
    }
}

fn state_rests(puzzle: &Puzzle, model: &mut Stating) {
    let (numbers, side) = (digits(model), puzzle.size.rows);
    for cage in Cage::all(puzzle).into_iter().map(Rc::new) {
        let Some((at, _)) = cage.sum else { continue };
        let mut here = model.at(Place::Room(at), || msg!("sudoku-adds-up", cage = cage.name()));
        watch_rest(&mut here, cage, numbers.clone(), side);
    }
}

/// From the numbers written in a cage: its last number, or those that no way of making the rest has.
fn watch_rest(here: &mut Constraints, cage: Rc<Cage>, numbers: Rc<Digits>, side: i32) {
    let watched: Vec<Lit> = cage.cells.iter().flat_map(|&cell| numbers[cell].lits()).collect();
    findings(here, Looked::AtOnce, watched, move |sight: &mut Sight| {
        let written = |cell: Cell| numbers[cell].options().find(|&(_, lit)| sight.sees(lit)).map(|(value, _)| value);
        let Some(rest) = cage.rest(side, written) else { return };
        let usable = rest.usable();
        let follows: Vec<Lit> = match rest.empty[..] {
            [] => vec![Lit::TRUE.is(rest.sum == 0)],
            _ if usable.is_empty() => vec![Lit::FALSE],
            [last] => vec![numbers[last].is(rest.sum)],
            _ => {
                let options = rest.empty.iter().flat_map(|&cell| numbers[cell].options());
                options.filter(|(value, _)| !usable.contains(value)).map(|(_, lit)| !lit).collect()
            }
        };
        sight.conclude(follows, || rest_words(&cage, &rest, &usable));
    });
}

/// A clause that says what the empty cells of a cage can hold.
fn rest_words(cage: &Cage, rest: &Rest, usable: &[i32]) -> Message {
    let (count, left, is_begun) = (rest.empty.len(), rest.sum, rest.empty.len() < cage.cells.len());
    let (cage, values) = (cage.name(), either(usable.iter().copied()));
    match count {
        _ if usable.is_empty() || count == 0 => msg!("sudoku-misses-sum", cage),
        1 => msg!("sudoku-lacks", cage, left, is_begun),
        _ if usable.len() == count => msg!("sudoku-only-way", cage, is_begun, way = sums::added_up(usable)),
        _ => msg!("sudoku-rest-takes", cage, is_begun, left, count, values),
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let value = |cell: &Cell| puzzle.number(cell).or(answer.get(cell).map(|value| value as u32)).unwrap_or(0);
    let clue = |cells: &[Cell]| {
        let at = cells.iter().find(|&&cell| puzzle.clue(Place::Room(cell)).is_some()).unwrap_or(&cells[0]);
        (Place::Room(*at), Clue::Number(cells.iter().map(value).sum()))
    };
    puzzle.cages().iter().map(clue).collect()
}

/// What a cage rules out in its cells.
struct Caged {
    cages: Vec<Cage>,
    has_sums: bool,
}

impl Caged {
    fn of(puzzle: &Puzzle) -> Caged {
        Caged { cages: Cage::all(puzzle), has_sums: puzzle.has_rule(SUM_ID) }
    }

    fn holding(&self, cell: Cell) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.cells.contains(&cell))
    }
}

impl Obstacles for Caged {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        twin_among(occasion, self.holding(cell)?.cells.iter().copied(), value, phrase!("sudoku-its-cage-has"))
    }

    fn scope(&self, occasion: &Occasion, cell: Cell) -> Option<Scope> {
        let cage = self.holding(cell).filter(|_| self.has_sums)?;
        let written = |other| shown(occasion, other).filter(|_| other != cell);
        let rest = cage.rest(occasion.puzzle.size.rows, written)?;
        let values = rest.usable();
        let is_telling = !values.is_empty() && values.len() < rest.free.count_ones() as usize;
        is_telling.then(|| Scope { words: rest_words(cage, &rest, &values), values })
    }
}
