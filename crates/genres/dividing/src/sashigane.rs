//! Sashigane.

mod clues;
mod codec;
mod draft;
mod shapes;
mod ways;

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, pzpr_parts as file};

use self::clues::{ARROWS, CIRCLES, SIZES};
use self::shapes::L_SHAPES;

const CIRCLE: char = 'o';
/// In the order of [`Dir::ALL`].
const ARROW_SIGNS: [char; 4] = ['^', 'v', '<', '>'];

const ALL_RULES: &[&str] = &[L_SHAPES.id, ARROWS.id, CIRCLES.id, SIZES.id];

pub static SPEC: Spec = Spec {
    id: "sashigane",
    name: "Sashigane",
    japanese: "さしがね",
    notes: Some(phrase!("sashigane-notes")),
    clues: &[
        ClueForm::new("circle", Site::Cells, ClueKind::Symbol(CIRCLE, Some(255)), Spare::Remove),
        arrow_form("arrow up", &[Dir::Up]),
        arrow_form("arrow down", &[Dir::Down]),
        arrow_form("arrow left", &[Dir::Left]),
        arrow_form("arrow right", &[Dir::Right]),
        ClueForm::new("unknown", Site::Cells, ClueKind::UNKNOWN, Spare::Remove),
    ],
    filling: Filling::new(|puzzle| Slot::flags(puzzle.size.inner_edges(), Ink::Border), declare),
    rules: &[L_SHAPES, CIRCLES, SIZES, ARROWS],
    glances: &[Glance::new("no-l-left", phrase!("sashigane-no-l-left"), ALL_RULES, ALL_RULES)],
    codec: Some(&Pzpr::new(&["sashigane"], &[&codec::Clues], &[&codec::CLUES, &file::BORDERS])),
    look: Look { clue: draw_clue, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::RegionRuns,
    recipe: draft::RECIPE,
    example: example!("sashigane"),
    lesson_examples: lessons!("sashigane"),
    ..Spec::DEFAULTS
};

const fn arrow_form(name: &'static str, facing: &'static [Dir; 1]) -> ClueForm {
    ClueForm::new(name, Site::Cells, ClueKind::Symbol(ARROW_SIGNS[facing[0] as usize], None), Spare::Remove)
        .facing(facing)
}

const fn arrow(dir: Dir) -> Clue {
    Clue::Symbol(ARROW_SIGNS[dir as usize], None)
}

fn aim(clue: Clue) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| clue == arrow(dir))
}

fn is_circle(clue: Clue) -> bool {
    matches!(clue, Clue::Symbol(CIRCLE, _))
}

/// For each edge: whether it has no border. The frame has one.
struct Joins(PlaceMap<Lit>);

impl Joins {
    fn of(model: &Builder) -> Rc<Joins> {
        model.get()
    }

    fn toward(&self, cell: Cell, dir: Dir) -> Lit {
        self.0[cell.side(dir)]
    }

    /// The two sides of a cell that lie along a direction.
    fn beside(&self, cell: Cell, dir: Dir) -> [Lit; 2] {
        dir.sideways().map(|side| self.toward(cell, side))
    }
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let mut joins = PlaceMap::new(puzzle.size);
    puzzle.size.inner_edges().for_each(|edge| joins[edge] = !model.flag(edge, const { &phrase!("sashigane-border") }));
    model.provide(Joins(joins));
}

/// The directions in which no border parts a cell from the next.
fn exits(answer: &Answer, cell: Cell) -> Vec<Dir> {
    Dir::ALL.into_iter().filter(|&dir| answer.size().contains(cell.step(dir)) && !answer.on(cell.side(dir))).collect()
}

fn is_bend(answer: &Answer, cell: Cell) -> bool {
    matches!(exits(answer, cell)[..], [first, second] if first != second.opposite())
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let at = centre(place);
    match (clue, aim(clue)) {
        (_, Some(dir)) => painter.arrow(Layer::Clues, Tone::Ink, at, dir, 0.7),
        (Clue::Symbol(_, number), _) => {
            painter.circle(Layer::Clues, Tone::Ink, at, 0.37, None);
            number.into_iter().for_each(|number| painter.text(Layer::Clues, Tone::Ink, at, number, 0.54, 0.58));
        }
        _ => painter.clue(place, clue),
    }
}
