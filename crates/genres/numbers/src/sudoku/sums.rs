//! Killer techniques. Each knows the total of a few cells, and tries the ways to make it from their candidates.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::digits::singles::because;
use enpitsu_rules::digits::{Digits, LATIN_SQUARE, digits};

use super::cages::Cage;
use super::{BOX_DISTINCT, Boxes, Groups, boxes};

/// The ways are tried once no more cells than this are empty.
const MOST_EMPTY: usize = 4;
/// The most cells that a player adds up inside or outside a region, and the most lines that one takes together.
const MOST_LEFT_OVER: usize = 3;
const MOST_LINES: i32 = 4;
/// A player weighs three or more cells only if they have no more ways than this, which a step can list.
const LISTED_WAYS: usize = 5;

pub(super) const CAGE_FIT: Aid = Aid::technique("cage-fit", phrase!("sudoku-cage-fit"), &state_cages);
pub(super) const RULE_OF_45: Aid =
    Aid::technique("rule-of-45", phrase!("sudoku-rule-of-45"), &state_regions::<LISTED_WAYS>)
        .needing(&[LATIN_SQUARE.id]);
/// Clause learning cannot add up a row, and a hard Killer has no other way in.
pub(super) const FOR_SEARCH: Aid = Aid::new(Use::Reserve, &state_regions::<{ usize::MAX }>).needing(&[LATIN_SQUARE.id]);

/// As in `1+2+4`.
pub(super) fn added_up(values: &[i32]) -> String {
    values.iter().map(i32::to_string).collect::<Vec<_>>().join("+")
}

/// Cells whose numbers are known to add up to a sum.
struct Total {
    cells: Vec<Cell>,
    sum: i32,
    /// The name of its cage, or a clause that says how the sum is derived.
    reason: Message,
    /// It is no cage's own sum, so the rules do not see to its last cell.
    is_derived: bool,
    /// The places of the sums that it rests on.
    clues: Vec<Place>,
}

/// Which cells cannot have the same number.
struct Peers {
    has_lines: bool,
    boxes: Vec<Vec<Cell>>,
    cages: Rooms,
}

impl Peers {
    fn of(puzzle: &Puzzle) -> Peers {
        let boxes = if puzzle.has_rule(BOX_DISTINCT.id) { boxes(puzzle) } else { Vec::new() };
        Peers { has_lines: puzzle.has_rule(LATIN_SQUARE.id), boxes, cages: puzzle.cages() }
    }

