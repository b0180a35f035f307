//! Shimaguni.

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected_with_size;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::shading::{reveal_rooms, room_counts};
use crate::vocabulary::table::{Ways, one_of};

const ISLAND: Rule = Rule::new("island", "Each room has at least one shaded cell.");
const PIECE: Rule = Rule::new("one-piece", "A room's shaded cells, its island, are connected within the room.");
const COUNT: Rule = Rule::new("room-count", "A room's number is how many of its cells are shaded.");
const APART: Rule = Rule::new("islands-apart", "No two shaded cells share a side across a room border.");
const UNEQUAL: Rule = Rule::new("unequal-islands", "Two rooms that share a side have islands of different sizes.");
const FIT: Rule =
    Rule::technique("island-fit", "A room has only a few ways to hold an island of a size that is left to it.");
const ROOMS: RoomShape = RoomShape { least: 3, most: 10, rectangles: false };
/// The most connected sets of cells that are looked at in one room.
const FEW: usize = 1500;

static SPEC: Spec = Spec {
    id: "shimaguni",
    name: "Shimaguni",
    japanese: "島国",
    aliases: &["islands"],
    rules: &[&ISLAND, &PIECE, &COUNT, &APART, &UNEQUAL],
    notes: Some(phrase!("shimaguni-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["shimaguni"],
        link: &[&link::Walls, &link::RoomNumbers],
        file_id: FileId::new("shimaguni", 1),
        file: &[&file::ROOMS, &file::ROOM_NUMBERS, &file::SHADING, &file::Unwritten(file::Layout::Cells)],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(9)),
    example: example!("shimaguni"),
};

pub(super) struct Shimaguni;

pub(super) static GENRE: Shimaguni = Shimaguni;

impl Rules for Shimaguni {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        one_number_a_room(puzzle)
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, rooms) = (check.puzzle, check.answer, check.puzzle.rooms());
        let sizes: Vec<usize> = rooms.iter().map(|room| room.iter().filter(|cell| answer.on(cell)).count()).collect();
        for (room, _) in rooms.iter().zip(&sizes).filter(|pair| *pair.1 == 0 && puzzle.room_number(pair.0).is_none()) {
            check.fail(&ISLAND, room, || format!("the room of {} has no shaded cell", room[0]));
        }
        check.one_piece_a_room(&PIECE, &rooms);
        check.room_counts(&COUNT, &rooms);
        for [a, b] in check.size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells) {
            if answer.on(a) && answer.on(b) {
                check.fail(&APART, [a, b], || format!("the shaded cells {a} and {b} touch across a border"));
            }
        }
        for [a, b] in adjacent(check.size, &rooms).into_iter().filter(|&[a, b]| sizes[a] == sizes[b] && sizes[a] > 0) {
            check.fail(&UNEQUAL, rooms[a].iter().chain(&rooms[b]), || {
                format!(
                    "the rooms of {} and {} both have {}",
                    rooms[a][0],
                    rooms[b][0],
                    counted(sizes[a], "shaded cell")
                )
            });
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (shaded, rooms) = (model.flags(puzzle.size.cells(), &Words::SHADED), puzzle.rooms());
        room_counts(model, &COUNT, puzzle, &rooms, &shaded);
        for [a, b] in puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells) {
            model.rule(&APART, a, || "islands never touch across a border".into());
            model.forbid([shaded[a], shaded[b]]);
        }
        let sizes: Vec<Choice> = rooms.iter().map(|room| island(model, puzzle, room, &shaded)).collect();
        for [a, b] in adjacent(puzzle.size, &rooms) {
            model.rule(&UNEQUAL, Place::Room(rooms[a][0]), || {
                format!("the rooms of {} and {} need islands of different sizes", rooms[a][0], rooms[b][0])
            });
            [a, b].iter().filter_map(|&id| puzzle.room_number(&rooms[id])).for_each(|number| model.cite(number.0));
            let [small, large] = if rooms[a].len() < rooms[b].len() { [a, b] } else { [b, a] };
            sizes[small]
                .options()
                .filter(|option| option.0 > 0)
                .for_each(|(size, lit)| model.forbid([lit, sizes[large].is(size)]));
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.rooms(ROOMS);
        let answer = drafting.solve(&puzzle, 1.0)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = draft.puzzle.clone();
        puzzle.clues = drafting.blank().clues;
        if drafting.chance(0.3) {
            let cell = drafting.cell_near(near, 0);
            puzzle =
                drafting.hand_over(&puzzle, cell, |_| true).filter(|new| new.rooms().len() == puzzle.rooms().len())?;
        }
        if puzzle.walls != draft.puzzle.walls && Check::run(&puzzle, &draft.answer, false).is_empty() {
            return Some(Draft::revealed(puzzle, draft.answer.clone()));
        }
        let answer = drafting.solve_fuller(&puzzle, &draft.answer, near)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_rooms(puzzle, |room| room.iter().filter(|cell| answer.on(cell)).count())
    }

    /// Some boards have a room with too many islands to list.
    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let mut puzzle = crate::harness::sample(drafting)?;
        if drafting.chance(0.2) {
            puzzle = drafting.blank();
            puzzle.set_rooms(|cell| cell.row == 0 && cell.col < 2);
            puzzle.set(Place::Room(Cell::new(0, 0)), Clue::Number(drafting.below(3) as u32));
            let last = puzzle.size.cell(puzzle.size.area() - 1);
            puzzle.set(
                Place::Room(last),
                Some(Clue::Number(drafting.between(5, 13) as u32)).filter(|_| drafting.chance(0.6)),
            );
        }
        Some(puzzle)
    }
}

