//! Country Road.

use std::collections::{BTreeMap, BTreeSet};

use enpitsu_kernel::Pace;

use crate::formats::pzpr::{FilePart, Lines};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected_with_size;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::loops::{Lattice, lines_at, simple_loop, single_cycle, visited_if};

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of cells.");
const EVERY_ROOM: Rule = Rule::new("every-room", "The loop visits every room, except in the variant `empty`.");
const ONCE: Rule = Rule::new("room-once", "The loop never comes back to a room that it has left.");
const COUNT: Rule = Rule::new("room-count", "A number is how many cells of its room the loop uses.");
const BORDER: Rule =
    Rule::new("border-cells", "Of two cells that touch across a room border, at least one is on the loop.");
const ROUND: Rule = Rule::technique("round-of-rooms", "The rooms follow one another in a single round.");

const VISITED: Words = Words { yes: "on the loop", no: "off the loop" };
const ROOMS: RoomShape = RoomShape { least: 2, most: 6, rectangles: false };

/// The line of options, which is blank unless rooms may stay empty, then the rooms: as walls since version 2.
struct OptionsAndRooms;

impl FilePart for OptionsAndRooms {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        if file.peek() == Some("country_empty") {
            file.next("the options")?;
            puzzle.add_variant('e');
        }
        if file.version < 2 { &file::RoomLabels as &dyn FilePart } else { &file::WALLS }.read(
            file,
            puzzle,
            &mut puzzle.blank_answer(),
        )
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        out.push_str(if puzzle.has_variant('e') { "country_empty\n" } else { "\n" });
        FilePart::write(&file::WALLS, puzzle, answer, out);
    }
}

