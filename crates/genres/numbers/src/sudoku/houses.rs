//! Rows, columns and boxes: which cells see each other, and a number that one house keeps to where it meets another.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, because, point_at, twin_among, twin_in_line};
use enpitsu_rules::digits::{Digits, LATIN_SQUARE, digits};

use super::{BOX_DISTINCT, box_name, boxes};

/// For each technique of the boxes that uses the rows and columns too.
pub(super) const WITH_LINES: &[&str] = &[LATIN_SQUARE.id];

pub(super) const POINT_AT_TWINS: Aid =
    Aid::new(Use::Steps, &|puzzle, model| point_at(model, Twins::of(puzzle))).first();
pub(super) const POINTING: Aid =
    Aid::technique("pointing", phrase!("sudoku-pointing"), &state_confined::<true>).needing(WITH_LINES);
pub(super) const CLAIMING: Aid =
    Aid::technique("claiming", phrase!("sudoku-claiming"), &state_confined::<false>).needing(WITH_LINES);

/// The houses whose rules are in force.
struct Twins {
    has_lines: bool,
    boxes: Vec<Vec<Cell>>,
}

impl Twins {
    fn of(puzzle: &Puzzle) -> Twins {
        let boxes = if puzzle.has_rule(BOX_DISTINCT.id) { boxes(puzzle) } else { Vec::new() };
        Twins { has_lines: puzzle.has_rule(LATIN_SQUARE.id), boxes }
    }
}

impl Obstacles for Twins {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        let own = self.boxes.iter().filter(|cells| cells.contains(&cell)).flatten().copied();
        let in_line = twin_in_line(occasion, cell, value).filter(|_| self.has_lines);
        in_line.or_else(|| twin_among(occasion, own, value, phrase!("sudoku-its-box-has")))
    }
}

/// A row, a column or a box.
pub(super) struct House {
    pub cells: Vec<Cell>,
    holds: Grid<bool>,
    name: Phrase,
    number: usize,
}

impl House {
    fn new(size: Size, cells: Vec<Cell>, name: Phrase, number: usize) -> House {
        let mut holds = Grid::filled(size, false);
        cells.iter().for_each(|&cell| holds[cell] = true);
        House { cells, holds, name, number }
    }

    pub fn name(&self) -> Message {
        self.name.with("number", self.number).with("cell", self.cells[0])
    }
}

pub(super) struct Houses {
    pub size: Size,
    pub numbers: Rc<Digits>,
    pub lines: Vec<House>,
    pub boxes: Vec<House>,
    box_of: Grid<Option<usize>>,
}

impl Houses {
    pub fn shared(puzzle: &Puzzle, model: &mut Builder) -> Rc<Houses> {
        model.shared(|model| {
            let size = puzzle.size;
            let line = |(index, cells): (usize, Vec<Cell>)| {
                let name = if index < size.height() { phrase!("row") } else { phrase!("column") };
                House::new(size, cells, name, index % size.height() + 1)
            };
            let named = |(cells, number)| House::new(size, cells, box_name(puzzle), number);
            let boxes: Vec<House> = boxes(puzzle).into_iter().zip(1..).map(named).collect();
            let box_of = Grid::from_fn(size, |cell| boxes.iter().position(|own| own.holds[cell]));
            Houses { size, numbers: digits(model), lines: size.lines().enumerate().map(line).collect(), boxes, box_of }
        })
    }

    /// Whether two different cells share a house.
    pub fn see(&self, a: Cell, b: Cell) -> bool {
        a != b && (a.row == b.row || a.col == b.col || self.box_of[a] == self.box_of[b])
    }

    /// That no cell which sees all of some cells has a value.
    pub fn lost_in_view<'a>(&'a self, cells: &'a [Cell], value: i32) -> impl Iterator<Item = Lit> + 'a {
        let onlookers = self.size.cells().filter(|&other| cells.iter().all(|&cell| self.see(cell, other)));
        onlookers.map(move |cell| !self.numbers[cell].is(value))
    }

    /// The cells of a house that can still take a value.
    pub fn places(&self, house: &House, value: i32, sight: &Sight) -> impl Iterator<Item = Cell> {
        house.cells.iter().copied().filter(move |&cell| !sight.is_true(!self.numbers[cell].is(value)))
    }

    /// Adds an argument about each value, which looks again when that has lost a place.
    pub fn for_each_value(self: Rc<Self>, model: &mut Stating, looked: Looked, look: fn(&Houses, i32, &mut Sight)) {
        for value in 1..=self.size.rows {
            let (houses, watched) = (self.clone(), self.size.cells().map(|cell| !self.numbers[cell].is(value)));
            let mut here = model.everywhere(|| msg!("sudoku-once-in-each", value));
            findings(&mut here, looked, watched, move |sight| look(&houses, value, sight));
        }
    }
}

fn state_confined<const FROM_BOX: bool>(puzzle: &Puzzle, model: &mut Stating) {
    Houses::shared(puzzle, model).for_each_value(model, Looked::WhenStuck, |houses, value, sight| {
        let (sources, targets) = if FROM_BOX { (&houses.boxes, &houses.lines) } else { (&houses.lines, &houses.boxes) };
        sight.spend(houses.size.area());
        for from in sources {
            let places: Vec<Cell> = houses.places(from, value, sight).collect();
            let holds_all = |to: &&House| places.len() > 1 && places.iter().all(|&cell| to.holds[cell]);
            let Some(to) = targets.iter().find(holds_all) else { continue };
            let lost = |of: &House, without: &House| {
                let cells = of.cells.iter().filter(|&&cell| !without.holds[cell]);
                Vec::from_iter(cells.map(|&cell| !houses.numbers[cell].is(value)))
            };
            sight.afresh();
            if lost(from, to).into_iter().all(|lit| sight.sees(lit)) {
                sight.conclude_apart(lost(to, from), || {
                    because(msg!(
                        "sudoku-confined",
                        from = from.name(),
                        value,
                        places = either(&places),
                        to = to.name()
                    ))
                });
            }
        }
    });
}