    /// Those among some cells, each with the earlier cell first.
    fn pairs(&self, cells: &[Cell]) -> Vec<[Cell; 2]> {
        let all = cells.iter().flat_map(|&a| cells.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
        all.filter(|&[a, b]| self.differ(a, b)).collect()
    }

    fn differ(&self, a: Cell, b: Cell) -> bool {
        (self.has_lines && (a.row == b.row || a.col == b.col))
            || (self.cages.find(a).is_some() && self.cages.find(a) == self.cages.find(b))
            || self.boxes.iter().any(|cells| cells.contains(&a) && cells.contains(&b))
    }
}

fn state_cages(puzzle: &Puzzle, model: &mut Stating) {
    let total = |cage: Cage| {
        let (at, sum) = cage.sum.filter(|_| cage.cells.len() > 1)?;
        let reason = cage.name();
        Some(Total { cells: cage.cells, sum, reason, is_derived: false, clues: vec![Place::Room(at)] })
    };
    state(puzzle, model, Cage::all(puzzle).into_iter().filter_map(total).collect(), LISTED_WAYS);
}

/// The regions whose total is known, each with its name: runs of rows or of columns, and boxes.
fn regions(puzzle: &Puzzle) -> Vec<(Vec<Cell>, Message)> {
    let (whole, mut regions) = (puzzle.size.rect(), Vec::new());
    for count in 1..=MOST_LINES.min(whole.bottom / 2) {
        for first in 0..=whole.bottom - count {
            let rows = Rect { top: first, bottom: first + count, ..whole };
            let columns = Rect { left: first, right: first + count, ..whole };
            for (block, are_rows) in [(rows, true), (columns, false)] {
                let name = msg!("sudoku-lines", are_rows, count, first = first + 1, last = first + count);
                regions.push((block.cells().collect(), name));
            }
        }
    }
    if puzzle.has_rule(BOX_DISTINCT.id) {
        regions.extend(Boxes::of(puzzle).into_iter().map(|group| (group.cells.clone(), group.name())));
    }
    regions
}

fn state_regions<const MOST_WAYS: usize>(puzzle: &Puzzle, model: &mut Stating) {
    let (cages, side) = (Cage::all(puzzle), puzzle.size.rows);
    let mut totals: Vec<Total> = Vec::new();
    for (cells, region) in regions(puzzle) {
        let whole = cells.len() as i32 * (side + 1) / 2;
        let is_inside = |cell: &Cell| cells.binary_search(cell).is_ok();
        let summed = || cages.iter().filter(|cage| cage.sum.is_some());
        let within: Vec<&Cage> = summed().filter(|cage| cage.cells.iter().all(is_inside)).collect();
        let touching: Vec<&Cage> = summed().filter(|cage| cage.cells.iter().any(is_inside)).collect();
        let uncovered = |by: &[&Cage]| {
            Vec::from_iter(cells.iter().copied().filter(|cell| by.iter().all(|cage| !cage.cells.contains(cell))))
        };
        let outies = touching.iter().flat_map(|cage| &cage.cells).copied().filter(|cell| !is_inside(cell));
        let outies = if uncovered(&touching).is_empty() { outies.collect() } else { Vec::new() };
        for (mut cells, cages, are_inside) in [(uncovered(&within), within.clone(), true), (outies, touching, false)] {
            cells.sort_unstable();
            if (1..=MOST_LEFT_OVER).contains(&cells.len()) && totals.iter().all(|known| known.cells != cells) {
                let caged: i32 = cages.iter().filter_map(|cage| Some(cage.sum?.1)).sum();
                let sum = if are_inside { whole - caged } else { caged - whole };
                let (region, count, named) = (region.clone(), cells.len(), list(&cells));
                let reason = msg!("sudoku-left-over", region, whole, caged, are_inside, count, named, sum);
                let clues = cages.iter().filter_map(|cage| Some(Place::Room(cage.sum?.0))).collect();
                totals.push(Total { cells, sum, reason, is_derived: true, clues });
            }
        }
    }
    state(puzzle, model, totals, MOST_WAYS);
}

fn state(puzzle: &Puzzle, model: &mut Stating, totals: Vec<Total>, most_ways: usize) {
    let (numbers, peers) = (digits(model), Peers::of(puzzle));
    for total in totals {
        let watched = either_way(total.cells.iter().flat_map(|&cell| numbers[cell].lits()));
        let mut here = model.at(total.cells[0], || msg!("sudoku-total", cells = list(&total.cells), sum = total.sum));
        total.clues.iter().for_each(|clue| here.cite(clue));
        let (numbers, pairs) = (numbers.clone(), peers.pairs(&total.cells));
        findings(&mut here, Looked::WhenStuck, watched, move |sight| look(&total, most_ways, &numbers, &pairs, sight));
    }
}

fn look(total: &Total, most_ways: usize, numbers: &Digits, pairs: &[[Cell; 2]], sight: &mut Sight) {
    let (mut empty, mut left) = (Vec::new(), total.sum);
    for &cell in &total.cells {
        match numbers[cell].options().find(|&(_, lit)| sight.sees(lit)) {
            Some((value, _)) => left -= value,
            None => empty.push(cell),
        }
    }
    let lead = || total.reason.clone();
    match empty[..] {
        [] if total.is_derived => {
            return sight.conclude([Lit::TRUE.is(left == 0)], || msg!("sudoku-total-missed", lead = lead()));
        }
        [last] if total.is_derived => return sight.conclude([numbers[last].is(left)], || because(lead())),
        [] | [_] => return,
        _ if empty.len() > MOST_EMPTY => return,
        _ => {}
    }
    let values = |keep: &dyn Fn(Lit) -> bool| {
        let of = |&cell: &Cell| numbers[cell].options().filter(|&(_, lit)| keep(lit)).map(|(value, _)| value).collect();
        Vec::from_iter(empty.iter().map(of))
    };
    let most = if empty.len() > 2 { most_ways } else { usize::MAX };
    let ways = Ways::all(&empty, &values(&|lit| !sight.is_true(!lit)), pairs, left, most);
    sight.spend(ways.len() * empty.len());
    let options = || {
        empty.iter().enumerate().flat_map(|(index, &cell)| numbers[cell].options().map(move |option| (index, option)))
    };
    let is_in = |ways: &[Vec<i32>], index: usize, value: i32| ways.iter().any(|way| way[index] == value);
    let unused = options().filter(|&(index, (value, lit))| !is_in(&ways, index, value) && !sight.is_true(!lit));
    let follows: Vec<Lit> = if ways.is_empty() { vec![Lit::FALSE] } else { unused.map(|(_, (_, lit))| !lit).collect() };
    if ways.len() > most || follows.is_empty() {
        return;
    }
    // A candidate that is in no way at all, or only in ways that are lost already, need not have been ruled out.
    let (mut others, mut lost) = (Ways::all(&empty, &values(&|_| true), pairs, left, usize::MAX), Vec::new());
    for (index, (value, lit)) in options() {
        if is_in(&others, index, value) && sight.sees(!lit) {
            others.retain(|way| way[index] != value);
            lost.push((empty[index], value));
        }
    }
    sight.conclude(follows, || {
        let (cells, is_derived, lead) = (list(&empty), total.is_derived, lead());
        let grounds =
            msg!("sudoku-total-grounds", is_derived, lead, cells, left, is_whole = empty.len() == total.cells.len());
        if empty.len() > 2 || ways.len() <= 2 {
            return msg!("sudoku-total-ways", grounds, ways = either(ways.iter().map(|way| added_up(way))));
        }
        let lacks = |&cell: &Cell| {
            let values = Vec::from_iter(lost.iter().filter(|(own, _)| *own == cell).map(|&(_, value)| value));
            (!values.is_empty()).then(|| msg!("sudoku-cannot-be", cell, values = either(values)))
        };
        let clauses: Vec<Message> = empty.iter().filter_map(lacks).collect();
        msg!("sudoku-total-pair", grounds, count = clauses.len(), lacks = joined(Join::Facts, clauses))
    });
}

/// The ways to give cells numbers that make a sum.
struct Ways<'a> {
    cells: &'a [Cell],
    candidates: &'a [Vec<i32>],
    /// The cells that must differ.
    pairs: &'a [[Cell; 2]],
    most: usize,
    found: Vec<Vec<i32>>,
}

impl Ways<'_> {
    /// It stops at one more than `most`. The cells are in reading order.
    fn all(cells: &[Cell], candidates: &[Vec<i32>], pairs: &[[Cell; 2]], sum: i32, most: usize) -> Vec<Vec<i32>> {
        let mut ways = Ways { cells, candidates, pairs, most, found: Vec::new() };
        ways.extend(&mut Vec::new(), sum);
        ways.found
    }

    fn extend(&mut self, way: &mut Vec<i32>, left: i32) {
        let Some(&cell) = self.cells.get(way.len()) else { return self.found.push(way.clone()) };
        let later = &self.candidates[way.len() + 1..];
        let least: i32 = later.iter().filter_map(|values| values.first()).sum();
        let greatest: i32 = later.iter().filter_map(|values| values.last()).sum();
        for &value in self.candidates[way.len()].iter().filter(|&value| (least..=greatest).contains(&(left - value))) {
            let clashes = |(&other, &own): (&Cell, &i32)| own == value && self.pairs.contains(&[other, cell]);
            if self.found.len() <= self.most && !self.cells.iter().zip(way.iter()).any(clashes) {
                way.push(value);
                self.extend(way, left - value);
                way.pop();
            }
        }
    }
}
