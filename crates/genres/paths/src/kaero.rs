//! Kaero.

mod draft;
mod model;
pub(crate) mod routes;

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_core::scene::letter;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::loops::{self, check_unbranched};
use enpitsu_rules::paths::{check_no_ring, inner_slots, pieces, stop_at_clues};

/// As many as a link can hold.
const MOST_LETTERS: u32 = 72;

pub static SPEC: Spec = Spec {
    id: "kaero",
    name: "Kaero",
    japanese: "お家に帰ろう",
    aliases: &["return-home"],
    notes: Some(phrase!("kaero-notes")),
    clues: &[
        ClueForm::new("letter", Site::Cells, ClueKind::Label(MOST_LETTERS, None), Spare::Never),
        ClueForm::new("question mark", Site::Cells, ClueKind::Number(0), Spare::Never),
    ],
    walls: Walls::Rooms,
    validate,
    filling: Filling { reading_off: Some(phrase!("kaero-reading-off")), ..Filling::new(inner_slots, model::declare) },
    rules: &[MOVE, LINE, ONE_KIND, TOGETHER, NOT_EMPTY],
    codec: Some(&Pzpr::new(
        &["kaero"],
        &[&link::Walls, &Letters],
        &[&LETTERS, &file::Layer { write: |_, _, _| ".".into(), ..file::MARKS }, &file::WALLS, &file::LINES],
    )),
    look: Look { clue: draw_clue, answer: draw_answer, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    recipe: Recipe { draft: draft::draft, vary: draft::vary, ..Recipe::new(7, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("kaero"),
    glances: &[Glance::new("crowding-out", phrase!("kaero-crowding-out"), FORCING, FORCING)],
    lesson_examples: lessons!("kaero"),
    ..Spec::DEFAULTS
};

const BOTTLENECK_ID: &str = "bottleneck";

/// The rules by which a player follows a letter at a glance.
const FORCING: &[&str] = &[MOVE.id, LINE.id, ONE_KIND.id, TOGETHER.id, NOT_EMPTY.id, BOTTLENECK_ID];

const MOVE: Rule = Rule::new("move", phrase!("kaero-move"), &check_moves, &model::state_moves).essential();

const LINE: Rule = Rule::new(
    loops::LINE.id,
    phrase!("kaero-line"),
    &|check| check.puzzle.free_cells().for_each(|cell| check_unbranched(check, cell)),
    &model::state_line,
)
.essential();

const ONE_KIND: Rule = Rule::new("one-kind", phrase!("kaero-one-kind"), &check_one_kind, &model::state_one_kind)
    .aided(&[
        Aid::new(Use::Always, &model::find_homes).replacing(HOME_RULES),
        Aid::new(Use::Search, &model::count_arrivals).needing(HOME_RULES),
        Aid::new(Use::Search, &model::keep_shortest).needing(HOME_RULES).without_additions(),
        Aid::new(Use::Steps, &|puzzle, model| {
            model::ways_home(puzzle, &mut model.for_rule(MOVE.id), |copies| copies == 1)
        })
        .needing(HOME_RULES),
        Aid::new(Use::Steps, &|puzzle, model| model::pass_through(puzzle, &mut model.for_rule(MOVE.id)))
            .needing(HOME_RULES),
        BOTTLENECK,
        SHARED_HOMES,
    ])
    .revealing(&draft::reveal);

const SHARED_HOMES: Aid =
    Aid::technique("shared-homes", phrase!("kaero-shared-homes"), &model::shared_homes).needing(HOME_RULES);

const BOTTLENECK: Aid = Aid::technique(BOTTLENECK_ID, phrase!("kaero-bottleneck"), &|puzzle, model| {
    model::ways_home(puzzle, model, |copies| copies > 1)
})
.needing(HOME_RULES);

/// Together they make each room the home of one letter.
const HOME_RULES: &[&str] = &["one-kind", TOGETHER.id, NOT_EMPTY.id];

const TOGETHER: Rule = Rule::new("together", phrase!("kaero-together"), &check_together, &model::state_together);

const NOT_EMPTY: Rule =
    Rule::new("room-not-empty", phrase!("kaero-not-empty"), &check_not_empty, &model::state_not_empty);

fn validate(puzzle: &Puzzle) -> Result<()> {
    match puzzle.cell_numbers().next() {
        Some((cell, _)) => Err(Error::puzzle(msg!("kaero-has-number", cell))),
        None => Ok(()),
    }
}

fn name(clue: Clue) -> String {
    if let Clue::Label(label, _) = clue { letter(label) } else { "?".into() }
}

fn check_moves(check: &mut Check) {
    let (puzzle, pieces) = (check.puzzle, pieces(check));
    for (cell, _) in puzzle.cell_clues() {
        if check.exits(cell).count() > 1 {
            check.fail(check.exits(cell).map(|dir| cell.side(dir)), || msg!("kaero-through-letter", cell));
        }
    }
    check_no_ring(check, &pieces);
    for piece in pieces.iter().filter(|piece| !piece.closed) {
        let ([a, b], edges) = (piece.ends(), piece.edges());
        match (puzzle.clue(a), puzzle.clue(b)) {
            (Some(_), Some(_)) => check.fail(edges, || msg!("kaero-joins-letters", a, b)),
            (None, None) => {
                check.fail(edges.chain(a.sides()).chain(b.sides()), || msg!("kaero-starts-at-no-letter", a, b))
            }
            _ => {}
        }
    }
}

/// Where a letter is afterwards.
struct Arrival {
    letter: Clue,
    cell: Cell,
    /// Its path, and the sides that it does not leave by.
    evidence: Vec<Edge>,
}

/// The letter that a line moves, and where to.
fn carried(puzzle: &Puzzle, piece: &Piece) -> Option<(Clue, Cell)> {
    let [a, b] = piece.ends();
    match (puzzle.clue(a), puzzle.clue(b)) {
        (Some(letter), None) => Some((letter, b)),
        (None, Some(letter)) => Some((letter, a)),
        _ => None,
    }
}

fn arrivals(check: &mut Check) -> Vec<Arrival> {
    let puzzle = check.puzzle;
    let staying = puzzle.cell_clues().filter(|&(cell, _)| check.exits(cell).next().is_none());
    let mut arrivals: Vec<Arrival> =
        staying.map(|(cell, letter)| Arrival { letter, cell, evidence: cell.sides().to_vec() }).collect();
    for piece in pieces(check).iter().filter(|piece| !piece.closed) {
        let Some((letter, cell)) = carried(puzzle, piece) else { continue };
        arrivals.push(Arrival { letter, cell, evidence: piece.edges().chain(cell.sides()).collect() });
    }
    arrivals
}

fn check_one_kind(check: &mut Check) {
    let (rooms, arrivals) = (check.rooms(), check.shared(arrivals));
    let mut first_in_room: Vec<Option<&Arrival>> = vec![None; rooms.len()];
    for arrival in arrivals.iter() {
        let first = *first_in_room[rooms.id(arrival.cell)].get_or_insert(arrival);
        if first.letter != arrival.letter {
            check.fail(first.evidence.iter().chain(&arrival.evidence), || {
                msg!("kaero-mixed-room", a = name(first.letter), b = name(arrival.letter), cell = arrival.cell)
            });
        }
    }
}

fn check_together(check: &mut Check) {
    let (rooms, arrivals) = (check.rooms(), check.shared(arrivals));
    let mut first_copy: BTreeMap<Clue, &Arrival> = BTreeMap::new();
    for arrival in arrivals.iter().filter(|arrival| arrival.letter != Clue::Unknown) {
        let first = *first_copy.entry(arrival.letter).or_insert(arrival);
        if rooms.id(first.cell) != rooms.id(arrival.cell) {
            check.fail(first.evidence.iter().chain(&arrival.evidence), || {
                msg!("kaero-copies-apart", letter = name(arrival.letter), a = first.cell, b = arrival.cell)
            });
        }
    }
}

fn check_not_empty(check: &mut Check) {
    for room in check.rooms().iter() {
        let is_end = |&cell: &Cell| check.exits(cell).count() == usize::from(check.puzzle.clue(cell).is_none());
        if !room.iter().any(is_end) {
            check.fail(room.iter().flat_map(|cell| cell.sides()), || msg!("kaero-empty-room", cell = room[0]));
        }
    }
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    painter.circle(Layer::Clues, Tone::Paper, centre(place), 0.36, Some(Tone::Paper));
    painter.number(Layer::Clues, Tone::Ink, place, name(clue));
}

/// A letter is written again where its path ends.
fn draw_answer(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    painter.answer(puzzle, answer);
    for piece in Piece::all(answer, puzzle.size, stop_at_clues(puzzle)) {
        let Some((letter, cell)) = carried(puzzle, &piece) else { continue };
        painter.circle(Layer::Answer, Tone::Answer, centre(cell), 0.34, Some(Tone::Paper));
        painter.text(Layer::Answer, Tone::Answer, centre(cell), name(letter), 0.5, 0.5);
    }
}

/// Letters 1 to 26 are `A` to `Z`, ten more are digits, and the rest take a `-` and a base-36 digit.
struct Letters;

impl LinkPart for Letters {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let clue = match (first, first.to_digit(36)) {
                ('.', _) => Clue::Unknown,
                ('-', _) => Clue::Label(37 + link.digits(1, 36)?, None),
                (_, Some(code)) => Clue::Label(if code < 10 { code + 27 } else { code - 9 }, None),
                _ => return Err(link.unexpected(msg!("kaero-letter-or-gap"))),
            };
            puzzle.set(puzzle.size.cell(index), clue);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let digit = |code: u32| char::from_digit(code, 36).map(|digit| digit.to_ascii_uppercase());
        link.runs(puzzle.size.area(), 'a'..='z', |index| {
            let text = match puzzle.clue(puzzle.size.cell(index))? {
                Clue::Label(label @ ..=26, _) => digit(label + 9)?.into(),
                Clue::Label(label @ ..=36, _) => digit(label - 27)?.into(),
                Clue::Label(label, _) => format!("-{}", digit(label - 37)?),
                _ => ".".into(),
            };
            Some((text, 1))
        });
    }
}

const LETTERS: file::Layer = file::Layer {
    what: phrase!("kaero-letters"),
    read: |token, place, puzzle, _| {
        let labelled = |clue: Clue| clue.number().map_or(clue, |label| Clue::Label(label, None));
        file::read_number(token).map(|clue| puzzle.set(place, clue.map(labelled)))
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(Clue::Label(label, _)) => file::token(label),
        clue => file::write_number(clue),
    },
    ..file::NUMBERS
};
