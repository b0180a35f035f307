//! Kin-Kon-Kan.

pub(crate) mod beams;
mod codec;
mod draft;
mod search;

use enpitsu_core::genre::Direct;
use enpitsu_core::prelude::*;
use enpitsu_core::scene::letter;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};

use self::beams::{Beam, Mirror, inward};

pub static SPEC: Spec = Spec {
    id: "kin-kon-kan",
    name: "Kin-Kon-Kan",
    japanese: "キンコンカン",
    notes: Some(phrase!("kin-kon-kan-notes")),
    clues: &[ClueForm::new(
        "label",
        Site::Margin,
        ClueKind::Label(MOST_LETTERS as u32, Some(MOST_TURNS)),
        Spare::Blank,
    )],
    walls: Walls::Rooms,
    filling: Filling {
        value_text,
        ..Filling::new(|puzzle| Slot::ranges(puzzle.size.cells(), Ink::Slash, 0, 2), declare)
    },
    rules: &[ONE_MIRROR, PARTNER, TURNS, USED],
    direct: Some(Direct { after: 0, solutions: search::solutions }),
    codec: Some(
        &Pzpr::new(
            &["kinkonkan"],
            &[&link::Walls, &codec::Labels],
            &[&file::RoomLabels, &codec::BOARD, &file::Versioned { old: &[&file::STROKES], new: &[] }],
        )
        .version_1(),
    ),
    look: Look { clue: draw_label, ..Look::PLAIN },
    habits: Habits { lit: lit_cells, ..Habits::PLAIN },
    key: KeyStyle::Values,
    // Each variation lists the beams anew, and a walk that succeeds does so early.
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::varied,
        patience: 40,
        ..Recipe::new(8, Symmetry::HalfTurn, Thinning::Keep)
    },
    example: example!("kin-kon-kan"),
    lesson_examples: lessons!("kin-kon-kan"),
    glances: GLANCES,
    ..Spec::DEFAULTS
};

/// What a link can hold.
const MOST_LETTERS: usize = 104;
const MOST_TURNS: u32 = 255;

fn value_text(_: &Puzzle, _: Place, value: i32) -> String {
    match value {
        1 => "\\",
        2 => "/",
        _ => ".",
    }
    .into()
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    static CONTENTS: [Phrase; 3] =
        [phrase!("kin-kon-kan-empty"), phrase!("kin-kon-kan-mirror"), phrase!("kin-kon-kan-mirror")];
    let mirrors: Grid<Mirror> = Grid::from_fn(puzzle.size, |cell| {
        let lits = [0, 1, 2].map(|value| model.fact(cell.into(), value, None, Role::Answer, &CONTENTS[value as usize]));
        model.definitions().exactly(lits, 1);
        lits
    });
    model.provide(mirrors);
}

#[derive(Clone, Copy)]
pub(crate) struct Label {
    pub cell: Cell,
    pub letter: u32,
    pub turns: Option<u32>,
}

pub(crate) fn labels(puzzle: &Puzzle) -> Vec<Label> {
    let label = |(place, clue): (Place, Clue)| match clue {
        Clue::Label(letter, turns) => Some(Label { cell: place.cell()?, letter, turns }),
        _ => None,
    };
    puzzle.all_clues().filter_map(label).collect()
}

/// The way of a beam through an answer.
struct Trace {
    path: Vec<Cell>,
    /// The cell of the margin at which it leaves.
    end: Cell,
}

impl Trace {
    fn from(answer: &Answer, start: Cell) -> Trace {
        let (mut down, mut right) = inward(answer.size(), start).delta();
        let (mut path, mut cell) = (Vec::new(), start);
        loop {
            cell = Cell::new(cell.row + down, cell.col + right);
            if !answer.size().contains(cell) {
                return Trace { path, end: cell };
            }
            path.push(cell);
            (down, right) = match answer.get(cell) {
                Some(1) => (right, down),
                Some(2) => (-right, -down),
                _ => (down, right),
            };
        }
    }

    fn mirrors(&self, answer: &Answer) -> impl Iterator<Item = Cell> {
        self.path.iter().copied().filter(|cell| answer.on(cell))
    }

