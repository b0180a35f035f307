//! Nanro. The written cells fix the numbers, so the model has a flag for each cell and a count for each room.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{Marked, NO_2X2, SHADED_CONNECTED, marked};

pub static SPEC: Spec = Spec {
    id: "nanro",
    name: "Nanro",
    japanese: "ナンロー",
    aliases: &["nanro-signpost"],
    notes: Some(phrase!("nanro-notes")),
    clues: &[CELL_NUMBER, ClueForm { name: "signpost", ..ROOM_NUMBER }],
    walls: Walls::Rooms,
    filling: Filling { complete, ..Filling::new(slots, declare).with_media(&[Medium::Writing]).with_givens() },
    rules: &[
        NOT_EMPTY,
        COUNT,
        NEIGHBOURS,
        NO_2X2.worded(phrase!("nanro-no-2x2")),
        SHADED_CONNECTED.renamed("written-connected", phrase!("nanro-connected")),
    ],
    codec: Some(
        &Pzpr::new(&["nanro"], &[&link::Walls, &link::Numbers(Site::Cells)], &[&file::ROOMS, &file::NUMBERS, &ANSWER])
            .version_1(),
    ),
    recipe: Recipe {
        rooms: Some(RoomShape { least: 3, most: 7, rectangles: false }),
        density: 0.75,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::To(22))
    },
    example: example!("nanro"),
    ..Spec::DEFAULTS
};

/// A circle `+` is a number that is not known yet, and a cross `-` an empty cell.
const ANSWER: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match file::value_of(
        token.split('[').next()?,
        &[("+", Answer::SOME), ("-", 0)],
    ) {
        Some(mark) => {
            answer.set(place, mark);
            Some(())
        }
        None => (file::WRITTEN_NUMBERS.read)(token, place, puzzle, answer),
    },
    write: |place, puzzle, answer| match answer.get(place) {
        Some(Answer::SOME) => "+".into(),
        Some(0) => "-".into(),
        _ => (file::WRITTEN_NUMBERS.write)(place, puzzle, answer),
    },
    ..file::WRITTEN_NUMBERS
};

/// A number that says how many cells of its room are written.
#[derive(Clone, Copy, PartialEq)]
struct Tally {
    place: Place,
    count: i32,
}

/// The numbers that a room's clues show.
fn stated<'a>(puzzle: &'a Puzzle, room: &'a [Cell]) -> impl Iterator<Item = Tally> + 'a {
    let places = room.iter().flat_map(|&cell| [Place::Cell(cell), Place::Room(cell)]);
    places.filter_map(|place| Some(Tally { place, count: puzzle.number(place)? as i32 }))
}

fn count_written(puzzle: &Puzzle, answer: &Answer, room: &[Cell]) -> usize {
    room.iter().filter(|&cell| puzzle.clue(cell).is_some() || answer.on(cell)).count()
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let rooms = puzzle.rooms();
    puzzle
        .free_cells()
        .map(|cell| Slot { place: cell.into(), ink: Ink::Number, low: 0, high: rooms.holding(cell).len() as i32 })
        .collect()
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (rooms, mut written) = (model.rooms(puzzle), PlaceMap::new(puzzle.size));
    let numbers: Vec<i32> =
        rooms.iter().map(|room| stated(puzzle, room).next().map_or(Answer::SOME, |tally| tally.count)).collect();
    for cell in puzzle.size.cells() {
        written[cell] =
            model.fact(cell.into(), numbers[rooms.id(cell)], Some(0), Role::Answer, const { &phrase!("nanro-number") });
        if puzzle.clue(cell).is_some() {
            model.given(written[cell], cell);
        }
    }
    model.provide(Marked(written));
}

/// A room whose cells are all marked tells its own number.
fn complete(puzzle: &Puzzle, answer: &mut Answer) {
    if !puzzle.size.cells().any(|cell| answer.get(cell) == Some(Answer::SOME)) {
        return;
    }
    for room in puzzle.rooms().iter() {
        if room.iter().all(|cell| puzzle.clue(cell).is_some() || answer.get(cell).is_some()) {
            let count = count_written(puzzle, answer, room) as i32;
            let vague: Vec<&Cell> = room.iter().filter(|&cell| answer.get(cell) == Some(Answer::SOME)).collect();
            vague.into_iter().for_each(|cell| answer.set(cell, count));
        }
    }
}

const NOT_EMPTY: Rule = Rule::new("room-not-empty", phrase!("nanro-not-empty"), &check_not_empty, &state_not_empty);

fn check_not_empty(check: &mut Check) {
    for room in check.rooms().iter() {
        if !room.iter().copied().any(check.marks()) {
            check.fail(room, || msg!("nanro-room-is-empty", cell = room[0]));
        }
    }
}

fn state_not_empty(puzzle: &Puzzle, model: &mut Stating) {
    let written = marked(model);
    for room in model.rooms(puzzle).iter() {
        model.at(room[0], || msg!("nanro-room-needs-one", cell = room[0])).any(room.iter().map(|cell| written[cell]));
    }
}