/// The pairs of rooms that share a side, each once.
fn adjacent(size: Size, rooms: &Rooms) -> Vec<[usize; 2]> {
    let across = size.inner_edges().map(|edge| edge.cells().map(|cell| rooms.id(cell))).filter(|[a, b]| a != b);
    let mut pairs: Vec<[usize; 2]> = across.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// States that a room has one island, and returns its size.
fn island(model: &mut Model, puzzle: &Puzzle, room: &[Cell], shaded: &PlaceMap<Lit>) -> Choice {
    let (lits, name): (Vec<Lit>, Cell) = (room.iter().map(|cell| shaded[cell]).collect(), room[0]);
    let (place, number) =
        puzzle.room_number(room).map_or((Place::Room(name), None), |(place, number)| (place, Some(number as usize)));
    let graph = Graph::of_cells(room, lits.clone());
    let few = if model.explaining() { FEW } else { FEW / 8 };
    let sets = number
        .map_or(Some(room.len()), |number| (number > 1).then_some(number))
        .and_then(|most| connected_sets(&graph, most, few));
    // Search needs no more than a choice among the sets.
    let listed = sets.is_some() && (number.is_some() || !model.explaining());
    let sizes = if let Some(number) = number {
        Choice::new(number as i32, vec![Lit::TRUE])
    } else {
        let sizes = model.choice(1..=room.len() as i32, |model, size| {
            model.possibility(place, || {
                ["has", "cannot have"].map(|verb| format!("the room of {name} {verb} {}", counted(size, "shaded cell")))
            })
        });
        model.rule(&ISLAND, place, || format!("the room of {name} needs an island of some size"));
        if !listed {
            model.count_is(&lits, &sizes);
        }
        sizes
    };
    if number.is_some_and(|number| number < 2) {
        return sizes;
    }
    // Chooses among the sets, where shading each cell takes some literals.
    let choose = |model: &mut Model, sets: &[u64], takes: &[Vec<Lit>], pace: Pace| {
        let mut ways = Ways::default();
        for set in sets {
            let members = takes.iter().enumerate().filter(|cell| set >> cell.0 & 1 == 1).flat_map(|cell| cell.1);
            ways.add([sizes.is(set.count_ones() as i32)].into_iter().chain(members.copied()));
        }
        one_of(model, ways, lits.iter().copied().chain(sizes.lits().filter(|lit| !lit.is_constant())), pace);
    };
    let mut takes: Vec<Vec<Lit>> = lits.iter().filter(|_| sets.is_some()).map(|&lit| vec![lit]).collect();
    model.rule(&PIECE, place, || {
        format!(
            "the island in the room of {name} is one piece{}",
            number.map_or(String::new(), |number| format!(" of {}", counted(number, "cell")))
        )
    });
    match &sets {
        Some(sets) if listed => choose(model, sets, &takes, Pace::Local),
        _ => connected_with_size(model, graph, number.unwrap_or(0), Pace::Local),
    }
    if let Some(sets) = sets.filter(|_| model.explaining() && room.len() > 1) {
        for (&cell, takes) in room.iter().zip(&mut takes) {
            takes.extend(puzzle.size.neighbours(cell).filter(|next| !room.contains(next)).map(|next| !shaded[next]));
        }
        model.rule(&FIT, place, || {
            format!("the room of {name} has few ways left to hold its island clear of the others")
        });
        choose(model, &sets, &takes, Pace::Last);
    }
    sizes
}

/// The connected sets of up to `most` nodes, if there are at most `few`.
fn connected_sets(graph: &Graph, most: usize, few: usize) -> Option<Vec<u64>> {
    let nodes = 0..(graph.len() <= 64).then_some(graph.len() as u32)?;
    let around: Vec<u64> = nodes.clone().map(|node| graph.arcs(node).iter().map(|arc| 1 << arc.to).sum()).collect();
    // A set, the nodes next to it, and the nodes that it may not take. Each set is reached once, from its first node.
    let mut open: Vec<(u64, u64, u64)> =
        nodes.map(|node| (1 << node, around[node as usize], (1 << node) - 1)).collect();
    let mut sets = Vec::new();
    while let Some((set, next, mut barred)) = open.pop() {
        sets.push(set);
        if sets.len() > few {
            return None;
        }
        while (set.count_ones() as usize) < most && next & !set & !barred != 0 {
            let node = (next & !set & !barred).trailing_zeros();
            open.push((set | 1 << node, next | around[node as usize], barred));
            barred |= 1 << node;
        }
    }
    Some(sets)
}

#[test]
fn a_wall_inside_a_room_parts_shaded_cells() {
    let count = |walls: &str| {
        let puzzle: Puzzle = format!("shimaguni\n[rooms]\nAA\nAA\n[room-numbers]\n2.\n..\n{walls}").parse().unwrap();
        crate::count(&puzzle, 100, &crate::Budget::unlimited()).count
    };
    assert_eq!([count(""), count("[walls]\nr1c1-r1c2")], [4, 3]);
}
