//! An estimate of a solving path, by crossing out the cells that stars could have.
//!
//! Easy logic gives a cell to its last star, and needs each cell of a galaxy to have a neighbour in it. Medium logic
//! also crosses out what is cut off from its star.

use enpitsu_core::prelude::*;

use super::galaxies::{core, opposite};
use crate::grooming::Outlook;

pub(super) fn outlook(size: Size, stars: &[Place], wanted: Difficulty) -> Outlook {
    let mut pencil = Pencil::new(size, stars);
    while pencil.easy_round() {}
    let knot = pencil.open();
    while wanted > Difficulty::Easy && !knot.is_empty() && pencil.keep_in_reach() {
        while pencil.easy_round() {}
    }
    Outlook { open: pencil.open(), knot, depth: 0 }
}

struct Pencil<'a> {
    stars: &'a [Place],
    /// By star: the cells that it could have, with those that it touches first.
    reaches: Vec<Vec<Cell>>,
    /// By cell: the star that is known to have it.
    owners: Grid<Option<usize>>,
    /// By cell: how many stars could have it.
    rivals: Grid<u32>,
    /// The cells of the star that is being looked at. They are cleared before the next.
    marked: Grid<bool>,
}

impl<'a> Pencil<'a> {
    fn new(size: Size, stars: &'a [Place]) -> Pencil<'a> {
        let mut pencil = Pencil {
            stars,
            reaches: stars.iter().map(|&star| core(star)).collect(),
            owners: Grid::filled(size, None),
            rivals: Grid::filled(size, 0),
            marked: Grid::filled(size, false),
        };
        for (index, cells) in pencil.reaches.iter().enumerate() {
            cells.iter().for_each(|&cell| pencil.owners[cell] = Some(index));
        }
        for (index, &star) in stars.iter().enumerate() {
            let is_free = |cell: Cell| pencil.owners.get(cell) == Some(&None);
            let fits = |cell: Cell| is_free(cell) && is_free(opposite(cell, star));
            let cells = &mut pencil.reaches[index];
            cells.iter().for_each(|&cell| pencil.marked[cell] = true);
            spread(cells, size, |cell| fits(cell) && !std::mem::replace(&mut pencil.marked[cell], true));
            for &cell in &*cells {
                pencil.marked[cell] = false;
                pencil.rivals[cell] += 1;
            }
        }
        pencil
    }

    fn open(&self) -> Vec<Cell> {
        self.rivals.size().cells().filter(|&cell| self.rivals[cell] > 1).collect()
    }

    /// Returns whether it found anything.
    fn easy_round(&mut self) -> bool {
        let (size, mut is_fruitful) = (self.rivals.size(), false);
        for (index, cells) in self.reaches.iter_mut().enumerate() {
            if cells.iter().all(|&cell| self.owners[cell] == Some(index)) {
                continue;
            }
            let (star, (y, x)) = (self.stars[index], self.stars[index].half().unwrap_or_default());
            cells.iter().for_each(|&cell| self.marked[cell] = true);
            for &cell in &*cells {
                let twin = opposite(cell, star);
                let touches_star = (2 * cell.row + 1 - y).abs() <= 1 && (2 * cell.col + 1 - x).abs() <= 1;
                if touches_star || !self.marked[cell] {
                    continue;
                }
                let mut ways = size.neighbours(cell).filter(|&next| self.marked[next]);
                let (way, other_way) = (ways.next(), ways.next());
                let is_lost = way.is_none() || self.owners[cell].is_some_and(|owner| owner != index);
                let gained = match self.owners[cell] {
                    _ if is_lost => None,
                    None => Some(cell).filter(|&cell| self.rivals[cell] == 1),
                    Some(_) => way.filter(|&way| other_way.is_none() && self.owners[way].is_none()),
                };
                if is_lost {
                    (self.marked[cell], self.marked[twin]) = (false, false);
                } else if let Some(cell) = gained {
                    (self.owners[cell], self.owners[opposite(cell, star)]) = (Some(index), Some(index));
                }
                is_fruitful |= is_lost || gained.is_some();
            }
            keep(cells, &mut self.marked, true, &mut self.rivals);
        }
        is_fruitful
    }

    /// Crosses out the cells that are cut off from their star. Returns whether any was.
    fn keep_in_reach(&mut self) -> bool {
        let (size, mut is_fruitful) = (self.rivals.size(), false);
        for (cells, &star) in self.reaches.iter_mut().zip(self.stars) {
            let mut reached = core(star);
            cells[reached.len()..].iter().for_each(|&cell| self.marked[cell] = true);
            spread(&mut reached, size, |cell| std::mem::take(&mut self.marked[cell]));
            is_fruitful |= reached.len() < cells.len();
            keep(cells, &mut self.marked, false, &mut self.rivals);
        }
        is_fruitful
    }
}

/// Adds the neighbours that it `takes`, and theirs in turn.
fn spread(cells: &mut Vec<Cell>, size: Size, mut takes: impl FnMut(Cell) -> bool) {
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        cells.extend(size.neighbours(cell).filter(|&other| takes(other)));
        next += 1;
    }
}

/// Keeps the cells of a star whose mark is as `kept` says, and clears the marks.
fn keep(cells: &mut Vec<Cell>, marked: &mut Grid<bool>, kept: bool, rivals: &mut Grid<u32>) {
    cells.retain(|&cell| {
        let stays = std::mem::take(&mut marked[cell]) == kept;
        rivals[cell] -= u32::from(!stays);
        stays
    });
}
