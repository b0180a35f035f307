//! Sudoku, in the five sizes that puzz.link has, and its Diagonal, Jigsaw and Killer variations.

mod bare;
mod cages;
mod direct;
mod draft;
mod houses;
mod links;
mod saved;
mod solo;
mod sums;
mod wings;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::pzpr::FileId;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{
    self, DIAGONALS, FILLED, Group, Groups, LATIN_SQUARE, SWORDFISH, hidden_sets, naked_sets, permutations,
};

const DIAGONAL: char = 'D';
const JIGSAW: char = 'J';
const KILLER: char = 'K';

/// The longest side. A cell's candidates fit the bits of a `u32`.
const LARGEST: i32 = 25;

pub static SPEC: Spec = Spec {
    id: "sudoku",
    name: "Sudoku",
    japanese: "数独",
    aliases: &["number-place"],
    notes: Some(phrase!("sudoku-notes")),
    clues: &[
        CELL_NUMBER,
        ClueForm::new("cage", Site::InnerEdges, ClueKind::Symbol('&', None), Spare::Never).in_variant(KILLER),
        ClueForm::new("cage sum", Site::Rooms, ClueKind::Number(999), Spare::Blank).in_variant(KILLER),
    ],
    walls: Walls::RoomsIn(JIGSAW),
    validate,
    has_grain: |puzzle| !puzzle.has_rooms() && box_size(puzzle.size).is_some_and(|shape| shape.rows != shape.cols),
    filling: Filling::new(slots, |puzzle, model| {
        digits::declare_with_givens(puzzle, model, |_| Some(puzzle.size.rows))
    })
    .with_media(&[Medium::Digits])
    .with_givens(),
    rules: &[
        ALL_FILLED,
        LINES,
        BOX_DISTINCT,
        DIAGONALS.in_variant(DIAGONAL),
        cages::DISTINCT.in_variant(KILLER),
        cages::SUM.in_variant(KILLER),
    ],
    variants: &[
        Variant { flag: DIAGONAL, name: "diagonal", text: DIAGONALS.text },
        Variant { flag: JIGSAW, name: "jigsaw", text: phrase!("sudoku-jigsaw") },
        Variant { flag: KILLER, name: "killer", text: phrase!("sudoku-killer") },
    ],
    direct: Some(direct::DIRECT),
    codec: Some(
        &Pzpr {
            file_id: FileId { square: true, ..FileId::new("sudoku", 0) },
            recognise: |text| saved::read(text, false),
            read_bare: Some(|text| saved::read(text, true)),
            is_blank: |token| token == "0",
            ..Pzpr::new(&["sudoku"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::WRITTEN_NUMBERS])
        }
        .in_penpa(Penpa::PLAIN.tagged(&["classic", "killer", "irregular"]))
        .in_tatham(solo::GAME),
    ),
    look: Look { board: draw_board, clue: digits::draw_given, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: draft::RECIPE,
    example: example!("sudoku"),
    lesson_examples: lessons!("sudoku"),
    ..Spec::DEFAULTS
};

/// The boxes that there are. A grid has as many cells a side as its box has in all.
const BOXES: [Size; 5] = [Size::of(2, 2), Size::of(3, 2), Size::of(3, 3), Size::of(4, 4), Size::of(5, 5)];

const ALL_FILLED: Rule = Rule { check: &check_filled, ..FILLED }
    .worded(phrase!("sudoku-filled"))
    .aided(&[houses::POINT_AT_TWINS])
    .revealing(&digits::reveal_digits)
    .known_as("naked-single", phrase!("sudoku-naked-single"));

const LINES: Rule = LATIN_SQUARE.known_as("hidden-single", phrase!("sudoku-hidden-single"));

const BOX_DISTINCT: Rule = permutations::<Boxes>("box-distinct", phrase!("sudoku-boxes"))
    .known_as("hidden-single", phrase!("sudoku-hidden-single"));

fn check_filled(check: &mut Check) {
    let side = check.size.rows;
    digits::check_filled_within(check, |_| side);
}

/// `None` for a size that has no boxes of its own.
fn box_size(size: Size) -> Option<Size> {
    BOXES.into_iter().find(|shape| [size.width(), size.height()] == [shape.area(); 2])
}

/// The cells of each box, in reading order. In a Jigsaw they are the rooms.
fn boxes(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    if puzzle.has_rooms() {
        return puzzle.rooms().iter().map(<[_]>::to_vec).collect();
    }
    let Some(Size { rows, cols }) = box_size(puzzle.size) else { return Vec::new() };
    let corners = puzzle.size.cells().filter(|cell| cell.row % rows == 0 && cell.col % cols == 0);
    let block = |Cell { row, col }| Rect { top: row, left: col, bottom: row + rows, right: col + cols };
    corners.map(|corner| block(corner).cells().collect()).collect()
}

/// Why its size does not do, if it does not.
fn wrong_size(puzzle: &Puzzle) -> Option<Message> {
    let size = puzzle.size;
    if puzzle.has_rule(BOX_DISTINCT.id) && !puzzle.has_rooms() {
        return box_size(size).is_none().then(|| msg!("sudoku-wrong-size", size));
    }
    (size.rows != size.cols || size.rows > LARGEST).then(|| msg!("sudoku-not-square", size, largest = LARGEST))
}

fn validate(puzzle: &Puzzle) -> Result<()> {
    wrong_size(puzzle).map_or(Ok(()), |fault| Err(Error::puzzle(fault)))?;
    let side = puzzle.size.height();
    if let Some(misfit) = boxes(puzzle).iter().find(|cells| cells.len() != side && puzzle.has_rule(BOX_DISTINCT.id)) {
        return Err(Error::puzzle(msg!("sudoku-wrong-box", cell = misfit[0], found = misfit.len(), side)));
    }
    if puzzle.has_variant(KILLER) { cages::one_sum_a_cage(puzzle) } else { Ok(()) }
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none()), Ink::Number, 1, puzzle.size.rows)
}

struct Boxes;

impl Groups for Boxes {
    const AIDS: &'static [Aid] = &[
        houses::POINTING,
        houses::CLAIMING,
        naked_sets::<Self>(),
        hidden_sets::<Self>(),
        SWORDFISH,
        links::TURBOT_FISH,
        links::COLOURING,
        wings::XY_WING,
        wings::XYZ_WING,
    ];

    fn of(puzzle: &Puzzle) -> Vec<Group> {
        let name = box_name(puzzle);
        boxes(puzzle).into_iter().zip(1..).map(|(cells, number)| Group { cells, name, number }).collect()
    }
}

/// Its entry takes the box's `$number` and its first `$cell`. The boxes of a Jigsaw have no order that a reader knows.
fn box_name(puzzle: &Puzzle) -> Phrase {
    if puzzle.has_rooms() { phrase!("sudoku-jigsaw-box") } else { phrase!("sudoku-box") }
}

fn draw_board(puzzle: &Puzzle, painter: &mut Painter) {
    let mut boxed = puzzle.clone();
    if let Some(shape) = box_size(puzzle.size).filter(|_| puzzle.has_rule(BOX_DISTINCT.id) && !puzzle.has_rooms()) {
        boxed.set_rooms(|cell| (cell.row / shape.rows, cell.col / shape.cols));
    }
    painter.board(&boxed);
}
