//! Kin-Kon-Kan.

mod codec;
mod draft;

use crate::genres::prelude::*;
use crate::scene::{centre, letter};
use crate::vocabulary::beams::{Beam, beams, inward};

const ONE_MIRROR: Rule = Rule::new("one-mirror", "Put exactly one mirror, a diagonal of a cell, in each room.");
const PARTNER: Rule = Rule::new(
    "partner",
    "Each label shines a beam into the grid, which mirrors turn. It leaves at a label with the same letter.",
);
const TURNS: Rule = Rule::new("reflections", "A label's number is how many times its beam is reflected.");
const USED: Rule = Rule::new("mirrors-used", "Every mirror is hit by a beam.");
static CONTENTS: [Words; 3] = [
    Words { yes: "empty", no: "not empty" },
    Words { yes: "given the mirror `\\`", no: "without the mirror `\\`" },
    Words { yes: "given the mirror `/`", no: "without the mirror `/`" },
];

static SPEC: Spec = Spec {
    id: "kin-kon-kan",
    name: "Kin-Kon-Kan",
    japanese: "キンコンカン",
    aliases: &[],
    rules: &[&ONE_MIRROR, &PARTNER, &TURNS, &USED],
    notes: Some(phrase!("kin-kon-kan-notes")),
    clues: &[ClueForm::new("label", Site::Margin, ClueKind::Label(104, Some(255)), Spare::Blank)],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["kinkonkan"],
        link: &[&link::Walls, &codec::Labels],
        file_id: FileId::new("kinkonkan", 1),
        file: &[&file::RoomLabels, &codec::BOARD, &file::Versioned { old: &[&file::STROKES], new: &[] }],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(8, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("kin-kon-kan"),
};

pub(super) struct KinKonKan;

pub(super) static GENRE: KinKonKan = KinKonKan;

impl Rules for KinKonKan {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.size.cells(), Ink::Slash, 0, 2)
    }

    fn value_text(&self, _: &Puzzle, _: Place, value: i32) -> String {
        match value {
            1 => "\\",
            2 => "/",
            _ => ".",
        }
        .into()
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        for room in puzzle.rooms().iter() {
            check.count(&ONE_MIRROR, room, |cell| answer.on(cell), 1, "mirror", || format!("the room of {}", room[0]));
        }
        let mut lit = Grid::filled(size, false);
        for (start, label, number) in labels(puzzle) {
            let (path, end) = trace(size, answer, start);
            path.iter().for_each(|&cell| lit[cell] = true);
            let (turns, name) = (path.iter().filter(|cell| answer.on(cell)).count(), || beam_name(size, start, label));
            if !matches!(puzzle.clue(end), Some(Clue::Label(other, _)) if other == label) {
                check.fail(&PARTNER, path, || format!("{} leaves {}", name(), position(size, end)));
            } else if let Some(number) = number.filter(|&number| number as usize != turns) {
                check.fail(&TURNS, path, || {
                    format!("{} has {} and needs {number}", name(), counted(turns, "reflection"))
                });
            }
        }
        if let Some(first) = size.cells().find(|&cell| answer.on(cell) && !lit[cell]) {
            check.fail(&USED, size.cells().filter(|&cell| lit[cell] || answer.on(cell)), || {
                format!("no beam hits the mirror at {first}")
            });
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, rooms) = (puzzle.size, puzzle.rooms());
        let mirrors = Grid::from_fn(size, |cell| {
            let lits =
                [0, 1, 2].map(|value| model.fact(cell.into(), value, None, Role::Answer, &CONTENTS[value as usize]));
            model.exactly(lits, 1);
            lits
        });
        for room in rooms.iter() {
            model.rule(&ONE_MIRROR, Place::Room(room[0]), || format!("the room of {} has exactly one mirror", room[0]));
            model.exactly(room.iter().map(|&cell| !mirrors[cell][0]), 1);
        }
        let (all, mut wanted) = (labels(puzzle), Vec::new());
        for &(start, label, number) in &all {
            let partners: Vec<_> = all.iter().filter(|other| other.1 == label && other.0 != start).collect();
            // A beam runs the same way back, so two labels that are alone with their letter and number need only one.
            if !matches!(partners[..], [other] if other.0 < start && other.2 == number) {
                wanted.push(Beam { start, ends: partners.iter().map(|other| other.0).collect(), turns: number });
            }
        }
        beams(model, &mirrors, &rooms, wanted, &USED, |model, beam| {
            model.rule(if beam.turns.is_some() { &TURNS } else { &PARTNER }, beam.start, || {
                let label = all.iter().find(|label| label.0 == beam.start).map_or(1, |label| label.1);
                let turns = beam.turns.map_or(String::new(), |turns| format!(" with {}", counted(turns, "reflection")));
                format!("{} must reach its partner{turns}", beam_name(size, beam.start, label))
            });
            beam.ends.iter().for_each(|end| model.cite(end));
        });
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let turns =
            |start: Cell| trace(puzzle.size, answer, start).0.iter().filter(|cell| answer.on(cell)).count() as u32;
        let clues =
            labels(puzzle).into_iter().map(|(start, label, _)| (start.into(), Clue::Label(label, Some(turns(start)))));
        clues.filter(|clue| clue.1.number() < Some(256)).collect()
    }

    /// Labels are small enough to stand side by side.
    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        if let Clue::Label(label, number) = clue {
            let text = letter(label) + &number.map_or(String::new(), |number| number.to_string());
            painter.text(Layer::Clues, Tone::Ink, centre(place), text, 0.52, 0.8);
        }
    }

    /// Drafts that have lost labels and numbers, share letters or have a wrong number.
    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let mut puzzle = draft::fresh(drafting)?.puzzle;
        let (gone, merged, blanked) =
            (drafting.below(8) as u32, drafting.chance(0.2), drafting.pick(&[0.0, 0.0, 0.5, 1.0])?);
        for (start, label, number) in labels(&puzzle) {
            let number =
                number.map(|number| number + u32::from(drafting.chance(0.03))).filter(|_| !drafting.chance(blanked));
            puzzle.set(
                start,
                (label != gone).then_some(Clue::Label(if merged { label.div_ceil(2) } else { label }, number)),
            );
        }
        if drafting.chance(0.3) {
            let edge = drafting.pick(&Site::InnerEdges.places(puzzle.size))?;
            puzzle.walls[edge] = false;
        }
        Some(puzzle)
    }
}