    fn arrives(&self, puzzle: &Puzzle, label: Label) -> bool {
        matches!(puzzle.clue(self.end), Some(Clue::Label(letter, _)) if letter == label.letter)
    }
}

/// The ways of the beams whose letters are ticked.
fn lit_cells(puzzle: &Puzzle, answer: &Answer, ticked: &[Place]) -> Vec<Cell> {
    let shining = labels(puzzle).into_iter().filter(|label| ticked.contains(&label.cell.into()));
    shining.flat_map(|label| Trace::from(answer, label.cell).path).collect()
}

fn traces(check: &mut Check) -> std::rc::Rc<Vec<(Label, Trace)>> {
    check.shared(|check| {
        labels(check.puzzle).into_iter().map(|label| (label, Trace::from(check.answer, label.cell))).collect()
    })
}

fn position(size: Size, cell: Cell) -> Message {
    msg!("kin-kon-kan-position", inward = inward(size, cell), row = cell.row + 1, column = cell.col + 1)
}

fn beam_name(size: Size, label: Label) -> Message {
    msg!("kin-kon-kan-beam", letter = letter(label.letter), position = position(size, label.cell))
}

const BEAMS: &[&str] = &[PARTNER.id, TURNS.id];

const GLANCES: &[Glance] = &[
    Glance::new("mirror-in-the-way", phrase!("kin-kon-kan-in-the-way"), &[], BEAMS),
    Glance::new("rival-beams", phrase!("kin-kon-kan-rival-beams"), BEAMS, BEAMS),
    Glance::new("emptied-room", phrase!("kin-kon-kan-emptied-room"), BEAMS, &[ONE_MIRROR.id]),
];

const ONE_MIRROR: Rule = Rule::new("one-mirror", phrase!("kin-kon-kan-one-mirror"), &check_rooms, &state_rooms)
    .aided(&[Aid::new(Use::Steps, &state_drawn_mirrors).replacing(&["one-mirror"])]);

fn check_rooms(check: &mut Check) {
    for room in check.rooms().iter() {
        check.count(room.iter().copied(), check.marks(), 1, phrase!("kin-kon-kan-mirrors"), || Place::Room(room[0]));
    }
}

fn state_rooms(puzzle: &Puzzle, model: &mut Stating) {
    let mirrors = model.get::<Grid<Mirror>>();
    for cells in model.rooms(puzzle).iter() {
        let room = Place::Room(cells[0]);
        model
            .at(room, || msg!("kin-kon-kan-room-has-one", room))
            .exactly(cells.iter().map(|&cell| !mirrors[cell][0]), 1);
    }
}

/// A step of this rule starts from a mirror that is drawn. That a cell has some mirror or other is not on the board.
fn state_drawn_mirrors(puzzle: &Puzzle, model: &mut Stating) {
    let mirrors = model.get::<Grid<Mirror>>();
    for cells in model.rooms(puzzle).iter() {
        let room = Place::Room(cells[0]);
        let mut here = model.at(room, || msg!("kin-kon-kan-room-has-one", room));
        here.any(cells.iter().map(|&cell| !mirrors[cell][0]));
        for &cell in cells {
            let [_, falling, rising] = mirrors[cell];
            for &other in cells.iter().filter(|&&other| other != cell) {
                [falling, rising].into_iter().for_each(|mirror| here.implies(mirror, mirrors[other][0]));
            }
            if !here.spend(0) {
                return;
            }
        }
    }
}

/// A beam's routes are listed with one mirror a room and with its number of turns, so one statement serves both rules.
const PARTNER: Rule = Rule::new("partner", phrase!("kin-kon-kan-partner"), &check_partners, &state_beams)
    .needing(&[ONE_MIRROR.id])
    .essential();
const TURNS: Rule =
    Rule::new("reflections", phrase!("kin-kon-kan-turns"), &check_turns, &|_, _| {}).revealing(&reveal).essential();

