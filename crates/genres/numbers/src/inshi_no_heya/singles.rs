//! What a player points at when a cell has one number left: the factors that its room allows, and its row and column.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, Scope, point_at, twin_in_line};

use super::products::{Factorisations, list_ways};
use super::{highest, line_name};

/// The ways are listed apart from the model's own, which would take variables away if they came first.
pub(super) fn word(puzzle: &Puzzle, model: &mut Stating) {
    let factors = Factors { rooms: model.rooms(puzzle), ways: Rc::new(list_ways(puzzle, model)) };
    model.provide(factors.clone());
    point_at(model, factors);
}

/// Most cells of a line lose a number to their own clues, so the sentence does not list those.
pub(super) fn word_last_place(model: &mut Constraints, cells: &[Cell], index: usize, value: i32) {
    let Some(factors) = model.provided::<Factors>() else { return };
    model.detail(|| {
        let cells = cells.to_vec();
        Box::new(move |occasion| factors.last_place(occasion, &cells, line_name(occasion.puzzle.size, index), value))
    });
}

#[derive(Clone)]
struct Factors {
    rooms: Rc<Rooms>,
    ways: Rc<Factorisations>,
}

impl Factors {
    fn last_place(&self, occasion: &Occasion, cells: &[Cell], line: Message, value: i32) -> Message {
        let board = occasion.board;
        if cells.iter().any(|cell| board.get(cell) == Some(value)) {
            return msg!("group-needs-one", group = line, value);
        }
        let is_set = |cell: Cell| {
            occasion.sets.iter().any(|&lit| (occasion.fact)(lit).is_some_and(|fact| fact.place == cell.into()))
        };
        let (mut twins, mut by_clues, mut earlier) = (Vec::new(), false, Vec::new());
        for &cell in cells.iter().filter(|&&cell| board.get(cell).is_none() && !is_set(cell)) {
            match twin_in_line(occasion, cell, value).and_then(|obstacle| obstacle.twin) {
                _ if self.scope(occasion, cell).is_some_and(|scope| !scope.values.contains(&value)) => by_clues = true,
                Some(twin) => twins.push(twin),
                None => earlier.push(cell),
            }
        }
        let causes: Vec<Message> = [
            by_clues.then(|| msg!("inshi-no-heya-by-products")),
            (!twins.is_empty())
                .then(|| msg!("inshi-no-heya-by-twins", value, count = twins.len(), twins = list(twins))),
            (!earlier.is_empty()).then(|| msg!("inshi-no-heya-by-steps", cells = list(earlier))),
        ]
        .into_iter()
        .flatten()
        .collect();
        match causes.is_empty() {
            true => msg!("inshi-no-heya-last-cell", line, value),
            false => msg!("inshi-no-heya-last-place", line, value, causes = either(causes)),
        }
    }
}

impl Obstacles for Factors {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        twin_in_line(occasion, cell, value)
    }

    fn scope(&self, &Occasion { puzzle, board, .. }: &Occasion, cell: Cell) -> Option<Scope> {
        let room = self.rooms.holding(cell);
        let (index, (_, wanted)) = (room.binary_search(&cell).ok()?, puzzle.room_number(room)?);
        let written = room.iter().filter_map(|other| board.get(other));
        let so_far = written.clone().fold(1, |product: u32, value| product.saturating_mul(value as u32));
        let (rest, count) = (wanted.checked_div(so_far)?, room.len() - written.count());
        let agrees =
            |way: &[i32]| room.iter().zip(way).all(|(other, &own)| board.get(other).is_none_or(|value| value == own));
        let is_allowed = |&value: &i32| match &self.ways[self.rooms.id(cell)] {
            Some(ways) => ways.iter().any(|way| way[index] == value && agrees(way)),
            None => rest.is_multiple_of(value as u32),
        };
        let values: Vec<i32> = (1..=highest(puzzle.size)).filter(is_allowed).collect();
        let words = match count {
            _ if values.is_empty() => msg!("inshi-no-heya-cannot-make", wanted),
            1 if room.len() == 1 => msg!("inshi-no-heya-alone", wanted),
            1 => msg!("inshi-no-heya-last-factor", cell, wanted, so_far),
            _ => msg!("inshi-no-heya-allows", cell, rest, count, values = either(values.iter().copied())),
        };
        Some(Scope { values, words })
    }
}
