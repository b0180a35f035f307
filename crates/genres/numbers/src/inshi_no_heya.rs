//! Inshi no Heya. A small room chooses among its factorisations, and a large one counts prime factors.

use crate::Difficulty;
use crate::genres::prelude::*;
use crate::vocabulary::numbers::{all_different, cell_numbers, latin_square};

const ALL_FILLED: Rule = FILLED.worded("Every cell of the N by N grid gets a number from 1 to N.");
const LINES: Rule = Rule::new("line-distinct", "No number occurs twice in a row or column.");
const PRODUCT: Rule = Rule::new("product", "The numbers in a room multiply to its clue.");
const NEEDED_FACTOR: Rule = Rule::technique(
    "needed-factor",
    "A number that every way of filling a room puts in one line is gone from the rest of that line.",
);

const COFACTORS: Rule = Rule::technique(
    "cofactors",
    "A number is ruled out when the factors that would go with it are no longer candidates.",
);

/// The most cells, and the most tries, for which the ways of filling a room are listed.
const LISTED_CELLS: usize = 6;
const LISTED_TRIES: usize = 4000;

static SPEC: Spec = Spec {
    id: "inshi-no-heya",
    name: "Inshi no Heya",
    japanese: "因子の部屋",
    aliases: &["rooms-of-factors"],
    rules: &[&ALL_FILLED, &LINES, &PRODUCT],
    notes: Some(phrase!("inshi-no-heya-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["factors"],
        link: &[&link::Walls, &link::RoomNumbers],
        file_id: FileId::new("factors", 0),
        file: &[&file::WALLS, &file::ROOM_NUMBERS, &file::WRITTEN_NUMBERS],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(9, Symmetry::HalfTurn, Thinning::Sparingly),
    example: example!("inshi-no-heya"),
};

pub(super) struct InshiNoHeya;
pub(super) static GENRE: InshiNoHeya = InshiNoHeya;

fn highest(size: Size) -> i32 {
    size.rows.max(size.cols)
}

fn in_line(a: Cell, b: Cell) -> bool {
    a.row == b.row || a.col == b.col
}

fn product(answer: &Answer, cells: &[Cell]) -> u64 {
    cells.iter().filter_map(|cell| answer.get(cell)).fold(1, |product: u64, value| product.saturating_mul(value as u64))
}

impl Rules for InshiNoHeya {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        one_number_a_room(puzzle)
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.size.cells(), Ink::Number, 1, highest(puzzle.size))
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        check.filled();
        check.size.lines().for_each(|cells| check.distinct(&LINES, &cells));
        for room in puzzle.rooms().iter() {
            let Some((_, wanted)) = puzzle.room_number(room) else { continue };
            let (found, written) = (product(answer, room), room.iter().filter(|&cell| answer.get(cell).is_some()));
            if found != u64::from(wanted) {
                let may_grow = u64::from(wanted).is_multiple_of(found);
                let evidence: Vec<&Cell> = if may_grow { room.iter().collect() } else { written.collect() };
                check.fail(&PRODUCT, evidence, || format!("the room of {} does not multiply to {wanted}", room[0]));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, most, rooms) = (puzzle.size, highest(puzzle.size), puzzle.rooms());
        if !model.spend(3 * size.area() * most as usize) {
            return;
        }
        let clues: Vec<Option<(Place, u32)>> = rooms.iter().map(|room| puzzle.room_number(room)).collect();
        let listed = |(room, clue): (&[Cell], &Option<(Place, u32)>)| fillings(model, room, (*clue)?.1, most);
        let ways: Vec<Option<Vec<Vec<i32>>>> = rooms.iter().zip(&clues).map(listed).collect();
        let lean = !model.explaining();
        let numbers = cell_numbers(model, |cell| {
            let ways = ways[rooms.id(cell)].as_ref().filter(|_| lean);
            let index = rooms.holding(cell).binary_search(&cell).unwrap_or(0);
            Some((1..=most).filter(move |&value| ways.is_none_or(|ways| ways.iter().any(|way| way[index] == value))))
        });
        if size.rows == size.cols {
            latin_square(model, &LINES, &numbers);
        } else {
            for cells in size.lines() {
                let (first, last) = (cells[0], cells[cells.len() - 1]);
                model.rule(&LINES, first, || format!("no number repeats from {first} to {last}"));
                all_different(model, &numbers, &cells, most);
                if cells.len() == most as usize {
                    (1..=most).for_each(|value| model.any(cells.iter().map(|&cell| numbers[cell].is(value))));
                }
            }
        }
        for ((room, clue), ways) in rooms.iter().zip(clues).zip(&ways) {
            let Some((place, wanted)) = clue else { continue };
            model.rule(&PRODUCT, place, || format!("the room of {} multiplies to {wanted}", room[0]));
            match ways {
                Some(ways) => choose_filling(model, &numbers, room, place, ways),
                None => count_prime_factors(model, &numbers, room, wanted),
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = strips(drafting.rooms(shape(drafting)), drafting.symmetry);
        let answer = drafting.solve(&puzzle, 0.5)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = strips(drafting.rework_rooms(&draft.puzzle, near, shape(drafting)), drafting.symmetry);
        Some(Draft::revealed(puzzle, draft.answer.clone()))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let clue = |room: &[Cell]| {
            let number = u32::try_from(product(answer, room)).ok().filter(|&number| number <= Clue::MAX_NUMBER)?;
            Some((Place::Room(Rooms::top(room)), Clue::Number(number)))
        };
        puzzle.rooms().iter().filter_map(clue).collect()
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        // The numbers stand low, clear of the products in the corners.
        for (cell, value) in puzzle.size.cells().filter_map(|cell| Some((cell, answer.get(cell)?))) {
            let (x, y) = crate::scene::centre(cell);
            painter.text(Layer::Answer, Tone::Answer, (x + 0.05, y + 0.15), value, 0.56, 0.75);
        }
    }
}

/// The ways of filling a room that repeat no number in a line. `None` if they are too many to list.
fn fillings(model: &mut Model, room: &[Cell], wanted: u32, most: i32) -> Option<Vec<Vec<i32>>> {
    (room.len() <= LISTED_CELLS).then_some(())?;
    let (mut ways, mut tries): (Vec<(Vec<i32>, u32)>, usize) = (vec![(Vec::new(), wanted)], 0);
    for (index, &cell) in room.iter().enumerate() {
        let mut longer = Vec::new();
        for (way, rest) in &ways {
            let divides = |&value: &i32| {
                if index + 1 == room.len() { *rest == value as u32 } else { rest.is_multiple_of(value as u32) }
            };
            for value in (1..=most).filter(divides) {
                if way.iter().zip(room).all(|(&old, &other)| old != value || !in_line(cell, other)) {
                    longer.push(([way, &[value][..]].concat(), rest / value as u32));
                }
            }
            tries += most as usize;
            (tries + longer.len() <= LISTED_TRIES && model.spend(most as usize)).then_some(())?;
        }
        ways = longer;
    }
    Some(ways.into_iter().map(|way| way.0).collect())
}

fn choose_filling(model: &mut Model, numbers: &Grid<Choice>, room: &[Cell], clue: Place, ways: &[Vec<i32>]) {
    let explaining = model.explaining();
    // In a room of two cells, the first number settles the second.
    let chosen: Vec<Lit> = ways
        .iter()
        .map(|way| if room.len() <= 2 && !explaining { numbers[room[0]].is(way[0]) } else { model.helper() })
        .collect();
    let ways = || ways.iter().zip(chosen.iter().copied());
    for (index, &cell) in room.iter().enumerate() {
        for (value, lit) in numbers[cell].options() {
            let with = || ways().filter(|way| way.0[index] == value).map(|way| way.1);
            if with().all(|way| way != lit) {
                model.implies_any(lit, with());
                // A step of tier 1 goes by the numbers that are written in, and not by the candidates.
                match explaining {
                    true => ways().filter(|way| way.0[index] != value).for_each(|way| model.forbid([way.1, lit])),
                    false => with().for_each(|way| model.implies(way, lit)),
                }
            }
        }
    }
    if !explaining || room.len() < 2 {
        return;
    }
    model.rule(&COFACTORS, clue, || format!("each number of the room of {} needs its other factors", room[0]));
    for (way, lit) in ways() {
        room.iter().zip(way).for_each(|(&cell, &value)| model.implies(lit, numbers[cell].is(value)));
    }
    for (number, line) in model.size.lines().enumerate() {
        let inside: Vec<usize> = (0..room.len()).filter(|&index| line.contains(&room[index])).collect();
        for value in (1..=highest(model.size)).filter(|_| inside.len() > 1) {
            let has = |way: &[i32]| inside.iter().any(|&index| way[index] == value);
            if ways().any(|way| has(way.0)) && model.spend(line.len()) {
                let kind = if number < model.size.height() { "row" } else { "column" };
                model.rule(&NEEDED_FACTOR, clue, || {
                    format!("the room of {} needs the {value} of the {kind} of {}", room[0], room[inside[0]])
                });
                let needed = model.helper();
                model.any(ways().filter(|way| !has(way.0)).map(|way| way.1).chain([needed]));
                let rest = line.iter().filter(|cell| !room.contains(cell));
                rest.for_each(|&cell| model.forbid([needed, numbers[cell].is(value)]));
            }
        }
    }
}

/// The room has each prime as often as its clue does.
fn count_prime_factors(model: &mut Model, numbers: &Grid<Choice>, room: &[Cell], wanted: u32) {
    if wanted == 0 {
        return model.any([]);
    }
    let options = || room.iter().flat_map(|&cell| numbers[cell].options()).map(|(value, lit)| (value as u32, lit));
    options().filter(|option| !wanted.is_multiple_of(option.0)).for_each(|option| model.require(!option.1));
    let times = |number: u32, prime: u32| {
        std::iter::successors(Some(number), |rest| Some(rest / prime)).take_while(|rest| rest % prime == 0).count()
    };
    let mut rest = wanted;
    for prime in 2..=highest(model.size) as u32 {
        let count = times(rest, prime);
        if count > 0 {
            rest /= prime.pow(count as u32);
            let terms = options().map(|(value, lit)| (lit, times(value, prime) as u32)).filter(|term| term.1 > 0);
            model.weigh_exactly(&terms.collect::<Vec<_>>(), count as i64);
        }
    }
    if rest > 1 {
        model.any([]);
    }
}

fn shape(drafting: &Drafting) -> RoomShape {
    let (least, most) = if drafting.difficulty == Difficulty::Hard { (3, 4) } else { (1, 4) };
    RoomShape { least, most, rectangles: true }
}

/// Cuts blocks into level strips, as published rooms are, unless the symmetry turns rows into columns.
fn strips(mut puzzle: Puzzle, symmetry: Symmetry) -> Puzzle {
    if symmetry.fits(Size::of(1, 2)) {
        for room in puzzle.rooms().iter().filter(|room| Rect::around(room).width() > 1) {
            let below = room.iter().filter(|cell| cell.row > room[0].row);
            below.for_each(|cell| puzzle.walls[cell.side(Dir::Up)] = true);
        }
    }
    puzzle
}
