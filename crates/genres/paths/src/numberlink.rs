//! Numberlink, by the plain rules: cells may stay unused, and a path may run beside itself.

mod codec;
mod model;

use crate::checks::paths::{Passage, Piece};
use crate::drafting::paths::{Weave, drawn};
use crate::genres::prelude::*;
use crate::scene::centre;

const LINK: Rule = Rule::new(
    "link",
    "Draw paths through the centres of cells, so that each number is the end of one path. There are no other lines.",
);
const APART: Rule = LINE.worded("Paths do not branch, cross, share a cell or stop in an empty cell.");
const PAIR: Rule = Rule::new("pair", "The two ends of a path are equal numbers.");
const EVERY_CELL: Rule = Rule::new("every-cell", "In the variant `full`, the paths use every cell.");

const FULL: char = 'f';
/// The fewest cells of a path in a generated puzzle.
const SHORTEST: usize = 3;

static SPEC: Spec = Spec {
    id: "numberlink",
    name: "Numberlink",
    japanese: "ナンバーリンク",
    aliases: &["number-link"],
    rules: &[&LINK, &APART, &PAIR, &EVERY_CELL],
    notes: Some(phrase!("numberlink-notes")),
    clues: &[ClueForm { spare: Spare::Never, ..CELL_NUMBER }],
    walls: Walls::None,
    variants: &[Variant { flag: FULL, name: "full", text: "The paths use every cell." }],
    formats: Formats::Grid {
        names: &["numlin", "numberlink", "arukone"],
        link: &[&codec::Labels],
        file_id: FileId { renamed: Some((FULL, "arukone")), ..FileId::new("numlin", 0) },
        file: &[&codec::Labels, &file::LINES],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Segments,
    recipe: Recipe::new(8, Symmetry::None, Thinning::Keep),
    example: example!("numberlink"),
};

pub(super) struct Numberlink;
pub(super) static GENRE: Numberlink = Numberlink;

fn pieces(puzzle: &Puzzle, answer: &Answer) -> Vec<Piece> {
    Piece::all(answer, puzzle.size, |cell| Passage::stop_if(puzzle.clue(cell).is_some()))
}

/// The puzzle whose paths are those of a weave. `None` if one is too short.
fn numbered(weave: &Weave, drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    weave.paths().all(|path| path.len() >= SHORTEST).then_some(())?;
    for (path, number) in drafting.shuffled(weave.paths()).into_iter().zip(1..) {
        [path[0], path[path.len() - 1]].iter().for_each(|end| puzzle.set(end, Clue::Number(number)));
    }
    Some(Draft { puzzle, answer: drawn(drafting.size, weave.paths()) })
}

/// Paths that are too short cost much, and any path costs `each`.
fn cost(each: i32) -> impl Fn(usize) -> i32 {
    move |length| if length == 0 { 0 } else { each + 4 * SHORTEST.saturating_sub(length) as i32 }
}

impl Rules for Numberlink {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Line)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        puzzle.free_cells().for_each(|cell| check.unbroken(cell));
        check.visits(&EVERY_CELL, puzzle.free_cells().filter(|_| puzzle.has_variant(FULL)));
        for (cell, clue) in puzzle.cell_clues() {
            check.count(&LINK, cell.sides(), |side| answer.on(side), 1, "line", || format!("the {clue} at {cell}"));
        }
        if puzzle.cell_clues().next().is_none() {
            check.fail(&LINK, puzzle.size.cells(), || "there are no numbers to link".into());
        }
        let pieces = pieces(puzzle, answer);
        check.no_ring(&LINK, &pieces);
        for piece in &pieces {
            let [a, b] = piece.ends();
            if let Some((first, second)) = puzzle.clue(a).zip(puzzle.clue(b)).filter(|ends| ends.0 != ends.1) {
                check.fail(&PAIR, piece.edges(), || format!("a path joins the {first} at {a} to the {second} at {b}"));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        model::state(puzzle, model);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        if drafting.symmetry != Symmetry::None {
            return drafting
                .refuse("the ends of a Numberlink's paths cannot be made symmetric; choose the symmetry `none`");
        }
        let (size, mut weave) = (drafting.size, Weave::new(drafting.size, Vec::new()));
        for _ in drafting.in_time(0..150 * size.area()) {
            weave.extend(size.cell(drafting.below(size.area())), drafting, cost(1));
        }
        numbered(&weave, drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let paths = pieces(&draft.puzzle, &draft.answer).into_iter().map(|piece| piece.cells).collect();
        let mut weave = Weave::new(drafting.size, paths);
        if drafting.chance(0.15) {
            weave.cut(drafting.cell_near(near, 1), SHORTEST);
        }
        for _ in 0..drafting.between(20, 120) {
            weave.extend(drafting.cell_near(near, 2), drafting, cost(1));
        }
        numbered(&weave, drafting).filter(|varied| varied.answer != draft.answer)
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.circle(Layer::Clues, Tone::Paper, centre(place), 0.38, Some(Tone::Paper));
        painter.clue(place, clue);
    }

    /// Pairs anywhere or at the ends of a weave, and at times two pairs with one number.
    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let mut puzzle = if drafting.chance(0.5) { self.draft(drafting)?.puzzle } else { drafting.blank() };
        if puzzle.cell_clues().next().is_none() {
            let count = 2 * drafting.between(1, 4) as usize + usize::from(drafting.chance(0.05));
            for (index, cell) in drafting.shuffled(puzzle.size.cells()).into_iter().take(count).enumerate() {
                puzzle.set(cell, Clue::Number(1 + index as u32 / 2));
            }
        }
        let second = drafting.pick(&[None, Some(Clue::Unknown), Some(Clue::Number(1)), Some(Clue::Number(2))])?;
        let cells: Vec<Cell> = puzzle.cell_numbers().filter(|clue| clue.1 == 2).map(|clue| clue.0).collect();
        cells.iter().for_each(|cell| puzzle.set(cell, second));
        Some(puzzle)
    }
}
