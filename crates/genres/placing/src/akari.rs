//! Akari.

use crate::genres::prelude::*;

const APART: Rule = Rule::new(
    "bulbs-apart",
    "Put bulbs in white cells. A bulb lights its row and column as far as a black cell, but never another bulb.",
);
const COUNT: Rule = Rule::new("bulb-count", "A number is how many bulbs share a side with its cell.");
const LIT: Rule = Rule::new("all-lit", "Every white cell is lit.");
const BULB: Words = Words { yes: "given a bulb", no: "left empty" };
/// A cell with more places than this for its bulb refers to its runs, so that the model grows only with the area.
const FEW: usize = 40;
/// Black cells and bulbs in one layer.
const CELLS: file::Layer = file::Layer {
    what: "the black cells and bulbs",
    read: |token, place, puzzle, answer| {
        (file::NUMBERS_AND_SHADING.read)(token, place, puzzle, answer)?;
        puzzle.set(place, puzzle.clue(place).map(|clue| Clue::Block(clue.number())));
        Some(())
    },
    write: |place, puzzle, answer| match puzzle.clue(place) {
        Some(clue) => clue.number().map_or("-".into(), file::token),
        None => (file::SHADING.write)(place, puzzle, answer),
    },
    ..file::NUMBERS
};

static SPEC: Spec = Spec {
    id: "akari",
    name: "Akari",
    japanese: "美術館",
    aliases: &["light-up"],
    rules: &[&APART, &COUNT, &LIT],
    notes: Some(phrase!("akari-notes")),
    clues: &[ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4)), Spare::Blank)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["akari", "lightup", "bijutsukan"],
        link: &[&link::UpToFour { site: Site::Cells, clue: Clue::Block }],
        file_id: FileId::new("lightup", 0),
        file: &[&CELLS, &file::Unwritten(file::Layout::Cells)],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(14)),
    example: example!("akari"),
};

pub(super) struct Akari;

pub(super) static GENRE: Akari = Akari;

impl Rules for Akari {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Bulb)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        let mut lit = Grid::filled(size, false);
        for bulb in puzzle.free_cells().filter(|cell| answer.on(cell)) {
            lit[bulb] = true;
            for dir in Dir::ALL {
                for cell in beam(puzzle, bulb, dir) {
                    lit[cell] = true;
                    if answer.on(cell) {
                        if cell > bulb {
                            check.fail(&APART, [bulb, cell], || {
                                format!("the bulbs at {bulb} and {cell} light each other")
                            });
                        }
                        break;
                    }
                }
            }
        }
        for (cell, number) in puzzle.cell_numbers() {
            check.count(
                &COUNT,
                size.neighbours(cell),
                |next| answer.on(next),
                number as usize,
                "bulb",
                || format!("the {number} at {cell}"),
            );
        }
        // Citing every dark cell's view would take the area times the side. So one that another sees is left out,
        // unless it is the first that is dark for certain.
        let (mut covered, mut proved) = (Grid::filled(size, false), false);
        for cell in puzzle.free_cells().filter(|&cell| !lit[cell]) {
            let proves = !proved && in_view(puzzle, cell).all(|other| answer.get(other).is_some());
            proved |= proves;
            if proves || !covered[cell] {
                in_view(puzzle, cell).for_each(|other| covered[other] = true);
                check.fail(&LIT, in_view(puzzle, cell), || format!("{cell} is dark"));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, bulbs) = (puzzle.size, model.flags(puzzle.free_cells(), &BULB));
        for (cell, number) in puzzle.cell_numbers() {
            model.rule(&COUNT, cell, || format!("the {number} at {cell} has {} beside it", counted(number, "bulb")));
            model.exactly(size.neighbours(cell).map(|next| bulbs[next]), number as usize);
        }
        // The literals that can light each run, one run after another, and where each cell's two runs lie among them.
        let (mut sources, mut spans) = (Vec::with_capacity(2 * size.area()), Grid::filled(size, [(0, 0); 2]));
        for (index, line) in size.lines().enumerate() {
            for run in line.split(|cell| puzzle.clue(cell).is_some()).filter(|run| !run.is_empty()) {
                let (start, lits) = (sources.len(), run.iter().map(|cell| bulbs[cell]));
                if run.len() > 1 {
                    model.rule(&APART, run[0], || format!("two bulbs in {} would light each other", Rect::around(run)));
                    model.at_most(lits.clone(), 1);
                }
                if 2 * run.len() > FEW {
                    sources.push(model.or(lits));
                } else {
                    sources.extend(lits);
                }
                run.iter().for_each(|&cell| spans[cell][usize::from(index >= size.height())] = (start, sources.len()));
            }
        }
        for cell in puzzle.free_cells() {
            // Bulbs put wherever they fit light any open area. Leaving them out first ends in a long count of lines.
            model.solver.prefer(bulbs[cell]);
            model.rule(&LIT, cell, || format!("{cell} must be lit"));
            model.any(spans[cell].iter().flat_map(|&(start, end)| sources[start..end].iter().copied()));
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        drafting.scatter(&mut puzzle, Clue::Block(None), 24, |puzzle, cell| {
            puzzle.size.neighbours(cell).filter(|next| puzzle.clue(next).is_some()).count() < 2
        });
        let answer = light(&puzzle, Vec::new(), drafting);
        Some(Draft::revealed(puzzle, answer))
    }

    /// Puts a bulb near the place, perhaps after moving a black cell, and keeps the other bulbs that still fit.
    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = draft.puzzle.clone();
        if drafting.chance(0.5) {
            drafting.shift_clue(&mut puzzle, near, Clue::Block(None))?;
        }
        let first =
            [drafting.cell_near(near, 1)].into_iter().chain(puzzle.size.cells().filter(|cell| draft.answer.on(cell)));
        let answer = light(&puzzle, first.collect(), drafting);
        Some(Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let count = |cell: Cell| puzzle.size.neighbours(cell).filter(|next| answer.on(next)).count() as u32;
        puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Block(Some(count(cell))))).collect()
    }
}

/// The white cells beyond a cell in one direction.
fn beam(puzzle: &Puzzle, cell: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
    puzzle.size.ray(cell, dir).take_while(|other| puzzle.clue(other).is_none())
}

/// A cell, and the cells that a bulb there would light.
fn in_view(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Cell> {
    [cell].into_iter().chain(Dir::ALL.into_iter().flat_map(move |dir| beam(puzzle, cell, dir)))
}

/// Puts a bulb in each cell that is still dark: those of `first`, then those beside black cells, then the rest.
fn light(puzzle: &Puzzle, first: Vec<Cell>, drafting: &mut Drafting) -> Answer {
    let (mut answer, mut rest) = (puzzle.blank_answer(), drafting.shuffled(puzzle.free_cells()));
    rest.sort_by_cached_key(|&cell| puzzle.size.neighbours(cell).all(|next| puzzle.clue(next).is_none()));
    for cell in first.into_iter().chain(rest) {
        if puzzle.clue(cell).is_none() && answer.get(cell).is_none() {
            in_view(puzzle, cell).for_each(|other| answer.set(other, i32::from(other == cell)));
        }
    }
    answer
}
