//! Rows, columns and rooms that hold a set number of objects.

use enpitsu_core::prelude::*;

use super::{Ground, NO_CONTACT, Supplier, confine, kind};
use crate::constraints::findings::{Looked, either_way, findings};
use crate::marks::marked;

/// The number of the whole puzzle is how many objects each row and column has.
pub const LINE_QUOTA: Rule =
    Rule::new(LINES, phrase!("line-quota"), &|check| check_areas(check, lines), &|puzzle, model| {
        state_areas(puzzle, model, lines)
    })
    .aided(&[
        Aid::new(Use::Steps, &|puzzle, model| pack(puzzle, model, lines, Looked::AtOnce)).needing(APART),
        packing(&|puzzle, model| pack(puzzle, model, lines, Looked::WhenStuck)),
        two_lines(&|puzzle, model| pack(puzzle, model, |puzzle| pairs(lines(puzzle)), Looked::WhenStuck)),
    ]);

/// It is also how many each room has.
pub const ROOM_QUOTA: Rule =
    Rule::new("room-quota", phrase!("room-quota"), &|check| check_areas(check, rooms), &|puzzle, model| {
        state_areas(puzzle, model, rooms)
    })
    .aided(
        const {
            &[
                Aid::new(Use::Always, &same_totals).needing(&[LINES]),
                Aid::new(Use::Steps, &|puzzle, model| pack(puzzle, model, rooms, Looked::AtOnce)).needing(APART),
                packing(&|puzzle, model| pack(puzzle, model, rooms, Looked::WhenStuck)),
                Aid::technique("rooms-and-lines", phrase!("rooms-and-lines"), &rooms_and_lines)
                    .needing(&[LINES, NO_CONTACT.id]),
            ]
        },
    );

/// A number in the margin is how many objects its row or column has.
pub const MARGIN_COUNT: Rule =
    Rule::new("line-count", phrase!("margin-count"), &|check| check_areas(check, counted_lines), &|puzzle, model| {
        state_areas(puzzle, model, counted_lines)
    })
    .aided(&[
        packing(&|puzzle, model| pack(puzzle, model, counted_lines, Looked::WhenStuck)),
        two_lines(&|puzzle, model| pack(puzzle, model, |puzzle| pairs(counted_lines(puzzle)), Looked::WhenStuck)),
    ])
    .revealing(&reveal_counts);

const LINES: &str = "line-quota";
const APART: &[&str] = &[NO_CONTACT.id];

const fn packing(state: Stater) -> Aid {
    Aid::technique("packing", phrase!("packing"), state).needing(APART)
}

const fn two_lines(state: Stater) -> Aid {
    Aid::technique("two-lines", phrase!("two-lines"), state).needing(APART)
}

/// The number of the whole puzzle.
pub fn quota(puzzle: &Puzzle) -> Option<usize> {
    puzzle.number(Place::Whole).map(|count| count as usize)
}

/// The number in the margin of a line.
pub fn margin_count(puzzle: &Puzzle, line: Line) -> Option<usize> {
    puzzle.number(line.head()).map(|count| count as usize)
}

#[derive(Clone, Copy)]
enum Name {
    Line(Line),
    /// This line and the next.
    Pair(Line),
    Room(Cell),
}

impl From<Name> for Arg {
    fn from(name: Name) -> Arg {
        match name {
            Name::Line(line) => line.into(),
            Name::Pair(line) => msg!("pair-of-lines", band = super::bands::band(line, 2)).into(),
            Name::Room(cell) => Place::Room(cell).into(),
        }
    }
}

/// Cells, in reading order, that hold `count` objects.
struct Area {
    name: Name,
    cells: Vec<Cell>,
    count: usize,
}

impl Area {
    /// Opens its instance, which cites the numbers in the margin if it has any.
    fn open<'a>(&self, model: &'a mut Stating, text: impl FnOnce() -> Message) -> Constraints<'a> {
        let mut here = model.at(self.cells[0], text);
        match self.name {
            Name::Line(line) => here.cite(line.head()),
            Name::Pair(line) => {
                [line, Line { index: line.index + 1, ..line }].iter().for_each(|own| here.cite(own.head()))
            }
            Name::Room(_) => {}
        }
        here
    }
}

type Areas = fn(&Puzzle) -> Vec<Area>;

fn of_line(line: Line, count: Option<usize>) -> Option<Area> {
    Some(Area { name: Name::Line(line), count: count?, cells: line.cells().collect() })
}

fn lines(puzzle: &Puzzle) -> Vec<Area> {
    Line::all(puzzle.size).filter_map(|line| of_line(line, quota(puzzle))).collect()
}

