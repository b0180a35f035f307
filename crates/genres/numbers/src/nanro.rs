//! Nanro. The written cells fix the numbers, so the model has a flag for each cell and a count for each room.

mod blocks;
mod draft;
mod glances;
mod groups;
mod outside;
mod passage;
mod reasons;

use std::collections::BTreeMap;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::findings::Sight;
use enpitsu_rules::marks::{EVEN_LINES, Marked, NO_2X2, SHADED_CONNECTED, TWO_GROUPS, marked};
use enpitsu_rules::outside::OUTSIDE_NUMBER;
use enpitsu_rules::rooms::reveal_rooms;

const SIGNPOST: char = 'S';
const DOUBLEBACK: char = 'D';
const EVEN: char = 'E';
const OUTSIDE: char = 'O';

pub static SPEC: Spec = Spec {
    id: "nanro",
    name: "Nanro",
    japanese: "ナンロー",
    aliases: &["nanro-signpost"],
    notes: Some(phrase!("nanro-notes")),
    clues: &[CELL_NUMBER, ClueForm { name: "signpost", ..ROOM_NUMBER }, OUTSIDE_NUMBER.in_variant(OUTSIDE)],
    walls: Walls::Rooms,
    filling: Filling { complete, ..Filling::new(slots, declare).with_media(&[Medium::Writing]).with_givens() },
    rules: &[
        NOT_EMPTY,
        COUNT,
        NEIGHBOURS,
        NO_BLOCK,
        CONNECTED,
        TWO_GROUPS.in_variant(DOUBLEBACK),
        EVEN_LINES.in_variant(EVEN),
        outside::FIRST_NUMBER.in_variant(OUTSIDE),
    ],
    variants: &[
        Variant { flag: SIGNPOST, name: "signpost", text: phrase!("nanro-signpost") },
        Variant { flag: DOUBLEBACK, name: "doubleback", text: phrase!("nanro-doubleback") },
        Variant { flag: EVEN, name: "even", text: phrase!("nanro-even") },
        Variant { flag: OUTSIDE, name: "outside", text: outside::FIRST_NUMBER.text },
    ],
    codec: Some(
        &Pzpr::new(&["nanro"], &[&link::Walls, &link::Numbers(Site::Cells)], &[&file::ROOMS, &file::NUMBERS, &ANSWER])
            .version_1(),
    ),
    recipe: draft::RECIPE,
    habits: Habits::COPYING,
    example: example!("nanro"),
    lesson_examples: lessons!("nanro"),
    glances: glances::ALL,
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

const NO_BLOCK: Rule = NO_2X2.worded(phrase!("nanro-no-2x2")).aided(blocks::AIDS);

const CONNECTED: Rule = SHADED_CONNECTED.renamed("written-connected", phrase!("nanro-connected")).aided(passage::AIDS);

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
    .aided(&[groups::TWO_GROUP_FIT])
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

impl RoomNumber {
    /// The least number that the room can still have. That it has none lower becomes a premise.
    fn least(&self, sight: &mut Sight) -> Option<i32> {
        Self::first_left(self.number.options(), sight)
    }

    /// The greatest, likewise.
    fn most(&self, sight: &mut Sight) -> Option<i32> {
        Self::first_left(Vec::from_iter(self.number.options()).into_iter().rev(), sight)
    }

    fn first_left(mut options: impl Iterator<Item = (i32, Lit)>, sight: &mut Sight) -> Option<i32> {
        options.find(|&(_, lit)| !sight.sees(!lit)).map(|(value, _)| value)
    }
}

/// The variables of the cells and the rooms. The rule of counts provides this.
struct Board {
    rooms: Rc<Rooms>,
    written: Rc<Marked>,
    /// By room.
    numbers: Vec<RoomNumber>,
}

/// What is known of a room's cells.
struct Progress {
    written: Vec<Cell>,
    open: Vec<Cell>,
}

impl Board {
    /// All that is known of them becomes a premise.
    fn progress(&self, room: usize, sight: &mut Sight) -> Progress {
        let mut progress = Progress { written: Vec::new(), open: Vec::new() };
        for &cell in &self.rooms[room] {
            if sight.sees(self.written[cell]) {
                progress.written.push(cell);
            } else if !sight.sees(!self.written[cell]) {
                progress.open.push(cell);
            }
        }
        progress
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, written) = (model.rooms(puzzle), marked(model));
    let numbers = rooms.iter().map(|room| declare_number(puzzle, model, room)).collect();
    let board = model.provide(Board { rooms, written, numbers });
    for (id, room) in board.rooms.iter().enumerate() {
        let (cell, lits): (Cell, Vec<Lit>) = (room[0], room.iter().map(|cell| board.written[cell]).collect());
        let Some(first) = stated(puzzle, room).next() else {
            let mut here = model.at(Place::Room(cell), || msg!("nanro-numbers-tell", cell));
            here.count_is(&lits, &board.numbers[id].number);
            here.detail(|| {
                let board = board.clone();
                Box::new(move |occasion| reasons::of_unclued_room(&board, id, occasion))
            });
            continue;
        };
        for Tally { place, count } in stated(puzzle, room).filter(|&tally| tally == first || tally.count != first.count)
        {
            let mut here = model.at(place, || msg!("nanro-numbers-tell", cell));
            here.exactly(lits.iter().copied(), count as usize);
            here.detail(|| {
                let (board, cell) = (board.clone(), place.nearest_cell(puzzle.size));
                Box::new(move |occasion| reasons::of_known_number(&board, cell, count, occasion))
            });
        }
    }
}

fn declare_number(puzzle: &Puzzle, model: &mut Builder, room: &[Cell]) -> RoomNumber {
    if let Some(Tally { place, count }) = stated(puzzle, room).next() {
        return RoomNumber { number: Choice::new(count, vec![Lit::TRUE]), clue: Some(place) };
    }
    let cell = room[0];
    let number = model.choice(1..=room.len() as i32, |model, value| {
        model.possibility(Place::Room(cell), || msg!("nanro-room-has", cell, value))
    });
    RoomNumber { number, clue: None }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    let written = puzzle.size.cells().filter(|cell| puzzle.clue(cell).is_some() || answer.on(cell));
    let count = |room: &[Cell]| count_written(puzzle, answer, room);
    let givens = written.map(|cell| (cell.into(), Clue::Number(count(rooms.holding(cell)) as u32)));
    let has_signposts = puzzle.has_variant(SIGNPOST) || puzzle.has_variant(DOUBLEBACK);
    givens.chain(if has_signposts { reveal_rooms(puzzle, count) } else { Vec::new() }).collect()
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
    let board = model.get::<Board>();
    let Board { rooms, written, numbers } = &*board;
    let mut equal_rooms = BTreeMap::new();
    for edge in walls(puzzle) {
        let [a, b] = edge.cells();
        let (first, second) = (rooms.id(a).min(rooms.id(b)), rooms.id(a).max(rooms.id(b)));
        let mut compare = || model.same_value(&numbers[first].number, &numbers[second].number);
        let are_equal = if first == second {
            Lit::TRUE
        } else if numbers[first].clue.is_some() || numbers[second].clue.is_some() {
            // That takes no new variable, so there is nothing to remember.
            compare()
        } else {
            *equal_rooms.entry((first, second)).or_insert_with(compare)
        };
        if are_equal != Lit::FALSE {
            let mut here = model.at(edge, || msg!("nanro-must-differ", a, b));
            [first, second].iter().filter_map(|&room| numbers[room].clue).for_each(|clue| here.cite(clue));
            here.forbid([written[a], written[b], are_equal]);
            here.detail(|| {
                let board = board.clone();
                Box::new(move |occasion| reasons::of_neighbours(&board, [a, b], occasion))
            });
        }
    }
}