static SPEC: Spec = Spec {
    id: "country-road",
    name: "Country Road",
    japanese: "カントリーロード",
    aliases: &[],
    rules: &[&LOOP, &LINE, &EVERY_ROOM, &ONCE, &COUNT, &BORDER],
    notes: Some(phrase!("country-road-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    variants: &[Variant { flag: 'e', name: "empty", text: "The loop need not visit every room." }],
    formats: Formats::Grid {
        names: &["country"],
        link: &[&link::Walls, &link::RoomNumbers],
        file_id: FileId::new("country", 2),
        file: &[&OptionsAndRooms, &file::ROOM_NUMBERS, &file::LINES, &file::MARKS],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(12)),
    example: example!("country-road"),
};

pub(super) struct CountryRoad;
pub(super) static GENRE: CountryRoad = CountryRoad;

fn is_visited(answer: &Answer, cell: Cell) -> bool {
    cell.sides().iter().any(|side| answer.on(side))
}

fn sides(cells: &[Cell]) -> impl Iterator<Item = Edge> + Clone + '_ {
    cells.iter().flat_map(|cell| cell.sides())
}

impl Rules for CountryRoad {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Line)
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        one_number_a_room(puzzle)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, rooms) = (check.puzzle, check.answer, check.puzzle.rooms());
        check.simple_loop(Lattice::Centres);
        for room in rooms.iter() {
            let (used, unused): (Vec<Cell>, Vec<Cell>) = room.iter().partition(|&&cell| is_visited(answer, cell));
            if used.is_empty() && !puzzle.has_variant('e') {
                check.fail(&EVERY_ROOM, sides(room), || format!("the loop misses the room of {}", room[0]));
            }
            let crossings = sides(room).filter(|&side| answer.on(side) && puzzle.walls[side]);
            if crossings.clone().count() > 2 {
                check.fail(&ONCE, crossings, || format!("the loop enters the room of {} more than once", room[0]));
            }
            if let Some((_, number)) = puzzle.room_number(room).filter(|clue| clue.1 as usize != used.len()) {
                let over = used.len() > number as usize;
                let evidence = sides(if over { &used } else { &unused }).filter(|side| answer.on(side) == over);
                check.fail(&COUNT, evidence, || {
                    format!(
                        "the loop uses {} of the room of {} and needs {number}",
                        counted(used.len(), "cell"),
                        room[0]
                    )
                });
            }
        }
        for pair in puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells) {
            if !pair.iter().any(|&cell| is_visited(answer, cell)) {
                check.fail(&BORDER, sides(&pair), || {
                    format!("{} and {} are both off the loop, across a border", pair[0], pair[1])
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, rooms, optional) = (puzzle.size, puzzle.rooms(), puzzle.has_variant('e'));
        let lines = model.flags(size.inner_edges(), &Words::LOOP);
        let visited = Grid::from_fn(size, |cell| model.note(cell, &VISITED));
        for cell in size.cells() {
            model.define();
            model.equal_any(visited[cell], lines_at(&lines, cell));
            model.rule(&LINE, cell, || format!("the loop needs a way into {cell} and a way out"));
            visited_if(model, visited[cell], lines_at(&lines, cell));
        }
        let borders: Vec<Edge> = size.inner_edges().filter(|&edge| rooms.separates(edge)).collect();
        for edge in size.inner_edges().filter(|&edge| puzzle.walls[edge]) {
            let [a, b] = edge.cells();
            model.rule(&BORDER, edge, || format!("{a} and {b} touch across a border and cannot both be off the loop"));
            model.any([visited[a], visited[b]]);
        }
        for room in rooms.iter() {
            let (first, cells) = (room[0], room.iter().map(|&cell| visited[cell]));
            let doors = sides(room).filter(|&side| rooms.separates(side)).map(|side| lines[side]);
            model.rule(&ONCE, first, || format!("the loop enters the room of {first} once and leaves it once"));
            let inner_walls: BTreeSet<Edge> =
                sides(room).filter(|&side| puzzle.walls[side] && !rooms.separates(side)).collect();
            let out_and_in = inner_walls.into_iter().map(|wall| (lines[wall], 2));
            model.weigh_at_most(doors.clone().map(|door| (door, 1)).chain(out_and_in), 2);
            if !optional {
                model.at_least(doors, if rooms.len() > 1 { 2 } else { 0 });
                model.rule(&EVERY_ROOM, first, || format!("the loop must visit the room of {first}"));
                model.any(cells.clone());
            }
            if let Some((place, number)) = puzzle.room_number(room) {
                model.rule(&COUNT, place, || {
                    format!("the loop uses {} of the room of {first}", counted(number, "cell"))
                });
                model.exactly(cells, number as usize);
            }
            if model.explaining() && room.len() > 1 {
                one_stretch(model, puzzle, room, &visited, &lines);
            }
        }
        simple_loop(model, Lattice::Centres, &lines);
        round_of_rooms(model, &rooms, &borders, &lines, optional);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.rooms(ROOMS);
        let answer = drafting.solve(&puzzle, 0.4)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle =
            if drafting.chance(0.5) { draft.puzzle.clone() } else { drafting.rework_rooms(&draft.puzzle, near, ROOMS) };
        drafting.resolve(puzzle, &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let used = |room: &[Cell]| room.iter().filter(|&&cell| is_visited(answer, cell)).count() as u32;
        puzzle.rooms().iter().map(|room| (Place::Room(Rooms::top(room)), Clue::Number(used(room)))).collect()
    }
}

/// The cells that the loop uses in a room are joined inside it.
fn one_stretch(model: &mut Model, puzzle: &Puzzle, room: &[Cell], visited: &Grid<Lit>, lines: &PlaceMap<Lit>) {
    let mut links: Vec<(usize, usize, Lit)> = Vec::new();
    for ((index, cell), dir) in room.iter().enumerate().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
        links.extend(room.binary_search(&cell.step(dir)).map(|next| (index, next, lines[cell.side(dir)])));
    }
    let number = puzzle.room_number(room);
    model.rule(&ONCE, room[0], || {
        let cells = number.map_or(String::new(), |clue| format!(" of {}", counted(clue.1, "cell")));
        format!("the loop runs through the room of {} in one stretch{cells}", room[0])
    });
    number.into_iter().for_each(|clue| model.cite(clue.0));
    let graph = Graph::new(room.iter().map(|&cell| visited[cell]).collect(), links);
    connected_with_size(model, graph, number.map_or(0, |clue| clue.1 as usize), Pace::Local);
}

/// The lines across borders form one cycle of rooms.
fn round_of_rooms(model: &mut Model, rooms: &Rooms, borders: &[Edge], lines: &PlaceMap<Lit>, optional: bool) {
    let door = |edge: &Edge| (rooms.id(edge.cells()[0]), rooms.id(edge.cells()[1]), lines[edge]);
    let doors: Vec<(usize, usize, Lit)> = borders.iter().map(door).collect();
    let mut between: BTreeMap<(usize, usize), Vec<Lit>> = BTreeMap::new();
    for &(a, b, line) in doors.iter().filter(|_| !optional && rooms.len() > 2) {
        between.entry((a.min(b), a.max(b))).or_default().push(line);
    }
    for ((a, b), shared) in between.into_iter().filter(|entry| entry.1.len() > 1) {
        let (a, b) = (rooms[a][0], rooms[b][0]);
        model.rule(&ROUND, a, || format!("two lines between the rooms of {a} and {b} would shut out all other rooms"));
        model.at_most(shared, 1);
    }
    model.global_rule(&ROUND, || "the rooms follow one another in a single round".into());
    single_cycle(model, rooms.len(), &doors);
}

#[test]
fn a_wall_inside_a_room_is_a_border() {
    let count = |link: &str| crate::count(&link.parse().unwrap(), 99, &crate::Budget::unlimited()).count;
    // Of the 13 loops on this board, two cross both walls.
    assert_eq!(count("country/3/3/6000g"), 11);
}