fn counted_lines(puzzle: &Puzzle) -> Vec<Area> {
    Line::all(puzzle.size).filter_map(|line| of_line(line, margin_count(puzzle, line))).collect()
}

fn rooms(puzzle: &Puzzle) -> Vec<Area> {
    let area = |room: &[Cell]| Some(Area { name: Name::Room(room[0]), count: quota(puzzle)?, cells: room.to_vec() });
    puzzle.rooms().iter().filter_map(area).collect()
}

/// Each two adjacent lines that both have objects.
fn pairs(lines: Vec<Area>) -> Vec<Area> {
    let pair = |two: &[Area]| match (two[0].name, two[1].name) {
        (Name::Line(a), Name::Line(b))
            if b == (Line { index: a.index + 1, ..a }) && two[0].count * two[1].count > 0 =>
        {
            let mut cells = [&two[0].cells[..], &two[1].cells].concat();
            cells.sort_unstable();
            Some(Area { name: Name::Pair(a), cells, count: two[0].count + two[1].count })
        }
        _ => None,
    };
    lines.windows(2).filter_map(pair).collect()
}

fn check_areas(check: &mut Check, areas: Areas) {
    let noun = if kind(check.puzzle) == "star" { phrase!("stars") } else { phrase!("tents") };
    for Area { name, cells, count } in areas(check.puzzle) {
        check.count(cells.iter().copied(), check.marks(), count, noun, || name);
    }
}

fn state_areas(puzzle: &Puzzle, model: &mut Stating, areas: Areas) {
    let (marked, object) = (marked(model), kind(puzzle));
    for area in areas(puzzle) {
        let Area { name, count, ref cells } = area;
        let words = move |is_over: bool| msg!("area-has-objects", area = name, object, count, is_over);
        let mut here = area.open(model, || words(false));
        here.exactly(cells.iter().map(|cell| marked[cell]), count);
        here.detail(|| {
            Box::new(move |occasion| words(area.cells.iter().filter(|cell| occasion.board.on(*cell)).count() > count))
        });
    }
}

fn reveal_counts(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let count = |line: Line| Clue::Number(line.cells().filter(|cell| answer.on(cell)).count() as u32);
    Line::all(puzzle.size).map(|line| (line.head().into(), count(line))).collect()
}

/// The rows, the columns and the rooms count the same objects. Clause learning cannot count, and would not see it.
fn same_totals(puzzle: &Puzzle, model: &mut Stating) {
    let (size, rooms) = (puzzle.size, model.rooms(puzzle).len());
    if quota(puzzle) > Some(0) && (size.width(), size.height()) != (rooms, rooms) {
        model.everywhere(|| msg!("totals-differ")).require(Lit::FALSE);
    }
}

/// A player sees at a glance how objects fit into a few cells: two for each object, and this many more.
const SPARE_AT_A_GLANCE: usize = 2;

fn pack(puzzle: &Puzzle, model: &mut Stating, areas: Areas, looked: Looked) {
    let (marked, object) = (marked(model), kind(puzzle));
    for area in areas(puzzle) {
        let (name, marked) = (area.name, marked.clone());
        let words = move |count: usize| msg!("area-needs-room", area = name, object, count);
        let mut here = area.open(model, || words(area.count));
        let watched = either_way(area.cells.iter().map(|cell| marked[cell]));
        findings(&mut here, looked, watched, move |sight| {
            let (mut wanted, mut open) = (area.count, Vec::new());
            for &cell in &area.cells {
                if sight.sees(marked[cell]) {
                    wanted = wanted.saturating_sub(1);
                } else if !sight.sees(!marked[cell]) {
                    open.push(cell);
                }
            }
            // With no cell to spare, the count alone says it all.
            let is_in_view = looked != Looked::AtOnce || open.len() <= 2 * wanted + SPARE_AT_A_GLANCE;
            if is_in_view
                && open.len() > wanted
                && let Some(squeeze) = Ground::new(open).squeeze(wanted)
            {
                sight.conclude(squeeze.literals(&marked), || words(wanted));
            }
        });
    }
}

fn rooms_and_lines(puzzle: &Puzzle, model: &mut Stating) {
    let marked = marked(model);
    let supplier = |Area { cells, count, .. }| {
        let offers = cells.iter().map(|&cell| (cell, marked[cell])).collect();
        Supplier { cell: cells[0], offers, count }
    };
    confine(puzzle, model, rooms(puzzle).into_iter().map(supplier).collect(), |_| quota(puzzle));
}
