//! Hashiwokakero. An answer holds a bridge as a line on each edge that it passes.

mod counting;
mod draft;
mod isolation;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::pzpr::FileId;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Dimensions, Needs, Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::{connectivity::connected, graph::Graph};
use enpitsu_rules::paths::{check_one_network, draw_tracks};

pub static SPEC: Spec = Spec {
    id: "hashi",
    name: "Hashiwokakero",
    japanese: "橋をかけろ",
    aliases: &["hashiwokakero"],
    notes: Some(phrase!("hashi-notes")),
    clues: &[ClueForm { name: "island", kind: ClueKind::Number(8), ..ANCHORED_NUMBER }],
    filling: Filling::new(
        |puzzle| Slot::ranges(spans(puzzle).into_iter().flat_map(Span::edges), Ink::Line, 0, 2),
        declare,
    ),
    rules: &[BRIDGE, NO_CROSSING, COUNT, NETWORK],
    codec: Some(
        &Pzpr {
            file_id: FileId::new("hashikake", 0),
            ..Pzpr::new(
                &["hashi", "hashikake", "bridges"],
                &[&link::Numbers(Site::Cells)],
                &[&file::NUMBERS, &file::LINES],
            )
        }
        .in_penpa(Penpa::CIRCLED.tagged(&["hashiwokakero (hashi/bridges)"]))
        .in_tatham(BRIDGES),
    ),
    look: Look { board: draw_tracks, clue: draw_clue, ..Look::on(GridStyle::Bare) },
    habits: Habits {
        objects: |puzzle| spans(puzzle).into_iter().map(|span| span.edges().map(Place::Edge).collect()).collect(),
        ..Habits::PLAIN
    },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("hashi"),
    glances: &[
        Glance::new(
            "starved-island",
            phrase!("hashi-starved-island"),
            &[COUNT.id, NO_CROSSING.id, NETWORK.id],
            &[COUNT.id],
        ),
        Glance::new("cutting-off", phrase!("hashi-cutting-off"), &[COUNT.id, NO_CROSSING.id], &[NETWORK.id]),
    ],
    lesson_examples: lessons!("hashi"),
    ..Spec::DEFAULTS
};

/// That game has no islands side by side.
const BRIDGES: Game = Game {
    name: "bridges",
    parameters: &Dimensions { setting: "m2", ..Dimensions::OBLONG },
    parts: &[
        &Needs(|puzzle| {
            puzzle.size.inner_edges().all(|edge| edge.cells().iter().any(|cell| puzzle.clue(cell).is_none()))
        }),
        &Runs(Site::Cells, Spelling::Digits(" 12345678")),
    ],
};

/// Two islands that see each other.
#[derive(Clone, Copy)]
struct Span {
    ends: [Cell; 2],
    /// Down or right.
    dir: Dir,
}

impl Span {
    /// The first island, and the water after it.
    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(self.ends[0]), move |cell| Some(cell.step(self.dir)))
            .take_while(move |&cell| cell != self.ends[1])
    }

    fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        self.cells().map(move |cell| cell.side(self.dir))
    }
}

fn spans(puzzle: &Puzzle) -> Vec<Span> {
    let ways = puzzle.cell_clues().flat_map(|(cell, _)| [(cell, Dir::Right), (cell, Dir::Down)]);
    let span = |(from, dir): (Cell, Dir)| {
        Some(Span { ends: [from, puzzle.size.ray(from, dir).find(|cell| puzzle.clue(cell).is_some())?], dir })
    };
    ways.filter_map(span).collect()
}

fn bridges_at(answer: &Answer, island: Cell) -> u32 {
    island.sides().iter().filter_map(|side| answer.get(side)).sum::<i32>() as u32
}

/// By edge: there is at least one bridge, and there are two.
type Bridges = PlaceMap<[Lit; 2]>;

/// While this is provided, each edge of a span has variables of its own, so that a step can write them in.
struct EdgeByEdge;

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (mut bridges, is_edge_by_edge) = (Bridges::new(puzzle.size), model.provided::<EdgeByEdge>().is_some());
    for span in model.provide(spans(puzzle)).iter() {
        let ([a, b], first) = (span.ends, Place::from(span.ends[0].side(span.dir)));
        let has_count = |count: i32| match count {
            0 => msg!("hashi-has-none", a, subject = b),
            1 => msg!("hashi-has-one", a, subject = b),
            _ => msg!("hashi-has-two", a, subject = b),
        };
        let some = model.worded_fact(first, 1, Some(0), Role::Note, || msg!("hashi-has-some", a, subject = b));
        let two = model.worded_fact(first, 1, Some(0), Role::Note, || has_count(2));
        model.definitions().implies(two, some);
        let counts = [!some, model.and([some, !two]), two];
        for edge in span.edges() {
            bridges[edge] = [some, two];
            for (count, lit) in (0..).zip(counts) {
                if is_edge_by_edge {
                    let own = model.worded_fact(edge.into(), count, None, Role::Answer, || has_count(count));
                    model.definitions().equal(own, lit);
                } else {
                    model.candidate_by(lit, edge.into(), count);
                }
            }
        }
    }
    model.provide(bridges);
}

/// The variables can say nothing else, so it has no constraints.
const BRIDGE: Rule = Rule::new("bridge", phrase!("hashi-bridge"), &check_bridges, &|_, _| {})
    .aided(&[Aid::new(Use::Steps, &|_, model| _ = model.provide(EdgeByEdge)).first()])
    .essential();