fn check_partners(check: &mut Check) {
    let (puzzle, size) = (check.puzzle, check.size);
    for (label, trace) in traces(check).iter().filter(|(label, trace)| !trace.arrives(puzzle, *label)) {
        check.fail(&trace.path, || {
            msg!("kin-kon-kan-leaves", beam = beam_name(size, *label), position = position(size, trace.end))
        });
    }
}

fn check_turns(check: &mut Check) {
    let (puzzle, size) = (check.puzzle, check.size);
    for (label, trace) in traces(check).iter().filter(|(label, trace)| trace.arrives(puzzle, *label)) {
        let count = trace.mirrors(check.answer).count();
        if let Some(wanted) = label.turns
            && wanted as usize != count
        {
            check.fail(&trace.path, || msg!("kin-kon-kan-wrong-turns", beam = beam_name(size, *label), count, wanted));
        }
    }
}

/// The beams that the labels ask for, with the fewest turns first.
fn wanted_beams(labels: &[Label]) -> Vec<Beam> {
    let mut wanted = Vec::new();
    for label in labels {
        let partners: Vec<&Label> =
            labels.iter().filter(|other| other.letter == label.letter && other.cell != label.cell).collect();
        // A beam runs the same way back, so two labels that are alone with their letter and number need only one.
        if !matches!(partners[..], [other] if other.cell < label.cell && other.turns == label.turns) {
            wanted.push(Beam {
                start: label.cell,
                ends: partners.iter().map(|other| other.cell).collect(),
                turns: label.turns,
            });
        }
    }
    wanted.sort_by_key(|beam| beam.turns.unwrap_or(u32::MAX));
    wanted
}

fn state_beams(puzzle: &Puzzle, model: &mut Stating) {
    let (labels, mirrors, rooms) = (labels(puzzle), model.get::<Grid<Mirror>>(), model.rooms(puzzle));
    let mut hits = beams::Hits::new(puzzle.size);
    for beam in wanted_beams(&labels) {
        let name = || {
            let label = labels.iter().find(|label| label.cell == beam.start);
            list(label.map(|&label| match beam.ends.len() {
                1 => msg!("kin-kon-kan-only-beam", letter = letter(label.letter)),
                _ => beam_name(puzzle.size, label),
            }))
        };
        let (numbered, count) = (beam.turns.is_some(), beam.turns.unwrap_or(0));
        let text = || msg!("kin-kon-kan-must-arrive", beam = name(), numbered, count);
        let mut rule = model.for_rule(if beam.turns.is_some() { TURNS.id } else { "partner" });
        let mut here = rule.at(beam.start, text);
        beam.ends.iter().for_each(|end| here.cite(end));
        if !beams::shine(&mut here, &mirrors, &rooms, beam.clone(), &name, &mut hits) {
            break;
        }
    }
    model.provide(hits);
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let turns = |label: Label| Trace::from(answer, label.cell).mirrors(answer).count() as u32;
    let clues =
        labels(puzzle).into_iter().map(|label| (label.cell.into(), Clue::Label(label.letter, Some(turns(label)))));
    clues.filter(|(_, clue)| clue.number() <= Some(MOST_TURNS)).collect()
}

const USED: Rule =
    Rule::new("mirrors-used", phrase!("kin-kon-kan-used"), &check_used, &beams::state_all_hit).needing(&["partner"]);

fn check_used(check: &mut Check) {
    let (answer, mut is_lit) = (check.answer, Grid::filled(check.size, false));
    traces(check).iter().flat_map(|(_, trace)| &trace.path).for_each(|&cell| is_lit[cell] = true);
    if let Some(cell) = check.size.cells().find(|&cell| answer.on(cell) && !is_lit[cell]) {
        check.fail(check.size.cells().filter(|&cell| is_lit[cell] || answer.on(cell)), || {
            msg!("kin-kon-kan-unhit", cell)
        });
    }
}

/// Labels are small enough to stand side by side.
fn draw_label(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    if let Clue::Label(label, number) = clue {
        let text = letter(label) + &number.map_or(String::new(), |number| number.to_string());
        painter.text(Layer::Clues, Tone::Ink, centre(place), text, 0.52, 0.8);
    }
}
