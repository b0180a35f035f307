//! Bag. The shaded cells are those outside the bag.

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::shading::{not_blank, unshaded_connected};
use crate::vocabulary::sight::{SIGHT, reveal_sight, sight_counts};

const INSIDE: Rule = UNSHADED_CONNECTED.worded("Shade cells, but no clue. The unshaded cells, the bag, are connected.");
const NO_HOLE: Rule = Rule::new("no-hole", "Each connected group of shaded cells reaches the rim of the grid.");
const CHEQUER: Rule = Rule::technique("no-chequer", "A chequered 2x2 block would split the bag or make a hole in it.");

static SPEC: Spec = Spec {
    id: "bag",
    name: "Bag",
    japanese: "バッグ",
    aliases: &["corral"],
    rules: &[&INSIDE, &NO_HOLE, &SIGHT, &NOT_BLANK],
    notes: Some(phrase!("bag-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["cave", "bag"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("cave", 0),
        file: file::SHADED_NUMBERS,
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(22)),
    example: example!("bag"),
};

pub(super) struct Bag;

pub(super) static GENRE: Bag = Bag;

impl Rules for Bag {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (answer, size) = (check.answer, check.size);
        check.unshaded_connected();
        let outside = Rooms::groups(size, |cell| answer.on(cell));
        for (id, cells) in outside.iter().enumerate() {
            if cells.iter().all(|&cell| size.neighbours(cell).count() == 4) {
                let evidence = outside.surroundings(id).into_iter().chain([cells[0]]);
                check.fail(&NO_HOLE, evidence, || format!("the shaded cells at {} do not reach the rim", cells[0]));
            }
        }
        check.sight_counts();
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, shaded) = (puzzle.size, model.flags(puzzle.free_cells(), &Words::SHADED));
        sight_counts(model, puzzle, &shaded);
        for corner in size.inner_corners() {
            let [a, b, c, d] = corner.cells().map(|cell| shaded[cell]);
            model.rule(&CHEQUER, corner, || format!("the 2x2 block at {} cannot be chequered", corner.cells()[0]));
            model.forbid([a, !b, !c, d]);
            model.forbid([!a, b, c, !d]);
        }
        unshaded_connected(model, &shaded);
        // Node 0 is the world beyond the frame.
        let node = |cell: Cell| if size.contains(cell) { 1 + size.index(cell) } else { 0 };
        let nodes = [Lit::TRUE].into_iter().chain(size.cells().map(|cell| shaded[cell])).collect();
        model.global_rule(&NO_HOLE, || "every shaded cell must be connected to the rim".into());
        connected(
            model,
            Graph::new(nodes, size.edges().map(|edge| edge.cells().map(node)).map(|[a, b]| (a, b, Lit::TRUE))),
        );
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        Some(Draft::revealed(drafting.blank(), drafting.random_patch()))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut answer = draft.answer.clone();
        for reach in [0, 1, 1, 2] {
            let cell = drafting.cell_near(near, reach);
            drafting.flip_rim_cell(&mut answer, cell);
        }
        (answer != draft.answer).then(|| Draft::revealed(drafting.blank(), answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_sight(puzzle, answer)
    }
}
