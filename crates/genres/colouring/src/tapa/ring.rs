//! The ways to shade the ring around a clue. A way is a byte, with a bit for each cell in the order of [`around`].

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::Sight;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::{Marked, marked};

use crate::flood::around;

#[derive(Clone)]
pub(super) struct Ring {
    pub cell: Cell,
    pub clue: Clue,
    pub cells: [Cell; 8],
    pub lits: [Lit; 8],
    /// Those that fit the clue, and shade only cells that can be shaded.
    pub ways: Vec<u8>,
}

/// The indexes of the cells that a way shades.
pub(super) fn shaded_in(way: u8) -> impl Iterator<Item = usize> + Clone {
    (0..8).filter(move |at| way >> at & 1 == 1)
}

/// The first cell of each run.
pub(super) fn heads(way: u8) -> u8 {
    if way == u8::MAX { 1 } else { way & !way.rotate_left(1) }
}

fn suits(way: u8, numbers: &[Option<u32>]) -> bool {
    if way == 0 {
        return matches!(numbers, [None | Some(0)]);
    }
    let lengths = shaded_in(heads(way)).map(|head| way.rotate_right(head as u32).trailing_ones());
    let is_met = |&number: &u32| {
        lengths.clone().filter(|&length| length == number).count()
            >= numbers.iter().filter(|&&other| other == Some(number)).count()
    };
    heads(way).count_ones() as usize == numbers.len() && numbers.iter().flatten().all(is_met)
}

impl Ring {
    pub fn all(puzzle: &Puzzle, shaded: &Marked) -> Vec<Ring> {
        puzzle.cell_clues().map(|(cell, clue)| Ring::new(cell, clue, shaded)).collect()
    }

    fn new(cell: Cell, clue: Clue, shaded: &Marked) -> Ring {
        let (cells, numbers) = (around(cell), clue.listed());
        let lits = cells.map(|other| shaded[other]);
        let barred: u8 = (0..8).filter(|&at| lits[at] == Lit::FALSE).map(|at| 1 << at).sum();
        let total: Option<u32> = numbers.iter().copied().sum();
        let has_its_total = |way: u8| total.is_none_or(|total| way.count_ones() == total);
        let ways = (0..=u8::MAX).filter(|&way| way & barred == 0 && has_its_total(way) && suits(way, &numbers));
        Ring { cell, clue, cells, lits, ways: ways.collect() }
    }

    /// The ways that agree with the literals that hold.
    fn left_by(&self, mut holds: impl FnMut(Lit) -> bool) -> Vec<u8> {
        let mut known =
            |is_shaded: bool| -> u8 { (0..8).filter(|&at| holds(self.lits[at].is(is_shaded))).map(|at| 1 << at).sum() };
        let (shaded, unshaded) = (known(true), known(false));
        self.ways.iter().copied().filter(|way| way & shaded == shaded && way & unshaded == 0).collect()
    }

    /// The ways that are left. What is known of the ring becomes premises.
    pub fn left(&self, sight: &mut Sight) -> Vec<u8> {
        self.left_by(|lit| sight.sees(lit))
    }

    /// What some ways all have in common.
    pub fn agreed(&self, ways: &[u8]) -> Vec<Lit> {
        let Some(&first) = ways.first() else { return vec![Lit::FALSE] };
        let differing = ways.iter().fold(0, |differing, way| differing | (way ^ first));
        shaded_in(!differing).map(|at| self.lits[at].is(first >> at & 1 == 1)).collect()
    }

    /// Whether a way shades a cell, if the cell is in the ring.
    pub fn shades(&self, way: u8, cell: Cell) -> Option<bool> {
        self.cells.iter().position(|&own| own == cell).map(|at| way >> at & 1 == 1)
    }

    fn word(&self, occasion: &Occasion) -> Message {
        let (clue, cell) = (self.clue, self.cell);
        let left = self.left_by(|lit| lit == Lit::TRUE || (occasion.is_known)(lit));
        match left[..] {
            [0] => msg!("tapa-none-around", clue, cell),
            [only] if shaded_in(only).all(|at| (occasion.is_known)(self.lits[at])) => msg!("tapa-met", clue, cell),
            _ => msg!("tapa-must-fit", clue, cell, count = left.len()),
        }
    }
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Stating) {
    for ring in Ring::all(puzzle, &marked(model)) {
        let mut ways = Ways::default();
        ring.ways.iter().for_each(|&way| ways.add(shaded_in(way).map(|at| ring.lits[at])));
        let Ring { cell, clue, lits, .. } = ring;
        let mut here = model.at(cell, || msg!("tapa-must-fit", clue, cell, count = ring.ways.len()));
        here.detail(|| Box::new(move |occasion| ring.word(occasion)));
        one_of(&mut here, ways, lits, Pace::Local);
    }
}
