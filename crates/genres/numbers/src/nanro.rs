//! Nanro. The written cells fix the numbers, so the model has a flag for each cell and a count for each room.

use std::collections::BTreeMap;

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::shading::no_2x2;

const NOT_EMPTY: Rule =
    Rule::new("room-not-empty", "Write numbers in some cells, and in at least one cell of every room.");
const COUNT: Rule = Rule::new(
    "room-count",
    "Each number is the count of written cells in its room. A small corner number gives that count too.",
);
const NEIGHBOURS: Rule =
    Rule::new("equal-neighbours", "Written cells that touch across a room border hold different numbers.");
const BLOCK: Rule = NO_2X2.worded("No 2x2 block is fully written.");
const CONNECTED: Rule = Rule::new("written-connected", "All written cells are connected.");

const NUMBERED: Words = Words { yes: "numbered", no: "empty" };
const NUMBER: Words = Words { yes: "{}", no: "empty" };
const ROOMS: RoomShape = RoomShape { least: 3, most: 7, rectangles: false };

/// A circle `+` is a number that is not known yet, and a cross `-` an empty cell.
const ANSWER: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match token.split('[').next()? {
        mark @ ("+" | "-") => {
            let _: () = answer.set(place, if mark == "+" { Answer::SOME } else { 0 });
            Some(())
        }
        _ => (file::WRITTEN_NUMBERS.read)(token, place, puzzle, answer),
    },
    write: |place, puzzle, answer| match answer.get(place) {
        Some(Answer::SOME) => "+".into(),
        Some(0) => "-".into(),
        _ => (file::WRITTEN_NUMBERS.write)(place, puzzle, answer),
    },
    ..file::WRITTEN_NUMBERS
};

static SPEC: Spec = Spec {
    id: "nanro",
    name: "Nanro",
    japanese: "ナンロー",
    aliases: &["nanro-signpost"],
    rules: &[&NOT_EMPTY, &COUNT, &NEIGHBOURS, &BLOCK, &CONNECTED],
    notes: Some(phrase!("nanro-notes")),
    clues: &[CELL_NUMBER, ClueForm { name: "signpost", ..ROOM_NUMBER }],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["nanro"],
        link: &[&link::Walls, &link::Numbers(Site::Cells)],
        file_id: FileId::new("nanro", 1),
        file: &[&file::ROOMS, &file::NUMBERS, &ANSWER],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(22)),
    example: example!("nanro"),
};

pub(super) struct Nanro;
pub(super) static GENRE: Nanro = Nanro;

/// The numbers that a room's clues show.
fn stated<'a>(puzzle: &'a Puzzle, room: &'a [Cell]) -> impl Iterator<Item = (Place, u32)> + Clone + 'a {
    let places = room.iter().flat_map(|&cell| [Place::Cell(cell), Place::Room(cell)]);
    places.filter_map(|place| Some((place, puzzle.number(place)?)))
}

