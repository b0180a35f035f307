//! Kaero.

mod draft;
mod model;
mod routes;

use std::collections::BTreeMap;

use crate::checks::paths::Passage;
use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::genres::prelude::*;
use crate::scene::{centre, letter};

const MOVE: Rule = Rule::new(
    "move",
    "Each letter stays, or moves along a path through cells in which no other letter starts. There are no other lines.",
);
const APART: Rule = LINE.worded("Paths do not branch, cross or share a cell.");
const ONE_KIND: Rule = Rule::new("one-kind", "Afterwards no room holds two different letters.");
const TOGETHER: Rule = Rule::new("together", "Afterwards all copies of a letter are in one room.");
const NOT_EMPTY: Rule = Rule::new("room-not-empty", "Afterwards no room is empty.");

const MOST_LETTERS: u32 = 72;

/// Letters 1 to 26 are `A` to `Z`, ten more are digits, and the rest take a `-` and a base-36 digit.
struct Letters;

impl LinkPart for Letters {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let clue = match (first, first.to_digit(36)) {
                ('.', _) => Clue::Unknown,
                ('-', _) => Clue::Label(37 + link.digits(1, 36)?, None),
                (_, Some(code)) => Clue::Label(if code < 10 { code + 27 } else { code - 9 }, None),
                _ => return Err(link.unexpected("a letter or a gap")),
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
    what: "the letters",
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

static SPEC: Spec = Spec {
    id: "kaero",
    name: "Kaero",
    japanese: "お家に帰ろう",
    aliases: &["return-home"],
    rules: &[&MOVE, &APART, &ONE_KIND, &TOGETHER, &NOT_EMPTY],
    notes: Some(phrase!("kaero-notes")),
    clues: &[
        ClueForm::new("letter", Site::Cells, ClueKind::Label(MOST_LETTERS, None), Spare::Never),
        ClueForm::new("question mark", Site::Cells, ClueKind::Number(0), Spare::Never),
    ],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["kaero"],
        link: &[&link::Walls, &Letters],
        file_id: FileId::new("kaero", 0),
        file: &[&LETTERS, &file::Layer { write: |_, _, _| ".".into(), ..file::MARKS }, &file::WALLS, &file::LINES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Segments,
    recipe: Recipe::new(7, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("kaero"),
};

pub(super) struct Kaero;
pub(super) static GENRE: Kaero = Kaero;

fn name(clue: Clue) -> String {
    if let Clue::Label(label, _) = clue { letter(label) } else { "?".into() }
}

/// Where a letter is afterwards.
struct Arrival {
    letter: Clue,
    cell: Cell,
    /// Its path, and the sides that it does not leave by.
    evidence: Vec<Edge>,
}

impl Rules for Kaero {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Line)
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        puzzle.cell_numbers().next().map_or(Ok(()), |(cell, _)| {
            Err(Error::new(format!("{cell} has a number, and Kaero has letters, written `1:` for A")))
        })
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, rooms) = (check.puzzle, check.answer, check.puzzle.rooms());
        let mut arrivals: Vec<Arrival> = Vec::new();
        puzzle.free_cells().for_each(|cell| check.unbranched(cell));
        for (cell, letter) in puzzle.cell_clues() {
            match check.exits(cell).count() {
                0 => arrivals.push(Arrival { letter, cell, evidence: cell.sides().to_vec() }),
                1 => {}
                _ => check.fail(&MOVE, check.exits(cell).map(|dir| cell.side(dir)), || {
                    format!("a path runs through the letter at {cell}")
                }),
            }
        }
        let pieces = check.pieces(|cell| Passage::stop_if(puzzle.clue(cell).is_some()));
        check.no_ring(&MOVE, &pieces);
        for piece in pieces.iter().filter(|piece| !piece.closed) {
            let ([a, b], edges) = (piece.ends(), piece.edges());
            match [a, b].map(|end| puzzle.clue(end)) {
                [Some(_), Some(_)] => check.fail(&MOVE, edges, || format!("a line joins the letters at {a} and {b}")),
                [None, None] => check.fail(&MOVE, edges.chain(a.sides()).chain(b.sides()), || {
                    format!("the line from {a} to {b} starts at no letter")
                }),
                [Some(letter), None] => {
                    arrivals.push(Arrival { letter, cell: b, evidence: edges.chain(b.sides()).collect() })
                }
                [None, Some(letter)] => {
                    arrivals.push(Arrival { letter, cell: a, evidence: edges.chain(a.sides()).collect() })
                }
            }
        }
        let (mut in_room, mut of_letter): (Vec<Option<&Arrival>>, BTreeMap<Clue, &Arrival>) =
            (vec![None; rooms.len()], BTreeMap::new());
        for arrival in &arrivals {
            let (room, here) = (rooms.id(arrival.cell), arrival.cell);
            let both = |other: &Arrival| [&other.evidence[..], &arrival.evidence].concat();
            let (neighbour, copy) =
                (*in_room[room].get_or_insert(arrival), *of_letter.entry(arrival.letter).or_insert(arrival));
            if neighbour.letter != arrival.letter {
                check.fail(&ONE_KIND, both(neighbour), || {
                    format!("{} and {} both end in the room of {here}", name(neighbour.letter), name(arrival.letter))
                });
            }
            if rooms.id(copy.cell) != room && arrival.letter != Clue::Unknown {
                check.fail(&TOGETHER, both(copy), || {
                    format!("the {}s that end at {} and {here} are in different rooms", name(arrival.letter), copy.cell)
                });
            }
        }
        let is_end = |cell: &Cell| {
            cell.sides().iter().filter(|side| answer.on(side)).count() == usize::from(puzzle.clue(cell).is_none())
        };
        for room in rooms.iter().filter(|room| !room.iter().any(is_end)) {
            let sides = room.iter().flat_map(|cell| cell.sides());
            check.fail(&NOT_EMPTY, sides, || format!("no letter ends in the room of {}", room[0]));
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        model::state(puzzle, model);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::draft(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        draft::reveal(puzzle, answer)
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.circle(Layer::Clues, Tone::Paper, centre(place), 0.36, Some(Tone::Paper));
        painter.number(Layer::Clues, Tone::Ink, place, name(clue));
    }

    /// A path ends in a dot, which shows where its letter comes to rest.
    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        painter.answer(puzzle, answer);
        for cell in puzzle.free_cells().filter(|cell| cell.sides().iter().filter(|side| answer.on(side)).count() == 1) {
            painter.circle(Layer::Answer, Tone::Answer, centre(cell), 0.16, Some(Tone::Answer));
        }
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(drafting.size.cols.min(4), drafting.size.rows.min(3));
        let mut puzzle = draft::draft(drafting)?.puzzle;
        let cell = drafting.pick(&puzzle.size.cells().collect::<Vec<Cell>>())?;
        let copies: Vec<Cell> =
            puzzle.cell_clues().filter(|clue| clue.1 < Clue::Label(3, None)).map(|clue| clue.0).collect();
        match drafting.below(6) {
            0 => copies.iter().for_each(|copy| puzzle.set(copy, Clue::Unknown)),
            1 => puzzle.set(cell, Clue::Label(drafting.between(1, 3) as u32, None)),
            2 | 3 => puzzle.set(cell, None),
            _ => {}
        }
        Some(puzzle)
    }
}
