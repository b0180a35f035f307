//! Rules about cells that each hold a number.

mod diagonals;
mod groups;
mod pairs;
pub mod singles;

use std::ops::Deref;
use std::rc::Rc;

use enpitsu_core::prelude::*;

pub use self::diagonals::DIAGONALS;
pub use self::groups::{
    DISTINCT_LINES, Group, Groups, LATIN_SQUARE, SWORDFISH, all_different, check_distinct, hidden_sets, naked_sets,
    permutations,
};
pub use self::pairs::{ANTI_KNIGHT, NO_CONSECUTIVE};
use self::singles::{ObstacleFinder, last_number};

/// The number of each cell. A filling with digits provides this.
pub struct Digits {
    choices: Grid<Choice>,
    /// The cells that take a number.
    cells: Vec<Cell>,
}

impl Deref for Digits {
    type Target = Grid<Choice>;

    #[inline]
    fn deref(&self) -> &Grid<Choice> {
        &self.choices
    }
}

/// The numbers under 64 that search needs no variable for, as a bit set for each cell. An explanation must be able to
/// say why a number is out, so only an aid of search provides this.
pub struct Barred {
    pub by_cell: Grid<u64>,
}

pub fn digits(model: &Builder) -> Rc<Digits> {
    model.get()
}

/// Gives each cell a number out of its ascending `values`. A cell with `None` takes no number.
pub fn declare_digits<I: IntoIterator<Item = i32>>(
    model: &mut Builder,
    mut values: impl FnMut(Cell) -> Option<I>,
) -> Rc<Digits> {
    let mut cells = Vec::new();
    let choices = Grid::from_fn(model.size(), |cell| {
        let Some(values) = values(cell) else { return Choice::default() };
        cells.push(cell);
        model.candidates(cell, values)
    });
    model.provide(Digits { choices, cells })
}

/// Gives a number from 1 to `most` to each cell that has a `most`, where the puzzle's numbers are given. An aid may have
/// [`Barred`] some.
pub fn declare_with_givens(puzzle: &Puzzle, model: &mut Builder, most: impl Fn(Cell) -> Option<i32>) {
    let barred = model.provided::<Barred>();
    let digits = declare_digits(model, |cell| {
        let (most, given) = (most(cell)?, puzzle.number(cell).map(|number| number as i32));
        let barred = barred.as_ref().map_or(0, |barred| barred.by_cell[cell]);
        let values = given.unwrap_or(1).max(1)..=given.unwrap_or(most).min(most);
        Some(values.filter(move |&value| barred.unbounded_shr(value as u32) & 1 == 0))
    });
    for (cell, number) in puzzle.cell_numbers() {
        model.given(digits[cell].is(number as i32), cell);
    }
}

/// For a filling that provides [`Digits`]. Any other states this rule in its own way, with the same check.
pub const FILLED: Rule = Rule::new("filled", phrase!("filled"), &check_filled, &state_filled).essential();

/// Every slot that needs a value has one.
pub fn check_filled(check: &mut Check) {
    for Slot { place, .. } in check.puzzle.slots().into_iter().filter(|slot| !slot.is_optional()) {
        if check.answer.get(place).is_none() {
            check.fail([place], || msg!("is-blank", place));
        }
    }
}

/// Also, every given number is from 1 to the most that its cell may hold.
pub fn check_filled_within(check: &mut Check, most: impl Fn(Cell) -> i32) {
    check_filled(check);
    for (cell, number) in check.puzzle.cell_numbers() {
        if !(1..=most(cell)).contains(&(number as i32)) {
            check.fail([cell], || msg!("given-out-of-range", cell, number, most = most(cell)));
        }
    }
}

fn state_filled(_: &Puzzle, model: &mut Stating) {
    let (digits, finder) = (digits(model), model.provided::<ObstacleFinder>());
    for &cell in &digits.cells {
        let mut here = model.at(cell, || msg!("needs-a-number", cell));
        here.any(digits[cell].lits());
        if let Some(finder) = &finder {
            here.detail(|| {
                let (finder, digits) = (finder.clone(), digits.clone());
                Box::new(move |occasion| last_number(&*finder.obstacles, occasion, cell, &digits[cell]))
            });
        }
    }
}

/// For a rule's `reveal`, where any number of the answer can be given.
pub fn reveal_digits(_: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    answer
        .entries()
        .filter(|(place, _)| place.cell().is_some())
        .map(|(place, value)| (place, Clue::Number(value as u32)))
        .collect()
}

/// For a genre's look: a `?` stands in the corner of its cell, which is left free for the number.
pub fn draw_given(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    match (place, clue) {
        (Place::Cell(cell), Clue::Unknown) => painter.clue(Place::Room(cell), clue),
        _ => painter.clue(place, clue),
    }
}
