//! Country Road.

mod techniques;

use std::collections::{BTreeMap, BTreeSet};

use enpitsu_core::prelude::*;
use enpitsu_formats::pzpr::{FileId, FilePart, Lines};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::{connectivity::connected_with_size, cycle::single_cycle, graph::Graph};
use enpitsu_rules::loops::{
    CENTRE_LOOP, INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, LINE, ONE_LOOP, closing_early, dead_end, declare_loop,
    is_visited, lines, visited_if,
};
use enpitsu_rules::rooms::{one_number_a_room, reveal_rooms};

const EMPTY: char = 'e';
const ROOMS: RoomShape = RoomShape { least: 2, most: 6, rectangles: false };

/// Published boards have from 5 numbers in 100 cells to one in every room.
const RECIPE: Recipe = Recipe {
    draft,
    vary,
    rooms: Some(ROOMS),
    density: 0.4,
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(4, 24))
};

pub static SPEC: Spec = Spec {
    id: "country-road",
    name: "Country Road",
    japanese: "カントリーロード",
    notes: Some(phrase!("country-road-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    validate: one_number_a_room,
    filling: Filling { declare, ..CENTRE_LOOP },
    rules: &[
        ONE_LOOP.worded(phrase!("country-road-loop")),
        LINE.aided(&[INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, Aid::new(Use::Always, &in_and_out)]),
        EVERY_ROOM,
        ONCE,
        COUNT,
        Rule::new("border-cells", phrase!("country-road-border"), &check_borders, &state_borders)
            .aided(&[techniques::ACROSS_THE_BORDER]),
    ],
    variants: &[Variant { flag: EMPTY, name: "empty", text: phrase!("country-road-empty") }],
    codec: Some(&Pzpr {
        file_id: FileId::new("country", 2),
        ..Pzpr::new(
            &["country"],
            &[&link::Walls, &link::RoomNumbers],
            &[&OptionsAndRooms, &file::ROOM_NUMBERS, &file::LINES, &file::MARKS],
        )
    }),
    key: KeyStyle::Segments,
    recipe: RECIPE,
    example: example!("country-road"),
    glances: &[
        closing_early(&[LINE.id]),
        dead_end(&[LINE.id, ONCE.id]),
        Glance::new("doors", phrase!("country-road-doors"), &[LINE.id, ONCE.id], &[ONCE.id, "round-of-rooms"]),
        Glance::new("cells-to-spare", phrase!("country-road-cells-to-spare"), &[LINE.id, COUNT.id], &[COUNT.id]),
    ],
    lesson_examples: lessons!("country-road"),
    ..Spec::DEFAULTS
};

/// Whether the loop uses each cell.
type Visited = Grid<Lit>;

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const VISITED: Phrase = phrase!("country-road-is-visited");
    declare_loop(puzzle, model);
    let lines = lines(model);
    let visited: Visited = Grid::from_fn(puzzle.size, |cell| model.note(cell, &VISITED));
    puzzle.size.cells().for_each(|cell| model.definitions().equal_any(visited[cell], lines.at(cell)));
    model.provide(visited);
}

fn in_and_out(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for cell in puzzle.size.cells() {
        visited_if(&mut model.at(cell, || msg!("country-road-in-and-out", cell)), visited[cell], lines.at(cell));
    }
}

fn sides(cells: &[Cell]) -> impl Iterator<Item = Edge> + Clone + '_ {
    cells.iter().flat_map(|cell| cell.sides())
}

const EVERY_ROOM: Rule =
    Rule::new("every-room", phrase!("country-road-every-room"), &check_every_room, &state_every_room);

fn check_every_room(check: &mut Check) {
    for room in check.rooms().iter() {
        if !check.puzzle.has_variant(EMPTY) && !sides(room).any(|side| check.answer.on(side)) {
            check.fail(sides(room), || msg!("country-road-misses", cell = room[0]));
        }
    }
}

