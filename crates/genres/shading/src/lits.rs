//! LITS. Each room chooses among its tetrominoes.

mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::shading::{no_2x2, shaded_connected};
use crate::vocabulary::table::{Ways, one_of};

const FOUR: Rule = Rule::new("four-cells", "Shade exactly four cells in each room.");
const PIECE: Rule = Rule::new("tetromino", "The four are connected within their room, as an L, an I, a T or an S.");
const UNLIKE: Rule = Rule::new(
    "unlike-shapes",
    "Two tetrominoes that share a side have different shapes, however they are turned or mirrored.",
);
const FIT: Rule =
    Rule::technique("tetromino-fit", "A room loses each tetromino that would fill a 2x2 block or touch its own shape.");
const NAMES: [&str; 4] = ["an L", "an I", "a T", "an S"];
/// Each way to lay a shape: the shape, and the row and column of three cells from the first in reading order.
#[rustfmt::skip]
const FORMS: [(usize, [(i32, i32); 3]); 18] = [
    (0, [(1, 0), (2, 0), (2, 1)]), (0, [(1, 0), (2, -1), (2, 0)]), (0, [(0, 1), (1, 0), (2, 0)]),
    (0, [(0, 1), (1, 1), (2, 1)]), (0, [(0, 1), (0, 2), (1, 0)]), (0, [(0, 1), (0, 2), (1, 2)]),
    (0, [(1, 0), (1, 1), (1, 2)]), (0, [(1, -2), (1, -1), (1, 0)]), (1, [(0, 1), (0, 2), (0, 3)]),
    (1, [(1, 0), (2, 0), (3, 0)]), (2, [(0, 1), (0, 2), (1, 1)]), (2, [(1, -1), (1, 0), (1, 1)]),
    (2, [(1, 0), (1, 1), (2, 0)]), (2, [(1, -1), (1, 0), (2, 0)]), (3, [(0, 1), (1, -1), (1, 0)]),
    (3, [(0, 1), (1, 1), (1, 2)]), (3, [(1, 0), (1, 1), (2, 1)]), (3, [(1, -1), (1, 0), (2, -1)]),
];
/// Rooms in links. The old form labels each cell with one character.
const BORDERS: link::Revised = link::Revised {
    old: |link, puzzle| {
        let labels = Grid::from_fn(puzzle.size, |_| link.next());
        puzzle.set_rooms(|cell| labels[cell]);
    },
    new: &link::Walls,
};

/// A shape and its cells.
type Tetromino = (usize, [Cell; 4]);

static SPEC: Spec = Spec {
    id: "lits",
    name: "LITS",
    japanese: "LITS",
    aliases: &["nuruomino"],
    rules: &[&FOUR, &PIECE, &NO_2X2, &UNLIKE, &SHADED_CONNECTED],
    notes: Some(phrase!("lits-notes")),
    clues: &[],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["lits"],
        link: &[&BORDERS],
        file_id: FileId::new("lits", 1),
        file: &[&file::ROOMS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::None, Thinning::Keep),
    example: example!("lits"),
};

pub(super) struct Lits;

pub(super) static GENRE: Lits = Lits;

