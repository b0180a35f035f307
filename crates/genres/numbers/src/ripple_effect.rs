//! Ripple Effect. Each room is a permutation, and each stretch of k + 1 cells holds at most one k.

mod draft;

use crate::genres::prelude::*;
use crate::vocabulary::numbers::{cell_numbers, permutation};

const ALL_FILLED: Rule = FILLED.worded("Every cell gets a number from 1 to the size of its room.");
const ROOMS: Rule = Rule::new("room-distinct", "No number occurs twice in a room.");
const GAP: Rule = Rule::new("gap", "If a number k occurs twice in a row or column, at least k cells lie between.");
const POINTING: Rule =
    Rule::technique("pointing", "A cell that is too close to every place left for a room's k is not k.");

const HOLE: Clue = Clue::Block(None);

static SPEC: Spec = Spec {
    id: "ripple-effect",
    name: "Ripple Effect",
    japanese: "波及効果",
    aliases: &["hakyuu"],
    rules: &[&ALL_FILLED, &ROOMS, &GAP],
    notes: Some(phrase!("ripple-effect-notes")),
    clues: &[CELL_NUMBER, ClueForm::new("hole", Site::Cells, ClueKind::Block(None), Spare::Never)],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["ripple", "hakyukoka"],
        link: &[&link::Walls, &link::Numbers(Site::Cells), &HOLES],
        file_id: FileId::new("ripple", 0),
        file: &[&file::WALLS, &NUMBERS_AND_HOLES, &file::WRITTEN_NUMBERS],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(20)),
    example: example!("ripple-effect"),
};

const HOLES: link::Optional = link::Optional {
    part: &link::Packed(&[None, Some(HOLE)]),
    needed: |puzzle| puzzle.cell_clues().any(|clue| clue.1 == HOLE),
};

const NUMBERS_AND_HOLES: file::Layer = file::Layer {
    read: |token, place, puzzle, _| {
        let clue = if token == "#" { Some(Some(HOLE)) } else { file::read_number(token) };
        clue.map(|clue| puzzle.set(place, clue))
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(HOLE) => "#".into(),
        clue => file::write_number(clue),
    },
    ..file::NUMBERS
};

pub(super) struct RippleEffect;
pub(super) static GENRE: RippleEffect = RippleEffect;

fn rooms(puzzle: &Puzzle) -> Rooms {
    Rooms::of(puzzle.size, |cell| puzzle.clue(cell) != Some(HOLE), |a, b| !puzzle.walls[a.edge_to(b)])
}

/// The cells that are too close to share a number with a cell.
fn ripples(size: Size, cell: Cell, value: i32) -> impl Iterator<Item = Cell> {
    Dir::ALL.into_iter().flat_map(move |dir| size.ray(cell, dir).take(value as usize))
}

impl Rules for RippleEffect {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        let rooms = rooms(puzzle);
        let slot = |cell: Cell| {
            Some(Slot { place: cell.into(), ink: Ink::Number, low: 1, high: rooms[rooms.find(cell)?].len() as i32 })
        };
        puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none()).filter_map(slot).collect()
    }

    fn check(&self, check: &mut Check) {
        let (size, rooms) = (check.size, rooms(check.puzzle));
        check.filled();
        check.givens_within(|cell| rooms.holding(cell).len() as i32);
        rooms.iter().for_each(|room| check.distinct(&ROOMS, room));
        for (cell, dir) in size.cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
            let Some(value) = check.number(cell) else { continue };
            if let Some(other) =
                size.ray(cell, dir).take(value as usize).find(|&other| check.number(other) == Some(value))
            {
                check.fail(&GAP, [cell, other], || {
                    format!("the {value}s at {cell} and {other} need {} between them", counted(value, "cell"))
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, rooms) = (puzzle.size, rooms(puzzle));
        if !model.spend(rooms.iter().map(|room| 4 * room.len() * room.len()).sum()) {
            return;
        }
        // Search needs no variable for a small number that a given rules out.
        let mut barred: Grid<u64> = Grid::filled(size, 0);
        for (cell, value) in puzzle.cell_numbers().filter(|given| given.1 < 64 && !model.explaining()) {
            let others = rooms.holding(cell).iter().copied().filter(|&other| other != cell);
            others.chain(ripples(size, cell, value as i32)).for_each(|other| barred[other] |= 1 << value);
        }
        let numbers = cell_numbers(model, |cell| {
            let (most, given) = (rooms[rooms.find(cell)?].len() as i32, puzzle.number(cell).map(|given| given as i32));
            let (values, barred) = (given.unwrap_or(1).max(1)..=given.unwrap_or(most).min(most), barred[cell]);
            Some(values.filter(move |&value| value >= 64 || barred >> value & 1 == 0))
        });
        puzzle.cell_numbers().for_each(|(cell, given)| model.given(numbers[cell].is(given as i32), cell));
        for room in rooms.iter() {
            permutation(model, &ROOMS, &numbers, room, || format!("the room of {}", room[0]));
        }
        size.lines().for_each(|line| gaps(model, &numbers, &line));
        for id in 0..rooms.len() * usize::from(model.explaining()) {
            pointing(model, &numbers, &rooms[id]);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::mended(drafting)
    }

    fn reveal(&self, _: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        answer.entries().map(|(place, value)| (place, Clue::Number(value as u32))).collect()
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.clue(place.cell().filter(|_| clue == Clue::Unknown).map_or(place, Place::Room), clue);
    }
}

/// At most one k in each longest stretch of a line whose ends are no more than k apart.
fn gaps(model: &mut Model, numbers: &Grid<Choice>, line: &[Cell]) {
    let mut places: Vec<(i32, Cell, Lit)> = Vec::with_capacity(4 * line.len());
    for &cell in line {
        let open = numbers[cell].options().filter(|option| model.known(option.1) != Some(false));
        places.extend(open.map(|(value, lit)| (value, cell, lit)));
    }
    places.sort_by_key(|place| place.0);
    for same in places.chunk_by(|a, b| a.0 == b.0) {
        let (value, mut end) = (same[0].0, 0);
        for (start, &(_, first, _)) in same.iter().enumerate() {
            let more = same[end..].iter().take_while(|other| other.1.distance(first) <= value).count();
            end += more;
            if more > 0 && end - start > 1 && model.spend(1) {
                model.rule(&GAP, first, || {
                    format!("{first} to {} is too short a stretch for two {value}s", same[end - 1].1)
                });
                model.at_most(same[start..end].iter().map(|place| place.2), 1);
            }
        }
    }
}

fn pointing(model: &mut Model, numbers: &Grid<Choice>, room: &[Cell]) {
    for value in 1..=room.len() as i32 {
        if !model.spend(4 * room.len() * (value as usize).min(Size::MAX_SIDE)) {
            return;
        }
        let outside = |cell: &Cell| room.binary_search(cell).is_err() && numbers[*cell].is(value) != Lit::FALSE;
        let mut near: Vec<Cell> =
            room.iter().flat_map(|&cell| ripples(model.size, cell, value)).filter(outside).collect();
        near.sort_unstable();
        for cell in near.chunk_by(|a, b| a == b).filter(|hits| hits.len() > 1).map(|hits| hits[0]) {
            let is_far =
                |other: &&Cell| (other.row != cell.row && other.col != cell.col) || other.distance(cell) > value;
            model.rule(&POINTING, cell, || {
                format!("every place left for the {value} of the room of {} is too close to {cell}", room[0])
            });
            model.implies_any(
                numbers[cell].is(value),
                room.iter().filter(is_far).map(|&other| numbers[other].is(value)),
            );
        }
    }
}
