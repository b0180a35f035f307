//! Country Road.

mod techniques;

use enpitsu_core::prelude::*;
use enpitsu_formats::pzpr::{FileId, FilePart, Lines};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::loops::tours::{self, EMPTY, RoomNoun, TOUR, TOUR_LINE, Visited, sides};
use enpitsu_rules::loops::{LINE, ONE_LOOP, closing_early, dead_end, is_visited};
use enpitsu_rules::rooms::{one_number_a_room, reveal_rooms};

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
    filling: TOUR,
    rules: &[
        ONE_LOOP.worded(phrase!("country-road-loop")),
        TOUR_LINE,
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

/// Japanese players call its rooms countries.
struct Countries;

impl RoomNoun for Countries {
    const KEY: &str = "country";
}

const EVERY_ROOM: Rule = tours::every_room::<Countries>().worded(phrase!("country-road-every-room"));

const ONCE: Rule = tours::room_once::<Countries>().worded(phrase!("country-road-once")).aided(
    const {
        &[
            tours::two_doors::<Countries>(),
            tours::one_stretch::<Countries>().needing(&[ONE_LOOP.id, COUNT.id]),
            tours::round_of_rooms::<Countries>(phrase!("country-road-round")),
            techniques::OUT_OF_REACH,
        ]
    },
);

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