fn state_every_room(puzzle: &Puzzle, model: &mut Stating) {
    if puzzle.has_variant(EMPTY) {
        return;
    }
    let visited = model.get::<Visited>();
    for room in model.rooms(puzzle).iter() {
        model
            .at(room[0], || msg!("country-road-must-visit", cell = room[0]))
            .any(room.iter().map(|&cell| visited[cell]));
    }
}

const ONCE: Rule = Rule::new("room-once", phrase!("country-road-once"), &check_once, &state_once).aided(&[
    Aid::new(Use::Always, &two_doors).needing(&[ONE_LOOP.id, EVERY_ROOM.id]),
    Aid::new(Use::Steps, &one_stretch).needing(&[ONE_LOOP.id, COUNT.id]),
    ROUND_OF_ROOMS,
    techniques::OUT_OF_REACH,
]);

const ROUND_OF_ROOMS: Aid = Aid::technique("round-of-rooms", phrase!("country-road-round"), &round_of_rooms)
    .used(Use::Always)
    .needing(&[ONE_LOOP.id, EVERY_ROOM.id]);

fn check_once(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for room in check.rooms().iter() {
        let crossings = sides(room).filter(|&side| answer.on(side) && puzzle.walls[side]);
        if crossings.clone().count() > 2 {
            check.fail(crossings, || msg!("country-road-returns", cell = room[0]));
        }
    }
}

fn state_once(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    for room in rooms.iter() {
        let doors = sides(room).filter(|&side| rooms.separates(side)).map(|side| (lines[side], 1));
        let inner_walls: BTreeSet<Edge> =
            sides(room).filter(|&side| puzzle.walls[side] && !rooms.separates(side)).collect();
        let out_and_in = inner_walls.into_iter().map(|wall| (lines[wall], 2));
        model
            .at(room[0], || msg!("country-road-enters-once", cell = room[0]))
            .weigh_at_most(doors.chain(out_and_in), 2);
    }
}

/// A loop that visits other rooms too enters each room and leaves it.
fn two_doors(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    if puzzle.has_variant(EMPTY) || rooms.len() < 2 {
        return;
    }
    for room in rooms.iter() {
        let doors = sides(room).filter(|&side| rooms.separates(side)).map(|side| lines[side]);
        model.at(room[0], || msg!("country-road-two-doors", cell = room[0])).at_least(doors, 2);
    }
}

/// The cells that the loop uses in a room are joined inside it.
fn one_stretch(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for room in model.rooms(puzzle).iter().filter(|room| room.len() > 1) {
        let mut links: Vec<(usize, usize, Lit)> = Vec::new();
        for ((index, cell), dir) in room.iter().enumerate().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
            links.extend(room.binary_search(&cell.step(dir)).map(|next| (index, next, lines[cell.side(dir)])));
        }
        let (clue, count) = puzzle.room_number(room).unzip();
        let mut stretch = model.at(room[0], || match count {
            Some(count) => msg!("country-road-stretch-of", cell = room[0], count),
            None => msg!("country-road-stretch", cell = room[0]),
        });
        if let Some(clue) = clue {
            stretch.cite(clue);
        }
        let graph = Graph::new(room.iter().map(|&cell| visited[cell]).collect(), links);
        connected_with_size(&mut stretch, graph, count.unwrap_or(0) as usize, Pace::Local);
    }
}

/// The lines across borders form one cycle of rooms.
fn round_of_rooms(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, rooms) = (lines(model), model.rooms(puzzle));
    let door = |edge: Edge| (rooms.id(edge.cells()[0]), rooms.id(edge.cells()[1]), lines[edge]);
    let doors: Vec<_> = puzzle.size.inner_edges().filter(|&edge| rooms.separates(edge)).map(door).collect();
    if !puzzle.has_variant(EMPTY) && rooms.len() > 2 {
        let mut between: BTreeMap<(usize, usize), Vec<Lit>> = BTreeMap::new();
        doors.iter().for_each(|&(a, b, line)| between.entry((a.min(b), a.max(b))).or_default().push(line));
        for ((a, b), shared) in between.into_iter().filter(|(_, shared)| shared.len() > 1) {
            let (a, b) = (rooms[a][0], rooms[b][0]);
            model.at(a, || msg!("country-road-short-round", a, b)).at_most(shared, 1);
        }
    }
    single_cycle(&mut model.everywhere(|| msg!("country-road-single-round")), rooms.len(), &doors);
}