impl Rules for Nanro {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        let rooms = puzzle.rooms();
        puzzle
            .free_cells()
            .map(|cell| Slot { place: cell.into(), ink: Ink::Number, low: 0, high: rooms.holding(cell).len() as i32 })
            .collect()
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, rooms) = (check.puzzle, check.answer, check.puzzle.rooms());
        let written = |cell: Cell| puzzle.clue(cell).is_some() || answer.on(cell);
        let count = |room: &[Cell]| room.iter().filter(|&&cell| written(cell)).count();
        for room in rooms.iter() {
            let (filled, empty): (Vec<Cell>, Vec<Cell>) = room.iter().partition(|&&cell| written(cell));
            if filled.is_empty() {
                check.fail(&NOT_EMPTY, room, || format!("the room of {} has no number", room[0]));
            }
            let entered = filled.iter().filter_map(|&cell| Some((Place::Cell(cell), answer.get(cell)?)));
            let numbers: Vec<(Place, i32)> =
                stated(puzzle, room).map(|(place, number)| (place, number as i32)).chain(entered).collect();
            let known = numbers.iter().find(|number| number.1 != Answer::SOME);
            match (known, numbers.iter().find(|number| number.1 != filled.len() as i32)) {
                (_, None) => {}
                (_, Some(&(place, Answer::SOME))) => {
                    check.fail(&COUNT, room, || format!("{} has no number yet", puzzle.name(place)))
                }
                (first, Some(&(place, number))) => {
                    let rival = numbers
                        .iter()
                        .find(|other| other.1 != Answer::SOME && Some(other.1) != first.map(|first| first.1));
                    let shown = if filled.len() as i32 > number { &filled } else { &empty };
                    match first.zip(rival) {
                        Some((a, b)) => check.fail(&COUNT, [a.0, b.0], || {
                            format!("the room of {} has both {} and {}", room[0], a.1, b.1)
                        }),
                        None => check.fail(&COUNT, shown.iter().map(Place::from).chain([place]), || {
                            format!(
                                "the room of {} has {} and needs {number}",
                                room[0],
                                counted(filled.len(), "number")
                            )
                        }),
                    }
                }
            }
        }
        for [a, b] in puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells) {
            let message = || format!("{a} and {b} hold the same number across a border");
            match (check.number(a), check.number(b)) {
                _ if !written(a) || !written(b) => {}
                (Some(x), Some(y)) if x == y => check.fail(&NEIGHBOURS, [a, b], message),
                (Some(_), Some(_)) => {}
                _ if count(rooms.holding(a)) == count(rooms.holding(b)) => {
                    check.fail(&NEIGHBOURS, [rooms.holding(a), rooms.holding(b)].concat(), message)
                }
                _ => {}
            }
        }
        check.no_2x2(written, "fully written");
        check.connected(&CONNECTED, written, "numbers");
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (rooms, mut written) = (puzzle.rooms(), PlaceMap::new(puzzle.size));
        let known: Vec<Option<(Place, u32)>> = rooms.iter().map(|room| stated(puzzle, room).next()).collect();
        for cell in puzzle.size.cells() {
            let (value, words) =
                known[rooms.id(cell)].map_or((Answer::SOME, &NUMBERED), |known| (known.1 as i32, &NUMBER));
            written[cell] = model.fact(cell.into(), value, Some(0), Role::Answer, words);
            if puzzle.clue(cell).is_some() {
                model.given(written[cell], cell);
            }
        }
        let mut counts = Vec::with_capacity(rooms.len());
        for (room, known) in rooms.iter().zip(&known) {
            let (first, lits): (Cell, Vec<Lit>) = (room[0], room.iter().map(|cell| written[cell]).collect());
            model.rule(&NOT_EMPTY, first, || format!("the room of {first} needs a number"));
            model.any(lits.iter().copied());
            for (place, number) in
                stated(puzzle, room).filter(|clue| Some(clue) == known.as_ref() || Some(clue.1) != known.map(|k| k.1))
            {
                model
                    .rule(&COUNT, place, || format!("the room of {first} needs exactly {}", counted(number, "number")));
                model.exactly(lits.iter().copied(), number as usize);
            }
            counts.push(
                known.map_or_else(
                    || open_count(model, first, &lits),
                    |known| Choice::new(known.1 as i32, vec![Lit::TRUE]),
                ),
            );
        }
        let mut equal_rooms = BTreeMap::new();
        for edge in puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]) {
            let ([a, b], mut pair) = (edge.cells(), edge.cells().map(|cell| rooms.id(cell)));
            pair.sort_unstable();
            let equal = *equal_rooms.entry(pair).or_insert_with(|| {
                if rooms.separates(edge) { model.same_value(&counts[pair[0]], &counts[pair[1]]) } else { Lit::TRUE }
            });
            if equal != Lit::FALSE {
                model
                    .rule(&NEIGHBOURS, edge, || format!("{a} and {b} cannot hold the same number across their border"));
                pair.iter().filter_map(|&room| known[room]).for_each(|clue| model.cite(clue.0));
                model.forbid([written[a], written[b], equal]);
            }
        }
        no_2x2(model, &written, "all numbers");
        model.global_rule(&CONNECTED, || "the numbers must be connected".into());
        connected(model, Graph::of_grid(puzzle.size, |cell| written[cell]));
    }

    /// A room whose cells are all marked tells its own number.
    fn complete(&self, puzzle: &Puzzle, answer: &mut Answer) {
        if !puzzle.size.cells().any(|cell| answer.get(cell) == Some(Answer::SOME)) {
            return;
        }
        for room in puzzle.rooms().iter() {
            if room.iter().all(|&cell| puzzle.clue(cell).or(answer.get(cell).map(|_| Clue::Unknown)).is_some()) {
                let count = room.iter().filter(|&cell| puzzle.clue(cell).is_some() || answer.on(cell)).count();
                let vague: Vec<&Cell> = room.iter().filter(|&cell| answer.get(cell) == Some(Answer::SOME)).collect();
                vague.into_iter().for_each(|cell| answer.set(cell, count as i32));
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.rooms(ROOMS);
        let answer = drafting.solve(&puzzle, 0.75)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let rooms = puzzle.rooms();
        let written = |cell: &Cell| puzzle.clue(cell).is_some() || answer.on(cell);
        let number = |cell: Cell| Clue::Number(rooms.holding(cell).iter().filter(|cell| written(cell)).count() as u32);
        puzzle.size.cells().filter(written).map(|cell| (cell.into(), number(cell))).collect()
    }
}

/// The count of a room that no clue tells.
fn open_count(model: &mut Model, first: Cell, written: &[Lit]) -> Choice {
    let count = model.choice(1..=written.len() as i32, |model, value| {
        model.possibility(Place::Room(first), || {
            ["has", "cannot have"].map(|verb| format!("the room of {first} {verb} {}", counted(value, "number")))
        })
    });
    model.rule(&COUNT, Place::Room(first), || format!("the numbers in the room of {first} say how many they are"));
    model.count_is(written, &count);
    count
}

#[test]
fn a_wall_inside_a_room_is_a_border() {
    let puzzle: Puzzle = "nanro/2/2/g033h".parse().unwrap();
    assert_eq!(crate::solve(&puzzle, &crate::Budget::unlimited()).verdict, crate::Verdict::None);
}
