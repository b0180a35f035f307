//! The Ls that still fit over a cell, and the borders that they share.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};

use super::clues::{ARROWS, CIRCLES, SIZES};
use super::{Joins, aim, is_circle};

/// A player weighs at most this many Ls against each other, unless a number lists them.
const MOST_WEIGHED: usize = 4;

/// The clues whose rules are in force.
pub(super) struct Marks(Grid<Option<Clue>>);

impl Marks {
    pub fn of(puzzle: &Puzzle) -> Marks {
        let [arrows, circles, sizes] = [ARROWS.id, CIRCLES.id, SIZES.id].map(|id| puzzle.has_rule(id));
        Marks(Grid::from_fn(puzzle.size, |cell| match puzzle.clue(cell)? {
            Clue::Symbol(symbol, number) if is_circle(Clue::Symbol(symbol, None)) => {
                circles.then_some(Clue::Symbol(symbol, number.filter(|_| sizes)))
            }
            clue => arrows.then_some(clue),
        }))
    }

    pub fn is_circle(&self, cell: Cell) -> bool {
        self.0[cell].is_some_and(is_circle)
    }

    fn aim(&self, cell: Cell) -> Option<Dir> {
        self.0[cell].and_then(aim)
    }
}

#[derive(Clone, Copy)]
struct Arm {
    dir: Dir,
    /// Without the bend.
    length: usize,
}

pub(super) struct Ell {
    bend: Cell,
    arms: [Arm; 2],
}

impl Ell {
    /// Each cell of an arm, the bend included, with its arm and whether it is the last.
    fn cells(&self) -> impl Iterator<Item = (Cell, Dir, bool)> + '_ {
        self.arms.iter().flat_map(|&Arm { dir, length }| {
            let cells = std::iter::successors(Some(self.bend), move |cell| Some(cell.step(dir)));
            cells.zip(0..=length).map(move |(cell, index)| (cell, dir, index == length))
        })
    }

    /// Its joins, and the border at the end of each arm.
    pub fn along_arms<'a>(&'a self, joins: &'a Joins) -> impl Iterator<Item = Lit> + 'a {
        self.cells().map(|(cell, dir, is_last)| joins.toward(cell, dir).is(!is_last))
    }

    /// Its joins and all of its borders.
    fn literals(&self, joins: &Joins) -> Vec<Lit> {
        let flanks =
            self.cells().filter(|&(cell, ..)| cell != self.bend).flat_map(|(cell, dir, _)| joins.beside(cell, dir));
        let back = self.arms.map(|arm| joins.toward(self.bend, arm.dir.opposite()));
        flanks.chain(back).map(|join| !join).chain(self.along_arms(joins)).collect()
    }
}

/// Finds Ls by what `sees` shows to be true.
pub(super) struct Survey<'a, F> {
    pub marks: &'a Marks,
    pub joins: &'a Joins,
    pub sees: F,
}