impl Rules for Lits {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (answer, rooms) = (check.answer, check.puzzle.rooms());
        for room in rooms.iter() {
            check.count(&FOUR, room, |cell| answer.on(cell), 4, "shaded cell", || format!("the room of {}", room[0]));
        }
        let pieces = check.one_piece_a_room(&PIECE, &rooms);
        check.no_2x2(|cell| answer.on(cell), "fully shaded");
        for [a, b] in check.size.inner_edges().filter(|&edge| rooms.separates(edge)).map(Edge::cells) {
            let shape = |cell: Cell| shape_name(&pieces[pieces.find(cell)?]);
            if let Some(name) = shape(a).filter(|&name| shape(b) == Some(name)) {
                check.fail(&UNLIKE, [pieces.holding(a), pieces.holding(b)].concat(), || {
                    format!("{a} and {b} touch, and each is part of {name}")
                });
            }
        }
        check.shaded_connected();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, rooms) = (puzzle.size, puzzle.rooms());
        let shaded = model.flags(size.cells(), &Words::SHADED);
        let mut choices: Vec<(Vec<Tetromino>, [Lit; 4])> = Vec::with_capacity(rooms.len());
        for (id, room) in rooms.iter().enumerate() {
            if !model.spend(room.len() * room.len() / 2) {
                return;
            }
            let walled = |a: Cell, b: Cell| a.distance(b) == 1 && puzzle.walls[a.edge_to(b)];
            let inside = |(_, cells): &Tetromino| {
                cells.iter().all(|&cell| rooms.find(cell) == Some(id))
                    && !cells.iter().any(|&a| cells.iter().any(|&b| walled(a, b)))
            };
            let pieces: Vec<Tetromino> = room.iter().flat_map(|&cell| tetrominoes_from(cell)).filter(inside).collect();
            let shapes = [0, 1, 2, 3].map(|shape| {
                let text =
                    || ["holds", "cannot hold"].map(|verb| format!("the room of {} {verb} {}", room[0], NAMES[shape]));
                if pieces.iter().any(|piece| piece.0 == shape) {
                    model.possibility(Place::Room(room[0]), text)
                } else {
                    Lit::FALSE
                }
            });
            choices.push((pieces, shapes));
        }
        let shapes = |cell: Cell| choices[rooms.id(cell)].1;
        for [a, b] in size.inner_edges().filter(|&edge| rooms.separates(edge)).map(Edge::cells) {
            model.rule(&UNLIKE, a.edge_to(b), || format!("equal shapes cannot touch at {a} and {b}"));
            (0..4).for_each(|shape| model.forbid([shaded[a], shaded[b], shapes(a)[shape], shapes(b)[shape]]));
        }
        // Whether a cell is part of each shape.
        let parts = model
            .explaining()
            .then(|| Grid::from_fn(size, |cell| shapes(cell).map(|shape| model.and([shape, shaded[cell]]))));
        for (room, (pieces, shapes)) in rooms.iter().zip(&choices) {
            let own = |piece: &Tetromino| piece.1.map(|cell| shaded[cell]).into_iter().chain([shapes[piece.0]]);
            let exact = || room.iter().map(|cell| shaded[cell]).chain(*shapes);
            let mut ways = Ways::default();
            pieces.iter().for_each(|piece| ways.add(own(piece)));
            model.rule(&PIECE, Place::Room(room[0]), || {
                format!("the room of {} holds one tetromino, out of those that still fit", room[0])
            });
            one_of(model, ways, exact(), Pace::Local);
            if let Some(parts) = &parts {
                let mut ways = Ways::default();
                pieces.iter().for_each(|piece| ways.add(own(piece).chain(surroundings(piece, &rooms, &shaded, parts))));
                model.rule(&FIT, Place::Room(room[0]), || {
                    format!(
                        "the tetromino in the room of {} can neither fill a 2x2 block nor touch its own shape",
                        room[0]
                    )
                });
                one_of(model, ways, exact(), Pace::Last);
            }
        }
        no_2x2(model, &shaded, "fully shaded");
        shaded_connected(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = drafting.pick(&[drafting.size, Size::of(4, 4), Size::of(5, 3), Size::of(5, 4)])?;
        let shape = RoomShape { least: 4, most: 9, rectangles: false };
        let mut puzzle = if drafting.chance(0.5) { drafting.rooms(shape) } else { self.draft(drafting)?.puzzle };
        for _ in 0..drafting.below(3) {
            puzzle.walls[drafting.pick(&Site::InnerEdges.places(drafting.size))?] = true;
        }
        Some(puzzle)
    }
}

/// For the checker: what a connected group is, if it is one of the four shapes.
fn shape_name(cells: &[Cell]) -> Option<&'static str> {
    let rect = (cells.len() == 4).then(|| Rect::around(cells)).filter(|rect| rect.width() != rect.height())?;
    let has = |cell: Cell, dirs: [Dir; 2]| dirs.iter().filter(|&&dir| cells.contains(&cell.step(dir))).count();
    let straight = cells.iter().find_map(|&cell| {
        let (upright, level) = (has(cell, [Dir::Up, Dir::Down]), has(cell, [Dir::Left, Dir::Right]));
        (upright.max(level) == 2).then_some(upright + level)
    });
    Some(match straight {
        _ if rect.area() == 4 => "an I",
        Some(3) => "a T",
        Some(_) => "an L",
        None => "an S",
    })
}

fn tetrominoes_from(first: Cell) -> impl Iterator<Item = Tetromino> {
    FORMS.iter().map(move |&(shape, others)| {
        let [b, c, d] = others.map(|(rows, cols)| Cell::new(first.row + rows, first.col + cols));
        (shape, [first, b, c, d])
    })
}

/// What a tetromino asks of the cells of other rooms that it touches.
fn surroundings(piece: &Tetromino, rooms: &Rooms, shaded: &PlaceMap<Lit>, parts: &Grid<[Lit; 4]>) -> Vec<Lit> {
    let (shape, cells) = piece;
    let around = cells.iter().flat_map(|&cell| parts.size().neighbours(cell));
    let ask = |cell: Cell| {
        let completes = |corner: &Corner| corner.cells().iter().filter(|other| cells.contains(other)).count() == 3;
        if cell.corners().iter().any(completes) { !shaded[cell] } else { !parts[cell][*shape] }
    };
    around.filter(|&cell| rooms.id(cell) != rooms.id(cells[0])).map(ask).collect()
}

#[test]
fn a_wall_inside_a_room_is_not_crossed() {
    let count = |walls: &str| {
        let puzzle: Puzzle = format!("lits\n[rooms]\nAAA\nAAA\n{walls}").parse().unwrap();
        crate::count(&puzzle, 100, &crate::Budget::unlimited()).count
    };
    assert_eq!([count(""), count("[walls]\nr1c1-r1c2")], [8, 4]);
}

#[test]
fn old_links_label_each_cell() {
    let rooms = "lits/d/4/2/aaaabbbb".parse::<Puzzle>().unwrap().rooms();
    assert_eq!(rooms.iter().map(|room| room[0]).collect::<Vec<Cell>>(), [Cell::new(0, 0), Cell::new(1, 0)]);
}