/// Each label's cell, letter and number.
fn labels(puzzle: &Puzzle) -> Vec<(Cell, u32, Option<u32>)> {
    let label = |(place, clue): (Place, Clue)| {
        if let Clue::Label(label, number) = clue { Some((place.cell()?, label, number)) } else { None }
    };
    puzzle.all_clues().filter_map(label).collect()
}

/// The cells that the beam from a cell of the margin passes, and the cell of the margin at which it leaves.
fn trace(size: Size, answer: &Answer, start: Cell) -> (Vec<Cell>, Cell) {
    let (mut rows, mut cols) = inward(size, start).delta();
    let (mut path, mut cell) = (Vec::new(), start);
    loop {
        cell = Cell::new(cell.row + rows, cell.col + cols);
        if !size.contains(cell) {
            return (path, cell);
        }
        path.push(cell);
        (rows, cols) = match answer.get(cell) {
            Some(1) => (cols, rows),
            Some(2) => (-cols, -rows),
            _ => (rows, cols),
        };
    }
}

fn position(size: Size, cell: Cell) -> String {
    match inward(size, cell) {
        Dir::Down => format!("above column {}", cell.col + 1),
        Dir::Up => format!("below column {}", cell.col + 1),
        Dir::Right => format!("left of row {}", cell.row + 1),
        Dir::Left => format!("right of row {}", cell.row + 1),
    }
}

fn beam_name(size: Size, start: Cell, label: u32) -> String {
    format!("beam {} from {}", letter(label), position(size, start))
}