impl<F: FnMut(Lit) -> bool> Survey<'_, F> {
    /// Whether an arm that runs in a direction could pass a cell without bending.
    fn is_straight(&mut self, cell: Cell, dir: Dir) -> bool {
        !self.marks.is_circle(cell) && !self.joins.beside(cell, dir).into_iter().any(&mut self.sees)
    }

    fn arms(&mut self, bend: Cell, dir: Dir, longest: usize) -> Vec<Arm> {
        let (mut arms, mut cell) = (Vec::new(), bend);
        if (self.sees)(self.joins.toward(bend, dir.opposite())) {
            return arms;
        }
        for length in 1..=longest {
            if (self.sees)(!self.joins.toward(cell, dir)) || !self.is_straight(cell.step(dir), dir) {
                break;
            }
            cell = cell.step(dir);
            if let Some(aim) = self.marks.aim(cell) {
                arms.extend((aim == dir.opposite()).then_some(Arm { dir, length }));
                break;
            }
            arms.extend((!(self.sees)(self.joins.toward(cell, dir))).then_some(Arm { dir, length }));
        }
        arms
    }

    /// The Ls that bend at a cell, and have an arm that goes at least as far as one that is `needed`.
    pub fn bending_at(&mut self, bend: Cell, needed: Option<(Dir, usize)>) -> Vec<Ell> {
        if self.marks.aim(bend).is_some() {
            return Vec::new();
        }
        let size = self.marks.0[bend].and_then(Clue::number).map(|size| size as usize);
        let longest = size.map_or(Size::MAX_SIDE, |size| size.saturating_sub(2));
        let [level, upright] = [Dir::Up, Dir::Left].map(|across| match needed {
            Some((dir, least)) if across.sideways().contains(&dir) => {
                Vec::from_iter(self.arms(bend, dir, longest).into_iter().filter(|arm| arm.length >= least))
            }
            _ => across.sideways().into_iter().flat_map(|dir| self.arms(bend, dir, longest)).collect(),
        });
        let pairs = level.iter().flat_map(|&a| upright.iter().map(move |&b| [a, b]));
        let fitting = pairs.filter(|[a, b]| size.is_none_or(|size| a.length + b.length + 1 == size));
        fitting
            .take(if size.is_some() { usize::MAX } else { MOST_WEIGHED + 1 })
            .map(|arms| Ell { bend, arms })
            .collect()
    }

    /// The Ls over a cell, unless there are too many to weigh.
    fn over(&mut self, cell: Cell) -> Option<Vec<Ell>> {
        let mut ways = self.bending_at(cell, None);
        for dir in Dir::ALL {
            let (mut bend, mut length) = (cell, 0);
            while ways.len() <= MOST_WEIGHED
                && !(self.sees)(!self.joins.toward(bend, dir))
                && self.is_straight(bend, dir)
            {
                (bend, length) = (bend.step(dir), length + 1);
                ways.extend(self.bending_at(bend, Some((dir.opposite(), length))));
            }
        }
        (ways.len() <= MOST_WEIGHED).then_some(ways)
    }
}

/// What all of some Ls agree on. Where there are none, that is a contradiction.
fn shared(ways: &[Ell], joins: &Joins, sight: &Sight) -> Vec<Lit> {
    let Some((first, others)) = ways.split_first() else { return vec![Lit::FALSE] };
    let mut shared = first.literals(joins);
    shared.retain(|&lit| !sight.is_true(lit));
    for way in others {
        if !shared.is_empty() {
            let own = way.literals(joins);
            shared.retain(|lit| own.contains(lit));
        }
    }
    shared
}

pub(super) fn ways_of_numbers(puzzle: &Puzzle, model: &mut Stating) {
    let marks = std::rc::Rc::new(Marks::of(puzzle));
    for (cell, number) in puzzle.cell_numbers() {
        let (joins, marks) = (Joins::of(model), marks.clone());
        let reach = Dir::ALL.into_iter().flat_map(|dir| puzzle.size.ray(cell, dir).take(number as usize));
        let watched = either_way(reach.flat_map(|cell| Dir::ALL.map(|dir| joins.toward(cell, dir))));
        let words = move |count: usize| msg!("sashigane-sized", cell, number, count);
        findings(&mut model.at(cell, || words(0)), Looked::AtOnce, watched, move |sight| {
            let ways = Survey { marks: &marks, joins: &joins, sees: |lit| sight.sees(lit) }.bending_at(cell, None);
            sight.conclude(shared(&ways, &joins, sight), || words(ways.len()));
        });
    }
}

pub(super) fn only_ways(puzzle: &Puzzle, model: &mut Stating) {
    let (size, joins, marks) = (puzzle.size, Joins::of(model), Marks::of(puzzle));
    let watched = either_way(size.inner_edges().map(|edge| joins.0[edge]));
    findings(&mut model.everywhere(|| msg!("sashigane-bends-once")), Looked::OnPaper, watched, move |sight| {
        if sight.is_supposing() {
            return;
        }
        for cell in size.cells() {
            sight.afresh();
            if let Some(ways) = (Survey { marks: &marks, joins: &joins, sees: |lit| sight.sees(lit) }).over(cell) {
                sight.conclude_apart(shared(&ways, &joins, sight), || {
                    msg!("sashigane-covered", cell, count = ways.len())
                });
            }
        }
    });
}