/// The opposite sides of a cell, in pairs.
fn axes(cell: Cell) -> [[Edge; 2]; 2] {
    [Dir::Up, Dir::Left].map(|dir| [cell.side(dir), cell.side(dir.opposite())])
}

fn check_bridges(check: &mut Check) {
    for cell in check.puzzle.free_cells() {
        for [near, far] in axes(cell) {
            if check.answer.get(near).unwrap_or(0) != check.answer.get(far).unwrap_or(0) {
                check.fail([near, far], || msg!("hashi-ends-in-water", cell));
            }
        }
    }
}

const NO_CROSSING: Rule = Rule::new("no-crossing", phrase!("hashi-no-crossing"), &check_crossings, &state_crossings);

fn check_crossings(check: &mut Check) {
    for cell in check.puzzle.free_cells() {
        if let [Some(a), Some(b)] = axes(cell).map(|sides| sides.into_iter().find(|side| check.answer.on(side))) {
            check.fail([a, b], || msg!("hashi-crossing", cell));
        }
    }
}

fn state_crossings(puzzle: &Puzzle, model: &mut Stating) {
    let bridges = model.get::<Bridges>();
    for cell in puzzle.free_cells() {
        let both = [Dir::Up, Dir::Left].map(|dir| bridges[cell.side(dir)][0]);
        if !both.contains(&Lit::FALSE) {
            model.at(cell, || msg!("hashi-cannot-cross", cell)).forbid(both);
        }
    }
}

const COUNT: Rule = Rule::new("bridge-count", phrase!("hashi-count"), &check_counts, &state_counts).revealing(&reveal);

fn check_counts(check: &mut Check) {
    let answer = check.answer;
    for (cell, number) in check.puzzle.cell_numbers() {
        let count = bridges_at(answer, cell);
        if count != number {
            let evidence = cell.sides().into_iter().filter(|side| count < number || answer.on(side));
            check.fail(evidence, || msg!("hashi-wrong-count", cell, count, number));
            let singles = cell.sides().iter().filter(|side| answer.get(side) == Some(1)).count() as u32;
            if (count..=count + singles).contains(&number) {
                check.excuse();
            }
        }
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let bridges = model.get::<Bridges>();
    for (cell, count) in puzzle.cell_numbers() {
        let mut island = model.at(cell, || counting::needs(cell, count));
        let known = bridges.clone();
        island.detail(|| Box::new(move |occasion| counting::words(cell, count, &known, occasion)));
        add_up(&mut island, cell.sides().map(|side| bridges[side]), count as usize);
    }
}

/// Four counts add up to `total`: they never reach values that add up to more, nor all stay at values that add up to less.
fn add_up(model: &mut Constraints, counts: [[Lit; 2]; 4], total: usize) {
    let at_least = |side: usize, value: usize| [Lit::TRUE, counts[side][0], counts[side][1], Lit::FALSE][value];
    let values = |side: usize| 0..=if counts[side][0] == Lit::FALSE { 0 } else { 2 };
    let most: usize = (0..4).map(|side| *values(side).end()).sum();
    model.require(Lit::TRUE.is(total <= most));
    for (a, b) in values(0).flat_map(|a| values(1).map(move |b| (a, b))) {
        for c in values(2) {
            let split = |sum: usize| Some([a, b, c, sum.checked_sub(a + b + c).filter(|d| values(3).contains(d))?]);
            if let Some(over) = split(total + 1) {
                model.forbid([0, 1, 2, 3].map(|side| at_least(side, over[side])));
            }
            if let Some(under) = total.checked_sub(1).and_then(split) {
                model.any([0, 1, 2, 3].map(|side| at_least(side, under[side] + 1)));
            }
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(bridges_at(answer, cell)))).collect()
}

/// Its check would take two bridges that cross to be joined.
const NETWORK: Rule = Rule::new("network", phrase!("hashi-network"), &check_network, &state_network)
    .needing(&[NO_CROSSING.id])
    .aided(&[isolation::PAIR, isolation::FULL_GROUP, isolation::WAY_OUT]);

fn check_network(check: &mut Check) {
    if check.puzzle.cell_clues().nth(1).is_none() {
        check.fail(check.size.inner_edges(), || msg!("hashi-too-few-islands"));
    }
    check_one_network(check, |cell, other| msg!("hashi-cut-off", cell, other));
}

fn state_network(puzzle: &Puzzle, model: &mut Stating) {
    let (spans, bridges) = (model.get::<Vec<Span>>(), model.get::<Bridges>());
    let islands: Vec<Cell> = puzzle.cell_clues().map(|(cell, _)| cell).collect();
    let node = |cell: Cell| islands.partition_point(|&island| island < cell);
    let links = spans.iter().map(|&Span { ends: [a, b], dir }| (node(a), node(b), bridges[a.side(dir)][0]));
    let mut board = model.everywhere(|| msg!("hashi-all-joined"));
    board.require(Lit::TRUE.is(islands.len() > 1));
    connected(&mut board, Graph::new(vec![Lit::TRUE; islands.len()], links));
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.42, Some(Tone::Paper));
    painter.text(Layer::Clues, Tone::Ink, centre(place), clue, 0.58, 0.6);
}
