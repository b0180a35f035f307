//! Ripple Effect. Each room is a permutation, and each stretch of k + 1 cells holds at most one k.

mod draft;
mod steps;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{self, Barred, FILLED, Group, Groups, digits, permutations};

const HOLE: Clue = Clue::Block(None);

pub static SPEC: Spec = Spec {
    id: "ripple-effect",
    name: "Ripple Effect",
    japanese: "波及効果",
    aliases: &["hakyuu"],
    notes: Some(phrase!("ripple-effect-notes")),
    clues: &[CELL_NUMBER, ClueForm::new("hole", Site::Cells, ClueKind::Block(None), Spare::Never)],
    walls: Walls::Rooms,
    filling: Filling::new(slots, declare).with_media(&[Medium::Digits]).with_givens(),
    rules: &[ALL_FILLED, ROOMS, GAP],
    codec: Some(&Pzpr::new(
        &["ripple", "hakyukoka"],
        &[&link::Walls, &link::Numbers(Site::Cells), &HOLES],
        &[&file::WALLS, &NUMBERS_AND_HOLES, &file::WRITTEN_NUMBERS],
    )),
    look: Look { clue: digits::draw_given, ..Look::PLAIN },
    key: KeyStyle::Values,
    // Published boards have 9 to 34 givens in 100 cells.
    recipe: Recipe {
        draft: draft::mended,
        vary: Recipe::UNVARIED,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(9, 35))
    },
    example: example!("ripple-effect"),
    lesson_examples: lessons!("ripple-effect"),
    ..Spec::DEFAULTS
};

const HOLES: link::Optional = link::Optional {
    part: &link::Packed(&[None, Some(HOLE)]),
    needed: |puzzle| puzzle.cell_clues().any(|(_, clue)| clue == HOLE),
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

fn rooms(puzzle: &Puzzle) -> Rooms {
    Rooms::of(puzzle.size, |cell| puzzle.clue(cell) != Some(HOLE), |a, b| !puzzle.walls[a.edge_to(b)])
}

/// The cells that are too close to share a number with a cell.
fn ripples(size: Size, cell: Cell, value: i32) -> impl Iterator<Item = Cell> {
    Dir::ALL.into_iter().flat_map(move |dir| size.ray(cell, dir).take(value as usize))
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let rooms = rooms(puzzle);
    let slot = |cell: Cell| {
        Some(Slot { place: cell.into(), ink: Ink::Number, low: 1, high: rooms[rooms.find(cell)?].len() as i32 })
    };
    puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none()).filter_map(slot).collect()
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let rooms = model.shared(|_| rooms(puzzle));
    if model.spend(rooms.iter().map(|room| 4 * room.len() * room.len()).sum()) {
        digits::declare_with_givens(puzzle, model, |cell| Some(rooms[rooms.find(cell)?].len() as i32));
    }
}

const ALL_FILLED: Rule =
    Rule { check: &check_filled, ..FILLED }.worded(phrase!("ripple-effect-filled")).revealing(&digits::reveal_digits);

fn check_filled(check: &mut Check) {
    let rooms = rooms(check.puzzle);
    digits::check_filled_within(check, |cell| rooms.holding(cell).len() as i32);
}

const ROOMS_ID: &str = "room-distinct";
const ROOMS: Rule = permutations::<EachRoom>(ROOMS_ID, phrase!("ripple-effect-rooms"));

struct EachRoom;

impl Groups for EachRoom {
    fn of(puzzle: &Puzzle) -> Vec<Group> {
        rooms(puzzle)
            .iter()
            .zip(1..)
            .map(|(cells, number)| Group { cells: cells.to_vec(), name: phrase!("room-of"), number })
            .collect()
    }
}

const GAP: Rule = Rule::new("gap", phrase!("ripple-effect-gap"), &check_gaps, &state_gaps).aided(GAP_AIDS);
const GAP_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &bar_by_givens).first().needing(&[ROOMS_ID]),
    Aid::new(Use::Steps, &steps::word_singles).first().needing(&[ROOMS_ID]),
    Aid::technique("pointing", phrase!("ripple-effect-pointing"), &steps::pointing).needing(&[ROOMS_ID]),
];

fn check_gaps(check: &mut Check) {
    for (cell, dir) in check.size.cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
        let Some(count) = check.number(cell) else { continue };
        if let Some(other) =
            check.size.ray(cell, dir).take(count as usize).find(|&other| check.number(other) == Some(count))
        {
            check.fail([cell, other], || msg!("ripple-effect-too-close", cell, other, count));
        }
    }
}

fn bar_by_givens(puzzle: &Puzzle, model: &mut Stating) {
    let (rooms, mut by_cell) = (model.shared(|_| rooms(puzzle)), Grid::filled(puzzle.size, 0));
    for (cell, value) in puzzle.cell_numbers().filter(|&(_, value)| value < u64::BITS) {
        let others = rooms.holding(cell).iter().copied().filter(|&other| other != cell);
        others.chain(ripples(puzzle.size, cell, value as i32)).for_each(|other| by_cell[other] |= 1 << value);
    }
    model.provide(Barred { by_cell });
}

struct Candidate {
    value: i32,
    cell: Cell,
    lit: Lit,
}

/// At most one k in each longest stretch of a line whose ends are no more than k apart.
fn state_gaps(puzzle: &Puzzle, model: &mut Stating) {
    let (numbers, mut candidates) = (digits(model), Vec::new());
    for line in puzzle.size.lines() {
        candidates.clear();
        for cell in line {
            let open = numbers[cell].options().filter(|&(_, lit)| model.known(lit) != Some(false));
            candidates.extend(open.map(|(value, lit)| Candidate { value, cell, lit }));
        }
        candidates.sort_by_key(|candidate| candidate.value);
        for same in candidates.chunk_by(|a, b| a.value == b.value) {
            let mut end = 0;
            for (start, &Candidate { value, cell: first, .. }) in same.iter().enumerate() {
                let more = same[end..].iter().take_while(|other| other.cell.distance(first) <= value).count();
                end += more;
                if more > 0 && end - start > 1 && model.spend(1) {
                    let text = || msg!("ripple-effect-stretch", first, last = same[end - 1].cell, value);
                    model.at(first, text).at_most(same[start..end].iter().map(|candidate| candidate.lit), 1);
                }
            }
        }
    }
}
