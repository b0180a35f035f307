//! No number repeats on either long diagonal.

use enpitsu_core::prelude::*;

use super::groups::{self, Group, Groups};
use super::singles::{Obstacle, Obstacles, also_point_at, twin_among};
use super::{FILLED, check_distinct, digits, hidden_sets, naked_sets};

pub const DIAGONALS: Rule = Rule {
    objection: |puzzle| {
        (puzzle.size.rows != puzzle.size.cols).then(|| msg!("diagonals-need-square", size = puzzle.size))
    },
    draw,
    ..Rule::new("diagonals", phrase!("diagonals"), &check, &state)
        .aided(AIDS)
        .needing(&[FILLED.id])
        .suiting(&[Medium::Digits])
};

const AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &|_, model| also_point_at(model, Full)).first(),
    naked_sets::<Full>(),
    hidden_sets::<Full>(),
];

fn diagonals(size: Size) -> [Group; 2] {
    let steps = || 0..size.rows.min(size.cols);
    let falling = steps().map(|step| Cell::new(step, step)).collect();
    let rising = steps().map(|step| Cell::new(step, size.cols - 1 - step)).collect();
    [(falling, 1), (rising, 2)].map(|(cells, number)| Group { cells, name: phrase!("diagonal"), number })
}

fn check(check: &mut Check) {
    diagonals(check.size).iter().for_each(|diagonal| check_distinct(check, &diagonal.cells));
}

/// The diagonals, if they are just long enough for the numbers that there are, and so hold each once.
struct Full;

impl Groups for Full {
    fn of(puzzle: &Puzzle) -> Vec<Group> {
        let (slots, diagonals) = (puzzle.slot_map(), diagonals(puzzle.size));
        let highest = |cell: &Cell| slots[cell].map(|slot| slot.high).or(puzzle.number(cell).map(|given| given as i32));
        let is_in_range = |cell: &Cell| highest(cell).is_some_and(|highest| highest <= puzzle.size.rows);
        let are_full = diagonals.iter().all(|diagonal| diagonal.cells.iter().all(is_in_range));
        if are_full { diagonals.into() } else { Vec::new() }
    }
}

impl Obstacles for Full {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        let own = diagonals(occasion.puzzle.size).into_iter().filter(|diagonal| diagonal.cells.contains(&cell));
        twin_among(occasion, own.flat_map(|diagonal| diagonal.cells), value, phrase!("its-diagonal-has"))
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    if !Full::of(puzzle).is_empty() {
        return groups::state::<Full>(puzzle, model);
    }
    let digits = digits(model);
    for diagonal in diagonals(puzzle.size) {
        let mut places: Vec<(i32, Lit)> = diagonal.cells.iter().flat_map(|&cell| digits[cell].options()).collect();
        places.sort_by_key(|&(value, _)| value);
        let mut here = model.at(diagonal.cells[0], || msg!("no-repeat-in", group = diagonal.name()));
        places.chunk_by(|a, b| a.0 == b.0).for_each(|alike| here.at_most(alike.iter().map(|&(_, lit)| lit), 1));
    }
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let (width, height) = (puzzle.size.cols as f32, puzzle.size.rows as f32);
    for (from, to) in [((0.0, 0.0), (width, height)), ((width, 0.0), (0.0, height))] {
        painter.push(Layer::Grid, Tone::Grid, Shape::Line { from, to, width: Painter::THIN, dashed: true });
    }
}
