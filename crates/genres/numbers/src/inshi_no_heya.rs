//! Inshi no Heya.

mod keen;
mod products;
mod singles;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{DISTINCT_LINES, FILLED, digits};
use enpitsu_rules::outside::line_name;
use enpitsu_rules::rooms::one_number_a_room;

pub static SPEC: Spec = Spec {
    id: "inshi-no-heya",
    name: "Inshi no Heya",
    japanese: "因子の部屋",
    aliases: &["rooms-of-factors"],
    notes: Some(phrase!("inshi-no-heya-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    validate: one_number_a_room,
    filling: Filling::new(
        |puzzle| Slot::ranges(puzzle.size.cells(), Ink::Number, 1, highest(puzzle.size)),
        products::declare,
    )
    .with_media(&[Medium::Digits]),
    rules: &[FILLED.worded(phrase!("inshi-no-heya-filled")), LINES, PRODUCT],
    codec: Some(
        &Pzpr::new(
            &["factors"],
            &[&link::Walls, &link::RoomNumbers],
            &[&file::WALLS, &file::ROOM_NUMBERS, &file::WRITTEN_NUMBERS],
        )
        .in_penpa(Penpa::PLAIN.tagged(&["factors"]))
        .in_tatham(keen::GAME),
    ),
    look: Look { answer: draw_answer, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: Recipe { draft, vary, ..Recipe::new(9, Symmetry::HalfTurn, Thinning::Sparingly) },
    example: example!("inshi-no-heya"),
    lesson_examples: lessons!("inshi-no-heya"),
    ..Spec::DEFAULTS
};

fn highest(size: Size) -> i32 {
    size.rows.max(size.cols)
}

/// On a square board, a hidden single is worded by the products.
const LINES: Rule = Rule {
    state: &|puzzle, model| match puzzle.size.rows == puzzle.size.cols {
        true => state_square(puzzle, model),
        false => (DISTINCT_LINES.state)(puzzle, model),
    },
    ..DISTINCT_LINES
};

fn state_square(puzzle: &Puzzle, model: &mut Stating) {
    let numbers = digits(model);
    for (index, cells) in puzzle.size.lines().enumerate() {
        for value in 1..=highest(puzzle.size) {
            let mut here = model.at(cells[0], || msg!("group-needs-one", group = line_name(puzzle.size, index), value));
            singles::word_last_place(&mut here, &cells, index, value);
            here.exactly(cells.iter().map(|&cell| numbers[cell].is(value)), 1);
        }
    }
}

const PRODUCT: Rule =
    Rule::new(products::ID, phrase!("inshi-no-heya-product"), &check_products, &products::state::<false>)
        .aided(products::AIDS)
        .revealing(&reveal)
        .needing(&[LINES.id]);

fn product(answer: &Answer, cells: &[Cell]) -> u64 {
    cells.iter().filter_map(|cell| answer.get(cell)).fold(1, |product: u64, value| product.saturating_mul(value as u64))
}

fn check_products(check: &mut Check) {
    let answer = check.answer;
    for room in check.rooms().iter() {
        let Some((_, wanted)) = check.puzzle.room_number(room) else { continue };
        let found = product(answer, room);
        if found != u64::from(wanted) {
            let may_grow = u64::from(wanted).is_multiple_of(found);
            let evidence = room.iter().filter(|&cell| may_grow || answer.get(cell).is_some());
            check.fail(evidence, || msg!("inshi-no-heya-wrong-product", cell = room[0], wanted));
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let clue = |room: &[Cell]| {
        let number = u32::try_from(product(answer, room)).ok().filter(|&number| number <= Clue::MAX_NUMBER)?;
        Some((Place::Room(Rooms::top(room)), Clue::Number(number)))
    };
    puzzle.rooms().iter().filter_map(clue).collect()
}

/// The numbers stand low, clear of the products in the corners.
fn draw_answer(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    for (cell, value) in puzzle.size.cells().filter_map(|cell| Some((cell, answer.get(cell)?))) {
        let (x, y) = centre(cell);
        painter.text(Layer::Answer, Tone::Answer, (x + 0.05, y + 0.15), value, 0.56, 0.75);
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = strips(drafting.rooms(shape(drafting)), drafting.symmetry);
    let answer = drafting.solve(&puzzle, 0.5)?;
    Some(Draft::revealed(puzzle, answer))
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = strips(drafting.rework_rooms(&draft.puzzle, near, shape(drafting)), drafting.symmetry);
    Some(Draft::revealed(puzzle, draft.answer.clone()))
}

/// Four published rooms in five are dominoes. But a room of one or two cells gives its numbers away, which leaves no hard
/// step.
fn shape(drafting: &Drafting) -> RoomShape {
    let (least, most) = if drafting.difficulty == Difficulty::Hard {
        (3, 4)
    } else {
        drafting.favoured(Aspect::Regions, &[(2, 2), (2, 2), (2, 2), (1, 3), (2, 3)])
    };
    RoomShape { least, most, rectangles: true }
}

/// Cuts blocks into level strips, as published rooms are, unless the symmetry turns rows into columns.
fn strips(mut puzzle: Puzzle, symmetry: Symmetry) -> Puzzle {
    if symmetry.fits(Size::of(1, 2)) {
        for room in puzzle.rooms().iter().filter(|room| Rect::around(room).width() > 1) {
            let below = room.iter().filter(|cell| cell.row > room[0].row);
            below.for_each(|cell| puzzle.walls[cell.side(Dir::Up)] = true);
        }
    }
    puzzle
}