const COUNT: Rule = Rule::new("room-count", phrase!("nanro-count"), &check_counts, &state_counts)
    .revealing(&reveal)
    .needing(&[NOT_EMPTY.id])
    .essential();

fn check_counts(check: &mut Check) {
    let (puzzle, answer, is_written) = (check.puzzle, check.answer, check.marks());
    for room in check.rooms().iter() {
        let (written, empty): (Vec<Cell>, Vec<Cell>) = room.iter().partition(|&&cell| is_written(cell));
        let entered = written.iter().filter_map(|cell| Some(Tally { place: cell.into(), count: answer.get(cell)? }));
        let tallies: Vec<Tally> = stated(puzzle, room).chain(entered).collect();
        let Some(wrong) = tallies.iter().find(|tally| tally.count != written.len() as i32) else { continue };

        let mut known = tallies.iter().filter(|tally| tally.count != Answer::SOME);
        let quarrel = known.next().and_then(|first| Some([first, known.find(|other| other.count != first.count)?]));
        if wrong.count == Answer::SOME {
            check.fail(room, || msg!("nanro-number-open", place = wrong.place));
        } else if let Some([a, b]) = quarrel {
            check.fail([a.place, b.place], || msg!("nanro-two-numbers", cell = room[0], a = a.count, b = b.count));
        } else {
            let proof = if written.len() as i32 > wrong.count { &written } else { &empty };
            let message = || msg!("nanro-wrong-count", cell = room[0], count = written.len(), wanted = wrong.count);
            check.fail(proof.iter().map(Place::from).chain([wrong.place]), message);
        }
    }
}

/// The number of a room, and the clue that tells it.
struct RoomNumber {
    number: Choice,
    clue: Option<Place>,
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, written, mut numbers) = (model.rooms(puzzle), marked(model), Vec::new());
    for room in rooms.iter() {
        let (cell, lits): (Cell, Vec<Lit>) = (room[0], room.iter().map(|cell| written[cell]).collect());
        let Some(first) = stated(puzzle, room).next() else {
            let number = model.choice(1..=room.len() as i32, |model, count| {
                model.possibility(Place::Room(cell), || {
                    msg!("nanro-room-has", cell, value = counted(count, nouns::NUMBERS))
                })
            });
            model.at(Place::Room(cell), || msg!("nanro-numbers-tell", cell)).count_is(&lits, &number);
            numbers.push(RoomNumber { number, clue: None });
            continue;
        };
        for Tally { place, count } in stated(puzzle, room).filter(|&tally| tally == first || tally.count != first.count)
        {
            model.at(place, || msg!("nanro-room-needs", cell, count)).exactly(lits.iter().copied(), count as usize);
        }
        numbers.push(RoomNumber { number: Choice::new(first.count, vec![Lit::TRUE]), clue: Some(first.place) });
    }
    model.provide(numbers);
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    let written = puzzle.size.cells().filter(|cell| puzzle.clue(cell).is_some() || answer.on(cell));
    written.map(|cell| (cell.into(), Clue::Number(count_written(puzzle, answer, rooms.holding(cell)) as u32))).collect()
}

const NEIGHBOURS: Rule =
    Rule::new("equal-neighbours", phrase!("nanro-neighbours"), &check_neighbours, &state_neighbours)
        .needing(&[COUNT.id]);

fn walls(puzzle: &Puzzle) -> impl Iterator<Item = Edge> {
    puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge])
}

fn check_neighbours(check: &mut Check) {
    let (puzzle, answer, rooms, is_written) = (check.puzzle, check.answer, check.rooms(), check.marks());
    for [a, b] in walls(puzzle).map(Edge::cells).filter(|&[a, b]| is_written(a) && is_written(b)) {
        let message = || msg!("nanro-equal", a, b);
        let [ours, theirs] = [a, b].map(|cell| rooms.holding(cell));
        match (check.number(a), check.number(b)) {
            (Some(first), Some(second)) if first == second => check.fail([a, b], message),
            (Some(_), Some(_)) => {}
            _ if count_written(puzzle, answer, ours) == count_written(puzzle, answer, theirs) => {
                check.fail([ours, theirs].concat(), message)
            }
            _ => {}
        }
    }
}

fn state_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, written, numbers) = (model.rooms(puzzle), marked(model), model.get::<Vec<RoomNumber>>());
    let mut equal_rooms = BTreeMap::new();
    for edge in walls(puzzle) {
        let [a, b] = edge.cells();
        let (first, second) = (rooms.id(a).min(rooms.id(b)), rooms.id(a).max(rooms.id(b)));
        let are_equal = *equal_rooms.entry((first, second)).or_insert_with(|| {
            if first == second { Lit::TRUE } else { model.same_value(&numbers[first].number, &numbers[second].number) }
        });
        if are_equal != Lit::FALSE {
            let mut here = model.at(edge, || msg!("nanro-must-differ", a, b));
            [first, second].iter().filter_map(|&room| numbers[room].clue).for_each(|clue| here.cite(clue));
            here.forbid([written[a], written[b], are_equal]);
        }
    }
}