const COUNT: Rule =
    Rule::new("room-count", phrase!("country-road-count"), &check_count, &state_count).revealing(&|puzzle, answer| {
        reveal_rooms(puzzle, |room| room.iter().filter(|&&cell| is_visited(answer, cell)).count())
    });

fn check_count(check: &mut Check) {
    let answer = check.answer;
    for room in check.rooms().iter() {
        let Some((_, number)) = check.puzzle.room_number(room) else { continue };
        let (used, unused): (Vec<Cell>, Vec<Cell>) = room.iter().partition(|&&cell| is_visited(answer, cell));
        if used.len() != number as usize {
            let is_over = used.len() > number as usize;
            let evidence = sides(if is_over { &used } else { &unused }).filter(|side| answer.on(side) == is_over);
            check.fail(evidence, || msg!("country-road-wrong-count", count = used.len(), cell = room[0], number));
        }
    }
}

fn state_count(puzzle: &Puzzle, model: &mut Stating) {
    let visited = model.get::<Visited>();
    for room in model.rooms(puzzle).iter() {
        let Some((place, count)) = puzzle.room_number(room) else { continue };
        let (cell, used): (Cell, Vec<Lit>) = (room[0], room.iter().map(|&cell| visited[cell]).collect());
        let mut number = model.at(place, || msg!("country-road-uses", count, cell, is_over = false));
        number.exactly(used.iter().copied(), count as usize);
        number.detail(|| {
            Box::new(move |occasion| {
                let is_over = occasion.premises.iter().any(|premise| used.contains(premise)) || count == 0;
                msg!("country-road-uses", count, cell, is_over)
            })
        });
    }
}

fn walls(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge])
}

fn check_borders(check: &mut Check) {
    for [a, b] in walls(check.puzzle).map(Edge::cells) {
        if !is_visited(check.answer, a) && !is_visited(check.answer, b) {
            check.fail(sides(&[a, b]), || msg!("country-road-both-off", a, b));
        }
    }
}

fn state_borders(puzzle: &Puzzle, model: &mut Stating) {
    let visited = model.get::<Visited>();
    for wall in walls(puzzle) {
        let [a, b] = wall.cells();
        model.at(wall, || msg!("country-road-not-both-off", a, b)).any([visited[a], visited[b]]);
    }
}

/// Half of the changes keep the rooms.
/// The largest room of most published boards has 7 to 15 cells. Such rooms would leave a small board too few, and
/// make a large one slow to search.
fn shape(drafting: &Drafting) -> RoomShape {
    let most = drafting.leaning(Aspect::Regions, 8, 15) as usize;
    if (50..=200).contains(&drafting.size.area()) { RoomShape { most, ..ROOMS } } else { ROOMS }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.rooms(shape(drafting));
    let answer = drafting.solve(&puzzle, RECIPE.density)?;
    Some(Draft::revealed(puzzle, answer))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = if drafting.chance(0.5) {
        draft.puzzle.clone()
    } else {
        drafting.rework_rooms(&draft.puzzle, near, shape(drafting))
    };
    drafting.resolve(puzzle, &draft.answer, near)
}

/// The line of options, which is blank unless rooms may stay empty, then the rooms: as walls since version 2.
struct OptionsAndRooms;

impl FilePart for OptionsAndRooms {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        if file.peek() == Some("country_empty") {
            file.next(msg!("country-road-options"))?;
            puzzle.add_variant(EMPTY);
        }
        let rooms: &dyn FilePart = if file.version < 2 { &file::RoomLabels } else { &file::WALLS };
        rooms.read(file, puzzle, &mut puzzle.blank_answer())
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        out.push_str(if puzzle.has_variant(EMPTY) { "country_empty\n" } else { "\n" });
        FilePart::write(&file::WALLS, puzzle, answer, out);
    }
}
